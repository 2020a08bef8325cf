"""The faces that players pick for themselves."""

from functools import cache

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QIcon
from PySide6.QtSvg import QSvgRenderer

from quantumarcade.assets import resource
from quantumarcade.text import phrase
from quantumarcade.widgets.kit.art import stamp
from quantumarcade.widgets.paint import Painter, blank_picture

# In the order of resources/faces/players.svg. A stored player holds a place in this list, so add only at its end.
PORTRAITS = (
    phrase("Captain"),
    phrase("Otter"),
    phrase("Fox"),
    phrase("Panda"),
    phrase("Frog"),
    phrase("Owl"),
    phrase("Axolotl"),
    phrase("Astronaut"),
)
_HEAD = 84
_SHEET = 124


@cache
def _art() -> QSvgRenderer:
    return QSvgRenderer(str(resource("faces/players.svg")))


def _draw(painter: Painter, face: int, scale: float) -> None:
    group = f"face{face % len(PORTRAITS)}"
    painter.scale(scale, scale)
    _art().render(painter, group, _art().boundsOnElement(group))


def draw_portrait(painter: Painter, centre: QPointF, size: float, face: int) -> None:
    """`size` is the head's width."""
    stamp(painter, centre, _SHEET * size / _HEAD, _draw, face, size / _HEAD)


def portrait_icon(face: int, side: int) -> QIcon:
    picture = blank_picture(QSize(side, side), 2)
    with Painter(picture) as painter:
        painter.translate(side / 2, side / 2)
        _draw(painter, face, side / _SHEET)
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
    return icon
