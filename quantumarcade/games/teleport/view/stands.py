"""Each player's stand beside their pod, the rival's bubble, and the key to the deck."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.cast import Mood
from quantumarcade.engine.sides import Side
from quantumarcade.games.teleport.bluff.rally import DECK
from quantumarcade.games.teleport.events import HIDDEN
from quantumarcade.games.teleport.narrator import spelled
from quantumarcade.games.teleport.view.art import draw_coin
from quantumarcade.quantum.circuit import Op
from quantumarcade.sound import play
from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.kit.cards import draw_card_back, draw_chip
from quantumarcade.widgets.kit.faces import draw_face, voice_of
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import LEFT, WRAP, Painter, square
from quantumarcade.widgets.theme import seat_colour

_FACE_HEIGHT = 84


@dataclass(frozen=True)
class Player:
    side: Side
    seat: int
    points: int
    gain: int = 0  # in the rally on show
    cards: str = ""  # dealt for it
    is_due: bool = False
    mood: Mood = Mood.CALM
    habit: str = ""


class Stand(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Player"))
        self.player: Player | None = None
        self._hop = Tween(self)

    def show_player(self, player: Player, is_news: bool) -> None:
        old = self.player
        if player == old:
            return
        self.player = player
        self._hop.play(600, wanted=is_news and self.isVisible() and old is not None and player.points > old.points)
        points = tr_plural("{count} point.", "{count} points.", player.points)
        self.setAccessibleName(player.side.name)
        self.setAccessibleDescription(f"{points} {spelled(player.cards)}".strip())
        self.setToolTip(plain_tip(player.habit))
        self.redraw()

    def paint_still(self, painter: Painter) -> None:
        player = self.player
        if player is None:
            return
        role = seat_colour(player.seat)
        card = self.area.adjusted(2, _FACE_HEIGHT + 14, -2, -2)
        painter.box(card, 16, "stage_edge", role if player.is_due else f"{role}/55", 3 if player.is_due else 1.5)
        name = QRectF(card.left() + 6, card.top() + 38, card.width() - 12, 24)
        painter.text(name, player.side.name, 19, heavy=True)
        painter.text(name.adjusted(0, 24, 0, 50), str(player.points), 44, "mark", heavy=True)
        if not player.cards:
            painter.text(name.translated(0, 76), tr_plural("point", "points", player.points), 14, "table_dim", True)
        for place, each in enumerate(player.cards):
            centre = QPointF(card.center().x() + 36 * place - 18, card.bottom() - 25)
            if each == HIDDEN:
                draw_card_back(painter, centre, 31)
            else:
                draw_chip(painter, centre, 28, Op(each, 0))

    def paint_live(self, painter: Painter) -> None:
        if player := self.player:
            hop = math.sin(math.pi * self._hop.progress)
            face = QPointF(self.area.center().x(), _FACE_HEIGHT - 10 * hop)
            draw_face(painter, face, 96, player.side, player.seat, player.mood)
            if player.gain:
                draw_coin(painter, QPointF(self.area.right() - 21, 40 - 18 * hop), 19, f"+{player.gain}")


class Bubble(Part):
    """Its tail points down at the stand on the right."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Opponent"))
        self.text = ""
        self._name = ""

    def say(self, side: Side, text: str, is_news: bool) -> None:
        if (side.name, text) == (self._name, self.text):
            return
        self._name = side.name
        self.text = text
        self.setAccessibleDescription(text and f"{side.name}: {text}")
        if text and is_news and side.character and self.isVisible():
            play(voice_of(side.character))
        self.redraw()

    def paint_still(self, painter: Painter) -> None:
        if not self.text:
            return
        bubble = QRectF(1, 1, self.area.width() - 2, 96)
        tip = QPointF(bubble.right() - 64, self.area.bottom())
        painter.box(bubble, 15, "paper")
        painter.drawPolygon(QPolygonF([tip, *(QPointF(tip.x() + side, bubble.bottom() - 1) for side in (-24, 10))]))
        painter.text(QRectF(17, 8, bubble.width() - 30, 22), self._name, 16, "paper_link", align=LEFT, heavy=True)
        painter.text(bubble.adjusted(16, 28, -12, -6), self.text, 17, "card_ink", True, LEFT | WRAP)


class DeckKey(Part):
    """All six cards, with the viewer's own two ringed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("The deck"))
        self.held = ""
        self.setAccessibleDescription(spelled(DECK))
        self.setToolTip(plain_tip(tr("Each rally deals two of these six cards to each player. Yours are ringed.")))

    def show_held(self, held: str) -> None:
        if held != self.held:
            self.held = held
            self.redraw()

    def paint_still(self, painter: Painter) -> None:
        painter.text(QRectF(0, 6, self.area.width(), 20), tr("The deck"), 13, "table_dim", True)
        for place, card in enumerate(DECK):
            centre = QPointF(self.area.center().x() + 34 * (place % 2) - 17, 46 + 33 * (place // 2))
            is_held = place % 2 < self.held.count(card)
            draw_chip(painter, centre, 26, Op(card, 0), is_fixed=not is_held)
            if is_held:
                painter.box(square(centre + QPointF(0, 1), 31), 7, None, "text", 1.6)
