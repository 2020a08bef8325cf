"""Takes a match's waiting measurement to its backend, and streams the shots that come back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from quantumarcade.engine.match import Match
from quantumarcade.engine.session import Session
from quantumarcade.jobs.ledger import State
from quantumarcade.jobs.remote_run import Stage
from quantumarcade.quantum.backends import AER, NO_BACKEND, Backend
from quantumarcade.quantum.measurement import Result, Ticket
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.remote_driver import RemoteDriver


class Measuring(QObject):
    """A ticket is saved before any job starts, and the result replaces it in one write."""

    changed = Signal()
    failed = Signal(str)
    paid_job_left = Signal()

    def __init__(self, dispatcher: Dispatcher, save: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self.stream = dispatcher.shot_stream(self)
        self.remote: RemoteDriver | None = None  # until IonQ has delivered
        self._dispatcher = dispatcher
        self._ledger = dispatcher.ledger
        self._save = save
        self._session: Session
        self._step = 0
        self._chosen_then = NO_BACKEND  # the backend in Settings when the measurement began
        self.stream.measured.connect(self._log_result)
        self.stream.failed.connect(self._stream_failed)
        dispatcher.spending_changed.connect(self._update_offer)
        dispatcher.terms_changed.connect(self._terms_changed)

    @property
    def spending(self) -> str:
        return self._ledger.spending()

    @property
    def can_cancel(self) -> bool:
        """Of a job on Aer."""
        if not self.stream.job_is_running:
            return False
        ticket = self._session.match.ticket
        return ticket is not None and not ticket.backend.is_remote

    def start(self, session: Session) -> None:
        """A ticket means that the job has begun before, so it is repeated or looked for on the same terms."""
        self.stop()
        self._session = session
        self._step = session.step
        self._chosen_then = self._dispatcher.backend
        if ticket := session.match.ticket:
            self._run_on(ticket.backend)
            return
        chosen = self._dispatcher.take_backend(session.match.game.id)
        self._run_on(session.match.measuring().backend_for(chosen))

    def stop(self) -> None:
        """A job at IonQ goes on there."""
        self.stream.stop()
        self._leave_remote(cancel=False)

    def cancel(self) -> None:
        """The ticket stays, so that running the job again gives the same shots."""
        if ticket := self._session.match.ticket:
            self._ledger.update(ticket.token, State.CANCELED)
        self.stop()

    def run_on_aer(self) -> None:
        old = self._give_up_job()
        ticket = self._dispatcher.new_ticket(AER)
        self._session.match.ticket = replace(ticket, seed=old.seed) if old else ticket
        self._run_on(AER)

    def send_again(self) -> None:
        """For a job that may or may not have arrived. A paid one is priced and asked for anew."""
        if old := self._give_up_job():
            self._keep_ticket(None)
            self._run_on(old.backend)

    def reveal_secrets(self, match: Match) -> None:
        """It has ended, so the ledger may show its counts."""
        self._ledger.reveal(_name_of(match))

    def _run_on(self, backend: Backend) -> None:
        if backend.is_remote:
            self._run_remotely(backend)
            return
        match = self._session.match
        ticket = match.ticket or self._dispatcher.new_ticket(backend)
        self._keep_ticket(ticket)
        self._ledger.open(ticket, match.game.id)
        self._stream(ticket, None)

    def _run_remotely(self, backend: Backend) -> None:
        match = self._session.match
        shots = match.ticket.shots if match.ticket else self._dispatcher.shots
        remote = self._dispatcher.remote_run(
            [match.measuring().with_shots(shots)], backend, match.game.id, self._keep_ticket
        )
        remote.on_change = self.changed.emit
        remote.on_delivery = self._delivered
        self.remote = remote
        remote.do(partial(remote.run.recover, match.ticket) if match.ticket else remote.run.start)

    def _keep_ticket(self, ticket: Ticket | None) -> bool:
        self._session.match.ticket = ticket
        return self._save()

    def _leave_remote(self, cancel: bool) -> None:
        if remote := self.remote:
            self.remote = None
            remote.leave(cancel)

    def _give_up_job(self) -> Ticket | None:
        ticket = self._session.match.ticket
        self.stream.stop()
        self._leave_remote(cancel=True)
        if ticket and ticket.backend.is_paid:
            self.paid_job_left.emit()
        return ticket

    def _update_offer(self) -> None:
        """Another tab may pay while this one asks."""
        if self.remote and self.remote.run.stage is Stage.ASKING:
            self.changed.emit()

    def _terms_changed(self) -> None:
        """A measurement that has not been sent anywhere follows the new choice."""
        if self.remote and self.remote.run.ticket is None:
            if self._dispatcher.backend == self._chosen_then:
                # It may have been chosen for this measurement only.
                self._dispatcher.send_next_to(self._session.match.game.id, self.remote.run.backend)
            self.start(self._session)

    def _delivered(self) -> None:
        assert self.remote and self.remote.run.ticket
        run = self.remote.run
        ticket = self.remote.run.ticket
        self.remote = None
        self._stream(ticket, run.result)

    def _stream(self, ticket: Ticket, delivered: Result | None) -> None:
        self.stream.start(self._session.match.measuring().with_shots(ticket.shots), ticket, delivered=delivered)
        self.changed.emit()

    def _log_result(self, result: Result) -> None:
        match = self._session.match
        ticket = match.ticket
        measure = match.measuring()
        assert ticket
        self._session.resolve(self._step, result)
        self._save()
        self._ledger.complete(ticket.token, measure, result, _name_of(match))
        self.changed.emit()

    def _stream_failed(self, cause: str) -> None:
        ticket = self._session.match.ticket
        if ticket and not ticket.backend.is_remote:
            self._ledger.update(ticket.token, State.FAILED)
        self.failed.emit(cause)


def _name_of(match: Match) -> str:
    return f"{match.game.id} {match.seeds.setup}"
