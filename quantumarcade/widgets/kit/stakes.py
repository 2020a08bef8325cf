"""A run's stakes in a row, lowest first. Each is a chip, and a button unless it is locked."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.game import Climb
from quantumarcade.text import tr
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_arc
from quantumarcade.widgets.kit.buttons import PaintedButton
from quantumarcade.widgets.kit.ladder import MIDDLE, RADIUS, draw_name_plate, draw_tick
from quantumarcade.widgets.kit.part import Part, put
from quantumarcade.widgets.paint import Painter, square

_COLOURS = ("bright_phase", "bright_rotation", "bright_flip", "bright_mix")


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
        self.name = ""
        self.is_present = False
        self.is_cleared = False
        self.setObjectName(f"stake{stake}")

    def paint(self, painter: Painter, area: QRectF) -> None:
        painter.setOpacity(1)  # a locked chip has a look of its own
        size = min(1, area.width() / (2 * RADIUS + 10))  # in a long row it shrinks, and has no room for its name
        if size == 1:
            draw_name_plate(painter, area, self.name, self.is_present)
        centre = QPointF()
        painter.translate(area.center().x(), MIDDLE)
        painter.scale(size, size)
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


class Stakes(Part):
    chosen = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, tr("Stakes"))
        self.chips: dict[int, StakeChip] = {}

    def show_stakes(self, stakes: range, present: int, cleared: int, climb: Climb) -> None:
        """Those up to one above `cleared` are unlocked."""
        for stake in stakes:
            chip = self.chips.get(stake) or self._add_chip(stake)
            chip.is_present = stake == present
            chip.is_cleared = stake <= cleared
            chip.setEnabled(stake <= cleared + 1)
            chip.name = tr(climb.name, number=stake)
            chip.setAccessibleName(tr("{stake}, the present one", stake=chip.name) if chip.is_present else chip.name)
            if chip.is_cleared:
                standing = tr("Cleared")
            elif chip.isEnabled():
                standing = tr("Not cleared yet")
            else:
                standing = str(climb.how_to_unlock(stake))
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
