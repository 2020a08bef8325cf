"""Quantum Monopoly's coach: that of the classic rules or of landlords, by the kind of observation."""

from typing import Any

from quantumarcade.engine.coaching import Coach, CoachByState
from quantumarcade.games.monopoly.classic_coach import ClassicCoach
from quantumarcade.games.monopoly.landlords.coach import LandlordsCoach
from quantumarcade.games.monopoly.landlords.town import Town
from quantumarcade.games.monopoly.money import money
from quantumarcade.games.monopoly.rules import State

_CLASSIC = ClassicCoach()
_LANDLORDS = LandlordsCoach()


class MonopolyCoach(CoachByState):
    scale = _CLASSIC.scale

    def specialised(self, seen: State) -> Coach[Any, Any]:
        return _LANDLORDS if isinstance(seen, Town) else _CLASSIC

    def amount(self, prospects: float) -> str:
        return money(prospects)


COACH = MonopolyCoach()
