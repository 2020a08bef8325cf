"""Runs circuits that decide no game, one after another, here or at IonQ."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from quantumarcade.jobs.ledger import State
from quantumarcade.jobs.remote_run import Stage
from quantumarcade.quantum.backends import NOISY_AER, Backend
from quantumarcade.quantum.measurement import AerNoise, Measure, Result, Shots, Ticket
from quantumarcade.text import tr
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.remote_driver import RemoteDriver
from quantumarcade.ui.running.remote_prompt import prompt_for
from quantumarcade.widgets.controls import Action

_MOST_PACED_JOBS = 2


class Trials(QObject):
    """For the Lab and the Workshop."""

    showed = Signal(int, object)  # a job's number, and its Shots so far
    measured = Signal(object)  # the Result of the current job. On Aer, its id is its ticket's token
    changed = Signal()  # `actions` or `ticket`
    told = Signal(str, bool)  # a message, and whether it needs attention

    def __init__(self, owner: str, dispatcher: Dispatcher, parent: QObject, store: Callable[[], bool]) -> None:
        """`store` saves `ticket`, and says whether it could."""
        super().__init__(parent)
        self.stream = dispatcher.shot_stream(self)
        self.actions: Sequence[Action] = ()  # none while at rest, or running here
        self.ticket: Ticket | None = None  # of a job that IonQ has, or may have
        self.noise: AerNoise | None = None  # of the current job, if that is on noisy Aer
        self._owner = owner
        self._dispatcher = dispatcher
        self._store = store
        self._jobs: Sequence[tuple[Measure, Backend]] = ()
        self._current = 0
        self._token = ""  # of the job whose shots are streaming
        self._remote: RemoteDriver | None = None
        self.stream.showed.connect(lambda: self.showed.emit(self._current, self.shots))
        self.stream.measured.connect(self._measured)
        self.stream.ended.connect(self._go_on)
        self.stream.failed.connect(self._stream_failed)
        dispatcher.spending_changed.connect(self._update_offer)
        dispatcher.terms_changed.connect(self._terms_changed)

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    @property
    def job(self) -> tuple[Measure, Backend]:
        return self._jobs[self._current]

    @property
    def progress(self) -> tuple[int, int]:
        """The current job's number, from 0, and how many there are."""
        return self._current, len(self._jobs)

    @property
    def shots(self) -> Shots | None:
        """Of the current job, as last shown."""
        return self.stream.shots and replace(self.stream.shots, noise=self.noise)

    def run(self, jobs: Sequence[tuple[Measure, Backend]]) -> None:
        """Each job names its backend. Remote ones must share one."""
        self.rest()
        self._jobs = jobs
        if jobs and self.job[1].is_remote:
            remote = self._make_remote()
            remote.do(remote.run.start)
        elif jobs:
            self._run_here()

    def resume(self, measures: Sequence[Measure], ticket: Ticket, done: int = 0) -> None:
        """Looks for a job that was sent earlier, and is never sent again. It follows the `done` that have ended."""
        self.rest()
        self._jobs = [(measure, ticket.backend) for measure in measures]
        self._current = done
        self.ticket = ticket
        remote = self._make_remote()
        remote.do(partial(remote.run.recover, ticket))

    def stop(self) -> None:
        """The window is closing. A job at IonQ goes on there."""
        self.stream.stop()

    def rest(self) -> None:
        """Drops a run in progress, or an offer."""
        if self.stream.job_is_running and not self.ticket:
            self._dispatcher.ledger.update(self._token, State.CANCELED)
        self.stream.stop()
        if remote := self._remote:
            self._remote = None
            remote.leave(cancel=True)
        if self.ticket:
            self._keep_ticket(None)
        self._jobs = ()
        self._current = 0
        self._offer()

    def _offer(self, *actions: Action) -> None:
        self.actions = actions
        self.changed.emit()

    # At IonQ

    def _make_remote(self) -> RemoteDriver:
        measures = [measure for measure, _ in self._jobs[self._current :]]
        self._remote = self._dispatcher.remote_run(measures, self.job[1], self._owner, self._keep_ticket)
        self._remote.on_change = self._show_prompt
        self._remote.on_delivery = self._delivered
        return self._remote

    def _keep_ticket(self, ticket: Ticket | None) -> bool:
        self.ticket = ticket
        return self._store()

    def _show_prompt(self) -> None:
        remote = self._remote
        if remote is None or remote.run.stage in (Stage.IDLE, Stage.DELIVERED):
            return
        stage = remote.run.stage
        prompt = prompt_for(remote, self._dispatcher.ledger.spending())
        if stage is Stage.CANCELLED:
            self.rest()
        elif stage is Stage.UNDER_WAY:
            self._offer(prompt.onward)
        else:
            self._offer(Action("cancel", tr("Give up") if self.ticket else tr("Cancel"), self._give_up), prompt.onward)
        self.told.emit(prompt.note.text, prompt.note.is_problem or stage is Stage.ASKING)

    def _update_offer(self) -> None:
        """Another tab may pay while this one asks."""
        if self._remote and self._remote.run.stage is Stage.ASKING:
            self._show_prompt()

    def _terms_changed(self) -> None:
        if self._remote is None:
            return
        if self._remote.run.ticket:
            self._remote.do(self._remote.run.withdraw)
        else:
            self._give_up()

    def _give_up(self) -> None:
        was_sent = self.ticket is not None
        has_begun = self._current > 0
        self.rest()
        if was_sent:
            self.told.emit(tr("IonQ is asked to cancel the job. Jobs shows how it ended."), False)
        elif has_begun:
            self.told.emit(tr("Nothing more will be sent."), False)
        else:
            self.told.emit(tr("The run is called off."), False)

    def _delivered(self) -> None:
        assert self._remote and self.ticket
        self._stream(self.ticket, self._remote.run.result)
        self.told.emit(tr("IonQ has run circuit {done} of {all}.", done=self._current + 1, all=len(self._jobs)), False)

    # Shots

    def _run_here(self) -> None:
        ticket = self._dispatcher.new_ticket(self.job[1])
        self._dispatcher.ledger.open(ticket, self._owner)
        self._stream(ticket, None)

    def _stream(self, ticket: Ticket, delivered: Result | None) -> None:
        self._token = ticket.token
        self.noise = ticket.noise if ticket.backend == NOISY_AER else None
        is_watched = len(self._jobs) <= _MOST_PACED_JOBS
        self.stream.start(self.job[0], ticket, trial=True, delivered=delivered, is_watched=is_watched)
        self._offer()

    def _measured(self, result: Result) -> None:
        self.ticket = None
        self._dispatcher.ledger.complete(self._token, self.job[0], result)
        self.measured.emit(replace(result, job_id=result.job_id or self._token))

    def _go_on(self) -> None:
        if self._current + 1 == len(self._jobs):
            self.rest()
            return
        self._current += 1
        if self._remote:
            self._remote.do(self._remote.run.next_job)
        else:
            self._run_here()

    def _stream_failed(self, cause: str) -> None:
        if self.ticket:  # IonQ's result is still here, so only showing it needs another try
            retry = Action("proceed", tr("Retry"), self._delivered, primary=True)
            self._offer(Action("cancel", tr("Give up"), self.rest), retry)
        else:
            self._dispatcher.ledger.update(self._token, State.FAILED)
            self.rest()
        self.told.emit(cause, True)
