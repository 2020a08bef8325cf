"""A run's events, in words."""

from collections.abc import Sequence

from quantumarcade.engine.banter import banter, last_mood, remark_on
from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER, Character, Mood, Remark
from quantumarcade.engine.events import Event, Events, Reason, find_event
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.games.blackjack.cards import card_name, total
from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.games.blackjack.hand import PLAYER, TARGET
from quantumarcade.games.blackjack.run.charms import ECHO, POSTSELECTION, VIRTUAL_Z, Charm
from quantumarcade.games.blackjack.run.events import (
    CardDrawn,
    CharmFired,
    DealerDrew,
    GateRemoved,
    HandDealt,
    HandEnded,
    OfferTaken,
    PlayerHit,
    PlayerStood,
    RunCleared,
    RunLost,
    TableBegan,
    TableCleared,
)
from quantumarcade.games.blackjack.run.pay import BASE_PAY, MULTIPLIER_PAY, daring_of
from quantumarcade.games.blackjack.run.state import DECK_RAISE, Run
from quantumarcade.quantum.explain import gate_list
from quantumarcade.text import phrase, tr, tr_plural

_HABITS = {
    PIP: phrase("I hit or stand at random, with any old gates!"),
    BOLT: phrase("I chase a high total, and never look at suits."),
    DUCHESS: phrase("I play each card for its pay, whatever the table needs."),
    WATCHER: phrase("I take just the risks that the table needs."),
}


class RunNarrator(Narrator):
    def habit(self, character: Character, seen: Run) -> str:
        """In the player's seat. A boss's habit is its rule."""
        return tr(_HABITS[character])

    def remark(self, scene: Scene[Run], seat: int) -> Remark | None:
        """The house's seat speaks as the table's boss, whoever the scene has in it."""
        if seat == PLAYER:
            return remark_on(scene, seat, *_players_news(scene.events))
        boss = scene.seen.boss
        deed, mood = _bosses_news(scene.events)
        if scene.ending:
            deed = deed or tr("The game is over.")
            mood = last_mood(scene.ending, seat)
        if not deed:
            return Remark(tr(boss.sentence), mood)
        return banter(boss.character, deed, mood, len(scene.history))

    def word_event(self, event: Event, sides: Sequence[Side]) -> str:
        return _word_hand(event) or _word_run(event)

    def word_reason(self, reason: Reason, sides: Sequence[Side]) -> str:
        if isinstance(reason, RunCleared):
            return tr("Every table is cleared at stake {stake}.", stake=reason.stake)
        assert isinstance(reason, RunLost)
        return tr(
            "Table {table} ended at {chips} of {target} chips.",
            table=reason.table + 1,
            chips=reason.chips,
            target=reason.target,
        )


def _word_hand(event: Event) -> str:
    match event:
        case HandDealt():
            return tr(
                "Hand {number}: {card} against the dealer's {dealer}.",
                number=event.number,
                card=card_name(event.player_card),
                dealer=card_name(event.dealer_card),
            )
        case PlayerHit(gates=()):
            return tr("Hit with no gates.")
        case PlayerHit():
            return tr("Hit with {gates}.", gates=gate_list(event.gates))
        case CardDrawn() if event.held <= TARGET and (daring := daring_of(event.run, event.run.rigging)):
            return tr(
                "Drew {card}, which makes {held}. Daring adds {pay} to the multiplier.",
                card=card_name(event.card),
                held=event.held,
                pay=daring,
            )
        case CardDrawn():
            return tr("Drew {card}, which makes {held}.", card=card_name(event.card), held=event.held)
        case CharmFired():
            return _word_charm(event)
        case PlayerStood():
            return tr("Stood on {held}.", held=event.held)
        case DealerDrew():
            return tr("The dealer drew {cards}.", cards=", ".join(map(card_name, event.cards)))
        case HandEnded():
            return hand_result(event)
    return ""


def _word_run(event: Event) -> str:
    match event:
        case TableBegan():
            return tr(
                "Table {table} asks for {target} chips. {boss} deals: “{rule}”",
                table=event.table + 1,
                target=event.target,
                boss=tr(event.boss.character.name),
                rule=tr(event.boss.sentence),
            )
        case TableCleared(spare_hands=0):
            return tr("Table {table} is cleared, and its chips count towards your score.", table=event.table + 1)
        case TableCleared():
            return tr_plural(
                "Table {table} is cleared. You score its chips, and {count} spare hand adds {bonus} more.",
                "Table {table} is cleared. You score its chips, and {count} spare hands add {bonus} more.",
                event.spare_hands,
                table=event.table + 1,
                bonus=event.bonus,
            )
        case OfferTaken(offer):
            if isinstance(offer, Charm):
                return tr("Took {charm}. {rule}", charm=tr(offer.name), rule=tr(offer.sentence))
            return tr("Added {gate} to the deck. The base pay rises by {rise}.", gate=offer.label, rise=DECK_RAISE)
        case GateRemoved(gate):
            return tr("Removed {gate} from the deck. The base pay rises by {rise}.", gate=gate.label, rise=DECK_RAISE)
    return ""


def _word_charm(fired: CharmFired) -> str:
    name = tr(fired.charm.name)
    if fired.charm == POSTSELECTION:
        return tr("{charm} throws the bust away, and gives the gates back.", charm=name)
    if fired.charm in (ECHO, VIRTUAL_Z):
        return tr_plural(
            "{charm} gives {count} gate back.", "{charm} gives {count} gates back.", fired.times, charm=name
        )
    if fired.charm in BASE_PAY:
        return tr("{charm} adds {pay} to the base pay.", charm=name, pay=fired.times * BASE_PAY[fired.charm])
    return tr("{charm} adds {pay} to the multiplier.", charm=name, pay=fired.times * MULTIPLIER_PAY[fired.charm])


def hand_result(hand: HandEnded) -> str:
    held = hand.run.held
    dealer = total(hand.run.dealer)
    paid = hand.payout.total
    if hand.outcome is Outcome.WON:
        return tr_plural(
            "The dealer busts with {dealer}: the hand pays {count} chip.",
            "The dealer busts with {dealer}: the hand pays {count} chips.",
            paid,
            dealer=dealer,
        )
    if hand.outcome is Outcome.TIED:
        return tr_plural(
            "A tie at {held} pays half: {count} chip.", "A tie at {held} pays half: {count} chips.", paid, held=held
        )
    if held > TARGET:
        return tr("Bust with {held}: the dealer takes the hand.", held=held)
    return tr("{dealer} beats {held}: the dealer takes the hand.", dealer=dealer, held=held)


def _players_news(events: Events) -> tuple[str, Mood]:
    if find_event(events, TableCleared):
        return tr("I cleared the table."), Mood.HAPPY
    if hand := find_event(events, HandEnded):
        if hand.outcome is Outcome.WON:
            return tr("I took the hand."), Mood.HAPPY
        if hand.outcome is Outcome.TIED:
            return tr("I tied with the dealer."), Mood.CALM
        return tr("I lost the hand."), Mood.WORRIED
    if drawn := find_event(events, CardDrawn):
        return tr("I drew the {card}.", card=card_name(drawn.card)), Mood.HAPPY if drawn.held == TARGET else Mood.CALM
    return "", Mood.CALM


def _bosses_news(events: Events) -> tuple[str, Mood]:
    """Nothing while the player is choosing, which is when the rule is worth repeating."""
    if find_event(events, TableCleared):
        return tr("You cleared my table."), Mood.BEATEN
    if hand := find_event(events, HandEnded):
        if hand.outcome is Outcome.WON:
            return tr("I went bust."), Mood.WORRIED
        if hand.outcome is Outcome.TIED:
            return tr("We are level."), Mood.CALM
        return tr("This hand is mine."), Mood.HAPPY
    match events:
        case [CardDrawn(is_thrown_away=True), *_]:
            return tr("That was a bust!"), Mood.WORRIED
        case [CardDrawn(), *_, PlayerStood(held)]:
            if held == TARGET:
                return tr("That is exactly 16."), Mood.WORRIED
            return tr("No card fits on {held}, so I draw.", held=held), Mood.THINKING
        case [PlayerHit() | PlayerStood()]:
            return "", Mood.THINKING
    return "", Mood.CALM
