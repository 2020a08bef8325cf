"""QuHackJack's rules: the classic modes' or a run's, by the kind of state."""

from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import Options, Rules
from quantumarcade.engine.variants import RulesByState
from quantumarcade.errors import IllegalMove
from quantumarcade.games.blackjack.classic import ClassicRules, Table
from quantumarcade.games.blackjack.run.moves import Move, Remove, Take
from quantumarcade.games.blackjack.run.rules import RunRules
from quantumarcade.games.blackjack.run.state import Run
from quantumarcade.text import message

State = Table | Run
_CLASSIC = ClassicRules()
_RUN = RunRules()


class BlackjackRules(RulesByState):
    def rules_of(self, state: State) -> Rules[Any, Any, Any]:
        return _RUN if isinstance(state, Run) else _CLASSIC

    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> State:
        rules = _RUN if options["run"] else _CLASSIC
        return rules.start(options, seats, setup, dice)

    def parse_move(self, text: str) -> Move:
        return _RUN.parse_move(text)

    def check(self, seen: State, move: Move) -> None:
        if isinstance(seen, Table) and isinstance(move, Take | Remove):
            raise IllegalMove(message("The shop opens only between the tables of a run."))
        self.rules_of(seen).check(seen, move)


RULES = BlackjackRules()
