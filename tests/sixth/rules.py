from dataclasses import dataclass, replace

from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Turn
from quantumarcade.errors import IllegalMove, UnreadableMove
from quantumarcade.quantum.circuit import Circuit, Op, parse_op, split_move
from quantumarcade.quantum.measurement import Measure

GATES = (Op("h", 0), Op("x", 0))


@dataclass(frozen=True)
class Toss:
    ops: tuple = ()

    def __str__(self):
        return " ".join(["toss", *map(str, self.ops)])


@dataclass(frozen=True)
class Race:
    target: int
    start: int
    points: tuple = (0, 0)
    mover: int = 0
    toss: Toss | None = None

    def coin(self, ops=()):
        return Circuit(1, (*[Op("x", 0)] * self.start, Op("h", 0), *ops))


class Rules:
    def start(self, options, seats, setup, dice):
        return Race(options["target"], setup.below(2))

    def awaiting(self, state):
        if state.target in state.points:
            return Ending((state.points.index(state.target),), "The target is reached.")
        return Measure(state.coin(state.toss.ops)) if state.toss else Turn(state.mover)

    def observe(self, state, seat):
        return state

    def check(self, seen, move):
        if len(move.ops) > 2 or not set(move.ops) <= set(GATES):
            raise IllegalMove("A toss takes up to two of H and X.")

    def play(self, state, move, dice):
        return replace(state, toss=move)

    def resolve(self, state, result, dice):
        points = tuple(each + result.draws[0] * (seat == state.mover) for seat, each in enumerate(state.points))
        return Race(state.target, dice.below(2), points, 1 - state.mover)

    def parse_move(self, text):
        match split_move(text):
            case ["toss", *words]:
                return Toss(tuple(map(parse_op, words)))
        raise UnreadableMove("Try toss, or toss h:0.")

    def scores(self, state):
        return state.points


RULES = Rules()
