"""The ribbon that announces a combo on the field."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QPolygonF
from PySide6.QtWidgets import QWidget

from quantumarcade.games.arena.cards import card_op
from quantumarcade.games.arena.skirmish.combos import Combo
from quantumarcade.sound import Sound, play
from quantumarcade.text import tr
from quantumarcade.widgets.kit.art import draw_star
from quantumarcade.widgets.kit.cards import draw_chip
from quantumarcade.widgets.kit.part import Layer, Part
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import LEFT, Painter, text_width


class Ribbon(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Combo"))
        self.combo: Combo | None = None
        self._picture = Layer(self, self._paint_ribbon)
        self._drop = Tween(self)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def announce(self, combo: Combo | None) -> None:
        if combo == self.combo:
            return
        self.combo = combo
        self.setAccessibleDescription(combo.in_words() if combo else "")
        self._drop.play(320, wanted=combo is not None and self.isVisible())
        if combo and self.isVisible():
            play(Sound.LINE)

    def paint_live(self, painter: Painter) -> None:
        if self.combo:
            painter.setOpacity(min(1, 3 * self._drop.progress))
            self._picture.draw(
                painter, self.combo, QPointF(0, -30 + 30 * self._drop.part(easing=QEasingCurve.Type.OutBack))
            )

    def _paint_ribbon(self, painter: Painter) -> None:
        assert self.combo
        name = tr(self.combo.name)
        chips = 50 * len(self.combo.cards)
        width = min(self.area.width() - 80, chips + text_width(name, 28, heavy=True) + 44)
        band = QRectF(-width / 2, -28, width, 60)
        painter.translate(self.area.center())
        painter.rotate(-2.5)
        for side in (-1, 1):
            tail = ((-10, -16), (34, -16), (20, 10), (34, 38), (-10, 38))
            painter.use("card_red+12", "card_ink", 2)
            painter.drawPolygon(QPolygonF([QPointF(side * (width / 2 + across), down) for across, down in tail]))
            draw_star(painter, QPointF(side * (width / 2 + 12), -34), 10, "paper", 4, 0.35)
        painter.box(band, 13, "paper_link-25>card_ink", "bright_mix", 3)
        for place, card in enumerate(self.combo.cards):
            draw_chip(painter, QPointF(band.left() + 37 + 50 * place, 1), 39, card_op(card, 1))
        painter.text(band.adjusted(chips + 22, 0, -14, 0), name, 28, "paper", align=LEFT, heavy=True)
        label = QRectF(band.left() + 26, band.top() - 15, text_width(tr("Combo"), 14, heavy=True) + 26, 22)
        painter.box(label, 11, "bright_bad", "card_ink", 1.5)
        painter.text(label, tr("Combo"), 14, "card_ink", heavy=True)
