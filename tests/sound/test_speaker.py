"""Through miniaudio itself, on its NULL backend."""

import logging
import subprocess
import sys
import threading

import miniaudio
import numpy as np
import pytest
from PySide6.QtCore import Qt

from quantumarcade.sound import GateSound, Sound, device, play, play_gate, set_muted, set_output
from quantumarcade.sound.mixer import wave_of
from quantumarcade.sound.speaker import Speaker
from quantumarcade.ui.app.top_bar import SETTINGS
from tests.driving import PATIENCE


@pytest.fixture
def speaker():
    connected = Speaker(audible=False, linger=0.01)
    set_output(connected)
    set_muted(False)
    yield connected
    set_output(None)
    set_muted(False)
    connected.close()
    assert "speaker" not in [thread.name for thread in threading.enumerate()]


@pytest.fixture
def delivered(monkeypatch):
    """The samples that the device was given."""
    samples = []
    real = miniaudio._bytes_from_generator_samples

    def tapped(block):
        samples.extend(np.frombuffer(block, np.float32))
        return real(block)

    monkeypatch.setattr(miniaudio, "_bytes_from_generator_samples", tapped)
    return samples


def test_a_sound_reaches_the_device_which_then_rests_until_the_next(speaker, delivered, qtbot):
    for sound in (Sound.TICK, Sound.LIFT):
        delivered.clear()
        play(sound)
        qtbot.waitUntil(lambda: bool(delivered) and not speaker.is_running, timeout=PATIENCE)
        assert delivered[: len(wave_of(sound))] == pytest.approx(wave_of(sound), abs=1e-6)


def test_muting_ends_what_is_sounding(speaker, delivered, qtbot):
    play(Sound.WIN)
    set_muted(True)
    qtbot.waitUntil(lambda: bool(delivered) and not speaker.is_running, timeout=PATIENCE)
    assert np.count_nonzero(delivered) < len(wave_of(Sound.WIN)) / 2


def test_without_a_device_it_tries_once_and_notes_that_in_the_log(speaker, monkeypatch, caplog):
    def open_what_is_not_there(audible):
        return miniaudio.PlaybackDevice(backends=[miniaudio.Backend.WEBAUDIO])

    monkeypatch.setattr(device, "open_device", open_what_is_not_there)
    caplog.set_level(logging.INFO)
    for _ in range(3):
        play(Sound.DROP)
        speaker.close()
    assert caplog.text.count("There is no sound") == 1


def test_asking_for_a_sound_loads_no_library():
    script = "import sys, quantumarcade.sound.speaker; sys.exit(bool({'numpy', 'miniaudio'} & sys.modules.keys()))"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_mute_has_a_shortcut_and_a_box_and_is_remembered(arcade, heard):
    arcade.key(Qt.Key.Key_M, Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier)
    play(Sound.WIN)
    arcade.restart(lambda: set_muted(False))
    play_gate("x")
    assert heard == []
    assert arcade.window.menus.items["mute"].isChecked()

    arcade.window.show_tab(SETTINGS)
    box = arcade.window.pages[SETTINGS].muted
    assert box.isChecked()
    box.click()
    play_gate("h", undoes=True)
    assert heard == [GateSound("h", undoes=True)]
