"""The list of jobs, with what each cost and gave."""

import json
import math
import time
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from quantumarcade.documents import field, parse_document
from quantumarcade.errors import BadInput
from quantumarcade.jobs.ionq.replies import Price, total
from quantumarcade.listeners import Listeners
from quantumarcade.quantum.backends import is_paid, is_remote
from quantumarcade.quantum.measurement import Measure, Result, Ticket
from quantumarcade.storage.folder import DataFolder
from quantumarcade.text import tr

FORMAT = 1
CHARTED_BITS = 5
_MOST_BITS = 32
_FILE = "jobs.json"
_LOCAL_KEPT, _FREE_KEPT = 100, 500  # paid jobs are all kept


@dataclass(frozen=True)
class Entry:
    token: str
    game: str
    backend: str
    when: str
    state: str = "sending"
    job_id: str = ""
    cost: float | None = 0
    unit: str = "USD"
    bits: int = 0  # that were read; the two lists below cover the first few
    counts: tuple[int, ...] = ()
    ideal: tuple[float, ...] = ()
    secret_of: str = ""  # the running match whose secrets the counts would betray
    ones: tuple[float, ...] = ()  # of a result wider than the counts: each bit's share of 1s
    ideal_ones: tuple[float, ...] = ()

    @property
    def price(self) -> Price:
        return Price(self.cost, self.unit)

    @property
    def is_open(self) -> bool:
        return is_remote(self.backend) and self.state not in ("completed", "failed", "canceled")

    @property
    def fidelity(self) -> float:
        """The classical fidelity of the counts to the ideal odds: 1 if they are the same."""
        taken = sum(self.counts)
        return (
            sum(math.sqrt(count / taken * chance) for count, chance in zip(self.counts, self.ideal, strict=True)) ** 2
        )


def _read_entry(item: Any) -> Entry:
    if not isinstance(item, dict):
        raise BadInput(tr("A job must be an object."))
    words = {
        key: field(item, key, str)
        for key in ("token", "game", "backend", "when", "state", "job_id", "unit", "secret_of")
    }
    cost, counts, ideal = item.get("cost"), field(item, "counts", list), field(item, "ideal", list)
    ones, ideal_ones = (tuple(field(item, key, list, [])) for key in ("ones", "ideal_ones"))
    numbers = [0 if cost is None else cost, *counts, *ideal, *ones, *ideal_ones]
    if any(type(each) not in (int, float) or not 0 <= each < 1e12 for each in numbers):
        raise BadInput(tr("A job's cost, counts and odds must be numbers."))
    if len(counts) != len(ideal) or len(ones) != len(ideal_ones) or (counts and not sum(counts)):
        raise BadInput(tr("A job's counts don't fit its odds."))
    entry = Entry(**words, cost=cost, bits=field(item, "bits", int), counts=tuple(counts), ideal=tuple(ideal))
    return replace(entry, ones=ones, ideal_ones=ideal_ones)


def _ideal_odds(measure: Measure) -> tuple[list[float], list[float]]:
    """Of the first few bits, and each bit's chance of 1. Nothing, for a free circuit that would stall the window."""
    from quantumarcade.quantum.analysis import LIVE_EFFORT, effort, exact_odds
    from quantumarcade.quantum.exact import Exact

    circuit = measure.circuit
    if not circuit.bits:
        exact = Exact(circuit)
        return exact.odds(measure.read[:CHARTED_BITS]).tolist(), [exact.chance_of_one(each) for each in measure.read]
    if effort(circuit) > LIVE_EFFORT or circuit.bits > _MOST_BITS:
        return [], []
    odds = exact_odds(circuit)
    ones = [float(odds.chances @ (odds.outcomes >> bit & 1)) for bit in range(circuit.bits)]
    return odds.of_first(min(circuit.bits, CHARTED_BITS)), ones


def _rounded(chances: Iterable[float]) -> tuple[float, ...]:
    return tuple(round(chance, 6) for chance in chances)


def parse_ledger(text: str) -> list[Entry]:
    return [_read_entry(item) for item in field(parse_document(text, FORMAT), "jobs", list)]


class Ledger:
    """Every job, by its ticket's token. Without a folder it is kept in memory only."""

    def __init__(self, folder: DataFolder | None = None) -> None:
        self.changed = Listeners()
        self._folder = folder
        stored = folder.read(_FILE, parse_ledger) if folder else None
        self._entries = {entry.token: entry for entry in stored or ()}

    @property
    def entries(self) -> list[Entry]:
        """Newest first, and without any running game's secrets."""
        return [
            replace(each, counts=(), ideal=(), ones=(), ideal_ones=()) if each.secret_of else each
            for each in reversed(self._entries.values())
        ]

    def open(self, ticket: Ticket, game: str, price: Price | None = None) -> None:
        if ticket.token not in self._entries:
            price = price or Price(None if is_paid(ticket.backend) else 0)
            when = time.strftime("%Y-%m-%d %H:%M")
            entry = Entry(
                ticket.token, game, ticket.backend, when, job_id=ticket.job_id, cost=price.amount, unit=price.unit
            )
            self._put(
                entry if is_remote(ticket.backend) else replace(entry, state="started"), store=is_remote(ticket.backend)
            )

    def update(self, token: str, state: str, price: Price | None = None, **more: Any) -> None:
        if token in self._entries:
            paid: dict[str, Any] = {"cost": price.amount, "unit": price.unit} if price else {}
            self._put(replace(self._entries[token], state=state, **paid, **more))

    def complete(self, token: str, measure: Measure, result: Result, match: str = "") -> None:
        (ideal, ideal_ones), bits, taken = _ideal_odds(measure), measure.program.bits, sum(result.counts.values())
        counts, wide = [0] * len(ideal), range(len(ideal_ones) if bits > CHARTED_BITS else 0)
        for outcome, count in result.counts.items() if ideal else ():
            counts[outcome % len(counts)] += count
        ones = (sum(count for outcome, count in result.counts.items() if outcome >> bit & 1) / taken for bit in wide)
        self.update(
            token,
            "completed",
            bits=bits,
            counts=tuple(counts),
            ideal=_rounded(ideal),
            ones=_rounded(ones),
            ideal_ones=_rounded(ideal_ones[: len(wide)]),
            secret_of=match if measure.twin else "",
        )

    def reveal(self, match: str) -> None:
        for entry in [each for each in self._entries.values() if each.secret_of == match]:
            self._put(replace(entry, secret_of=""))

    def spending(self) -> str:
        """A job that failed or was cancelled is not charged. One that may have arrived is counted."""
        paid = [
            each
            for each in self._entries.values()
            if is_paid(each.backend) and each.state not in ("failed", "canceled")
        ]
        known = [each for each in paid if each.cost is not None]
        sums = [
            total(each.price for each in known if each.unit == unit) for unit in dict.fromkeys(e.unit for e in known)
        ]
        text = tr("Spent so far: {amount}", amount=" + ".join(map(str, sums or [Price(0)])))
        unknown = len(paid) - len(known)
        text = tr("{text}, plus {count} at an unknown price.", text=text, count=unknown) if unknown else f"{text}."
        if still_open := sum(each.is_open for each in paid):
            jobs = tr("one job") if still_open == 1 else tr("{count} jobs", count=still_open)
            return tr("{text} That counts {jobs} still open.", text=text, jobs=jobs)
        return text

    def _put(self, entry: Entry, store: bool = True) -> None:
        if self._entries.get(entry.token) == entry:
            return
        self._entries[entry.token] = entry
        for remote, kept in ((False, _LOCAL_KEPT), (True, _FREE_KEPT)):
            free = [
                key
                for key, each in self._entries.items()
                if is_remote(each.backend) == remote and not is_paid(each.backend)
            ]
            for token in free[:-kept]:
                del self._entries[token]
        if store and self._folder:
            self._folder.write(
                _FILE, json.dumps({"format": FORMAT, "jobs": [vars(each) for each in self._entries.values()]})
            )
        self.changed.emit()
