"""The base of everything on a table. Parts are drawn in the table's units, which are pixels at 1366 × 768."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from quantumarcade.widgets.paint import Painter, blank_picture
from quantumarcade.widgets.theme import theme_name


class Scaled(QWidget):
    """A surface whose parts, however deep inside it, all grow and shrink with the window."""

    canvas = QSizeF(1280, 720)  # the least room that its parts need, in units

    @property
    def scale(self) -> float:
        """Pixels to a unit."""
        return fitting_scale(self, self.canvas)


def fitting_scale(surface: QWidget, canvas: QSizeF) -> float:
    return max(0.1, min(surface.width() / canvas.width(), surface.height() / canvas.height()))


def scale_of(widget: QWidget) -> float:
    holder: QWidget | None = widget
    while holder is not None and not isinstance(holder, Scaled):
        holder = holder.parentWidget()
    return holder.scale if holder else 1.0


def in_pixels(rect: QRectF, scale: float) -> QRect:
    return QRectF(rect.topLeft() * scale, rect.size() * scale).toRect()


def area_of(widget: QWidget) -> QRectF:
    """All of it, in units."""
    return QRectF(QPointF(), QSizeF(widget.size()) / scale_of(widget))


def put(widget: QWidget, rect: QRectF) -> None:
    """Places it in its parent, in units."""
    widget.setGeometry(in_pixels(rect, scale_of(widget)))


def scaled_painter(widget: QWidget) -> Painter:
    painter = Painter(widget)
    scale = scale_of(widget)
    painter.scale(scale, scale)
    return painter


class Part(QWidget):
    """What doesn't move is painted once and kept as a picture, so that a frame repaints little."""

    def __init__(self, parent: QWidget | None = None, name: str = "") -> None:
        super().__init__(parent)
        self._still = QPixmap()
        self._painted: object = None
        self.setAccessibleName(name)

    def paint_still(self, painter: Painter) -> None:
        """What changes only with `redraw`."""

    def paint_live(self, painter: Painter) -> None:
        """What follows a drag, the pointer or an animation."""

    @property
    def area(self) -> QRectF:
        return area_of(self)

    def redraw(self) -> None:
        self._painted = None
        self.update()

    def to_units(self, point: QPointF) -> QPointF:
        return point / scale_of(self)

    def update_area(self, rect: QRectF) -> None:
        self.update(in_pixels(rect, scale_of(self)).adjusted(-2, -2, 2, 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = scale_of(self)
        with Painter(self) as painter:
            if type(self).paint_still is not Part.paint_still:
                painter.drawPixmap(0, 0, self._still_picture(scale))
            painter.scale(scale, scale)
            self.paint_live(painter)

    def _still_picture(self, scale: float) -> QPixmap:
        looks = (self.size(), scale, self.devicePixelRatioF(), theme_name())
        if looks != self._painted:
            self._painted = looks
            self._still = blank_picture(self.size(), self.devicePixelRatioF())
            with Painter(self._still) as painter:
                painter.scale(scale, scale)
                self.paint_still(painter)
        return self._still
