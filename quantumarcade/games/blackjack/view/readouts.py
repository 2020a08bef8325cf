"""Each wire's reading, over its dial: as a card is read, or for the bar that is pointed at."""

from PySide6.QtCore import QPointF, Qt

from quantumarcade.games.blackjack.view.felt import Reading
from quantumarcade.widgets.kit.art import draw_glow
from quantumarcade.widgets.kit.part import Part, scale_of
from quantumarcade.widgets.kit.wires import WireTray
from quantumarcade.widgets.paint import Painter, square


class Readouts(Part):
    def __init__(self, wires: WireTray) -> None:
        super().__init__(wires.parentWidget())
        self.reading: Reading | None = None
        self._wires = wires
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_reading(self, reading: Reading | None) -> None:
        if reading != self.reading:
            self.reading = reading
            self.update()

    def paint_live(self, painter: Painter) -> None:
        if self.reading is None:
            return
        for qubit in self.reading.qubits:
            centre = self._wires.dial_on_table(qubit) - QPointF(self.pos()) / scale_of(self)
            bit = self.reading.card >> qubit & 1
            role = "bright_mix" if bit else "bright_meter"
            draw_glow(painter, centre, 36, role, 60)
            painter.disc(centre, 20, f"{role}+30>{role}", "card_ink", 2)
            painter.text(square(centre, 36), str(bit), 24, "card_ink", heavy=True)
