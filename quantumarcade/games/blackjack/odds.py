"""The next card's odds."""

from dataclasses import dataclass
from functools import lru_cache

from quantumarcade.games.blackjack.cards import DECK, LOWEST, QUBITS, VALUES
from quantumarcade.games.blackjack.hand import TARGET
from quantumarcade.quantum.circuit import Circuit, Ops
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.gates import Vector

CERTAIN = 1 - 1e-9


@dataclass(frozen=True)
class DeckOdds:
    """The chance of each of the 32 cards, and each qubit's Bloch arrow."""

    cards: tuple[float, ...]
    arrows: tuple[Vector, ...]

    def of_value(self, value: int) -> float:
        return sum(self.cards[4 * (value - LOWEST) :][:4]) if value in VALUES else 0.0

    def of_bust(self, held: int) -> float:
        return sum(self.of_value(value) for value in VALUES if held + value > TARGET)

    @property
    def possible_values(self) -> list[int]:
        return [value for value in VALUES if self.of_value(value) > 1 - CERTAIN]


@lru_cache(maxsize=32)
def odds_of(circuit: Circuit) -> DeckOdds:
    exact = Exact(circuit)
    return DeckOdds(tuple(exact.odds().tolist()), tuple(map(exact.bloch, range(QUBITS))))


def rigged(ops: Ops) -> DeckOdds:
    return odds_of(DECK.then(ops))
