"""What happens in a battle, and why one ends. Hands are open, so none of it is secret."""

from dataclasses import dataclass

from quantumarcade.engine.events import Event, Events, Reason
from quantumarcade.games.arena.battle import Attack
from quantumarcade.games.arena.maps import Cell


@dataclass(frozen=True)
class Wound:
    seat: int
    damage: int  # it may be more than the fighter had left
    health_before: int

    @property
    def health_after(self) -> int:
        return max(0, self.health_before - self.damage)


@dataclass(frozen=True)
class TurnEvent(Event):
    """Something that a seat did in its own turn."""

    seat: int


@dataclass(frozen=True)
class Moved(TurnEvent):
    origin: Cell
    to: Cell


@dataclass(frozen=True)
class Waited(TurnEvent):
    """The fighter neither moved nor attacked."""


@dataclass(frozen=True)
class Attacked(TurnEvent):
    """The attack is on its way: its damage has yet to be measured."""

    attack: Attack


@dataclass(frozen=True)
class AttackLanded(TurnEvent):
    attack: Attack
    wounds: tuple[Wound, ...]  # one for each victim
    shield: str = ""  # that the attacker raised in this turn
    pellets: tuple[int, ...] = ()  # the deciding shots, if any decide: bit k is whether the k-th victim was hit


@dataclass(frozen=True)
class ShieldRaised(TurnEvent):
    card: str


@dataclass(frozen=True)
class CardDrawn(TurnEvent):
    card: str


@dataclass(frozen=True)
class StormStruck(Event):
    wounds: tuple[Wound, ...]


@dataclass(frozen=True)
class FightersFell(Event):
    seats: tuple[int, ...]


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int


@dataclass(frozen=True)
class LastStanding(Reason):
    pass


@dataclass(frozen=True)
class FellTogether(Reason):
    """One blast or one storm took all who were left."""


@dataclass(frozen=True)
class MissionOver(Reason):
    number: int
    chance: float  # that the turn had of winning
    is_won: bool


def wounds_to(seat: int, events: Events) -> list[Wound]:
    """In order: an attack and the storm may both strike in one step."""
    blows = (event for event in events if isinstance(event, AttackLanded | StormStruck))
    return [wound for blow in blows for wound in blow.wounds if wound.seat == seat]
