"""Plays sounds from a thread of its own, so that the window never waits for an import, a synthesis or the device."""

import logging
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Literal

from quantumarcade.sound import GateSound, Sound

if TYPE_CHECKING:
    from miniaudio import PlaybackDevice

    from quantumarcade.sound.mixer import Mixer

_log = logging.getLogger(__name__)
_LONGEST_CLOSING = 1  # seconds: a stuck driver must not keep the app from quitting


class Speaker:
    """A running device keeps waking Python, so it is stopped `linger` seconds after the last sound began."""

    def __init__(self, audible: bool, linger: float = 3) -> None:
        self._device: PlaybackDevice | None = None
        self._audible = audible
        self._linger = linger
        self._requests: SimpleQueue[Sound | GateSound | Literal["hush", "close"]] = SimpleQueue()
        self._thread = Thread(target=self._run, name="speaker", daemon=True)

    @property
    def is_running(self) -> bool:
        return self._device is not None and self._device.running

    def warm_up(self) -> None:
        """Opens the device ahead of the first sound. It is tried once."""
        if self._thread.ident is None:
            self._thread.start()

    def play(self, sound: Sound | GateSound) -> None:
        self.warm_up()
        if self._thread.is_alive():
            self._requests.put(sound)

    def hush(self) -> None:
        if self._thread.is_alive():
            self._requests.put("hush")

    def close(self) -> None:
        if self._thread.is_alive():
            self._requests.put("close")
            self._thread.join(_LONGEST_CLOSING)

    def _run(self) -> None:
        from miniaudio import MiniaudioError

        from quantumarcade.sound.device import open_device
        from quantumarcade.sound.mixer import Mixer

        try:
            with open_device(self._audible) as self._device:
                self._serve(self._device, Mixer())
        except MiniaudioError as error:
            _log.info("There is no sound: %s", error)

    def _serve(self, device: "PlaybackDevice", mixer: "Mixer") -> None:
        while True:
            try:
                request = self._requests.get(timeout=self._linger if device.running else None)
            except Empty:
                if mixer.is_silent:
                    device.stop()  # from here, because it would deadlock in the device's own callback
                continue
            if request == "close":
                return
            if request == "hush":
                mixer.hush()
            else:
                mixer.play(request)
                if not device.running:
                    device.start(mixer.stream())
