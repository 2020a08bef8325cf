"""Where the parts of Arena's table stand: the field between its two columns, and the console below."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap

from quantumarcade.games.arena.battle import Battle
from quantumarcade.games.arena.narrator import NARRATOR
from quantumarcade.games.arena.view.box import WeaponBox, WholeCircuit
from quantumarcade.games.arena.view.field import Field
from quantumarcade.games.arena.view.ground import MARGIN, draw_forest
from quantumarcade.games.arena.view.ribbon import Ribbon
from quantumarcade.games.arena.view.roster import Roster
from quantumarcade.games.arena.view.tools import TOOLS, RoundCard, WeaponButton
from quantumarcade.text import tr
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.kit.art import TrayLook
from quantumarcade.widgets.kit.buttons import ToolButton
from quantumarcade.widgets.kit.part import in_pixels, put
from quantumarcade.widgets.paint import Painter, grown
from quantumarcade.widgets.table.table import Table

_WIDEST = 1460
_CONSOLE = 262  # its height, with the caption
_COLUMN = MARGIN - 20
_TRAY = 462  # these are widths
_BOX = 92
_CHART = 400


class ArenaTable(Table[Battle]):
    tray_look = TrayLook("stage_edge", "wire")

    def __init__(self) -> None:
        self.field = Field()
        super().__init__(self.field, NARRATOR)
        self.round_card = RoundCard(self.field)
        self.tools = {tool: WeaponButton(self.field, tool) for tool in TOOLS}
        self.missions_button = ToolButton(parent=self.field)
        self.workshop_button = ToolButton(meaning=tr("Workshop"), parent=self.field)
        self.roster = Roster(self.field)
        self.ribbon = Ribbon(self)
        self.ribbon.stackUnder(self.caption)
        self.whole_circuit = WholeCircuit(self.field)
        self.box = WeaponBox(self)
        self.add_part(self.box)
        self.workshop_button.setText(tr("Workshop"))
        self.workshop_button.setToolTip(plain_tip(tr("Build and run your own damage circuit.")))
        self.workshop_button.clicked.connect(self.workshop_wanted)
        self.bench.gates.carries_beside = True

    def picture(self) -> QPixmap:
        room = grown(self.field.ground.room, 4).adjusted(0, -30, 0, 0)
        return self.grab(in_pixels(room, self.scale).translated(self.stage_area.pos()))

    def paint_backdrop(self, painter: Painter) -> None:
        draw_forest(painter, self.area, self.area.height() - _CONSOLE)

    def put_ribbon(self, is_low: bool) -> None:
        floor = self.area.height() - _CONSOLE
        put(self.ribbon, QRectF(self.area.center().x() - 310, floor - 124 if is_low else 22, 620, 118))

    def arrange(self) -> None:
        area = self.area
        width = min(_WIDEST, area.width())
        left = area.center().x() - width / 2
        right = left + width
        floor = area.height() - _CONSOLE
        put(self.stage_area, QRectF(left, 0, width, floor))
        put(self.round_card, QRectF(10, 10, _COLUMN, 86))
        for place, each in enumerate(self.tools.values()):
            put(each, QRectF(10, 104 + 60 * place, _COLUMN, 58))
        put(self.missions_button, QRectF(12, 356, _COLUMN - 4, 40))
        put(self.workshop_button, QRectF(12, 402, _COLUMN - 4, 34))
        put(self.roster, QRectF(width - 10 - _COLUMN, 10, _COLUMN, floor - 14))
        put(self.whole_circuit, QRectF(MARGIN, 14, width - 2 * MARGIN, floor - 20))

        top = floor + 52
        chart = right - 14 - _CHART
        put(self.caption, QRectF(left + 14, floor + 3, chart - left - 26, 47))
        put(self.bench, QRectF(left + 14, top, _TRAY, 158))
        put(self.box, QRectF(left + 18 + _TRAY, top, _BOX, 158))
        put(self.bench.gates, QRectF(left + 18 + _TRAY + _BOX, top, chart - left - 18 - _TRAY - _BOX, 204))
        put(self.odds, QRectF(chart, floor + 6, _CHART, 176))
        put(self.chart_buttons, QRectF(right - 10 - _COLUMN, floor - 34, _COLUMN, 32))
        self.put_buttons(QRectF(chart, floor + 186, _CHART, 70), QRectF(right - 306, 6, 300, area.height() - 12))
        self.put_tools(left + 14, left + 18 + _TRAY + _BOX, area.height() - 26)
        self.aside.set_room(QRectF(right - 10 - _COLUMN - 4, 10, _COLUMN + 6, 300))
        self.tour.set_room(
            QRectF(area.center().x() - 320, 12, 640, 84), QRectF(right - _COLUMN - 10, floor - 76, _COLUMN, 32)
        )
