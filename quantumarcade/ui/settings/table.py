"""A table of rows, with a picture and a sentence while it has none."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget

from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.paint import Painter, square


class _Table(QTreeWidget):
    def __init__(self, when_empty: str) -> None:
        super().__init__()
        self._when_empty = when_empty

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.topLevelItemCount():
            with Painter(self.viewport()) as painter:
                area = QRectF(self.viewport().rect())
                painter.glyph(shape("meter"), square(area.center() - QPointF(0, 22), 48), "wire")
                painter.text(QRectF(0, area.center().y() + 6, area.width(), 22), self._when_empty, 14, "dim")


def table(name: str, columns: Iterable[str], when_empty: str) -> QTreeWidget:
    made = _Table(when_empty)
    made.setAccessibleName(name)
    made.setRootIsDecorated(False)
    made.setHeaderLabels(list(columns))
    made.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    return made
