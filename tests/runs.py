"""QuHackJack runs whose cards fall as a test needs them."""

from quantumarcade.engine.events import Ending
from quantumarcade.games.blackjack.cards import suit, total, value
from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.games.blackjack.run.pay import settlement
from quantumarcade.games.blackjack.run.state import Phase
from tests.driving import drawn, scripted

CARDS = range(32)


def _too_high(held):
    """A card that, drawn again and again, passes 16 without landing on it."""
    return next(card for card in CARDS if value(card) == (9 if held == 6 else 10))


def _towards_a_bust(held):
    """A card that busts, or else leaves room for one that does. On 14 to 16 the hand would stand."""
    return next(card for card in CARDS if value(card) == (10 if held > 6 else 7))


def _lucky_step(match):
    """Towards a flush of exactly 16, which the dealer busts against."""
    run = match.state
    if run.phase is Phase.SHOPPING:
        return f"take {run.offers[0]}"
    if run.phase is Phase.CHOOSING:
        return "hit"
    if run.phase is Phase.HITTING:
        missing = 16 - run.held
        wanted = missing if missing <= 10 else missing // 2
        return drawn(next(card for card in CARDS if (value(card), suit(card)) == (wanted, suit(run.player[0]))))
    return drawn(*[_too_high(total(run.dealer))] * match.awaiting.draws)


def lucky_run(until=lambda run: False, **setup):
    """Cleared, unless it stops earlier."""
    return play_luckily(scripted("blackjack", run=True, **setup), until)


def play_luckily(match, until=lambda run: False):
    while not (isinstance(match.awaiting, Ending) or until(match.state)):
        match.take(_lucky_step(match))
    return match


def lost_run(table, **setup):
    """At that table, counted from 0, every hand busts."""
    match = lucky_run(lambda run: run.table == table, **setup)
    while not isinstance(match.awaiting, Ending):
        match.take("hit" if match.movers else drawn(_towards_a_bust(match.state.held)))
    return match


def about_to_shop():
    return about_to_clear(until=lambda run: run.phase is Phase.SHOPPING)


def about_to_clear(**options):
    """It awaits the dealer's last cards, and the table is cleared however they fall."""
    for seed in range(1, 50):
        cleared = lucky_run(seed=seed, **options)
        match = cleared.up_to(len(cleared.log) - 1)
        run = match.state
        if run.chips + settlement(run, Outcome.TIED).total >= run.target:
            return match
    raise AssertionError("a tie never clears that table")
