"""A fighter on the field, with a weapon, a health bar and a shield qubit."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from quantumarcade.engine.cast import Mood
from quantumarcade.engine.sides import Side, seat_letter
from quantumarcade.games.arena.cards import card_op
from quantumarcade.games.arena.maps import Cell
from quantumarcade.games.arena.weapons import GRENADE, KNIFE, RIFLE
from quantumarcade.quantum.exact import chance_of_one
from quantumarcade.quantum.gates import Vector
from quantumarcade.widgets.kit.art import draw_arc, stamp
from quantumarcade.widgets.kit.cards import draw_chip
from quantumarcade.widgets.kit.dial import draw_dial_face, draw_needle
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.paint import Painter, square
from quantumarcade.widgets.theme import bright, seat_colour

FACE = 50
_DOME = 37


@dataclass(frozen=True)
class Figure:
    side: Side
    seat: int
    cell: Cell
    health: int
    full_health: int
    arrow: Vector  # of the qubit whose 1 lets a pellet through
    shield: str = ""  # the card that the fighter has put on it
    mood: Mood = Mood.CALM
    weapon: str = RIFLE
    faces: int = 1  # to the right, or -1


def room_round(at: QPointF) -> QRectF:
    return QRectF(at.x() - 72, at.y() - 66, 144, 112)


def draw_weapon(painter: Painter, centre: QPointF, weapon: str, size: float = 1, faces: int = 1) -> None:
    stamp(painter, centre, 64 * size, _paint_weapon, weapon, size, faces)


def _paint_weapon(painter: Painter, weapon: str, size: float, faces: int) -> None:
    painter.scale(size * faces, size)
    if weapon == KNIFE:
        painter.rotate(-28)
        painter.use("shine>bright_meter-20", "card_ink", 1.8)
        painter.drawPolygon(QPolygonF([QPointF(*each) for each in ((-4, -5), (17, -5), (26, 0), (17, 5), (-4, 5))]))
        painter.box(QRectF(-22, -4, 17, 8), 3, "wood", "card_ink", 1.8)
        painter.box(QRectF(-7, -9, 5, 18), 2, "bright_mix", "card_ink", 1.8)
    elif weapon == GRENADE:
        painter.box(QRectF(-5, -17, 10, 9), 2, "bright_meter", "card_ink", 1.8)
        painter.disc(QPointF(0, 3), 14, "bright_flip>card_red", "card_ink", 2)
        painter.disc(QPointF(-5, -2), 3.4, "shine/75")
        painter.disc(QPointF(9, -15), 4.5, None, "bright_mix", 2)
    else:
        painter.box(QRectF(0, -5, 23, 10), 2, "bright_meter", "card_ink", 1.8)
        for ring in (6, 13):
            painter.box(QRectF(ring, -6.5, 4, 13), 1.5, "bright_phase", "card_ink", 1.2)
        painter.box(QRectF(21, -7, 6, 14), 2, "card_back", "card_ink", 1.8)
        painter.box(QRectF(-17, 3, 9, 12), 3, "card_back-15", "card_ink", 1.8)
        painter.box(QRectF(-25, -9, 28, 17), 6, "card_back+22>card_back", "card_ink", 1.8)


def draw_fighter(painter: Painter, at: QPointF, figure: Figure, health: int) -> None:
    """`health` may lag behind the figure's, while pellets land."""
    if health <= 0:
        painter.setOpacity(0.55)
        draw_face(painter, at + QPointF(0, 6), FACE * 0.7, figure.side, figure.seat, Mood.BEATEN)
        painter.setOpacity(1)
        return
    stamp(painter, at, 104, _paint_stance, figure.seat, round(1 - chance_of_one(figure.arrow), 2))
    draw_face(painter, at - QPointF(0, 4), FACE, figure.side, figure.seat, figure.mood)
    draw_weapon(painter, at + QPointF(33 * figure.faces, 10), figure.weapon, 0.8, figure.faces)
    dial = at + QPointF(-33 * figure.faces, 14)
    stamp(painter, dial, 34, _paint_qubit, tuple(round(each, 2) for each in figure.arrow))
    if figure.shield:
        draw_chip(painter, dial + QPointF(-9 * figure.faces, -24), 24, card_op(figure.shield, 0))


def _paint_stance(painter: Painter, seat: int, blocked: float) -> None:
    """The dome closes as far as the shield stops pellets."""
    painter.use("shade/35", bright(seat_colour(seat)), 2.5)
    painter.drawEllipse(QPointF(0, 20), 29, 9)
    if blocked > 0.005:
        centre = QPointF(0, -2)
        painter.disc(centre, _DOME, f"bright_phase/{round(12 + 40 * blocked)}", "shine/45", 1.2)
        for arc in range(4):
            sweep = 90 * blocked
            draw_arc(painter, centre, _DOME, 45 + 90 * arc - sweep / 2, sweep, "card_ink/60", 7)
        for arc in range(4):
            draw_arc(painter, centre, _DOME, 45 + 90 * arc - sweep / 2, sweep, "bright_phase+30", 4)


def _paint_qubit(painter: Painter, arrow: Vector) -> None:
    painter.disc(QPointF(), 14.5, "bright_phase", "card_ink", 1.5)
    draw_dial_face(painter, QPointF(), 12)
    draw_needle(painter, QPointF(), 12, arrow)


def draw_health(painter: Painter, at: QPointF, figure: Figure, health: int) -> None:
    if health > 0:
        stamp(painter, at - QPointF(0, 49), 108, _paint_health, figure.seat, health, figure.full_health)


def _paint_health(painter: Painter, seat: int, health: int, full_health: int) -> None:
    painter.box(QRectF(-44, -9.5, 92, 19), 9.5, "card_ink/92", "shine/30")
    painter.box(QRectF(-27, -4.5, 44, 9), 4.5, "shine/18")
    share = health / full_health
    painter.box(QRectF(-27, -4.5, max(5, 44 * share), 9), 4.5, "bright_good" if share > 0.25 else "bright_bad")
    painter.text(QRectF(18, -9, 28, 18), str(health), 14, "paper", heavy=True)
    painter.use(bright(seat_colour(seat)), "card_ink", 1.5)
    painter.seat_shape(QPointF(-41, 0), 10, seat)
    painter.text(square(QPointF(-41, 0), 18), seat_letter(seat), 12, "card_ink", heavy=True)


def draw_sights(painter: Painter, at: QPointF) -> None:
    stamp(painter, at, 116, _paint_sights)


def _paint_sights(painter: Painter) -> None:
    for quarter in range(4):
        draw_arc(painter, QPointF(), 46, 90 * quarter - 24, 48, "card_ink/55", 6.5)
        draw_arc(painter, QPointF(), 46, 90 * quarter - 24, 48, "bright_mix+35", 3.5)
        inwards = QPointF(math.sin(math.pi / 2 * quarter), math.cos(math.pi / 2 * quarter))
        painter.line(inwards * 42, inwards * 53, "bright_mix+35", 3.5)
