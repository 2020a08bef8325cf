"""Above the felt: the way through a run, the dealer, and the charms."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPolygonF

from quantumarcade.games.blackjack.hand import DEALER
from quantumarcade.games.blackjack.run.bosses import Boss
from quantumarcade.games.blackjack.run.charms import MOST_CHARMS, Charm
from quantumarcade.games.blackjack.run.state import TABLES
from quantumarcade.games.blackjack.view.boss_art import draw_ruff, draw_trick
from quantumarcade.games.blackjack.view.charm_art import draw_charm
from quantumarcade.games.blackjack.view.hosts import Dealer
from quantumarcade.sound import play
from quantumarcade.text import tr
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_glow, draw_shadow
from quantumarcade.widgets.kit.faces import colour_of, draw_character, draw_face, voice_of
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import LEFT, WRAP, Painter, square

FACE_ROOM = 170  # at the right end of the dealer's part


class Track(Part):
    """The tables of a run, or just a mode's name."""

    def __init__(self) -> None:
        super().__init__(name=tr("Progress"))
        self._looks: tuple[str, tuple[Boss, ...], str] = ("", (), "")

    def show_track(self, heading: str, bosses: tuple[Boss, ...], footing: str) -> None:
        """The last of the `bosses` is the present one."""
        if (heading, bosses, footing) != self._looks:
            self._looks = (heading, bosses, footing)
            self.setAccessibleDescription(f"{heading}. {footing}")
            self.redraw()

    def paint_still(self, painter: Painter) -> None:
        heading, bosses, footing = self._looks
        width = self.area.width()
        if not bosses:
            painter.text(QRectF(4, 14, width, 40), heading, 28, "mark", align=LEFT, heavy=True)
            painter.text(QRectF(4, 54, width - 4, 40), footing, 14, "table_dim", True, LEFT | WRAP)
            return
        painter.text(QRectF(4, 6, width, 20), heading.upper(), 14, "mark", align=LEFT, heavy=True)
        painter.text(QRectF(4, 79, width, 20), footing, 13, "table_dim", True, LEFT)
        step = (width - 56) / (TABLES - 1)
        now = len(bosses) - 1
        for table in reversed(range(TABLES)):
            centre = QPointF(28 + step * table, 53)
            if table:
                painter.line(centre, centre - QPointF(step, 0), "bright_mix" if table <= now else "text/25", 3)
            if table < now:
                painter.disc(centre, 16, "bright_mix")
                painter.glyph(shape("tick"), square(centre, 20), "card_ink")
            elif table == now:
                painter.disc(centre, 24, "tray", "bright_mix", 2.5)
                draw_character(painter, centre + QPointF(0, 2), 30, bosses[-1].character)
            else:
                painter.disc(centre, 16, "tray", "table_dim/60", 1.5)
                painter.glyph(shape("star" if table == TABLES - 1 else "question"), square(centre, 17), "table_dim")


class DealerCorner(Part):
    """The dealer leans on the table's edge, with a bubble to the left."""

    def __init__(self) -> None:
        super().__init__(name=tr("Dealer"))
        self.dealer: Dealer | None = None
        self._hop = Tween(self)

    def show_dealer(self, dealer: Dealer, is_news: bool) -> None:
        if dealer == self.dealer:
            return
        is_new_remark = self.dealer is None or dealer.remark.text != self.dealer.remark.text
        if is_news and is_new_remark and dealer.side.character and self.isVisible():
            play(voice_of(dealer.side.character))
            self._hop.play(380)
        self.dealer = dealer
        self.setAccessibleDescription(f"{dealer.side.name}: {dealer.remark.text}")
        self.redraw()

    @property
    def _face(self) -> QPointF:
        return QPointF(self.area.width() - FACE_ROOM / 2, 66)

    def paint_still(self, painter: Painter) -> None:
        dealer = self.dealer
        if dealer is None:
            return
        bubble = QRectF(6, 10, self.area.width() - FACE_ROOM + 4, 84)
        draw_shadow(painter, bubble, 15, drop=1)
        painter.use("paper")
        tail = ((-2, 44), (22, 56), (-2, 66))
        painter.drawPolygon(QPolygonF([QPointF(bubble.right() + across, down) for across, down in tail]))
        painter.box(bubble, 15, "paper")
        name = " · ".join(filter(None, (dealer.side.name, dealer.title)))
        painter.text(QRectF(20, 17, bubble.width() - 26, 24), name, 17, "paper_bad", align=LEFT, heavy=True)
        painter.text(bubble.adjusted(14, 30, -10, -5), dealer.remark.text, 15, "card_ink", True, LEFT | WRAP)

    def paint_live(self, painter: Painter) -> None:
        dealer = self.dealer
        if dealer is None:
            return
        hop = QPointF(0, -8 * math.sin(math.pi * self._hop.progress))
        if dealer.boss:
            draw_ruff(painter, self._face + hop, dealer.boss)
        draw_face(painter, self._face + hop, 84, dealer.side, DEALER, dealer.remark.mood)
        if character := dealer.side.character:
            role = colour_of(character)
            for side in (-1, 1):
                paw = QRectF(self._face.x() + side * 60 - 19, 99, 38, 25)
                painter.box(paw, 12, f"{role}+15>{role}", f"{role}-50", 2)
                for finger in (-6, 6):
                    top = paw.center() + QPointF(finger, 2)
                    painter.line(top, top + QPointF(0, 9), f"{role}-50", 1.5)
        if dealer.boss:
            draw_trick(painter, self._face + QPointF(60, 14), 21, dealer.boss)


class CharmRail(Part):
    pointed = Signal()  # `charm` has changed

    def __init__(self) -> None:
        super().__init__(name=tr("Charms"))
        self.charm: Charm | None = None  # under the pointer
        self._charms: tuple[Charm, ...] = ()
        self._fired: tuple[Charm, ...] = ()
        self._flash = Tween(self)
        self.setMouseTracking(True)

    def show_charms(self, charms: tuple[Charm, ...], fired: tuple[Charm, ...]) -> None:
        if fired and self.isVisible():
            self._fired = fired
            self._flash.play(900)
        if charms != self._charms:
            self._charms = charms
            self.setAccessibleDescription(" ".join(f"{tr(each.name)}: {tr(each.sentence)}" for each in charms))
            self.redraw()

    def _centre(self, place: int) -> QPointF:
        return QPointF(self.area.width() * (place + 0.5) / MOST_CHARMS, 38)

    def paint_still(self, painter: Painter) -> None:
        width = self.area.width() / MOST_CHARMS - 6
        for place, charm in enumerate(self._charms):
            centre = self._centre(place)
            painter.line(QPointF(centre.x(), -20), centre, "bright_mix", 2)
            draw_charm(painter, centre, 26, charm)
            name = QRectF(centre.x() - width / 2, 65, width, 18)
            painter.text(name, tr(charm.name), 14, heavy=True)
            painter.text(name.translated(0, 17), tr(charm.tagline), 13, "table_dim")

    def paint_live(self, painter: Painter) -> None:
        for place, charm in enumerate(self._charms):
            if self._flash.is_playing and charm in self._fired:
                strength = round(90 * math.sin(math.pi * self._flash.progress))
                draw_glow(painter, self._centre(place), 44, "bright_mix+40", strength)

    def _point_at(self, charm: Charm | None) -> None:
        if charm != self.charm:
            self.charm = charm
            self.pointed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = int(event.position().x() * MOST_CHARMS / self.width())
        self._point_at(self._charms[place] if 0 <= place < len(self._charms) else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)
