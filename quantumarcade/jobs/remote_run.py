"""The one state machine for jobs at IonQ: price, consent, submit, poll, recover and cancel.

It has no clock, thread or socket. A driver takes each errand, waits, makes its one request, and brings the answer.
Two things always hold: a paid job is sent only with a consent of its own and within the spending caps, and a job that
IonQ may have is looked for, never sent again, unless a person asks for exactly that.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Generic

from quantumarcade.jobs.ionq.calls import Answer, Cancel, Estimate, Find, Poll, Request, Submit
from quantumarcade.jobs.ionq.replies import Fault, Price, Progress, total
from quantumarcade.jobs.ionq.results import result_of
from quantumarcade.jobs.ledger import Ledger, State
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.measurement import Measure, Result, Ticket, is_job_id
from quantumarcade.text import Message, message

_LONGEST_WAIT = 30
_MOST_FAULTS = 6  # in a row, before a person is asked what to do


class Stage(Enum):
    IDLE = auto()  # not begun, finished or left
    PRICING = auto()
    ASKING = auto()  # `offer` waits for a person
    UNDER_WAY = auto()
    DELIVERED = auto()  # the owner stores `result`, then calls `next_job`
    UNSURE = auto()  # the job may or may not have arrived
    OUT_OF_TOUCH = auto()  # the job exists, but can't be followed just now
    FAILED = auto()  # there is no job, so another would be no duplicate
    CANCELLED = auto()


@dataclass(frozen=True, eq=False)
class Consent:
    """Leave to send one job, once, to one backend at one price. An equal one from another offer is no good."""

    measure: Measure
    backend: Backend
    price: Price


Offer = tuple[Consent, ...]


@dataclass(frozen=True, eq=False)
class Errand(Generic[Answer]):
    """One request for the driver to make, once."""

    request: Request[Answer]
    then: Callable[[Answer | Fault], None]
    wait: float = 0  # before it, in the driver's own unit of about a second


@dataclass(frozen=True)
class Owner:
    """Whoever wants the results: a game, the Lab, the Workshop or the command line."""

    name: str  # in the ledger
    new_ticket: Callable[[Backend], Ticket]
    # Stores the ticket, or that there is none, and says whether it could. Unstored, a job could get lost.
    keep_ticket: Callable[[Ticket | None], bool] = lambda _: True
    objection: Callable[[Price], Message | None] = lambda _: None  # to spending that much more


class RemoteRun:
    """Runs `measures` on one backend, one after another. For other jobs or another backend, make another run."""

    def __init__(self, measures: Sequence[Measure], backend: Backend, owner: Owner, ledger: Ledger) -> None:
        self.measures = tuple(measures)
        self.backend = backend
        self.stage = Stage.IDLE
        self.done = 0  # how many jobs have given their results
        self.offer: Offer = ()
        self.ticket: Ticket | None = None  # of a job that IonQ has, or may have
        self.progress: Progress | None = None  # of that job, as last heard
        self.trouble: str | Message = ""  # why the last request did not work
        self.is_cancelling = False
        self._owner = owner
        self._ledger = ledger
        self._consents: list[Consent] = []
        self._rechecks_prices = True
        self._is_left = False  # nobody waits for the result
        self._errand: Errand[Any] | None = None
        self._is_errand_taken = False
        self._polls = 0
        self._faults = 0

    @property
    def measure(self) -> Measure:
        return self.measures[self.done]

    @property
    def result(self) -> Result:
        assert self.ticket and self.progress and self.progress.probabilities
        odds: Mapping[int, float] = self.progress.probabilities
        return result_of(self.measure, odds, self.backend, self.ticket.seed, self.ticket.job_id)

    # What the driver does

    def take_errand(self) -> Errand[Any] | None:
        """Each is handed out once."""
        if self._is_errand_taken:
            return None
        self._is_errand_taken = True
        return self._errand

    def wants(self, errand: Errand[Any]) -> bool:
        """False once it has been answered or overtaken."""
        return errand is self._errand

    def answer(self, errand: Errand[Answer], answer: Answer | Fault) -> None:
        if self.wants(errand):
            self._errand = None
            errand.then(answer)

    # What the owner and its people do. Each does nothing at a stage where it makes no sense.

    def start(self) -> None:
        if self.stage is Stage.IDLE and not self._is_left:
            self._begin_job()

    def recover(self, ticket: Ticket) -> None:
        """In place of `start`, for a job that was being sent earlier."""
        if self.stage is Stage.IDLE and not self._is_left:
            self.ticket = ticket
            self._ledger.open(ticket, self._owner.name)
            self._follow()

    def agree(self, offer: Offer, at_any_price: bool = False) -> None:
        """An offer may have stood for hours, so each price is checked again just before its job goes."""
        if self.stage is Stage.ASKING and offer == self.offer:
            self._consents = list(offer)
            self._rechecks_prices = not at_any_price
            self._begin_job()

    def withdraw(self) -> None:
        """Takes back the consent for every job that has not been sent."""
        self._consents = []
        if self.stage in (Stage.PRICING, Stage.ASKING):
            self._begin_job()

    def next_job(self) -> None:
        """The owner has stored the result in the ticket's place."""
        if self.stage is Stage.DELIVERED:
            self.ticket = None
            self.done += 1
            self._begin_job()

    def retry(self) -> None:
        """Looks again for a job that may exist. If none can, begins afresh with the price."""
        if self.stage in (Stage.UNSURE, Stage.OUT_OF_TOUCH):
            self._follow()
        elif self.stage in (Stage.FAILED, Stage.CANCELLED):
            self._begin_job()

    def cancel(self) -> None:
        """The job may complete first, and is then paid for, so only the next poll tells how it ended."""
        if self.stage is Stage.UNDER_WAY and self.ticket and not self.is_cancelling:
            self.is_cancelling = True
            self._consents = []
            if self.ticket.job_id:
                self._send_cancel(self.ticket)

    def leave(self, cancel: bool) -> None:
        """Nobody waits for the result any more. The run takes one last look, for the ledger, and then is idle."""
        self._consents = []
        self._is_left = True
        if self.stage in (Stage.UNSURE, Stage.OUT_OF_TOUCH):
            self._follow()
        if self.stage is not Stage.UNDER_WAY:
            self._enter(Stage.IDLE)
        elif cancel:
            self.cancel()

    # Price and consent

    def _begin_job(self) -> None:
        if self.done == len(self.measures):
            self._enter(Stage.IDLE)
        elif not self.backend.is_paid:
            self._send(Price(0))
        elif not self._consents:
            self._enter(Stage.PRICING)
            self._price_the_rest([])
        elif self._rechecks_prices:
            self._enter(Stage.PRICING)
            self._ask(Estimate(self.measure, self.backend), self._rechecked)
        else:
            self._send(self._consents.pop(0).price)

    def _price_the_rest(self, priced: list[Consent]) -> None:
        if self.done + len(priced) == len(self.measures):
            if self._may_spend(total(consent.price for consent in priced)):
                self._enter(Stage.ASKING)
                self.offer = tuple(priced)
            return
        measure = self.measures[self.done + len(priced)]

        def estimated(answer: Price | Fault) -> None:
            if isinstance(answer, Fault) and answer.bars_every_request:
                self._refused(answer)
                return
            price = answer if isinstance(answer, Price) else Price()
            priced.append(Consent(measure, self.backend, price))
            self._price_the_rest(priced)

        self._ask(Estimate(measure, self.backend), estimated)

    def _rechecked(self, answer: Price | Fault) -> None:
        consent = self._consents.pop(0)
        has_a_price = isinstance(answer, Price) and answer.amount is not None
        if has_a_price and answer != consent.price:
            self.withdraw()
        else:
            self._send(consent.price)

    def _may_spend(self, price: Price) -> bool:
        """If not, the run has failed, and says why."""
        objection = self._owner.objection(price)
        if objection:
            self._refused(Fault(objection, is_refusal=True))
        return objection is None

    # Sending, and finding what was sent

    def _send(self, price: Price) -> None:
        if self.backend.is_paid and not self._may_spend(price):  # another job may have gone since the offer
            return
        ticket = replace(self._owner.new_ticket(self.backend), shots=self.measure.shots)
        if not self._hold(ticket):
            self._refused(Fault(message("Your work can't be saved, so a job could get lost."), is_refusal=True))
            return
        self._ledger.open(ticket, self._owner.name, price)
        self._enter(Stage.UNDER_WAY)

        def submitted(answer: str | Fault) -> None:
            if isinstance(answer, str):
                self._accepted(ticket, answer)
            elif answer.is_refusal:
                self._refused(answer)
            else:
                self._search(ticket, answer.message)

        self._ask(Submit(self.measure, self.backend, ticket.token), submitted)

    def _follow(self) -> None:
        assert self.ticket
        self._enter(Stage.UNDER_WAY)
        if is_job_id(self.ticket.job_id):
            self._poll(self.ticket)
        else:
            self._search(self.ticket, message("IonQ does not list this job."))

    def _search(self, ticket: Ticket, cause: str | Message) -> None:
        def searched(answer: str | Fault | None) -> None:
            if isinstance(answer, str):
                self._accepted(ticket, answer)
            else:
                self._ledger.update(ticket.token, State.UNKNOWN)
                self._halt(Stage.UNSURE, answer.message if answer else cause)

        self._ask(Find(ticket.token), searched)

    def _accepted(self, ticket: Ticket, job_id: str) -> None:
        ticket = replace(ticket, job_id=job_id)
        self._hold(ticket)
        self._ledger.update(ticket.token, State.SUBMITTED, job_id=job_id)
        if self.is_cancelling:
            self._send_cancel(ticket)
        else:
            self._poll(ticket)

    # Following

    def _send_cancel(self, ticket: Ticket) -> None:
        def sent(fault: Fault | None) -> None:
            if fault is None:
                self._poll(ticket)
                return
            self.is_cancelling = False
            self._poll_later(ticket, message("The job could not be cancelled. {cause}", cause=fault.message))

        self._ask(Cancel(ticket.job_id), sent)

    def _poll(self, ticket: Ticket, wait: float = 0) -> None:
        def polled(answer: Progress | Fault) -> None:
            if isinstance(answer, Progress):
                self._progressed(ticket, answer)
            else:
                self._poll_failed(ticket, answer)

        self._ask(Poll(ticket.job_id, self.backend), polled, wait)

    def _poll_later(self, ticket: Ticket, trouble: str | Message) -> None:
        if self._is_left:
            self._halt(Stage.IDLE, trouble)
            return
        self.trouble = trouble
        self._poll(ticket, wait=min(_LONGEST_WAIT, 1.5 ** min(20, self._polls)))
        self._polls += 1

    def _poll_failed(self, ticket: Ticket, fault: Fault) -> None:
        self._faults += 1
        if fault.status == 404:
            self._ledger.update(ticket.token, State.UNKNOWN)
            self._halt(Stage.UNSURE, fault.message)
        elif fault.status in (401, 403) or self._faults >= _MOST_FAULTS or self._is_left:
            self._halt(Stage.OUT_OF_TOUCH, fault.message)
        else:
            self._poll_later(ticket, message("{cause} Trying again…", cause=fault.message))

    def _progressed(self, ticket: Ticket, progress: Progress) -> None:
        self._faults = 0
        self._ledger.update(ticket.token, progress.status, progress.cost)
        if progress.probabilities:
            self._enter(Stage.IDLE if self._is_left else Stage.DELIVERED)
            self.progress = progress
        elif progress.status == State.FAILED:
            self._fail(progress.failure)
            if self.backend.is_paid:
                self.trouble = message("{cause} By IonQ's terms, a failed job is not charged.", cause=self.trouble)
        elif progress.status == State.CANCELED:
            self._hold(None)
            self._halt(Stage.CANCELLED, "")
        else:
            self.progress = progress
            self._poll_later(ticket, "")

    # Bookkeeping

    def _ask(self, request: Request[Answer], then: Callable[[Answer | Fault], None], wait: float = 0) -> None:
        self._errand = Errand(request, then, wait)
        self._is_errand_taken = False

    def _enter(self, stage: Stage) -> None:
        self.stage = stage
        self.offer = ()
        self.progress = None
        self.trouble = ""
        self.is_cancelling = False
        self._errand = None
        self._polls = 0
        self._faults = 0

    def _halt(self, stage: Stage, trouble: str | Message) -> None:
        """A person decides how to go on, and is asked again before anything more is paid."""
        self._enter(Stage.IDLE if self._is_left else stage)
        self.trouble = trouble
        self._consents = []

    def _refused(self, fault: Fault) -> None:
        if fault.status and self.ticket:
            self._fail(message("{cause} IonQ did not take the job.", cause=fault.message))
        elif self.done:
            self._fail(message("{cause} Nothing more was sent.", cause=fault.message))
        else:
            self._fail(message("{cause} Nothing was sent.", cause=fault.message))

    def _fail(self, trouble: str | Message) -> None:
        if self.ticket:
            self._ledger.update(self.ticket.token, State.FAILED)
            self._hold(None)
        self._halt(Stage.FAILED, trouble)

    def _hold(self, ticket: Ticket | None) -> bool:
        self.ticket = ticket
        # The owner of a run that was left has moved on, and may hold another job's ticket by now.
        return self._is_left or self._owner.keep_ticket(ticket)
