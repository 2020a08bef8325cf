"""The sentences of a review, in the reader's language. There is no Qt here."""

from quantumarcade.engine.coaching import Coach
from quantumarcade.engine.events import Ending, Resigned, TimedOut
from quantumarcade.engine.review import Choice, Draw, Fortune, Moment, Review, Verdict
from quantumarcade.engine.rules import Move, Seen
from quantumarcade.text import percent, tr, tr_plural


def word_headline(review: Review) -> str:
    choices = review.choices
    if not choices:
        return tr("No moves to review")
    good = sum(not each.is_costly for each in choices)
    return tr("Good moves: {good} of {all}", good=good, all=len(choices))


def word_summary(coach: Coach[Seen, Move], review: Review, ending: Ending) -> str:
    """A line each for an early ending, skill and luck."""
    lines = [_word_early_ending(ending), _word_skill(coach, review), _word_luck(coach, review)]
    return "\n".join(filter(None, lines))


def word_praise(review: Review) -> str:
    if review.costliest:
        return tr("No other move cost anything.")
    return tr("Well played! No move cost anything.")


def word_moment(coach: Coach[Seen, Move], moment: Moment) -> str:
    """The verdict on a choice, or how a measurement fell."""
    if isinstance(moment, Choice):
        return _word_choice(coach, moment)
    return _word_draw(coach, moment)


def word_look_back(coach: Coach[Seen, Move], moment: Moment) -> str:
    """For the note beside the table, when the replay is opened at that moment."""
    if isinstance(moment, Draw):
        return _word_draw(coach, moment)
    played = tr("You played: {move}.", move=moment.played)
    return f"{played} {_word_advice(coach, moment)}"


def word_retry(coach: Coach[Seen, Move], choice: Choice) -> str:
    """For the note beside the table, when the player faces that choice again."""
    played = tr("Last time: {move}.", move=choice.played)
    return f"{played} {_word_advice(coach, choice)}"


def word_change(coach: Coach[Seen, Move], change: float) -> str:
    """A change of a chance is no chance: as a percentage it would be read as one, and a sum of them can pass 100."""
    if not coach.scale.is_chance:
        return str(coach.amount(change))
    points = round(100 * change)
    if points == 0:
        return tr("under 1 percentage point")
    return tr_plural("{count} percentage point", "{count} percentage points", points)


def _word_early_ending(ending: Ending) -> str:
    if isinstance(ending.reason, Resigned):
        return tr("A resignation ended this game.")
    if isinstance(ending.reason, TimedOut):
        return tr("This game ended when time ran out.")
    return ""


def _word_skill(coach: Coach[Seen, Move], review: Review) -> str:
    if not review.choices:
        return tr("You had not made a move yet.")
    if not review.costliest:
        return tr("Skill: your decisions gave nothing away.")
    return tr("Skill: your decisions gave away {cost} in all.", cost=word_change(coach, review.cost))


def _word_luck(coach: Coach[Seen, Move], review: Review) -> str:
    if not review.moments:
        return ""
    amount = word_change(coach, abs(review.luck))
    if review.luck >= 0:
        sentences = [tr("Luck: the measurements gave you {amount}.", amount=amount)]
    else:
        sentences = [tr("Luck: the measurements cost you {amount}.", amount=amount)]
    if any(each.is_estimate for each in review.choices):
        sentences.append(tr("These figures are estimates."))
    return " ".join(sentences)


def _word_advice(coach: Coach[Seen, Move], choice: Choice) -> str:
    if choice.better:
        return tr("Better: {move}.", move=choice.better.label)
    return _word_choice(coach, choice)


def _word_choice(coach: Coach[Seen, Move], choice: Choice) -> str:
    match choice.verdict:
        case Verdict.BEST:
            return tr("Best move.")
        case Verdict.GOOD_ENOUGH:
            return tr("As good as any move that the coach found.")
        case Verdict.HINTED:
            return tr("The coach's own choice.")
        case Verdict.COSTLY:
            return _word_cost(coach, choice)


def _word_cost(coach: Coach[Seen, Move], choice: Choice) -> str:
    if coach.scale.is_chance and percent(choice.before) != percent(choice.after):
        old = percent(choice.before)
        new = percent(choice.after)
        if choice.is_estimate:
            return tr("This cut your chance from about {old} to {new}.", old=old, new=new)
        return tr("This cut your chance from {old} to {new}.", old=old, new=new)
    cost = word_change(coach, -choice.change)
    if choice.is_estimate:
        return tr("This gave away about {cost} on average.", cost=cost)
    return tr("This gave away {cost} on average.", cost=cost)


def _word_draw(coach: Coach[Seen, Move], draw: Draw) -> str:
    fields = {"event": draw.event, "amount": word_change(coach, abs(draw.change))}
    if draw.chance is not None:
        fields["chance"] = percent(draw.chance)
    match draw.fortune:
        case Fortune.NOT_LUCK:
            return tr("{event}.", **fields)
        case Fortune.AS_EXPECTED:
            return tr("{event}: much as expected.", **fields)
        case Fortune.LIKELY if draw.change > 0:
            return tr("{event}, as was likely ({chance}). That was worth {amount}.", **fields)
        case Fortune.LIKELY:
            return tr("{event}, as was likely ({chance}). That cost {amount}.", **fields)
        case Fortune.LUCKY if draw.chance is None:
            return tr("{event}: a lucky draw, worth {amount}.", **fields)
        case Fortune.LUCKY:
            return tr("{event}: a lucky {chance} draw, worth {amount}.", **fields)
        case Fortune.UNLUCKY if draw.follows_good_move and draw.chance is None:
            return tr("{event}: best move, unlucky draw, costing {amount}.", **fields)
        case Fortune.UNLUCKY if draw.follows_good_move:
            return tr("{event}: best move, unlucky {chance} draw, costing {amount}.", **fields)
        case Fortune.UNLUCKY if draw.chance is None:
            return tr("{event}: an unlucky draw, costing {amount}.", **fields)
        case Fortune.UNLUCKY:
            return tr("{event}: an unlucky {chance} draw, costing {amount}.", **fields)
