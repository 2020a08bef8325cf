"""How a review marks a move on the table. Each grade has a sign as well as a colour."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QPointF, QRectF

from quantumarcade.engine.review import Choice, Fortune, Grade, Moment
from quantumarcade.text import tr
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.paint import Painter, square
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.review_wording import grade_name as grade_name

_COLOURS = {
    Grade.BEST: "bright_good",
    Grade.GOOD: "bright_phase",
    Grade.MISTAKE: "bright_mix",
    Grade.BLUNDER: "bright_bad",
    Grade.HINTED: "bright_meter",
}
_LUCK_SIGNS = {Fortune.LUCKY: "clubs", Fortune.UNLUCKY: "bolt"}


@dataclass(frozen=True)
class Mark:
    """A reviewed move, for the position in which it was chosen. Both moves are parsed ones."""

    grade: Grade
    played: Any
    better: Any | None = None
    sketch: tuple[Any, ...] = ()  # the coach's, of what was wrong

    def note(self) -> Note:
        """For a table that shows the move on its wires."""
        text = tr("The wires show the best move.") if self.better else tr("The wires show the move that was played.")
        return Note(grade_name(self.grade), text)


def grade_colour(grade: Grade) -> str:
    """It is bright in every theme, so `card_ink` can be read on it."""
    return _COLOURS[grade]


def _draw_token(painter: Painter, centre: QPointF, radius: float, role: str) -> None:
    """A badge without its sign."""
    painter.disc(centre + QPointF(0, radius * 0.12), radius, "shade/35")
    painter.disc(centre, radius, f"{role}+25>{role}", f"{role}-45", max(1, radius * 0.08))


def draw_grade(painter: Painter, centre: QPointF, radius: float, grade: Grade) -> None:
    _draw_token(painter, centre, radius, grade_colour(grade))
    sign = square(centre, radius * 1.25)
    match grade:
        case Grade.BEST:
            painter.glyph(shape("star"), square(centre - QPointF(0, radius * 0.05), radius * 1.4), "card_ink")
        case Grade.GOOD:
            _draw_bold(painter, "tick", sign)
        case Grade.MISTAKE:
            _draw_bold(painter, "question", sign)
        case Grade.BLUNDER:
            for side in (-1, 1):
                _draw_bold(painter, "question", square(centre + QPointF(side * radius * 0.38, 0), radius * 1.1))
        case Grade.HINTED:
            _draw_bulb(painter, centre, radius)


def draw_moment(painter: Painter, centre: QPointF, radius: float, moment: Moment) -> None:
    """A move's grade, or a measurement's luck."""
    if isinstance(moment, Choice):
        draw_grade(painter, centre, radius, moment.grade)
        return
    _draw_token(painter, centre, radius, "bright_rotation")
    painter.glyph(shape(_LUCK_SIGNS.get(moment.fortune, "meter")), square(centre, radius * 1.25), "card_ink")


def _draw_bold(painter: Painter, name: str, rect: QRectF) -> None:
    """The icons' strokes are too thin for a small badge."""
    nudge = rect.width() * 0.03
    for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        painter.glyph(shape(name), rect.translated(across * nudge, down * nudge), "card_ink")


def _draw_bulb(painter: Painter, centre: QPointF, radius: float) -> None:
    painter.disc(centre - QPointF(0, radius * 0.2), radius * 0.42, "card_ink")
    painter.box(square(centre + QPointF(0, radius * 0.16), radius * 0.42), radius * 0.08, "card_ink")
    foot = centre + QPointF(0, radius * 0.55)
    painter.line(foot - QPointF(radius * 0.13, 0), foot + QPointF(radius * 0.13, 0), "card_ink", radius * 0.15)
