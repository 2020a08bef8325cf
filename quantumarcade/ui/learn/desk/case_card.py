"""One case as a card: its name and verdict over its bars. Where cases are many, the heading stands alone."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from quantumarcade.learn.readings import Column, Reading, Verdict
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.gates import GATES
from quantumarcade.text import tr
from quantumarcade.ui.learn.desk import art
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.buttons import PaintedButton
from quantumarcade.widgets.kit.cards import draw_chip
from quantumarcade.widgets.kit.dial import swung
from quantumarcade.widgets.kit.part import Layer, area_of
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import LEFT, WRAP, Painter, grown, square, text_width

HEADING = 42
_BADGES = {
    Verdict.PASS: ("tick", "bright_good"),
    Verdict.FAIL: ("dash", "bright_meter"),
    Verdict.CLEARED: ("close", "bright_meter"),
    Verdict.CULPRIT: ("star", "bright_mix"),
}
_NARROWEST_WITH_PICTURE = 225


class CaseCard(PaintedButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.reading = Reading("", Verdict.NONE, "", ())
        self.is_picked = False
        self._swung_from = self.reading.arrow
        self._swing = Tween(self)
        self._frame = Layer(self, self._paint_frame)

    def show_reading(self, reading: Reading, is_picked: bool) -> None:
        if (reading, is_picked) == (self.reading, self.is_picked):
            return
        if reading.arrow != self.reading.arrow:
            self._swung_from = self.reading.arrow
            self._swing.play(280, wanted=self.isVisible() and reading.name == self.reading.name)
        self.reading = reading
        self.is_picked = is_picked
        self.setAccessibleName(reading.name or tr("What it reads"))
        self.setAccessibleDescription(reading.in_words())
        self.setToolTip(plain_tip(f"{reading.name}\n{reading.in_words()}".strip()))
        self.update()

    def _zones(self) -> tuple[QRectF, QRectF, QRectF]:
        """Of the picture, which may have no width, of the goal's words, and of the bars."""
        reading = self.reading
        body = area_of(self).adjusted(12, HEADING + 8, -12, -8)
        has_picture = (reading.table or reading.has_sphere) and body.width() + 24 >= _NARROWEST_WITH_PICTURE
        goal_height = 30 * bool(reading.goal and reading.name)
        if not has_picture:
            goal = QRectF(body.left(), body.bottom() - goal_height, body.width(), goal_height)
            return QRectF(), goal, body.adjusted(0, 0, 0, -goal_height - 2)
        picture = QRectF(body.left(), body.top(), body.width() * 0.47, body.height() - goal_height)
        goal = QRectF(body.left(), picture.bottom(), picture.width(), goal_height)
        return picture, goal, body.adjusted(picture.width() + 12, 0, 0, 0)

    @staticmethod
    def _sphere(picture: QRectF) -> tuple[QPointF, float]:
        return picture.center(), max(8, min(picture.width(), picture.height()) / 2 - 21)

    def paint(self, painter: Painter, area: QRectF) -> None:
        reading = self.reading
        looks = (reading.name, reading.verdict, reading.goal, reading.table, reading.has_sphere, reading.goal_arrow)
        self._frame.draw(painter, (looks, self.is_picked, self.hasFocus(), self.underMouse()))
        if area.height() < 2 * HEADING:
            return
        painter.setOpacity(0.35 if reading.verdict is Verdict.CLEARED else 1)
        picture, _, bars = self._zones()
        if reading.has_sphere and picture.width():
            arrow = reading.arrow
            if arrow and self._swung_from and self._swing.is_playing:
                arrow = swung(self._swung_from, arrow, self._swing.part())
            art.draw_arrow(painter, *self._sphere(picture), arrow)
        _draw_bars(painter, bars, reading)

    def _paint_frame(self, painter: Painter) -> None:
        reading = self.reading
        face = grown(area_of(self), -1.5)
        heading = QRectF(
            face.left(), face.top(), face.width(), HEADING if face.height() >= 2 * HEADING - 3 else face.height()
        )
        painter.box(face, 14, "tray")
        painter.save()
        painter.setClipRect(heading)
        painter.box(face, 14, "accent/45" if self.is_picked else "accent/28" if self.underMouse() else "accent/16")
        painter.restore()
        edge = "focus" if self.hasFocus() else "mark" if self.is_picked else "tray_edge"
        painter.box(face, 14, None, edge, 1.5 if edge == "tray_edge" else 2.6)
        room = heading.adjusted(12, 1, -8 - self._draw_badge(painter, heading), -1)
        if reading.name:
            is_long = text_width(reading.name, 14, heavy=True) > room.width()
            painter.text(room, reading.name, 13 if is_long else 17, align=LEFT | WRAP * is_long, heavy=True)
        elif reading.goal:
            _draw_goal(painter, room.adjusted(0, 5, 0, -5), reading.goal, 17)
        else:
            painter.text(room, tr("What it reads"), 17, align=LEFT, heavy=True)
        if heading.height() == face.height():
            return
        picture, goal, _ = self._zones()
        if goal.height():
            _draw_goal(painter, goal, reading.goal, 14)
        if picture.width() and reading.table:
            _draw_table(painter, picture, reading.table)
        elif picture.width():
            art.draw_sphere(painter, *self._sphere(picture), names_poles=True)
            if reading.goal_arrow:
                art.draw_goal_arrow(painter, *self._sphere(picture), reading.goal_arrow)

    def _draw_badge(self, painter: Painter, heading: QRectF) -> float:
        """Returns the room that it takes."""
        verdict = self.reading.verdict
        if verdict is Verdict.NONE:
            return 0
        glyph, role = _BADGES[verdict]
        words = text_width(verdict.words, 14, heavy=True)
        has_words = text_width(self.reading.name, 15, heavy=True) + words + 68 < heading.width()
        width = 26 + (words + 14) * has_words
        badge = QRectF(heading.right() - 8 - width, heading.center().y() - 13, width, 26)
        is_quiet = role == "bright_meter"
        ink = "table_dim" if is_quiet else "card_ink"
        painter.box(badge, 13, "tray" if is_quiet else role, "tray_edge" if is_quiet else None)
        painter.glyph(shape(glyph), square(QPointF(badge.left() + 13 + 2 * has_words, badge.center().y()), 15), ink)
        painter.text(badge.adjusted(24, 0, -8, 0), verdict.words * has_words, 14, ink, heavy=True)
        return width + 4


def _draw_goal(painter: Painter, room: QRectF, words: str, size: int) -> None:
    if text_width(words, 11, heavy=True) + 10 > room.width():
        words = tr("Goal: in gold")
    pill = QRectF(room.topLeft(), room.size())
    pill.setWidth(min(room.width(), text_width(words, size, heavy=True) + 44))
    has_flag = text_width(words, size - 2, heavy=True) + 40 <= pill.width()
    painter.box(pill, pill.height() / 2, "paper")
    if has_flag:
        painter.glyph(shape("flag"), square(QPointF(pill.left() + 17, pill.center().y()), 16), "card_red")
    painter.text(
        pill.adjusted(28 if has_flag else 5, 0, -10 if has_flag else -5, 0), words, size, "card_ink", heavy=True
    )


def _draw_table(painter: Painter, room: QRectF, rows: tuple[tuple[str, str], ...]) -> None:
    pitch = min(40, (room.height() - 4) / len(rows))
    side = pitch * 0.8
    for number, (left, right) in enumerate(rows):
        y = room.top() + pitch * (number + 0.5)
        name = QRectF(room.left(), y - side / 2, max(side, 32), side)
        painter.box(name, side / 2, None, "seat0", 1.6)
        painter.text(name, left, 14, heavy=True)
        painter.glyph(shape("forward"), square(QPointF(name.right() + 15, y), 14), "table_dim")
        chip = square(QPointF(name.right() + 30 + side / 2, y), side)
        if right.lower() in GATES and not GATES[right.lower()].takes_angle:
            draw_chip(painter, chip.center(), side, Op(right.lower(), 0))
        else:
            chip.setWidth(max(side, text_width(right, 13, heavy=True) + 6))
            painter.box(chip, 6, "text/12")
            painter.text(chip, right or "–", 14, "table_dim", heavy=True)


def _draw_bars(painter: Painter, room: QRectF, reading: Reading) -> None:
    columns = reading.columns
    pitch = min(110, room.width() / len(columns))
    label = text_width(columns[0].bits, 11, heavy=True)
    is_crowded = label > pitch - 2
    has_phases = any(each.phase is not None or each.goal_phase is not None for each in columns)
    disc = min(max(10, room.height() / 9), pitch / 2 - 3) * has_phases
    base = room.bottom() - (label + 4 if is_crowded else 19) - disc * 2.4
    height = (base - room.top() - 17) / reading.top
    left = room.center().x() - pitch * len(columns) / 2
    usual = "bright_good" if reading.verdict in (Verdict.PASS, Verdict.CULPRIT) else "bright_seat0"
    width = min(64, pitch * 0.74)
    for number, column in enumerate(columns):
        middle = left + pitch * (number + 0.5)
        bar = QRectF(middle - width / 2, base, width, 0)
        painter.line(bar.bottomLeft() + QPointF(1, -1), bar.bottomRight() - QPointF(1, 1), "text/30", 2)
        role = "bright_flip" if column.is_minus else usual
        if column.height > 1e-9:
            painter.box(bar.adjusted(0, -max(3, column.height * height), 0, 0), min(6, width / 4), f"{role}+30>{role}")
        if column.goal:
            outline = grown(bar.adjusted(0, -column.goal * height, 0, 0), 1.5)
            painter.box(outline, min(6, width / 4), None, "mark", 1.7, dashed=True)
        if column.is_minus:
            sign = QPointF(middle, base - max(8, column.height * height / 2))
            painter.disc(sign, 7, "card_ink")
            painter.line(sign - QPointF(3.5, 0), sign + QPointF(3.5, 0), "paper", 2)
        stands_alone = not any(
            each.text for each in (*columns[max(0, number - 1) : number], *columns[number + 1 : number + 2])
        )
        span = pitch * 1.6 if stands_alone else pitch - 3
        if text_width(column.text, 10, heavy=True) <= span:
            top = base - max(3, column.height * height) - 19
            if 0 < (column.goal - column.height) * height < 22:  # clear of the dashes
                top = base - column.goal * height - 19
            painter.text(QRectF(middle - span / 2, top, span, 17), column.text, 14, heavy=True)
        _draw_foot(painter, QRectF(middle - pitch / 2, base, pitch, room.bottom() - base), column, disc, is_crowded)
    if reading.record:
        y = base - reading.record.chance * height
        painter.line(QPointF(room.left(), y), QPointF(left + pitch * len(columns), y), "bad", 2)
        words = f"{reading.record.name}: {reading.record.chance:.0%}"
        painter.text(QRectF(room.left(), y - 22, left + pitch - room.left(), 20), words, 15, "bad", True, LEFT)


def _draw_foot(painter: Painter, room: QRectF, column: Column, disc: float, is_crowded: bool) -> None:
    """The outcome and, for a goal on a state, a needle for its phase: right is plus, and left is minus."""
    centre = QPointF(room.center().x(), room.top() + disc + 4)
    if column.phase is not None or column.goal_phase is not None:
        painter.disc(centre, disc, None, "text/40", 1.2)
    if column.goal_phase is not None:
        painter.disc(centre + QPointF(math.cos(column.goal_phase), -math.sin(column.goal_phase)) * disc, 4, "mark")
    if column.phase is not None:
        painter.line(centre, centre + QPointF(math.cos(column.phase), -math.sin(column.phase)) * disc, "good", 2.6)
    room = room.adjusted(0, disc * 2.4 + 2, 0, 0)
    role = "text" if column.text or column.goal else "table_dim"
    if not is_crowded:
        painter.text(room, column.bits, 15, role, heavy=True)
        return
    painter.save()
    painter.translate(room.center())
    painter.rotate(-90)
    painter.text(square(QPointF(), room.height() + 4), column.bits, 11, role, heavy=True)
    painter.restore()
