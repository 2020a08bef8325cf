"""What lies over a booth's window: the call to passers-by, and the question to a visitor who may have gone."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.cast import Mood
from quantumarcade.storage.board import Score
from quantumarcade.text import tr
from quantumarcade.ui.booth.scores import ScoreBoard
from quantumarcade.widgets.kit.art import draw_star
from quantumarcade.widgets.kit.faces import draw_tutor
from quantumarcade.widgets.kit.part import Layer, Scaled, area_of, put, scaled_painter
from quantumarcade.widgets.paint import LEFT, RIGHT, Painter

_BAND = 156


class Cover(Scaled):
    canvas = QSizeF(1366, 768)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._picture = Layer(self, self.paint_cover)
        self.hide()

    def paint_cover(self, painter: Painter) -> None:
        raise NotImplementedError

    def come_up(self) -> None:
        self._picture.forget()
        self.show()
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with scaled_painter(self) as painter:
            self._picture.draw(painter)


class Attraction(Cover):
    """The bots' game shows through it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Click or press any key to play"))
        self.game = ""
        self.board = ScoreBoard(self)

    def show_scores(self, scores: list[Score], latest: int) -> None:
        self.board.show_scores(scores, latest)
        self._place()

    def _place(self) -> None:
        area = area_of(self)
        height = self.board.needed_height
        put(self.board, QRectF(area.right() - 318, area.bottom() - 14 - height, 304, height))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paint_cover(self, painter: Painter) -> None:
        area = area_of(self)
        top = QRectF(0, 0, area.width(), max(48, 48 / self.scale))
        painter.box(top, 0, "card_ink")
        words = top.adjusted(22, 0, -22, 0)
        painter.text(words, tr("Quantum Arcade"), 26, "bright_mix", align=LEFT, heavy=True)
        painter.text(words, tr("Bots are playing {game}", game=self.game), 20, "paper", True, RIGHT)
        band = QRectF(0, area.bottom() - _BAND, area.width(), _BAND)
        painter.box(band, 0, "card_back>card_back-50")
        painter.line(band.topLeft(), band.topRight(), "bright_mix", 4)
        draw_tutor(painter, QPointF(110, band.center().y() + 4), 112, Mood.HAPPY)
        call = QRectF(210, band.top() + 20, area.width() - 560, 72)
        painter.box(call.translated(0, 6), 20, "bright_mix-42")
        painter.box(call, 20, "bright_mix+30>bright_mix")
        painter.text(call.adjusted(16, 0, -16, 0), tr("Click or press any key to play"), 42, "card_ink", heavy=True)
        promise = tr("Win a quantum game in three minutes. No physics needed.")
        painter.text(QRectF(call.left(), call.bottom() + 14, call.width(), 38), promise, 24, "paper", heavy=True)
        for corner in (call.topLeft(), call.bottomRight()):
            draw_star(painter, corner, 16, "paper", 4, 0.3)


class StillThere(Cover):
    def paint_cover(self, painter: Painter) -> None:
        area = area_of(self)
        middle = area.center()
        painter.box(area, 0, "card_ink/85")
        draw_tutor(painter, middle - QPointF(0, 110), 150, Mood.THINKING)
        painter.text(QRectF(0, middle.y(), area.width(), 70), tr("Are you still there?"), 52, "bright_mix", heavy=True)
        advice = tr("Move the mouse to go on. Otherwise the arcade starts afresh.")
        painter.text(QRectF(0, middle.y() + 76, area.width(), 40), advice, 24, "paper", bold=True)
