"""The pad in the middle of the stage: the square of four states or, for the classic rules, the latest sends."""

from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from quantumarcade.games.teleport.bluff.square import after, ket, sign
from quantumarcade.games.teleport.classic import Hop
from quantumarcade.games.teleport.events import HIDDEN
from quantumarcade.games.teleport.narrator import spelled
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import tr
from quantumarcade.widgets.bench.tiles import gate_colour
from quantumarcade.widgets.kit.art import draw_glow, draw_ket
from quantumarcade.widgets.kit.cards import draw_card_back, draw_chip
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.paint import CENTRE, LEFT, WRAP, Painter, grown, square, text_width
from quantumarcade.widgets.theme import bright, seat_colour

_CORNERS = {"0": (-1, -1), "+": (1, -1), "1": (-1, 1), "-": (1, 1)}
_EDGES = (("0", "h"), ("1", "h"), ("0", "x"), ("+", "z"))
_NODE = 25
_SENDS = 5


@dataclass(frozen=True)
class Route:
    """What the viewer knows of a rally's way round the square."""

    start: str
    cards: str = ""  # those that are face up
    claim: str = ""
    sender: int = 0
    ruled_out: str = ""  # cards that the sender can't have

    @property
    def states(self) -> list[str]:
        return [after(self.start, self.cards[:count]) for count in range(len(self.cards) + 1)]


class Notepad(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Notepad"))
        self.page: Route | tuple[Hop, ...] = ()

    def show_page(self, page: Route | tuple[Hop, ...]) -> None:
        if page == self.page:
            return
        self.page = page
        if isinstance(page, Route):
            moves = tr("H swaps 0 with plus, and 1 with minus. X swaps 0 with 1. Z swaps plus with minus.")
            self.setAccessibleDescription(f"{' → '.join(map(ket, page.states))}. {moves}")
        else:
            self.setAccessibleDescription("; ".join(spelled(hop.gates) or tr("no gates") for hop in page[-_SENDS:]))
        self.redraw()

    def corner(self, state: str) -> QPointF:
        across, down = _CORNERS[state]
        return self.area.center() + QPointF(70 * across, 47 * down)

    def paint_still(self, painter: Painter) -> None:
        painter.box(grown(self.area, -1), 16, "stage_edge/92", "wire+10", 1.5)
        if isinstance(self.page, Route):
            self._paint_square(painter, self.page)
        else:
            self._paint_sends(painter, self.page)

    def _paint_square(self, painter: Painter, route: Route) -> None:
        travelled = [set(pair) for pair in pairwise(route.states)]
        for state, card in _EDGES:
            ends = (self.corner(state), self.corner(after(state, card)))
            role = gate_colour(Op(card, 0))
            middle = (ends[0] + ends[1]) / 2
            if {state, after(state, card)} in travelled:
                painter.line(*ends, "good", 11)
            painter.line(*ends, f"{role}/30" if card in route.ruled_out else role, 3.5)
            draw_chip(painter, middle, 27, Op(card, 0), is_fixed=card in route.ruled_out)
            if card in route.ruled_out:
                painter.line(middle + QPointF(-15, 15), middle + QPointF(15, -15), "bad", 2.5)
        for state in _CORNERS:
            self._paint_state(painter, state, route)

    def _paint_state(self, painter: Painter, state: str, route: Route) -> None:
        centre = self.corner(state)
        is_reached = bool(route.cards) and state == route.states[-1]
        is_claimed = state == route.claim
        fill = "bright_good" if is_reached else bright(seat_colour(route.sender)) if is_claimed else "raised"
        if is_reached or is_claimed:
            draw_glow(painter, centre, 42, fill, 60)
        painter.disc(centre, _NODE, fill, "text" if is_claimed or state == route.start else "wire+15", 2.2)
        draw_ket(painter, centre, sign(state), 22, "text" if fill == "raised" else "card_ink")
        tags = [tr("start")] * (state == route.start) + [tr("real")] * is_reached + [tr("claim")] * is_claimed
        if tags:
            text = " = ".join(tags)
            tag = QRectF(0, 0, min(96, text_width(text, 12, heavy=True) + 16), 20)
            tag.moveCenter(centre + QPointF(0, 31 * _CORNERS[state][1]))
            painter.box(tag, 10, "paper", "card_ink/50")
            painter.text(tag.adjusted(3, 0, -3, 0), text, 12, "card_ink", heavy=True)

    def _paint_sends(self, painter: Painter, hops: tuple[Hop, ...]) -> None:
        if not hops:
            text = tr("Each send's gates are noted here. Your rival sees just one of yours.")
            painter.text(grown(self.area, -20), text, 16, "table_dim", True, CENTRE | WRAP)
        for row, (turn, hop) in enumerate(list(enumerate(hops))[-_SENDS:]):
            height = 25 + 36 * row
            painter.use(seat_colour(turn % 2))
            painter.seat_shape(QPointF(26, height), 13, turn % 2)
            painter.text(square(QPointF(26, height), 24), str(turn + 1), 13, "ink", heavy=True)
            if not hop.gates:
                painter.text(QRectF(54, height - 12, 160, 24), tr("no gates"), 14, "table_dim", align=LEFT)
            for place, gate in enumerate(hop.gates):
                centre = QPointF(68 + 37 * place, height)
                if gate == HIDDEN:
                    draw_card_back(painter, centre, 30)
                else:
                    draw_chip(painter, centre, 28, Op(gate, 0))
                if place == hop.glimpse and HIDDEN not in hop.gates:
                    painter.box(square(centre + QPointF(0, 1), 34), 8, None, "text", 1.6)
