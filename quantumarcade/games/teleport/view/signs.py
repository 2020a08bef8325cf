"""What hangs from the station's ceiling: three signs, and the track of rallies."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QWidget

from quantumarcade.games.teleport.bluff.square import ARROWS, ket, sign
from quantumarcade.games.teleport.view.art import draw_coin
from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.kit.art import draw_ket, draw_shadow
from quantumarcade.widgets.kit.buttons import PaintedButton
from quantumarcade.widgets.kit.dial import draw_dial_face, draw_needle
from quantumarcade.widgets.kit.part import Layer, Part, area_of
from quantumarcade.widgets.paint import CENTRE, LEFT, WRAP, Painter, grown, square
from quantumarcade.widgets.theme import seat_colour


@dataclass(frozen=True)
class Sign:
    """An order for a state, or else a few words."""

    heading: str = ""
    role: str = "bright_mix"
    state: str = ""
    points: int = 0
    text: str = ""
    is_claimed: bool = False
    is_open: bool = False  # it can be claimed now


class HangingSign(PaintedButton):
    def __init__(self, parent: QWidget, tilt: float) -> None:
        super().__init__(parent)
        self.sign = Sign()
        self._tilt = tilt
        self._picture = Layer(self, self._paint_sign)

    def show_sign(self, new: Sign) -> None:
        if new == self.sign:
            return
        self.sign = new
        order = tr_plural("{state}, for {count} point", "{state}, for {count} points", new.points, state=ket(new.state))
        self.setAccessibleName(f"{new.heading}: {new.text or order}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if new.is_open else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if new.is_open else Qt.CursorShape.ArrowCursor)
        self.update()

    def paint(self, painter: Painter, area: QRectF) -> None:
        self._picture.draw(painter, (self.sign, self.hasFocus(), self.sign.is_open and self.underMouse()))

    def _paint_sign(self, painter: Painter) -> None:
        shown = self.sign
        board = QRectF(-69, 24, 138, 88)
        painter.translate(area_of(self).center().x(), 0)
        for side in (-42, 42):
            painter.line(QPointF(side, 0), QPointF(side, 30), "gold-10", 2)
        painter.rotate(self._tilt)
        if shown.is_claimed:
            for spread in (10, 7, 4):
                painter.box(grown(board, spread), 11 + spread, f"{shown.role}/26")
        draw_shadow(painter, board, 11, drop=2)
        painter.box(board, 11, "paper>paper-9")
        window = QPainterPath()
        window.addRoundedRect(board, 11, 11)
        painter.setClipPath(window)
        heading = QRectF(board.left(), board.top(), board.width(), 27)
        painter.box(heading, 0, shown.role)
        painter.setClipping(False)
        painter.text(heading.adjusted(6, 0, -6, 0), shown.heading, 14, "card_ink", heavy=True)
        painter.text(board.adjusted(6, 29, -6, -3), shown.text, 18, "card_ink", align=CENTRE | WRAP, heavy=True)
        if shown.state:
            dial = QPointF(-42, 81)
            draw_dial_face(painter, dial, 19)
            draw_needle(painter, dial, 19, ARROWS[shown.state])
            draw_ket(painter, QPointF(5, 81), sign(shown.state), 29, "card_ink")
            draw_coin(painter, QPointF(54, 94), 21, str(shown.points))
        if self.hasFocus() or (shown.is_open and self.underMouse()):
            painter.box(grown(board, 3), 13, None, "focus", 2.5)


@dataclass(frozen=True)
class Progress:
    title: str = ""
    aim: str = ""
    scorers: tuple[int | None, ...] = ()  # of the rallies so far
    count: int = 0  # of all the rallies
    number: int = 0  # of the one on show


class Track(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Progress"))
        self.progress = Progress()

    def show_progress(self, progress: Progress) -> None:
        if progress != self.progress:
            self.progress = progress
            self.setAccessibleDescription(f"{progress.title}. {progress.aim}")
            self.redraw()

    def paint_still(self, painter: Painter) -> None:
        progress = self.progress
        width = self.area.width()
        painter.text(QRectF(2, 0, width, 24), progress.title, 19, "mark", align=LEFT, heavy=True)
        painter.text(QRectF(2, 56 if progress.count else 26, width, 20), progress.aim, 15, bold=True, align=LEFT)
        stops = [QPointF(12 + (width - 24) * place / (progress.count - 1), 40) for place in range(progress.count)]
        if stops:
            painter.line(stops[0], stops[-1], "wire", 2)
        for place, stop in enumerate(stops):
            scorer = progress.scorers[place] if place < len(progress.scorers) else None
            if scorer is not None:
                painter.use(seat_colour(scorer), "ink", 1.5)
                painter.seat_shape(stop, 9, scorer)
            elif place + 1 == progress.number:
                painter.disc(stop, 10, "stage_edge", "mark", 2.5)
                painter.text(square(stop, 18), str(place + 1), 11, heavy=True)
            else:
                painter.disc(stop, 6, "stage_edge", "wire+15", 1.6)
