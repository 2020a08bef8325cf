"""Goes through a finished game for one seat, and tells its decisions from its luck. The result is data, not words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from statistics import fmean, harmonic_mean

from quantumarcade.engine.coaching import Coach, Luck, Scale
from quantumarcade.engine.decisions import PastMeasurement, PastMove, Recollection
from quantumarcade.engine.rules import Move, Seen
from quantumarcade.text import Message

_BLUNDER_SCORE = 0.25  # the accuracy of a move that is only just a blunder
_LOWEST_SCORE = 0.1  # in the harmonic mean, which one 0 would make 0
_DECIDED = 0.03  # a chance this near 0 or 1 leaves nothing to play for
_PROBES = 2  # random moves that are tried before a position counts as having nothing at stake
_ALIKE = 0.25  # moves whose worths lie within this share of what is negligible are all one
_EVEN_CHANCE = 0.5
_DIGITS = 9  # worths that agree to this many places differ only by floating-point error


class Grade(Enum):
    """How good a move was, as a player would say it."""

    BEST = auto()
    GOOD = auto()
    MISTAKE = auto()
    BLUNDER = auto()
    HINTED = auto()  # the player had help, so the move is not judged


class Stakes(Enum):
    """Whether a move tested the player."""

    REAL = auto()
    FORCED = auto()  # every other move lost
    NONE = auto()  # the game was decided, or all moves were alike


class Fortune(Enum):
    """How a measurement fell."""

    RIVALS_BET = auto()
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
class NamedMove:
    notation: str  # as it could be played
    label: Message


@dataclass(frozen=True)
class Choice(Swing):
    """A move of the seat's own. It runs from the prospects of the best move to those of the move made."""

    number: int  # among the seat's moves, from 1
    played: NamedMove
    grade: Grade
    is_estimate: bool = False
    stakes: Stakes = Stakes.REAL
    edge: float = 0  # over the worst move that the coach looked at
    better: NamedMove | None = None
    why: Message | None = None  # what was wrong with the move, or else its idea
    sketch: tuple[object, ...] = ()  # the coach's, of what was wrong

    @property
    def is_rated(self) -> bool:
        return self.stakes is Stakes.REAL and self.grade is not Grade.HINTED


@dataclass(frozen=True)
class Draw(Swing):
    """A measurement. It runs from the average over its outcomes to the outcome that came."""

    event: Message
    chance: float | None  # of that event, where the coach can name one
    fortune: Fortune
    follows_best_move: bool = False
    starts_afresh: bool = False  # earlier prospects have no bearing on these


Moment = Choice | Draw


@dataclass(frozen=True)
class Review:
    """One seat's game, in the order of the log. A seat that resigned at once has no moments."""

    scale: Scale
    moments: tuple[Moment, ...]

    @property
    def choices(self) -> list[Choice]:
        return [each for each in self.moments if isinstance(each, Choice)]

    @property
    def draws(self) -> list[Draw]:
        return [each for each in self.moments if isinstance(each, Draw)]

    @property
    def rated(self) -> list[Choice]:
        return [each for each in self.choices if each.is_rated]

    def graded(self, grade: Grade) -> list[Choice]:
        return [each for each in self.choices if each.grade is grade]

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1, or None with too few rated moves. The harmonic mean keeps easy moves from hiding a blunder."""
        scores = [_BLUNDER_SCORE ** (-each.change / self.scale.blunder) for each in self.rated]
        if len(scores) < self.scale.fewest_rated:
            return None
        mean = fmean(scores)
        return (mean + min(mean, harmonic_mean([max(_LOWEST_SCORE, each) for each in scores]))) / 2


def review(recollection: Recollection, report: Callable[[float], None] = lambda _: None) -> Review:
    """`report` gets the share that is done."""
    game = recollection.game
    coach = game.coach.specialised(recollection.start)
    moments: list[Moment] = []
    for done, past in enumerate(recollection.steps):
        if isinstance(past, PastMove):
            report(done / len(recollection.steps))
            moments.append(_judge_choice(coach, past, game.rules.parse_move(past.move)))
            continue
        last = moments[-1] if moments else None
        draw = _judge_draw(coach, past, recollection.seat, last)
        if draw is not None:
            moments.append(draw)
    return Review(coach.scale, tuple(moments))


def _judge_choice(coach: Coach[Seen, Move], past: PastMove, played: Move) -> Choice:
    seen = past.decision.seen
    found = coach.appraise(seen, played, past.review_dice.afresh())
    worth = found.worths[played]
    best, cost = _best_and_cost(coach, past, played, found.worths)
    named = NamedMove(past.move, coach.describe(seen, played))
    choice = Choice(past.index, worth + cost, worth, past.number, named, Grade.HINTED, not found.is_exact)
    if past.was_hinted:
        return choice
    if cost:
        better = NamedMove(str(best), coach.describe(seen, best))
        is_lost_anyway = coach.scale.is_chance and worth + cost <= _DECIDED
        stakes = Stakes.NONE if is_lost_anyway else Stakes.REAL
        fault = coach.fault(seen, played, best)
        grade = _grade(cost, coach.scale)
        return replace(choice, grade=grade, stakes=stakes, better=better, why=fault.reason, sketch=fault.sketch)
    stakes, edge = _stakes_and_edge(coach, past, played, found.worths)
    # Among moves that hardly differ, only the very best one earns the name.
    stands_out = edge > coach.scale.negligible or worth == max(found.worths.values())
    grade = Grade.BEST if stakes is Stakes.REAL and stands_out else Grade.GOOD
    return replace(choice, grade=grade, stakes=stakes, edge=edge, why=coach.advise(seen, played).idea)


def _best_and_cost(
    coach: Coach[Seen, Move], past: PastMove, played: Move, worths: Mapping[Move, float]
) -> tuple[Move, float]:
    """The best move is the played one itself, unless another is noticeably better."""
    best = max(worths, key=lambda move: round(worths[move], _DIGITS))
    cost = worths[best] - worths[played]
    if cost <= coach.scale.negligible:
        return played, 0

    # The hard bot weighs things that these figures leave out, such as cards to keep. Its own hint is never marked down.
    hint = coach.choose(past.decision.seen, past.decision.dice.afresh())
    if hint == played:
        return played, 0
    if hint != best and _cost_of(coach, past, hint) <= min(coach.scale.negligible, cost / 4):
        return hint, cost  # so that a hint there agrees with the review
    return best, cost


def _cost_of(coach: Coach[Seen, Move], past: PastMove, move: Move) -> float:
    worths = coach.appraise(past.decision.seen, move, past.review_dice.afresh()).worths
    return max(worths.values()) - worths[move]


def _grade(cost: float, scale: Scale) -> Grade:
    if cost >= scale.blunder:
        return Grade.BLUNDER
    return Grade.MISTAKE if cost >= scale.mistake else Grade.GOOD


def _stakes_and_edge(
    coach: Coach[Seen, Move], past: PastMove, played: Move, worths: Mapping[Move, float]
) -> tuple[Stakes, float]:
    """For a move that cost nothing: was there a way to go wrong?"""
    scale = coach.scale
    others = [worth for move, worth in worths.items() if move != played]
    if scale.is_chance and others:
        if max(worths.values()) <= _DECIDED or min(worths.values()) >= 1 - _DECIDED:
            return Stakes.NONE, 0
        if max(others) <= _DECIDED:
            return Stakes.FORCED, 0

    # A coach may list only its best few moves, which says little about the rest.
    edge = worths[played] - min(worths.values())
    dice = past.review_dice.afresh()
    tried = set(worths)
    for _ in range(_PROBES):
        if edge > scale.negligible:
            break
        probe = past.decision.game.bots["random"](past.decision.seen, dice)
        if probe not in tried:
            tried.add(probe)
            edge = max(edge, _cost_of(coach, past, probe))
    return (Stakes.REAL, edge) if edge > scale.negligible * _ALIKE else (Stakes.NONE, 0)


def _judge_draw(coach: Coach[Seen, Move], past: PastMeasurement, seat: int, last: Moment | None) -> Draw | None:
    so_far = last.after if last else _EVEN_CHANCE
    luck = coach.luck(past.before, past.after, seat, so_far)
    if luck is None:
        return None
    fortune = _fortune(luck, coach.scale.unremarkable)
    follows_best = isinstance(last, Choice) and last.index == past.index - 1 and last.grade is Grade.BEST
    return Draw(past.index, luck.before, luck.after, luck.event, luck.chance, fortune, follows_best, luck.starts_afresh)


def _fortune(luck: Luck, unremarkable: float) -> Fortune:
    change = luck.after - luck.before
    if luck.is_rivals_bet:
        return Fortune.RIVALS_BET
    if abs(change) <= unremarkable:
        return Fortune.AS_EXPECTED
    if luck.chance is not None and luck.chance > _EVEN_CHANCE:
        return Fortune.LIKELY
    return Fortune.LUCKY if change > 0 else Fortune.UNLUCKY
