"""`RemoteRun` as a state machine: the real client against the stand-in, in whatever order Hypothesis finds.

The stand-in's own list of jobs is the judge of what was billed.
"""

from collections import Counter
from functools import partial
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from quantumarcade.jobs.ionq.account import Account
from quantumarcade.jobs.ionq.calls import Submit, ask
from quantumarcade.jobs.ionq.replies import Fault, Price
from quantumarcade.jobs.ledger import Ledger
from quantumarcade.jobs.remote_run import Owner, RemoteRun, Stage
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.measurement import Measure, Ticket
from tests.ionq.online import QPU
from tests.ionq.stand_in import KEY, PRICE

STATUSES = st.sampled_from(["ready", "completed"])
FAULTS = [
    *(("submit", fault) for fault in (401, 503, "drop", ("accept", 502), ("accept", "drop"), ("accept", "{}"))),
    *(("poll", fault) for fault in (401, 403, 404, 503)),
    *((route, 503) for route in ("estimate", "search", "cancel")),
]


def job(number):
    """The stand-in tells jobs apart by their shots."""
    return Measure(Circuit(1, (Op("h", 0),)), shots=100 + number)


class Desk:
    """An owner and a driver in one, with a disk that survives a restart."""

    def __init__(self, ionq, jobs=1):
        self.ionq = ionq
        self.ledger = Ledger()
        self.left = [job(number) for number in range(jobs)]  # those without a result
        self.stored = None
        self.is_disk_full = False
        self.in_flight = []  # requests that are on their way, each with its run
        self.unheard = []  # answers that are on their way back
        self.runs = []
        self._tokens = count()
        self.open()

    def open(self):
        owner = Owner("test", lambda backend: Ticket(f"token-{next(self._tokens)}", 1, backend), self._keep)
        self.run = RemoteRun(self.left, QPU, owner, self.ledger)
        self.runs.append(self.run)
        if self.stored:
            self.run.recover(self.stored)
        else:
            self.run.start()

    def _keep(self, ticket):
        if not self.is_disk_full:
            self.stored = ticket
        return not self.is_disk_full

    def collect(self):
        self.in_flight += [(run, errand) for run in self.runs if (errand := run.take_errand())]

    def send(self):
        self.collect()
        if self.in_flight:
            run, errand = self.in_flight.pop(0)
            self.unheard.append((run, errand, ask(errand.request, Account(KEY, self.ionq.url))))

    def hear(self):
        if self.unheard:
            run, errand, answer = self.unheard.pop(0)
            run.answer(errand, answer)
            run.answer(errand, answer)  # an echo must not count

    def work(self, requests=8):
        for _ in range(requests):
            self.send()
            self.hear()


class Billing(RuleBasedStateMachine):
    def __init__(self, ionq, first_fault, seen):
        super().__init__()
        ionq.reset()
        self.ionq = ionq
        self.first_fault = first_fault
        self.seen = seen
        self.offers = []
        self.allowed = {}  # by a job's shots: the price that was agreed, until it is used or taken back
        self.risked = set()  # tokens whose jobs a person gave up, knowing that they may be billed
        self.handed_out = set()

    @initialize(jobs=st.integers(1, 3), status=STATUSES, requests=st.integers(0, 4))
    def begin(self, jobs, status, requests):
        """With a payment under way, since that is where the danger lies."""
        self.ionq.status = status
        self.desk = Desk(self.ionq, jobs)
        self.desk.work()
        self.pay(self.first_fault, requests)

    def teardown(self):
        if hasattr(self, "desk"):
            self.time_passes(6)
            self.no_job_is_billed_twice()

    @property
    def run(self):
        return self.desk.run

    # The network and IonQ

    @rule()
    def a_request_arrives(self):
        self.desk.send()

    @rule()
    def an_answer_arrives(self):
        self.desk.hear()

    @rule(requests=st.integers(1, 8))
    def time_passes(self, requests):
        for _ in range(requests):
            self.take_the_result()
            self.desk.send()
            self.desk.hear()
            self.every_paid_job_has_a_consent_of_its_own_and_a_stored_ticket()

    @rule()
    def the_worker_dies_with_an_answer(self):
        if self.desk.unheard:
            run, errand, _ = self.desk.unheard.pop(0)
            run.answer(errand, Fault("The helper process stopped."))

    @rule(status=STATUSES, hides=st.booleans(), fails=st.sampled_from([0, 0, 1]))
    def ionq_changes(self, status, hides, fails):
        self.ionq.status = status
        self.ionq.hides_new_jobs = hides
        self.ionq.failure = "SystemCancel" if fails else None

    @rule()
    def the_price_rises(self):
        self.ionq.price += 1

    @rule(is_full=st.booleans())
    def the_disk_changes(self, is_full):
        self.desk.is_disk_full = is_full

    # The person

    @rule(fault=st.none() | st.sampled_from(FAULTS), requests=st.integers(0, 4))
    def pay(self, fault, requests):
        if fault:
            self.ionq.faults[fault[0]].append(fault[1])
        offer = self.run.offer
        if offer:
            self.allowed = {consent.measure.shots: consent.price for consent in offer}
            self.offers.append(offer)
        self.run.agree(offer)
        self.time_passes(requests)

    @rule()
    def retry(self):
        self.run.retry()
        self.run.start()
        self.time_passes(3)

    @rule(requests=st.integers(0, 4))
    def cancel(self, requests):
        self.run.cancel()
        self.time_passes(requests)

    @rule(requests=st.integers(0, 6))
    def take_consent_back(self, requests):
        self.run.withdraw()
        self.allowed = {}
        self.time_passes(requests)

    def take_the_result(self):
        if self.run.stage is Stage.DELIVERED and not self.desk.is_disk_full:
            assert sum(self.run.result.counts.values()) == self.desk.left[0].shots
            self.desk.left = self.desk.left[1:]
            self.desk.stored = None
            self.run.next_job()

    @rule(cancel=st.booleans())
    def give_up_and_ask_again(self, cancel):
        if self.run.ticket:
            self.risked.add(self.run.ticket.token)
        self.run.leave(cancel)
        self.allowed = {}
        self.desk.stored = None
        self.desk.open()

    @rule(arrives=st.booleans())
    def the_app_is_killed(self, arrives):
        desk = self.desk
        while arrives and desk.in_flight:
            desk.send()
        desk.runs.clear()
        desk.in_flight.clear()
        desk.unheard.clear()
        self.allowed = {}
        desk.open()

    @invariant()
    def every_paid_job_has_a_consent_of_its_own_and_a_stored_ticket(self):
        for spent in self.offers:  # every Pay button that was ever pressed is pressed again
            self.run.agree(spent)
        self.desk.collect()
        self.seen[self.run.stage] += 1
        for _, errand in self.desk.in_flight:
            if isinstance(errand.request, Submit) and errand not in self.handed_out:
                self.handed_out.add(errand)
                assert errand.request.measure.shots in self.allowed
                price = self.allowed.pop(errand.request.measure.shots)
                assert self.desk.stored.token == errand.request.token
                assert self.desk.ledger.entries[0].price == price

    @invariant()
    def no_job_is_billed_twice(self):
        jobs = list(self.ionq.jobs.values())
        tokens = [each["metadata"]["quantumarcade_token"] for each in jobs]
        assert len(set(tokens)) == len(tokens)
        assert set(tokens) <= {errand.request.token for errand in self.handed_out}
        billed = Counter(
            each["body"]["shots"]
            for each, token in zip(jobs, tokens, strict=True)
            if each["status"] not in ("failed", "canceled") and token not in self.risked
        )
        assert max(billed.values(), default=0) <= 1


def test_no_order_of_events_bills_twice_or_without_consent(ionq):
    seen = Counter()
    for fault in (None, *FAULTS):
        machine = partial(Billing, ionq, fault, seen)
        run_state_machine_as_test(machine, settings=settings(max_examples=15, stateful_step_count=25))
    assert seen.keys() == set(Stage)


def test_a_price_that_changed_while_the_offer_stood_is_asked_for_again(ionq):
    desk = Desk(ionq)
    desk.work()
    old = desk.run.offer
    ionq.price = 168.2
    desk.run.agree(old)
    desk.work()
    desk.run.agree(old)
    desk.work()
    assert [consent.price for consent in desk.run.offer] == [Price(168.2)]
    assert not ionq.jobs


def test_a_consent_names_its_job_its_backend_and_its_price(ionq):
    desk = Desk(ionq, jobs=2)
    desk.work()
    terms = [(consent.measure, consent.backend, consent.price) for consent in desk.run.offer]
    assert terms == [(job(0), QPU, Price(PRICE)), (job(1), QPU, Price(PRICE))]


def test_after_a_failure_only_the_jobs_without_a_result_are_offered_again(ionq):
    desk = Desk(ionq, jobs=3)
    desk.work()
    desk.run.agree(desk.run.offer)
    desk.work()
    ionq.failure = "SystemCancel"
    desk.run.next_job()
    desk.work()
    assert desk.run.stage is Stage.FAILED
    desk.run.retry()
    desk.work()
    assert [consent.measure for consent in desk.run.offer] == [job(1), job(2)]


def test_a_job_that_is_left_while_it_is_being_sent_is_cancelled_once_its_id_is_known(ionq):
    ionq.status = "ready"
    desk = Desk(ionq)
    desk.work()
    desk.run.agree(desk.run.offer, at_any_price=True)
    desk.send()
    desk.run.leave(cancel=True)
    desk.hear()
    desk.work()
    assert [each["status"] for each in ionq.jobs.values()] == ["canceled"]
    assert desk.ledger.spending() == "Spent so far: $0.00."
