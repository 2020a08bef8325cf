"""QuHackJack's coach: the classic modes' or a run's, by the kind of observation."""

from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Luck
from quantumarcade.games.blackjack.classic_coach import ClassicCoach
from quantumarcade.games.blackjack.rules import State
from quantumarcade.games.blackjack.run.coach import RunCoach
from quantumarcade.games.blackjack.run.moves import Move
from quantumarcade.games.blackjack.run.state import Run
from quantumarcade.text import Message, percent

_CLASSIC = ClassicCoach()
_RUN = RunCoach()


def _coach_of(seen: State) -> Coach[Any, Any]:
    return _RUN if isinstance(seen, Run) else _CLASSIC


class BlackjackCoach(Coach[State, Move]):
    scale = _CLASSIC.scale

    def specialised(self, seen: State) -> Coach[Any, Any]:
        return _RUN if isinstance(seen, Run) else self

    def choose(self, seen: State, dice: Dice) -> Move:
        move: Move = _coach_of(seen).choose(seen, dice)
        return move

    def advise(self, seen: State, move: Move) -> Advice:
        return _coach_of(seen).advise(seen, move)

    def appraise(self, seen: State, played: Move, dice: Dice) -> Appraisal[Move]:
        return _coach_of(seen).appraise(seen, played, dice)

    def luck(self, before: State, after: State, seat: int, so_far: float) -> Luck | None:
        return _coach_of(before).luck(before, after, seat, so_far)

    def describe(self, seen: State, move: Move) -> Message:
        return _coach_of(seen).describe(seen, move)

    def amount(self, prospects: float) -> str:
        return percent(prospects)


COACH = BlackjackCoach()
