"""Runs a circuit on Aer once for each case, and streams all their shots together."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.measurement import Measure, Shots
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.shot_stream import ShotStream


class Runs(QObject):
    showed = Signal()
    ended = Signal()
    failed = Signal(str)

    def __init__(self, dispatcher: Dispatcher, parent: QObject) -> None:
        super().__init__(parent)
        self._dispatcher = dispatcher
        self._streams: list[ShotStream] = []
        self.shots: dict[int, Shots] = {}  # so far, by the measurement's number. They stay until the next start or stop

    def start(self, measures: Sequence[Measure], is_hurried: bool = False) -> None:
        self.stop()
        while len(self._streams) < len(measures):
            self._add_stream(len(self._streams))
        for stream, measure in zip(self._streams, measures, strict=False):
            stream.start(measure, self._dispatcher.new_ticket(AER), trial=True)
            if is_hurried:
                stream.skip()

    def stop(self) -> None:
        self.shots = {}
        for stream in self._streams:
            stream.stop()

    def _add_stream(self, number: int) -> None:
        def show(shots: Shots) -> None:
            self.shots[number] = shots
            self.showed.emit()

        stream = self._dispatcher.shot_stream(self)
        stream.showed.connect(show)
        stream.ended.connect(self._end_one)
        stream.failed.connect(self._fail)
        self._streams.append(stream)

    def _end_one(self) -> None:
        if not any(stream.active for stream in self._streams):
            self.ended.emit()

    def _fail(self, cause: str) -> None:
        self.stop()
        self.failed.emit(cause)
