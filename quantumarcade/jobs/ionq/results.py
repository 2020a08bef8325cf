"""Turns the odds that IonQ reports into counts and draws."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate

from quantumarcade.dice import Dice
from quantumarcade.quantum.backends import IONQ_SIMULATOR, Backend
from quantumarcade.quantum.lowering import split_readout
from quantumarcade.quantum.measurement import Measure, Result, draw_shots


def result_of(measure: Measure, probabilities: Mapping[int, float], backend: Backend, seed: int, job_id: str) -> Result:
    """The same seed gives the same result, so fetching a job twice is no re-roll.

    A device reports how often each outcome occurred. The ideal simulator reports exact odds and runs no shots,
    so they are drawn here, as qiskit-ionq would.
    """
    odds: dict[int, float] = {}
    readout = split_readout(measure.program.ops).readout
    for outcome, chance in sorted(probabilities.items()):
        read = sum((outcome >> qubit & 1) << bit for bit, qubit in readout.items())
        odds[read] = odds.get(read, 0) + chance
    counts = Counter({outcome: round(chance * measure.shots) for outcome, chance in odds.items()})
    are_frequencies = all(abs(chance * measure.shots - counts[outcome]) < 0.01 for outcome, chance in odds.items())
    if backend == IONQ_SIMULATOR or not are_frequencies:
        dice = Dice(seed, "shots")
        outcomes = list(odds)
        ends = list(accumulate(odds.values()))
        counts = Counter(outcomes[bisect_right(ends, dice.random() * ends[-1])] for _ in range(measure.shots))
    return Result(dict(+counts), draw_shots(+counts, measure.draws, Dice(seed, "draws")), backend, job_id=job_id)
