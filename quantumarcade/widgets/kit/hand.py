"""Gate cards in a fan, to drag onto the wires."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Signal
from PySide6.QtGui import QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from quantumarcade.text import tr
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.palette import Ghost, Palette
from quantumarcade.widgets.bench.setup import Tile
from quantumarcade.widgets.kit.cards import CARD, draw_card
from quantumarcade.widgets.kit.part import area_of, scale_of, scaled_painter
from quantumarcade.widgets.paint import Painter, grown

_TALLEST = 16_777_215  # Qt's "no limit"
_RAISE = 12  # of the card under the pointer
_FAN = 9  # degrees, of the outermost cards
_CROWDED = 56  # closer than this, only scraps of the captions would show
_MOST_COVERED = 28  # a caption can shrink no further
_CARRIED = 0.6  # a dragged card's size


class _CarriedCard(Ghost):
    """It hangs below the pointer, or beside it, so that the slot and the dial stay in view."""

    def __init__(self, window: QWidget, tile: Tile, scale: float, is_beside: bool) -> None:
        super().__init__(window, tile.op(), with_angle=True)
        self._tile = tile
        self._scale = scale
        self.resize(round(96 * scale), round(112 * scale))
        self._offset = (QPointF(8, -50) if is_beside else QPointF(-58, 0)) * scale

    def follow(self, pointer: QPoint) -> None:
        self.move(self.window().mapFromGlobal(pointer) + self._offset.toPoint())

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            painter.scale(self._scale, self._scale)
            draw_card(painter, QPointF(48, 54), self._tile, 12, _CARRIED)


class Hand(Palette):
    pointed = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.carries_beside = False  # suits long wires
        self._hovered: int | None = None
        self._lifted: int | None = None
        self.setMinimumHeight(0)
        self.setMaximumHeight(_TALLEST)
        self.setAccessibleName(tr("Gate cards"))

    @property
    def _spread(self) -> float:
        return min(101, (area_of(self).width() - 134) / max(1, len(self.tiles) - 1))

    def _pose(self, index: int) -> tuple[QPointF, float]:
        """A card's centre and tilt."""
        middle = (len(self.tiles) - 1) / 2
        outwards = (index - middle) / max(1, middle)
        area = area_of(self)
        centre = QPointF(area.center().x() + (index - middle) * self._spread, area.bottom() - 96 + 10 * outwards**2)
        return centre, round(_FAN * outwards)

    def _card_to_hand(self, index: int) -> QTransform:
        centre, tilt = self._pose(index)
        return QTransform().translate(centre.x(), centre.y()).rotate(tilt)

    def covered(self, index: int) -> int:
        """How much of its caption's width lies under the next card. The fan is tightest at its foot."""
        if index == len(self.tiles) - 1:
            return 0
        corner = self._card_to_hand(index + 1).map(CARD.bottomLeft())
        edge = self._card_to_hand(index).inverted()[0].map(corner).x()
        return min(_MOST_COVERED, max(0, round(CARD.right() - 2 - edge)))

    def tile_on_screen(self, index: int) -> QPoint:
        """A point of it that the next card leaves uncovered."""
        point = self._card_to_hand(index).map(QPointF(min(0, CARD.left() + self._spread / 2), 0))
        return self.mapToGlobal(point * scale_of(self)).toPoint()

    def index_at(self, point: QPointF) -> int | None:
        point = point / scale_of(self)
        from_the_top = reversed(range(len(self.tiles)))
        return next((i for i in from_the_top if CARD.contains(self._card_to_hand(i).inverted()[0].map(point))), None)

    def lift(self, index: int) -> Ghost:
        self._lifted = index
        self.update()
        return _CarriedCard(self.window(), self.tiles[index], scale_of(self), self.carries_beside)

    def put_back(self) -> None:
        self._lifted = None
        self._hovered = None
        self.update()

    def hover(self, index: int | None) -> None:
        if index != self._hovered:
            self._hovered = index
            self.update()
            self.pointed.emit()

    @property
    def pointed_meaning(self) -> str:
        is_pointed = self._hovered is not None and self._hovered < len(self.tiles) and self._lifted is None
        return self.tiles[self._hovered or 0].meaning if is_pointed else ""

    def leaveEvent(self, event: QEvent) -> None:
        self.hover(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        is_locked = bool(self._draft.setup.locked)
        marked = self.focused if self.hasFocus() else self.armed
        raised = None if is_locked else self._hovered
        if marked is not None:
            raised = marked
        gone = self.spent() | {self._lifted}
        with scaled_painter(self) as painter:
            for index in sorted(range(len(self.tiles)), key=lambda each: (each not in gone, each == raised)):
                centre, tilt = self._pose(index)
                if index == raised and index not in gone:
                    centre -= QPointF(0, _RAISE)
                if index in gone:
                    self._outline(painter, centre, tilt, CARD, "tray/70", "table_dim/70")
                    continue
                tile = self.tiles[index]
                if self._spread < _CROWDED and index != raised:
                    tile = replace(tile, caption=" ")
                draw_card(painter, centre, tile, tilt, covered=0 if index == raised else self.covered(index))
                if index == marked:
                    self._outline(painter, centre, tilt, grown(CARD, 3), None, "focus")
                elif is_locked:
                    self._outline(painter, centre, tilt, CARD, "table_edge/45", None)

    @staticmethod
    def _outline(
        painter: Painter, centre: QPointF, tilt: float, rect: QRectF, fill: str | None, edge: str | None
    ) -> None:
        painter.save()
        painter.translate(centre)
        painter.rotate(tilt)
        painter.box(rect, 11, fill, edge, 1.5 if fill else 3, dashed=fill is not None)
        painter.restore()
