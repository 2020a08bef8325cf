"""The row of gates to drag from."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.quantum.circuit import Op
from quantumarcade.text import tr
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.setup import Tile
from quantumarcade.widgets.bench.tiles import draw_tile, gate_tip, key_name
from quantumarcade.widgets.controls import answer_tooltip
from quantumarcade.widgets.paint import Painter, grown
from quantumarcade.widgets.speech import announce

_PITCH = 41
_LEAST_PITCH = 33
_GHOST = 36


class Ghost(QWidget):
    """The gate under the pointer."""

    def __init__(self, window: QWidget, op: Op, with_angle: bool) -> None:
        super().__init__(window)
        self._op = op
        self._with_angle = with_angle
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(_GHOST + 3, _GHOST + 3)

    def follow(self, pointer: QPoint) -> None:
        self.move(self.window().mapFromGlobal(pointer) - QPoint(_GHOST // 2, _GHOST // 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            painter.box(QRectF(3, 3, _GHOST, _GHOST), 8, "card_ink/45")
            draw_tile(painter, QRectF(0, 0, _GHOST, _GHOST), self._op, with_angle=self._with_angle)


class Palette(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.armed: int | None = None  # clicked, and waiting for a click on a slot
        self.focused = 0
        self._lines = 1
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

    def fold(self) -> None:
        """Into two rows, if one would make the gates too small."""
        is_crowded = len(self.tiles) * _LEAST_PITCH > self.width()
        self._lines = 1 + is_crowded
        self.setFixedHeight(2 * _LEAST_PITCH + 4 if is_crowded else _PITCH + 2)
        self.update()

    def tile_rect(self, index: int) -> QRectF:
        across = max(1, -(-len(self.tiles) // self._lines))
        pitch = min(_PITCH if self._lines == 1 else _LEAST_PITCH + 1, (self.width() - 2) // across)
        side = pitch - (6 if pitch > 36 else 4)
        row, place = divmod(index, across)
        top = (self.height() - side - pitch * (self._lines - 1)) // 2
        return QRectF(4 + place * pitch, top + row * pitch, side, side)

    def tile_on_screen(self, index: int) -> QPoint:
        return self.mapToGlobal(self.tile_rect(index).center().toPoint())

    def index_at(self, point: QPointF) -> int | None:
        return next((i for i in range(len(self.tiles)) if grown(self.tile_rect(i), 3).contains(point)), None)

    def tip(self, index: int) -> str:
        tile = self.tiles[index]
        meaning = tile.meaning or gate_tip(tile.op(), tile.angle is not None)
        return tr("{gate}\nKey: {key}", gate=meaning, key=key_name(tile.key))

    def lift(self, index: int) -> Ghost:
        """For a drag."""
        tile = self.tiles[index]
        return Ghost(self.window(), tile.op(), tile.angle is not None)

    def put_back(self) -> None:
        """The drag has ended."""

    def hover(self, index: int | None) -> None:
        """The pointer is over that gate."""

    def spent(self) -> set[int]:
        """In a hand, the gates that are in the draft."""
        found: set[int] = set()
        for op in self._draft.ops if self._draft.setup.is_hand else ():
            makers = [index for index, tile in enumerate(self.tiles) if index not in found and tile.makes(op)]
            found.update(makers[:1])
        return found

    def _show_spent(self) -> None:
        if self._draft.setup.is_hand and not self._draft.preview:
            self.update()

    def focus_tile(self, index: int) -> None:
        if self.tiles:
            self.focused = index % len(self.tiles)
            self.setAccessibleDescription(", ".join(tile.op().title for tile in self.tiles))
            if self.hasFocus():
                announce(self, self.tip(self.focused))
        self.update()

    def _tip(self, event: QHelpEvent) -> str:
        index = self.index_at(QPointF(event.pos()))
        return "" if index is None else self.tip(index)

    def event(self, event: QEvent) -> bool:
        return answer_tooltip(self, event, self._tip) or super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        spent = self.spent()
        with Painter(self) as painter:
            for index, tile in enumerate(self.tiles):
                rect = self.tile_rect(index)
                if grown(rect, 4).intersects(QRectF(event.rect())):
                    painter.setOpacity(0.45 if self._draft.setup.locked or index in spent else 1)
                    draw_tile(painter, rect, tile.op(), with_angle=tile.angle is not None)
                    if index == self.armed or (index == self.focused and self.hasFocus()):
                        painter.box(grown(rect, 2.5), 9, None, "text", 2, dashed=index != self.armed)
