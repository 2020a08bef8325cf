"""The four bots in a row, weakest first. Each is a button."""

from collections.abc import Mapping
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

_RADIUS = 35
_MIDDLE = 44  # of the faces, from the top


class Rung(PaintedButton):
    def __init__(self, character: Character, parent: QWidget) -> None:
        super().__init__(parent)
        self.character = character
        self.is_present = False
        self.is_beaten = False
        self.setObjectName(character.id)

    def paint(self, painter: Painter, area: QRectF) -> None:
        centre = QPointF(area.center().x(), _MIDDLE)
        edge = "mark" if self.is_present else "tray_edge"
        painter.disc(centre, _RADIUS, "hover" if self.underMouse() else "tray", edge, 3.5 if self.is_present else 2)
        if self.hasFocus():
            painter.disc(centre, _RADIUS + 6, None, "focus", 3)
        mood = Mood.BEATEN if self.is_beaten else Mood.CALM
        draw_character(painter, centre + QPointF(0, 2), 42, self.character, Mood.HAPPY if self.underMouse() else mood)
        if self.is_beaten:
            badge = centre + QPointF(26, 24)
            painter.disc(badge, 11, "bright_good", "card_ink", 1.5)
            painter.glyph(shape("tick"), square(badge, 15), "card_ink")
        name = tr(self.character.name)
        plate = QRectF(0, 0, min(area.width(), text_width(name, 14, bold=True) + 20), 24)
        plate.moveCenter(centre + QPointF(0, _RADIUS + 21))
        if self.is_present:
            painter.box(plate, 12, "bright_mix")
        ink = "card_ink" if self.is_present else "table_dim"
        painter.text(plate.adjusted(5, 0, -5, 0), name, 14, ink, bold=True)


class Ladder(Part):
    chosen = Signal(object)  # a Character

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Opponents"))
        self.rungs = {each: Rung(each, self) for each in CAST}
        self._reached = 0
        for character, rung in self.rungs.items():
            rung.clicked.connect(partial(self._choose, character))

    def show_rungs(self, present: Character | None, is_beaten: bool, habits: Mapping[Character, str]) -> None:
        self._reached = present.rung if present else 0
        for character, rung in self.rungs.items():
            rung.is_present = character == present
            rung.is_beaten = rung.is_present and is_beaten
            name = tr(character.name)
            if rung.is_present:
                rung.setAccessibleName(tr("Play {name} again, rung {rung}", name=name, rung=character.rung))
            else:
                rung.setAccessibleName(tr("Play {name}, rung {rung}", name=name, rung=character.rung))
            rung.setToolTip(plain_tip(habits[character]))
            rung.setAccessibleDescription(habits[character])
        self.update()

    def _choose(self, character: Character) -> None:
        self.chosen.emit(character)

    def paint_live(self, painter: Painter) -> None:
        step = self.area.width() / len(CAST)
        for above in CAST[1:]:
            end = QPointF((above.rung - 0.5) * step, _MIDDLE)
            painter.line(end - QPointF(step, 0), end, "mark" if above.rung <= self._reached else "tray_edge", 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        step = self.area.width() / len(CAST)
        for index, rung in enumerate(self.rungs.values()):
            put(rung, QRectF(index * step, 0, step, self.area.height()))
