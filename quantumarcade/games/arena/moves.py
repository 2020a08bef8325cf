"""A turn and its notation: `go c3 grenade f4 z:c h:c x:p1 shield h`."""

import re
from dataclasses import dataclass

from quantumarcade.errors import UnreadableMove
from quantumarcade.games.arena.cards import LINK, as_held, control_of, linked_to
from quantumarcade.games.arena.maps import CELLS, Cell, cell_name
from quantumarcade.quantum.circuit import split_move
from quantumarcade.text import message, quoted

Played = tuple[tuple[str, int | None], ...]  # cards in order, each on a seat's exposure or (None) the constraint

_CELLS = {cell_name(cell): cell for cell in CELLS}
_CARD = r"(?:x|h|z|ry\+|ry-)"
_PLAYED = rf"(?:{_CARD}:(?:c|p[0-5])|cx:p[0-5],p[0-5])"
_MOVE = re.compile(rf"go ([a-i][1-7])(?: (knife|rifle|grenade) ([a-i][1-7])((?: {_PLAYED})*))?(?: shield ({_CARD}))?")


@dataclass(frozen=True)
class Move:
    to: Cell
    weapon: str = ""
    target: Cell | None = None
    cards: Played = ()
    shield: str = ""

    @property
    def spent(self) -> list[str]:
        cards = [as_held(card) for card, _ in self.cards]
        return [*cards, self.shield] if self.shield else cards

    def __str__(self) -> str:
        words = ["go", cell_name(self.to)]
        if self.target:
            words += [self.weapon, cell_name(self.target)]
            words += [_write_card(card, seat) for card, seat in self.cards]
        if self.shield:
            words += ["shield", self.shield]
        return " ".join(words)


def _write_card(card: str, seat: int | None) -> str:
    if (control := control_of(card)) is not None:
        return f"{LINK}:p{control},p{seat}"
    return f"{card}:c" if seat is None else f"{card}:p{seat}"


def _read_card(word: str) -> tuple[str, int | None]:
    card, wires = word.split(":")
    return linked_to(int(wires[1])) if card == LINK else card, None if wires == "c" else int(wires[-1])


def parse_move(text: str) -> Move:
    found = _MOVE.fullmatch(" ".join(split_move(text)))
    if not found:
        raise UnreadableMove(
            message("{text} is not a move. Try go c3, or go c3 rifle f3 x:c shield h.", text=quoted(text))
        )
    to, weapon, target, cards, shield = found.groups(default="")
    return Move(_CELLS[to], weapon, _CELLS.get(target), tuple(map(_read_card, cards.split())), shield)
