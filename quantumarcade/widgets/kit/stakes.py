"""A run's stakes in a row, lowest first. Each is a chip, and a button unless it is locked."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.text import tr
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_arc
from quantumarcade.widgets.kit.buttons import PaintedButton
from quantumarcade.widgets.kit.ladder import MIDDLE, RADIUS, draw_name_plate, draw_tick
from quantumarcade.widgets.kit.part import Part, put
from quantumarcade.widgets.paint import Painter, square

_COLOURS = ("bright_phase", "bright_rotation", "bright_flip", "bright_mix")


def how_to_unlock(stake: int) -> str:
    return tr("Clear stake {lower} to unlock stake {stake}.", lower=stake - 1, stake=stake)


def draw_chip(stake: int, painter: Painter, centre: QPointF, radius: float) -> None:
    role = _COLOURS[(stake - 1) % len(_COLOURS)]
    painter.disc(centre, radius, f"{role}-20>{role}-38", "card_ink", 1.5)
    for notch in range(6):
        draw_arc(painter, centre, radius * 0.83, 60 * notch - 7, 14, "shine", radius * 0.17)
    painter.disc(centre, radius * 0.64, f"{role}+30>{role}")
    painter.text(square(centre, radius * 1.2), str(stake), round(radius * 0.9), "card_ink", heavy=True)


class StakeChip(PaintedButton):
    def __init__(self, stake: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.stake = stake
        self.is_present = False
        self.is_cleared = False
        self.setObjectName(f"stake{stake}")

    def paint(self, painter: Painter, area: QRectF) -> None:
        painter.setOpacity(1)  # a locked chip has a look of its own
        centre = QPointF(area.center().x(), MIDDLE)
        edge = "mark" if self.is_present else "tray_edge"
        fill = "hover" if self.underMouse() and self.isEnabled() else "tray"
        painter.disc(centre, RADIUS, fill, edge, 3.5 if self.is_present else 2)
        if self.hasFocus():
            painter.disc(centre, RADIUS + 6, None, "focus", 3)
        if self.isEnabled():
            draw_chip(self.stake, painter, centre, RADIUS - 6)
        else:
            painter.glyph(shape("lock"), square(centre, 28), "table_dim")
        if self.is_cleared:
            draw_tick(painter, centre + QPointF(26, 24))
        draw_name_plate(painter, area, tr("Stake {stake}", stake=self.stake), self.is_present)


class Stakes(Part):
    chosen = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, tr("Stakes"))
        self.chips: dict[int, StakeChip] = {}

    def show_stakes(self, stakes: range, present: int, cleared: int) -> None:
        """Those up to one above `cleared` are unlocked."""
        for stake in stakes:
            chip = self.chips.get(stake) or self._add_chip(stake)
            chip.is_present = stake == present
            chip.is_cleared = stake <= cleared
            chip.setEnabled(stake <= cleared + 1)
            if chip.is_present:
                chip.setAccessibleName(tr("Stake {stake}, the present one", stake=stake))
            else:
                chip.setAccessibleName(tr("Stake {stake}", stake=stake))
            if chip.is_cleared:
                standing = tr("Cleared")
            elif chip.isEnabled():
                standing = tr("Not cleared yet")
            else:
                standing = how_to_unlock(stake)
            chip.setAccessibleDescription(standing)
            chip.setToolTip(plain_tip(standing))
        self._lay_out()
        self.update()

    def _add_chip(self, stake: int) -> StakeChip:
        chip = StakeChip(stake, self)
        self.chips[stake] = chip
        chip.clicked.connect(partial(self._choose, stake))
        chip.show()
        return chip

    def _choose(self, stake: int) -> None:
        self.chosen.emit(stake)

    def paint_live(self, painter: Painter) -> None:
        for index, (lower, _) in enumerate(pairwise(self.chips.values())):
            step = self.area.width() / len(self.chips)
            start = QPointF((index + 0.5) * step, MIDDLE)
            painter.line(start, start + QPointF(step, 0), "mark" if lower.is_cleared else "tray_edge", 4)

    def _lay_out(self) -> None:
        for index, chip in enumerate(self.chips.values()):
            step = self.area.width() / len(self.chips)
            put(chip, QRectF(index * step, 0, step, self.area.height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
