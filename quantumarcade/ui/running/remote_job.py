"""Follows one job at IonQ. Each step is one short call, so a job that waits for hours holds up nothing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from quantumarcade.jobs.ionq.calls import result_of
from quantumarcade.jobs.ionq.replies import Fault, Price, Progress, duration, total
from quantumarcade.quantum.measurement import Measure, Ticket, is_job_id
from quantumarcade.text import tr
from quantumarcade.ui.app.services import Services

_LONGEST_POLL = 30  # times the first
_MOST_FAULTS = 6  # in a row, before the player is asked what to do


class Fate(Enum):
    GONE = auto()  # there is no such job, or it ended without a result: a new one is no duplicate
    ALIVE = auto()  # it exists, but can't be followed just now
    UNKNOWN = auto()  # it may or may not have arrived


class RemoteJob(QObject):
    priced = Signal(object)
    progressed = Signal()  # `status` has changed
    accepted = Signal(object)  # the ticket, now with its job id
    finished = Signal(object)
    cancelled = Signal()
    failed = Signal(str, object)  # a message and a Fate

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self.status = ""
        self.ticket: Ticket | None = None  # while a job is being followed
        self.is_cancelling = False
        self._measure: Measure
        self._run = object()  # replies meant for an earlier one are dropped
        self._polls = self._faults = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._poll)

    def price(self, measures: Sequence[Measure], backend: str) -> None:
        """Emits a list of prices. One that IonQ doesn't give is unknown."""
        self.stop()
        prices: list[Price] = []

        def got(reply: Price | Fault) -> None:
            prices.append(reply if isinstance(reply, Price) else Price())
            if isinstance(reply, Fault) and reply.is_refusal and reply.status != 404:
                self._fail(reply.message, Fate.GONE)
            elif len(prices) == len(measures):
                self.priced.emit(prices)
            else:
                self._ask("estimate", measures[len(prices)], backend, then=got)

        self._ask("estimate", measures[0], backend, then=got)

    def submit(self, measure: Measure, ticket: Ticket) -> None:
        """The caller has already stored the ticket, so that this job can be found again whatever happens."""
        self._begin(measure, ticket, tr("Sending the circuit to IonQ…"))
        self._ask("submit", measure, ticket.backend, ticket.token, then=self._submitted)

    def resume(self, measure: Measure, ticket: Ticket) -> None:
        self._begin(measure, ticket, tr("Looking for the job at IonQ…"))
        self._poll() if ticket.job_id else self._search(tr("The app stopped while it was sending this job."))

    def cancel(self) -> None:
        """It may complete first, and is then paid for, so only the next poll tells how it ended."""
        if self.ticket and not self.is_cancelling:
            self.is_cancelling = True
            self._tell(tr("Cancelling…"))
            if self.ticket.job_id:
                self._send_cancel()

    def stop(self) -> None:
        """Stops following. The job itself goes on at IonQ."""
        self._run, self.ticket, self.is_cancelling = object(), None, False
        self._timer.stop()

    def abandon(self, ticket: Ticket) -> None:
        """Nobody wants this job's result any more."""
        self.stop()
        check_on(self._services, ticket.token, ticket.job_id, ticket.backend, cancel=True)

    def _begin(self, measure: Measure, ticket: Ticket, status: str) -> None:
        self.stop()
        self._measure, self.ticket, self._polls, self._faults = measure, ticket, 0, 0
        self._tell(status)

    def _ask(self, name: str, *arguments: Any, then: Callable[[Any], None]) -> None:
        run = self._run
        self._services.ionq.ask(name, *arguments, then=lambda reply: then(reply) if run is self._run else None)

    def _tell(self, status: str) -> None:
        self.status = status
        self.progressed.emit()

    def _note(self, state: str, **more: Any) -> None:
        if self.ticket:
            self._services.ledger.update(self.ticket.token, state, **more)

    def _fail(self, message: str, fate: Fate) -> None:
        if fate is not Fate.ALIVE:
            self._note("failed" if fate is Fate.GONE else "unknown")
        self.stop()
        self.failed.emit(message, fate)

    def _submitted(self, reply: str | Fault) -> None:
        if isinstance(reply, str):
            self._accept(reply)
        elif reply.is_refusal:
            self._fail(reply.message, Fate.GONE)
        else:
            self._search(reply.message)

    def _search(self, cause: str) -> None:
        def found(reply: str | Fault | None) -> None:
            if isinstance(reply, str):
                self._accept(reply)
            else:
                self._fail(reply.message if reply else cause, Fate.UNKNOWN)

        assert self.ticket
        self._ask("find", self.ticket.token, then=found)

    def _accept(self, job_id: str) -> None:
        assert self.ticket
        self.ticket = replace(self.ticket, job_id=job_id)
        self.accepted.emit(self.ticket)
        self._note("submitted", job_id=job_id)
        self._send_cancel() if self.is_cancelling else self._poll()

    def _send_cancel(self) -> None:
        def sent(reply: Fault | None) -> None:
            if reply:
                self.is_cancelling = False
                self._tell(tr("The job could not be cancelled. {cause}", cause=reply.message))
            self._timer.start(self._services.pace.poll * (3 if reply else 0))

        assert self.ticket
        self._run = object()  # a poll under way would race this
        self._timer.stop()
        self._ask("cancel", self.ticket.job_id, then=sent)

    def _poll(self) -> None:
        if self.ticket:
            self._ask("poll", self.ticket.job_id, self.ticket.backend, then=self._polled)

    def _polled(self, reply: Progress | Fault) -> None:
        ticket = self.ticket
        assert ticket
        if isinstance(reply, Fault):
            self._faults += 1
            if reply.status in (401, 403, 404) or self._faults >= _MOST_FAULTS:
                self._fail(reply.message, Fate.UNKNOWN if reply.status == 404 else Fate.ALIVE)
                return
            self._tell(tr("{cause} Trying again…", cause=reply.message))
        elif reply.probabilities:
            self._note(reply.status, price=reply.cost)
            self.stop()
            self.finished.emit(
                result_of(self._measure, reply.probabilities, ticket.backend, ticket.seed, ticket.job_id)
            )
            return
        elif reply.status == "failed":
            self._fail(reply.failure, Fate.GONE)
            return
        elif reply.status == "canceled":
            self._note(reply.status)
            self.stop()
            self.cancelled.emit()
            return
        else:
            self._faults = 0
            self._note(reply.status)
            self._tell(tr("Cancelling…") if self.is_cancelling else _waiting(reply))
        self._polls += 1
        self._timer.start(round(self._services.pace.poll * min(_LONGEST_POLL, 1.5 ** min(20, self._polls - 1))))


def check_on(
    services: Services,
    token: str,
    job_id: str,
    backend: str,
    cancel: bool,
    then: Callable[[str], None] = lambda _: None,
) -> None:
    """Notes in the list of jobs how one stands, after trying to cancel it if asked to. `then` gets any fault."""
    link = services.ionq

    def note(reply: Progress | Fault) -> None:
        if isinstance(reply, Progress):
            services.ledger.update(token, reply.status, reply.cost)
        then(reply.message if isinstance(reply, Fault) else "")

    def found(reply: str | Fault | None) -> None:
        def poll(fault: Fault | None = None) -> None:
            then(fault.message) if fault else link.ask("poll", reply, backend, then=note)

        if isinstance(reply, str):
            link.ask("cancel", reply, then=poll) if cancel else poll()
        else:
            then(reply.message if reply else tr("IonQ does not list this job."))

    found(job_id) if is_job_id(job_id) else link.ask("find", token, then=found)


def _waiting(progress: Progress) -> str:
    if progress.status in ("started", "running"):
        return tr("Running at IonQ.")
    if progress.wait_seconds:
        return tr("In IonQ's queue: about {wait} to go.", wait=duration(progress.wait_seconds))
    return tr("In IonQ's queue.")


def offer(prices: Sequence[Price], backend_name: str, spent: str) -> str:
    price = total(prices)
    jobs = tr("This job") if len(prices) == 1 else tr("These {count} jobs", count=len(prices))
    if price.amount is None:
        return tr(
            "{jobs} on {backend} will cost money, but IonQ gave no price. {spent}",
            jobs=jobs,
            backend=backend_name,
            spent=spent,
        )
    return tr(
        "{jobs} on {backend} will cost about {price}. {spent}",
        jobs=jobs,
        backend=backend_name,
        price=price,
        spent=spent,
    )


def pay_label(prices: Sequence[Price]) -> str:
    price = total(prices)
    return tr("Pay and send") if price.amount is None else tr("Pay {price}", price=price)
