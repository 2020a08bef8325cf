"""The cards beside the hero: today's puzzle, the course, and a pinned note."""

from dataclasses import dataclass
from datetime import date, timedelta

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from quantumarcade.engine.cast import Character, Mood
from quantumarcade.learn.course import DAILY, chapters, first_unsolved, lesson_names, title_of
from quantumarcade.storage.progress import Progress
from quantumarcade.storage.puzzles import Puzzles
from quantumarcade.text import tr, tr_plural
from quantumarcade.ui.home.card import Card, draw_burst, draw_gold_button
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_chest, draw_glow, draw_ket, draw_shadow, draw_star
from quantumarcade.widgets.kit.faces import draw_character, draw_tutor
from quantumarcade.widgets.paint import LEFT, Painter, brush, grown, square, text_width

_WEEK = 7


def _flame(foot: QPointF, size: float) -> QPainterPath:
    def at(x: float, y: float) -> QPointF:
        return foot + QPointF(x, -y) * size

    flame = QPainterPath(at(0, 0))
    flame.cubicTo(at(-0.42, 0), at(-0.5, 0.38), at(-0.27, 0.64))
    flame.quadTo(at(-0.24, 0.54), at(-0.17, 0.52))
    flame.cubicTo(at(-0.2, 0.74), at(-0.1, 0.9), at(0.04, 1))
    flame.cubicTo(at(0.05, 0.74), at(0.4, 0.62), at(0.4, 0.34))
    flame.cubicTo(at(0.4, 0.12), at(0.22, 0), at(0, 0))
    return flame


class DailyTicket(Card):
    def show_days(self, puzzles: Puzzles, today: date) -> None:
        topic, _ = DAILY[today.weekday()]
        self._title = next(tr(each.title) for each in chapters() if each.id == topic)
        self.streak = puzzles.streak(today)
        days = [today - timedelta(days=ago) for ago in reversed(range(_WEEK))]
        self._days = [(day.day, puzzles.result_of(day) is not None) for day in days]
        run = tr_plural(
            "You have solved it {count} day in a row.", "You have solved it {count} days in a row.", self.streak
        )
        self.show_looks((self._title, self.streak, self._days), tr("Today's puzzle: {topic}", topic=self._title), run)

    def paint_face(self, painter: Painter, face: QRectF) -> None:
        stub = QRectF(face.left(), face.top(), 132, face.height())
        painter.box(face, self.radius, "card_red+6>card_back-8")
        draw_burst(painter, face, self.radius, stub.center(), "shine/7")
        painter.box(face, self.radius, None, "bright_flip", 2)
        painter.line(stub.topRight() + QPointF(0, 8), stub.bottomRight() - QPointF(0, 8), "paper/60", 1.5, dashed=True)
        foot = QPointF(stub.center().x(), face.top() + 86)
        draw_glow(painter, foot - QPointF(0, 32), 52, "bright_mix", 45 if self.streak else 15)
        painter.fillPath(_flame(foot, 78), brush("bright_mix>bright_seat1-8" if self.streak else "bright_meter/45"))
        painter.curve(_flame(foot, 78), "paper/80", 1.5)
        painter.disc(foot - QPointF(0, 22), 17, "paper")
        painter.text(square(foot - QPointF(0, 22), 30), str(self.streak), 25, "card_ink", heavy=True)
        label = tr_plural("day in a row", "days in a row", self.streak)
        painter.text(QRectF(stub.left() + 6, face.bottom() - 28, 120, 20), label, 14, "shine", heavy=True)
        left = stub.right() + 20
        painter.text(
            QRectF(left, face.top() + 13, 280, 20), tr("TODAY'S PUZZLE"), 13, "bright_mix+30", align=LEFT, heavy=True
        )
        painter.text(
            QRectF(left, face.top() + 36, face.right() - left - 70, 32),
            self._title,
            23,
            "shine",
            align=LEFT,
            heavy=True,
        )
        for place, (number, is_solved) in enumerate(self._days):
            centre = QPointF(left + 12 + 31 * place, face.top() + 91)
            if is_solved:
                painter.disc(centre, 12, "bright_mix", "card_ink", 1.5)
                painter.glyph(shape("tick"), square(centre, 16), "card_ink")
            else:
                role = "bright_mix" if place == _WEEK - 1 else "paper/65"
                painter.disc(centre, 12, "card_ink/30", role, 1.5, dashed=place == _WEEK - 1)
                painter.text(square(centre, 22), str(number), 12, role, heavy=True)
        medal = QPointF(face.right() - 42, face.top() + 36)
        painter.disc(medal, 23, "card_ink", "paper/50")
        draw_ket(painter, medal, "?", 22, "bright_good")
        go = QRectF(face.right() - 106, face.top() + 71, 92, 34)
        draw_gold_button(painter, go, tr("Again") if self._days[-1][1] else tr("Play"), 17)


class LearnCard(Card):
    def show_progress(self, progress: Progress) -> None:
        names = lesson_names()
        self.solved = sum(name in progress.stars for name in names)
        self._stars = sum(progress.stars.get(name, 0) for name in names)
        upcoming = first_unsolved(progress.stars)
        self._next = tr("Next: {name}", name=title_of(upcoming)) if upcoming else tr("Every lesson is solved!")
        so_far = tr("{done} of {total} lessons are solved.", done=self.solved, total=len(names))
        self.show_looks((self.solved, self._stars, self._next), tr("Learn. {lesson}", lesson=self._next), so_far)

    def paint_face(self, painter: Painter, face: QRectF) -> None:
        painter.box(face, self.radius, "bright_seat0-44>paper_link-48")
        draw_burst(painter, face, self.radius, face.topLeft() + QPointF(50, 60), "shine/6")
        painter.box(face, self.radius, None, "bright_phase", 2)
        draw_tutor(painter, face.topLeft() + QPointF(50, 50), 56, Mood.CALM)
        box = QRectF(face.left() + 18, face.bottom() - 38, 64, 32)
        painter.box(box, 3, "sand+10>sand-12", "wood-20", 1.5)
        draw_ket(painter, box.center(), "+", 16, "card_ink")
        left = face.left() + 98
        room = face.right() - left - 10
        painter.text(QRectF(left, face.top() + 10, 80, 20), tr("LEARN"), 13, "bright_phase+30", align=LEFT, heavy=True)
        draw_star(painter, QPointF(face.right() - 54, face.top() + 20), 8, "bright_mix")
        painter.text(
            QRectF(face.right() - 43, face.top() + 10, 36, 20), str(self._stars), 14, "paper", align=LEFT, heavy=True
        )
        width = text_width(str(self.solved), 34, heavy=True) + 8
        painter.text(
            QRectF(left, face.top() + 30, width, 40), str(self.solved), 34, "bright_mix", align=LEFT, heavy=True
        )
        of_all = tr("of {total}", total=len(lesson_names()))
        painter.text(QRectF(left + width, face.top() + 44, room - width, 22), of_all, 16, "paper", True, LEFT)
        bar = QRectF(left, face.top() + 72, room, 7)
        painter.box(bar, 3.5, "card_ink/60")
        painter.box(QRectF(left, bar.top(), room * self.solved / len(lesson_names()), 7), 3.5, "bright_mix")
        painter.text(QRectF(left, face.top() + 84, room, 22), self._next, 14, "paper", True, LEFT)


@dataclass(frozen=True)
class Pinned:
    sender: str
    title: str
    tag: str
    is_urgent: bool = False
    rival: Character | None = None  # shown in place of the chest


class PinnedNote(Card):
    radius = 6.0
    pinned = Pinned("", "", "")

    def pin(self, pinned: Pinned) -> None:
        self.pinned = pinned
        self.show_looks(pinned, f"{pinned.sender}: {pinned.title}", pinned.tag)

    def paint_face(self, painter: Painter, face: QRectF) -> None:
        note = self.pinned
        painter.translate(face.center())
        painter.rotate(2)
        sheet = grown(face, -2).translated(-face.center())
        draw_shadow(painter, sheet.adjusted(4, 0, -4, -6), 4, 3)
        fold = sheet.bottomRight() - QPointF(20, 20)
        ends = [QPointF(sheet.right(), fold.y()), QPointF(fold.x(), sheet.bottom())]
        painter.use("paper>bright_mix+62")
        painter.drawPolygon(QPolygonF([sheet.bottomLeft(), sheet.topLeft(), sheet.topRight(), *ends]))
        painter.use("sand")
        painter.drawPolygon(QPolygonF([fold, *ends]))
        painter.disc(QPointF(0, sheet.top() + 3), 7.5, "bright_bad+30>card_red", "card_ink/50")
        left = sheet.left() + 16
        painter.text(QRectF(left, sheet.top() + 13, 210, 20), note.sender, 14, "wood-30", True, LEFT)
        painter.text(
            QRectF(left, sheet.top() + 35, sheet.width() - 28, 28), note.title, 20, "card_ink", align=LEFT, heavy=True
        )
        tag = QRectF(left, sheet.top() + 72, min(150, text_width(note.tag, 14, heavy=True) + 24), 25)
        painter.box(tag, 12.5, "paper_bad" if note.is_urgent else "paper_link")
        painter.text(tag.adjusted(6, 0, -6, 0), note.tag, 14, "shine", heavy=True)
        corner = QPointF(sheet.right() - 48, sheet.bottom() - 26)
        if note.rival:
            draw_character(painter, corner, 32, note.rival)
        else:
            draw_chest(painter, square(corner, 36))
