"""Where the cells lie, and the land around them. The ground is seen from a slant, so cells are wider than deep."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from quantumarcade.dice import Dice
from quantumarcade.games.arena.battle import in_storm
from quantumarcade.games.arena.maps import CELLS, HEIGHT, WIDTH, Cell, Map, beside, cell_name, is_inside
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.paint import LEFT, Painter, grown, square

MARGIN = 196  # beside the cells, for the tools and the rivals
_TOP = 34
_BOTTOM = 4


class Ground:
    def __init__(self, area: QRectF) -> None:
        width = min(area.width() - 2 * MARGIN, 112 * WIDTH)
        self.room = QRectF(area.center().x() - width / 2, _TOP, width, area.height() - _TOP - _BOTTOM)
        self._across = width / WIDTH
        self._deep = self.room.height() / HEIGHT

    def tile(self, cell: Cell) -> QRectF:
        corner = self.room.topLeft() + QPointF(cell[0] * self._across, cell[1] * self._deep)
        return QRectF(corner.x(), corner.y(), self._across, self._deep)

    def centre(self, cell: Cell) -> QPointF:
        return self.tile(cell).center()

    def cell_at(self, point: QPointF) -> Cell | None:
        inside = point - self.room.topLeft()
        cell = (math.floor(inside.x() / self._across), math.floor(inside.y() / self._deep))
        return cell if is_inside(cell) else None


def draw_forest(painter: Painter, area: QRectF, floor: float) -> None:
    """Below `floor` it fades into the console."""
    painter.box(grown(area, 2), 0, "meadow-32")
    dice = Dice(0, "forest")
    trees = [QPointF(dice.random() * area.width(), dice.random() * (floor + 90)) for _ in range(330)]
    for tree in sorted(trees, key=QPointF.y):
        _draw_tree(painter, tree, 20 + 14 * dice.random(), dice)
    painter.box(QRectF(-2, floor - 10, area.width() + 4, 110), 0, "stage_edge/0>stage_edge")
    painter.box(QRectF(-2, floor + 98, area.width() + 4, area.height()), 0, "stage_edge")


def _draw_tree(painter: Painter, centre: QPointF, radius: float, dice: Dice) -> None:
    painter.disc(centre + QPointF(3, 8), radius, "shade/22")
    shade = 14 + dice.below(4) * 5
    for lobe in range(6):
        angle = math.tau * lobe / 6
        painter.disc(
            centre + QPointF(math.cos(angle), math.sin(angle)) * radius * 0.55, radius * 0.5, f"meadow-{shade + 10}"
        )
    painter.disc(centre - QPointF(2, 3), radius * 0.72, f"meadow-{shade - 8}>meadow-{shade + 4}")
    for _ in range(3 * (dice.below(4) == 0)):
        painter.disc(centre + QPointF(dice.random() - 0.5, dice.random() - 0.5) * radius, 2.2, "bright_flip")


def draw_land(painter: Painter, ground: Ground, field: Map) -> None:
    painter.box(grown(ground.room, 4).adjusted(0, 0, 0, 3), 10, "wood-25", "wood-45", 2)
    for cell in CELLS:
        tile = grown(ground.tile(cell), -1)
        dice = Dice(0, "land", *cell)
        is_light = sum(cell) % 2
        if field.is_water(cell):
            _draw_water(painter, tile, dice, has_bank=cell[1] == 0 or not field.is_water((cell[0], cell[1] - 1)))
        elif field.is_crate(cell) or field.gives_cover(cell):
            painter.box(tile, 5, f"sand+{4 * is_light}")
            for _ in range(5):
                painter.disc(_somewhere(tile, dice), 1.6, "sand-22")
        else:
            painter.box(tile, 5, f"meadow+{6 * is_light}")
            _draw_plants(painter, tile, dice)
        if cell[0] == 0 or cell[1] == HEIGHT - 1:  # the coach and the history name cells
            painter.text(
                QRectF(tile.left() + 4, tile.bottom() - 16, 22, 14), cell_name(cell), 11, "card_ink/75", True, LEFT
            )
    for cell in CELLS:
        if field.is_open(cell) and field.gives_cover(cell):
            _draw_sandbags(painter, ground, cell, next(each for each in beside(cell) if field.is_crate(each)))
    for cell in filter(field.is_crate, CELLS):
        _draw_crate(painter, ground.centre(cell))


def _somewhere(tile: QRectF, dice: Dice) -> QPointF:
    return tile.topLeft() + QPointF(12 + dice.random() * (tile.width() - 24), 12 + dice.random() * (tile.height() - 20))


def _draw_plants(painter: Painter, tile: QRectF, dice: Dice) -> None:
    for _ in range(2):
        root = _somewhere(tile, dice)
        for lean in (-3, 0, 3):
            painter.line(
                root + QPointF(lean * 0.6, 0), root + QPointF(lean * 1.3, -7 + abs(lean) / 2), "meadow+28", 1.4
            )
    if dice.below(5) == 0:
        flower = _somewhere(tile, dice)
        role = dice.pick(("bright_flip", "paper", "bright_rotation"))
        for petal in range(5):
            painter.disc(flower + QPointF(math.cos(petal * 1.257), math.sin(petal * 1.257)) * 3, 2.1, role)
        painter.disc(flower, 1.6, "bright_mix")


def _draw_water(painter: Painter, tile: QRectF, dice: Dice, has_bank: bool) -> None:
    painter.box(grown(tile, 1), 3, "lake")
    if has_bank:
        painter.box(QRectF(tile.left() - 1, tile.top() - 1, tile.width() + 2, 9), 2, "lake-35>lake")
    for _ in range(2):
        start = _somewhere(tile.adjusted(0, 4, -18, 0), dice)
        wave = QPainterPath(start)
        for crest in (1, 2):
            wave.quadTo(start + QPointF(11 * crest - 5, 6), start + QPointF(11 * crest, 0))
        painter.curve(wave, "shine/40", 1.6)
    if dice.below(3) == 0:
        pad = _somewhere(tile, dice)
        painter.use("meadow+18", "meadow-25")
        painter.drawEllipse(pad, 10, 6)
        painter.disc(pad - QPointF(1, 2), 3, "bright_flip")


def _draw_sandbags(painter: Painter, ground: Ground, cell: Cell, crate: Cell) -> None:
    """On the crate's side of a cell that it covers."""
    tile = ground.tile(cell)
    across = crate[0] - cell[0]
    down = crate[1] - cell[1]
    edge = tile.center() + QPointF(across * (tile.width() / 2 - 10), down * (tile.height() / 2 - 7))
    for place in (-1, 0, 1):
        bag = QRectF(-12, -6.5, 24, 13).translated(edge + QPointF(23 * place * abs(down), 11 * place * abs(across)))
        painter.box(bag, 6, "paper-12>sand-8", "wood-30", 1.3)
    painter.glyph(shape("shield"), square(tile.center(), 22), "wood/45")


def _draw_crate(painter: Painter, centre: QPointF) -> None:
    front = QRectF(centre.x() - 34, centre.y() - 17, 68, 42)
    painter.box(front.translated(5, 5), 6, "shade/30")
    painter.box(QRectF(front.left(), front.top() - 16, front.width(), 22), 5, "gold-12", "wood-45", 2)
    for plank in (-11, 11):
        painter.line(
            QPointF(centre.x() + plank, front.top() - 14), QPointF(centre.x() + plank, front.top()), "wood", 1.3
        )
    painter.box(front, 5, "gold-28>gold-38", "wood-45", 2)
    inner = grown(front, -7)
    painter.box(inner, 1, "wood", "wood-35", 1.5)
    for ends in ((inner.topLeft(), inner.bottomRight()), (inner.bottomLeft(), inner.topRight())):
        painter.line(*ends, "wood-35", 7)
        painter.line(*ends, "gold-24", 4.5)


def draw_storm(painter: Painter, ground: Ground, round_number: int) -> None:
    for cell in CELLS:
        tile = ground.tile(cell)
        if in_storm(cell, round_number):
            painter.box(tile, 0, "storm/78")
            painter.glyph(shape("bolt"), square(tile.topRight() + QPointF(-15, 16), 22), "text/70")
        elif in_storm(cell, round_number + 1):
            painter.box(grown(tile, -3), 6, "storm/28", "bright_rotation", 2, dashed=True)
