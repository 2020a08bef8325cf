"""For a game with several sets of rules. Each has its own kind of state, which says whose turn it is to answer."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import Awaiting, Rules, Transition
from quantumarcade.quantum.measurement import Result
from quantumarcade.text import Message


class RulesByState(Rules[Any, Any, Any]):
    """The game says how a match starts, and reads and checks the moves of all its variants."""

    @abstractmethod
    def rules_of(self, state: Any) -> Rules[Any, Any, Any]: ...

    def awaiting(self, state: Any) -> Awaiting:
        return self.rules_of(state).awaiting(state)

    def observe(self, state: Any, seat: int | None) -> Any:
        return self.rules_of(state).observe(state, seat)

    def play(self, state: Any, move: Any, dice: Dice) -> Transition[Any]:
        return self.rules_of(state).play(state, move, dice)

    def reveal(self, state: Any, moves: Mapping[int, Any], dice: Dice) -> Transition[Any]:
        return self.rules_of(state).reveal(state, moves, dice)

    def resolve(self, state: Any, result: Result, dice: Dice) -> Transition[Any]:
        return self.rules_of(state).resolve(state, result, dice)

    def scores(self, state: Any) -> tuple[int, ...]:
        return self.rules_of(state).scores(state)

    def stalemate(self, state: Any) -> Message | None:
        return self.rules_of(state).stalemate(state)

    def in_play(self, state: Any) -> tuple[int, ...]:
        return self.rules_of(state).in_play(state)

    def withdraw(self, state: Any, seat: int) -> Any:
        return self.rules_of(state).withdraw(state, seat)
