"""Sends the window's measurements where Settings says: to Aer's worker, or to IonQ."""

import os
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from quantumarcade.jobs.budget import Budget
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.jobs.ledger import Ledger
from quantumarcade.jobs.remote_run import Owner, RemoteRun, Stage
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.measurement import Measure, Ticket
from quantumarcade.storage.settings import SettingsStore
from quantumarcade.ui.running.gate import Gate
from quantumarcade.ui.running.link import Link
from quantumarcade.ui.running.pace import Pace
from quantumarcade.ui.running.remote_driver import RemoteDriver
from quantumarcade.ui.running.shot_stream import ShotStream
from quantumarcade.ui.running.workers import Workers


class Dispatcher(QObject):
    terms_changed = Signal()  # the backend, the shots or IonQ's address: any consent is void
    spending_changed = Signal()

    def __init__(
        self, settings: SettingsStore, ledger: Ledger, gate: Gate, workers: Workers, pace: Pace, seeds: FreshSeeds
    ) -> None:
        super().__init__()
        self.ledger = ledger
        self.budget = Budget(gate.lock, ledger)
        self.pace = pace
        self.gate = gate
        self.link = Link(workers.ionq, settings)
        self._settings = settings
        self._simulator = workers.simulator
        self.seeds = seeds
        self._one_offs: dict[str, Backend] = {}  # by the owner whose next measurement goes there
        self._last_terms = self._terms()
        settings.changed.connect(self._check_terms)
        ledger.changed.connect(self.spending_changed.emit)

    @property
    def backend(self) -> Backend:
        return self._settings.now.backend

    @property
    def shots(self) -> int:
        return self._settings.now.shots

    def choose_backend(self, backend: Backend) -> None:
        self._settings.change(backend=backend)

    def send_next_to(self, owner: str, backend: Backend) -> None:
        self._one_offs[owner] = backend

    def forget_one_offs(self) -> None:
        self._one_offs.clear()

    def take_backend(self, owner: str) -> Backend:
        """For a measurement that begins now."""
        return self._one_offs.pop(owner, self.backend)

    def new_ticket(self, backend: Backend) -> Ticket:
        return Ticket(os.urandom(16).hex(), self.seeds.seed(), backend, self.shots, self._settings.now.noise)

    def shot_stream(self, parent: QObject) -> ShotStream:
        return ShotStream(self._simulator, self.pace, parent)

    def remote_run(
        self, measures: Sequence[Measure], backend: Backend, owner: str, keep_ticket: Callable[[Ticket | None], bool]
    ) -> RemoteDriver:
        """Not yet started."""
        run = RemoteRun(
            measures, backend, Owner(owner, self.new_ticket, keep_ticket, self.budget.objection), self.ledger
        )
        return RemoteDriver(run, self.link, self.gate, self.pace)

    def look_up(self, ticket: Ticket, cancel: bool, then: Callable[[str], None] = lambda _: None) -> None:
        """Notes in the ledger how a job stands, after trying to cancel it if asked to. `then` gets any trouble."""
        driver = self.remote_run((), ticket.backend, "", lambda _: True)
        run = driver.run

        def look() -> None:
            run.recover(ticket)
            run.leave(cancel)

        def report() -> None:
            if run.stage is Stage.IDLE:
                then(str(run.trouble))

        driver.on_change = report
        driver.do(look)

    def _terms(self) -> tuple[str, int, str]:
        return self.backend, self.shots, self._settings.now.ionq_url

    def _check_terms(self) -> None:
        if self._terms() != self._last_terms:
            if self.backend != self._last_terms[0]:
                self.forget_one_offs()
            self._last_terms = self._terms()
            self.terms_changed.emit()
