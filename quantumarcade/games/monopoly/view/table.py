"""Where the parts of Monopoly's table stand: the board in the middle, rivals to its left, one's own things right."""

from PySide6.QtCore import QPoint, QRectF, QSizeF
from PySide6.QtGui import QPixmap

from quantumarcade.games.monopoly.market import WIDTH
from quantumarcade.games.monopoly.narrator import NARRATOR
from quantumarcade.games.monopoly.rules import State
from quantumarcade.games.monopoly.view.art import draw_sea
from quantumarcade.games.monopoly.view.board import Board
from quantumarcade.games.monopoly.view.gateway import GatewayEditor
from quantumarcade.games.monopoly.view.lanes import FIRST_RIVAL, lane_of
from quantumarcade.games.monopoly.view.readouts import GhostKey, RoundDial
from quantumarcade.games.monopoly.view.ring import Ring
from quantumarcade.games.monopoly.view.seats import SeatCard
from quantumarcade.widgets.kit.art import TrayLook
from quantumarcade.widgets.kit.part import put
from quantumarcade.widgets.kit.stacks import Stacks
from quantumarcade.widgets.kit.wires import WireTray
from quantumarcade.widgets.paint import Painter
from quantumarcade.widgets.table.table import Table

_MOST_RIVALS = 3
_LEFT = 200  # the columns' widths
_RIGHT = 240
_WIDEST = 1420
_HEIGHT = 720
_ALL_WIRES = {1: 230, 2: 276, 3: 294}  # their height, by the number of rivals


class MonopolyTable(Table[State]):
    tray_look = TrayLook("stage", "stage")

    def __init__(self) -> None:
        self.board = Board()
        super().__init__(self.board, NARRATOR)
        self.rival_cards = [SeatCard(self) for _ in range(_MOST_RIVALS)]
        self.own_card = SeatCard(self)
        self.dial = RoundDial(self)
        self.ghost_key = GhostKey(self)
        self._shape = (1, False)  # how many rivals, and whether all the merchants' wires are in the middle
        for part in (*self.rival_cards, self.own_card, self.dial, self.ghost_key):
            self.add_part(part)
        self.odds.stackUnder(self.bench)
        self.editor.wire_elsewhere = self._rival_wire_at
        self.editor.rival_slot_on_screen = self._rival_slot_on_screen
        self.stage_area.currentChanged.connect(self._make_way_for_help)

    def make_bench(self) -> WireTray:
        return WireTray(self.tray_look, Stacks, GatewayEditor)

    @property
    def editor(self) -> GatewayEditor:
        assert isinstance(self.bench.editor, GatewayEditor)
        return self.bench.editor

    @property
    def stacks(self) -> Stacks:
        assert isinstance(self.bench.gates, Stacks)
        return self.bench.gates

    def _rival_wire_at(self, at: QPoint) -> int | None:
        wires = ((place, card.wire_at(at)) for place, card in enumerate(self.rival_cards))
        return next((WIDTH * (FIRST_RIVAL + place) + wire for place, wire in wires if wire is not None), None)

    def _rival_slot_on_screen(self, wire: int) -> QPoint:
        card = self.rival_cards[lane_of(wire) - FIRST_RIVAL]
        return card.on_screen(card.slot(wire % WIDTH))

    def _make_way_for_help(self) -> None:
        self.bench.setVisible(self.stage_area.currentWidget() is self.board)

    def picture(self) -> QPixmap:
        return self.grab(self.stage_area.geometry())

    def shape_for(self, rivals: int, has_all_wires: bool) -> None:
        if (rivals, has_all_wires) != self._shape:
            self._shape = (rivals, has_all_wires)
            self.arrange()

    def paint_backdrop(self, painter: Painter) -> None:
        draw_sea(painter, self.area)

    def arrange(self) -> None:
        rivals, has_all_wires = self._shape
        room = QRectF(0, 0, min(_WIDEST, self.area.width()), _HEIGHT)
        room.moveCenter(self.area.center())
        top = room.top()
        left = room.left() + 8
        right = room.right() - 8 - _RIGHT
        board = QRectF(left + _LEFT + 8, top + 6, right - left - _LEFT - 16, 658)

        wires = _ALL_WIRES[rivals] if has_all_wires else 186
        self.board.set_middle(QSizeF(496, min(420, wires + 150)))
        middle = Ring(board, self.board.middle_size).middle.adjusted(2, 2, -2, -2)
        chart = middle.adjusted(0, wires - 8, 0, 0)
        put(self.stage_area, board)
        put(self.bench, QRectF(middle.left(), middle.top(), middle.width(), wires))
        put(self.odds, chart)
        self.tour.set_room(chart.adjusted(12, 40, -12, -8), QRectF(right + 48, top + 237, 144, 32))

        height = min(520, 664 / rivals)
        for place, card in enumerate(self.rival_cards):
            card.setVisible(place < rivals)
            put(card, QRectF(left, top + (664 - rivals * height) / 2 + place * height, _LEFT, height))

        put(self.dial, QRectF(right, top + 10, _RIGHT, 108))
        put(self.own_card, QRectF(right, top + 118, _RIGHT, 106))
        self.aside.set_room(QRectF(right + 2, top + 8, _RIGHT - 4, 270))
        put(self.bench.gates, QRectF(right - 4, top + 284, _RIGHT + 8, 220))
        put(self.ghost_key, QRectF(right, top + 510, _RIGHT, 62))
        put(self.chart_buttons, QRectF(right + 20, top + 236, _RIGHT - 40, 34))
        self.put_buttons(QRectF(right - 2, top + 584, _RIGHT + 4, 80), QRectF(right - 4, top + 6, _RIGHT + 8, 660))
        self.put_tools(left, right + _RIGHT, top + 693)
        put(self.caption, QRectF(left + 306, top + 666, right + _RIGHT - left - 306 - 88, 54))
