"""What a hint or a review draws on the board: moves that were not made on it, and fours that could come."""

from PySide6.QtCore import QPointF

from quantumarcade.engine.review import Grade
from quantumarcade.games.connect_four.board import halves, landings, pair_name, pieces
from quantumarcade.games.connect_four.coaching.fours import Four
from quantumarcade.games.connect_four.rules import Place, Position
from quantumarcade.games.connect_four.view import pieces as art
from quantumarcade.games.connect_four.view.layout import RADIUS, TAG, centre, column_strip
from quantumarcade.widgets.kit.cards import draw_chip
from quantumarcade.widgets.paint import Painter, grown
from quantumarcade.widgets.table.review_marks import Mark, draw_grade, grade_colour

_GHOST = 0.6  # its opacity
_LEFT_TAG = QPointF(-TAG.x(), TAG.y())


def draw_hint(painter: Painter, position: Position, move: Place, as_ghost: bool) -> None:
    if as_ghost:
        _draw_move(painter, position, move, "bright_mix", _GHOST)
        _draw_gate(painter, position, move, "bright_mix", TAG)
        return
    for column in set(move.columns):
        painter.box(grown(column_strip(column), -1), 40, "bright_mix/14", "bright_mix", 3)


def draw_mark(painter: Painter, position: Position, mark: Mark) -> None:
    both = ((mark.better, Grade.BEST, _GHOST, _LEFT_TAG), (mark.played, mark.grade, 1, TAG))
    placings = [(move, grade, opacity, tag) for move, grade, opacity, tag in both if isinstance(move, Place)]
    for move, grade, opacity, _ in placings:
        _draw_move(painter, position, move, grade_colour(grade), opacity)
    for four in mark.sketch:
        _draw_four(painter, position, four)
    for move, grade, _, tag in placings:
        _draw_gate(painter, position, move, grade_colour(grade), tag)
        for cell in landings(position.board, move.columns):
            draw_grade(painter, centre(*cell) + tag, 17, grade)


def _draw_move(painter: Painter, position: Position, move: Place, role: str, opacity: float) -> None:
    for cell in landings(position.board, move.columns):
        painter.setOpacity(opacity)
        if move.is_split:
            art.draw_half(painter, centre(*cell), position.mover, pair_name(position.pairs), 0.5)
        else:
            art.draw_solid(painter, centre(*cell), position.mover)
        painter.setOpacity(1)
        art.draw_halo(painter, centre(*cell), role)


def _draw_gate(painter: Painter, position: Position, move: Place, role: str, tag: QPointF) -> None:
    if move.gate is None:
        return
    for cell in halves(position.board)[move.gate.target]:
        chip = centre(*cell) + QPointF(tag.x() * 1.35, 8)
        painter.disc(chip, 18, "shade", role, 3)
        draw_chip(painter, chip - QPointF(0, 1), 22, move.gate)


def _draw_four(painter: Painter, position: Position, four: Four) -> None:
    """A dashed line, with a small piece in each cell that its seat has yet to fill."""
    start = centre(*four.line[0])
    end = centre(*four.line[-1])
    painter.line(start, end, "shade/70", 13)
    painter.line(start, end, "shine", 5, dashed=True)
    held = {cell for cell, piece in pieces(position.board) if piece.seat == four.seat}
    for cell in four.line:
        if cell not in held:
            painter.disc(centre(*cell), RADIUS - 9, "shade/60", "shine", 3, dashed=True)
            art.draw_token(painter, centre(*cell), 20, four.seat)
