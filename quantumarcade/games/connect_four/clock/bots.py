"""The cast on the clock. Pip does not think; the others share one search, and differ in effort and taste."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import CLASSICAL
from quantumarcade.games.connect_four.bits import Surface
from quantumarcade.games.connect_four.board import COLUMNS, owner_of
from quantumarcade.games.connect_four.clock.pairs import choices, states_of
from quantumarcade.games.connect_four.clock.search import Effort, Search
from quantumarcade.games.connect_four.rules import Place, Position

# Tastes are added to a move's value, which runs from -1 to 1.
_FOR_A_SPLIT = 0.02
_AGAINST_ONE_COLUMN = -0.05  # a split that no measurement can change
_AGAINST_A_GATE = -0.001  # so that a gate is played for a reason
_GATES_TRIED = 2  # with each placing
_PIPS_FIRST_GATE = 2  # after this many measurements: until then a newcomer learns on pairs that nobody else has touched

Habit = Callable[[Position, Place], float]


def pip(position: Position, dice: Dice) -> Place:
    """Splits at random, with one half in the way if the rival is about to finish four."""
    surface = Surface.of(position)
    threats = surface.winning_columns(surface.their_firm)
    block = [dice.pick(threats)] if threats else []
    others = dice.shuffled(column for column in range(COLUMNS) if surface.room(column) and column not in block)
    columns = tuple(dice.shuffled([*block, *others][:2]))
    gates = [gate for gate in choices(states_of(position)) if gate and _is_own(position, gate.target)]
    if gates and position.measurements >= _PIPS_FIRST_GATE and dice.below(2):
        return Place(columns, dice.pick(gates))
    return Place(columns)


def _is_own(position: Position, pair: int) -> bool:
    return owner_of(position.board, pair) == position.mover


def _attacks_and_settles(position: Position, move: Place) -> float:
    """Likes to threaten four, and to split so that it can settle the pair with H."""
    after = Surface.of(position).after(move.columns)
    threatens = bool(after.winning_columns(after.their_firm))
    gate = move.gate
    settles = gate is not None and gate.name == "h" and not states_of(position)[gate.target].is_settled
    settles_its_own = gate is not None and settles and _is_own(position, gate.target)
    return 0.5 * threatens + 0.5 * settles_its_own


def _meddles(position: Position, move: Place) -> float:
    """Likes Z and X on the rival's pairs."""
    gate = move.gate
    return 0.03 * (gate is not None and gate.name != "h" and not _is_own(position, gate.target))


def _has_the_last_word(position: Position, move: Place) -> float:
    """Likes the gate that nobody can answer."""
    return 0.005 * (move.gate is not None and position.countdown == 1)


def _doubt_of_rivals_gates(position: Position) -> float:
    """The chance that the rival will play no gate. It grows with each measurement that they let pass without one."""
    if position.has_played_a_gate[1 - position.mover]:
        return 0
    return 1 - 1 / (1 + 2 * position.measurements)


@dataclass(frozen=True)
class Thinker:
    """A bot that searches."""

    effort: Effort
    habit: Habit
    whim: float  # the most that its dice add to a placing's value
    opening_whim: float = 0  # the same before the first measurement, so that no opening can be learnt by heart
    plays_gates: bool = True
    watches: bool = False  # it notices a rival who never plays a gate, and takes more liberties

    def __call__(self, position: Position, dice: Dice) -> Place:
        search = Search(position, self.effort, self.plays_gates)
        doubt = _doubt_of_rivals_gates(position) if self.watches else 0
        whim = self.whim if position.measurements else max(self.whim, self.opening_whim)
        looks = search.first_looks()
        whims = {columns: whim * dice.random() for columns in dict.fromkeys(move.columns for move in looks)}
        tastes = {move: whims[move.columns] + self._taste(position, move) for move in looks}
        moves = sorted(looks, key=lambda move: -looks[move] - tastes[move])
        best = moves[0]
        highest = -math.inf
        tries: Counter[tuple[int, ...]] = Counter()
        for move in moves:
            if search.nodes_left <= 0:
                break
            tries[move.columns] += 1
            if tries[move.columns] > _GATES_TRIED:
                continue
            floor = highest - tastes[move]
            value = search.value_with_doubt(move, floor, doubt)
            if value > floor:
                best = move
                highest = value + tastes[move]
        return best

    def _taste(self, position: Position, move: Place) -> float:
        taste = self.habit(position, move)
        if move.gate:
            taste += _AGAINST_A_GATE
        if move.is_split and move.columns[0] == move.columns[1]:
            taste += min(_AGAINST_ONE_COLUMN, -self.whim)  # never on a whim alone
        elif move.is_split:
            taste += _FOR_A_SPLIT
        return taste


BOLT = Thinker(Effort(boards=0, moves=1, nodes=6), _attacks_and_settles, whim=4)
DUCHESS = Thinker(Effort(boards=400, moves=2, nodes=40), _meddles, whim=0.25)
WATCHER = Thinker(
    Effort(boards=20_000, moves=5, nodes=600), _has_the_last_word, whim=0.005, opening_whim=0.06, watches=True
)

BOTS: dict[str, Callable[[Position, Dice], Place]] = {
    "random": pip,
    "easy": BOLT,
    "medium": DUCHESS,
    "hard": WATCHER,
    # It always expects gates, so a rival that merely starts slowly can't mislead it.
    CLASSICAL: replace(WATCHER, plays_gates=False, watches=False),
}
