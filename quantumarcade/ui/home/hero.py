"""Home's largest panel: a greeting, and the one thing to do next."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.cast import Character, Mood
from quantumarcade.engine.game import Game
from quantumarcade.text import tr
from quantumarcade.ui.home.card import MARGIN, draw_burst
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.kit.art import draw_glow, draw_shadow, draw_star
from quantumarcade.widgets.kit.buttons import BigButtons, ToolButton
from quantumarcade.widgets.kit.cover import draw_cover
from quantumarcade.widgets.kit.faces import draw_character, draw_tutor
from quantumarcade.widgets.kit.part import Part, put
from quantumarcade.widgets.kit.portraits import draw_portrait
from quantumarcade.widgets.paint import CENTRE, LEFT, WRAP, Painter, grown

_RADIUS = 22


@dataclass(frozen=True)
class Invitation:
    greeting: str
    name: str
    face: int
    title: str
    detail: str
    game: Game  # whose cover is shown
    speaker: Character | None  # or else the tutor
    words: str


def draw_play_mark(painter: Painter, centre: QPointF, radius: float) -> None:
    corners = (QPointF(-0.7, -0.75), QPointF(0.6, 0), QPointF(-0.7, 0.75))
    painter.use("card_ink", "card_ink", 3)
    painter.drawPolygon(QPolygonF([centre + corner * radius for corner in corners]))


def _draw_h_card(painter: Painter, centre: QPointF) -> None:
    """A likeness only: a real card would bring the circuits' code into the start-up."""
    painter.save()
    painter.translate(centre)
    painter.rotate(-16)
    painter.box(QRectF(-39, -54, 78, 108), 8, "paper", "shade/25")
    painter.box(QRectF(-35, -50, 70, 80), 5, "bright_mix+28>bright_mix")
    painter.disc(QPointF(0, -10), 25, "card_ink")
    painter.text(QRectF(-25, -35, 50, 50), "H", 25, "bright_mix", heavy=True)
    painter.text(QRectF(-35, 31, 70, 20), "50 / 50", 14, "card_ink", heavy=True)
    painter.restore()


class Hero(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.invitation: Invitation | None = None
        self.buttons = BigButtons()
        self.buttons.setParent(self)
        self.recent = ToolButton("chevron", tr("Recent games"), self)
        self.recent.setText(tr("Recent games"))

    def invite(self, invitation: Invitation, action: Action) -> None:
        self.buttons.offer([action])
        if invitation != self.invitation:
            self.invitation = invitation
            self.setAccessibleName(f"{invitation.greeting} {invitation.name}. {invitation.title}. {invitation.detail}")
            self.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        put(self.buttons, QRectF(28, 209, 290, 84))
        put(self.recent, QRectF(424, 16, 150, 32))

    def paint_still(self, painter: Painter) -> None:
        said = self.invitation
        if said is None:
            return
        face = grown(self.area, -MARGIN)
        painter.box(face, _RADIUS, "paper_link-38>card_back-45")
        draw_burst(painter, face, _RADIUS, QPointF(570, 200), "shine/5", 12)
        inside = QPainterPath()
        inside.addRoundedRect(face, _RADIUS, _RADIUS)
        painter.save()
        painter.setClipPath(inside, Qt.ClipOperation.IntersectClip)
        draw_glow(painter, QPointF(610, 190), 290, "accent", 60)
        self._paint_scene(painter, said)
        painter.restore()
        painter.box(face, _RADIUS, None, "bright_rotation", 2.2)
        draw_portrait(painter, QPointF(68, 66), 68, said.face)
        painter.text(QRectF(126, 28, 290, 26), said.greeting, 18, "paper", bold=True, align=LEFT)
        painter.text(QRectF(124, 52, 270, 50), said.name, 42, "shine", align=LEFT, heavy=True)
        painter.text(QRectF(30, 128, 340, 42), said.title, 32, "bright_mix", align=LEFT, heavy=True)
        painter.text(QRectF(31, 170, 320, 28), said.detail, 16, "paper", bold=True, align=LEFT)

    def _paint_scene(self, painter: Painter, said: Invitation) -> None:
        painter.save()
        painter.translate(566, 214)
        painter.rotate(-6)
        frame = QRectF(-166, -136, 332, 272)
        draw_shadow(painter, frame, 18, 6)
        draw_cover(painter, frame, said.game, 18, "bright_rotation+30", 2.5)
        painter.restore()
        _draw_h_card(painter, QPointF(392, 240))
        for x, y, size in ((372, 122, 10), (398, 70, 6), (342, 22, 4)):
            draw_star(painter, QPointF(x, y), size, "bright_mix+45", 4, 0.3)
        if said.speaker:
            draw_character(painter, QPointF(714, 240), 104, said.speaker)
        else:
            draw_tutor(painter, QPointF(714, 236), 100, Mood.HAPPY)
        bubble = QRectF(598, 20, 172, 62)
        painter.use("paper")
        painter.drawPolygon(QPolygonF([QPointF(716, 78), QPointF(746, 78), QPointF(730, 136)]))
        painter.box(bubble, 14, "paper")
        painter.text(grown(bubble, -8), said.words, 16, "card_ink", align=CENTRE | WRAP, heavy=True)
