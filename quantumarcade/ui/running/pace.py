"""How long the window lingers. Aer and the bots are too fast to follow."""

from dataclasses import dataclass


@dataclass
class Pace:
    """In milliseconds."""

    odds: int = 450  # in a game, before the first batch of shots
    batch: int = 32  # between two batches
    breath: int = 220  # from the last batch to the result
    beat: int = 750  # before a bot moves, or a measurement starts by itself
    poll: int = 1000  # before the second look at a remote job; later ones grow


def no_waiting() -> Pace:
    return Pace(odds=0, batch=0, breath=0, beat=0, poll=1)
