"""A turn and its notation: `go c3 grenade f4 z:c h:c x:p1 shield h`."""

import re
from dataclasses import dataclass

from quantumarcade.errors import UnreadableMove
from quantumarcade.games.arena.maps import CELLS, Cell, cell_name
from quantumarcade.quantum.circuit import split_move
from quantumarcade.text import message, quoted

Played = tuple[tuple[str, int | None], ...]  # cards in order, each on a seat's exposure or (None) the constraint

_CELLS = {cell_name(cell): cell for cell in CELLS}
_CARD = r"(?:x|h|z|ry\+|ry-)"
_MOVE = re.compile(
    rf"go ([a-i][1-7])(?: (knife|rifle|grenade) ([a-i][1-7])((?: {_CARD}:(?:c|p[0-5]))*))?(?: shield ({_CARD}))?"
)


@dataclass(frozen=True)
class Move:
    to: Cell
    weapon: str = ""
    target: Cell | None = None
    cards: Played = ()
    shield: str = ""

    @property
    def spent(self) -> list[str]:
        cards = [card for card, _ in self.cards]
        return [*cards, self.shield] if self.shield else cards

    def __str__(self) -> str:
        words = ["go", cell_name(self.to)]
        if self.target:
            words += [self.weapon, cell_name(self.target)]
            words += [f"{card}:c" if seat is None else f"{card}:p{seat}" for card, seat in self.cards]
        if self.shield:
            words += ["shield", self.shield]
        return " ".join(words)


def parse_move(text: str) -> Move:
    found = _MOVE.fullmatch(" ".join(split_move(text)))
    if not found:
        raise UnreadableMove(
            message("{text} is not a move. Try go c3, or go c3 rifle f3 x:c shield h.", text=quoted(text))
        )
    to, weapon, target, cards, shield = found.groups(default="")
    played = (word.split(":") for word in cards.split())
    on_wires = tuple((card, None if wire == "c" else int(wire[1])) for card, wire in played)
    return Move(_CELLS[to], weapon, _CELLS.get(target), on_wires, shield)
