"""Quantum Arena's coach: that of a classic battle, a skirmish or a mission, by the kind of observation."""

from dataclasses import replace
from typing import Any

from quantumarcade.engine.coaching import Coach, CoachByState
from quantumarcade.games.arena.battle import Battle
from quantumarcade.games.arena.battle_coach import BattleCoach
from quantumarcade.games.arena.mission_coach import MissionCoach
from quantumarcade.games.arena.skirmish.battle import Skirmish
from quantumarcade.games.arena.skirmish.campaign import MissionBattle
from quantumarcade.text import Message


class SkirmishCoach(BattleCoach):
    scale = replace(BattleCoach.scale, negligible=1.2, blunder=6)


_CLASSIC = BattleCoach()
_BY_KIND: dict[type, Coach[Any, Any]] = {Skirmish: SkirmishCoach(), MissionBattle: MissionCoach()}


class ArenaCoach(CoachByState):
    scale = _CLASSIC.scale

    def specialised(self, seen: Battle) -> Coach[Any, Any]:
        return _BY_KIND.get(type(seen), _CLASSIC)

    def amount(self, prospects: float) -> Message:
        return _CLASSIC.amount(prospects)


COACH = ArenaCoach()
