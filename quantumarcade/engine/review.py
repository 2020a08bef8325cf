"""Goes through a finished game for one seat, and tells its decisions from its luck. The result is data, not words."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from quantumarcade.engine.coaching import Coach, Luck
from quantumarcade.engine.decisions import PastMeasurement, PastMove, Recollection
from quantumarcade.engine.rules import Move, Seen
from quantumarcade.text import Message

COSTLIEST_SHOWN = 3
_EVEN_CHANCE = 0.5
_DIGITS = 9  # worths that agree to this many places differ only by floating-point error


class Grade(Enum):
    """How good a move was, as a player would say it."""

    BEST = auto()
    GOOD = auto()
    MISTAKE = auto()
    BLUNDER = auto()
    HINTED = auto()  # the player had help, so the move is not judged


class Verdict(Enum):
    """How good a choice was."""

    BEST = auto()  # by exact figures
    GOOD_ENOUGH = auto()  # the coach found nothing that is noticeably better
    HINTED = auto()  # the figures prefer another move, but this is the one that a hint gives
    COSTLY = auto()


class Fortune(Enum):
    """How a measurement fell."""

    NOT_LUCK = auto()  # it only showed what somebody's decision had settled
    AS_EXPECTED = auto()
    LIKELY = auto()  # it mattered, but the odds were on it
    LUCKY = auto()
    UNLUCKY = auto()


@dataclass(frozen=True)
class Swing:
    """What one log entry did to the seat's prospects."""

    index: int  # in the log
    before: float
    after: float

    @property
    def change(self) -> float:
        return self.after - self.before


@dataclass(frozen=True)
class BetterMove:
    notation: str  # as it could be played
    label: Message


@dataclass(frozen=True)
class Choice(Swing):
    """A move of the seat's own. It runs from the prospects of the best move to those of the move made."""

    played: Message
    verdict: Verdict
    is_estimate: bool
    better: BetterMove | None = None  # a costly choice has one

    @property
    def is_costly(self) -> bool:
        return self.verdict is Verdict.COSTLY


@dataclass(frozen=True)
class Draw(Swing):
    """A measurement. It runs from the average over its outcomes to the outcome that came."""

    event: Message
    chance: float | None  # of that event, where the coach can name one
    fortune: Fortune
    follows_good_move: bool


Moment = Choice | Draw


@dataclass(frozen=True)
class Review:
    """One seat's game, in the order of the log. A seat that resigned at once has no moments."""

    moments: tuple[Moment, ...]

    @property
    def choices(self) -> list[Choice]:
        return [each for each in self.moments if isinstance(each, Choice)]

    @property
    def draws(self) -> list[Draw]:
        return [each for each in self.moments if isinstance(each, Draw)]

    @property
    def costliest(self) -> list[Choice]:
        costly = [each for each in self.choices if each.is_costly]
        return sorted(costly, key=lambda each: each.change)[:COSTLIEST_SHOWN]

    @property
    def cost(self) -> float:
        return -sum(each.change for each in self.choices)

    @property
    def luck(self) -> float:
        return sum(each.change for each in self.draws)


def review(recollection: Recollection, report: Callable[[float], None] = lambda _: None) -> Review:
    """`report` gets the share that is done."""
    game = recollection.game
    moments: list[Moment] = []
    for done, past in enumerate(recollection.steps):
        if isinstance(past, PastMove):
            report(done / len(recollection.steps))
            moments.append(_judge_choice(game.coach, past, game.rules.parse_move(past.move)))
            continue
        last = moments[-1] if moments else None
        draw = _judge_draw(game.coach, past, recollection.seat, last)
        if draw is not None:
            moments.append(draw)
    return Review(tuple(moments))


def _judge_choice(coach: Coach[Seen, Move], past: PastMove, played: Move) -> Choice:
    seen = past.decision.seen
    found = coach.appraise(seen, played, past.review_dice.afresh())
    best = max(found.worths, key=lambda move: round(found.worths[move], _DIGITS))
    worth = found.worths[played]
    cost = found.worths[best] - worth
    label = coach.describe(seen, played)
    is_estimate = not found.is_exact

    if cost <= coach.scale.negligible:
        is_best = found.is_exact and cost < 10**-_DIGITS
        return Choice(past.index, worth, worth, label, Verdict.BEST if is_best else Verdict.GOOD_ENOUGH, is_estimate)

    # The hard bot weighs things that these figures leave out, such as cards to keep. Its own hint is never marked down.
    hinted = coach.choose(seen, past.decision.dice.afresh())
    if hinted == played:
        return Choice(past.index, worth, worth, label, Verdict.HINTED, is_estimate)

    if hinted != best and _cost_of(coach, past, hinted) <= min(coach.scale.negligible, cost / 4):
        best = hinted  # so that a hint there agrees with the review
    better = BetterMove(str(best), coach.describe(seen, best))
    return Choice(past.index, worth + cost, worth, label, Verdict.COSTLY, is_estimate, better)


def _cost_of(coach: Coach[Seen, Move], past: PastMove, move: Move) -> float:
    worths = coach.appraise(past.decision.seen, move, past.review_dice.afresh()).worths
    return max(worths.values()) - worths[move]


def _judge_draw(coach: Coach[Seen, Move], past: PastMeasurement, seat: int, last: Moment | None) -> Draw | None:
    so_far = last.after if last else _EVEN_CHANCE
    luck = coach.luck(past.before, past.after, seat, so_far)
    if luck is None:
        return None
    fortune = _fortune(luck, coach.scale.negligible)
    follows_good_move = isinstance(last, Choice) and last.index == past.index - 1 and not last.is_costly
    return Draw(past.index, luck.before, luck.after, luck.event, luck.chance, fortune, follows_good_move)


def _fortune(luck: Luck, negligible: float) -> Fortune:
    change = luck.after - luck.before
    if change == 0 and luck.chance is None:
        return Fortune.NOT_LUCK
    if abs(change) <= negligible:
        return Fortune.AS_EXPECTED
    if luck.chance is not None and luck.chance > _EVEN_CHANCE:
        return Fortune.LIKELY
    return Fortune.LUCKY if change > 0 else Fortune.UNLUCKY
