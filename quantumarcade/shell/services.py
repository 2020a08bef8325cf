"""What every tab shares: the disk, the workers, fresh seeds and the pace of play."""

from collections.abc import Callable
from dataclasses import dataclass
from random import SystemRandom

from quantumarcade.shell.profile import Profile
from quantumarcade.shell.saves import Saves
from quantumarcade.shell.settings import SettingsStore
from quantumarcade.shell.workers import Workers


@dataclass(frozen=True)
class Pace:
    """In milliseconds. Aer and the bots are too fast to follow."""

    batch: int = 40  # between two batches of shots
    deciding_shot: int = 350  # from its mark on the chart to its effect on the table
    beat: int = 750  # before a bot moves, or a measurement starts by itself


NO_WAITING = Pace(0, 0, 0)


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
