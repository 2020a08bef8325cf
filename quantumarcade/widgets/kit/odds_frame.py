"""Where a table's bars stand, with the faces above them and the words below. All is in units."""

from PySide6.QtCore import QPointF, QRectF

from quantumarcade.widgets.charts.chart import Chart, Group
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import TrayLook
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.paint import CENTRE, WRAP, Painter, grown, square, text_width
from quantumarcade.widgets.theme import colour, seat_colour

_HEADING = 68  # a face and a label
_NARROWEST_GROUP = 64
_NARROWEST_LABEL = 9
_ROW_NAMES = 18
_CARD_ROW = 44
_FOOT = 11


def frame_key(chart: Chart) -> object:
    """Equal for charts whose frames look the same."""
    groups = [
        (
            group.label,
            group.detail,
            group.winner,
            group.badge,
            group.foot,
            [(bar.lines, bar.card) for bar in group.bars],
        )
        for group in chart.groups
    ]
    return groups, chart.row_names, chart.empty_text


class OddsFrame:
    def __init__(self, chart: Chart, area: QRectF) -> None:
        self._chart = chart
        self._area = area
        self.columns: list[QRectF] = []  # the room of each bar
        self._pitches: list[float] = []
        self._groups: list[QRectF] = []
        bars = chart.bars
        self._rows = max((len(bar.lines) for bar in bars), default=0)
        self._row_height = 19 if self._rows < 3 else 15
        self._card_row = _CARD_ROW * any(bar.card for bar in bars)
        self._base = area.bottom() - 10 - self._rows * self._row_height - self._card_row
        self._base -= (_FOOT + 5 * bool(self._rows)) * any(group.foot for group in chart.groups)
        self._top = 6 + _HEADING * any(group.label for group in chart.groups)
        self._top += 42 * any(group.badge for group in chart.groups)
        self._top += 19 * any(group.detail for group in chart.groups)
        if bars:
            self._lay_out()

    def _lay_out(self) -> None:
        groups = self._chart.groups
        left = 2.0 + _ROW_NAMES * bool(self._chart.row_names)
        room = self._area.width() - left - 2
        least = min(_NARROWEST_GROUP, room / len(groups))
        # A group of few bars keeps room for its heading, and the others share the rest.
        pitch = room / len(self._chart.bars)
        for _ in groups:
            crowded = [len(group.bars) for group in groups if len(group.bars) * pitch >= least - 1e-6]
            pitch = (room - least * (len(groups) - len(crowded))) / max(1, sum(crowded))
        bar_width = min(48, (pitch or least) * 0.74)
        for group in groups:
            width = max(least, pitch * len(group.bars))
            self._groups.append(QRectF(left, 0, width, self._area.height()))
            step = width / len(group.bars)
            for place in range(len(group.bars)):
                middle = left + step * (place + 0.5)
                self.columns.append(QRectF(middle - bar_width / 2, self._top, bar_width, self._base - self._top))
                self._pitches.append(min(step, 76))
            left += width

    def strip(self, index: int) -> QRectF:
        """A bar with the words under it."""
        width = self._pitches[index] - 1
        left = self.columns[index].center().x() - width / 2
        return QRectF(left, self._top - 4, width, self._area.bottom() - self._top + 2)

    def bar_at(self, point: QPointF) -> int | None:
        near = (
            i for i, column in enumerate(self.columns) if abs(column.center().x() - point.x()) <= self._pitches[i] / 2
        )
        return next(near, None)

    def paint(self, painter: Painter, look: TrayLook) -> None:
        chart = self._chart
        area = self._area
        painter.fillRect(grown(area, 2), colour(look.fill))
        if not chart.groups:
            painter.glyph(shape("bars"), square(area.center() - QPointF(0, 44), 64), look.edge)
            painter.text(
                area.adjusted(24, area.height() / 2, -24, -40), chart.empty_text, 15, "table_dim", align=CENTRE | WRAP
            )
        for index, (group, room) in enumerate(zip(chart.groups, self._groups, strict=True)):
            self._paint_heading(painter, group, room)
            painter.text(QRectF(room.left(), area.bottom() - 18, room.width(), 18), group.foot, 14, bold=True)
            if index and (len(group.bars) > 1 or not group.foot):
                painter.line(QPointF(room.left(), 14), QPointF(room.left(), area.bottom() - 10), "text/14")
        for row, (name, role) in enumerate(chart.row_names):
            painter.text(self._line(row, 2 + _ROW_NAMES / 2, _ROW_NAMES), name, 13, role, heavy=True)
        for bar, column, pitch in zip(chart.bars, self.columns, self._pitches, strict=True):
            painter.line(column.bottomLeft() + QPointF(2, -1.5), column.bottomRight() - QPointF(2, 1.5), "text/30", 2)
            if bar.card:
                card = QRectF(column.center().x() - 18, self._base + 7, 36, _CARD_ROW - 4)
                painter.box(card, 6, "card", "card_ink/25")
                painter.text(card, bar.card, 21, "card_ink", heavy=True)
            for row, (text, role) in enumerate(bar.lines if pitch >= _NARROWEST_LABEL else ()):
                painter.text(
                    self._line(row, column.center().x(), pitch),
                    text,
                    self._row_height - 4 + (self._rows > 2) * 2,
                    role,
                    True,
                )

    def _line(self, row: int, middle: float, width: float) -> QRectF:
        return QRectF(
            middle - width / 2, self._base + self._card_row + 6 + row * self._row_height, width, self._row_height
        )

    def _paint_heading(self, painter: Painter, group: Group, room: QRectF) -> None:
        centre = QPointF(room.center().x(), 28)
        if group.winner:
            draw_face(painter, centre, 36, *group.winner)
        elif group.badge:
            letter, seat = group.badge
            painter.use("tray", seat_colour(seat), 2)
            painter.seat_shape(centre - QPointF(0, 8), 16, seat)
            painter.text(square(centre - QPointF(0, 8), 30), letter, 16, heavy=True)
        elif group.icon:
            painter.disc(centre, 17, None, "table_dim", 1.6, dashed=True)
            painter.glyph(shape(group.icon), square(centre, 20), "table_dim")
        label = group.label
        if group.winner and text_width(label, 11, bold=True) > room.width() - 2:
            label = group.winner[0].name  # the face and the colour say the rest
        painter.text(QRectF(room.left() + 1, 48, room.width() - 2, 19), label, 14, bold=True)
        painter.text(QRectF(room.left() + 1, 66, room.width() - 2, 17), group.detail, 15, heavy=True)
