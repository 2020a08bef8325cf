"""The places where a table has words: its caption, a note on a card, and the label of a step."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.review import Grade
from quantumarcade.text import tr
from quantumarcade.widgets.kit.art import draw_shadow, draw_star
from quantumarcade.widgets.kit.buttons import ToolButtons
from quantumarcade.widgets.kit.part import Part, put
from quantumarcade.widgets.paint import CENTRE, LEFT, TOP_LEFT, WRAP, Painter, square, text_width, wrapped_size
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.review_marks import draw_grade

_TALLEST_PILL = 60
_MARGIN = 6  # round a paper shape, for its shadow


class Caption(Part):
    """One sentence on a paper pill: what to do now, or what a gate does. Its title, if any, leads it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("What to do"))
        self.note = Note()
        self._grade: Grade | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_note(self, note: Note, grade: Grade | None = None) -> None:
        """A review's grade takes the star's place."""
        if (note, grade) != (self.note, self._grade):
            self.note = note
            self._grade = grade
            self.setAccessibleDescription(f"{note.title} {note.text}".strip())
            self.update()

    def paint_live(self, painter: Painter) -> None:
        note = self.note
        if not (note.title or note.text):
            return
        area = self.area.adjusted(0, 2, 0, -2)
        if area.height() > _TALLEST_PILL:
            self._paint_card(painter, area.adjusted(2, 0, -2, 0))
            return
        lead = text_width(note.title, 18, heavy=True) + 12 if note.title else 0
        needed = 72 + lead + text_width(note.text, 17, bold=True)
        width = min(area.width(), needed)
        pill = QRectF(area.center().x() - width / 2, area.top(), width, area.height())
        painter.box(
            pill, pill.height() / 2, "paper", "paper_bad" if note.is_problem else "shade/25", 1 + note.is_problem
        )
        emblem = QPointF(pill.left() + 27, pill.center().y())
        if note.is_problem:
            painter.disc(emblem, 12, "paper_bad")
            painter.text(square(emblem, 24), "!", 16, "paper", heavy=True)
        elif self._grade:
            draw_grade(painter, emblem, 14, self._grade)
        else:
            draw_star(painter, emblem, 13, "gold+10>gold-12")
        room = pill.adjusted(48, 2, -18, -2)
        lead = min(lead, area.width() * 0.45)
        painter.text(
            QRectF(room.left(), room.top(), lead, room.height()), note.title, 18, "paper_link", False, LEFT, True
        )
        room.adjust(lead, 0, 0, 0)
        painter.text(room, note.text, 17 if needed <= width else 16, "card_ink", True, LEFT | WRAP)

    def _paint_card(self, painter: Painter, room: QRectF) -> None:
        """Where there is no room for one long line, the title stands above the text."""
        note = self.note
        heading = 25 * bool(note.title)
        text = wrapped_size(note.text, int(room.width()) - 30, 15, bold=True).height() * bool(note.text)
        card = QRectF(room.left(), room.top(), room.width(), min(room.height(), heading + text + 20))
        ink = "paper_bad" if note.is_problem else "paper_link"
        painter.box(card, 15, "paper", "paper_bad" if note.is_problem else "shade/25", 1 + note.is_problem)
        title = QRectF(card.left() + 15, card.top() + 9, card.width() - 30, 24)
        if self._grade:
            draw_grade(painter, QPointF(title.left() + 11, title.center().y()), 11, self._grade)
            title.adjust(30, 0, 0, 0)
        painter.text(title, note.title, 17, ink, align=LEFT, heavy=True)
        painter.text(card.adjusted(15, heading + 9, -14, -8), note.text, 15, "card_ink", True, TOP_LEFT | WRAP)


class NoteCard(Part):
    """A titled note. It fills its room or, `from_foot`, as much of it as its text needs."""

    def __init__(self, parent: QWidget, name: str, from_foot: bool) -> None:
        super().__init__(parent, name)
        self.note = Note()
        self.buttons = ToolButtons()
        self.buttons.setParent(self)
        self._from_foot = from_foot
        self._room = QRectF()
        self.hide()

    def set_room(self, room: QRectF) -> None:
        self._room = room
        self._fit()

    def show_note(self, note: Note | None) -> None:
        if note and note != self.note:
            self.note = note
            self.setAccessibleDescription(f"{note.title}. {note.text}")
            self.update()
        if note:
            self._fit()
        self.setVisible(note is not None)

    @property
    def _is_wide(self) -> bool:
        """Then its button stands beside the title."""
        return self._room.width() > 400

    @property
    def _foot(self) -> float:
        return 44 if self.buttons.has_offer and not self._is_wide else 8

    def _fit(self) -> None:
        room = self._room.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        text = wrapped_size(self.note.text, max(1, int(self._room.width()) - 34), 15, bold=True)
        height = min(room.height(), text.height() + 44 + self._foot + 2 * _MARGIN)
        if not self._from_foot:
            height = room.height()
        put(self, QRectF(room.left(), room.bottom() - height, room.width(), height))
        put(self.buttons, QRectF(room.width() - 146, 11 if self._is_wide else height - 50, 128, 32))

    def paint_live(self, painter: Painter) -> None:
        card = self.area.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        ink = "paper_bad" if self.note.is_problem else "paper_link"
        draw_shadow(painter, card, 15, drop=1)
        painter.box(card, 15, "paper", ink, 1.5)
        title = QRectF(card.left() + 16, card.top() + 10, card.width() - 32, 24)
        painter.text(title, self.note.title, 17, ink, align=LEFT, heavy=True)
        painter.text(
            card.adjusted(16, 37, -16, -self._foot),
            self.note.text,
            15 if self._from_foot else 17,
            "card_ink",
            True,
            TOP_LEFT | WRAP,
        )


class StepLabel(Part):
    """Names one step of a turn. Its number is gold while that step is due."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._looks = (0, "", "", False)

    def show_step(self, number: int, title: str, aside: str = "", is_due: bool = False) -> None:
        """0 is no number."""
        if (looks := (number, title, aside, is_due)) != self._looks:
            self._looks = looks
            self.setAccessibleName(f"{title} {aside}".strip())
            self.redraw()

    def paint_still(self, painter: Painter) -> None:
        number, title, aside, is_due = self._looks
        room = self.area
        if number:
            centre = QPointF(14, room.center().y())
            painter.disc(centre, 13, "bright_mix" if is_due else "text/22")
            painter.text(
                square(centre, 26), str(number), 15, "card_ink" if is_due else "text", align=CENTRE, heavy=True
            )
            room.adjust(36, 0, 0, 0)
        painter.text(room, title, 18, align=LEFT, heavy=True)
        room.adjust(text_width(title, 18, heavy=True) + 10, 2, 0, 0)
        if room.width() > 30:
            painter.text(room, aside, 14, "table_dim", align=LEFT)
