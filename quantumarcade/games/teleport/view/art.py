"""The space station: its window and floor, the pods, the qubit's orb, and the pair's helix."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QRadialGradient

from quantumarcade.dice import Dice
from quantumarcade.quantum.explain import ket
from quantumarcade.quantum.gates import Vector
from quantumarcade.widgets.kit.art import draw_glow, draw_ket, draw_star, stamp
from quantumarcade.widgets.kit.dial import draw_needle
from quantumarcade.widgets.paint import Painter, grown, square, text_width
from quantumarcade.widgets.theme import bright, colour, seat_colour

HORIZON = 352  # these are heights on the stage
DECK = 448  # where the console begins
POD_FOOT = 396
ORB_HEIGHT = 262
ORB = 48  # its radius
_POD_TOP = 172
_POD = 74  # half its width


def draw_station(painter: Painter, area: QRectF, top: float) -> None:
    """`top` is that of the stage."""
    horizon = top + HORIZON
    middle = area.center().x()
    painter.box(QRectF(-2, -2, area.width() + 4, horizon + 4), 0, "table_edge>sea_edge")
    draw_glow(painter, QPointF(area.width() * 0.24, top + 110), 340, "accent", 30)
    draw_glow(painter, QPointF(area.width() * 0.8, top + 190), 320, "bright_seat2", 22)
    dice = Dice(0, "stars")
    for count in range(170):
        star = QPointF(dice.random() * area.width(), dice.random() * horizon)
        if count % 19:
            painter.disc(star, 0.5 + dice.random() * 0.8, f"text/{20 + 10 * dice.below(6)}")
        else:
            draw_star(painter, star, 6, "text/85", 4, 0.3)
    _draw_ringed_planet(painter, QPointF(middle - 292, top + 104))
    world = QPointF(middle, horizon + 1130)
    painter.setClipRect(QRectF(0, 0, area.width(), horizon))
    for reach, strength in ((26, 5), (16, 7), (7, 12)):
        painter.disc(world, 1180 + reach, f"bright_phase/{strength}")
    painter.disc(world, 1180, "sea+14")
    for across, up, width in ((-230, 14, 110), (-190, 27, 90), (150, 24, 110), (190, 11, 130)):
        painter.box(QRectF(middle + across, horizon - up, width, 6), 3, "shine/22")
    painter.setClipping(False)
    for side, edge in ((1, 0), (-1, area.width())):
        frame = QPainterPath(QPointF(edge, -2))
        frame.lineTo(edge + side * 74, -2)
        frame.quadTo(QPointF(edge + side * 14, top + 40), QPointF(edge + side * 12, top + 190))
        frame.lineTo(edge + side * 12, horizon)
        frame.lineTo(edge, horizon)
        painter.use("stage_edge", "line", 2)
        painter.drawPath(frame)
    painter.box(QRectF(-2, horizon, area.width() + 4, DECK - HORIZON + 20), 0, "stage+6>stage", "line", 2)
    for ray in range(-14, 15):
        painter.line(QPointF(middle + ray * 58, horizon), QPointF(middle + ray * 126, top + DECK + 10), "text/5")
    console = QPainterPath(QPointF(-4, top + DECK + 2))
    console.quadTo(QPointF(middle, top + DECK - 24), QPointF(area.width() + 4, top + DECK + 2))
    console.lineTo(area.bottomRight() + QPointF(4, 4))
    console.lineTo(area.bottomLeft() + QPointF(-4, 4))
    painter.use("raised>background", "wire", 3)
    painter.drawPath(console)


def _draw_ringed_planet(painter: Painter, centre: QPointF) -> None:
    painter.disc(centre, 16, "bright_mix+25>bright_flip")
    painter.save()
    painter.translate(centre)
    painter.rotate(-18)
    painter.use(None, "text/70", 2)
    painter.drawArc(QRectF(-31, -8, 62, 16), 122 * 16, 296 * 16)
    painter.restore()


def pod_room(across: float) -> QRectF:
    return QRectF(across - 104, _POD_TOP - 48, 208, POD_FOOT - _POD_TOP + 90)


def draw_pod(painter: Painter, across: float, seat: int) -> None:
    role = bright(seat_colour(seat))
    foot = QPointF(across, POD_FOOT)
    draw_glow(painter, QPointF(across, ORB_HEIGHT + 30), 170, role, 30)
    painter.use("shade/35")
    painter.drawEllipse(foot + QPointF(0, 24), 110, 19)
    painter.use("wire-35")
    painter.drawEllipse(foot + QPointF(0, 14), 98, 23)
    painter.drawRect(QRectF(across - 98, POD_FOOT, 196, 14))
    painter.use("wire+12>wire-12", "wire+25", 1.5)
    painter.drawEllipse(foot, 98, 23)
    painter.use(f"{role}+70>{role}")
    painter.drawEllipse(foot, _POD + 2, 15)
    glass = QRectF(across - _POD, _POD_TOP, 2 * _POD, POD_FOOT - _POD_TOP)
    painter.box(glass, 0, f"{role}/10>{role}/38")
    for side in (glass.left(), glass.right()):
        painter.line(QPointF(side, _POD_TOP), QPointF(side, POD_FOOT), f"{role}/70", 1.6)
    painter.use(None, f"{role}/24", 1.4)
    for height in range(_POD_TOP + 36, POD_FOOT - 10, 44):
        painter.drawEllipse(QPointF(across, height), _POD - 5, 11)
    painter.box(QRectF(glass.left() + 9, _POD_TOP + 28, 6, 104), 3, "shine/24")
    painter.box(QRectF(glass.left() + 9, _POD_TOP + 142, 6, 24), 3, "shine/24")
    painter.use(f"{role}+35")
    painter.drawEllipse(QPointF(across, _POD_TOP + 4), _POD + 2, 12)
    dome = QPainterPath(QPointF(across - 90, _POD_TOP - 2))
    dome.cubicTo(
        QPointF(across - 72, _POD_TOP - 50), QPointF(across + 72, _POD_TOP - 50), QPointF(across + 90, _POD_TOP - 2)
    )
    dome.quadTo(QPointF(across, _POD_TOP + 20), QPointF(across - 90, _POD_TOP - 2))
    painter.use("wire+22>wire-20", "wire+35", 1.5)
    painter.drawPath(dome)
    painter.box(QRectF(across - 20, _POD_TOP - 45, 40, 12), 5, role, "card_ink/60", 1.5)
    for lamp in range(-2, 3):
        painter.disc(QPointF(across + 28 * lamp, _POD_TOP - 3 - lamp**2), 3.4, role)
        painter.disc(foot + QPointF(36 * lamp, 30 - 2.4 * lamp**2), 3, role)


def draw_orb(
    painter: Painter, centre: QPointF, arrow: Vector | None, size: float = 1, is_scrambled: bool = False
) -> None:
    """None is a state that the viewer can't know. Sizes go in steps, since each is kept as a picture."""
    if (radius := round(ORB * size / 3) * 3) > 0:
        rounded = arrow and tuple(round(each, 2) for each in arrow)
        stamp(painter, centre, radius * 3.2, _paint_orb, rounded, radius, is_scrambled)


def _paint_orb(painter: Painter, arrow: Vector | None, radius: float, is_scrambled: bool) -> None:
    centre = QPointF()
    painter.scale(radius / ORB, radius / ORB)
    draw_glow(painter, centre, ORB * 1.6, "bright_bad" if is_scrambled else "shine", 55)
    light = QRadialGradient(QPointF(-14, -18), ORB * 1.5)
    light.setColorAt(0, colour("paper_link"))
    light.setColorAt(1, colour("card_ink"))
    painter.use(None, "bright_bad" if is_scrambled else "shine", 2.5, dashed=is_scrambled)
    painter.setBrush(light)
    painter.drawEllipse(centre, ORB, ORB)
    painter.use(None, "shine/22", 1.2)
    painter.drawEllipse(centre, ORB, ORB * 0.32)
    painter.drawEllipse(centre, ORB * 0.32, ORB)
    if arrow is None:
        painter.text(square(centre, 2 * ORB), "?", 58, "shine", heavy=True)
    elif name := ket(arrow)[1:-1]:
        draw_ket(painter, centre, name, 44, "shine")
    else:
        draw_needle(painter, centre, ORB, arrow)
    for left, top, width in ((-58, -27, 44), (16, -13, 42), (-50, 17, 30), (4, 29, 48)) if is_scrambled else ():
        painter.box(QRectF(left, top, width, 5), 1, "bright_bad/85")


def draw_helix(painter: Painter, left: QPointF, right: QPointF, sag: float, reach: float = 1) -> None:
    """Two strands, of which `reach` is the share that has grown out from the middle."""
    steps = max(2, round((right.x() - left.x()) / 4))
    shares = [step / steps for step in range(steps + 1) if abs(2 * step / steps - 1) <= reach]
    for sign, role in ((1, "good"), (-1, "text")):
        strand = QPainterPath()
        points = (
            on_helix(left, right, sag, share) + QPointF(0, sign * 6 * math.sin(share * steps * 0.62))
            for share in shares
        )
        strand.addPolygon(QPolygonF(list(points)))
        painter.curve(strand, role, 2.4)


def on_helix(left: QPointF, right: QPointF, sag: float, share: float) -> QPointF:
    return left + (right - left) * share + QPointF(0, sag * (1 - (2 * share - 1) ** 4))


def draw_coin(painter: Painter, centre: QPointF, radius: float, text: str) -> None:
    painter.disc(centre + QPointF(0, 2), radius, "gold-40")
    painter.disc(centre, radius, "bright_mix+25>bright_mix-8", "gold-30", 1.5)
    painter.disc(centre, radius * 0.78, None, "gold-25/60", 1.2)
    painter.text(square(centre, radius * 1.6), text, round(radius * 1.15), "card_ink", heavy=True)


def draw_step(painter: Painter, centre: QPointF, number: int, text: str, is_due: bool) -> None:
    stamp(painter, centre, text_width(text, 15, heavy=True) + 60, _paint_step, number, text, is_due)


def _paint_step(painter: Painter, number: int, text: str, is_due: bool) -> None:
    pill = QRectF(0, 0, text_width(text, 15, heavy=True) + 50, 30)
    pill.moveCenter(QPointF())
    painter.box(pill, 15, "stage_edge", "mark" if is_due else "line", 1.6)
    badge = QPointF(pill.left() + 16, 0)
    painter.disc(badge, 11, "bright_mix" if is_due else "bright_meter")
    painter.text(square(badge, 22), str(number), 13, "card_ink", heavy=True)
    painter.text(pill.adjusted(30, 0, -8, 0), text, 15, heavy=True)


def draw_stamp(painter: Painter, centre: QPointF, text: str, role: str, size: float = 1) -> None:
    """A verdict, slapped on at an angle."""
    stamp(painter, centre, 240 * size, _paint_stamp, text, role, round(size, 1))


def _paint_stamp(painter: Painter, text: str, role: str, size: float) -> None:
    painter.rotate(-7)
    painter.scale(size, size)
    label = QRectF(0, 0, min(200, text_width(text, 26, heavy=True) + 30), 42)
    label.moveCenter(QPointF())
    painter.box(label, 9, f"{role}+15>{role}", "card_ink", 3)
    painter.text(grown(label, -6), text, 26, "card_ink", heavy=True)
