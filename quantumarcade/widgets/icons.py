"""Suits and icons as paths in the unit square, so that they look the same with every font."""

import math
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainterPath, QPainterPathStroker, QPolygonF, QTransform
from PySide6.QtWidgets import QAbstractButton, QWidget

from quantumarcade.widgets.paint import Painter, blank_picture
from quantumarcade.widgets.theme import mends_widgets, themed_cache

_THIN = 7  # the top bar's icons are larger than others


def _polygon(*corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    path.closeSubpath()
    return path


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def _stroked(path: QPainterPath, width: float = 11) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return stroker.createStroke(path)


def _strokes(*lines: tuple[tuple[float, float], ...], width: float = 11) -> QPainterPath:
    path = QPainterPath()
    for line in lines:
        path.addPolygon(QPolygonF([QPointF(*point) for point in line]))
    return _stroked(path, width)


def _heart() -> QPainterPath:
    path = QPainterPath(QPointF(50, 95))
    path.cubicTo(30, 72, 3, 56, 3, 31)
    path.cubicTo(3, 3, 41, -2, 50, 25)
    path.cubicTo(59, -2, 97, 3, 97, 31)
    path.cubicTo(97, 56, 70, 72, 50, 95)
    return path


def _stem() -> QPainterPath:
    path = QPainterPath(QPointF(50, 45))
    path.quadTo(50, 88, 33, 98)
    path.lineTo(67, 98)
    path.quadTo(50, 88, 50, 45)
    return path


def _spade() -> QPainterPath:
    return QTransform(0.94, 0, 0, -0.88, 3, 85).map(_heart()).united(_stem())


def _club() -> QPainterPath:
    path = _stem().united(_disc(50, 50, 13))
    for x, y in ((50, 25), (25, 58), (75, 58)):
        path = path.united(_disc(x, y, 22))
    return path


def _undo() -> QPainterPath:
    path = QPainterPath(QPointF(14, 38))
    path.lineTo(60, 38)
    path.cubicTo(96, 38, 96, 86, 60, 86)
    path.lineTo(42, 86)
    path.addPolygon(QPolygonF([QPointF(34, 16), QPointF(12, 38), QPointF(34, 60)]))
    return _stroked(path)


def _meter() -> QPainterPath:
    path = QPainterPath(QPointF(8, 72))
    path.cubicTo(20, 22, 80, 22, 92, 72)
    path.addPolygon(QPolygonF([QPointF(48, 78), QPointF(78, 16)]))
    return _stroked(path)


def _question() -> QPainterPath:
    path = QPainterPath(QPointF(28, 30))
    path.cubicTo(28, 0, 74, 0, 74, 30)
    path.cubicTo(74, 48, 50, 46, 50, 66)
    return _stroked(path).united(_disc(50, 89, 8))


def _together(*parts: QPainterPath) -> QPainterPath:
    """For parts that don't overlap. Uniting them would be slower, and flatten their curves."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for part in parts:
        path.addPath(part)
    return path


def _ringed_question() -> QPainterPath:
    hook = QPainterPath(QPointF(38, 40))
    hook.cubicTo(38, 24, 62, 24, 62, 40)
    hook.cubicTo(62, 50, 50, 48, 50, 58)
    return _together(_stroked(_disc(50, 50, 44), 6), _stroked(hook, 7), _disc(50, 71, 5))


def _speaker(mark: QPainterPath) -> QPainterPath:
    return _together(_polygon((10, 37), (26, 37), (47, 18), (47, 82), (26, 63), (10, 63)), mark)


def _waves() -> QPainterPath:
    path = QPainterPath(QPointF(61, 37))
    path.quadTo(72, 50, 61, 63)
    path.moveTo(73, 24)
    path.quadTo(98, 50, 73, 76)
    return _stroked(path, _THIN)


def _globe() -> QPainterPath:
    lines = _disc(50, 50, 40)
    lines.addEllipse(QPointF(50, 50), 18, 40)
    lines.moveTo(10, 50)
    lines.lineTo(90, 50)
    return _stroked(lines, 7)


def _sliders() -> QPainterPath:
    rails = _strokes(
        ((18, 34), (24, 34)), ((50, 34), (82, 34)), ((18, 66), (50, 66)), ((76, 66), (82, 66)), width=_THIN
    )
    return _together(rails, _stroked(_disc(37, 34, 10), _THIN), _stroked(_disc(63, 66, 10), _THIN))


def _alert() -> QPainterPath:
    return _polygon((50, 10), (94, 86), (6, 86)).subtracted(_strokes(((50, 38), (50, 58))).united(_disc(50, 74, 6)))


def _eye() -> QPainterPath:
    lids = QPainterPath(QPointF(6, 50))
    lids.quadTo(50, -2, 94, 50)
    lids.quadTo(50, 102, 6, 50)
    return _together(_stroked(lids, 8), _disc(50, 50, 14))


def _bulb() -> QPainterPath:
    path = QPainterPath(QPointF(36, 72))
    path.cubicTo(36, 56, 18, 54, 18, 35)
    path.cubicTo(18, -4, 82, -4, 82, 35)
    path.cubicTo(82, 54, 64, 56, 64, 72)
    path.closeSubpath()
    path.moveTo(39, 93)
    path.lineTo(61, 93)
    return _stroked(path)


def _lock() -> QPainterPath:
    shackle = QPainterPath(QPointF(30, 48))
    shackle.lineTo(30, 30)
    shackle.cubicTo(30, 0, 70, 0, 70, 30)
    shackle.lineTo(70, 48)
    body = QPainterPath()
    body.addRoundedRect(QRectF(12, 42, 76, 56), 12, 12)
    return body.united(_stroked(shackle, 12)).subtracted(_strokes(((50, 63), (50, 77)), width=13))


def _star() -> QPainterPath:
    reaches = ((50 if k % 2 == 0 else 22, math.pi * k / 5) for k in range(10))
    return _polygon(*((50 + reach * math.sin(angle), 54 - reach * math.cos(angle)) for reach, angle in reaches))


# Drawn 100 units wide: Qt flattens curves too coarsely when it joins smaller shapes.
_SHAPES: dict[str, Callable[[], QPainterPath]] = {
    "clubs": _club,
    "spades": _spade,
    "hearts": _heart,
    "diamonds": lambda: _polygon((50, 0), (88, 50), (50, 100), (12, 50)),
    "undo": _undo,
    "redo": lambda: QTransform(-1, 0, 0, 1, 100, 0).map(_undo()),
    "close": lambda: _strokes(((22, 22), (78, 78)), ((78, 22), (22, 78))),
    "tick": lambda: _strokes(((18, 54), (42, 76), (84, 26))),
    "equal": lambda: _strokes(((22, 36), (78, 36)), ((22, 64), (78, 64))),
    "dash": lambda: _strokes(((22, 50), (78, 50))),
    "back": lambda: _strokes(((64, 18), (32, 50), (64, 82))),
    "forward": lambda: _strokes(((36, 18), (68, 50), (36, 82))),
    "down": lambda: _polygon((20, 34), (80, 34), (50, 74)),
    "shield": lambda: _polygon((50, 0), (92, 16), (88, 62), (50, 100), (12, 62), (8, 16)),
    "bolt": lambda: _polygon((62, 0), (18, 56), (46, 56), (36, 100), (82, 40), (54, 40)),
    "sliders": _sliders,
    "bars": lambda: _strokes(*(((x, 88), (x, top)) for x, top in ((14, 58), (38, 14), (62, 40), (86, 70)))),
    "globe": _globe,
    "wave": lambda: _strokes(tuple((6 + 4 * step, 50 - 32 * math.sin(step * math.tau / 22)) for step in range(23))),
    "menu": lambda: _strokes(*(((18, y), (82, y)) for y in (27, 50, 73)), width=_THIN),
    "ringed_question": _ringed_question,
    "sound": lambda: _speaker(_waves()),
    "muted": lambda: _speaker(_strokes(((62, 36), (90, 64)), ((90, 36), (62, 64)), width=9)),
    "alert": _alert,
    "question": _question,
    "plus": lambda: _strokes(((20, 50), (80, 50)), ((50, 20), (50, 80))),
    "meter": _meter,
    "star": _star,
    "hollow_star": lambda: _star().subtracted(QTransform(0.6, 0, 0, 0.6, 20, 21.6).map(_star())),
    "flask": lambda: _strokes(((32, 10), (68, 10)), ((40, 10), (40, 40), (14, 88), (86, 88), (60, 40), (60, 10))),
    "flag": lambda: _strokes(((22, 92), (22, 12), (82, 12), (66, 34), (82, 56), (22, 56))),
    "eye": _eye,
    "lock": _lock,
    "bulb": _bulb,
    "list": lambda: _strokes(*(line for y in (22, 50, 78) for line in (((10, y), (11, y)), ((34, y), (90, y))))),
    "chevron": lambda: _strokes(((20, 36), (50, 66), (80, 36))),
    "dot": lambda: _disc(50, 50, 26),
}


@cache
def shape(name: str) -> QPainterPath:
    return QTransform.fromScale(0.01, 0.01).map(_SHAPES[name]())


@themed_cache
def _icon(name: str, role: str) -> QIcon:
    made = QIcon()
    for mode, shade in ((QIcon.Mode.Normal, role), (QIcon.Mode.Disabled, "icon/35")):
        pixmap = blank_picture(QSize(64, 64), 1)
        with Painter(pixmap) as painter:
            painter.glyph(shape(name), QRectF(0, 0, 64, 64), shade)
        made.addPixmap(pixmap, mode)
    return made


def set_icon(button: QAbstractButton, name: str, role: str = "icon") -> None:
    """It follows the theme. An empty name takes it off."""
    button.setProperty("glyph", name and f"{name} {role}")
    button.setIcon(_icon(name, role) if name else QIcon())


@mends_widgets
def _recolour(widget: QWidget) -> None:
    if isinstance(widget, QAbstractButton) and (glyph := widget.property("glyph")):
        set_icon(widget, *glyph.split())
