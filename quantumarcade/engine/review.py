"""Goes through a finished game for one seat, and tells its decisions from its luck."""

from collections.abc import Callable
from dataclasses import dataclass

from quantumarcade.engine.coaching import Coach, Luck
from quantumarcade.engine.decisions import PastMove, Recollection
from quantumarcade.text import percent, tr


@dataclass(frozen=True)
class Moment:
    """A decision runs from the prospects of the best move to those of the move made; a measurement is luck."""

    step: int
    before: float
    after: float
    text: str
    move: str = ""  # in words; nothing for a measurement
    better: str = ""  # in words, if the decision cost something
    better_move: str = ""  # in notation, as it could be played
    is_estimate: bool = False

    @property
    def change(self) -> float:
        return self.after - self.before

    @property
    def advice(self) -> str:
        return tr("Better: {move}.", move=self.better) if self.better else self.text


@dataclass(frozen=True)
class Review:
    moments: tuple[Moment, ...]

    @property
    def decisions(self) -> list[Moment]:
        return [each for each in self.moments if each.move]

    @property
    def costliest(self) -> list[Moment]:
        return sorted((each for each in self.moments if each.better), key=lambda each: each.change)[:3]

    @property
    def cost(self) -> float:
        return -sum(each.change for each in self.decisions)

    @property
    def luck(self) -> float:
        return sum(each.change for each in self.moments if not each.move)


def review(recollection: Recollection, report: Callable[[float], None] = lambda _: None) -> Review:
    """`report` gets the share that is done."""
    coach = recollection.game.coach
    moments: list[Moment] = []
    for done, past in enumerate(recollection.steps):
        if isinstance(past, PastMove):
            report(done / len(recollection.steps))
            moments.append(_decision(past))
            continue
        last = moments[-1] if moments else None
        if luck := coach.luck(past.before, past.after, recollection.seat, last.after if last else 0.5):
            played_best = last is not None and last.step == past.index - 1 and bool(last.move) and not last.better
            moments.append(Moment(past.index, luck.before, luck.after, _luck_in_words(coach, luck, played_best)))
    return Review(tuple(moments))


def _decision(past: PastMove) -> Moment:
    game, seen, step = past.decision.game, past.decision.seen, past.index
    coach, played = game.coach, game.rules.parse_move(past.move)
    found = coach.appraise(seen, played, past.review_dice.afresh())
    best, worth = max(found.worths, key=lambda move: round(found.worths[move], 9)), found.worths[played]
    words, cost = coach.describe(seen, played), found.worths[best] - worth
    if cost <= coach.scale.trifle:
        text = tr("Best move.") if found.is_exact and cost < 1e-9 else tr("As good as any move that the coach found.")
        return Moment(step, worth, worth, text, words, is_estimate=not found.is_exact)
    # The hard bot weighs things that these figures leave out, such as cards to keep. Its own hint is never marked down.
    if (hinted := coach.choose(seen, past.decision.dice.afresh())) == played:
        return Moment(step, worth, worth, tr("The coach's own choice."), words, is_estimate=not found.is_exact)
    again = coach.appraise(seen, hinted, past.review_dice.afresh()).worths if hinted != best else {best: 0}
    if max(again.values()) - again[hinted] <= min(coach.scale.trifle, cost / 4):
        best = hinted  # so that a hint there agrees with the review
    text, better = _cost_in_words(coach, worth + cost, worth, found.is_exact), coach.describe(seen, best)
    return Moment(step, worth + cost, worth, text, words, better, str(best), not found.is_exact)


def change_in_words(coach: Coach, amount: float) -> str:
    """A change of a chance is no chance: as a percentage it would be read as one, and a sum of them can pass 100."""
    if not coach.scale.is_chance:
        return coach.amount(amount)
    if (points := round(100 * amount)) > 1:
        return tr("{points} percentage points", points=points)
    return tr("1 percentage point") if points else tr("under 1 percentage point")


def _cost_in_words(coach: Coach, best: float, made: float, is_exact: bool) -> str:
    if coach.scale.is_chance and percent(best) != percent(made):
        cut = tr(
            "This cut your chance from {old} to {new}."
            if is_exact
            else "This cut your chance from about {old} to {new}."
        )
        return cut.format(old=percent(best), new=percent(made))
    text = tr("This gave away {cost} on average.") if is_exact else tr("This gave away about {cost} on average.")
    return text.format(cost=change_in_words(coach, best - made))


def _luck_in_words(coach: Coach, luck: Luck, played_best: bool) -> str:
    change = luck.after - luck.before
    if change == 0 and luck.chance is None:
        return f"{luck.event}."
    if abs(change) <= coach.scale.trifle:
        return tr("{event}: much as expected.", event=luck.event)
    if luck.chance is not None and luck.chance > 0.5:
        likely = tr(
            "{event}, as was likely ({chance}). That was worth {amount}."
            if change > 0
            else "{event}, as was likely ({chance}). That cost {amount}."
        )
        return likely.format(event=luck.event, chance=percent(luck.chance), amount=change_in_words(coach, abs(change)))
    draw = tr("draw") if luck.chance is None else tr("{chance} draw", chance=percent(luck.chance))
    if change > 0:
        verdict = tr("a lucky {draw}, worth {amount}")
    else:
        verdict = tr(
            "best move, unlucky {draw}, costing {amount}" if played_best else "an unlucky {draw}, costing {amount}"
        )
    return f"{luck.event}: {verdict.format(draw=draw, amount=change_in_words(coach, abs(change)))}."
