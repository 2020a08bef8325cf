"""Writes what happens in a sitting into the player's work, for a hand-in."""

import time

from PySide6.QtCore import QObject

from quantumarcade.classroom.work import Work
from quantumarcade.learn import judge
from quantumarcade.learn.notation import write_gates
from quantumarcade.ui.learn.sittings.sitting import Sitting

_LONGEST_THOUGHT = 120  # seconds; in a longer pause the student has walked away


class Logbook(QObject):
    """It lasts as long as its sitting."""

    def __init__(self, sitting: Sitting, work: Work, key: str) -> None:
        super().__init__(sitting)
        self._sitting = sitting
        self._work = work
        self._key = key
        self._last = time.monotonic()
        sitting.edited.connect(self._count_time)
        sitting.predicted.connect(self._predicted)
        sitting.attempted.connect(self._attempted)
        sitting.hints.given.connect(self._hinted)
        sitting.solved.connect(self._solved)
        sitting.closing.connect(self._closing)

    def _count_time(self) -> None:
        now = time.monotonic()
        self._work.spend(self._key, min(_LONGEST_THOUGHT, now - self._last))
        self._last = now

    def _note_the_wires(self) -> None:
        """The charts are live, so a wrong circuit is more often given up on than run."""
        lesson = self._sitting.lesson
        ops = self._sitting.desk.bench.draft.ops
        self._count_time()
        if not (lesson.experiments or judge.solves(lesson, ops)):
            self._work.note_wrong(self._key, write_gates(ops))

    def _predicted(self, choice: int) -> None:
        self._count_time()
        self._work.predict(self._key, choice)

    def _attempted(self) -> None:
        self._note_the_wires()
        self._work.count_attempt(self._key)

    def _hinted(self) -> None:
        self._note_the_wires()
        self._work.count_hint(self._key)

    def _solved(self, stars: int) -> None:
        self._work.solve(self._key, stars, self._sitting.solution())

    def _closing(self) -> None:
        if not self._work.stars(self._key):
            self._note_the_wires()
            self._work.store()
