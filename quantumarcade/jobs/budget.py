"""Holds paid jobs to the teacher's caps. It counts what every window and command of this data folder has sent."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from quantumarcade.errors import BadInput
from quantumarcade.jobs.ionq.replies import Price
from quantumarcade.jobs.ledger import FILE, Entry, Ledger, parse_ledger
from quantumarcade.storage.folder import DataFolder
from quantumarcade.storage.lock import Lock
from quantumarcade.text import Message, message, tr
from quantumarcade.textfiles import read_own_text

_COMMANDS = "commands"  # each run of the command line has a ledger of its own in there, so that none has two writers
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Spent:
    """In dollars. A job in flight counts at its agreed price."""

    today: float
    in_all: float


def ledger_for_a_command(home: Path) -> Ledger:
    return Ledger(DataFolder(home / _COMMANDS / uuid4().hex))


def _dollars(entries: Iterable[Entry]) -> float:
    return sum(each.cost or 0 for each in entries if each.is_charged and each.unit == "USD")


class Budget:
    def __init__(self, lock: Lock, ledger: Ledger) -> None:
        self._lock = lock
        self._ledger = ledger

    def spent(self) -> Spent:
        home = self._lock.home
        entries: dict[str, Entry] = {}
        for path in (*home.glob(FILE), *home.glob(f"copy-*/{FILE}"), *home.glob(f"{_COMMANDS}/*/{FILE}")):
            try:
                entries |= {each.token: each for each in parse_ledger(read_own_text(path))}
            except BadInput as error:
                raise BadInput(tr("{place}: {cause}", place=path, cause=error)) from None
        entries |= {each.token: each for each in self._ledger.entries}  # the disk may be behind
        today = time.strftime("%Y-%m-%d")
        return Spent(
            _dollars(each for each in entries.values() if each.when.startswith(today)), _dollars(entries.values())
        )

    def objection(self, price: Price) -> Message | None:
        """Why this much more may not be spent."""
        try:
            terms = self._lock.read()
            if not terms.has_cap:
                return None
            spent = self.spent()
        except BadInput as error:
            return message("The spending cap can't be checked. {cause}", cause=str(error))
        if price.amount is None or price.unit != "USD":
            return message("A spending cap is set, and IonQ gave no price in dollars to hold against it.")
        if terms.total_cap is not None and spent.in_all + price.amount > terms.total_cap + _ROUNDING:
            return message(
                "This would cost {price}, and {spent} of the cap of {cap} is spent or promised.",
                price=str(price),
                spent=str(Price(spent.in_all)),
                cap=str(Price(terms.total_cap)),
            )
        if terms.daily_cap is not None and spent.today + price.amount > terms.daily_cap + _ROUNDING:
            return message(
                "This would cost {price}, and {spent} of today's cap of {cap} is spent or promised.",
                price=str(price),
                spent=str(Price(spent.today)),
                cap=str(Price(terms.daily_cap)),
            )
        return None
