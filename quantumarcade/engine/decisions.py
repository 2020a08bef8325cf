"""What a bot or the coach is given: one seat's knowledge and nothing more. It can be sent to another process."""

from dataclasses import dataclass
from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice
from quantumarcade.engine.game import Game


@dataclass(frozen=True)
class Decision:
    """A choice that one seat faces."""

    game: Game
    seen: Any
    dice: Dice


@dataclass(frozen=True)
class Hint:
    move: str
    advice: Advice


def bot_move(decision: Decision, level: str) -> str:
    bot = decision.game.bots[level]
    return str(bot(decision.seen, decision.dice))


def hint_for(decision: Decision) -> Hint:
    coach = decision.game.coach
    move = coach.choose(decision.seen, decision.dice)
    return Hint(str(move), coach.advise(decision.seen, move))


@dataclass(frozen=True)
class PastMove:
    index: int  # in the log
    decision: Decision  # as a hint would have had it
    move: str
    review_dice: Dice
    number: int  # among the seat's moves, from 1
    was_hinted: bool


@dataclass(frozen=True)
class PastMeasurement:
    index: int
    before: Any  # the seat's observations
    after: Any


@dataclass(frozen=True)
class Recollection:
    """A match as one seat went through it: its own moves, and every measurement."""

    game: Game
    seat: int
    start: Any  # the seat's first observation
    steps: tuple[PastMove | PastMeasurement, ...]
