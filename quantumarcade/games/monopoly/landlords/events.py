"""What happens in a game of landlords. Plans are in no event until all are revealed, so every seat sees all of it."""

from dataclasses import dataclass

from quantumarcade.engine.events import Event, Reason
from quantumarcade.games.monopoly.landlords.town import Town
from quantumarcade.games.monopoly.landlords.trips import Trip


@dataclass(frozen=True)
class PlansRevealed(Event):
    town: Town  # with the plans


@dataclass(frozen=True)
class RoundMeasured(Event):
    before: Town  # as it was measured
    trips: tuple[Trip, ...]
    fortunes: tuple[int, ...]  # every seat's, afterwards


@dataclass(frozen=True)
class RichestLandlord(Reason):
    fortune: int
    lead: int  # over the next richest
