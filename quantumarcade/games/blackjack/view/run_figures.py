"""A run's figures, for the parts that show them."""

from collections import Counter
from dataclasses import replace

from quantumarcade.games.blackjack.cards import value
from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.games.blackjack.hand import TARGET
from quantumarcade.games.blackjack.odds import DeckOdds
from quantumarcade.games.blackjack.run.pay import FLUSH, SIXTEEN, Payout, daring_of, flush_factor, payout, payouts
from quantumarcade.games.blackjack.run.state import Phase, Run
from quantumarcade.games.blackjack.view.hosts import suit_sign
from quantumarcade.games.blackjack.view.run_host import RunHost
from quantumarcade.games.blackjack.view.tallies import Pay
from quantumarcade.quantum.circuit import Ops
from quantumarcade.text import percent, tr


def pay_of(host: RunHost, draft: Ops, odds: DeckOdds) -> Pay:
    """For the next card while one may come, and otherwise for the hand as it stands."""
    run = host.run
    if host.spread.awaits_card:
        return _pay_of_hit(run, run.rigging if run.phase is Phase.HITTING else draft, odds)
    paid = host.ended.payout if host.ended else payout(run)
    headings = {
        Outcome.WON: tr("That win paid"),
        Outcome.TIED: tr("A tie pays half"),
        Outcome.LOST: tr("A loss pays nothing"),
    }
    heading = headings[host.ended.outcome] if host.ended else tr("A win pays")
    return _pay(run, paid, paid.total, [float(bonus in paid.bonuses) for bonus in (SIXTEEN, FLUSH)], heading)


def _pay_of_hit(run: Run, gates: Ops, odds: DeckOdds) -> Pay:
    pays = payouts(run, gates)
    if not pays:
        return _pay(run, replace(payout(run, gates), total=0), 0, [0, 0], tr("This hit can only bust"))
    own_suit = range(run.player[0] & 3, len(odds.cards), 4) if run.is_one_suit else ()
    flush = sum(odds.cards[card] for card in own_suit if run.held + value(card) <= TARGET)
    chances = [
        1 if all(bonus in paid.bonuses for paid in pays) else chance  # as the board speaks only of wins
        for bonus, chance in ((SIXTEEN, odds.of_value(TARGET - run.held)), (FLUSH, flush))
    ]
    return _pay(run, pays[0], pays[-1].total, chances, tr("After this hit, a win pays"))


def _pay(run: Run, least: Payout, most: int, chances: list[float], heading: str) -> Pay:
    flush = tr("×{factor:g} if one suit", factor=flush_factor(run))
    if run.is_one_suit:
        flush = tr("×{factor:g} if all {suit}", factor=flush_factor(run), suit=suit_sign(run.player[0]))
    doublers = tuple(zip((tr("×2 on 16"), flush), chances, strict=True))
    return Pay(least.base, least.multiplier, least.unused, doublers, least.total, most, heading, least.daring)


def noise_sentence(run: Run) -> str:
    return tr("Noise scrambles it {chance} of the time.", chance=percent(run.error)) if run.error else ""


def daring_sentence(run: Run, gates: Ops) -> str:
    daring = daring_of(run, gates)
    return tr("Aiming at 16 with a risk of a bust is daring: multiplier +{pay}.", pay=daring) if daring else ""


def deck_sentence(run: Run) -> str:
    cards = ", ".join(f"{count} × {card.label}" for card, count in Counter(run.deck).items())
    return tr("Your whole deck is {cards}. It is shuffled again when it runs low.", cards=cards)


def score_line(run: Run, best: int | None) -> str:
    if best is None:
        return tr("Stake {stake} · Score {score}", stake=run.stake, score=run.score)
    return tr("Stake {stake} · Score {score} · Best {best}", stake=run.stake, score=run.score, best=best)
