"""How a run's charms and gate cards look. A charm's picture is the file in resources/charms with its id."""

import logging
from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtSvg import QSvgRenderer

from quantumarcade.assets import resource
from quantumarcade.games.blackjack.run.charms import Charm
from quantumarcade.games.blackjack.run.gate_cards import CX, RY, RY_BACK, GateCard, H, X, Y, Z
from quantumarcade.text import phrase, tr
from quantumarcade.widgets.bench.setup import Tile
from quantumarcade.widgets.kit.art import draw_arc, draw_star, stamp
from quantumarcade.widgets.paint import Painter, square

_RADIUS = 50  # the medallion is drawn at this size, and scaled
_WINDOW = 37  # the radius of its picture
_TEETH = 14

# A caption and a meaning. They leave out a state's overall sign, which no measurement can show.
_GATE_TEXTS = {
    H: ("0↔+  1↔−", phrase("H swaps 0 with +, and 1 with −.")),
    X: ("0 ↔ 1", phrase("X swaps 0 with 1, and leaves + and − alone.")),
    Y: ("0↔1  +↔−", phrase("Y swaps 0 with 1, and + with −.")),
    Z: ("+ ↔ −", phrase("Z swaps + with −, and leaves 0 and 1 alone.")),
    RY: ("0→+→1→−", phrase("Ry(π/2) is a quarter turn: 0 to + to 1 to − to 0.")),
    RY_BACK: ("0→−→1→+", phrase("Ry(−π/2) is a quarter turn: 0 to − to 1 to + to 0.")),
    CX: (phrase("if 1: 0↔1"), phrase("CX swaps 0 with 1 on one wire if its other wire is 1.")),
}


def tile_of(card: GateCard) -> Tile:
    caption, meaning = _GATE_TEXTS[card]
    if card == CX:  # the other captions are notation alone
        caption = tr(caption)
    return replace(Tile.named(card.name, card.angle), caption=caption, meaning=tr(meaning))


def draw_charm(painter: Painter, centre: QPointF, radius: float, charm: Charm) -> None:
    """`radius` reaches the tips of the teeth. Each size is kept, so don't animate it."""
    stamp(painter, centre, 2.3 * round(radius), _paint_charm, charm.id, round(radius))


def _paint_charm(painter: Painter, name: str, radius: int) -> None:
    painter.scale(radius / _RADIUS, radius / _RADIUS)
    centre = QPointF()
    draw_star(painter, QPointF(0, 3), _RADIUS, "shade/35", _TEETH, 0.82)
    draw_star(painter, centre, _RADIUS, "bright_mix+15>bright_mix-30", _TEETH, 0.82)
    painter.disc(centre, _WINDOW + 4, "bright_mix+45>bright_mix-8", "bright_mix-45", 1)
    draw_arc(painter, centre, _WINDOW + 2, -70, 50, "shine/85", 1.8)
    picture = resource(f"charms/{name}.svg")
    if picture.exists():
        QSvgRenderer(str(picture)).render(painter, square(centre, 2 * _WINDOW))
    else:
        logging.getLogger(__name__).warning("Could not find %s, so a star stands in", picture)
        painter.disc(centre, _WINDOW, "card_ink")
        draw_star(painter, centre, _WINDOW * 0.7, "bright_mix")
    painter.disc(centre, _WINDOW, None, "bright_mix-55", 1.2)
