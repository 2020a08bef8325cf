"""The rules: pure functions from one state to the next. They never measure, and they word nothing."""

from dataclasses import dataclass, replace

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Awaiting, Options, Rules, Transition, Turn
from quantumarcade.errors import IllegalMove, UnreadableMove
from quantumarcade.quantum.circuit import Circuit, Op, Ops, parse_op, split_move
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.text import message

from .events import CoinLanded, CoinTossed, TargetReached

H = Op("h", 0)
X = Op("x", 0)
GATES = (H, X)
MOST_GATES = 2


@dataclass(frozen=True)
class Toss:
    """A move: the gates to add before the coin is measured."""

    ops: Ops = ()

    def __str__(self) -> str:
        """Its notation in saved games, such as `toss h:0 x:0`."""
        return " ".join(["toss", *map(str, self.ops)])


@dataclass(frozen=True)
class Race:
    """The state. Nothing in it is secret, so it is also what every seat sees."""

    target: int
    start: int  # the bit that this turn's coin starts as
    points: tuple[int, ...] = (0, 0)
    mover: int = 0
    toss: Toss | None = None  # while the coin is in the air

    def coin(self, ops: Ops = ()) -> Circuit:
        preparation = (X, H) if self.start else (H,)
        return Circuit(1, (*preparation, *ops))


class RaceRules(Rules[Race, Race, Toss]):
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> Race:
        # `setup` rolls the same for everybody with one class code. Roll anything secret with `dice`.
        return Race(target=options["target"], start=setup.below(2))

    def awaiting(self, state: Race) -> Awaiting:
        if state.target in state.points:
            winner = state.points.index(state.target)
            return Ending.win(winner, TargetReached(state.target))
        if state.toss is not None:
            return Measure(state.coin(state.toss.ops))
        return Turn(state.mover)

    def observe(self, state: Race, seat: int | None) -> Race:
        return state

    def parse_move(self, text: str) -> Toss:
        match split_move(text):
            case ["toss", *words]:
                return Toss(tuple(parse_op(word) for word in words))
        raise UnreadableMove(message("Try toss, or toss h:0."))

    def check(self, seen: Race, move: Toss) -> None:
        if len(move.ops) > MOST_GATES or any(op not in GATES for op in move.ops):
            raise IllegalMove(message("A toss takes up to two of H and X."))

    def play(self, state: Race, move: Toss, dice: Dice) -> Transition[Race]:
        return Transition(replace(state, toss=move), (CoinTossed(state.mover, move.ops),))

    def resolve(self, state: Race, result: Result, dice: Dice) -> Transition[Race]:
        bit = result.draws[0]
        points = list(state.points)
        points[state.mover] += bit
        next_turn = Race(state.target, start=dice.below(2), points=tuple(points), mover=1 - state.mover)
        return Transition(next_turn, (CoinLanded(state.mover, bit),))

    def scores(self, state: Race) -> tuple[int, ...]:
        return state.points


RULES = RaceRules()
