"""A lesson's wires: large gates, the mystery box, walls between rooms, and a small dial after each step."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPaintEvent

from quantumarcade.learn.lesson import Case, Lesson
from quantumarcade.learn.notation import BOX, MEASURE, SWAP
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.exact import chance_of_one
from quantumarcade.quantum.explain import ket
from quantumarcade.quantum.gates import Vector
from quantumarcade.text import percent, phrase, tr, tr_plural
from quantumarcade.ui.learn.desk import art
from quantumarcade.widgets.bench import drawing
from quantumarcade.widgets.bench.columns import Columns, Slot
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.setup import Fixed, Setup, Tile, Wire
from quantumarcade.widgets.bench.tiles import gate_colour, gate_tip
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit import wire_art
from quantumarcade.widgets.kit.art import TrayLook, draw_chest, draw_glow, draw_ket, stamp
from quantumarcade.widgets.kit.cards import draw_chip
from quantumarcade.widgets.kit.part import scale_of
from quantumarcade.widgets.kit.wire_art import TrayGrid
from quantumarcade.widgets.kit.wires import WireEditor
from quantumarcade.widgets.paint import Painter, grown, square, text_width
from quantumarcade.widgets.theme import bright, colour

Trace = Callable[
    [list[Ops]], list[list[Vector]]
]  # from each column's gates to the arrows at the start, and behind each

_ROOMY = 80  # from this pitch on, a small dial fits between two gates
_CAPTIONS = {
    "s": phrase("quarter turn"),
    "cx": phrase("if 1, flip"),
    "ccx": phrase("if both, flip"),
    "cz": phrase("if 1, Z"),
    "ch": phrase("if 1, H"),
    "ry": phrase("tilt"),
    "cry": phrase("if 1, tilt"),
    "rz": phrase("turn phase"),
    SWAP: phrase("trade"),
    MEASURE: phrase("look"),
}


def _tile(lesson: Lesson, op: Op) -> Tile:
    if op.gate == BOX:
        caption = tr_plural("{count} use", "{count} uses", lesson.uses)
        meaning = tr("The mystery box. You can send qubits through it, but not open it. It counts as one gate.")
        return Tile(BOX, caption=caption, meaning=meaning, pinned=lesson.box)
    caption = tr(_CAPTIONS[op.name]) if op.name in _CAPTIONS else ""
    tile = Tile(op.gate, bool(op.controls), op.angle, caption, has_second_dot=len(op.controls) > 1)
    if op.name == "x":  # its usual tip speaks of + and −, which the first chapter lacks
        return replace(tile, meaning=tr("X swaps 0 and 1."))
    return replace(tile, meaning=gate_tip(tile.op(), with_angle=op.angle is not None))


def setup_for(lesson: Lesson, case: Case, starts: str, locked: str) -> Setup:
    """With `starts`, the wires' names show the states that the case's first gates make."""
    tip = tr("This gate is part of the puzzle, so it stays.")
    before = tuple(Fixed(op, tip=tip) for op in case.before if not starts)
    after = tuple(Fixed(op, tip=tip) for op in case.after)
    wires = (Wire(name, seat=wire, start=starts[wire] if starts else "0") for wire, name in enumerate(lesson.wires))
    return Setup(
        tuple(wires),
        (before, ()),
        (after,),
        tuple(_tile(lesson, op) for op in lesson.palette),
        locked=locked,
        refusal=lesson.refusal,
        first_wire=lesson.open[0],
        slots=1000,
    )


class LessonGrid(TrayGrid):
    def __init__(self, size: QSize, setup: Setup, scroll: QPoint, unit: float, fixed: int) -> None:
        """`fixed` is the number of columns to make room for."""
        super().__init__(size, setup, scroll, unit, fixed)
        self.row = min(round(92 * unit), size.height() // max(1, self.wires))
        self._top = max(0, size.height() - self.height) // 2
        self.dial_radius = min(32 * unit, self.row * 0.43)
        self.name_height = min(38 * unit, self.row * 0.8)
        longest = max((text_width(wire.name, 18, heavy=True) for wire in setup.wires), default=0)
        self.name_width = (min(190, longest * self.name_height / unit / 38) + 62) * unit
        self.state_width = 104 * unit
        left = self.name_width + 10 * unit
        self.lane = QRectF(left, 0, size.width() - left - 2 * self.dial_radius - self.state_width, size.height())
        self.pitch = max(round(32 * unit), min(round(108 * unit), int(self.lane.width() - 12) // max(1, fixed)))
        self.tile = round(min(54 * unit, self.pitch * 0.84, self.row * 0.8))

    @property
    def dials_strip(self) -> QRect:
        return QRectF(self.lane.right() - 8, 0, 2 * self.dial_radius + 16, self.size.height()).toRect()


def draw_gate(painter: Painter, op: Op, x: float, heights: Sequence[float], side: float, is_fixed: bool) -> None:
    """`heights` are the wires'."""
    role = gate_colour(op) + "/70" if is_fixed else gate_colour(op)
    ends = [QPointF(x, heights[wire]) for wire in sorted(op.qubits)]
    weight = max(1.6, side / 15)
    target = QPointF(x, heights[op.target])
    if len(ends) > 1:
        painter.line(ends[0], ends[-1], role, weight)
    for wire in op.controls:
        painter.disc(QPointF(x, heights[wire]), side * 0.17, gate_colour(op))
    if op.gate == SWAP:
        for end in ends:
            painter.glyph(shape("close"), square(end, side * 0.75), role)
    elif op.gate == "x" and op.controls:
        radius = side * 0.38
        painter.disc(target, radius, "tray" if is_fixed else f"{bright('flip')}+30>{bright('flip')}", role, weight)
        ink = role if is_fixed else "card_ink"
        painter.line(target - QPointF(radius * 0.7, 0), target + QPointF(radius * 0.7, 0), ink, weight)
        painter.line(target - QPointF(0, radius * 0.7), target + QPointF(0, radius * 0.7), ink, weight)
    else:
        draw_chip(painter, target, side, Op(op.gate, 0, op.angle), is_fixed)


def _paint_box(painter: Painter, width: float, height: float) -> None:
    draw_glow(painter, QPointF(), max(width, height) * 0.8, "accent", 45)
    draw_chest(painter, QRectF(-width / 2, -height / 2, width, height))


class LessonEditor(WireEditor):
    def __init__(self, draft: Draft, look: TrayLook) -> None:
        super().__init__(draft, look)
        self.lesson: Lesson | None = None
        self.stray: int | None = None  # a gate of the draft that a hint would take off
        self._steps: list[list[Vector]] = []
        self._room_for = 0

    def make_grid(self, size: QSize, scroll: QPoint) -> TrayGrid:
        setup = self._draft.setup
        if setup is not self._measured:
            self._measured = setup
            longest = max(self.lesson.plan or [self.lesson.solution], key=len) if self.lesson else ()
            self._room_for = Columns(replace(setup, locked=""), longest).count if setup.wires else 0
        return LessonGrid(size, setup, scroll, scale_of(self), max(self._room_for, self.settled.count))

    def show_steps(self, trace: Trace | None, with_draft: bool = True) -> None:
        columns = self.columns
        placed = [(column, piece.op) for piece, column in columns.fixed]
        placed += zip(columns.draft, columns.ops, strict=True)
        count = max((column + 1 for column, _ in placed), default=0) if with_draft else min(columns.first_free)
        self._steps = []
        if trace and self.grid.pitch >= _ROOMY * scale_of(self):
            self._steps = trace([tuple(op for at, op in placed if at == column) for column in range(count)])
        self.viewport().update()

    def _draw(self, painter: Painter, grid: TrayGrid, op: Op, column: int, is_fixed: bool) -> None:
        x = grid.centre(Slot(0, column)).x()
        heights = [grid.y(wire) for wire in range(grid.wires)]
        if op.gate != BOX:
            draw_gate(painter, op, x, heights, grid.tile, is_fixed)
            return
        chest = self._outline(grid, op, column)
        stamp(
            painter, chest.center(), max(chest.width(), chest.height()) * 1.7, _paint_box, chest.width(), chest.height()
        )

    @staticmethod
    def _outline(grid: TrayGrid, op: Op, column: int) -> QRectF:
        rect = grid.rect(Slot(min(op.qubits), column)).united(grid.rect(Slot(max(op.qubits), column)))
        spare = max(0, min(grid.pitch - grid.tile - 30 * grid.unit, grid.row - grid.tile) / 2)
        return grown(rect, spare) if op.gate == BOX else rect

    def _paint_fixed(self, painter: Painter) -> None:
        painter.resetTransform()
        painter.fillRect(self.viewport().rect(), colour(self.look.fill))
        grid = self.tray_grid
        setup = self.columns.setup
        lesson = self.lesson
        if lesson is None:
            return
        for wire in range(grid.wires):
            self._draw_wire(painter, grid, lesson, wire)
        wire_art.draw_slots(painter, grid, self._free_slots() if not setup.locked else (), self.open_slots)
        painter.setClipRect(grid.lane)
        for piece, column in self.columns.fixed:
            self._draw(painter, grid, piece.op, column, is_fixed=not piece.bright)

    def _draw_wire(self, painter: Painter, grid: TrayGrid, lesson: Lesson, wire: int) -> None:
        unit = grid.unit
        y = grid.y(wire)
        role = f"seat{(0, 2, 3, 1, 5)[wire]}"
        name = QRectF(6 * unit, y - grid.name_height / 2, grid.name_width - 4 * unit, grid.name_height)
        painter.line(name.center(), grid.dial(wire), role if wire in lesson.open else f"{role}/45", 2.4 * unit)
        painter.box(name, name.height() / 2, "tray", role, 2 * unit)
        size = round(name.height() * 0.46)
        painter.text(name.adjusted(12 * unit, 0, -42 * unit, 0), lesson.wires[wire], size, heavy=True)
        start = self.columns.setup.wires[wire].start
        draw_ket(painter, QPointF(name.right() - 24 * unit, y), start, size * 1.05, "text")
        art.draw_sphere(painter, grid.dial(wire), grid.dial_radius)
        if wire in lesson.read:
            eye = square(QPointF(grid.size.width() - 22 * unit, y), min(32 * unit, grid.row * 0.75))
            painter.box(eye, 8 * unit, "card_red+22")
            painter.glyph(shape("eye"), grown(eye, -eye.width() * 0.16), "paper")
        if wire and lesson.room_of(wire) != lesson.room_of(wire - 1):
            wall = y - grid.row / 2
            painter.line(
                QPointF(6 * unit, wall), QPointF(grid.size.width() - 6 * unit, wall), "bad/75", 2.5 * unit, True
            )

    def tip_at(self, point: QPointF) -> str:
        grid = self.tray_grid
        wire = grid.wire_at(point)
        if self.lesson and wire in self.lesson.read and point.x() > grid.size.width() - 42 * grid.unit:
            return tr("This wire is measured at the end, and its result goes into the chart.")
        return super().tip_at(point)

    def dial_tip(self, wire: int) -> str:
        is_hidden = wire < len(self.dials) and self.dials[wire] is None
        return tr("This dial is hidden for now.") if is_hidden else super().dial_tip(wire)

    def paintEvent(self, event: QPaintEvent) -> None:
        grid = self.tray_grid
        columns = self.columns
        preview = self._draft.preview
        looks = (columns.setup, columns.fixed, self._draft.ops, self.open_slots, grid.scroll, grid.pitch)
        with Painter(self.viewport()) as painter:
            self._fixed.draw(painter, looks)
            painter.setClipRect(grid.lane.adjusted(0, -1, 0, 1))
            self._draw_steps(painter, grid)
            for index, (op, column) in enumerate(zip(columns.ops, columns.draft, strict=True)):
                is_previewed = preview is not None and index == preview.index
                self._draw(painter, grid, op, column, is_fixed=is_previewed)
                if is_previewed or index == self.stray:
                    ring = grown(self._outline(grid, op, column), 4 * grid.unit)
                    painter.box(ring, grid.tile * 0.25, None, "mark" if is_previewed else "bad", 2.6 * grid.unit, True)
            if self.cursor_slot and not preview and self.hasFocus() and not columns.setup.locked:
                drawing.draw_cursor(painter, grid, self.cursor_slot, self.selected_op)
            painter.setClipping(False)
            for wire, (needle, state) in enumerate(zip(self._needles(), self.dials, strict=True)):
                art.draw_arrow(painter, grid.dial(wire), grid.dial_radius, needle)
                if state:
                    room = QRectF(grid.dial(wire).x() + grid.dial_radius + 4, grid.y(wire) - 20, 60 * grid.unit, 40)
                    name = ket(state)[1:-1]
                    if len(name) == 1:
                        draw_ket(painter, room.center(), name, min(26 * grid.unit, grid.row * 0.5), "text")
                    else:
                        painter.text(
                            room, ket(state) or percent(chance_of_one(state)), round(18 * grid.unit), heavy=True
                        )

    def _draw_steps(self, painter: Painter, grid: TrayGrid) -> None:
        """Only where the arrow has moved."""
        radius = min(14 * grid.unit, (grid.pitch - grid.tile) * 0.3)
        for column, arrows in enumerate(self._steps[1:]):
            for wire, arrow in enumerate(arrows):
                if max(abs(now - was) for now, was in zip(arrow, self._steps[column][wire], strict=True)) > 1e-6:
                    centre = grid.centre(Slot(wire, column)) + QPointF(grid.pitch / 2, 0)
                    stamp(painter, centre, radius * 3, _paint_step, radius, tuple(round(each, 3) for each in arrow))


def _paint_step(painter: Painter, radius: float, arrow: Vector) -> None:
    art.draw_sphere(painter, QPointF(), radius)
    art.draw_arrow(painter, QPointF(), radius, arrow)
