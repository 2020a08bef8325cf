"""The odds of a send, worked out on the public twin: they depend on how many gates there were, not which."""

from functools import lru_cache

from quantumarcade.games.teleport.circuits import ARRIVED, Noise, qubit_of, turn_ops
from quantumarcade.quantum import density
from quantumarcade.quantum.circuit import Op


@lru_cache(maxsize=8192)
def _twin_state(noise: Noise, counts: tuple[int, ...], bit: int) -> density.Density:
    if not counts:
        return density.evolved(density.ground_state(3), (Op("x", 0),) * bit)
    earlier = _twin_state(noise, counts[:-1], bit)
    return density.evolved(earlier, turn_ops((len(counts) - 1) % 2, "z" * counts[-1], noise))


def twin_odds(noise: Noise, counts: tuple[int, ...], bit: int = 0) -> list[float]:
    """By outcome, for the last of the sends that had these numbers of gates, if the qubit began as `bit`."""
    for sends in range(100, len(counts), 100):  # keeps the recursion shallow in a very long game
        _twin_state(noise, counts[:sends], bit)
    return [float(chance) for chance in density.odds(_twin_state(noise, counts, bit))]


def arrival_chance(noise: Noise, counts: tuple[int, ...]) -> float:
    return twin_odds(noise, counts)[ARRIVED]


def arrival_chance_of_a_one(noise: Noise, counts: tuple[int, ...]) -> float:
    """The twin stays at 0, where decay can't hurt it. This is as public, and shows what decay can cost."""
    return twin_odds(noise, counts, bit=1)[1 << qubit_of(len(counts) % 2)]
