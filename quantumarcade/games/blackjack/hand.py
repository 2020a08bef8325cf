"""What every hand has in common, in the classic modes and in a run: the two moves, and how the dealer plays."""

from dataclasses import dataclass

from quantumarcade.errors import UnreadableMove
from quantumarcade.games.blackjack.cards import total
from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.quantum.circuit import Ops, parse_op, split_move
from quantumarcade.text import message, quoted

PLAYER = 0
DEALER = 1  # the house's side, which has no seat
TARGET = 16
DEALER_MINIMUM = 12
DEALER_DRAWS = 5  # enough to reach 16 from a 3 with nothing but 3s


@dataclass(frozen=True)
class Hit:
    """Takes a card from the deck, after these gates."""

    ops: Ops = ()

    def __str__(self) -> str:
        return " ".join(["hit", *map(str, self.ops)])


@dataclass(frozen=True)
class Stand:
    def __str__(self) -> str:
        return "stand"


def parse_hit_or_stand(text: str) -> Hit | Stand:
    match split_move(text):
        case ["stand"]:
            return Stand()
        case ["hit", *words]:
            return Hit(tuple(map(parse_op, words)))
    raise UnreadableMove(message("{text} is not a move. Try stand, hit, or hit h:2 x:2.", text=quoted(text)))


def dealer_draws(dealer: int, player: int) -> bool:
    return dealer < DEALER_MINIMUM or dealer < player


def showdown(dealer: int, player: int) -> Outcome:
    if dealer > TARGET or player > dealer:
        return Outcome.WON
    return Outcome.TIED if player == dealer else Outcome.LOST


def dealers_cards(shown: tuple[int, ...], player: int, draws: tuple[int, ...]) -> tuple[int, ...]:
    """Those of the draws that the dealer needs."""
    taken: tuple[int, ...] = ()
    for card in draws:
        if dealer_draws(total(shown + taken), player):
            taken += (card,)
    return taken
