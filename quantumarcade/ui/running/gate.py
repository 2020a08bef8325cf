"""Asks for the teacher's PIN before whatever it guards."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from quantumarcade.errors import BadInput
from quantumarcade.storage.lock import Lock
from quantumarcade.text import tr

_FREE_TRIES = 5
_PAUSE_SECONDS = 30


class Gate(QObject):
    """It never stays open: each guarded step asks again."""

    refused = Signal(str)

    def __init__(self, lock: Lock, is_booth: bool) -> None:
        super().__init__()
        self.lock = lock
        self.is_booth = is_booth
        self._wrong_tries = 0
        self._last_try = 0.0

    def ask(self, why: str, then: Callable[[], object], window: QWidget | None = None) -> None:
        """`why` is a sentence that names what is guarded. A booth without a PIN keeps it all shut."""
        if self.lock.is_shut:
            from quantumarcade.ui.running.pin_question import PinQuestion

            PinQuestion(why, self._check, then, window or QApplication.activeWindow())
        elif self.is_booth:
            self.refused.emit(tr("That is switched off at this booth."))
        else:
            then()

    def _check(self, typed: str) -> None:
        if self._wrong_tries >= _FREE_TRIES and time.monotonic() - self._last_try < _PAUSE_SECONDS:
            raise BadInput(tr("There have been too many wrong tries. Wait half a minute."))
        self._last_try = time.monotonic()
        if not self.lock.opens_to(typed):
            self._wrong_tries += 1
            raise BadInput(tr("That is not the PIN."))
        self._wrong_tries = 0
