"""What a sabotage card does to a plan."""

from dataclasses import dataclass
from enum import Enum, auto

from quantumarcade.games.monopoly.landlords.plans import Plan
from quantumarcade.games.monopoly.landlords.routes import flip_chance
from quantumarcade.games.monopoly.landlords.town import Town
from quantumarcade.quantum.circuit import Op


class Stance(Enum):
    """What a wire is as it passes the sabotage column, and what comes of that."""

    PLAIN = auto()  # a 0 or a 1: X flips it, and Z does nothing
    SHIELDED = auto()  # a + or a −, which a later H makes certain: Z flips it, and X does nothing
    GAMBLE = auto()  # it ends as a coin toss, whatever is thrown at it


class Effect(Enum):
    X_HIT = auto()
    X_BLOCKED = auto()
    Z_HIT = auto()
    Z_BLOCKED = auto()
    WASTED = auto()  # on a coin toss
    CANCELLED = auto()  # by the same card from another rival

    @property
    def is_hit(self) -> bool:
        return self in (Effect.X_HIT, Effect.Z_HIT)


@dataclass(frozen=True)
class Blow:
    thrower: int
    victim: int
    op: Op
    effect: Effect


def stance_of(plan: Plan, wire: int) -> Stance:
    flip = flip_chance(plan, wire)
    if 0 < flip < 1:
        return Stance.GAMBLE
    return Stance.SHIELDED if flip_chance(plan, wire, Op("x", wire)) == flip else Stance.PLAIN


def effect_of(op: Op, plan: Plan) -> Effect:
    """Of that card alone."""
    match stance_of(plan, op.target):
        case Stance.GAMBLE:
            return Effect.WASTED
        case Stance.SHIELDED:
            return Effect.X_BLOCKED if op.name == "x" else Effect.Z_HIT
    return Effect.X_HIT if op.name == "x" else Effect.Z_BLOCKED


def blows_in(town: Town) -> list[Blow]:
    """Once the plans are revealed."""
    blows = []
    for victim in town.trading:
        column = town.sabotage_of(victim)
        for thrower, op in column:
            effect = effect_of(op, town.plan_of(victim))
            is_doubled = [each for _, each in column].count(op) % 2 == 0
            blows.append(Blow(thrower, victim, op, Effect.CANCELLED if is_doubled and effect.is_hit else effect))
    return blows
