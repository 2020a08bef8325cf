"""Results in a wide classical register, which can outgrow the memory. Like `aer.py`, only for a worker."""

from collections import Counter

import numpy as np

from quantumarcade.dice import Dice
from quantumarcade.jobs import aer
from quantumarcade.quantum.aer_plan import AerPlan
from quantumarcade.quantum.measurement import Counts
from quantumarcade.quantum.work import most_outcomes, require_listable

_PILOT_SHOTS = 4000
_BITS_AT_A_TIME = 1 << 23


def foresee_overflow(plan: AerPlan, shots: int, width: int) -> None:
    """Refuses a job whose outcomes won't fit, judging by how often a few of its shots repeat each other."""
    if min(shots, 1 << plan.circuit.bits) <= most_outcomes(width):
        return
    (counts,) = aer.sample(plan, [_PILOT_SHOTS], Dice(0, "pilot"))
    seen = Counter(counts.values())
    # Chao's estimate of the outcomes not yet seen, which errs low.
    unseen = seen[1] * (seen[1] - 1) / (2 * seen[2] + 2)
    if unseen:
        missed_by_a_shot = 1 - seen[1] / (_PILOT_SHOTS * unseen + seen[1])
        require_listable(len(counts) + unseen * (1 - missed_by_a_shot ** (shots - _PILOT_SHOTS)), width)


def widened(counts: Counts, places: tuple[int, ...] | None, width: int) -> Counts:
    """With each bit back in its place among `width`."""
    require_listable(len(counts), width)
    if places is None:
        return counts
    size = (len(places) + 7) // 8
    narrow = list(counts)
    wide: list[int] = []
    at_a_time = _BITS_AT_A_TIME // width
    for first in range(0, len(narrow), at_a_time):
        some = narrow[first : first + at_a_time]
        packed = np.frombuffer(b"".join(each.to_bytes(size, "little") for each in some), np.uint8).reshape(-1, size)
        bits = np.zeros((len(some), width), np.uint8)
        bits[:, places] = np.unpackbits(packed, axis=1, count=len(places), bitorder="little")
        wide += [int.from_bytes(row.tobytes(), "little") for row in np.packbits(bits, axis=1, bitorder="little")]
    return dict(zip(wide, counts.values(), strict=True))
