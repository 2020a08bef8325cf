"""A gate as a card in the hand, and as a chip on a wire."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from quantumarcade.quantum.angles import show_angle
from quantumarcade.quantum.circuit import Op
from quantumarcade.widgets.bench.setup import Tile
from quantumarcade.widgets.bench.tiles import gate_colour
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_chest, draw_rays, draw_shadow, stamp
from quantumarcade.widgets.paint import LEFT, Painter, grown, square
from quantumarcade.widgets.theme import bright

CARD = QRectF(-51, -71, 102, 142)
_PICTURE = QRectF(-46, -66, 92, 106)
_USUAL_CAPTIONS = {"h": "0↔+  1↔−", "x": "0 ↔ 1", "z": "+ ↔ −"}
_GLYPHS = {"measure": "eye", "reset": "down"}
_MEDAL = QPointF(0, -9)


def draw_card(painter: Painter, centre: QPointF, tile: Tile, tilt: float, size: float = 1, covered: int = 0) -> None:
    """The caption keeps clear of the width that the next card has `covered`."""
    stamp(painter, centre, 190 * size, _paint_card, tile, tilt, size, covered)


def _paint_card(painter: Painter, tile: Tile, tilt: float, size: float, covered: int) -> None:
    op = tile.op()
    role = bright(gate_colour(op))
    painter.rotate(tilt)
    painter.scale(size, size)
    draw_shadow(painter, CARD, 10)
    painter.box(CARD, 10, "paper", "shade/25")
    painter.box(_PICTURE, 7, f"{role}+28>{role}")
    window = QPainterPath()
    window.addRoundedRect(_PICTURE, 7, 7)
    painter.setClipPath(window)
    draw_rays(painter, _MEDAL, 100, "shine/22")
    painter.setClipping(False)
    painter.disc(_MEDAL, 33, "card_ink+5")
    painter.disc(_MEDAL, 29, None, f"{role}/60", 1.1)
    painter.text(QRectF(-41, -64, 72, 20), op.title, 14, "card_ink", align=LEFT, heavy=True)
    if tile.pinned:
        painter.box(_PICTURE, 7, "card_back+15>card_back-40")
        draw_chest(painter, square(_MEDAL, 70))
    else:
        _write_gate(painter, square(_MEDAL, 62), op, role, with_angle=tile.angle is not None)
    caption = tile.caption or _USUAL_CAPTIONS.get(op.name, "")
    painter.text(QRectF(-47, 42, 94 - covered, 26), caption, 15, "card_ink", heavy=True)


def _write_gate(painter: Painter, rect: QRectF, op: Op, role: str, with_angle: bool = True) -> None:
    side = rect.height()
    if op.gate in _GLYPHS:
        painter.glyph(shape(_GLYPHS[op.gate]), square(rect.center(), side * 0.72), role)
        return
    rect = rect.adjusted(side * 0.06, 0, -side * 0.06, 0)
    if op.angle is None or not with_angle:
        share = 0.54 if len(op.title) < 4 else 0.34
        painter.text(rect, op.title, round(side * share), role, heavy=True)
        return
    painter.text(rect.adjusted(0, 0, 0, -side * 0.3), op.title, round(side * 0.4), role, heavy=True)
    painter.text(rect.adjusted(0, side * 0.52, 0, 0), show_angle(op.angle), round(side * 0.27), role, bold=True)


def draw_chip(painter: Painter, centre: QPointF, side: float, op: Op, is_fixed: bool = False) -> None:
    """A fixed gate is one that the game placed."""
    stamp(painter, centre, side * 1.3, _paint_chip, Op(op.gate, 0, op.angle, (1,) * len(op.controls)), side, is_fixed)


def _paint_chip(painter: Painter, op: Op, side: float, is_fixed: bool) -> None:
    rect = square(QPointF(), side)
    family = gate_colour(op)
    role = bright(family)
    if is_fixed:
        painter.box(rect, side * 0.2, "tray")
        painter.box(rect, side * 0.2, f"{role}/22", f"{family}/60", 1.3)
        _write_gate(painter, rect, op, family)
        return
    painter.box(rect.translated(0, side * 0.08), side * 0.2, f"{role}-45")
    painter.box(rect, side * 0.2, f"{role}+30>{role}")
    _write_gate(painter, rect, op, "card_ink")


def draw_card_back(painter: Painter, centre: QPointF, side: float) -> None:
    stamp(painter, centre, side * 1.3, _paint_card_back, side)


def _paint_card_back(painter: Painter, side: float) -> None:
    card = QRectF(-side * 0.42, -side / 2, side * 0.84, side)
    painter.box(card, side * 0.14, "paper")
    painter.box(grown(card, -side * 0.07), side * 0.09, "card_red+10>card_red-25")
    painter.disc(QPointF(), side * 0.25, "card_ink", "bright_flip", side * 0.04)
    painter.text(square(QPointF(), side * 0.5), "?", round(side * 0.34), "paper", heavy=True)
