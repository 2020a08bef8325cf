"""The dial that counts rounds or cards, and the key to the ghosts."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from quantumarcade.games.monopoly.view.art import draw_phase
from quantumarcade.text import tr
from quantumarcade.widgets.kit.art import draw_arc
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.paint import LEFT, WRAP, Painter

_RADIUS = 44


@dataclass(frozen=True)
class Count:
    title: str = ""
    number: str = ""
    detail: str = ""
    segments: tuple[str, ...] = ()  # a colour for each, clockwise


class RoundDial(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Round"))
        self.count = Count()

    def show_count(self, count: Count) -> None:
        if count != self.count:
            self.count = count
            self.setAccessibleDescription(f"{count.title}. {count.detail}")
            self.redraw()

    def paint_still(self, painter: Painter) -> None:
        count = self.count
        area = self.area
        centre = QPointF(_RADIUS + 10, area.center().y())
        for place, role in enumerate(count.segments):
            sweep = 360 / len(count.segments)
            draw_arc(painter, centre, _RADIUS, place * sweep + 8, sweep - 16, role, 9)
        painter.text(QRectF(centre.x() - 32, centre.y() - 26, 64, 52), count.number, 42, heavy=True)
        words = QRectF(centre.x() + _RADIUS + 16, centre.y() - 36, area.width() - 2 * _RADIUS - 28, 26)
        painter.text(words, count.title, 19, align=LEFT, heavy=True)
        painter.text(words.adjusted(0, 26, 0, 52), count.detail, 14, bold=True, align=LEFT | WRAP)


class GhostKey(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Key to the ghosts"))

    def paint_still(self, painter: Painter) -> None:
        area = self.area
        painter.box(area, 12, "sea_tray/75")
        draw_phase(painter, QPointF(22, area.center().y()), 0)
        text = tr("When two ghosts meet on one square, equal arrows add up, and opposite ones cancel.")
        painter.text(area.adjusted(42, 2, -4, -2), text, 13, bold=True, align=LEFT | WRAP)
