"""Teleport Roulette's rules: the classic ones or those of bluff, by the kind of state."""

from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import Options, Rules
from quantumarcade.engine.variants import RulesByState
from quantumarcade.errors import IllegalMove
from quantumarcade.games.teleport.bluff.rally import Answer, Claim, Contest
from quantumarcade.games.teleport.bluff.rules import WORDS, BluffRules
from quantumarcade.games.teleport.classic import ClassicRules, Duel, Read, Send
from quantumarcade.text import message

State = Duel | Contest
Move = Send | Read | Claim | Answer
_CLASSIC = ClassicRules()
_BLUFF = BluffRules()


class TeleportRules(RulesByState):
    def rules_of(self, state: State) -> Rules[Any, Any, Any]:
        return _BLUFF if isinstance(state, Contest) else _CLASSIC

    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> State:
        rules = _BLUFF if options["bluff"] else _CLASSIC
        return rules.start(options, seats, setup, dice)

    def parse_move(self, text: str) -> Move:
        rules = _BLUFF if text.lstrip().lower().startswith(WORDS) else _CLASSIC
        return rules.parse_move(text)

    def check(self, seen: State, move: Move) -> None:
        if isinstance(seen, Contest) and isinstance(move, Send | Read):
            raise IllegalMove(message("A move of bluff is trust, test, or a claim such as claim - xh."))
        if isinstance(seen, Duel) and isinstance(move, Claim | Answer):
            raise IllegalMove(message("A move of the classic rules is measure, or a send such as send hx."))
        self.rules_of(seen).check(seen, move)


RULES = TeleportRules()
