"""A review's chart: the prospects from moment to moment, with a badge on each moment that mattered."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainterPath, QPolygonF
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.review import Choice, Fortune, Grade, Moment, Review
from quantumarcade.text import tr
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.kit.art import draw_glow
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.paint import LEFT, Painter, brush, grown
from quantumarcade.widgets.table.review_marks import draw_moment

_CAPTION = 20  # high


def _stands_out(moment: Moment) -> bool:
    if isinstance(moment, Choice):
        return moment.grade in (Grade.MISTAKE, Grade.BLUNDER, Grade.HINTED)
    return moment.fortune in (Fortune.LUCKY, Fortune.UNLUCKY)


class ReviewChart(Part):
    """A click or a drag chooses a moment."""

    chosen = Signal(int)  # its place among the review's moments

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Prospects, move by move"))
        self._review: Review | None = None
        self._even = 0.0
        self._reach = 1.0  # from even to either edge
        self._current = 0
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_review(self, review: Review | None) -> None:
        self._review = review
        self._current = 0
        if review:
            scale = review.scale
            extremes = (abs(value) for each in review.moments for value in (each.before, each.after))
            self._even = 0.5 if scale.is_chance else 0
            self._reach = 0.5 if scale.is_chance else max((scale.blunder, *extremes))
            self.setToolTip(plain_tip(str(scale.method)))
        self.redraw()

    def point_at(self, place: int) -> None:
        self._current = place
        self.update()

    @property
    def _moments(self) -> tuple[Moment, ...]:
        return self._review.moments if self._review else ()

    @property
    def _well(self) -> QRectF:
        return self.area.adjusted(1.5, _CAPTION, -1.5, -1.5)

    @property
    def _plot(self) -> QRectF:
        return self._well.adjusted(6, 13, -13, -13)

    def spot(self, place: int) -> QPointF:
        """Where that moment left the prospects, in units."""
        return self._at(place + 1, self._moments[place].after)

    def _at(self, across: float, value: float) -> QPointF:
        plot = self._plot
        height = (value - self._even) / self._reach * plot.height() / 2
        return QPointF(plot.left() + plot.width() * across / max(1, len(self._moments)), plot.center().y() - height)

    def paint_still(self, painter: Painter) -> None:
        well = self._well
        painter.box(well, 10, "hole", "tray_edge")
        if self._review is None:
            return
        caption = QRectF(3, 0, well.width(), _CAPTION - 3)
        painter.text(caption, str(self._review.scale.name), 13, "table_dim", bold=True, align=LEFT)
        middle = well.center().y()
        painter.line(QPointF(well.left(), middle), QPointF(well.right(), middle), "tray_edge", dashed=True)
        if self._moments:
            self._draw_line(painter)
        radius = max(4, min(7, self._plot.width() / max(1, len(self._moments)) * 0.7))
        for place, moment in enumerate(self._moments):
            if _stands_out(moment):
                draw_moment(painter, self.spot(place), radius, moment)

    def _draw_line(self, painter: Painter) -> None:
        points = [self._at(0, self._even)]
        for place, moment in enumerate(self._moments):
            points += [self._at(place + 0.5, moment.before), self.spot(place)]
        line = QPainterPath()
        line.addPolygon(QPolygonF(points))
        region = QPainterPath(line)
        region.lineTo(self._at(len(self._moments), self._even))
        half = self._well.height() / 2
        for side, role in (
            (self._well.adjusted(0, 0, 0, -half), "bright_good/60>bright_good/15"),
            (self._well.adjusted(0, half, 0, 0), "bright_bad/15>bright_bad/60"),
        ):
            painter.save()
            painter.setClipRect(side)
            painter.fillPath(region, brush(role))
            painter.restore()
        painter.curve(line, "text", 1.8)

    def paint_live(self, painter: Painter) -> None:
        well = self._well
        if self.hasFocus():
            painter.box(grown(well, -0.5), 10, None, "focus", 1.5)
        if self._moments:
            spot = self.spot(self._current)
            painter.line(QPointF(spot.x(), well.top() + 3), QPointF(spot.x(), well.bottom() - 3), "mark", 2)
            draw_glow(painter, spot, 20, "gold", 70)
            draw_moment(painter, spot, 10.5, self._moments[self._current])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = self.to_units(event.position()).x()
        if self._moments:
            self.chosen.emit(min(range(len(self._moments)), key=lambda place: abs(self.spot(place).x() - x)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
