"""Adds up the sounds that are playing. One thread starts them, and the audio device's own thread takes the sum."""

from collections.abc import Generator
from dataclasses import dataclass
from functools import cache
from threading import Lock

import numpy as np

from quantumarcade.sound import GateSound, Sound
from quantumarcade.sound.effects import effect
from quantumarcade.sound.gate_tunes import gate_tune
from quantumarcade.sound.synth import RATE, Wave

# A new sound takes at most this share of the room that is left, so no number of them can clip.
_SHARE_OF_THE_ROOM = 0.4
_CUT_OFF = np.cos(np.linspace(0, np.pi / 2, RATE // 100)) ** 2  # a sudden stop would click


@cache
def wave_of(sound: Sound | GateSound) -> Wave:
    return effect(sound) if isinstance(sound, Sound) else gate_tune(sound)


@dataclass
class _Voice:
    sound: Sound | GateSound
    rest: Wave  # still to be played

    def cut_off(self) -> None:
        end = self.rest[: len(_CUT_OFF)]
        self.rest = end * _CUT_OFF[: len(end)]


class Mixer:
    def __init__(self) -> None:
        self._voices: list[_Voice] = []
        self._lock = Lock()

    @property
    def is_silent(self) -> bool:
        return not self._voices

    def play(self, sound: Sound | GateSound) -> None:
        wave = wave_of(sound)
        with self._lock:
            for voice in self._voices:
                if sound is Sound.SNAP and voice.sound is Sound.BREATH:
                    voice.cut_off()
            room = 1 - sum(np.abs(voice.rest).max() for voice in self._voices)
            gain = min(1, _SHARE_OF_THE_ROOM * room / np.abs(wave).max())
            self._voices.append(_Voice(sound, gain * wave))

    def hush(self) -> None:
        with self._lock:
            for voice in self._voices:
                voice.cut_off()

    def take(self, frames: int) -> Wave:
        block = np.zeros(frames)
        with self._lock:
            for voice in self._voices:
                part = voice.rest[:frames]
                block[: len(part)] += part
                voice.rest = voice.rest[frames:]
            self._voices = [voice for voice in self._voices if len(voice.rest)]
        return block

    def stream(self) -> Generator[bytes, int, None]:
        """For miniaudio, which sends it each number of frames that it wants."""

        def blocks() -> Generator[bytes, int, None]:
            frames = yield b""
            while True:
                frames = yield self.take(frames).astype(np.float32).tobytes()

        started = blocks()
        next(started)
        return started
