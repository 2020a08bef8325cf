"""The host's end of one connection."""

import time
from collections.abc import Callable

from quantumarcade.room.state import Member
from quantumarcade.room.wire import Attempt, Draft, Tagged, as_text
from quantumarcade.text import Language

_MESSAGES_A_SECOND = 20
_BURST = 60


class Line:
    """Neither `send` nor `close` ever waits, so a seat that has stopped listening holds up nobody."""

    def __init__(self, send: Callable[[str], None], close: Callable[[], None]) -> None:
        self.close = close
        self.member: Member | None = None
        self.language = Language()
        self.is_teacher = False
        self.is_closed = False
        self.view: Tagged | None = None  # as last sent
        self.watched: int | None = None  # a table
        self.told = (0, 0)  # a table, and how many of its steps' events have been sent
        self.has_record_of = 0  # a table
        self.chores: list[Draft | Attempt] = []  # the first is with the worker
        self._send = send
        self._allowance = float(_BURST)
        self._counted_at = time.monotonic()

    @property
    def has_joined(self) -> bool:
        return self.is_teacher or self.member is not None

    def send(self, message: Tagged) -> None:
        self._send(as_text(message))

    @property
    def is_too_fast(self) -> bool:
        return self._allowance < 0

    def spend(self) -> float:
        """Counts a message, and gives how many more are allowed now."""
        now = time.monotonic()
        self._allowance = min(_BURST, self._allowance + (now - self._counted_at) * _MESSAGES_A_SECOND) - 1
        self._counted_at = now
        return self._allowance
