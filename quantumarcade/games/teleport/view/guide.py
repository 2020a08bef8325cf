"""A first game's lessons, one idea a rally: sending, testing, bluffing, and counting cards."""

from dataclasses import dataclass
from enum import Enum, auto

from quantumarcade.games.teleport.bluff.rally import BONUS, Contest
from quantumarcade.games.teleport.bluff.square import Truth, after
from quantumarcade.games.teleport.view.bluff_host import BluffHost
from quantumarcade.text import tr

_TAUGHT = 4  # rallies


class Spot(Enum):
    CARD = auto()  # from a card to the wire
    REPAIR = auto()
    TOP_ORDER = auto()


@dataclass(frozen=True)
class Lesson:
    text: str
    spot: Spot | None = None


def pauses_for_the_sender(contest: Contest) -> bool:
    """So that they can read what happened to their qubit on its way."""
    return contest.rally.number <= _TAUGHT


def lesson_for(host: BluffHost, cards: str) -> Lesson | None:
    rally = host.rally
    is_first = rally.number <= 2
    if host.pending(cards) and set(cards) - set(rally.repairs or ""):
        return None  # the caption says what went wrong
    if host.pending(cards):
        if is_first:
            return Lesson(
                tr("It arrived scrambled! The two bits say how. Drag in each repair whose bit is 1."), Spot.REPAIR
            )
        return Lesson(tr("Drag each repair whose bit is 1 onto the wire."), Spot.REPAIR)
    if host.is_sending:
        return _sending(host, cards) if is_first else _bluffing(host)
    if rally.number > _TAUGHT or rally.answer or rally.repairs is None:
        return None
    if not host.is_deciding:
        text = tr("Teleporting scrambles a qubit at random. Two ordinary bits follow, to say how to repair it.")
        return Lesson(text) if is_first else None
    if is_first:
        return Lesson(
            tr(
                "Trust it, and the sender scores. Or test it: a fail pays you, and a pass pays them {bonus} extra.",
                bonus=BONUS,
            )
        )
    return Lesson(tr("A clue: the deck has only two of each card, and the ones that you hold can't have been played."))


def _sending(host: BluffHost, cards: str) -> Lesson:
    if not cards:
        return Lesson(
            tr("Each order above pays for one state. Drag a card onto the wire to change your qubit's state."),
            Spot.CARD,
        )
    if not host.claim(cards):
        return Lesson(tr("The square shows what each card does. Try your other card, or click an order to bluff."))
    return Lesson(
        tr("Your cards go face down, so your rival hears only your claim. Add a card if you like, then send.")
    )


def _bluffing(host: BluffHost) -> Lesson | None:
    """Whenever a lie would pay more, until the player has told one."""
    rally = host.rally
    has_lied = any(each.sender == rally.sender and each.truth is not Truth.TRUE for each in host.contest.past)
    within_reach = {after(rally.start, cards) for cards in (*rally.hand, rally.hand, rally.hand[::-1])}
    if host.choices.order or has_lied or rally.top_order in within_reach:
        return None
    return Lesson(
        tr("Your cards can't make the top order. But you may lie: click any order to claim it."), Spot.TOP_ORDER
    )
