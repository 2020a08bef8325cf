"""Where the parts of Teleport's table stand: the station above, and the console below."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap

from quantumarcade.games.teleport.narrator import NARRATOR
from quantumarcade.games.teleport.rules import State
from quantumarcade.games.teleport.view import ending
from quantumarcade.games.teleport.view.art import DECK, draw_station
from quantumarcade.games.teleport.view.chamber import Chamber
from quantumarcade.games.teleport.view.inside import Inside
from quantumarcade.games.teleport.view.line import LineEditor, TeleportBox
from quantumarcade.games.teleport.view.notepad import Notepad
from quantumarcade.games.teleport.view.signs import HangingSign, Track
from quantumarcade.games.teleport.view.stands import Bubble, DeckKey, Stand
from quantumarcade.widgets.kit.art import TrayLook
from quantumarcade.widgets.kit.hand import Hand
from quantumarcade.widgets.kit.part import put
from quantumarcade.widgets.kit.wires import WireTray
from quantumarcade.widgets.paint import Painter
from quantumarcade.widgets.table.table import Table

_WIDEST = 1420
_HEIGHT = 720
_STAGE = DECK - 8  # its height
_CHART = 500  # its width


class TeleportTable(Table[State]):
    tray_look = TrayLook("stage_edge", "wire")

    def __init__(self) -> None:
        self.chamber = Chamber()
        super().__init__(self.chamber, NARRATOR)
        self.track = Track(self.chamber)
        self.signs = [HangingSign(self.chamber, tilt) for tilt in (1.5, -1, 2)]
        self.notepad = Notepad(self.chamber)
        self.stands = [Stand(self.chamber), Stand(self.chamber)]  # the left one first
        self.bubble = Bubble(self.chamber)
        self.path = ending.StatePath(self.chamber)
        self.inside = Inside(self.chamber)
        self.deck_key = DeckKey(self)
        self.add_part(self.deck_key)
        self.box = TeleportBox(self.bench)
        self.box.toggled.connect(self._open_box)
        self.bench.gates.carries_beside = True

    def make_bench(self) -> WireTray:
        return WireTray(self.tray_look, Hand, LineEditor)

    @property
    def editor(self) -> LineEditor:
        assert isinstance(self.bench.editor, LineEditor)
        return self.bench.editor

    @property
    def _room(self) -> QRectF:
        """The signs hang from the window's top edge, so spare height goes to the console."""
        width = min(_WIDEST, self.area.width())
        return QRectF(self.area.center().x() - width / 2, 0, width, self.area.height())

    def _open_box(self, is_open: bool) -> None:
        self.inside.setVisible(is_open)
        if is_open:
            self.inside.setFocus()

    def picture(self) -> QPixmap:
        return self.grab(self.stage_area.geometry())

    def paint_backdrop(self, painter: Painter) -> None:
        draw_station(painter, self.area, 0)

    def arrange(self) -> None:
        room = self._room
        width = room.width()
        middle = width / 2
        put(self.stage_area, QRectF(room.left(), 0, width, _STAGE))
        put(self.track, QRectF(58, 16, 270, 78))
        for place, each in enumerate(self.signs):
            put(each, QRectF(middle - 246 + 164 * place, 0, 164, 128))
        put(self.notepad, QRectF(middle - 124, 178, 248, 196))
        for stand, left in zip(self.stands, (22, width - 154), strict=True):
            put(stand, QRectF(left, 160, 132, 262))
        put(self.bubble, QRectF(width - 352, 18, 330, 142))
        put(self.path, QRectF(QPointF(middle - ending.SIZE.width() / 2, 66), ending.SIZE))
        put(self.inside, QRectF(middle - 280, 138, 560, 250))

        left = room.left() + 20
        chart = room.right() - 20 - _CHART
        spare = min(60, (room.height() - _HEIGHT) / 2)
        top = DECK + 6 + spare / 2
        bottom = _HEIGHT + 2 * spare
        put(self.bench, QRectF(left, top, chart - 14 - left, 78))
        put(self.box, self.editor.box_room)
        put(self.caption, QRectF(left, top + 84, 296, bottom - top - 136))
        put(self.bench.gates, QRectF(left + 296, top + 80, chart - left - 400, 186 + spare / 2))
        put(self.deck_key, QRectF(chart - 104, top + 80, 92, 132))
        put(self.odds, QRectF(chart, top, _CHART, bottom - top - 84))
        put(self.chart_buttons, QRectF(chart - 4, top - 33, 230, 30))
        self.put_buttons(QRectF(chart, bottom - 78, _CHART, 72), QRectF(room.right() - 326, 6, 320, bottom - 12))
        self.put_tools(left, chart - 18, bottom - 27)
        self.aside.set_room(QRectF(left, 12, middle - 270, 114))
        self.tour.set_room(QRectF(room.left() + middle - 300, 376, 600, 76), QRectF(left + 36, 100, 144, 32))
