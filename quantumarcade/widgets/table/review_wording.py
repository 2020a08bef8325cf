"""The sentences of a review, in the reader's language. There is no Qt here."""

from dataclasses import dataclass
from textwrap import shorten

from quantumarcade.engine.coaching import Coach
from quantumarcade.engine.review import Choice, Draw, Fortune, Grade, Moment, NamedMove, Review, Stakes
from quantumarcade.engine.rules import Move, Seen
from quantumarcade.engine.turning_point import Cause, TurningPoint
from quantumarcade.text import percent, phrase, tr

_LONGEST_MOVE = 110  # a move may have twenty gates

_GRADES = {
    Grade.BEST: phrase("Best move"),
    Grade.GOOD: phrase("Good move"),
    Grade.MISTAKE: phrase("Mistake"),
    Grade.BLUNDER: phrase("Blunder"),
    Grade.HINTED: phrase("Hinted move"),
}
_FORTUNES = {
    Fortune.RIVALS_BET: phrase("Rival's bet"),
    Fortune.AS_EXPECTED: phrase("As expected"),
    Fortune.LIKELY: phrase("As expected"),
    Fortune.LUCKY: phrase("Lucky"),
    Fortune.UNLUCKY: phrase("Unlucky"),
}
_CAUSES = {
    Cause.RESIGNED: phrase("You resigned."),
    Cause.TIMED_OUT: phrase("You ran out of time."),
    Cause.RIVAL_LEFT: phrase("You won because your rival left the game."),
    Cause.BET_LOST: phrase("You lost because your rival measured, and guessed right."),
    Cause.BET_WON: phrase("You won because your rival measured, and guessed wrong."),
    Cause.BAD_MOVE: phrase("Move {number} cost you the game."),
    Cause.BAD_MOVES: phrase("Mistakes cost you the game, above all move {number}."),
    Cause.BAD_LUCK: phrase("You lost to a measurement that went against you."),
    Cause.OUTPLAYED: phrase("You lost little by little, and no one moment decided it."),
    Cause.GOOD_LUCK: phrase("A lucky measurement won it for you."),
    Cause.HINTS: phrase("You won with the coach's help."),
    Cause.GOOD_PLAY: phrase("Your moves won it, above all move {number}."),
    Cause.OUTLASTED: phrase("You won little by little, and no one moment decided it."),
    Cause.DRAWN: phrase("It was a draw: nobody got far enough ahead."),
}


@dataclass(frozen=True)
class Remark:
    """What the coach says of one moment. Whatever does not apply is empty."""

    title: str
    place: str  # in the game
    happened: str
    better: str = ""
    why: str = ""
    figures: str = ""

    def __str__(self) -> str:
        headings = tr("{place}: {title}.", place=self.place, title=self.title)
        return " ".join(filter(None, (headings, self.happened, self.better, self.why, self.figures)))


def grade_name(grade: Grade) -> str:
    return tr(_GRADES[grade])


def word_accuracy(review: Review) -> str:
    if review.accuracy is not None:
        return tr("Accuracy: {accuracy}", accuracy=percent(review.accuracy))
    if not review.choices:
        return tr("No moves to rate")
    return tr("Too few moves to rate")


def word_summary(point: TurningPoint) -> str:
    """One sentence on what decided the game."""
    number = point.moment.number if isinstance(point.moment, Choice) else 0
    return tr(_CAUSES[point.cause], number=number)


def word_moment(coach: Coach[Seen, Move], moment: Moment) -> Remark:
    if isinstance(moment, Choice):
        return _remark_on_choice(coach, moment)
    return _remark_on_draw(coach, moment)


def word_retry(choice: Choice) -> str:
    """For the note beside the table, when the player faces that choice again."""
    played = tr("Last time: {move}.", move=choice.played.label)
    return f"{played} {_word_better(choice)}".strip()


def _brief(move: NamedMove) -> str:
    return shorten(str(move.label), _LONGEST_MOVE, placeholder=" …")


def _word_better(choice: Choice) -> str:
    return tr("Best was: {move}.", move=_brief(choice.better)) if choice.better else ""


def _remark_on_choice(coach: Coach[Seen, Move], choice: Choice) -> Remark:
    place = tr("Move {number}", number=choice.number)
    played = tr("You played: {move}.", move=_brief(choice.played))
    if choice.grade is Grade.HINTED:
        why = tr("You had a hint here, so this move is not rated.")
        return Remark(grade_name(choice.grade), place, played, why=why)
    if choice.stakes is Stakes.FORCED:
        return Remark(tr("Forced move"), place, played, why=tr("Anything else would have lost, so it is not rated."))
    if choice.stakes is Stakes.NONE:
        return Remark(tr("Little at stake"), place, played, why=tr("The choice hardly mattered, so it is not rated."))
    figures = _word_cost(coach, choice)
    return Remark(grade_name(choice.grade), place, played, _word_better(choice), str(choice.why or ""), figures)


def _word_cost(coach: Coach[Seen, Move], choice: Choice) -> str:
    old = str(coach.amount(choice.before))
    new = str(coach.amount(choice.after))
    fields = {"scale": coach.scale.name, "old": old, "new": new}
    if old == new:
        return tr("{scale}: about {new}.", **fields) if choice.is_estimate else tr("{scale}: {new}.", **fields)
    if choice.is_estimate:
        return tr("{scale}: about {new} instead of {old}.", **fields)
    return tr("{scale}: {new} instead of {old}.", **fields)


def _remark_on_draw(coach: Coach[Seen, Move], draw: Draw) -> Remark:
    sentences = []
    if draw.chance is not None:
        sentences.append(tr("The chance of that was {chance}.", chance=percent(draw.chance)))
    if draw.fortune is Fortune.UNLUCKY and draw.follows_best_move:
        sentences.append(tr("Your move was right all the same."))
    old = str(coach.amount(draw.before))
    new = str(coach.amount(draw.after))
    return Remark(
        tr(_FORTUNES[draw.fortune]),
        tr("Measurement"),
        tr("{event}.", event=draw.event),
        why=" ".join(sentences),
        figures=tr("{scale}: from {old} to {new}.", scale=coach.scale.name, old=old, new=new) if old != new else "",
    )
