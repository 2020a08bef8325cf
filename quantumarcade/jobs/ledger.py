"""The list of jobs, with what each cost and gave."""

import time
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from quantumarcade.documents import JsonObject, parse_document
from quantumarcade.errors import BadInput
from quantumarcade.jobs.ionq.replies import Price, total
from quantumarcade.listeners import Listeners
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.estimates import Estimate, likeness
from quantumarcade.quantum.measurement import Counts, Measure, Result, Ticket
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.folder import DataFolder
from quantumarcade.text import tr, tr_plural

FORMAT = 1
CHARTED_BITS = 5
_MOST_BITS = 32
FILE = "jobs.json"
# Paid jobs are all kept.
_LOCAL_KEPT = 100
_FREE_KEPT = 500

_Number = Annotated[int, Meta(ge=0, lt=10**12)] | Annotated[float, Meta(ge=0, lt=1e12)]


class State(StrEnum):
    """Mostly IonQ's own words. It may send others, which are kept as they came and mean "not yet"."""

    SENDING = "sending"
    UNKNOWN = "unknown"  # the job may have arrived, but no answer did
    SUBMITTED = "submitted"
    READY = "ready"
    STARTED = "started"
    COMPLETED = "completed"
    FAILED = "failed"
    CANCELED = "canceled"


class Entry(Struct, frozen=True):
    """One job."""

    token: str
    game: str
    backend: Backend
    when: str
    state: str = State.SENDING
    job_id: str = ""
    cost: _Number | None = None  # None is unknown
    unit: str = "USD"
    bits: int = 0  # that were read; the two lists below cover the first few
    counts: tuple[_Number, ...] = ()
    ideal: tuple[_Number, ...] = ()
    secret_of: str = ""  # the running match whose secrets the counts would betray
    ones: tuple[_Number, ...] = ()  # of a result wider than the counts: each bit's share of 1s
    ideal_ones: tuple[_Number, ...] = ()

    @property
    def price(self) -> Price:
        return Price(self.cost, self.unit)

    @property
    def is_open(self) -> bool:
        return self.backend.is_remote and self.state not in (State.COMPLETED, State.FAILED, State.CANCELED)

    @property
    def is_charged(self) -> bool:
        """A job that failed or was cancelled is not. One that may have arrived is counted."""
        return self.backend.is_paid and self.state not in (State.FAILED, State.CANCELED)

    @property
    def fidelity(self) -> Estimate:
        """The classical fidelity of the counts to the ideal odds: 1 if they are the same."""
        return likeness(self.counts, self.ideal, sum(chance > 0 for chance in self.ideal))


class _StoredLedger(Struct):
    jobs: list[JsonObject]


def _ideal_odds(measure: Measure) -> tuple[list[float], list[float]]:
    """Of the first few bits, and each bit's chance of 1. Nothing, for a circuit that would stall the window."""
    from quantumarcade.quantum.analysis import LIVE_EFFORT, effort, exact_odds
    from quantumarcade.quantum.exact import Exact

    circuit = measure.circuit
    if not circuit.bits:
        exact = Exact(circuit)
        if exact.effort > LIVE_EFFORT:
            return [], []
        return exact.odds(measure.read[:CHARTED_BITS]).tolist(), [exact.chance_of_one(each) for each in measure.read]
    if effort(circuit) > LIVE_EFFORT or circuit.bits > _MOST_BITS:
        return [], []
    try:
        odds = exact_odds(circuit)
    except BadInput:  # only noise let a shot pass its post-selection
        return [], []
    ones = [float(odds.chances @ (odds.outcomes >> bit & 1)) for bit in range(circuit.bits)]
    return odds.of_first(min(circuit.bits, CHARTED_BITS)), ones


def _share_of_ones(counts: Counts, bit: int) -> float:
    return sum(count for outcome, count in counts.items() if outcome >> bit & 1) / sum(counts.values())


def _rounded(chances: Iterable[float]) -> tuple[float, ...]:
    """As plain floats, since msgspec does not write numpy's."""
    return tuple(round(float(chance), 6) for chance in chances)


def parse_ledger(text: str) -> list[Entry]:
    jobs = [convert(job, Entry) for job in convert(parse_document(text, FORMAT), _StoredLedger).jobs]
    for job in jobs:
        has_odds = len(job.counts) == len(job.ideal) and len(job.ones) == len(job.ideal_ones)
        if not has_odds or (job.counts and not sum(job.counts)):
            raise BadInput(tr("A job's counts don't fit its odds."))
    return jobs


class Ledger:
    """Every job, by its ticket's token. Without a folder it is kept in memory only."""

    def __init__(self, folder: DataFolder | None = None, stores_local_jobs: bool = True) -> None:
        self.changed = Listeners()
        self._stores_local_jobs = stores_local_jobs
        self._folder = folder
        stored = folder.read(FILE, parse_ledger) if folder else None
        self._entries = {entry.token: entry for entry in stored or ()}

    @property
    def entries(self) -> list[Entry]:
        """Newest first, and without any running game's secrets."""
        return [
            replace(each, counts=(), ideal=(), ones=(), ideal_ones=()) if each.secret_of else each
            for each in reversed(self._entries.values())
        ]

    def open(self, ticket: Ticket, game: str, price: Price | None = None) -> None:
        if ticket.token in self._entries:
            return
        price = price or Price(None if ticket.backend.is_paid else 0)
        when = time.strftime("%Y-%m-%d %H:%M")
        state = State.SENDING if ticket.backend.is_remote else State.STARTED
        entry = Entry(ticket.token, game, ticket.backend, when, state, ticket.job_id, price.amount, price.unit)
        self._put(entry, store=ticket.backend.is_remote)

    def update(self, token: str, state: str, price: Price | None = None, job_id: str | None = None) -> None:
        if token not in self._entries:
            return
        entry = replace(self._entries[token], state=state)
        if price:
            entry = replace(entry, cost=price.amount, unit=price.unit)
        if job_id is not None:
            entry = replace(entry, job_id=job_id)
        self._put(entry)

    def complete(self, token: str, measure: Measure, result: Result, match: str = "") -> None:
        if token not in self._entries:
            return
        ideal, ideal_ones = _ideal_odds(measure)
        bits = measure.program.bits
        if bits <= CHARTED_BITS:
            ideal_ones = []
        counts = [0] * len(ideal)
        if ideal:
            for outcome, count in result.counts.items():
                counts[outcome % len(counts)] += count
        ones = (_share_of_ones(result.counts, bit) for bit in range(len(ideal_ones)))
        completed = replace(
            self._entries[token],
            state=State.COMPLETED,
            bits=bits,
            counts=tuple(counts),
            ideal=_rounded(ideal),
            ones=_rounded(ones),
            ideal_ones=_rounded(ideal_ones),
            secret_of=match if measure.twin else "",
        )
        self._put(completed)

    def reveal(self, match: str) -> None:
        for entry in [each for each in self._entries.values() if each.secret_of == match]:
            self._put(replace(entry, secret_of=""))

    def spending(self) -> str:
        charged = [each for each in self._entries.values() if each.is_charged]
        prices = [each.price for each in charged if each.cost is not None]
        units = dict.fromkeys(price.unit for price in prices)
        sums = [total(price for price in prices if price.unit == unit) for unit in units]
        amount = " + ".join(map(str, sums or [Price(0)]))
        spent = tr("Spent so far: {amount}.", amount=amount)
        if unpriced := len(charged) - len(prices):
            spent = tr_plural(
                "Spent so far: {amount}, plus {count} at an unknown price.",
                "Spent so far: {amount}, plus {count} at an unknown price.",
                unpriced,
                amount=amount,
            )
        if still_open := sum(each.is_open for each in charged):
            note = tr_plural("That counts one job still open.", "That counts {count} jobs still open.", still_open)
            return f"{spent} {note}"
        return spent

    def _is_for_the_disk(self, entry: Entry) -> bool:
        return self._stores_local_jobs or entry.backend.is_remote

    def _put(self, entry: Entry, store: bool = True) -> None:
        if self._entries.get(entry.token) == entry:
            return
        self._entries[entry.token] = entry
        for remote, kept in ((False, _LOCAL_KEPT), (True, _FREE_KEPT)):
            free = [
                key
                for key, each in self._entries.items()
                if each.backend.is_remote == remote and not each.backend.is_paid
            ]
            for token in free[:-kept]:
                del self._entries[token]
        if store and self._folder and self._is_for_the_disk(entry):
            jobs = list(filter(self._is_for_the_disk, self._entries.values()))
            self._folder.write(FILE, dump_document(FORMAT, {"jobs": jobs}))
        self.changed.emit()
