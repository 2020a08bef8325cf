"""All the cases side by side, with a thread from each to the wires below."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainterPath, QResizeEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.learn.readings import Reading
from quantumarcade.quantum.circuit import Ops, Packer
from quantumarcade.quantum.explain import gate_list
from quantumarcade.text import tr
from quantumarcade.ui.learn.desk.case_card import HEADING, CaseCard
from quantumarcade.ui.learn.desk.wires import draw_gate
from quantumarcade.widgets.kit.part import Part, put
from quantumarcade.widgets.paint import LEFT, RIGHT, Painter, grown

THREADS = 36  # the height of the gap that they cross
_GAP = 10
_WIDEST_CARD = 760
_MODEL = 290  # the width of the circuit to match


class CaseRow(Part):
    picked = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Cases"))
        self.cards: list[CaseCard] = []
        self.detail = CaseCard(self)  # the picked case, where the others have only their headings
        self.readings: Sequence[Reading] = ()
        self.caption = ""
        self._picked = 0
        self._model: tuple[Ops, int] = ((), 0)
        self._rooms: list[QRectF] = []
        self._detail_room = QRectF()
        self.detail.hide()

    def show_model(self, gates: Ops, wires: int) -> None:
        """The gates whose effect is the goal, if the player may see them."""
        self._model = (gates, wires)
        self.setAccessibleDescription((gates and tr("Do what these gates do: {gates}", gates=gate_list(gates))) or "")
        self._lay_out()

    def show_readings(self, readings: Sequence[Reading], picked: int, caption: str) -> None:
        shape = [[len(each.columns) for each in row] for row in (readings, self.readings)]
        is_marked_anew = (picked, caption) != (self._picked, self.caption)
        self.readings = readings
        self._picked = picked
        self.caption = caption
        while len(self.cards) < len(readings):
            self.cards.append(CaseCard(self))
            self.cards[-1].clicked.connect(partial(self.picked.emit, len(self.cards) - 1))
        for number, (card, reading) in enumerate(zip(self.cards, readings, strict=False)):
            card.show_reading(reading, number == picked and len(readings) > 1)
        if shape[0] != shape[1]:
            self._lay_out()
        if readings and self._detail_room.width():
            self.detail.show_reading(readings[picked], True)
        if is_marked_anew:
            self.redraw()

    def _lay_out(self) -> None:
        count = len(self.readings)
        room = self.area.adjusted((_MODEL + _GAP) * bool(self._model[0]), 0, 0, -THREADS)
        width = min(_WIDEST_CARD, (room.width() + _GAP) / max(1, count) - _GAP)
        outcomes = len(self.readings[0].columns) if count else 0
        self._detail_room = QRectF()
        if count == 1 and outcomes > 8:
            self._rooms = [room]
        elif count < 2 or width >= max(122, 28 * outcomes):
            left = room.center().x() - (count * (width + _GAP) - _GAP) / 2
            self._rooms = [QRectF(left + (width + _GAP) * k, 0, width, room.height()) for k in range(count)]
        else:
            down = min(count, max(1, int((room.height() + 4) // 36)))
            across = math.ceil(count / down)
            down = math.ceil(count / across)
            width = min(230, room.width() * 0.58 / across)
            height = min(HEADING + 14, (room.height() + 4) / down)
            corners = (QPointF(room.left() + width * (k // down), height * (k % down)) for k in range(count))
            self._rooms = [QRectF(corner.x(), corner.y(), width - 4, height - 4) for corner in corners]
            self._detail_room = room.adjusted(width * across + 4, 0, 0, 0)
            self.detail.show_reading(self.readings[self._picked], True)
            put(self.detail, self._detail_room)
        self.detail.setVisible(bool(self._detail_room.width()))
        for number, card in enumerate(self.cards):
            card.setVisible(number < count)
            if number < count:
                put(card, self._rooms[number])
        self.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paint_still(self, painter: Painter) -> None:
        area = self.area
        end = QPointF(area.center().x(), area.bottom())
        is_folded = bool(self._detail_room.width())
        for number, room in enumerate([self._detail_room] if is_folded else self._rooms):
            start = QPointF(room.center().x(), room.bottom() - 2)
            thread = QPainterPath(start)
            thread.cubicTo(start + QPointF(0, 26), end - QPointF(0, 30), end)
            if is_folded or number == self._picked:
                painter.curve(thread, "mark", 2.5)
            else:
                painter.curve(thread, "table_dim/35", 1.4, dashed=True)
        painter.text(
            QRectF(end.x() + 60, end.y() - 21, area.width() / 2 - 66, 20), self.caption, 13, "table_dim", align=RIGHT
        )
        if self._model[0]:
            self._draw_model(painter, QRectF(0, 0, _MODEL, area.height() - THREADS))

    def _draw_model(self, painter: Painter, card: QRectF) -> None:
        gates, wires = self._model
        painter.box(grown(card, -1.5), 14, "tray", "mark", 1.8, dashed=True)
        painter.text(QRectF(14, 2, card.width() - 28, HEADING), tr("Do what this does"), 17, align=LEFT, heavy=True)
        packer = Packer(wires)
        columns = [packer.column_for(op.qubits) for op in gates]
        room = card.adjusted(12, HEADING, -12, -10)
        row = min(60, room.height() / wires)
        pitch = min(row, 52, room.width() / (max(columns) + 1))
        top = room.center().y() - row * (wires - 1) / 2
        left = room.center().x() - pitch * max(columns) / 2
        heights = [top + row * wire for wire in range(wires)]
        for y in heights:
            painter.line(QPointF(room.left(), y), QPointF(room.right(), y), "table_dim/60", 1.6)
        for op, column in zip(gates, columns, strict=True):
            draw_gate(painter, op, left + pitch * column, heights, pitch * 0.86, is_fixed=False)
