"""The day's board, and the names that a booth gives its visitors."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from quantumarcade.storage.board import Score
from quantumarcade.text import tr
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.kit.portraits import PORTRAITS, draw_portrait
from quantumarcade.widgets.paint import CENTRE, LEFT, RIGHT, WRAP, Painter, grown

STAR_POINTS = 100
WIN_POINTS = 500
_ROW = 44
_TOP = 56
_FOOT = 48


def face_of(visitor: int) -> int:
    return visitor % len(PORTRAITS)


def name_of(visitor: int) -> str:
    face = face_of(visitor)
    return f"{tr(PORTRAITS[face])} {visitor}"


class ScoreBoard(Part):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, tr("Today's best"))
        self.scores: list[Score] = []
        self._latest = 0

    @property
    def needed_height(self) -> int:
        return _TOP + _ROW * max(1, len(self.scores)) + _FOOT

    def show_scores(self, scores: list[Score], latest: int) -> None:
        """The `latest` visitor's row is lit."""
        self.scores = scores
        self._latest = latest
        self.setAccessibleDescription(", ".join(f"{name_of(each.visitor)}: {each.points}" for each in scores))
        self.redraw()

    def paint_still(self, painter: Painter) -> None:
        face = grown(self.area, -2)
        painter.box(face, 18, "card_back-30>card_ink", "bright_mix", 2.5)
        painter.text(QRectF(10, 12, face.width() - 16, 34), tr("Today's best"), 26, "bright_mix", heavy=True)
        if not self.scores:
            painter.text(QRectF(10, _TOP, face.width() - 16, _ROW), tr("Be the first!"), 20, "paper", heavy=True)
        for place, score in enumerate(self.scores):
            row = QRectF(12, _TOP + _ROW * place, face.width() - 20, _ROW - 4)
            is_latest = score.visitor == self._latest
            ink = "card_ink" if is_latest else "paper"
            painter.box(row, 10, "bright_mix" if is_latest else "shine/8")
            painter.text(QRectF(row.left() + 4, row.top(), 26, row.height()), str(place + 1), 18, ink, heavy=True)
            draw_portrait(painter, QPointF(row.left() + 50, row.center().y() + 1), 27, face_of(score.visitor))
            painter.text(row.adjusted(74, 0, -74, 0), name_of(score.visitor), 17, ink, True, LEFT)
            painter.text(row.adjusted(0, 0, -10, 0), str(score.points), 19, ink, align=RIGHT, heavy=True)
        rule = tr("A lesson's star is {star} points, and a win is {win}.", star=STAR_POINTS, win=WIN_POINTS)
        foot = QRectF(14, face.bottom() - _FOOT, face.width() - 24, _FOOT - 6)
        painter.text(foot, rule, 14, "bright_meter", align=CENTRE | WRAP)
