"""Teleport Roulette's coach: that of the classic rules or of bluff, by the kind of observation."""

from typing import Any

from quantumarcade.engine.coaching import Coach, CoachByState
from quantumarcade.games.teleport.bluff.coach import BluffCoach
from quantumarcade.games.teleport.bluff.rally import Contest
from quantumarcade.games.teleport.classic_coach import ClassicCoach
from quantumarcade.games.teleport.rules import State
from quantumarcade.text import percent

_CLASSIC = ClassicCoach()
_BLUFF = BluffCoach()


class TeleportCoach(CoachByState):
    scale = _CLASSIC.scale

    def specialised(self, seen: State) -> Coach[Any, Any]:
        return _BLUFF if isinstance(seen, Contest) else _CLASSIC

    def amount(self, prospects: float) -> str:
        return percent(prospects)


COACH = TeleportCoach()
