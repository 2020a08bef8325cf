"""A plan on the bench. Each stretch of three wires that can hold cards is a lane, with wires of its own there."""

from collections.abc import Sequence

from quantumarcade.games.monopoly.landlords.plans import Plan, Sabotage
from quantumarcade.games.monopoly.market import WIDTH, shifted
from quantumarcade.quantum.circuit import Op, Ops

BEFORE, COLUMN, AFTER, FIRST_RIVAL = range(4)  # each further rival's column is the next lane


def lane_of(wire: int) -> int:
    return wire // WIDTH


def in_lane(ops: Ops, lane: int) -> Ops:
    """On the gateway's own qubits."""
    return tuple(shifted(op, -WIDTH * lane) for op in ops if lane_of(op.target) == lane)


def to_lane(ops: Ops, lane: int) -> Ops:
    return tuple(shifted(op, WIDTH * lane) for op in ops)


def is_thrown(op: Op) -> bool:
    return lane_of(op.target) >= FIRST_RIVAL


def plan_from(ops: Ops, rivals: Sequence[int]) -> Plan:
    thrown = (Sabotage(rival, op) for place, rival in enumerate(rivals) for op in in_lane(ops, FIRST_RIVAL + place))
    return Plan(in_lane(ops, BEFORE), in_lane(ops, AFTER), next(thrown, None))


def ops_of(plan: Plan, rivals: Sequence[int]) -> Ops:
    ops = to_lane(plan.before, BEFORE) + to_lane(plan.after, AFTER)
    if plan.sabotage and plan.sabotage.victim in rivals:
        ops += to_lane((plan.sabotage.op,), FIRST_RIVAL + rivals.index(plan.sabotage.victim))
    return ops


def split_at(ops: Ops, index: int) -> tuple[Ops, Ops]:
    """The gateway's cards in two parts. The second is that card, and what follows it on its wire."""
    chosen = ops[index]
    own = sorted((lane_of(op.target), place, op) for place, op in enumerate(ops) if not is_thrown(op))
    earlier: list[Op] = []
    rest: list[Op] = []
    for lane, place, op in own:
        follows = op.target % WIDTH == chosen.target % WIDTH and (lane, place) >= (lane_of(chosen.target), index)
        (rest if follows else earlier).append(shifted(op, -WIDTH * lane))
    return tuple(earlier), tuple(rest)
