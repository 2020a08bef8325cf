"""A hit's par: the fewest gates that would have given the card's value the same odds."""

from functools import lru_cache

from quantumarcade.games.blackjack.cards import DECK, VALUE_QUBITS, VALUES
from quantumarcade.games.blackjack.modes import Mode
from quantumarcade.games.blackjack.scramble import ways_out
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.exact import Exact, chance_of_one
from quantumarcade.quantum.gates import GATES, Vector, turned

_SAME = 1e-7


@lru_cache(maxsize=512)
def par(mode: Mode, ops: Ops) -> int | None:
    """None for uneven odds on a scrambled deck, where the search does not reach."""
    exact = Exact(DECK.then(mode.scramble + ops))
    if not mode.scrambles:
        return sum(_fewest(mode.palette, exact.chance_of_one(qubit)) for qubit in VALUE_QUBITS)
    odds = {value: chance for value, chance in zip(VALUES, exact.odds(VALUE_QUBITS), strict=True) if chance > _SAME}
    way = ways_out(mode.scramble).get(tuple(odds))
    if way is None or max(odds.values()) - min(odds.values()) > _SAME:
        return None
    return min(len(way), len(ops))


def _fewest(palette: tuple[str, ...], chance: float) -> int:
    """That take a qubit of the plain deck to this chance of 1, which the palette is known to reach."""
    if abs(chance - 0.5) < _SAME:
        return 0
    if "ry" in palette or ("h" in palette and chance < _SAME):
        return 1
    if "rx" in palette:
        return 2  # S, then any part of a flip
    arrows: set[Vector] = {(1, 0, 0)}
    gates = 0
    while all(abs(chance_of_one(arrow) - chance) > _SAME for arrow in arrows):
        arrows = {_rounded(turned(arrow, GATES[name])) for arrow in arrows for name in palette}
        gates += 1
    return gates


def _rounded(arrow: Vector) -> Vector:
    x, y, z = arrow
    return round(x, 10), round(y, 10), round(z, 10)
