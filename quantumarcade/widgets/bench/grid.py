"""The editor's pixels: wire names on the left, dials on the right, and columns that scroll between."""

import math

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize

from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.paint import square, text_width

HEADER = 14  # above the first wire
LOWEST_ROW = 22
_WIDE = 1040  # from here on, gates may be larger
_DIALS = 122


class Grid:
    def __init__(self, size: QSize, setup: Setup, has_dials: bool, scroll: QPoint) -> None:
        wires = setup.wires
        self.size = size
        self.wires = len(wires)
        self.scroll = scroll
        tallest, largest = (104, 54) if size.width() > _WIDE else (78, 42)
        self.row = max(LOWEST_ROW, min(tallest, (size.height() - HEADER) // max(1, len(wires))))
        self._top = HEADER + max(0, size.height() - self.height) // 3
        self.tile = min(largest, round(self.row * 0.74) if self.row > 36 else self.row - 4)
        self.pitch = self.tile + max(14 if setup.is_free_form else 6, self.tile // 4)  # with room for a tag
        self.badge_width = 24 if any(wire.seat is not None for wire in wires) else 0
        self.name_width = max((text_width(wire.name, 13, True) + 8 for wire in wires if wire.name), default=0)
        meaning_width = max((text_width(wire.meaning, 13) for wire in wires), default=0)
        left = math.ceil(min(190, self.badge_width + self.name_width + meaning_width + 14))
        right = size.width() - (_DIALS if has_dials else 4)
        self.lane = QRectF(left, 0, max(1, right - left), size.height())

    @property
    def height(self) -> int:
        return HEADER + self.row * self.wires

    def width(self, columns: int) -> int:
        return self.pitch * columns + 12

    def y(self, wire: int) -> float:
        return self._top + self.row * wire + self.row // 2 - self.scroll.y()

    def centre(self, slot: Slot) -> QPointF:
        x = self.lane.left() + 6 + self.pitch * slot.column + self.pitch // 2 - self.scroll.x()
        return QPointF(x, self.y(slot.wire))

    def rect(self, slot: Slot) -> QRectF:
        return square(self.centre(slot), self.tile)

    def remove_button(self, slot: Slot) -> QRectF:
        return square(self.rect(slot).topRight() + QPointF(-1, 1), 16)

    def wire_at(self, point: QPointF) -> int | None:
        if not QRectF(0, 0, self.size.width(), self.size.height()).contains(point):
            return None
        wire = int(max(0, point.y() + self.scroll.y() - self._top) // self.row)
        return wire if wire < self.wires else None

    def slot_at(self, point: QPointF) -> Slot | None:
        """Anywhere in a wire's row counts, its name and dial too."""
        wire = self.wire_at(point)
        if wire is None:
            return None
        if not self.lane.left() <= point.x() <= self.lane.right():
            return Slot(wire, 1 << 20)
        return Slot(wire, max(0, int((point.x() - self.lane.left() - 6 + self.scroll.x()) // self.pitch)))
