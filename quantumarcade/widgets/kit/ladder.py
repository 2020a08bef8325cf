"""The four bots in a row, weakest first. Each is a button."""

from collections.abc import Collection, Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.cast import CAST, Character, Mood
from quantumarcade.text import tr
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.buttons import PaintedButton
from quantumarcade.widgets.kit.faces import draw_character
from quantumarcade.widgets.kit.part import Part, put
from quantumarcade.widgets.paint import Painter, square, text_width

RADIUS = 35
MIDDLE = 44  # of the faces, from the top


def draw_tick(painter: Painter, centre: QPointF, radius: float = 11) -> None:
    painter.disc(centre, radius, "bright_good", "card_ink", 1.5)
    painter.glyph(shape("tick"), square(centre, radius * 1.36), "card_ink")


def draw_name_plate(painter: Painter, rung: QRectF, name: str, is_present: bool) -> None:
    plate = QRectF(0, 0, min(rung.width(), text_width(name, 14, bold=True) + 20), 24)
    plate.moveCenter(QPointF(rung.center().x(), MIDDLE + RADIUS + 21))
    if is_present:
        painter.box(plate, 12, "bright_mix")
    painter.text(plate.adjusted(5, 0, -5, 0), name, 14, "card_ink" if is_present else "table_dim", bold=True)


class Rung(PaintedButton):
    def __init__(self, character: Character, parent: QWidget) -> None:
        super().__init__(parent)
        self.character = character
        self.is_present = False
        self.is_beaten = False
        self.setObjectName(character.id)

    def paint(self, painter: Painter, area: QRectF) -> None:
        centre = QPointF(area.center().x(), MIDDLE)
        edge = "mark" if self.is_present else "tray_edge"
        painter.disc(centre, RADIUS, "hover" if self.underMouse() else "tray", edge, 3.5 if self.is_present else 2)
        if self.hasFocus():
            painter.disc(centre, RADIUS + 6, None, "focus", 3)
        mood = Mood.BEATEN if self.is_beaten else Mood.CALM
        draw_character(painter, centre + QPointF(0, 2), 42, self.character, Mood.HAPPY if self.underMouse() else mood)
        if self.is_beaten:
            draw_tick(painter, centre + QPointF(26, 24))
        draw_name_plate(painter, area, tr(self.character.name), self.is_present)


class Ladder(Part):
    chosen = Signal(object)  # a Character

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Opponents"))
        self.rungs = {each: Rung(each, self) for each in CAST}
        self._reached = 0
        for character, rung in self.rungs.items():
            rung.clicked.connect(partial(self._choose, character))

    def show_rungs(self, present: Character | None, beaten: Collection[str], habits: Mapping[Character, str]) -> None:
        """`beaten` holds levels."""
        self._reached = present.rung if present else 0
        for character, rung in self.rungs.items():
            rung.is_present = character == present
            rung.is_beaten = character.level in beaten
            name = tr(character.name)
            if rung.is_present:
                rung.setAccessibleName(tr("Play {name} again, rung {rung}", name=name, rung=character.rung))
            else:
                rung.setAccessibleName(tr("Play {name}, rung {rung}", name=name, rung=character.rung))
            told = tr("Beaten. {habit}", habit=habits[character]) if rung.is_beaten else habits[character]
            rung.setToolTip(plain_tip(told))
            rung.setAccessibleDescription(told)
        self.update()

    def _choose(self, character: Character) -> None:
        self.chosen.emit(character)

    def paint_live(self, painter: Painter) -> None:
        step = self.area.width() / len(CAST)
        for above in CAST[1:]:
            end = QPointF((above.rung - 0.5) * step, MIDDLE)
            painter.line(end - QPointF(step, 0), end, "mark" if above.rung <= self._reached else "tray_edge", 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        step = self.area.width() / len(CAST)
        for index, rung in enumerate(self.rungs.values()):
            put(rung, QRectF(index * step, 0, step, self.area.height()))
