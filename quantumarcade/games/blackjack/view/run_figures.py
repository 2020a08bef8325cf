"""A run's figures, for the parts that show them."""

import math
from collections import Counter

from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.games.blackjack.hand import TARGET
from quantumarcade.games.blackjack.odds import CERTAIN, DeckOdds
from quantumarcade.games.blackjack.run.pay import FLUSH, SIXTEEN, flush_factor, payout
from quantumarcade.games.blackjack.run.state import Phase, Run
from quantumarcade.games.blackjack.view.run_host import RunHost
from quantumarcade.games.blackjack.view.tallies import Pay
from quantumarcade.games.blackjack.view.words import chance_of_suit
from quantumarcade.quantum.circuit import Ops
from quantumarcade.text import tr


def pay_of(host: RunHost, draft: Ops, odds: DeckOdds) -> Pay:
    """For the next card while one may come, and otherwise for the hand as it stands."""
    run = host.run
    gates = run.rigging if run.phase is Phase.HITTING else draft
    is_hitting = host.spread.awaits_card
    paid = host.ended.payout if host.ended else payout(run, gates if is_hitting else None)
    factors = (SIXTEEN.factor, flush_factor(run))
    names = (tr("×2 on 16"), tr("×{factor:g} on flush", factor=factors[1]))
    chances = [float(bonus in paid.bonuses) for bonus in (SIXTEEN, FLUSH)]
    total = paid.total
    heading = tr("A win pays")
    if is_hitting:
        flush = 0.0 if host.flush_suit is None else chance_of_suit(odds, host.flush_suit)
        chances = [odds.of_value(TARGET - run.held), flush]
        sure = (factor for factor, chance in zip(factors, chances, strict=True) if chance > CERTAIN)
        total = int(paid.base * paid.multiplier * math.prod(sure))
        heading = tr("After this hit, a win pays")
    if host.ended:
        headings = {
            Outcome.WON: tr("That win paid"),
            Outcome.TIED: tr("A tie pays half"),
            Outcome.LOST: tr("A loss pays nothing"),
        }
        heading = headings[host.ended.outcome]
    return Pay(
        paid.base, paid.multiplier, paid.unused, tuple(zip(names, chances, strict=True)), total, heading, paid.daring
    )


def deck_sentence(run: Run) -> str:
    cards = ", ".join(f"{count} × {card.label}" for card, count in Counter(run.deck).items())
    return tr("Your whole deck is {cards}. It is shuffled again when it runs low.", cards=cards)


def score_line(run: Run, best: int | None) -> str:
    if best is None:
        return tr("Stake {stake} · Score {score}", stake=run.stake, score=run.score)
    return tr("Stake {stake} · Score {score} · Best {best}", stake=run.stake, score=run.score, best=best)
