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


class BlackjackCoach(Coach[State, Move]):
    scale = _CLASSIC.scale

    def specialised(self, seen: State) -> Coach[Any, Any]:
        return _RUN if isinstance(seen, Run) else _CLASSIC

    def choose(self, seen: State, dice: Dice) -> Move:
        move: Move = self.specialised(seen).choose(seen, dice)
        return move

    def advise(self, seen: State, move: Move) -> Advice:
        return self.specialised(seen).advise(seen, move)

    def appraise(self, seen: State, played: Move, dice: Dice) -> Appraisal[Move]:
        return self.specialised(seen).appraise(seen, played, dice)

    def luck(self, before: State, after: State, seat: int, so_far: float) -> Luck | None:
        return self.specialised(before).luck(before, after, seat, so_far)

    def describe(self, seen: State, move: Move) -> Message:
        return self.specialised(seen).describe(seen, move)

    def amount(self, prospects: float) -> str:
        return percent(prospects)


COACH = BlackjackCoach()
