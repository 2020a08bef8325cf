"""A game's cabinet: its name, its cover, and the player's place on its ladder."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.cast import CAST, Mood
from quantumarcade.engine.game import Game
from quantumarcade.storage.records import Record
from quantumarcade.text import tr
from quantumarcade.ui.home.card import Card, draw_burst, draw_gold_button
from quantumarcade.widgets.kit.art import draw_glow
from quantumarcade.widgets.kit.cover import draw_cover
from quantumarcade.widgets.kit.faces import draw_character
from quantumarcade.widgets.kit.ladder import draw_tick
from quantumarcade.widgets.kit.stakes import draw_chip
from quantumarcade.widgets.paint import CENTRE, WRAP, Painter, grown, text_width

_COLOURS = ("bright_good", "bright_flip", "bright_phase", "bright_rotation", "bright_seat1")
_RUNGS = len(CAST)


def _screen(face: QRectF) -> QRectF:
    return QRectF(face.left() + 17, face.top() + 58, face.width() - 34, 164)


class Cabinet(Card):
    def __init__(self, game: Game, place: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.game = game
        self._colour = _COLOURS[place % len(_COLOURS)]
        self.show_standing(Record(), is_unfinished=False)

    def show_standing(self, record: Record, is_unfinished: bool) -> None:
        self.record = record
        self.is_unfinished = is_unfinished
        title = tr(self.game.title)
        name = tr("Continue {game}", game=title) if is_unfinished else tr("Play {game}", game=title)
        about = tr(self.game.pitch) + " " + tr("Next: {name}", name=self.next_step)
        self.show_looks((record, is_unfinished), name, about)

    @property
    def next_step(self) -> str:
        preset = self.game.headline
        return tr(preset.climb.name, number=self._next_stake) if preset.rising else tr(self.record.next_rival.name)

    @property
    def _next_stake(self) -> int:
        return min(self.record.cleared + 1, self.game.stakes(self.game.headline)[-1])

    def paint(self, painter: Painter, area: QRectF) -> None:
        super().paint(painter, area)
        if self.underMouse() or self.hasFocus():
            self._paint_pitch(painter, _screen(self._face))

    def _paint_pitch(self, painter: Painter, screen: QRectF) -> None:
        painter.box(screen, 10, "card_ink/88")
        lines = screen.adjusted(10, 7, -10, 0)
        painter.text(
            QRectF(lines.left(), lines.top(), lines.width(), 18),
            tr(self.game.idea).upper(),
            12,
            self._colour,
            heavy=True,
        )
        painter.text(lines.adjusted(0, 20, 0, -62), tr(self.game.pitch), 14, "paper", align=CENTRE | WRAP)
        painter.text(
            QRectF(lines.left(), screen.bottom() - 62, lines.width(), 18), tr(self.game.length), 12, "bright_meter"
        )
        go = QRectF(screen.center().x() - 60, screen.bottom() - 41, 120, 30)
        draw_gold_button(painter, go, tr("Continue") if self.is_unfinished else tr("Play"), 17)

    def paint_face(self, painter: Painter, face: QRectF) -> None:
        tint = self._colour
        painter.box(face.adjusted(6, 30, -6, -1), 14, f"{tint}-38>{tint}-66", f"{tint}-15", 2)
        sign = QRectF(face.left() + 2, face.top(), face.width() - 4, 50)
        painter.box(sign, 14, f"{tint}+42>{tint}", f"{tint}+55", 1.5)
        draw_burst(painter, sign, 14, sign.center(), "shine/16", 18)
        for x in (sign.left() + 14, sign.right() - 14):
            for y in (13, 25, 37):
                painter.disc(QPointF(x, sign.top() + y), 3.2, "paper", f"{tint}-35")
        painter.text(sign.adjusted(24, 0, -24, 0), tr(self.game.tab), 24, "card_ink", heavy=True)
        screen = _screen(face)
        draw_cover(painter, screen, self.game, 11, "card_ink", 4)
        if self.is_unfinished:
            tag = QRectF(screen.right() - 106, screen.top() + 8, 98, 24)
            draw_gold_button(painter, tag, tr("Continue"), 14)
        self._paint_deck(painter, QRectF(face.left(), screen.bottom() + 7, face.width(), 22))
        self._paint_ladder(painter, QRectF(screen.left() - 2, face.bottom() - 87, screen.width() + 4, 78))

    def _paint_deck(self, painter: Painter, deck: QRectF) -> None:
        tint = self._colour
        inset = QPointF(7, 0)
        painter.box(QRectF(deck.left(), deck.bottom() - 2, deck.width(), 10), 3, f"{tint}-28")
        painter.use(f"{tint}-4>{tint}-12", f"{tint}+40", 1.2)
        painter.drawPolygon(
            QPolygonF([deck.topLeft() + inset, deck.topRight() - inset, deck.bottomRight(), deck.bottomLeft()])
        )
        stick = QPointF(deck.left() + 55, deck.center().y() + 2)
        painter.use("card_ink")
        painter.drawEllipse(stick, 13, 4.5)
        painter.line(stick, stick - QPointF(0, 13), "bright_meter", 4)
        painter.disc(stick - QPointF(0, 16), 8, "bright_bad+30>card_red", "card_ink", 1.2)
        for place, role in enumerate(("bright_phase", "bright_flip", "bright_mix")):
            middle = QPointF(deck.right() - 44 - 29 * place, deck.center().y())
            painter.use("card_ink")
            painter.drawEllipse(middle + QPointF(0, 2), 11.5, 6)
            painter.use(role, "card_ink")
            painter.drawEllipse(middle, 10.5, 5)

    def _rungs(self) -> list[tuple[int, bool, bool]]:
        """Each one's number, whether it is done, and whether it is next."""
        record = self.record
        if not self.game.headline.rising:
            return [(bot.rung, bot.level in record.beaten, bot == record.next_rival) for bot in CAST]
        stakes = self.game.stakes(self.game.headline)
        first = max(0, min(self._next_stake - 3, len(stakes) - _RUNGS))
        return [(each, each <= record.cleared, each == self._next_stake) for each in stakes[first : first + _RUNGS]]

    def _paint_ladder(self, painter: Painter, well: QRectF) -> None:
        painter.box(well, 12, "card_ink/78")
        rungs = self._rungs()
        step = (well.width() - 8) / len(rungs)
        centres = [QPointF(well.left() + 4 + step * (place + 0.5), well.top() + 30) for place in range(len(rungs))]
        reached = next(place for place, (_, _, is_next) in enumerate(rungs) if is_next)
        painter.line(centres[0], centres[-1], "bright_meter/22", 3)
        painter.line(centres[0], centres[reached], "bright_mix", 3)
        for place, (number, is_done, is_next) in enumerate(rungs):
            self._paint_rung(painter, centres[place], number, is_done, is_next, is_far=place > reached)
        plate = QRectF(0, well.bottom() - 25, min(well.width(), text_width(self.next_step, 13, heavy=True) + 20), 21)
        plate.moveLeft(
            max(well.left() + 2, min(centres[reached].x() - plate.width() / 2, well.right() - plate.width() - 2))
        )
        painter.box(plate, 10.5, "bright_mix")
        painter.text(grown(plate, -2), self.next_step, 13, "card_ink", heavy=True)

    def _paint_rung(
        self, painter: Painter, centre: QPointF, number: int, is_done: bool, is_next: bool, is_far: bool
    ) -> None:
        radius = 25 if is_next else 19
        if is_next:
            draw_glow(painter, centre, 40, "bright_mix", 45)
        edge = "bright_mix" if is_next else "bright_good" if is_done else "bright_meter/30"
        painter.disc(centre, radius, "card_ink+6", edge, 3 if is_next else 1.5)
        painter.setOpacity(0.45 if is_far else 1)
        if self.game.headline.rising:
            draw_chip(number, painter, centre, radius * 0.8)
        else:
            mood = Mood.BEATEN if is_done and not is_next else Mood.CALM
            draw_character(painter, centre + QPointF(0, 1), radius * 1.25, CAST[number - 1], mood)
        painter.setOpacity(1)
        if is_done:
            draw_tick(painter, centre + QPointF(0.75, 0.72) * radius, 8)
