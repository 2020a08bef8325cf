"""A class prediction's one measurement. The teacher's window runs it, on the backend in its top bar."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QObject

from quantumarcade.documents import parse_document
from quantumarcade.learn.lesson import Lesson
from quantumarcade.quantum.measurement import Measure, Result, Ticket
from quantumarcade.room import wire
from quantumarcade.room.live import measurement_for
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.folder import DataFolder
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.trials import Trials

FORMAT = 1
FILE = "rooms/measurement.json"
OWNER = "room"


class _Stored(Struct):
    """So that a paid job is looked for after a kill, and its result is never bought twice."""

    task: int = 0
    ticket: Ticket | None = None
    reveal: wire.Reveal | None = None


def _parse(text: str) -> _Stored:
    return convert(parse_document(text, FORMAT), _Stored, has_number_keys=True)


class ClassMeasurement(QObject):
    def __init__(
        self, folder: DataFolder, dispatcher: Dispatcher, send: Callable[[wire.Reveal], object], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._folder = folder
        self._dispatcher = dispatcher
        self._send = send
        self._stored = folder.read(FILE, _parse) or _Stored()
        self.trials = Trials(OWNER, dispatcher, self, self._keep_ticket)
        self.trials.measured.connect(self._measured)

    def start(self, task: int, lesson: Lesson) -> None:
        self._stored = _Stored(task)
        measure = self._measure(lesson, self._dispatcher.shots)
        self.trials.run([(measure, measure.backend_for(self._dispatcher.take_backend(OWNER)))])

    def follow(self, console: wire.Console, lesson: Lesson | None) -> None:
        """Picks up a job or a result that the host has not heard of, and drops one that the room has left behind."""
        stored = self._stored
        if console.poll is None or lesson is None or console.task != stored.task:
            self.forget()
        elif console.poll.counts is None and stored.reveal:
            self._send(stored.reveal)
        elif stored.ticket and not self.trials.is_busy:
            self.trials.resume([self._measure(lesson, stored.ticket.shots)], stored.ticket)

    def forget(self) -> None:
        if self._stored.task:
            self.trials.rest()
            self._stored = _Stored()
            self._store()

    @staticmethod
    def _measure(lesson: Lesson, shots: int) -> Measure:
        return measurement_for(lesson).with_shots(shots)

    def _keep_ticket(self) -> bool:
        self._stored.ticket = self.trials.ticket
        return self._store()

    def _measured(self, result: Result) -> None:
        task = self._stored.task
        reveal = wire.Reveal(task, dict(result.counts), str(result.backend))
        self._stored = _Stored(task, None, reveal)
        self._store()
        self._send(reveal)

    def _store(self) -> bool:
        return self._folder.write(FILE, dump_document(FORMAT, self._stored), is_work=False)
