"""The top of the desk: what to do, and the three stars or Rush's score."""

from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtWidgets import QWidget

from quantumarcade.text import tr
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_glow, draw_tray
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import LEFT, TOP_LEFT, WRAP, Painter, square, wrapped_size
from quantumarcade.widgets.speech import announce

_TITLE = 40
_TALLEST_TEXT = 126


class Heading(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = ""
        self.text = ""

    def show_words(self, title: str, text: str) -> bool:
        """True if they are new."""
        if (title, text) == (self.title, self.text):
            return False
        self.title = title
        self.text = text
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        announce(self, f"{title}. {text}")
        self.redraw()
        return True

    def height_for(self, width: float) -> float:
        return _TITLE + min(_TALLEST_TEXT, max(44, wrapped_size(self.text, int(width), 17).height() + 2))

    def paint_still(self, painter: Painter) -> None:
        area = self.area
        painter.text(
            QRectF(0, 0, area.width(), _TITLE - 2),
            self.title,
            28 if len(self.title) < 40 else 15,
            align=LEFT,
            heavy=True,
        )
        painter.text(area.adjusted(0, _TITLE, 0, 0), self.text, 17, align=TOP_LEFT | WRAP)


@dataclass(frozen=True)
class Badge:
    label: str
    is_lit: bool = False
    is_lost: bool = False
    figure: str = ""  # in place of a star


class Badges(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Stars"))
        self.badges: tuple[Badge, ...] = ()
        self._fresh: list[int] = []
        self._popping = Tween(self)

    def show_badges(self, *badges: Badge) -> None:
        if badges == self.badges:
            return
        was_lit = [number for number, each in enumerate(self.badges) if each.is_lit]
        self._fresh = [number for number, each in enumerate(badges) if each.is_lit and number not in was_lit]
        self.badges = badges
        lit = (f"{each.label} {each.figure or '★☆'[not each.is_lit]}" for each in badges)
        self.setAccessibleDescription(", ".join(lit))
        self._popping.play(350 * len(self._fresh), wanted=bool(self._fresh))

    def paint_still(self, painter: Painter) -> None:
        draw_tray(painter, self.area)

    def paint_live(self, painter: Painter) -> None:
        width = (self.area.width() - 12) / 3
        for number, badge in enumerate(self.badges):
            centre = QPointF(6 + width * (number + 0.5), 28)
            if badge.figure:
                room = QRectF(centre.x() - width / 2, 6, width, 44)
                painter.text(room, badge.figure, 28, "bad" if badge.is_lost else "text", heavy=True)
            else:
                painter.glyph(shape("hollow_star"), square(centre, 38), "text/18" if badge.is_lost else "mark/60")
            if badge.is_lit:
                grown = 1.0
                if number in self._fresh:
                    grown = self._popping.part(self._fresh.index(number), len(self._fresh), QEasingCurve.Type.OutBack)
                draw_glow(painter, centre, 27, "bright_mix", 45)
                painter.glyph(shape("star"), square(centre, 43 * grown), "mark")
                painter.glyph(shape("star"), square(centre, 36 * grown), "bright_mix+20>bright_mix")
            role = "mark" if badge.is_lit else "table_dim" if badge.is_lost else "text"
            painter.text(QRectF(centre.x() - width / 2, 50, width, 20), badge.label, 13, role, heavy=True)
