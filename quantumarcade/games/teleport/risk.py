"""The odds of a send, worked out on the public twin: they depend on how many gates there were, not which."""

from functools import lru_cache

from quantumarcade.core import density
from quantumarcade.games.teleport.circuits import ARRIVED, Noise, turn_ops


@lru_cache(maxsize=8192)
def _twin_state(noise: Noise, counts: tuple[int, ...]) -> density.Density:
    if not counts:
        return density.ground_state(3)
    return density.evolved(_twin_state(noise, counts[:-1]), turn_ops((len(counts) - 1) % 2, "z" * counts[-1], noise))


def twin_odds(noise: Noise, counts: tuple[int, ...]) -> list[float]:
    """By outcome, for the last of the sends that had these numbers of gates."""
    for sends in range(100, len(counts), 100):  # keeps the recursion shallow in a very long game
        _twin_state(noise, counts[:sends])
    return [float(chance) for chance in density.odds(_twin_state(noise, counts))]


def arrival_chance(noise: Noise, counts: tuple[int, ...]) -> float:
    return twin_odds(noise, counts)[ARRIVED]
