"""The pieces of a review's panel: the accuracy ring, the grades' counts, the seats and the coach's card."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.review import Grade, Moment, Review
from quantumarcade.text import percent, phrase, tr
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.kit.art import draw_arc, draw_glow, draw_shadow
from quantumarcade.widgets.kit.buttons import PaintedButton
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.paint import (
    CENTRE,
    LEFT,
    RIGHT,
    TOP_LEFT,
    WRAP,
    Painter,
    grown,
    square,
    text_width,
    wrapped_size,
)
from quantumarcade.widgets.table.review_marks import draw_grade, draw_moment
from quantumarcade.widgets.table.review_wording import Remark, word_accuracy

_COUNTED = {
    Grade.BEST: phrase("Best"),
    Grade.GOOD: phrase("Good"),
    Grade.MISTAKE: phrase("Mistakes"),
    Grade.BLUNDER: phrase("Blunders"),
    Grade.HINTED: phrase("Hints"),
}
_RING_WIDTH = 11
_GAP = 7  # between a card's paragraphs


def _ring_colour(accuracy: float) -> str:
    if accuracy >= 0.8:
        return "bright_good"
    return "bright_mix" if accuracy >= 0.5 else "bright_bad"


class Headline(Part):
    """The accuracy in a ring, beside what decided the game. Until they are known, the ring shows progress."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.summary = ""
        self._review: Review | None = None
        self._progress = 0.0
        tip = tr("Accuracy is how near your moves came to the best. Hinted and forced moves don't count.")
        self.setToolTip(plain_tip(tip))

    def show_progress(self, share: float, text: str) -> None:
        self._progress = share
        self._show(None, text)

    def show_review(self, review: Review, summary: str) -> None:
        self._show(review, summary)

    def _show(self, review: Review | None, summary: str) -> None:
        self._review = review
        self.summary = summary
        self.setAccessibleName(f"{word_accuracy(review)}. {summary}" if review else summary)
        self.redraw()

    def paint_still(self, painter: Painter) -> None:
        area = self.area
        half = area.height() / 2
        self._draw_ring(painter, QPointF(half, half), half - _RING_WIDTH)
        words = area.adjusted(area.height() + 6, 4, -2, -4)
        painter.text(words, self.summary, 16, align=LEFT | WRAP, bold=True)

    def _draw_ring(self, painter: Painter, centre: QPointF, radius: float) -> None:
        accuracy = self._review.accuracy if self._review else None
        if accuracy is not None:
            draw_glow(painter, centre, radius + _RING_WIDTH, _ring_colour(accuracy), 100)
        painter.disc(centre, radius, "hole", "tray_edge-25", _RING_WIDTH)
        if self._review is None:
            draw_arc(painter, centre, radius, 0, 360 * self._progress, "bright_rotation", _RING_WIDTH)
        elif accuracy is None:
            room = square(centre, radius * 1.4)
            painter.text(room, word_accuracy(self._review), 14, "table_dim", bold=True, align=CENTRE | WRAP)
        else:
            draw_arc(painter, centre, radius, 0, 360 * accuracy, _ring_colour(accuracy), _RING_WIDTH)
            figure = QRectF(centre.x() - radius * 0.8, centre.y() - 26, radius * 1.6, 38)
            painter.text(figure, percent(accuracy), 32, heavy=True)
            name = QRectF(centre.x() - radius * 0.7, figure.bottom() - 2, radius * 1.4, 16)
            painter.text(name, tr("accuracy"), 13, "table_dim", bold=True)


class GradeCount(PaintedButton):
    """How many moves had one grade."""

    def __init__(self, grade: Grade, parent: QWidget) -> None:
        super().__init__(parent)
        self.grade = grade
        self.count = 0
        self.setToolTip(plain_tip(tr("Show the next move of this kind.")))

    def show_count(self, count: int) -> None:
        self.count = count
        self.setAccessibleName(tr("{grade}: {count}", grade=tr(_COUNTED[self.grade]), count=count))
        self.setEnabled(count > 0)
        self.update()

    def paint(self, painter: Painter, area: QRectF) -> None:
        if self.hasFocus() or (self.underMouse() and self.isEnabled()):
            painter.box(grown(area, -1), 10, "hole", "focus" if self.hasFocus() else "tray_edge", 1.5)
        draw_grade(painter, QPointF(area.center().x(), 19), 14, self.grade)
        painter.setOpacity(1)  # a 0 is worth reading too
        ink = "text" if self.count else "table_dim"
        painter.text(QRectF(0, 35, area.width(), 22), str(self.count), 20, ink, heavy=True)
        painter.text(QRectF(3, 56, area.width() - 6, 16), tr(_COUNTED[self.grade]), 12, "table_dim")


class SeatButton(PaintedButton):
    """Chooses whose moves are reviewed. With little room, it shows the seat's badge alone."""

    def __init__(self, seat: int, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.seat = seat
        self.setText(name.replace("&", "&&"))
        self.setToolTip(plain_tip(name))
        self.setCheckable(True)
        self.setAutoExclusive(True)

    def paint(self, painter: Painter, area: QRectF) -> None:
        face = grown(area, -1.5)
        edge = "focus" if self.hasFocus() else "tray_edge"
        fill = "bright_mix" if self.isChecked() else "hole"
        painter.box(face, face.height() / 2, fill, edge, 2.5 if self.hasFocus() else 1.3)
        if face.width() < max(80, 40 + min(70, text_width(self.label, 10, True))):
            painter.badge(face.center(), 10, self.seat)
            return
        painter.badge(QPointF(face.left() + 17, face.center().y()), 10, self.seat)
        painter.text(face.adjusted(32, 0, -8, 0), self.label, 14, "card_ink" if self.isChecked() else "text", bold=True)


class RemarkCard(Part):
    """What the coach says of the moment that the table shows."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.remark: Remark | None = None
        self._moment: Moment | None = None

    def show_remark(self, moment: Moment | None, remark: Remark | None) -> None:
        self._moment = moment
        self.remark = remark
        self.setAccessibleName(str(remark or ""))
        self.redraw()

    def paint_still(self, painter: Painter) -> None:
        card = self.area.adjusted(2, 1, -2, -6)
        remark = self.remark
        if remark is None or self._moment is None:
            painter.box(card, 14, "hole", "tray_edge")
            return
        draw_shadow(painter, grown(card, -2), 14, 3)
        painter.box(card, 14, "paper", "paper-25")
        draw_moment(painter, card.topLeft() + QPointF(27, 26), 16, self._moment)
        heading = QRectF(card.left() + 50, card.top() + 10, card.width() - 62, 32)
        painter.text(heading.adjusted(0, 0, -82, 0), remark.title, 21, "card_ink", align=LEFT, heavy=True)
        painter.text(heading.adjusted(heading.width() - 80, 2, 0, 0), remark.place, 12, "card_ink/70", align=RIGHT)
        self._draw_paragraphs(painter, card.adjusted(13, 50, -11, -8), remark)

    def _draw_paragraphs(self, painter: Painter, room: QRectF, remark: Remark) -> None:
        styled = (
            (remark.happened, "card_ink", True),
            (remark.better, "paper_link", True),
            (remark.why, "card_ink", False),
            (remark.figures, "card_ink/70", False),
        )
        # A word joiner keeps a line from breaking inside an angle such as π/2.
        paragraphs = [(text.replace("/", "/\u2060"), role, bold) for text, role, bold in styled if text]
        for size in range(16, 9, -1):  # all at one size, the largest that fits
            heights = [wrapped_size(text, int(room.width()), size, bold).height() for text, _, bold in paragraphs]
            if sum(heights) + _GAP * (len(heights) - 1) <= room.height():
                break
        top = room.top()
        for (text, role, bold), height in zip(paragraphs, heights, strict=True):
            painter.text(QRectF(room.left(), top, room.width(), height), text, size, role, bold, TOP_LEFT | WRAP)
            top += height + _GAP
