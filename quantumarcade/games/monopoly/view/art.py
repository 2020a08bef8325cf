"""The sea, the board, its squares, and the pawns that stand on them."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

from quantumarcade.assets import resource
from quantumarcade.dice import Dice
from quantumarcade.games.monopoly.squares import SQUARE_NAMES, address
from quantumarcade.games.monopoly.view.ring import LIP, Ring
from quantumarcade.text import tr
from quantumarcade.widgets.kit.art import draw_glow, on_circle, stamp
from quantumarcade.widgets.paint import LEFT, Painter, grown, square, text_width
from quantumarcade.widgets.theme import bright, colour, seat_colour

TILE_RADIUS = 12
_PAWN = 68  # its height, as drawn below
_MOST_HOUSES = 4  # as drawn


@dataclass(frozen=True)
class Plot:
    """What a square shows."""

    detail: str  # under its name
    owner: int | None = None
    houses: int = 0
    chest: str = ""  # what the chest holds, if it stands here
    plate: str = "paper"  # its colour, while nobody owns it


@cache
def _picture(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(resource(f"squares/{name}.svg")))


def draw_sea(painter: Painter, area: QRectF) -> None:
    light = QRadialGradient(area.center(), area.width() * 0.62)
    light.setColorAt(0.4, colour("sea"))
    light.setColorAt(1, colour("sea_edge"))
    painter.fillRect(grown(area, 2), light)
    dice = Dice(0, "waves")
    for _ in range(110):
        start = QPointF(dice.random() * area.width(), dice.random() * area.height())
        wave = QPainterPath(start)
        for crest in (1, 2):
            wave.quadTo(start + QPointF(12 * crest - 6, 7), start + QPointF(12 * crest, 0))
        painter.curve(wave, "text/9", 1.6)


def draw_board(painter: Painter, ring: Ring) -> None:
    painter.box(ring.top_face.translated(0, LIP), 20, "wood-8>wood-30")
    painter.box(grown(ring.top_face, -1), 20, "bright_mix+62>bright_mix+45", "paper", 2)
    painter.box(ring.middle, TILE_RADIUS + 4, "stage", "card_ink", 2.5)


def draw_scenery(painter: Painter, ring: Ring, number: int) -> None:
    """The picture covers its room, and is a little veiled so that the pawns stand out."""
    room = ring.scene(number)
    picture = _picture(address(number))
    size = picture.viewBoxF().size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    window = QPainterPath()
    window.addRoundedRect(ring.tile(number), TILE_RADIUS, TILE_RADIUS)
    painter.setClipPath(window)
    corner = room.topLeft() - QPointF(size.width() - room.width(), 1.2 * (size.height() - room.height())) / 2
    picture.render(painter, QRectF(corner, size))
    painter.box(room, 0, "card_ink/4>card_ink/30")
    painter.setClipping(False)
    tag = QRectF(room.left() + 7, room.top() + 6, 48, 23)
    painter.box(tag, 7, "card_ink/85")
    painter.text(tag, address(number), 16, "paper", heavy=True)


def draw_plot(painter: Painter, ring: Ring, number: int, plot: Plot, initials: tuple[str, ...]) -> None:
    tile = ring.tile(number)
    plate = ring.plate(number)
    painter.setClipRect(grown(plate, 0.2))
    painter.box(tile, TILE_RADIUS, plot.plate if plot.owner is None else f"{bright(seat_colour(plot.owner))}+12")
    painter.setClipping(False)
    painter.line(plate.topLeft(), plate.topRight(), "card_ink", 2)
    painter.box(tile, TILE_RADIUS, None, "card_ink", 2.5)
    words = plate.adjusted(10, 3, -6 if plot.owner is None else -36, -3)
    half = words.height() / 2
    painter.text(
        words.adjusted(0, 0, 0, -half + 2),
        tr(SQUARE_NAMES[number]),
        round(half * 0.9),
        "card_ink",
        align=LEFT,
        heavy=True,
    )
    painter.text(words.adjusted(0, half + 1, 0, 0), plot.detail, round(half * 0.74), "card_ink", True, LEFT)
    if plot.owner is not None:
        centre = QPointF(plate.right() - 21, plate.center().y())
        painter.use(None, "card_ink", 2)
        painter.seat_shape(centre, 12, plot.owner)
        painter.text(square(centre, 22), initials[plot.owner], 13, "card_ink", heavy=True)
        for house in range(min(plot.houses, _MOST_HOUSES)):
            _draw_house(painter, QPointF(plate.left() + 17 + 21 * house, plate.top() - 1), plot.owner)
    if plot.chest:
        _draw_chest(painter, ring.scene(number), plot.chest)


def _draw_house(painter: Painter, foot: QPointF, seat: int) -> None:
    corners = ((-8, 0), (-8, -11), (-10, -11), (0, -21), (10, -11), (8, -11), (8, 0))
    painter.use(f"{bright(seat_colour(seat))}+30>{bright(seat_colour(seat))}", "card_ink", 1.8)
    painter.drawPolygon(QPolygonF([foot + QPointF(*each) for each in corners]))
    painter.box(QRectF(foot.x() - 2.5, foot.y() - 8, 5, 8), 1, "card_ink")


def _draw_chest(painter: Painter, scene: QRectF, amount: str) -> None:
    """Beside the address, or under it on a tall square."""
    is_tall = scene.height() > scene.width()
    centre = QPointF(scene.center().x(), scene.top() + (88 if is_tall else 26))
    if scene.width() < 260 and not is_tall:
        centre.setX(scene.left() + 55 + (scene.width() - 55 - 66) / 2)
    size = 1.3 if is_tall else 0.72
    draw_glow(painter, centre, 46 * size, "bright_mix", 85)
    _picture("chest").render(painter, QRectF(centre - QPointF(32, 28) * size, centre + QPointF(32, 28) * size))
    draw_pill(painter, centre + QPointF(0, 28 * size + 5), amount, 12, "bright_mix", "card_ink")


def draw_pill(painter: Painter, centre: QPointF, text: str, size: int, fill: str, ink: str) -> None:
    stamp(painter, centre, pill_width(text, size) + 6, _paint_pill, text, size, fill, ink)


def pill_width(text: str, size: int) -> float:
    return text_width(text, size, heavy=True) + size * 0.9


def _paint_pill(painter: Painter, text: str, size: int, fill: str, ink: str) -> None:
    pill = QRectF(0, 0, pill_width(text, size), size * 1.55)
    pill.moveCenter(QPointF())
    painter.box(pill, pill.height() / 2, fill, "card_ink", 1.5)
    painter.text(pill, text, size, ink, heavy=True)


def draw_pawn(painter: Painter, foot: QPointF, height: float, seat: int, initial: str, is_ghost: bool) -> None:
    """Sizes go in steps, since each is kept as a picture."""
    height = max(4, round(height / 3) * 3)
    stamp(painter, foot - QPointF(0, height / 2), height * 1.6, _paint_pawn, height, seat, initial, is_ghost)


def _paint_pawn(painter: Painter, height: float, seat: int, initial: str, is_ghost: bool) -> None:
    role = bright(seat_colour(seat))
    head = QPointF(0, -18)
    painter.scale(height / _PAWN, height / _PAWN)
    body = QPainterPath(QPointF(-6, -8))
    body.cubicTo(QPointF(-6, 8), QPointF(-11, 16), QPointF(-15, 23))
    body.cubicTo(QPointF(-22, 25), QPointF(-22, 33), QPointF(-15, 33))
    body.lineTo(15, 33)
    body.cubicTo(QPointF(22, 33), QPointF(22, 25), QPointF(15, 23))
    body.cubicTo(QPointF(11, 16), QPointF(6, 8), QPointF(6, -8))
    if is_ghost:
        draw_glow(painter, QPointF(), 52, "shine", 70)
    painter.use("shine/55" if is_ghost else "card_ink/40")
    painter.drawEllipse(QPointF(0, 33), 24, 6)
    fill = f"{role}+35/85>{role}/72" if is_ghost else f"{role}+25>{role}-8"
    for edge, width in (("card_ink/70", 7.5), ("shine", 4)) if is_ghost else (("shine", 8), ("card_ink", 3)):
        painter.use(fill if width < 6 else None, edge, width)
        painter.drawPath(body)
        painter.seat_shape(head, 15, seat)
    painter.text(square(head, 28), initial, 19, "card_ink", heavy=True)


def draw_phase(painter: Painter, centre: QPointF, turn: float) -> None:
    """An arrow to the right is a plus, and one to the left a minus."""
    stamp(painter, centre, 28, _paint_phase, round(turn * 32) % 32)


def _paint_phase(painter: Painter, step: int) -> None:
    heading = 90 - step * 360 / 32
    role = "bright_phase" if step == 0 else "bright_flip"
    painter.disc(QPointF(), 11.5, "card_ink", "shine", 2)
    tip = on_circle(QPointF(), 7, heading)
    for end in (on_circle(QPointF(), -7, heading), *(on_circle(tip, 6, heading + turn) for turn in (140, 220))):
        painter.line(tip, end, role, 2.2)


def draw_bits(painter: Painter, left: QPointF, digits: str, wire: int, side: float) -> None:
    """A square's address, with the digit that this wire spells picked out."""
    for place, digit in enumerate(digits):
        cell = QRectF(left.x() + place * side * 0.82, left.y() - side / 2, side * 0.74, side)
        is_lit = place == len(digits) - 1 - wire
        painter.box(cell, 3, "text" if is_lit else "text/8")
        painter.text(grown(cell, 2), digit, round(side * 0.72), "stage" if is_lit else "table_dim/75", heavy=True)
