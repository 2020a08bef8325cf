"""The instruments. A pitch is in semitones above middle C, and a time in seconds."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Timbre = Sequence[tuple[float, float]]  # each partial's multiple of the pitch, and its strength

RATE = 48_000
PURE: Timbre = ((1, 1), (2, 0.08))
WOOD: Timbre = ((1, 1), (2, 0.15), (4, 0.25))
BELL: Timbre = ((1, 1), (2, 0.35), (3, 0.12), (4.2, 0.05))
GLASS: Timbre = ((1, 1), (1.012, 0.7), (2.02, 0.2), (3, 0.06))  # two close partials beat, and so shimmer
REED: Timbre = ((1, 1), (2, 0.3), (3, 0.4), (5, 0.12))

_MIDDLE_C = 261.63
_ATTACK = 0.004  # any quicker is heard as a click
_RELEASE = 0.02


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def contour(points: Sequence[float], seconds: float) -> Wave:
    """Glides through the points at an even pace."""
    return np.asarray(np.interp(times(seconds), np.linspace(0, seconds, len(points)), points))


def faded(wave: Wave, attack: float = _ATTACK, release: float = _RELEASE) -> Wave:
    """Begins and ends at rest."""
    elapsed = np.arange(len(wave)) / RATE
    share = np.minimum(elapsed / attack, elapsed[::-1] / release).clip(max=1)
    return np.asarray(wave * np.sin(share * np.pi / 2) ** 2)


def struck(seconds: float, *pitches: float, timbre: Timbre = BELL, damping: float = 4) -> Wave:
    """A note that dies away, its high partials first. With several pitches it glides."""
    phase = _phase(contour(pitches, seconds))
    age = times(seconds) / seconds
    partials = [strength * np.sin(ratio * phase) * np.exp(-damping * ratio**0.6 * age) for ratio, strength in timbre]
    return faded(np.sum(partials, axis=0))


def sung(seconds: float, *pitches: float, vowel: tuple[float, float], vibrato: float = 0) -> Wave:
    """A syllable: the harmonics near the vowel's two resonances, in hertz, are the loud ones."""
    melody = contour(pitches, seconds) + vibrato * np.sin(2 * np.pi * 6 * times(seconds))
    phase = _phase(melody)
    fundamental = _hertz(melody).mean()
    wave = np.zeros_like(phase)
    for harmonic in range(1, int(3500 / fundamental) + 1):
        resonance = sum(1 / (1 + ((harmonic * fundamental - peak) / 140) ** 2) for peak in vowel)
        wave += (0.1 + resonance) / harmonic * np.sin(harmonic * phase)
    return faded(wave / np.abs(wave).max(), seconds / 5, seconds / 3)


def air(seconds: float, hertz: float) -> Wave:
    """A steady hiss, an octave or so wide. It is the same every time."""
    count = len(times(seconds))
    spectrum = np.fft.rfft(np.random.default_rng(0).standard_normal(count))
    octaves = np.log2(np.fft.rfftfreq(count, 1 / RATE).clip(min=1) / hertz)
    wave = np.fft.irfft(spectrum * np.exp(-2 * octaves**2), count)
    return np.asarray(wave / np.abs(wave).max())


def puff(seconds: float, hertz: float) -> Wave:
    return faded(air(seconds, hertz) * np.exp(-4 * times(seconds) / seconds))


def spaced(gap: float, *waves: Wave) -> Wave:
    """Each begins `gap` after the one before, which rings on."""
    step = round(gap * RATE)
    whole = np.zeros(max(index * step + len(wave) for index, wave in enumerate(waves)))
    for index, wave in enumerate(waves):
        whole[index * step : index * step + len(wave)] += wave
    return whole


def together(*waves: Wave) -> Wave:
    return spaced(0, *waves)


def at_level(peak: float, wave: Wave) -> Wave:
    return np.asarray(wave * peak / np.abs(wave).max())


def _hertz(pitches: Wave) -> Wave:
    return _MIDDLE_C * 2 ** (pitches / 12)


def _phase(pitches: Wave) -> Wave:
    return np.cumsum(_hertz(pitches)) * (2 * np.pi / RATE)
