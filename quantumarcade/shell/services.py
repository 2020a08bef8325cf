"""What every tab shares: the disk, the workers, fresh seeds and the pace of play."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import SystemRandom
from typing import TYPE_CHECKING

from quantumarcade.core.match import Ticket
from quantumarcade.shell.profile import Profile
from quantumarcade.shell.progress import Progress
from quantumarcade.shell.saves import Saves
from quantumarcade.shell.settings import SettingsStore
from quantumarcade.shell.workers import Workers

if TYPE_CHECKING:
    from quantumarcade.shell.ionq.link import Link
    from quantumarcade.shell.ledger import Ledger


@dataclass(frozen=True)
class Pace:
    """In milliseconds. Aer and the bots are too fast to follow."""

    batch: int = 40  # between two batches of shots
    deciding_shot: int = 350  # from its mark on the chart to its effect on the table
    beat: int = 750  # before a bot moves, or a measurement starts by itself
    poll: int = 1000  # before the second look at a remote job; later ones grow


NO_WAITING = Pace(0, 0, 0, 1)


class Services:
    def __init__(
        self,
        profile: Profile,
        workers: Workers,
        pace: Pace | None = None,
        fresh_seed: Callable[[], int] = lambda: SystemRandom().getrandbits(53),
    ) -> None:
        self.profile = profile
        self.workers = workers
        self.pace = pace or Pace()
        self.fresh_seed = fresh_seed
        self.settings = SettingsStore(profile)
        self.saves = Saves(profile)
        self.progress = Progress(profile)

    # These two are built on first use, to keep them out of the start-up.

    @cached_property
    def ledger(self) -> "Ledger":
        from quantumarcade.shell.ledger import Ledger

        return Ledger(self.profile)

    @cached_property
    def ionq(self) -> "Link":
        from quantumarcade.shell.ionq.link import Link

        return Link(self.workers.ionq, self.settings)

    def close(self) -> None:
        self.progress.close()
        if "ionq" in vars(self):
            self.ionq.close()

    def new_ticket(self, backend: str) -> Ticket:
        now = self.settings.now
        return Ticket(os.urandom(16).hex(), self.fresh_seed(), backend, now.shots, now.noise)
