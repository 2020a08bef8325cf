"""The board: its pieces, what a move in the making would add, and what one outcome would leave."""

import math
from dataclasses import dataclass, replace
from itertools import zip_longest

from PySide6.QtCore import QEasingCurve, QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent

from quantumarcade.engine.scene import Scene
from quantumarcade.games.connect_four.board import (
    COLUMNS,
    ROWS,
    Board,
    Cell,
    Line,
    Piece,
    collapsed,
    halves,
    landings,
    owner_of,
    pair_name,
    pieces,
    to_blame,
    winning_lines,
)
from quantumarcade.games.connect_four.events import BoardCollapsed, Placed
from quantumarcade.games.connect_four.rules import Place, Position
from quantumarcade.games.connect_four.view import pieces as art
from quantumarcade.games.connect_four.view.advice import draw_hint, draw_mark
from quantumarcade.games.connect_four.view.layout import FRAME, RADIUS, TAG, cell_at, centre, column_at, column_strip
from quantumarcade.games.connect_four.view.lines import halves_in, shaky_lines
from quantumarcade.games.connect_four.view.motion import StepMotion
from quantumarcade.games.connect_four.view.words import describe_board
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import tr
from quantumarcade.widgets.kit.cards import draw_chip
from quantumarcade.widgets.kit.part import Layer, Part
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import Painter, grown, square
from quantumarcade.widgets.table.review_marks import Mark

_MOST_BRAIDS = 6  # beyond that, a pair is tied together only while it is pointed at


@dataclass(frozen=True)
class Preview:
    """What the move in the making, a hint or a review adds to the board."""

    ones: tuple[float, ...] = ()  # each pair's chance to read 1
    picks: tuple[int | None, ...] = ()  # the half that an H would settle each pair in
    splitting: bool = False
    first_half: int | None = None  # its column, while the second is being chosen
    hinted: Place | None = None
    has_ghosts: bool = False  # the hint shows its pieces too
    mark: Mark | None = None
    holds_gate: bool = False  # so a click would place no piece
    what_if: tuple[Board, int] | None = None  # a board and an outcome


class BoardPart(Part):
    column_chosen = Signal(int)
    pointed = Signal()  # `cell` has changed

    def __init__(self) -> None:
        super().__init__(name=tr("Board"))
        self.preview = Preview()
        self.cell: Cell | None = None
        self.lit: tuple[int, ...] = ()
        self.shaky: list[Line] = []
        self._scene: Scene[Position] | None = None
        self._winning: list[Line] = []
        self._column: int | None = None
        self._old_ones: tuple[float, ...] = ()
        self._is_wavering = False
        self._frame = Layer(self, art.draw_frame)
        self._braids = Layer(self, self._paint_braids)
        self._at_rest = Layer(self, self._paint_solids)
        self._what_if = Layer(self, self._paint_outcome)
        self._changing: set[int] = set()  # the pairs whose halves are filling or wavering
        self._step = StepMotion(self, self.update)
        self._filling = Tween(self, self._update_halves)
        self._wavering = Tween(self, self._update_halves)
        self._wavering.setLoopCount(-1)
        self._beckoning = Tween(self)
        self.setMouseTracking(True)

    def show_scene(self, scene: Scene[Position]) -> None:
        board = scene.seen.board
        self._scene = scene
        self._winning = _fours(board)
        self.shaky = [] if self._winning else shaky_lines(board)
        self._step.begin(scene, bool(self._winning))

    def describe(self) -> None:
        """Apart from `show_scene`, so that a screen reader doesn't learn a result early."""
        assert self._scene
        self.setAccessibleDescription(describe_board(self._scene.seen.board, self._scene.sides))

    def show_preview(self, preview: Preview) -> None:
        if preview == self.preview:
            return
        looks = zip_longest(preview.ones, self.preview.ones, preview.picks, self.preview.picks)
        changed = {pair for pair, (one, old, pick, old_pick) in enumerate(looks) if (one, pick) != (old, old_pick)}
        self._changing = changed | self._changing if self._filling.is_playing else changed
        if preview.ones != self.preview.ones:
            self._old_ones = self.preview.ones
            # Under a held card the halves change at once: the next step of the drag may be a frame away.
            is_wanted = bool(self._old_ones and preview.ones) and not preview.holds_gate
            self._filling.play(240, wanted=is_wanted and self.isVisible())
        is_only_a_gate = preview == replace(self.preview, ones=preview.ones, picks=preview.picks)
        self.preview = preview
        if is_only_a_gate:
            self._update_halves()
        else:
            self.update()

    def waver(self, is_wavering: bool) -> None:
        """While the shots stream in. It is only a show: nothing here knows the deciding shot."""
        if is_wavering != self._is_wavering:
            self._is_wavering = is_wavering
            self._wavering.play(340, wanted=is_wavering)
            self.update()

    def beckon(self) -> None:
        """Shows where a piece can land, for somebody who has pressed a button and wonders what is next."""
        self._beckoning.play(600)

    def light(self, pairs: tuple[int, ...]) -> None:
        if pairs != self.lit:
            self.lit = pairs
            self.update()

    def pair_at(self, on_screen: QPoint) -> int | None:
        cell = cell_at(self.to_units(QPointF(self.mapFromGlobal(on_screen))))
        if cell is None or self._scene is None or not self.isVisible():
            return None
        column, row = cell
        stack = self._scene.seen.board[column]
        return stack[row].pair if row < len(stack) else None

    def lines_to_explain(self) -> list[Line]:
        """Those under the pointer, or else any four solid pieces that don't count."""
        assert self._scene
        board = self._scene.seen.board
        pointed = [line for line in self.shaky if self.cell in line]
        return pointed or [line for line in self.shaky if not halves_in(board, line)][:1]

    def _update_halves(self) -> None:
        for cell, piece in pieces(self._scene.seen.board) if self._scene else ():
            if piece.pair is not None and (self._is_wavering or piece.pair in self._changing):
                self.update_area(_around(cell))

    # Painting

    def paint_live(self, painter: Painter) -> None:
        scene = self._scene
        if scene is None:
            return
        if self.preview.what_if:
            self._what_if.draw(painter, self.preview.what_if)
        elif self._step.is_playing and (collapse := scene.event(BoardCollapsed)):
            self._paint_collapse(painter, collapse)
        else:
            self._paint_position(painter, scene)
        for line in () if self.preview.what_if else self._winning:
            art.draw_winning_line(painter, line, self._step.share(self._step.line))

    def _paint_solids(self, painter: Painter) -> None:
        """All that lies under the halves at rest, and pieces that are falling."""
        assert self._scene
        scene = self._scene
        board = scene.seen.board
        placed = scene.event(Placed)
        art.draw_interior(painter)
        fallen = self._step.share(self._step.fall, QEasingCurve.Type.OutBounce)
        falling = placed.cells if placed and self._step.share(self._step.fall) < 1 else ()
        resting = [(cell, piece) for cell, piece in pieces(board) if cell not in falling]
        painter.setClipRect(grown(FRAME, -12))
        for column, row in falling:
            self._draw_piece(painter, centre(column, row + (1 - fallen) * (ROWS - row)), board[column][row])
        painter.setClipping(False)
        for cell, piece in resting:
            if piece.pair is None:
                art.draw_solid(painter, centre(*cell), piece.seat)
        self._frame.draw(painter)
        if self._is_wavering:
            painter.box(FRAME, 26, "shade/45")
        if 0 < scene.seen.pairs <= _MOST_BRAIDS:
            self._braids.draw(painter, self._braided())

    def _paint_position(self, painter: Painter, scene: Scene[Position]) -> None:
        board = scene.seen.board
        placed = scene.event(Placed)
        falling = placed.cells if placed and self._step.share(self._step.fall) < 1 else ()
        if falling:
            self._paint_solids(painter)
        else:
            self._at_rest.draw(painter, (board, self._is_wavering))
        for cell, piece in pieces(board):
            if piece.pair is not None and cell not in falling and self.is_dirty(_around(cell)):
                self._draw_piece(painter, centre(*cell), piece)
        if self._step.is_playing:
            self._paint_gate(painter, board, placed)
        elif not self._is_wavering:
            self._paint_markings(painter, scene)
        if scene.can_move and not self.preview.holds_gate:
            self._paint_aim(painter, scene.seen)
        if not scene.ending:
            self._paint_advice(painter, scene.seen)

    def _braided(self) -> list[tuple[Cell, Cell, int]]:
        """A pair that is still falling has no braid yet."""
        assert self._scene
        board = self._scene.seen.board
        placed = self._scene.event(Placed) if self._step.share(self._step.fall) < 1 else None
        pairs = (cells for cells in halves(board) if not placed or cells != placed.cells)
        return [(one, other, board[one[0]][one[1]].seat) for one, other in pairs]

    def _paint_braids(self, painter: Painter) -> None:
        for one, other, seat in self._braided():
            art.draw_braid(painter, art.link(one, other), seat)

    def _draw_piece(self, painter: Painter, at: QPointF, piece: Piece, ones: tuple[float, ...] | None = None) -> None:
        if piece.pair is None:
            art.draw_solid(painter, at, piece.seat)
            return
        chance = _chance(piece, self.preview.ones if ones is None else ones)
        level = chance
        if self._wavering.is_playing:
            swing = math.sin(math.tau * (self._wavering.progress + piece.pair * 0.3))
            level += min(chance, 1 - chance) * swing * (1 if piece.bit else -1)
        elif self._filling.is_playing and ones is None:
            level += (_chance(piece, self._old_ones) - chance) * (1 - self._filling.part())
        art.draw_half(painter, at, piece.seat, pair_name(piece.pair), chance, level)

    def _paint_gate(self, painter: Painter, board: Board, placed: Placed | None) -> None:
        """A rival's gate lands on both halves before the rival's piece falls."""
        if placed and placed.gate and self._step.share(self._step.gate) < 1:
            size = 4 * round(11 + 10 * (1 - self._step.share(self._step.gate, QEasingCurve.Type.OutQuint)))
            for cell in halves(board)[placed.gate.target]:
                art.draw_halo(painter, centre(*cell))
                draw_chip(painter, centre(*cell), size, placed.gate)

    def _paint_markings(self, painter: Painter, scene: Scene[Position]) -> None:
        board = scene.seen.board
        explained = self.lines_to_explain()
        for line in (each for each in self.shaky if self.is_dirty(_around(each[0]).united(_around(each[-1])))):
            owner = board[line[0][0]][line[0][1]].seat
            art.draw_shaky_line(painter, line, "shine" if line in explained else art.piece_colour(owner))
        for cell in {cell for line in explained for cell in to_blame(board, line)}:
            art.draw_halo(painter, centre(*cell), "bright_bad")
        for pair, cells in enumerate(halves(board)):
            if pair in self.lit:
                if scene.seen.pairs > _MOST_BRAIDS:
                    art.draw_braid(painter, art.link(*cells), owner_of(board, pair))
                for cell in cells:
                    art.draw_halo(painter, centre(*cell))
            pick = self.preview.picks[pair] if pair < len(self.preview.picks) else None
            if pick is not None and self.is_dirty(_around(cells[pick])):
                draw_chip(painter, centre(*cells[pick]) + TAG, 24, Op("h", 0))
        for placed in scene.all_events(Placed)[-1:]:
            for column, _ in placed.cells:
                painter.disc(QPointF(centre(column, 0).x() + 17, 20), 5, art.piece_colour(placed.seat), "shade", 1)

    def _paint_collapse(self, painter: Painter, collapse: BoardCollapsed) -> None:
        snapped = self._step.share(self._step.snap, QEasingCurve.Type.OutQuad)
        fallen = self._step.share(self._step.fall, QEasingCurve.Type.OutBounce)
        art.draw_interior(painter)
        for cell, piece, drop in _falls(collapse.board, collapse.outcome):
            art.draw_solid(painter, centre(cell[0], cell[1] - drop * fallen), piece.seat)
        self._frame.draw(painter)
        for cell, piece in pieces(collapse.board) if snapped < 1 else ():
            if piece.pair is None:
                continue
            if piece.survives(collapse.outcome):
                art.draw_flash(painter, centre(*cell), snapped)
            else:
                art.draw_burst(painter, centre(*cell), piece.seat, snapped)

    def _paint_outcome(self, painter: Painter) -> None:
        """The pieces stand where they would have fallen to."""
        assert self.preview.what_if
        board, outcome = self.preview.what_if
        art.draw_interior(painter)
        after = collapsed(board, outcome)
        ones = tuple(float(outcome >> pair & 1) for pair in range(len(halves(board))))
        self._frame.draw(painter)
        painter.setOpacity(0.4)
        for (column, row), piece in pieces(board):
            if not piece.survives(outcome) and row >= len(after[column]):
                self._draw_piece(painter, centre(column, row), piece, ones)
        painter.setOpacity(1)
        landed = [(centre(column, row - drop), piece) for (column, row), piece, drop in _falls(board, outcome)]
        for at, piece in landed:
            art.draw_solid(painter, at, piece.seat)
        for line in _fours(after):
            art.draw_winning_line(painter, line)
        for at, piece in landed:
            if piece.pair is not None:
                self._draw_piece(painter, at, piece, ones)
                art.draw_halo(painter, at)

    def _paint_aim(self, painter: Painter, position: Position) -> None:
        preview = self.preview
        chosen = () if preview.first_half is None else (preview.first_half,)
        piece = Piece(position.mover, position.pairs if preview.splitting else None)
        for cell in landings(position.board, chosen):
            self._draw_piece(painter, centre(*cell), piece)
        if self._beckoning.is_playing:
            painter.setOpacity(math.sin(math.pi * self._beckoning.progress))
            for column in range(COLUMNS):
                if (cell := landings(position.board, (*chosen, column))[-1])[1] < ROWS:
                    art.draw_halo(painter, centre(*cell), "bright_mix")
            painter.setOpacity(1)
        if self._column is not None and (cell := landings(position.board, (*chosen, self._column))[-1])[1] < ROWS:
            painter.box(column_strip(self._column), 40, "shine/10")
            painter.setOpacity(0.55)
            self._draw_piece(painter, centre(*cell), piece)
            painter.setOpacity(1)

    def _paint_advice(self, painter: Painter, position: Position) -> None:
        preview = self.preview
        if preview.mark:
            draw_mark(painter, position, preview.mark)
        elif preview.hinted:
            draw_hint(painter, position, preview.hinted, preview.has_ghosts)

    # The pointer

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.to_units(event.position())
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
        column = column_at(self.to_units(event.position()))
        if column is not None and event.button() == Qt.MouseButton.LeftButton:
            self.column_chosen.emit(column)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second click may finish a pair, but never plays the next person's move."""
        if self.preview.first_half is not None:
            self.mousePressEvent(event)


def _around(cell: Cell) -> QRectF:
    """With its tag."""
    return square(centre(*cell), 2 * RADIUS + 12)


def _fours(board: Board) -> list[Line]:
    return [line for seat in (0, 1) for line in winning_lines(board, seat)]


def _chance(half: Piece, ones: tuple[float, ...]) -> float:
    """That it stays. A pair that has only just been made is 50/50."""
    assert half.pair is not None
    one = ones[half.pair] if half.pair < len(ones) else 0.5
    return one if half.bit else 1 - one


def _falls(board: Board, outcome: int) -> list[tuple[Cell, Piece, int]]:
    """The pieces that an outcome leaves, each with the number of rows that it falls."""
    return [
        ((column, row), piece, sum(not below.survives(outcome) for below in board[column][:row]))
        for (column, row), piece in pieces(board)
        if piece.survives(outcome)
    ]
