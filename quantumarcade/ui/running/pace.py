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
    last_look: int = 1100  # at the final position, before the ending takes the stage
    deaf: int = 600  # from then until its buttons answer: an earlier click was meant for the table


def no_waiting() -> Pace:
    return Pace(odds=0, batch=0, breath=0, beat=0, poll=1, last_look=0, deaf=0)
