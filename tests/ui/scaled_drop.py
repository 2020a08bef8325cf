"""Drops a gate, and prints the screen's scale, the draft, and whether the gate shows under the pointer."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from quantumarcade.ui.app.start import make_application
from quantumarcade.widgets.bench.bench import Bench
from quantumarcade.widgets.bench.setup import Setup, Tile, Wire
from quantumarcade.widgets.motion import set_reduced_motion
from quantumarcade.widgets.theme import colour
from tests.driving import Hands

if __name__ == "__main__":
    make_application()
    set_reduced_motion(True)
    bench = Bench()
    bench.set_up(Setup(tuple(Wire(f"q{wire}") for wire in range(4)), palette=(Tile("h"), Tile("x"))))
    bench.resize(500, 300)
    bench.show()
    QTest.qWaitForWindowExposed(bench)
    hands = Hands(bench, bench)
    pointer = hands.slot(2) + QPoint(-12, 12)  # beside the gate's letter
    hands.drag(hands.tile("x"), pointer)
    scale = bench.devicePixelRatioF()
    shade = bench.grab().toImage().pixelColor(bench.mapFromGlobal(pointer) * scale)
    print(scale, hands.draft, "painted" if abs(shade.hue() - colour("flip").hue()) < 3 else shade.name())
