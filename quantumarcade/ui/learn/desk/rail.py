"""The road beside the desk: a chapter's lessons, a practice's grades, or the days of the week."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QResizeEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.sides import Side
from quantumarcade.text import tr
from quantumarcade.ui.learn.desk.art import draw_country, draw_star_tag
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.kit.art import draw_chest, draw_glow
from quantumarcade.widgets.kit.buttons import PaintedButton, ToolButton
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.kit.part import Part, put
from quantumarcade.widgets.paint import LEFT, TOP_LEFT, WRAP, Painter, grown, square

WIDTH = 220
_HORIZON = 205


@dataclass(frozen=True)
class Stop:
    label: str
    title: str
    stars: int = 0
    is_here: bool = False
    is_chest: bool = False  # a detective's puzzle
    go: Callable[[], object] | None = None


class StopButton(PaintedButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.stop = Stop("", "")
        self.clicked.connect(lambda: self.stop.go and self.stop.go())

    def show_stop(self, stop: Stop) -> None:
        self.stop = stop
        self.setAccessibleName(tr("{title}, {count} of 3 stars", title=stop.title, count=stop.stars))
        self.setToolTip(plain_tip(stop.title))
        self.setEnabled(stop.go is not None)
        self.update()

    def paint(self, painter: Painter, area: QRectF) -> None:
        stop = self.stop
        painter.setOpacity(1)
        radius = area.width() * (0.4 if stop.is_here else 0.33) + self.underMouse()
        centre = area.center() - QPointF(0, area.height() * 0.07)
        if stop.is_here:
            painter.disc(centre, area.width() * 0.43, None, "paper", 1.5, dashed=True)
            radius -= area.width() * 0.04
        if stop.is_chest:
            draw_chest(painter, square(centre, radius * 1.9))
        else:
            role = "bright_mix" if stop.is_here else "bright_good" if stop.stars else "quiet_button"
            ink = "card_ink" if stop.is_here or stop.stars else "quiet_ink"
            painter.disc(centre + QPointF(0, radius * 0.12), radius, f"{role}-50")
            painter.disc(centre, radius, f"{role}+25>{role}", f"{role}+50", 1.4)
            painter.text(square(centre, radius * 1.7), stop.label, round(radius * 0.95), ink, heavy=True)
        if stop.stars:
            height = area.height() * 0.26
            draw_star_tag(
                painter,
                QRectF(area.width() * 0.08, area.bottom() - height - 1, area.width() * 0.84, height),
                stop.stars,
            )
        if self.hasFocus():
            painter.box(grown(area, -1.5), 10, None, "focus", 2.5)


class Rail(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.heading = ("", "")
        self.stops: Sequence[Stop] = ()
        self.buttons: list[StopButton] = []
        self.back = ToolButton(parent=self)
        self.back.setText(tr("All lessons"))

    def show_road(self, kicker: str, title: str, stops: Sequence[Stop]) -> None:
        self.heading = (kicker, title)
        self.stops = stops
        self.setAccessibleName(f"{kicker} {title}")
        while len(self.buttons) < len(stops):
            self.buttons.append(StopButton(self))
        for index, each in enumerate(self.buttons):
            each.setVisible(index < len(stops))
            if index < len(stops):
                each.show_stop(stops[index])
        self._place()
        self.redraw()

    def _centre(self, index: int) -> QPointF:
        lowest = self.area.bottom() - 104
        rise = min(112, (lowest - 150) / max(1, len(self.stops) - 1))
        return QPointF(WIDTH / 2 + (40 if index % 2 else -40), lowest - rise * index)

    def _place(self) -> None:
        for index, each in enumerate(self.buttons[: len(self.stops)]):
            put(each, square(self._centre(index), 80))
        put(self.back, QRectF(40, self.area.bottom() - 48, WIDTH - 80, 36))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paint_still(self, painter: Painter) -> None:
        area = self.area
        draw_country(painter, area, _HORIZON)
        painter.disc(QPointF(WIDTH - 34, 112), 15, "paper")
        road = QPainterPath(QPointF(WIDTH / 2, area.bottom() + 10))
        for index in range(len(self.stops)):
            start = road.currentPosition()
            end = self._centre(index)
            bend = QPointF(0, (start.y() - end.y()) * 0.6)
            road.cubicTo(start - bend, end + bend, end)
        painter.curve(road, "shade/35", 24)
        painter.curve(road, "sand+25", 17)
        painter.curve(road, "paper", 1.5, dashed=True)
        for index, stop in enumerate(self.stops):
            if stop.is_here:
                draw_glow(painter, self._centre(index), 70, "bright_mix", 45)
                beside = QPointF(-56 if index % 2 else 56, -14)
                draw_face(painter, self._centre(index) + beside, 34, Side("", is_you=True), 0)
        kicker, title = self.heading
        painter.text(QRectF(18, 12, WIDTH - 30, 22), kicker.upper(), 14, "mark", align=LEFT, heavy=True)
        painter.text(QRectF(18, 34, WIDTH - 30, 60), title, 22, align=TOP_LEFT | WRAP, heavy=True)
        painter.line(area.topRight(), area.bottomRight(), "tray_edge", 3)
