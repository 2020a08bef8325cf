"""The base of a game's table or board. A game paints on a fixed canvas, which is scaled to fit."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPaintEvent, QPixmap, QRadialGradient, QTransform
from PySide6.QtWidgets import QWidget

from quantumarcade.sound import Sound, play
from quantumarcade.widgets.controls import RADIUS, draw_edge
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import Painter, blank_picture
from quantumarcade.widgets.theme import colour, theme_name


class Motion(Tween):
    """A tween that is heard as its pieces land. If it is skipped or cut, they are heard once."""

    def __init__(self, stage: QWidget, repaint: Callable[[], None] | None = None) -> None:
        super().__init__(stage, repaint)
        self._stage = stage
        self._sound = Sound.DROP
        self._landings: list[float] = []
        self.valueChanged.connect(self._sound_landings)

    def play(self, milliseconds: int, wanted: bool = True) -> None:
        self._landings = []
        super().play(milliseconds, wanted)

    def sound_at(self, landings: Iterable[float], sound: Sound = Sound.DROP) -> None:
        """After `play`. Each landing is a `progress`."""
        self._sound = sound
        self._landings = list(landings)
        self._sound_landings()

    def _sound_landings(self) -> None:
        to_come = [each for each in self._landings if each > self.progress]
        if to_come != self._landings and self._stage.isVisible():
            play(self._sound)
        self._landings = to_come


class Stage(QWidget):
    canvas = QSizeF(860, 368)
    glow = ("stage", "stage_edge")

    def __init__(self, name: str) -> None:
        super().__init__()
        self._still = QPixmap()
        self._still_is_stale = True
        self._theme = ""
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(420, 200)

    def paint_still(self, painter: Painter) -> None:
        """What changes only with `redraw`. It is kept as a picture, so that a drag repaints little."""

    def paint_live(self, painter: Painter) -> None:
        """What follows a drag, the pointer or an animation."""

    def redraw(self) -> None:
        self._still_is_stale = True
        self.update()

    def to_widget(self) -> QTransform:
        scale = min(self.width() / self.canvas.width(), self.height() / self.canvas.height())
        left = (self.width() - self.canvas.width() * scale) / 2
        return QTransform(scale, 0, 0, scale, left, (self.height() - self.canvas.height() * scale) / 2)

    def to_canvas(self, point: QPointF) -> QPointF:
        return self.to_widget().inverted()[0].map(point)

    def update_canvas(self, rect: QRectF) -> None:
        self.update(self.to_widget().mapRect(rect).toAlignedRect().adjusted(-3, -3, 3, 3))

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._still_is_stale or self._still.size() != self.size() * ratio or self._theme != theme_name():
            self._still = self._paint_picture(ratio)
            self._still_is_stale = False
            self._theme = theme_name()
        with Painter(self) as painter:
            painter.drawPixmap(0, 0, self._still)
            painter.setTransform(self.to_widget(), True)
            self.paint_live(painter)

    def _paint_picture(self, ratio: float) -> QPixmap:
        picture = blank_picture(self.size(), ratio, "background")
        area = QRectF(self.rect())
        light = QRadialGradient(QPointF(area.center().x(), area.height() * 0.42), area.width() * 0.55)
        light.setColorAt(0, colour(self.glow[0]))
        light.setColorAt(1, colour(self.glow[1]))
        with Painter(picture) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(light)
            painter.drawRoundedRect(area, RADIUS, RADIUS)
            draw_edge(painter, area)
            painter.setTransform(self.to_widget(), True)
            self.paint_still(painter)
        return picture
