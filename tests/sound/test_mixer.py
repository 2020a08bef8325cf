"""Nobody listens here, so the waves themselves are measured."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quantumarcade.quantum.gates import KINDS
from quantumarcade.sound import GateSound, Sound
from quantumarcade.sound.mixer import Mixer, wave_of
from quantumarcade.sound.synth import RATE

FORWARDS = [*Sound, *(GateSound(name) for name in (*KINDS, "cx", "cz", "ccx"))]
SOUNDS = [*FORWARDS, *(GateSound(name, undoes=True) for name in KINDS)]


def shrillness(wave):
    """The loudest moment above 9 kHz. No instrument reaches that high, but a click or a clipped peak does."""
    padded = np.pad(wave, 500)
    spectrum = np.fft.rfft(padded) * (np.fft.rfftfreq(len(padded), 1 / RATE) > 9000)
    return np.abs(np.fft.irfft(spectrum)).max()


def mix(*sounds, gap):
    mixer = Mixer()
    blocks = []
    for sound in sounds:
        mixer.hush() if sound == "hush" else mixer.play(sound)
        blocks.append(mixer.take(gap))
    while not mixer.is_silent:
        blocks.append(mixer.take(1920))
    return np.concatenate(blocks)


@pytest.mark.parametrize("sound", SOUNDS, ids=str)
def test_a_sound_is_short_soft_and_free_of_clicks_and_is_played_whole(sound):
    wave = wave_of(sound)
    assert 0.04 < len(wave) / RATE < 1.5
    assert 0.05 < np.abs(wave).max() < 0.31
    assert shrillness(wave) < 0.001
    assert np.array_equal(mix(sound, gap=777)[: len(wave)], wave)


def test_no_two_sounds_are_alike():
    waves = {sound: np.resize(wave_of(sound), RATE // 4) for sound in FORWARDS}
    for one, other in combinations(waves, 2):
        assert np.corrcoef(waves[one], waves[other])[0, 1] < 0.9, (one, other)


@pytest.mark.parametrize(("first", "second"), [("h", "h"), ("s", "sdg"), ("tdg", "t"), ("cx", "cx"), ("cs", "csdg")])
def test_undoing_a_gate_plays_its_tune_backwards(first, second):
    assert np.array_equal(wave_of(GateSound(second, undoes=True)), wave_of(GateSound(first))[::-1])


@settings(max_examples=25)
@given(st.lists(st.sampled_from(SOUNDS), min_size=8, max_size=12) | st.just([Sound.SNAP] * 30), st.integers(0, 2000))
def test_a_crowd_of_sounds_never_clips(sounds, gap):
    wave = mix(*sounds, gap=gap)
    assert np.abs(wave).max() <= 1
    assert shrillness(wave) < 0.004


@pytest.mark.parametrize("cut", [Sound.SNAP, "hush"])
def test_the_breath_is_cut_off_at_once_and_without_a_click(cut):
    wave = mix(Sound.BREATH, cut, gap=RATE * 3 // 4)
    after = wave[RATE * 3 // 4 :]
    if cut is Sound.SNAP:
        after[: len(wave_of(cut))] -= wave_of(cut)
    assert np.abs(after[: RATE // 200]).max() > 0.01
    assert np.abs(after[RATE // 100 :]).max() < 1e-9
    assert shrillness(wave) < 0.001
