"""The column right of the field: each rival's open hand, and what the last one to speak said."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.cast import Mood, Remark
from quantumarcade.engine.sides import Side
from quantumarcade.games.arena.battle import Fighter
from quantumarcade.games.arena.cards import card_name, card_op
from quantumarcade.games.arena.view.figures import draw_weapon
from quantumarcade.games.arena.weapons import GRENADE
from quantumarcade.sound import play
from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.kit.cards import draw_chip
from quantumarcade.widgets.kit.faces import draw_face, voice_of
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.paint import CENTRE, LEFT, WRAP, Painter, square
from quantumarcade.widgets.theme import seat_colour

_BUBBLE = 104  # its height


@dataclass(frozen=True)
class Rival:
    side: Side
    seat: int
    fighter: Fighter | None  # None in a mission, where no rival holds anything
    is_due: bool = False
    remark: Remark | None = None  # only one of them has the word


class Roster(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Rivals"))
        self.rivals: tuple[Rival, ...] = ()

    @property
    def speaker(self) -> Rival | None:
        return next((each for each in self.rivals if each.remark), None)

    def show_rivals(self, rivals: tuple[Rival, ...], is_news: bool) -> None:
        if rivals == self.rivals:
            return
        said = self.speaker and self.speaker.remark
        self.rivals = rivals
        speaker = self.speaker
        if is_news and speaker and speaker.remark != said and speaker.side.character and self.isVisible():
            play(voice_of(speaker.side.character))
        self.setAccessibleDescription(" ".join(map(_in_words, rivals)))
        self.redraw()

    def paint_still(self, painter: Painter) -> None:
        width = self.area.width()
        top = 0.0
        if len(self.rivals) == 1:
            (rival,) = self.rivals
            face = QPointF(width / 2, _BUBBLE + 78)
            painter.disc(face, 58, "stage_edge", seat_colour(rival.seat), 3.5)
            draw_face(
                painter, face + QPointF(0, 5), 76, rival.side, rival.seat, (rival.remark or Remark("", Mood.CALM)).mood
            )
            top = 132
        height = min(76, (self.area.height() - _BUBBLE - 12) / max(1, len(self.rivals)))
        for place, rival in enumerate(self.rivals):
            if rival.fighter is None:
                continue
            self._paint_card(painter, QRectF(2, _BUBBLE + 12 + top + place * height, width - 4, height - 4), rival)
        if (speaker := self.speaker) and speaker.remark:
            painter.box(QRectF(1, 1, width - 2, _BUBBLE), 14, "paper")
            tip = QPointF(width / 2, _BUBBLE + 13)
            painter.drawPolygon(QPolygonF([tip, tip + QPointF(-11, -14), tip + QPointF(11, -14)]))
            painter.text(QRectF(12, 6, width - 24, 20), speaker.side.name, 15, "paper_link", heavy=True)
            painter.text(
                QRectF(8, 25, width - 16, _BUBBLE - 29), speaker.remark.text, 15, "card_ink", True, CENTRE | WRAP
            )

    def _paint_card(self, painter: Painter, card: QRectF, rival: Rival) -> None:
        fighter = rival.fighter
        assert fighter
        role = seat_colour(rival.seat)
        painter.box(card, 12, "stage_edge", role if rival.is_due else f"{role}/55", 3 if rival.is_due else 1.5)
        painter.setOpacity(1 if fighter.health else 0.45)
        line = card.top() + card.height() * 0.25
        painter.badge(QPointF(card.left() + 18, line), 9, rival.seat)
        painter.text(
            QRectF(card.left() + 33, line - 10, card.width() - 40, 20), rival.side.name, 15, align=LEFT, heavy=True
        )
        line = card.top() + card.height() * 0.68
        for place, each in enumerate(fighter.hand):
            draw_chip(
                painter, QPointF(card.left() + 25 + 35 * place, line), min(31, card.height() * 0.47), card_op(each, 0)
            )
        if fighter.grenades:
            draw_weapon(painter, QPointF(card.right() - 42, line), GRENADE, 0.6)
            painter.text(square(QPointF(card.right() - 19, line), 24), f"×{fighter.grenades}", 14, heavy=True)
        painter.setOpacity(1)


def _in_words(rival: Rival) -> str:
    if rival.fighter is None:
        return rival.remark.text if rival.remark else rival.side.name
    held = tr_plural(
        "{name} holds {cards}, and {count} grenade.",
        "{name} holds {cards}, and {count} grenades.",
        rival.fighter.grenades,
        name=rival.side.name,
        cards=", ".join(map(card_name, rival.fighter.hand)) or tr("no cards"),
    )
    return f"{held} {rival.remark.text}" if rival.remark else held
