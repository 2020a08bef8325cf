"""QuHackJack's events, in words."""

from collections.abc import Sequence
from typing import Any

from quantumarcade.engine.banter import remark_on
from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER, Character, Mood, Remark
from quantumarcade.engine.events import Ending, Event, Events, Reason, Resigned, find_event
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.games.blackjack.cards import VALUES, card_name
from quantumarcade.games.blackjack.classic import Table
from quantumarcade.games.blackjack.events import (
    AllHandsPlayed,
    CardDrawn,
    HandDealt,
    HandEnded,
    Outcome,
    PlayerHit,
    PlayerStood,
)
from quantumarcade.games.blackjack.hand import PLAYER, TARGET
from quantumarcade.games.blackjack.odds import rigged
from quantumarcade.games.blackjack.par import par
from quantumarcade.games.blackjack.run.events import RunCleared, RunLost
from quantumarcade.games.blackjack.run.narrator import RunNarrator
from quantumarcade.games.blackjack.run.state import Run
from quantumarcade.games.blackjack.strategy import plans
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.explain import gate_list
from quantumarcade.text import phrase, tr, tr_plural

_RUN = RunNarrator()
_HABITS = {
    PIP: phrase("I hit or stand at random, with any old gates!"),
    BOLT: phrase("I go for the highest total, one card at a time."),
    DUCHESS: phrase("I plan the whole hand, but never rig just part of a card."),
    WATCHER: phrase("I plan the whole hand, and rig part of a card when that pays."),
}


class BlackjackNarrator(Narrator):
    def habit(self, character: Character, seen: Table | Run) -> str:
        """In the player's seat. Every dealer has the `dealers_habit`."""
        if isinstance(seen, Run):
            return _RUN.habit(character, seen)
        return tr(_HABITS[character])

    def remark(self, scene: Scene[Any], seat: int) -> Remark | None:
        if isinstance(scene.seen, Run):
            return _RUN.remark(scene, seat)
        news = _players_news if seat == PLAYER else _dealers_news
        return remark_on(scene, seat, *news(scene.events))

    def word_event(self, event: Event, sides: Sequence[Side]) -> str:
        match event:
            case HandDealt():
                return tr(
                    "Hand {number}: {card} against the dealer's {dealer}.",
                    number=event.number,
                    card=card_name(event.player_card),
                    dealer=card_name(event.dealer_card),
                )
            case PlayerStood():
                return tr("Stood on {held}.", held=event.held)
            case PlayerHit(gates=()):
                return tr("Hit with no gates.")
            case PlayerHit():
                hit = tr("Hit with {gates}.", gates=gate_list(event.gates))
                return f"{hit} {against_par(event)}".strip()
            case CardDrawn() if event.held <= TARGET:  # the hand's end tells of a bust
                return tr("Drew {card}, which makes {held}.", card=card_name(event.card), held=event.held)
            case HandEnded():
                return hand_result(event, sides[0])
        return _RUN.word_event(event, sides)

    def verdict(self, ending: Ending, sides: Sequence[Side]) -> str:
        match ending.reason:
            case RunCleared():
                return tr("Run cleared!")
            case RunLost(table):
                return tr("Out at table {table}", table=table + 1)
            case Resigned(seat):
                return (
                    tr("You left the table")
                    if sides[seat].is_you
                    else tr("{name} left the table", name=sides[seat].name)
                )
        return super().verdict(ending, sides)

    def word_reason(self, reason: Reason, sides: Sequence[Side]) -> str:
        if not isinstance(reason, AllHandsPlayed):
            return _RUN.word_reason(reason, sides)
        return tr("Hands: {won} won, {lost} lost, {tied} tied.", won=reason.won, lost=reason.lost, tied=reason.tied)


def dealers_habit(table: Table) -> str:
    if table.mode.scrambles:
        return tr("I scramble your deck afresh for every hand.")
    return tr("I draw until I have at least 12, and at least your total.")


def _players_news(events: Events) -> tuple[str, Mood]:
    if hand := find_event(events, HandEnded):
        if hand.outcome is Outcome.WON:
            return tr("I took the hand."), Mood.HAPPY
        if hand.outcome is Outcome.TIED:
            return tr("I tied with the dealer."), Mood.CALM
        return tr("I went bust.") if hand.held > TARGET else tr("I lost the hand."), Mood.WORRIED
    match events:
        case [PlayerHit(gates=())]:
            return tr("I hit with no gates."), Mood.THINKING
        case [PlayerHit(gates)]:
            return tr_plural("I hit with {count} gate.", "I hit with {count} gates.", len(gates)), Mood.THINKING
        case [PlayerStood(held)]:
            return tr("I stand on {held}.", held=held), Mood.CALM
        case [CardDrawn(card, held)]:
            return tr("I drew the {card}.", card=card_name(card)), Mood.HAPPY if held == TARGET else Mood.CALM
    return "", Mood.CALM


def _dealers_news(events: Events) -> tuple[str, Mood]:
    if hand := find_event(events, HandEnded):
        if hand.outcome is Outcome.WON:
            return tr("I went bust."), Mood.WORRIED
        if hand.outcome is Outcome.TIED:
            return tr("We are level."), Mood.CALM
        return tr("This hand is mine."), Mood.HAPPY
    match events:
        case [HandDealt(number, _, card)] if number > 1:  # the first hand is the time for the dealer's habit
            return tr("I dealt myself the {card}.", card=card_name(card)), Mood.CALM
        case [CardDrawn(card, held)]:
            mood = Mood.WORRIED if held == TARGET else Mood.CALM
            return tr("I dealt you the {card}.", card=card_name(card)), mood
    return "", Mood.CALM


def hand_result(hand: HandEnded, player: Side) -> str:
    if hand.outcome is Outcome.TIED:
        return tr("A tie at {held}.", held=hand.held)
    if hand.held > TARGET:
        return tr("Bust with {held}: the dealer takes the hand.", held=hand.held)
    if hand.outcome is Outcome.LOST:
        return tr("{dealer} beats {held}: the dealer takes the hand.", dealer=hand.dealer, held=hand.held)
    # The dealer draws until level or ahead, so a win is always the dealer's bust.
    if player.is_you:
        return tr("The dealer busts with {dealer}: you take the hand.", dealer=hand.dealer)
    return tr("The dealer busts with {dealer}: {name} takes the hand.", dealer=hand.dealer, name=player.name)


def against_par(hit: PlayerHit) -> str:
    """Nothing for a hit that has no gates, or no par."""
    fewest = par(hit.mode, hit.gates)
    if not hit.gates or fewest is None:
        return ""
    over = len(hit.gates) - fewest
    if not over:
        return tr("On par: no fewer gates give those odds.")
    if not fewest:
        return tr("{over} over par: the value had those odds already.", over=over)
    if shorter := _shorter_way(hit, fewest):
        return tr("{over} over par: the same odds take only {gates}.", over=over, gates=gate_list(shorter))
    return tr_plural(
        "{over} over par: the same odds take only {count} gate.",
        "{over} over par: the same odds take only {count} gates.",
        fewest,
        over=over,
    )


def _shorter_way(hit: PlayerHit, fewest: int) -> Ops:
    """No gates if the odds are uneven, since a plan's values are equally likely."""
    odds = rigged(hit.mode.scramble + hit.gates)
    values = odds.possible_values
    is_even = max(map(odds.of_value, VALUES)) * len(values) < 1 + 1e-6
    if not is_even:
        return ()
    return next((plan.ops for plan in plans(hit.mode, fewest) if list(plan.values) == values), ())


NARRATOR = BlackjackNarrator()
