"""Runs a workshop page's circuits, here or at IonQ, and keeps its document."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from quantumarcade.backends.catalog import backend_name, is_paid, is_remote, limits
from quantumarcade.backends.ionq.replies import Price
from quantumarcade.core.errors import BadInput
from quantumarcade.core.game import Game
from quantumarcade.core.match import Ticket
from quantumarcade.core.rules import Measure, Result
from quantumarcade.core.text import tr
from quantumarcade.shell.ionq.remote_job import Fate, RemoteJob, offer, pay_label
from quantumarcade.shell.services import Services
from quantumarcade.shell.shot_stream import ShotStream
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.workshop import WorkshopPage

_MOST_PACED_JOBS = 2


class WorkshopHost(QObject):
    def __init__(self, game: Game, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._game, self._services, self._file = game, services, f"saves/{game.id}-workshop.json"
        self.page: WorkshopPage = import_module(f"{game.package}.view.workshop").Workshop()
        services.profile.read(self._file, self.page.load)
        self.stream, self.remote = ShotStream(services, self), RemoteJob(services, self)
        self._jobs: Sequence[Measure] = ()
        self._prices: Sequence[Price] = ()
        self._current, self._backend = 0, ""
        self._ticket: Ticket
        # A slider sends an edit for every step, and each save waits for the disk.
        self._saving = QTimer(self, singleShot=True, interval=400)
        self._saving.timeout.connect(self._store)
        self._connect()
        self._rest()

    def _connect(self) -> None:
        self.page.edited.connect(self._rest)
        self.page.edited.connect(self._saving.start)
        self.page.save_wanted.connect(self._export)
        self.stream.showed.connect(lambda shots: self.page.show_shots(self._current, shots))
        self.stream.measured.connect(self._measured)
        self.stream.ended.connect(lambda: self._start(self._current + 1))
        self.stream.failed.connect(lambda message: self._failed(message, Fate.GONE))
        self.remote.priced.connect(self._ask)
        self.remote.progressed.connect(lambda: self.page.tell(self.remote.status))
        self.remote.finished.connect(self._stream)
        self.remote.cancelled.connect(lambda: self._failed(tr("The job was cancelled."), Fate.GONE))
        self.remote.failed.connect(self._failed)

    def stop(self) -> None:
        self.stream.stop()
        self.remote.stop()
        if self._saving.isActive():
            self._saving.stop()
            self._store()

    def _store(self) -> None:
        self._services.profile.write(self._file, self.page.document())

    def _export(self, path: Path) -> None:
        try:
            self._services.saves.export(self.page.document(), path)
        except BadInput as error:
            self.page.tell(str(error), is_problem=True)
        else:
            self.page.tell(tr("Saved as {name}.", name=path.name))

    def _rest(self) -> None:
        """Drops a run in progress, or an offer."""
        if self.stream.job_is_running and not is_remote(self._backend):
            self._services.ledger.update(self._ticket.token, "canceled")
        self.stream.stop()
        self.remote.abandon(self.remote.ticket) if self.remote.ticket else self.remote.stop()
        self.page.lock(False)
        self.page.offer([Action("run", tr("Run"), self._run, primary=True)])

    def _run(self) -> None:
        self._rest()
        self._backend = self._services.settings.now.backend
        self._jobs = self.page.jobs(limits(self._backend).widest_gate, limits(self._backend).piece)
        self._prices = [Price(0)] * len(self._jobs)
        if self._jobs and is_paid(self._backend):
            self.page.tell(tr("Asking IonQ for the price…"))
            self.remote.price(self._jobs, self._backend)
        else:
            self._start(0)

    def _ask(self, prices: list[Price]) -> None:
        self._prices = prices
        self.page.tell(offer(prices, backend_name(self._backend), self._services.ledger.spending()), is_problem=True)
        self.page.offer(
            [Action("pay", pay_label(prices), lambda: self._start(0)), Action("cancel", tr("Cancel"), self._give_up)]
        )

    def _give_up(self) -> None:
        self._rest()
        self.page.tell(tr("Nothing more will be sent."))

    def _start(self, job: int) -> None:
        self._current = job
        if job == len(self._jobs):
            self._rest()
            return
        self._ticket = self._services.new_ticket(self._backend)
        self._services.ledger.open(self._ticket, self._game.id, self._prices[job])
        if is_remote(self._backend):
            self.page.offer([Action("cancel", tr("Cancel"), self._give_up)])
            self.page.lock(True)  # an edit would cancel the job, and lose its place in the queue
            self.remote.submit(self._jobs[job], self._ticket)
        else:
            self._stream(None)

    def _stream(self, delivered: Result | None) -> None:
        if delivered:
            self.page.tell(tr("IonQ has run {done} of {all} circuit(s).", done=self._current + 1, all=len(self._jobs)))
        self.stream.start(self._jobs[self._current], self._ticket, trial=True, delivered=delivered)
        if len(self._jobs) > _MOST_PACED_JOBS:
            self.stream.skip()

    def _measured(self, result: Result) -> None:
        self._services.ledger.complete(self._ticket.token, self._jobs[self._current], result)

    def _failed(self, message: str, fate: Fate) -> None:
        self._rest()
        doubt = (
            "" if fate is Fate.GONE else " " + tr("IonQ may have the job all the same: check before you run it again.")
        )
        self.page.tell(message + doubt, is_problem=True)
