"""Runs a measurement and hands its real batches on at a pace that people can follow."""

from collections import deque
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from quantumarcade.jobs.local import run_ticket, run_ticket_at_once, show_result
from quantumarcade.jobs.worker import Call
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.measurement import Counts, Measure, Result, Shots, Ticket
from quantumarcade.ui.running.pace import Pace
from quantumarcade.ui.running.runner import Job, JobRunner
from quantumarcade.widgets.motion import reduced_motion

_GLANCE_MILLISECONDS = 50  # while skipping, between two totals of a job that is still running


class ShotStream(QObject):
    showed = Signal(object)  # Shots
    measured = Signal(object)  # the Result, as soon as there is one
    ended = Signal()  # everything has been shown
    failed = Signal(str)

    def __init__(self, simulator: JobRunner, pace: Pace, parent: QObject) -> None:
        super().__init__(parent)
        self._simulator = simulator
        self._pace = pace
        self.shots: Shots | None = None  # as last shown
        self._job: Job[Result] | None = None
        self._waiting: deque[Counts] = deque()
        self._result: Result | None = None
        self._skipping = False
        self._holds_breath = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show_next)

    @property
    def active(self) -> bool:
        return self.shots is not None

    @property
    def job_is_running(self) -> bool:
        return self._job is not None

    def start(
        self,
        measure: Measure,
        ticket: Ticket,
        trial: bool = False,
        delivered: Result | None = None,
        is_watched: bool = True,
    ) -> None:
        """Runs the job on Aer, unless a remote backend has `delivered` its result already.

        Only a trial's drawn shots are shown. Where they decide a game, the stage is the first to tell them.
        """
        self.stop()
        self._skipping = reduced_motion() or not is_watched
        if delivered:
            call = Call(show_result, (measure, delivered, ticket.seed), streams=True)
        else:
            call = Call(run_ticket if is_watched else run_ticket_at_once, (measure, ticket), streams=True)
        self._job = self._simulator.submit(Job(call, self._done, self._fail, self._partial))
        backend = AER if measure.twin else ticket.backend
        self._show(Shots(measure.public, {}, measure.public.shots, backend, trial=trial))
        self._holds_breath = measure.public.draws > 0
        if not trial and not self._skipping:
            self._timer.start(self._pace.odds)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
        self._result = None
        self.shots = None
        self._waiting.clear()
        self._timer.stop()

    def skip(self) -> None:
        self._skipping = True
        self._show_next()

    def _partial(self, counts: Counts) -> None:
        self._waiting.append(counts)
        if not self._timer.isActive():
            self._show_next()

    def _done(self, result: Result) -> None:
        self._job = None
        self._result = result
        self.measured.emit(result)
        if self._skipping or not self._timer.isActive():
            self._show_next()

    def _fail(self, message: str) -> None:
        self.stop()
        self.failed.emit(message)

    def _show(self, shots: Shots) -> None:
        self.shots = shots
        self.showed.emit(shots)

    def _show_next(self) -> None:
        shots = self.shots
        self._timer.stop()
        if shots is None:
            return
        if self._waiting:
            while self._skipping and len(self._waiting) > 1:
                self._waiting.popleft()
            self._show(replace(shots, counts=self._waiting.popleft()))
            if self._skipping:
                self._timer.start(_GLANCE_MILLISECONDS if self.job_is_running else 0)
            else:
                self._timer.start(self._pace.batch)
        elif self._result and self._holds_breath:
            self._holds_breath = False
            if shots.trial:
                self._show(replace(shots, draws=self._result.draws))
            self._timer.start(0 if self._skipping else self._pace.breath)
        elif self._result:
            self.stop()
            self.ended.emit()
