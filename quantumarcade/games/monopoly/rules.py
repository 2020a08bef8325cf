"""Quantum Monopoly's rules: the classic ones or those of landlords, by the kind of state."""

from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import Options, Rules
from quantumarcade.engine.variants import RulesByState
from quantumarcade.errors import IllegalMove
from quantumarcade.games.monopoly.classic import ClassicRules
from quantumarcade.games.monopoly.landlords.plans import Plan
from quantumarcade.games.monopoly.landlords.rules import LandlordsRules
from quantumarcade.games.monopoly.landlords.town import Town
from quantumarcade.games.monopoly.market import Market, Play
from quantumarcade.quantum.circuit import split_move
from quantumarcade.text import message

State = Market | Town
_CLASSIC = ClassicRules()
_LANDLORDS = LandlordsRules()


class MonopolyRules(RulesByState):
    def rules_of(self, state: State) -> Rules[Any, Any, Any]:
        return _LANDLORDS if isinstance(state, Town) else _CLASSIC

    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> State:
        rules = _LANDLORDS if options["landlords"] else _CLASSIC
        return rules.start(options, seats, setup, dice)

    def parse_move(self, text: str) -> Play | Plan:
        rules = _LANDLORDS if split_move(text)[:1] == ["plan"] else _CLASSIC
        return rules.parse_move(text)

    def check(self, seen: State, move: Play | Plan) -> None:
        if isinstance(seen, Town) and isinstance(move, Play):
            raise IllegalMove(message("A move of landlords is a whole plan, such as plan h:0 / h:0 / x p1 q2."))
        if isinstance(seen, Market) and isinstance(move, Plan):
            raise IllegalMove(message("A move of the classic rules is one card, such as h p1 q2."))
        self.rules_of(seen).check(seen, move)


RULES = MonopolyRules()
