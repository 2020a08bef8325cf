"""Runs circuits that decide no game, one after another, here or at IonQ. It asks before anything is paid."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from quantumarcade.jobs.ionq.replies import Price
from quantumarcade.quantum.backends import backend_name, is_paid, is_remote
from quantumarcade.quantum.measurement import Measure, Result, Ticket
from quantumarcade.text import tr
from quantumarcade.ui.app.services import Services
from quantumarcade.ui.running.remote_job import Fate, RemoteJob, offer, pay_label
from quantumarcade.ui.running.shot_stream import ShotStream
from quantumarcade.widgets.controls import Action

_MOST_PACED_JOBS = 2


class Trials(QObject):
    showed = Signal(int, object)  # a job's number, and its Shots so far
    measured = Signal(object)  # the Result of the current job
    changed = Signal()  # `actions` or `ticket`
    told = Signal(str, bool)  # a message, and whether it needs attention

    def __init__(
        self, owner: str, services: Services, parent: QObject, keep: Callable[[], bool] = lambda: True
    ) -> None:
        """`keep` stores `ticket`, and says whether it could."""
        super().__init__(parent)
        self._owner, self._services, self._keep = owner, services, keep
        self.stream, self._remote = ShotStream(services, self), RemoteJob(services, self)
        self.actions: Sequence[Action] = ()  # none while at rest, or running here
        self.ticket: Ticket | None = None  # of a job that IonQ has, or may have
        self._jobs: Sequence[tuple[Measure, str]] = ()
        self._prices: Sequence[Price] = ()
        self._current, self._token, self._is_asking = 0, "", False
        # Pay appears where Run just was, so a stray second click must not reach it.
        self._guard = QTimer(self, singleShot=True)
        self._guard.timeout.connect(self._offer_to_pay)
        services.ledger.changed.connect(self._offer_to_pay)  # another tab may pay while this one asks
        self.stream.showed.connect(lambda shots: self.showed.emit(self._current, shots))
        self.stream.measured.connect(self._measured)
        self.stream.ended.connect(lambda: self._start(self._current + 1))
        self.stream.failed.connect(lambda message: self._failed(message, Fate.ALIVE if self.ticket else Fate.GONE))
        self._remote.priced.connect(self._ask)
        self._remote.progressed.connect(lambda: self.told.emit(self._remote.status, False))
        self._remote.accepted.connect(self._hold)
        self._remote.finished.connect(self._delivered)
        self._remote.cancelled.connect(lambda: self._failed(tr("The job was cancelled."), Fate.GONE))
        self._remote.failed.connect(self._failed)

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    @property
    def job(self) -> tuple[Measure, str]:
        return self._jobs[self._current]

    def run(self, jobs: Sequence[tuple[Measure, str]]) -> None:
        """Each job names its backend. Paid ones must share one."""
        self.rest()
        self._jobs, self._prices = jobs, [Price(0)] * len(jobs)
        if jobs and is_paid(jobs[0][1]):
            self._offer(Action("cancel", tr("Cancel"), self._give_up))
            self.told.emit(tr("Asking IonQ for the price…"), False)
            self._remote.price([measure for measure, _ in jobs], jobs[0][1])
        else:
            self._start(0)

    def resume(self, measure: Measure, ticket: Ticket) -> None:
        """Looks for a job that was sent earlier. It is never sent again."""
        self._jobs, self._current, self._token, self.ticket = [(measure, ticket.backend)], 0, ticket.token, ticket
        self._services.ledger.open(ticket, self._owner)
        self._follow()

    def stop(self) -> None:
        """A job at IonQ goes on there."""
        self._is_asking = False
        self.stream.stop()
        self._remote.stop()

    def rest(self) -> None:
        """Drops a run in progress, or an offer."""
        if self.stream.job_is_running and not self.ticket:
            self._services.ledger.update(self._token, "canceled")
        self.stop()
        if self.ticket:
            self._remote.abandon(self.ticket)
            self._hold(None)
        self._jobs, self._current = (), 0
        self._offer()

    def _offer(self, *actions: Action) -> None:
        self.actions = actions
        self.changed.emit()

    def _hold(self, ticket: Ticket | None) -> bool:
        self.ticket = ticket
        return self._keep()

    def _ask(self, prices: list[Price]) -> None:
        self._prices, self._is_asking = prices, True
        if delay := 2 * self._services.pace.beat:
            self._guard.start(delay)
        self._offer_to_pay()

    def _offer_to_pay(self) -> None:
        if not self._is_asking:
            return
        pay = Action("pay", pay_label(self._prices), lambda: self._start(0), enabled=not self._guard.isActive())
        self._offer(Action("cancel", tr("Cancel"), self._give_up), pay)
        self.told.emit(offer(self._prices, backend_name(self.job[1]), self._services.ledger.spending()), True)

    def _give_up(self) -> None:
        was_sent = self.ticket is not None
        self.rest()
        asked = tr("IonQ is asked to cancel the job. Jobs shows how it ended.")
        self.told.emit(asked if was_sent else tr("Nothing more will be sent."), False)

    def _start(self, job: int) -> None:
        if job == len(self._jobs):
            self.rest()
            return
        self._current, self._is_asking = job, False
        measure, backend = self.job
        ticket = self._services.new_ticket(backend)
        if is_remote(backend) and not self._hold(ticket):
            self._failed(tr("The circuit can't be saved, so a job could get lost. Nothing was sent."), Fate.GONE)
            return
        self._token = ticket.token
        self._services.ledger.open(ticket, self._owner, self._prices[job])
        if is_remote(backend):
            self._offer(Action("cancel", tr("Cancel the job"), self._give_up))
            self._remote.submit(measure, ticket)
        else:
            self._stream(ticket, None)

    def _follow(self) -> None:
        assert self.ticket
        self._offer(Action("cancel", tr("Cancel the job"), self._give_up))
        self._remote.resume(self.job[0], self.ticket)

    def _delivered(self, result: Result) -> None:
        assert self.ticket
        self.told.emit(tr("IonQ has run circuit {done} of {all}.", done=self._current + 1, all=len(self._jobs)), False)
        self._stream(self.ticket, result)

    def _stream(self, ticket: Ticket, delivered: Result | None) -> None:
        self.stream.start(self.job[0], ticket, trial=True, delivered=delivered)
        self._offer()
        if len(self._jobs) > _MOST_PACED_JOBS:
            self.stream.skip()

    def _measured(self, result: Result) -> None:
        self.ticket = None
        self._services.ledger.complete(self._token, self.job[0], result)
        self.measured.emit(result)

    def _failed(self, message: str, fate: Fate) -> None:
        if fate is Fate.GONE:
            if not is_remote(self.job[1]):
                self._services.ledger.update(self._token, "failed")
            self._hold(None)
            self.rest()
        else:
            self._offer(
                Action("cancel", tr("Give up"), self._give_up), Action("proceed", tr("Look again"), self._follow)
            )
            message += " " + tr("IonQ may have the job all the same, and may charge for it.")
        self.told.emit(message, True)
