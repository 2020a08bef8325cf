"""QuHackJack's rules: the classic modes' or a run's, by the kind of state."""

from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import Awaiting, Options, Rules, Transition
from quantumarcade.errors import IllegalMove
from quantumarcade.games.blackjack.classic import ClassicRules, Table
from quantumarcade.games.blackjack.run.moves import Move, Remove, Take
from quantumarcade.games.blackjack.run.rules import RunRules
from quantumarcade.games.blackjack.run.state import Run
from quantumarcade.quantum.measurement import Result
from quantumarcade.text import message

State = Table | Run
_CLASSIC = ClassicRules()
_RUN = RunRules()


def _rules_of(state: State) -> Rules[Any, Any, Any]:
    return _RUN if isinstance(state, Run) else _CLASSIC


class BlackjackRules(Rules[State, State, Move]):
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> State:
        rules = _RUN if options["run"] else _CLASSIC
        return rules.start(options, seats, setup, dice)

    def awaiting(self, state: State) -> Awaiting:
        return _rules_of(state).awaiting(state)

    def observe(self, state: State, seat: int | None) -> State:
        seen: State = _rules_of(state).observe(state, seat)
        return seen

    def parse_move(self, text: str) -> Move:
        return _RUN.parse_move(text)

    def check(self, seen: State, move: Move) -> None:
        if isinstance(seen, Table) and isinstance(move, Take | Remove):
            raise IllegalMove(message("The shop opens only between the tables of a run."))
        _rules_of(seen).check(seen, move)

    def play(self, state: State, move: Move, dice: Dice) -> Transition[State]:
        return _rules_of(state).play(state, move, dice)

    def resolve(self, state: State, result: Result, dice: Dice) -> Transition[State]:
        return _rules_of(state).resolve(state, result, dice)

    def scores(self, state: State) -> tuple[int, ...]:
        return _rules_of(state).scores(state)


RULES = BlackjackRules()
