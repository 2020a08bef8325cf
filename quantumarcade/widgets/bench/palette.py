"""The row of gates to drag from."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.text import tr
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.setup import Tile
from quantumarcade.widgets.bench.tiles import draw_tile, gate_name, gate_tip, key_name
from quantumarcade.widgets.controls import answer_tooltip
from quantumarcade.widgets.paint import Painter, grown
from quantumarcade.widgets.speech import announce

_PITCH = 41


class Palette(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.armed: int | None = None  # clicked, and waiting for a click on a slot
        self.focused = 0
        self.setFixedHeight(_PITCH + 2)
        self.setMouseTracking(True)
        draft.changed.connect(self._show_spent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Gate palette"))

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return self._draft.setup.palette

    @property
    def full_width(self) -> int:
        return _PITCH * len(self.tiles) + 2

    def tile_rect(self, index: int) -> QRectF:
        pitch = min(_PITCH, (self.width() - 2) // max(1, len(self.tiles)))
        side = pitch - (6 if pitch > 34 else 4)
        return QRectF(4 + index * pitch, (self.height() - side) // 2, side, side)

    def tile_on_screen(self, index: int) -> QPoint:
        return self.mapToGlobal(self.tile_rect(index).center().toPoint())

    def index_at(self, point: QPointF) -> int | None:
        return next((i for i in range(len(self.tiles)) if grown(self.tile_rect(i), 3).contains(point)), None)

    def tip(self, index: int) -> str:
        tile = self.tiles[index]
        return tr("{gate}\nKey: {key}", gate=gate_tip(tile.op(), tile.angle is not None), key=key_name(tile.key))

    def _show_spent(self) -> None:
        if self._draft.setup.is_hand and not self._draft.preview:
            self.update()

    def focus_tile(self, index: int) -> None:
        if self.tiles:
            self.focused = index % len(self.tiles)
            self.setAccessibleDescription(", ".join(gate_name(tile.op()) for tile in self.tiles))
            if self.hasFocus():
                announce(self, self.tip(self.focused))
        self.update()

    def _tip(self, event: QHelpEvent) -> str:
        index = self.index_at(QPointF(event.pos()))
        return "" if index is None else self.tip(index)

    def event(self, event: QEvent) -> bool:
        return answer_tooltip(self, event, self._tip) or super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        unmatched = list(self._draft.ops) if self._draft.setup.is_hand else []
        with Painter(self) as painter:
            for index, tile in enumerate(self.tiles):
                used = next((op for op in unmatched if tile.makes(op)), None)
                if used:
                    unmatched.remove(used)
                rect = self.tile_rect(index)
                if grown(rect, 4).intersects(QRectF(event.rect())):
                    painter.setOpacity(0.45 if self._draft.setup.locked or used else 1)
                    draw_tile(painter, rect, tile.op(), with_angle=tile.angle is not None)
                    if index == self.armed or (index == self.focused and self.hasFocus()):
                        painter.box(grown(rect, 2.5), 9, None, "text", 2, dashed=index != self.armed)
