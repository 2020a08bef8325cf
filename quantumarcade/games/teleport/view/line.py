"""The qubit's way as one wire: the sender's cards, the teleportation as a box, and the receiver's repairs."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.sides import Side
from quantumarcade.games.teleport.events import HIDDEN
from quantumarcade.games.teleport.narrator import spelled
from quantumarcade.games.teleport.view.art import draw_helix
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import tr
from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.kit import wire_art
from quantumarcade.widgets.kit.art import TrayLook, draw_ket
from quantumarcade.widgets.kit.buttons import PaintedButton
from quantumarcade.widgets.kit.cards import draw_card_back, draw_chip
from quantumarcade.widgets.kit.dial import draw_dial_face
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.kit.part import scale_of
from quantumarcade.widgets.kit.wire_art import TrayGrid
from quantumarcade.widgets.kit.wires import WireEditor
from quantumarcade.widgets.paint import Painter, grown
from quantumarcade.widgets.theme import colour, seat_colour

# Along the wire, in units.
_PITCH = 54
_FIRST_CARD = 152
_BOX = 140  # its width


@dataclass(frozen=True)
class Line:
    """What the tray shows besides the draft."""

    sides: tuple[Side, ...] = ()
    sender: int = 0
    start: str = "?"
    places: int = 2  # for the sender's cards
    cards: str = ""  # that have been played
    has_repairs: bool = True
    repairs: str | None = None
    is_repairing: bool = False  # the draft is the receiver's repairs

    @property
    def box_left(self) -> float:
        return _FIRST_CARD + _PITCH * self.places - (0 if self.has_repairs else 20)

    @property
    def first_repair(self) -> float:
        return self.box_left + _BOX + 48

    def in_words(self, draft: str = "") -> str:
        cards = self.cards if self.is_repairing else self.cards + draft
        repairs = draft if self.is_repairing else self.repairs or ""
        return tr(
            "The qubit starts as {start}. The sender's cards: {cards}. Repairs after the teleportation: {repairs}.",
            start=f"|{self.start}⟩",
            cards=spelled(cards) or tr("none"),
            repairs=spelled(repairs) or tr("none"),
        )


class _LineGrid(TrayGrid):
    def __init__(self, size: QSize, setup: Setup, unit: float, line: Line) -> None:
        super().__init__(size, setup, QPoint(), unit, 0)
        self.pitch = round(_PITCH * unit)
        self.tile = round(44 * unit)
        self.dial_radius = 23 * unit
        self.state_width = 62 * unit
        self.lane = QRectF(0, 0, size.width() - 2 * self.dial_radius - self.state_width, size.height())
        self._first = (line.first_repair if line.is_repairing else _FIRST_CARD) * unit
        self._slots = setup.slots

    def width(self, columns: int) -> int:
        return 0

    def centre(self, slot: Slot) -> QPointF:
        return QPointF(self._first + min(slot.column, self._slots - 1) * self.pitch, self.y(0))

    def slot_at(self, point: QPointF) -> Slot | None:
        if self.wire_at(point) is None:
            return None
        place = round((point.x() - self._first) / self.pitch)
        return Slot(0, place if 0 <= place < self._slots else self._slots)


class LineEditor(WireEditor):
    def __init__(self, draft: Draft, look: TrayLook) -> None:
        self.line = Line()
        super().__init__(draft, look)

    def show_line(self, line: Line) -> None:
        self.line = line
        self._fixed.forget()
        self.viewport().update()

    def make_grid(self, size: QSize, scroll: QPoint) -> TrayGrid:
        return _LineGrid(size, self._draft.setup, scale_of(self), self.line)

    def tip_at(self, point: QPointF) -> str:
        return super().tip_at(point) or self.line.in_words()

    @property
    def box_room(self) -> QRectF:
        """In the units of its tray."""
        return QRectF(self.line.box_left + 7, 12, _BOX, 54)

    def _paint_fixed(self, painter: Painter) -> None:
        grid = self.tray_grid
        line = self.line
        setup = self._draft.setup
        painter.fillRect(self.viewport().rect().toRectF().adjusted(0, 0, 999, 999), colour(self.look.fill))
        if line.sides:
            self._paint_line(painter, line, grid.y(0) / grid.unit, grid.dial(0).x() / grid.unit)
        painter.resetTransform()
        draw_dial_face(painter, grid.dial(0), grid.dial_radius)
        free = [] if setup.locked else [Slot(0, place) for place in range(len(self._draft.ops), setup.slots)]
        wire_art.draw_slots(painter, grid, free, self.open_slots)

    def _paint_line(self, painter: Painter, line: Line, height: float, end: float) -> None:
        sender = line.sender
        if self.lit:
            painter.box(QRectF(0, 1, end + 90, 2 * height - 2), 10, "text/10")
        painter.line(QPointF(60, height), QPointF(line.box_left, height), seat_colour(sender), 2.2)
        painter.line(QPointF(line.box_left, height), QPointF(end, height), seat_colour(1 - sender), 2.2)
        painter.box(QRectF(6, height - 22, 102, 44), 22, self.look.fill, seat_colour(sender), 2)
        draw_face(painter, QPointF(33, height + 2), 28, line.sides[sender], sender)
        draw_ket(painter, QPointF(79, height), line.start, 21, "text")
        for place, card in enumerate(line.cards):
            centre = QPointF(_FIRST_CARD + _PITCH * place, height)
            if card == HIDDEN:
                draw_card_back(painter, centre, 50)
            else:
                draw_chip(painter, centre, 44, Op(card, 0))
        for place, gate in enumerate("xz" if line.has_repairs and not line.is_repairing else ""):
            centre = QPointF(line.first_repair + _PITCH * place, height)
            draw_chip(painter, centre, 38, Op(gate, 0), is_fixed=gate not in (line.repairs or ""))
            if line.repairs is not None and gate not in line.repairs:
                painter.line(centre + QPointF(-16, 16), centre + QPointF(16, -16), "table_dim", 2)
        painter.disc(QPointF(end - 56, height), 22, self.look.fill, seat_colour(1 - sender), 2)
        draw_face(painter, QPointF(end - 56, height + 2), 28, line.sides[1 - sender], 1 - sender)


class TeleportBox(PaintedButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCheckable(True)
        self.setText(tr("Teleport"))
        self.setToolTip(plain_tip(tr("Open or close the whole circuit of a teleportation.")))

    def paint(self, painter: Painter, area: QRectF) -> None:
        face = grown(area, -2)
        is_marked = self.hasFocus() or self.isChecked()
        lift = 14 * self.underMouse()
        painter.box(face, 11, f"sea+{lift}>table+{lift}", "focus" if is_marked else "accent", 2.5 if is_marked else 1.5)
        painter.text(QRectF(face.left() + 6, face.top() + 4, face.width() - 12, 24), self.label, 16, heavy=True)
        height = face.bottom() - 15
        draw_helix(painter, QPointF(face.left() + 16, height), QPointF(face.right() - 16, height), 0)
