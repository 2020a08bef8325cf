"""Who would win if the board collapsed now."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from quantumarcade.dice import Dice
from quantumarcade.games.connect_four.bits import after_collapse, has_line
from quantumarcade.games.connect_four.board import COLUMNS, ROWS, Board
from quantumarcade.quantum.circuit import Circuit
from quantumarcade.quantum.exact import Exact, Odds

MOST_EXACT_PAIRS = 8
SAMPLES = 2000


class Verdict(Enum):
    """Who wins a collapse."""

    FIRST = 1
    SECOND = 2
    BOTH = 3  # a draw
    NEITHER = 0

    @property
    def winner(self) -> int | None:
        return {Verdict.FIRST: 0, Verdict.SECOND: 1}.get(self)


@dataclass(frozen=True)
class Outlook:
    """The chance of each way that a collapse could go."""

    chances: Mapping[Verdict, float]
    examples: Mapping[Verdict, int]  # the likeliest outcome of each verdict that can happen
    is_exact: bool

    @property
    def wins(self) -> tuple[float, float]:
        return self.chances[Verdict.FIRST], self.chances[Verdict.SECOND]

    @property
    def both(self) -> float:
        return self.chances[Verdict.BOTH]


@cache
def _uniforms() -> Odds:
    """The same for every estimate, so that a figure moves only when the odds do."""
    dice = Dice(0, "outlook")
    return np.array([[dice.random() for _ in range(SAMPLES)] for _ in range(COLUMNS * ROWS // 2)])


@lru_cache(maxsize=64)
def outlook(board: Board, circuit: Circuit, tie_winner: int | None = None) -> Outlook:
    """With a `tie_winner`, four for both counts as that seat's."""
    exact = Exact(circuit)
    is_exact = circuit.qubits <= MOST_EXACT_PAIRS
    if is_exact:
        outcomes = np.arange(1 << circuit.qubits)
        weights = exact.odds()
    else:
        outcomes = exact.sample(_uniforms())
        weights = np.full(SAMPLES, 1 / SAMPLES)
    codes = _verdict_codes(board, outcomes, tie_winner)
    shares = {verdict: weights * (codes == verdict.value) for verdict in Verdict}
    chances = {verdict: float(share.sum()) for verdict, share in shares.items()}
    examples = {verdict: int(outcomes[share.argmax()]) for verdict, share in shares.items() if chances[verdict] > 1e-9}
    return Outlook(chances, examples, is_exact)


@lru_cache(maxsize=8)
def verdicts(board: Board, outcomes: tuple[int, ...], tie_winner: int | None = None) -> list[Verdict]:
    return [Verdict(code) for code in _verdict_codes(board, np.array(outcomes, dtype=np.int64), tie_winner).tolist()]


def _verdict_codes(board: Board, outcomes: NDArray[np.int64], tie_winner: int | None) -> NDArray[np.int64]:
    first, second = map(has_line, after_collapse(board, outcomes))
    codes = first.astype(np.int64) + 2 * second
    if tie_winner is not None:
        codes[first & second] = (Verdict.FIRST, Verdict.SECOND)[tie_winner].value
    return codes
