"""How a review marks a move on the table. Each grade has a sign as well as a colour."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QHideEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.review import Choice, Fortune, Grade, Moment
from quantumarcade.text import tr
from quantumarcade.widgets.controls import zoom
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.paint import LEFT, Painter, grown, square, text_width
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.review_wording import grade_name as grade_name

_COLOURS = {
    Grade.BEST: "bright_good",
    Grade.GOOD: "bright_phase",
    Grade.MISTAKE: "bright_mix",
    Grade.BLUNDER: "bright_bad",
    Grade.HINTED: "bright_meter",
}
_LABEL_HEIGHT = 31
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


class MarkLabel(QWidget):
    """In a right-hand corner of a stage: the move's grade, and which move the table shows."""

    def __init__(self, stage: QWidget, is_on_top: bool) -> None:
        super().__init__(stage)
        self._stage = stage
        self._is_on_top = is_on_top
        self._grade = Grade.GOOD
        self.text = ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_mark(self, mark: Mark) -> None:
        self._grade = mark.grade
        if mark.better is None:
            self.text = tr("{grade}, shown here", grade=grade_name(mark.grade))
        else:
            self.text = tr("{grade}. The best is shown", grade=grade_name(mark.grade))
        self.setAccessibleName(self.text)
        self._place()
        self.show()
        self.raise_()
        self.update()

    def _place(self) -> None:
        scale = min(zoom(self), self._stage.width() / 900)
        size = QSizeF(text_width(self.text, 13, bold=True) + 50, _LABEL_HEIGHT) * scale
        self.resize(size.toSize())
        top = 5 if self._is_on_top else self._stage.height() - self.height() - 5
        self.move(self._stage.width() - self.width() - 6, top)

    def showEvent(self, event: QShowEvent) -> None:
        self._place()
        self._stage.installEventFilter(self)

    def hideEvent(self, event: QHideEvent) -> None:
        self._stage.removeEventFilter(self)  # a filter in Python would slow every frame of a game

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.height() / _LABEL_HEIGHT
        pill = grown(QRectF(0, 0, self.width() / scale, _LABEL_HEIGHT), -1)
        with Painter(self) as painter:
            painter.scale(scale, scale)
            painter.box(pill, pill.height() / 2, "paper", "paper-25")
            draw_grade(painter, QPointF(16, pill.center().y() - 0.5), 11.5, self._grade)
            painter.text(pill.adjusted(33, 0, -8, 0), self.text, 13, "card_ink", bold=True, align=LEFT)
