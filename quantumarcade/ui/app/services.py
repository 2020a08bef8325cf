"""What every tab shares: the disk, the workers, fresh seeds and the pace of play."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import SystemRandom
from typing import TYPE_CHECKING

from quantumarcade.engine.seeds import Seeds
from quantumarcade.quantum.measurement import Ticket
from quantumarcade.storage.folder import DataFolder
from quantumarcade.storage.progress import Progress
from quantumarcade.storage.saves import Saves
from quantumarcade.storage.settings import SettingsStore
from quantumarcade.ui.running.workers import Workers

if TYPE_CHECKING:
    from quantumarcade.jobs.ledger import Ledger
    from quantumarcade.ui.running.link import Link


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
        folder: DataFolder,
        workers: Workers,
        pace: Pace | None = None,
        fresh_seed: Callable[[], int] = lambda: SystemRandom().getrandbits(53),
    ) -> None:
        self.folder = folder
        self.workers = workers
        self.pace = pace or Pace()
        self.fresh_seed = fresh_seed
        self.settings = SettingsStore(folder)
        self.saves = Saves(folder)
        self.progress = Progress(folder)

    # These two are built on first use, to keep them out of the start-up.

    @cached_property
    def ledger(self) -> "Ledger":
        from quantumarcade.jobs.ledger import Ledger

        return Ledger(self.folder)

    @cached_property
    def ionq(self) -> "Link":
        from quantumarcade.ui.running.link import Link

        return Link(self.workers.ionq, self.settings)

    def fresh_seeds(self) -> Seeds:
        return Seeds(self.fresh_seed(), self.fresh_seed() << 64 | self.fresh_seed())

    def close(self) -> None:
        self.progress.close()
        if "ionq" in vars(self):
            self.ionq.close()

    def new_ticket(self, backend: str) -> Ticket:
        now = self.settings.now
        return Ticket(os.urandom(16).hex(), self.fresh_seed(), backend, now.shots, now.noise)
