"""QuHackJack's coach: the classic modes' or a run's, by the kind of observation."""

from typing import Any

from quantumarcade.engine.coaching import Coach, CoachByState
from quantumarcade.games.blackjack.classic_coach import ClassicCoach
from quantumarcade.games.blackjack.rules import State
from quantumarcade.games.blackjack.run.coach import RunCoach
from quantumarcade.games.blackjack.run.state import Run
from quantumarcade.text import percent

_CLASSIC = ClassicCoach()
_RUN = RunCoach()


class BlackjackCoach(CoachByState):
    scale = _CLASSIC.scale

    def specialised(self, seen: State) -> Coach[Any, Any]:
        return _RUN if isinstance(seen, Run) else _CLASSIC

    def amount(self, prospects: float) -> str:
        return percent(prospects)


COACH = BlackjackCoach()
