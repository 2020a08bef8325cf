"""The board, with what a collapse would bring beside it."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent

from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side, seat_letter
from quantumarcade.games.connect_four.board import (
    COLUMNS,
    ROWS,
    Board,
    Cell,
    Line,
    Piece,
    can_come_true,
    free_cells,
    halves,
    lines_of,
    pieces,
    to_blame,
    winning_lines,
)
from quantumarcade.games.connect_four.events import BoardCollapsed, Placed
from quantumarcade.games.connect_four.outlook import SAMPLES, Outlook
from quantumarcade.games.connect_four.rules import Position
from quantumarcade.games.connect_four.view import pieces as art
from quantumarcade.games.connect_four.view.layout import FRAME, RADIUS, cell_at, centre, column_at
from quantumarcade.text import percent, tr, tr_plural
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import LEFT, RIGHT, TOP_LEFT, WRAP, Painter, grown, square
from quantumarcade.widgets.table.stage import Stage
from quantumarcade.widgets.theme import seat_colour

_OUTLOOK = QRectF(646, 84, 204, 222)


@dataclass(frozen=True)
class Preview:
    """What the move in the making, or a hint, adds to the board."""

    ones: Sequence[float] = ()  # each pair's chance to read 1
    outlook: Outlook | None = None
    splitting: bool = False
    first_half: int | None = None  # its column, while the second is being chosen
    hinted: tuple[int, ...] = ()  # columns
    has_ghosts: bool = False  # the hint shows its pieces too


class BoardStage(Stage):
    column_chosen = Signal(int)
    pointed = Signal()  # `cell` has changed

    def __init__(self) -> None:
        super().__init__(tr("Board"))
        self._scene: Scene[Position] | None = None
        self._placed: Placed | None = None
        self._collapse: BoardCollapsed | None = None
        self._preview = Preview()
        self._ones: Sequence[float] = ()
        self._column: int | None = None
        self.cell: Cell | None = None
        self.lit: tuple[int, ...] = ()
        self.shaky: list[Line] = []
        self._winning: list[Line] = []
        self._moving = Tween(self, self.redraw)
        self.setMouseTracking(True)

    def show_scene(self, scene: Scene[Position]) -> None:
        board = scene.seen.board
        self._scene = scene
        self._placed = scene.event(Placed)
        self._collapse = scene.event(BoardCollapsed)
        self._winning = [line for seat in (0, 1) for line in winning_lines(board, seat)]
        self.shaky = [] if self._winning else _shaky_lines(board)
        if self._collapse:
            self._moving.play(1200, wanted=scene.just_happened)
        else:
            self._moving.play(700 if self._winning else 380, wanted=scene.just_happened and self._placed is not None)
        stacks = (" ".join(_piece_name(piece) for piece in stack) or tr("empty") for stack in board)
        self.setAccessibleDescription(
            " ".join(tr("Column {number}: {stack}.", number=n, stack=stack) for n, stack in enumerate(stacks, start=1))
        )

    def show_preview(self, preview: Preview) -> None:
        if preview != self._preview:
            self._preview = preview
            self._ones = preview.ones or self._ones  # vanishing halves keep the odds that they had
            self.update()

    def light(self, pairs: tuple[int, ...]) -> None:
        if pairs != self.lit:
            self.lit = pairs
            self.update()

    def pointed_lines(self) -> list[Line]:
        return [line for line in self.shaky if self.cell in line]

    def paint_still(self, painter: Painter) -> None:
        painter.box(FRAME, 14, "board")
        for column in range(COLUMNS):
            painter.text(square(QPointF(centre(column, 0).x(), 15), 22), str(column + 1), 13, "dim")
            for row in range(ROWS):
                painter.disc(centre(column, row), RADIUS, "background")
        if self._scene is None:
            return
        position = self._scene.seen
        if not self._scene.ending:
            self._draw_key(painter, position)
        if self._moving.progress < 1:
            return
        for cell, piece in pieces(position.board):
            if piece.pair is None:
                art.draw_solid(painter, centre(*cell), piece.seat)
        for one, other in halves(position.board):
            role = seat_colour(position.board[one[0]][one[1]].seat)
            painter.curve(art.link(one, other), role if position.pairs <= 6 else f"{role}/55", 1.6, dashed=True)

    def _draw_key(self, painter: Painter, position: Position) -> None:
        free = free_cells(position.board)
        painter.text(QRectF(22, 84, 190, 40), str(free), 32, bold=True, align=LEFT)
        if position.pairs:
            until = tr_plural("free cell until the board collapses", "free cells until the board collapses", free)
        else:
            until = tr_plural("free cell", "free cells", free)
        painter.text(QRectF(22, 126, 180, 42), until, 14, "dim", align=TOP_LEFT | WRAP)
        if self.shaky:
            painter.text(QRectF(22, 200, 190, 22), tr("Wavy: a shaky line"), 15, "text", bold=True, align=LEFT)
            advice = tr("It doesn't count while a half is in it or under it. Point at it to see which.")
            painter.text(QRectF(22, 224, 190, 80), advice, 13, "dim", align=TOP_LEFT | WRAP)

    def paint_live(self, painter: Painter) -> None:
        if self._scene is None:
            return
        position = self._scene.seen
        if self._moving.progress == 1:
            for cell, piece in pieces(position.board):
                if piece.pair is not None:
                    self._draw_piece(painter, centre(*cell), piece)
            self._draw_markings(painter, position)
        elif self._collapse:
            self._draw_collapsing(painter, self._collapse)
        elif self._placed:
            self._draw_falling(painter, position.board, self._placed)
        phases = 3 if self._collapse else 2
        for line in self._winning:
            art.draw_winning_line(painter, line, self._moving.part(phases - 1, phases))
        if self._scene.can_move:
            self._draw_aim(painter, position)
        if self._preview.outlook:
            _draw_outlook(painter, self._scene, self._preview.outlook)

    def _draw_piece(self, painter: Painter, at: QPointF, piece: Piece) -> None:
        if piece.pair is None:
            art.draw_solid(painter, at, piece.seat)
            return
        ones = self._preview.ones if self._moving.progress == 1 else self._ones
        one = ones[piece.pair] if piece.pair < len(ones) else 0.5
        art.draw_half(painter, at, piece.seat, _piece_name(piece), one if piece.bit else 1 - one)

    def _draw_markings(self, painter: Painter, position: Position) -> None:
        pointed = self.pointed_lines()
        for line in self.shaky:
            owner = position.board[line[0][0]][line[0][1]].seat
            art.draw_shaky_line(painter, line, "text" if line in pointed else seat_colour(owner))
        for cell in {cell for line in pointed for cell in to_blame(position.board, line)}:
            painter.disc(centre(*cell), RADIUS + 2, None, "bad", 4)
        for pair, cells in enumerate(halves(position.board) if self.lit else ()):
            if pair in self.lit:
                painter.curve(art.link(*cells), "text", 3)
                for cell in cells:
                    painter.disc(centre(*cell), RADIUS, None, "text", 2.5)
        if self._placed:
            for column, _ in self._placed.cells:
                painter.disc(QPointF(centre(column, 0).x() + 13, 15), 3.5, seat_colour(self._placed.seat))

    def _draw_falling(self, painter: Painter, board: Board, placed: Placed) -> None:
        share = self._moving.part(0, 2 if self._winning else 1, QEasingCurve.Type.OutBounce)
        for (column, row), piece in pieces(board):
            still_to_fall = (1 - share) * (ROWS - row) if (column, row) in placed.cells else 0
            self._draw_piece(painter, centre(column, row + still_to_fall), piece)

    def _draw_collapsing(self, painter: Painter, collapse: BoardCollapsed) -> None:
        fading = self._moving.part(0, 3)
        falling = self._moving.part(1, 3, QEasingCurve.Type.OutBounce)
        for column, stack in enumerate(collapse.board):
            gone = 0
            for row, piece in enumerate(stack):
                at = centre(column, row - gone * falling)
                if piece.pair is not None and fading < 1:
                    painter.setOpacity(1 - fading)
                    self._draw_piece(painter, at, piece)
                if piece.survives(collapse.outcome):
                    painter.setOpacity(1 if piece.pair is None else fading)
                    art.draw_solid(painter, at, piece.seat)
                else:
                    gone += 1
                painter.setOpacity(1)

    def _draw_aim(self, painter: Painter, position: Position) -> None:
        preview = self._preview
        piece = Piece(position.mover, position.pairs if preview.splitting else None)
        if preview.first_half is not None:
            self._draw_piece(painter, centre(preview.first_half, len(position.board[preview.first_half])), piece)
        for column in set(preview.hinted):
            painter.box(
                grown(square(centre(column, 0), 2 * RADIUS).united(square(centre(column, ROWS - 1), 2 * RADIUS)), 3),
                RADIUS,
                None,
                "mark",
                3,
            )
        for place, column in enumerate(preview.hinted if preview.has_ghosts else ()):
            at = centre(column, len(position.board[column]) + preview.hinted[:place].count(column))
            painter.setOpacity(0.6)
            self._draw_piece(painter, at, Piece(position.mover, position.pairs if preview.hinted[1:] else None, place))
            painter.setOpacity(1)
        if self._column is not None:
            row = len(position.board[self._column]) + (self._column == preview.first_half)
            if row < ROWS:
                painter.setOpacity(0.5)
                self._draw_piece(painter, centre(self._column, row), piece)
                painter.setOpacity(1)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.to_canvas(event.position())
        self._point_at(column_at(point), cell_at(point))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None, None)

    def _point_at(self, column: int | None, cell: Cell | None) -> None:
        if (column, cell) != (self._column, self.cell):
            self._column = column
            self.cell = cell
            self.setCursor(Qt.CursorShape.ArrowCursor if column is None else Qt.CursorShape.PointingHandCursor)
            self.pointed.emit()
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        column = column_at(self.to_canvas(event.position()))
        if column is not None and event.button() == Qt.MouseButton.LeftButton:
            self.column_chosen.emit(column)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second click may finish a pair, but never plays the next person's move."""
        if self._preview.first_half is not None:
            self.mousePressEvent(event)


def _shaky_lines(board: Board) -> list[Line]:
    """A row of mostly halves is no line to speak of, and marking all of those would bury the board."""
    return [
        line
        for seat in (0, 1)
        for line in lines_of(board, seat)
        if to_blame(board, line)
        and sum(board[column][row].pair is not None for column, row in line) <= 2
        and can_come_true(board, line)
    ]


def _win_label(side: Side) -> str:
    return tr("You win") if side.is_you else tr("{name} wins", name=side.name)


def _piece_name(piece: Piece) -> str:
    return seat_letter(piece.seat) + ("" if piece.pair is None else f"·q{piece.pair}")


def _draw_outlook(painter: Painter, scene: Scene[Position], outlook: Outlook) -> None:
    painter.box(_OUTLOOK, 10, "ink/40")
    inner = grown(_OUTLOOK, -12)
    painter.text(
        QRectF(inner.left(), inner.top(), inner.width(), 20), tr("If it collapsed now"), 15, "text", True, LEFT
    )
    rows = (
        *((_win_label(side), outlook.wins[seat], seat_colour(seat)) for seat, side in enumerate(scene.sides)),
        (tr("Both lines: a draw"), outlook.both, "dim"),
        (tr("No line: play goes on"), outlook.neither, "wire"),
    )
    for index, (name, chance, role) in enumerate(rows):
        row = QRectF(inner.left(), inner.top() + 28 + 38 * index, inner.width(), 20)
        painter.text(row.adjusted(0, 0, -46, 0), name, 13, align=LEFT)
        painter.text(row, ("" if outlook.is_exact else "~") + percent(chance), 13, bold=True, align=RIGHT)
        painter.box(QRectF(row.left(), row.bottom() + 2, row.width(), 6), 3, "raised")
        if chance > 1e-9:
            painter.box(QRectF(row.left(), row.bottom() + 2, max(4, row.width() * chance), 6), 3, role)
    if outlook.is_exact:
        basis = tr("Exact odds")
    else:
        basis = tr_plural("Estimate from {count:,} sample", "Estimate from {count:,} samples", SAMPLES)
    painter.text(QRectF(inner.left(), inner.bottom() - 14, inner.width(), 16), basis, 12, "dim", align=LEFT)
