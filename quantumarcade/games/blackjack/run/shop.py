"""The one choice between two tables."""

from dataclasses import replace

from quantumarcade.games.blackjack.run.charms import Charm
from quantumarcade.games.blackjack.run.gate_cards import in_order, without
from quantumarcade.games.blackjack.run.moves import Remove, Take
from quantumarcade.games.blackjack.run.state import DECK_RAISE, Run


def shop_moves(run: Run) -> list[Take | Remove]:
    return [*map(Take, run.offers), *map(Remove, dict.fromkeys(run.deck))]


def after_shopping(run: Run, move: Take | Remove) -> Run:
    """Still in the shop, with the new charm or deck."""
    if isinstance(move, Remove):
        return replace(run, deck=without(run.deck, (move.gate,)), base=run.base + DECK_RAISE)
    if isinstance(move.offer, Charm):
        return replace(run, charms=(*run.charms, move.offer))
    return replace(run, deck=in_order((*run.deck, move.offer)), base=run.base + DECK_RAISE)
