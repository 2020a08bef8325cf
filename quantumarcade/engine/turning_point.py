"""Finds what decided a reviewed game, from its result backwards: nothing that helped can explain a loss."""

from dataclasses import dataclass
from enum import Enum, auto

from quantumarcade.engine.events import Ending, Forfeit, Resigned
from quantumarcade.engine.review import Draw, Fortune, Grade, Moment, Review


class Cause(Enum):
    """Why a game ended as it did, for one seat."""

    RESIGNED = auto()
    TIMED_OUT = auto()
    RIVAL_LEFT = auto()
    BET_LOST = auto()  # a rival staked the game on a measurement
    BET_WON = auto()
    BAD_MOVE = auto()
    BAD_MOVES = auto()
    BAD_LUCK = auto()
    OUTPLAYED = auto()  # a loss with no big moment
    GOOD_LUCK = auto()
    HINTS = auto()
    GOOD_PLAY = auto()
    OUTLASTED = auto()  # a win with no big moment
    DRAWN = auto()


@dataclass(frozen=True)
class TurningPoint:
    cause: Cause
    moment: Moment | None  # the most decisive one, if there are any


def turning_point(review: Review, seat: int, ending: Ending, forfeit: Forfeit | None = None) -> TurningPoint:
    """`forfeit` is the seat's own, which need not have ended the game."""
    biggest = max(reversed(review.moments), key=lambda each: abs(each.change), default=None)
    worst = min(reversed(review.moments), key=lambda each: each.change, default=None)
    if forfeit:
        return TurningPoint(Cause.RESIGNED if isinstance(forfeit, Resigned) else Cause.TIMED_OUT, worst)
    if isinstance(ending.reason, Forfeit) and seat in ending.winners:
        return TurningPoint(Cause.RIVAL_LEFT, biggest)
    if not ending.winners:
        return TurningPoint(Cause.DRAWN, biggest)
    if seat in ending.winners:
        return _of_win(review) or TurningPoint(Cause.OUTLASTED, biggest)
    return _of_loss(review) or TurningPoint(Cause.OUTPLAYED, worst)


def _of_loss(review: Review) -> TurningPoint | None:
    scale = review.scale
    errors = [each for each in review.choices if -each.change >= scale.mistake]
    if bet := _final_bet(review):
        if errors and errors[-1] is review.choices[-1]:  # it gave the rival something to bet on
            return TurningPoint(Cause.BAD_MOVE, errors[-1])
        return TurningPoint(Cause.BET_LOST, bet)
    harm = _lasting_effects(review, -1)
    errors = [each for each in errors if harm[each.index] > 0]
    by_errors = sum(harm[each.index] for each in errors)
    by_luck = _by_luck(review, harm, -1)
    if max(by_errors, by_luck) < scale.mistake:
        return None
    if by_luck > by_errors:
        return TurningPoint(Cause.BAD_LUCK, max(review.draws, key=lambda each: harm[each.index]))
    worst = max(errors, key=lambda each: harm[each.index])
    return TurningPoint(Cause.BAD_MOVE if len(errors) == 1 else Cause.BAD_MOVES, worst)


def _of_win(review: Review) -> TurningPoint | None:
    if bet := _final_bet(review):
        return TurningPoint(Cause.BET_WON, bet)
    help_given = _lasting_effects(review, 1)
    luckiest = max(review.draws, key=lambda each: help_given[each.index], default=None)
    net_luck = sum(each.change for each in review.draws)
    if luckiest and luckiest.fortune is Fortune.LUCKY:
        by_luck = min(net_luck, _by_luck(review, help_given, 1))
        if by_luck >= review.scale.blunder and by_luck >= sum(each.edge for each in review.choices) / 2:
            return TurningPoint(Cause.GOOD_LUCK, luckiest)
    hinted = review.graded(Grade.HINTED)
    best = review.graded(Grade.BEST)
    if hinted and len(hinted) >= len(best):
        return TurningPoint(Cause.HINTS, hinted[-1])
    key = max(best, key=lambda each: each.edge, default=None)
    return TurningPoint(Cause.GOOD_PLAY, key) if key and key.edge >= review.scale.mistake else None


def _final_bet(review: Review) -> Draw | None:
    return next((each for each in review.draws[-1:] if each.fortune is Fortune.RIVALS_BET), None)


def _by_luck(review: Review, effects: dict[int, float], sign: int) -> float:
    """Many small draws cancel, but one that was never made up for stands whatever the others did."""
    net = sign * sum(each.change for each in review.draws)
    lasting = [effects[each.index] for each in review.draws]
    return max(min(net, sum(lasting)), max(lasting, default=0))


def _lasting_effects(review: Review, sign: int) -> dict[int, float]:
    """By log index: how much of each moment's push, up (1) or down (-1), was never taken back afterwards."""
    effects = {}
    furthest_back = float("inf")
    for moment in reversed(review.moments):
        furthest_back = min(furthest_back, sign * moment.after)
        effects[moment.index] = max(0, furthest_back - sign * moment.before)
        furthest_back = min(furthest_back, sign * moment.before)
        if isinstance(moment, Draw) and moment.starts_afresh:
            furthest_back = float("inf")
    return effects
