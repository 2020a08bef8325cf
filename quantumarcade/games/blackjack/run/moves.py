"""The shop's two moves, and the notation of all four."""

from dataclasses import dataclass

from quantumarcade.errors import UnreadableMove
from quantumarcade.games.blackjack.hand import Hit, Stand, parse_hit_or_stand
from quantumarcade.games.blackjack.run.charms import CHARMS
from quantumarcade.games.blackjack.run.gate_cards import GATE_CARDS, GateCard
from quantumarcade.games.blackjack.run.state import Offer
from quantumarcade.quantum.circuit import split_move
from quantumarcade.text import message, quoted

_GATES = {str(card): card for card in GATE_CARDS}


@dataclass(frozen=True)
class Take:
    """Takes one of the shop's offers: `take echo`, `take ry(pi/2)`."""

    offer: Offer

    def __str__(self) -> str:
        return f"take {self.offer}"


@dataclass(frozen=True)
class Remove:
    """Takes one gate card out of the deck for good, instead of an offer: `remove z`."""

    gate: GateCard

    def __str__(self) -> str:
        return f"remove {self.gate}"


Move = Hit | Stand | Take | Remove


def parse_move(text: str) -> Move:
    match split_move(text):
        case ["take", word] if word in CHARMS:
            return Take(CHARMS[word])
        case ["take", word] if word in _GATES:
            return Take(_GATES[word])
        case ["remove", word] if word in _GATES:
            return Remove(_GATES[word])
        case ["take" | "remove", *_]:
            raise UnreadableMove(
                message("{text} is not a move in the shop. Try take echo, take x, or remove z.", text=quoted(text))
            )
    return parse_hit_or_stand(text)
