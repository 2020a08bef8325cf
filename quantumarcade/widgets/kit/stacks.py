"""A hand as one stack for each kind of card, with a count. It suits a narrow column."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from quantumarcade.text import tr
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.kit.cards import CARD, draw_card
from quantumarcade.widgets.kit.hand import Hand
from quantumarcade.widgets.kit.part import area_of, scale_of, scaled_painter
from quantumarcade.widgets.paint import Painter, grown, square

_IN_A_ROW = 3
_DEPTH = 6  # between the cards of a stack
_DEEPEST = 4  # cards, as drawn


class Stacks(Hand):
    """The palette has each kind once. The set-up's `refusal` must keep the draft within the counts."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._counts: Sequence[int] = ()
        draft.changed.connect(self._show_counts)

    def deal(self, counts: Sequence[int]) -> None:
        """By tile, after the bench is set up."""
        self._counts = counts
        self._show_counts()

    def left(self, index: int) -> int:
        dealt = self._counts[index] if index < len(self._counts) else 0
        return dealt - sum(map(self.tiles[index].makes, self._draft.ops))

    def _show_counts(self) -> None:
        if not self._draft.preview:
            stacks = (
                tr("{gate} × {count}", gate=tile.op().title, count=self.left(index))
                for index, tile in enumerate(self.tiles)
            )
            self.setAccessibleDescription(", ".join(stacks))
            self.update()

    @property
    def _rows(self) -> int:
        return 1 if len(self.tiles) <= _IN_A_ROW else 2

    @property
    def _size(self) -> float:
        area = area_of(self)
        across = (area.width() - 8) / (math.ceil(len(self.tiles) / self._rows) or 1) / (CARD.width() + 6)
        return round(min(1, across, (area.height() / self._rows - 22) / CARD.height()), 2)

    def _rect(self, index: int) -> QRectF:
        area = area_of(self)
        in_a_row = math.ceil(len(self.tiles) / self._rows)
        row, column = divmod(index, in_a_row)
        rect = QRectF(QPointF(), CARD.size() * self._size)
        across = (column - (in_a_row - 1) / 2) * (rect.width() + 6)
        rect.moveCenter(QPointF(area.center().x() + across, (row + 0.5) * area.height() / self._rows + 4))
        return rect

    def tile_on_screen(self, index: int) -> QPoint:
        return self.mapToGlobal(self._rect(index).center() * scale_of(self)).toPoint()

    def index_at(self, point: QPointF) -> int | None:
        point = point / scale_of(self)
        return next((i for i in range(len(self.tiles)) if self._rect(i).adjusted(-3, -18, 3, 6).contains(point)), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with scaled_painter(self) as painter:
            for index in range(len(self.tiles)):
                self._paint_stack(painter, index)

    def _paint_stack(self, painter: Painter, index: int) -> None:
        rect = self._rect(index)
        is_locked = bool(self._draft.setup.locked)
        is_marked = index == (self.focused if self.hasFocus() else self.armed)
        left = self.left(index) - (index == self._lifted)
        painter.box(grown(rect, -1), 8, "tray/70", "table_dim/70", 1.5, dashed=True)
        if left <= 0:
            painter.text(rect, self.tiles[index].op().title, 26, "table_dim/70", heavy=True)
        else:
            for depth in range(min(left, _DEEPEST) - 1, 0, -1):
                painter.box(rect.translated(0, -depth * _DEPTH * self._size), 8, "paper-12", "card_ink/45")
            if is_marked or (index == self._hovered and not is_locked):
                rect.translate(0, 4)
            draw_card(painter, rect.center(), self.tiles[index], 0, self._size)
            if is_locked:
                painter.box(rect, 8, "table_edge/45")
            tag = rect.topRight() + QPointF(-12, 2)
            painter.disc(tag, 13, "card_ink", "paper", 1.5)
            painter.text(square(tag, 26), f"×{left}", 13, "paper", heavy=True)
        if is_marked:
            painter.box(grown(rect, 2), 9, None, "focus", 3)
