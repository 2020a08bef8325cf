"""Four faces play all the bosses, so each kind of trick has a ruff and a badge of its own."""

from typing import NamedTuple

from PySide6.QtCore import QPointF

from quantumarcade.games.blackjack.run.bosses import Boss
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_star, stamp
from quantumarcade.widgets.paint import Painter, square


class Costume(NamedTuple):
    role: str
    points: int  # of the ruff
    gate: str = ""  # on the badge,
    glyph: str = ""  # or else this picture


COSTUMES = {  # by the kind of trick
    "flip": Costume("bright_flip", 6, gate="X"),
    "phase": Costume("bright_phase", 8, gate="Z"),
    "basis": Costume("bright_mix", 10, gate="H"),
    "rotation": Costume("bright_rotation", 7, gate="Ry"),
    "crosstalk": Costume("bright_good", 9, gate="CX"),
    "entanglement": Costume("bright_seat1", 12, gate="CX"),
    "measurement": Costume("bright_meter", 18, glyph="eye"),
    "noise": Costume("bright_seat0", 14, glyph="bolt"),
    "decay": Costume("bright_seat2", 5, glyph="down"),
}
_RUFF = 72  # its radius, round a head that is 84 wide
_FINAL_RUFF = 85


def draw_ruff(painter: Painter, face: QPointF, boss: Boss) -> None:
    """It goes behind the face. The last boss has a second, of gold."""
    if costume := COSTUMES.get(boss.kind):
        stamp(painter, face, 2 * _FINAL_RUFF + 2, _paint_ruff, costume, boss.is_final)


def _paint_ruff(painter: Painter, costume: Costume, is_final: bool) -> None:
    centre = QPointF()
    if is_final:
        draw_star(painter, centre, _FINAL_RUFF, "bright_mix+30>bright_mix-20", 22, 0.74)
    draw_star(painter, centre, _RUFF, f"{costume.role}-15", costume.points, 0.76)
    draw_star(painter, centre, _RUFF - 7, f"{costume.role}-55", costume.points, 0.76)


def draw_trick(painter: Painter, centre: QPointF, radius: float, boss: Boss) -> None:
    if costume := COSTUMES.get(boss.kind):
        _draw_badge(painter, centre, radius, costume)


def draw_noise(painter: Painter, centre: QPointF, radius: float) -> None:
    """On each gate that noise may scramble."""
    _draw_badge(painter, centre, radius, COSTUMES["noise"])


def _draw_badge(painter: Painter, centre: QPointF, radius: float, costume: Costume) -> None:
    stamp(painter, centre, 2.3 * radius, _paint_badge, costume, radius)


def _paint_badge(painter: Painter, costume: Costume, radius: float) -> None:
    centre = QPointF()
    painter.disc(centre, radius, f"{costume.role}+25>{costume.role}", "card_ink", radius / 8)
    if costume.glyph:
        painter.glyph(shape(costume.glyph), square(centre, 1.45 * radius), "card_ink")
    painter.text(square(centre, 1.6 * radius), costume.gate, round(radius * 1.1), "card_ink", heavy=True)
