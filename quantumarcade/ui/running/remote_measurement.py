"""Takes a match's waiting measurement through IonQ: price, consent, ticket, job. Only a person sends twice."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from quantumarcade.engine.match import Match
from quantumarcade.jobs.ionq.replies import Price
from quantumarcade.quantum.backends import backend_name, is_paid
from quantumarcade.quantum.measurement import Ticket
from quantumarcade.text import tr
from quantumarcade.ui.app.services import Services
from quantumarcade.ui.running.remote_job import Fate, RemoteJob, offer, pay_label
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.game_view import Takeover
from quantumarcade.widgets.table.side_panel import Note


class Stage(Enum):
    PRICING = auto()
    ASKING = auto()
    WAITING = auto()
    UNSURE = auto()
    FAILED = auto()
    CANCELLED = auto()


class RemoteMeasurement(QObject):
    changed = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self.stage = Stage.PRICING
        self._match: Match
        self._backend, self._message = "", ""
        self._price, self._shots = Price(0), 0
        # Pay appears where another button just was, so a stray second click must not reach it.
        self._guard = QTimer(self, singleShot=True)
        self._guard.timeout.connect(self.changed)
        self.job = RemoteJob(services, self)
        self.job.priced.connect(self._ask)
        self.job.progressed.connect(self.changed)
        self.job.accepted.connect(self._keep)
        self.job.cancelled.connect(self._cancelled)
        self.job.failed.connect(self._failed)
        services.ledger.changed.connect(self._update_offer)

    def begin(self, match: Match, backend: str) -> None:
        """A ticket means that the job may exist already, so it is looked for, and never sent."""
        self._match, self._backend = match, backend
        if match.ticket:
            self._services.ledger.open(match.ticket, match.game.id)
            self._enter(Stage.WAITING)
            self.job.resume(match.ticket.applied_to(match.measuring()), match.ticket)
        elif is_paid(backend):
            self._enter(Stage.PRICING)
            self.job.price([self._services.new_ticket(backend).applied_to(match.measuring())], backend)
        else:
            self._price = Price(0)
            self._send()

    def _enter(self, stage: Stage, message: str = "") -> None:
        self.stage, self._message = stage, message
        self.changed.emit()

    def _ask(self, prices: list[Price]) -> None:
        self._price, self._shots = prices[0], self._services.settings.now.shots
        if delay := 2 * self._services.pace.beat:
            self._guard.start(delay)
        self._enter(Stage.ASKING, self._offer())

    def _offer(self) -> str:
        return offer([self._price], backend_name(self._backend), self._services.ledger.spending())

    def _update_offer(self) -> None:
        """Another tab may pay while this one asks."""
        if self.stage is Stage.ASKING and (message := self._offer()) != self._message:
            self._enter(Stage.ASKING, message)

    def _agree(self) -> None:
        if self.stage is Stage.ASKING:
            # The price was for the shots as they were set then.
            self._send() if self._shots == self._services.settings.now.shots else self.begin(self._match, self._backend)

    def _send(self) -> None:
        match = self._match
        match.ticket = ticket = self._services.new_ticket(self._backend)
        if not self._services.saves.store(match):
            match.ticket = None
            self._enter(Stage.FAILED, tr("The game can't be saved, so a job could get lost. Nothing was sent."))
            return
        self._services.ledger.open(ticket, match.game.id, self._price)
        self._enter(Stage.WAITING)
        self.job.submit(ticket.applied_to(match.measuring()), ticket)

    def _keep(self, ticket: Ticket | None) -> None:
        self._match.ticket = ticket
        self._services.saves.store(self._match)

    def _cancelled(self) -> None:
        self._keep(None)
        self._enter(Stage.CANCELLED, tr("The job was cancelled, and costs nothing. The move stands."))

    def _failed(self, message: str, fate: Fate) -> None:
        if fate is Fate.GONE:
            self._keep(None)
        if is_paid(self._backend) and fate is not Fate.UNKNOWN:
            bill = (
                tr("Nothing is charged.")
                if fate is Fate.GONE
                else tr("The job is not cancelled, and may still be charged.")
            )
            message = f"{message} {bill}"
        self._enter(Stage.UNSURE if fate is Fate.UNKNOWN else Stage.FAILED, message)

    def _retry(self) -> None:
        self.begin(self._match, self._backend)

    def _warn_of_bill(self) -> None:
        """The prompt is about to go, while its job may live on."""
        if (ticket := self._match.ticket) and is_paid(ticket.backend):
            self._services.folder.notify(
                tr("IonQ may have billed the job that you left. To check, open Jobs in the top bar's backend menu.")
            )

    def _send_again(self) -> None:
        self._warn_of_bill()
        if self._match.ticket:
            self.job.abandon(self._match.ticket)
        self._keep(None)
        self._retry()

    def takeover(self, run_on_aer: Callable[[], None]) -> Takeover:
        """Run on Aer is always on the left, and Pay on the right. Pay is never primary, so no shortcut presses it."""

        def leave() -> None:
            self._warn_of_bill()
            run_on_aer()

        local, name = Action("run_on_aer", tr("Run on Aer"), leave), backend_name(self._backend)
        actions: tuple[Action, ...]
        match self.stage:
            case Stage.PRICING:
                actions = (local, Action("pay", tr("Pay…"), self._agree, enabled=False))
                return Takeover(actions, (), Note(name, tr("Asking IonQ for the price…")), tr("Real hardware"))
            case Stage.ASKING:
                actions = (
                    local,
                    Action("pay", pay_label([self._price]), self._agree, enabled=not self._guard.isActive()),
                )
                return Takeover(actions, (), Note(tr("This costs money"), self._message), tr("Nothing is sent yet"))
            case Stage.WAITING:
                text = tr("{status} You can play in another tab, or quit and come back.", status=self.job.status)
                cancel = Action("cancel", tr("Cancel the job"), self.job.cancel, enabled=not self.job.is_cancelling)
                return Takeover(None, (cancel,), Note(name, text), tr("Waiting for IonQ"))
            case Stage.UNSURE:
                doubt = (
                    tr("IonQ may have the job, and may have billed it. Sending again might pay twice.")
                    if is_paid(self._backend)
                    else tr("IonQ may have the job all the same.")
                )
                text = f"{self._message} {doubt}"
                actions = (local, Action("proceed", tr("Look again"), self._retry, primary=True))
                again = Action("send_again", tr("Send again"), self._send_again)
                return Takeover(actions, (again,), Note(tr("Did it arrive?"), text, is_problem=True), tr("Paused"))
        is_problem = self.stage is Stage.FAILED
        note = Note(tr("That did not work") if is_problem else tr("Cancelled"), self._message, is_problem)
        return Takeover((local, Action("proceed", tr("Retry"), self._retry, primary=True)), (), note, tr("Paused"))
