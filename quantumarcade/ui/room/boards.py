"""What a room shows large enough for a projector: its code, a vote, a lesson's progress and the standings."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from quantumarcade.classroom.marking import circuit_of
from quantumarcade.engine.cast import Mood
from quantumarcade.learn.lesson import Lesson
from quantumarcade.room.address import Address
from quantumarcade.room.contest import title_of
from quantumarcade.room.drawing import circuit_picture
from quantumarcade.room.wire import Console, Poll, Row, Standings
from quantumarcade.text import isolated, tr, tr_plural
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_glow, draw_rays, draw_star
from quantumarcade.widgets.kit.buttons import PaintedButton
from quantumarcade.widgets.kit.faces import draw_tutor
from quantumarcade.widgets.kit.part import Layer, Scaled, area_of, put, scaled_painter
from quantumarcade.widgets.kit.portraits import draw_portrait
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import CENTRE, LEFT, RIGHT, TOP_LEFT, WRAP, Painter, grown, square
from quantumarcade.widgets.sketch import draw_sketch

_MEDALS = {1: "bright_mix", 2: "bright_meter", 3: "bright_seat1"}
_A_COLUMN = 8


class Board(Scaled):
    """Drawn on a sheet of `canvas`, in the middle of whatever room it has."""

    canvas = QSizeF(1000, 540)

    def __init__(self) -> None:
        super().__init__()
        self.looks: object = None
        self._backdrop = Layer(self, self._paint_backdrop, "background")
        self._picture = Layer(self, self._paint_sheet)

    def paint(self, painter: Painter) -> None:
        raise NotImplementedError

    @property
    def corner(self) -> QPointF:
        return area_of(self).center() - QPointF(self.canvas.width(), self.canvas.height()) / 2

    def show_looks(self, looks: object, spoken: str) -> None:
        if looks != self.looks:
            self.looks = looks
            self.setAccessibleName(spoken)
            self.update()

    def _paint_backdrop(self, painter: Painter) -> None:
        area = area_of(self)
        painter.box(grown(area, -1), 14, "table>table_edge", "tray_edge", 1.5)
        painter.setClipRect(grown(area, -5))
        draw_rays(painter, area.center(), area.width(), "text/3", 16)

    def _paint_sheet(self, painter: Painter) -> None:
        painter.translate(self.corner)
        self.paint(painter)

    def paintEvent(self, event: QPaintEvent) -> None:
        with scaled_painter(self) as painter:
            self._backdrop.draw(painter)
            if self.looks is not None:
                self._picture.draw(painter, self.looks)


def draw_qr(painter: Painter, frame: QRectF, text: str) -> None:
    import segno  # late, since most visits to the Class tab open no room

    modules = list(segno.make_qr(text, error="m").matrix_iter(border=3))
    side = frame.width() / len(modules)
    painter.box(frame, 14, "shine")
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # or hairlines would part the modules
    painter.use("card_ink")
    for y, row in enumerate(modules):
        painter.drawRects(
            [QRectF(frame.left() + x * side, frame.top() + y * side, side, side) for x, dark in enumerate(row) if dark]
        )
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


class CodeBoard(Board):
    def show_address(self, address: Address) -> None:
        self._address = address
        self.show_looks(address, tr("Join code: {code} ({address})", code=address.code, address=address.url))

    def paint(self, painter: Painter) -> None:
        draw_qr(painter, QRectF(560, 60, 420, 420), self._address.url)
        painter.text(QRectF(24, 50, 510, 50), tr("Join the room!"), 44, align=LEFT, heavy=True)
        painter.text(QRectF(24, 132, 510, 34), tr("In the app, type this on Home:"), 24, "table_dim", True, LEFT)
        plate = QRectF(20, 172, 516, 126)
        painter.box(plate.translated(0, 7), 20, "bright_mix-42")
        painter.box(plate, 20, "bright_mix+30>bright_mix")
        painter.text(plate.adjusted(14, 0, -14, 0), self._address.code, 86, "card_ink", heavy=True)
        painter.text(QRectF(24, 346, 510, 34), tr("On a phone, scan the square or open:"), 24, "table_dim", True, LEFT)
        painter.text(QRectF(24, 386, 516, 60), self._address.url, 42, "mark", align=LEFT, heavy=True)


class WaitingBoard(Board):
    def say(self, title: str, text: str, mood: Mood = Mood.HAPPY) -> None:
        self._said = (title, text, mood)
        self.show_looks(self._said, f"{title} {text}")

    def paint(self, painter: Painter) -> None:
        title, text, mood = self._said
        draw_glow(painter, QPointF(500, 170), 210, "accent", 50)
        draw_tutor(painter, QPointF(500, 170), 170, mood)
        painter.text(QRectF(40, 310, 920, 60), title, 42, "mark", heavy=True)
        painter.text(QRectF(90, 374, 820, 130), text, 24, bold=True, align=CENTRE | WRAP)


class LessonBoard(Board):
    """It shows no name."""

    def show_progress(self, lesson: Lesson, console: Console) -> None:
        self._lesson = lesson
        self._seats = len(console.members)
        self.solved = sum(each.is_done for each in console.members)
        self._mistakes = console.mistakes
        self._tally = tr("{solved} of {students} solved it.", solved=self.solved, students=self._seats)
        self.show_looks((console.task, self._seats, self.solved, self._mistakes), f"{lesson.title}. {self._tally}")

    def paint(self, painter: Painter) -> None:
        lesson = self._lesson
        painter.text(QRectF(24, 12, 952, 48), lesson.title, 38, align=LEFT, heavy=True)
        painter.text(QRectF(24, 62, 952, 62), lesson.text, 22, "table_dim", True, TOP_LEFT | WRAP)
        painter.text(QRectF(24, 134, 400, 44), self._tally, 34, "mark", align=LEFT, heavy=True)
        across = next(each for each in range(5, 40) if each * (each * 340 // 400) >= self._seats or each == 39)
        pitch = 400 / across
        for number in range(self._seats):
            centre = QPointF(24 + pitch * (number % across + 0.5), 188 + pitch * (number // across + 0.5))
            painter.disc(centre, pitch * 0.43, "bright_good" if number < self.solved else "tray", "tray_edge", 1.5)
            if number < self.solved:
                painter.glyph(shape("tick"), square(centre, pitch * 0.6), "card_ink")
        painter.text(QRectF(456, 140, 520, 34), tr("Commonest wrong circuits"), 24, align=LEFT, heavy=True)
        if not self._mistakes:
            painter.text(QRectF(456, 184, 520, 34), tr("None so far."), 20, "table_dim", True, LEFT)
        for place, (gates, count) in enumerate(self._mistakes):
            frame = QRectF(526, 182 + 118 * place, 454, 110)
            painter.text(QRectF(452, frame.top(), 68, 110), f"{count}×", 32, "bad", heavy=True)
            draw_sketch(painter, frame, circuit_picture(lesson, lesson.cases[0], circuit_of(lesson, gates)))


class Choice(PaintedButton):
    def __init__(self, parent: Board) -> None:
        super().__init__(parent)
        self.share: float | None = None
        self.count = 0
        self.is_own = False
        self.is_right = False

    def paint(self, painter: Painter, area: QRectF) -> None:
        painter.setOpacity(1)
        face = grown(area, -4)
        role = (
            "bright_good-55"
            if self.is_right
            else "quiet_button+10"
            if self.underMouse() and self.isEnabled()
            else "quiet_button"
        )
        painter.box(face, 14, role)
        if self.share:
            painter.box(QRectF(face.left(), face.top(), face.width() * self.share, face.height()), 14, "shine/22")
        if self.is_own or self.hasFocus():
            painter.box(face, 14, None, "focus" if self.hasFocus() and not self.is_own else "gold", 5)
        words = f"✓ {self.label}" if self.is_right else self.label
        painter.text(face.adjusted(18, 2, -70, -2), words, 26, "quiet_ink", True, LEFT | WRAP)
        if self.share is not None:
            painter.text(face.adjusted(0, 0, -18, 0), str(self.count), 32, "quiet_ink", align=RIGHT, heavy=True)


class PollBoard(Board):
    voted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.choices: list[Choice] = []
        self.poll: Poll | None = None
        self._growth = Tween(self)

    def show_poll(self, poll: Poll, vote: int | None, may_vote: bool) -> None:
        if poll.counts and self.poll and not self.poll.counts:
            self._growth.play(1200)
        self.poll = poll
        self._vote = vote
        while len(self.choices) < len(poll.choices):
            made = Choice(self)
            made.clicked.connect(partial(self._vote_for, len(self.choices)))
            self.choices.append(made)
        for choice, each in enumerate(self.choices):
            each.setVisible(choice < len(poll.choices))
        for choice, (each, text) in enumerate(zip(self.choices, poll.choices, strict=False)):
            each.setText(text.replace("&", "&&"))
            each.setEnabled(may_vote and poll.votes is None)
            each.count = poll.votes[choice] if poll.votes else 0
            each.share = each.count / max(1, poll.voted) if poll.votes else None
            each.is_own = choice == vote
            each.is_right = choice == poll.answer
            each.update()
        self._place()
        self.show_looks((poll, vote), f"{poll.question} {self.verdict}")

    def _vote_for(self, choice: int) -> None:
        self.voted.emit(choice)

    @property
    def verdict(self) -> str:
        poll = self.poll
        assert poll
        if poll.answer is None and self._vote is None and self.choices[0].isEnabled():
            return tr("Click your prediction. You can change it until the votes are shown.")
        if poll.answer is None:
            return tr_plural("{count} vote is in.", "{count} votes are in.", poll.voted)
        reply = poll.replies[poll.answer if self._vote is None else self._vote] if poll.replies else ""
        if self._vote is None:
            return reply
        return (tr("You were right!") if self._vote == poll.answer else tr("Not quite.")) + " " + reply

    def _place(self) -> None:
        count = len(self.poll.choices) if self.poll else 1
        pitch = min(96, 320 / count)
        for place, each in enumerate(self.choices):
            put(each, QRectF(516, 126 + pitch * place, 468, pitch).translated(self.corner))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paint(self, painter: Painter) -> None:
        poll = self.poll
        assert poll
        painter.text(QRectF(24, 12, 952, 108), poll.question, 32, align=LEFT | WRAP, heavy=True)
        draw_sketch(painter, QRectF(20, 130, 480, 128), poll.circuit)
        painter.text(QRectF(32, 132, 456, 22), poll.case, 16, "mark", True, RIGHT)
        chart = QRectF(20, 268, 480, 182)
        painter.box(chart, 14, "tray", "tray_edge", 1.5)
        if poll.counts is None:
            painter.text(chart, "?", 96, "table_dim", heavy=True)
        else:
            caption = tr("Measured on {backend}", backend=poll.backend) + " · " + tr("Reads: {wires}", wires=poll.reads)
            painter.text(QRectF(32, 272, 456, 24), caption, 16, "table_dim", True, LEFT)
        draw_tutor(painter, QPointF(62, 496), 60, Mood.THINKING if poll.answer is None else Mood.HAPPY)
        bubble = QRectF(116, 462, 864, 68)
        painter.box(bubble, 14, "paper")
        painter.text(bubble.adjusted(16, 2, -16, -2), self.verdict, 22, "card_ink", True, LEFT | WRAP)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not (self.poll and self.poll.counts):
            return
        counts = self.poll.counts
        shots = max(1, sum(count for _, count in counts))
        pitch = min(120, 456 / len(counts))
        with scaled_painter(self) as painter:
            painter.translate(self.corner + QPointF(260 - pitch * len(counts) / 2, 420))
            for place, (bits, count) in enumerate(counts):
                height = 100 * count / shots * self._growth.part()
                column = QRectF(pitch * place, 0, pitch, 26)
                painter.box(
                    QRectF(column.left() + pitch * 0.15, -max(2, height), pitch * 0.7, max(2, height)),
                    4,
                    "bright_seat0",
                )
                if count or len(counts) <= 8:
                    painter.text(column, bits, 20, heavy=True)
                    painter.text(column.translated(0, -height - 26), str(count), 20, "mark", heavy=True)


class StandingsBoard(Board):
    def show_standings(self, standings: Standings, own: Row | None) -> None:
        self.standings = standings
        rows = list(standings.rows[: 2 * _A_COLUMN])
        if own and own not in rows:
            rows[2 * _A_COLUMN - 1 :] = [own]
        self._rows = rows
        self._own = own
        spoken = ", ".join(f"{row.place}. {row.name}: {self._figure(row)}" for row in rows)
        self.show_looks((standings, own), f"{self._progress} {spoken}")

    def _figure(self, row: Row) -> str:
        if self.standings.plan.kind == "race":
            return f"{row.tie_break:.0f}"
        return f"{row.points:g}".replace("0.5", "½", row.points < 1).replace(".5", "½")

    @property
    def _progress(self) -> str:
        standings = self.standings
        if standings.is_over:
            return tr("Final standings")
        stage = tr("Round {round} of {rounds}", round=max(1, standings.round), rounds=standings.plan.rounds)
        if not standings.playing:
            return stage + " · " + tr("The next round is about to start")
        return stage + " · " + tr_plural("{count} game in play", "{count} games in play", standings.playing)

    def paint(self, painter: Painter) -> None:
        is_over = self.standings.is_over
        painter.text(QRectF(24, 10, 952, 50), title_of(self.standings.plan), 38, heavy=True)
        painter.text(QRectF(24, 60, 952, 32), self._progress, 22, "mark", heavy=True)
        columns = 1 + (len(self._rows) > _A_COLUMN)
        for number, row in enumerate(self._rows):
            left = 20 + 486 * (number // _A_COLUMN) if columns > 1 else 190
            plate = QRectF(left, 104 + 53 * (number % _A_COLUMN), 474 if columns > 1 else 620, 47)
            is_champion = is_over and row.place == 1
            ink = "card_ink" if is_champion else "text"
            edge = "mark" if row == self._own else "tray_edge"
            painter.box(
                plate, 12, "bright_mix+30>bright_mix" if is_champion else "tray", edge, 3.5 if row == self._own else 1.3
            )
            medal = _MEDALS.get(row.place) if row.points or row.tie_break else None
            centre = QPointF(plate.left() + 28, plate.center().y())
            if medal:
                painter.disc(centre, 17, medal, "card_ink", 1.5)
            painter.text(square(centre, 34), str(row.place), 20, "card_ink" if medal else ink, heavy=True)
            draw_portrait(painter, centre + QPointF(46, 1), 30, row.face)
            painter.text(plate.adjusted(104, 0, -110, 0), isolated(row.name), 24, ink, True, LEFT)
            painter.text(plate.adjusted(0, 0, -18, 0), self._figure(row), 27, ink, align=RIGHT, heavy=True)
            if is_champion:
                draw_star(painter, plate.topRight(), 15, "paper", 4, 0.3)
