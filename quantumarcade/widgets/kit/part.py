"""The base of everything on a table. Parts are drawn in the table's units, which are pixels at 1366 × 768."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion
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
    """Places it in its parent, in the parent's units: it may have a canvas of its own."""
    widget.setGeometry(in_pixels(rect, scale_of(widget.parentWidget() or widget)))


def scaled_painter(widget: QWidget) -> Painter:
    painter = Painter(widget)
    scale = scale_of(widget)
    painter.scale(scale, scale)
    return painter


class Layer:
    """A picture as large as its widget, which is painted again only when its looks change."""

    def __init__(self, widget: QWidget, paint: Callable[[Painter], None], ground: str | None = None) -> None:
        """With a `ground` colour it is opaque."""
        self._widget = widget
        self._ground = ground
        self._paint = paint
        self._picture = QPixmap()
        self._painted: object = None

    def forget(self) -> None:
        self._painted = None

    def draw(self, painter: QPainter, looks: object = (), at: QPointF | None = None) -> None:
        """`at` moves it from its widget's corner, in units."""
        widget = self._widget
        scale = scale_of(widget)
        ratio = widget.devicePixelRatioF()
        if (wanted := (looks, widget.size(), scale, ratio, theme_name())) != self._painted:
            self._painted = wanted
            self._picture = blank_picture(widget.size(), ratio, self._ground)
            with Painter(self._picture) as inner:
                inner.scale(scale, scale)
                self._paint(inner)
        painter.save()
        painter.setWorldMatrixEnabled(False)
        painter.drawPixmap((at * scale).toPoint() if at else QPoint(), self._picture)
        painter.restore()


class Part(QWidget):
    """What doesn't move is painted once and kept as a picture, so that a frame repaints little."""

    def __init__(self, parent: QWidget | None = None, name: str = "") -> None:
        super().__init__(parent)
        self._still = Layer(self, self.paint_still)
        self._dirty = QRegion()
        self._scale = 1.0
        self.setAccessibleName(name)

    def paint_still(self, painter: Painter) -> None:
        """What changes only with `redraw`."""

    def paint_live(self, painter: Painter) -> None:
        """What follows a drag, the pointer or an animation."""

    @property
    def area(self) -> QRectF:
        return area_of(self)

    def redraw(self) -> None:
        self._still.forget()
        self.update()

    def to_units(self, point: QPointF) -> QPointF:
        return point / scale_of(self)

    def on_screen(self, point: QPointF) -> QPoint:
        return self.mapToGlobal(point * scale_of(self)).toPoint()

    def update_area(self, rect: QRectF) -> None:
        self.update(in_pixels(rect, scale_of(self)).adjusted(-2, -2, 2, 2))

    def is_dirty(self, rect: QRectF) -> bool:
        """While painting: whether any of it is being painted."""
        return self._dirty.intersects(in_pixels(rect, self._scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._dirty = event.region()
        self._scale = scale_of(self)
        with scaled_painter(self) as painter:
            if type(self).paint_still is not Part.paint_still:
                self._still.draw(painter)
            self.paint_live(painter)
