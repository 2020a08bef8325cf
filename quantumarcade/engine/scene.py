"""All that a view is told. It is built from one seat's observations and events, so a view has no secret to leak."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from quantumarcade.engine.events import Ending, Events, Kind, find_event
from quantumarcade.engine.rules import Awaiting, Seen, Turn
from quantumarcade.engine.sides import Side
from quantumarcade.quantum.measurement import Shots


@dataclass(frozen=True)
class Scene(Generic[Seen]):
    seen: Seen
    history: Sequence[Events]  # those of each step so far
    awaiting: Awaiting
    viewer: int | None  # None is the public
    sides: tuple[Side, ...]
    step: int  # a move that answers this scene must carry it
    can_move: bool = False
    shots: Shots | None = None  # of the measurement that led here
    follows_measurement: bool = False  # the step that led here was one
    sealed: tuple[int, ...] = ()  # in a secret turn, the seats whose moves are in
    own_sealed_move: str = ""
    # The presenter fills in the rest.
    just_happened: bool = False  # one step on from the last scene: worth animating
    replaying: bool = False
    guided: bool = False  # the player has not been through this game's guide yet

    @property
    def events(self) -> Events:
        """Those of the step that led here."""
        return self.history[-1] if self.history else ()

    def event(self, kind: type[Kind]) -> Kind | None:
        """The event of that kind in the step that led here."""
        return find_event(self.events, kind)

    def all_events(self, kind: type[Kind]) -> list[Kind]:
        """Every event of that kind so far, oldest first."""
        return [event for events in self.history for event in events if isinstance(event, kind)]

    @property
    def mover(self) -> int | None:
        """In a secret turn, the viewer if they may move."""
        if isinstance(self.awaiting, Turn):
            return self.awaiting.seat
        return self.viewer if self.can_move else None

    @property
    def ending(self) -> Ending | None:
        """A forfeit ends a match whatever its state says, so ask this and not `seen`."""
        return self.awaiting if isinstance(self.awaiting, Ending) else None

    def watched_a_move_by(self, seat: int) -> bool:
        """Whether this seat's move, which led here, was made by other hands than the viewer's."""
        return self.just_happened and (self.replaying or self.sides[seat].is_elsewhere)
