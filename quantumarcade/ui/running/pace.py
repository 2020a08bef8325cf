"""How long the window lingers. Aer and the bots are too fast to follow."""

from dataclasses import dataclass


@dataclass
class Pace:
    """In milliseconds."""

    batch: int = 40  # between two batches of shots
    deciding_shot: int = 350  # from its mark on the chart to its effect on the table
    beat: int = 750  # before a bot moves, or a measurement starts by itself
    poll: int = 1000  # before the second look at a remote job; later ones grow


def no_waiting() -> Pace:
    return Pace(batch=0, deciding_shot=0, beat=0, poll=1)
