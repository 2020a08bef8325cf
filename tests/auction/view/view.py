from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.narration import Narrator
from quantumarcade.widgets.bench.setup import Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.kit.part import put
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.table import Table


class Auctioneer(Narrator):
    def word_event(self, event, sides):
        return ", ".join(f"{sides[seat].name} bid {bid}" for seat, bid in event.bids)

    def word_reason(self, reason, sides):
        return "The most points."


class View(Table):
    """A bid is the number of gates on the wire."""

    def __init__(self):
        super().__init__(QWidget(), Auctioneer())

    def paint_backdrop(self, painter):
        painter.box(self.area, 0, "table")

    def arrange(self):
        for row, part in enumerate((self.stage_area, self.caption, self.bench, self.bench.gates)):
            put(part, QRectF(20, 160 * row, 600, 160))
        put(self.odds, QRectF(900, 0, 300, 300))
        self.put_buttons(QRectF(900, 560, 300, 70), QRectF(900, 0, 300, 630))
        self.put_tools(20, 1200, 690)

    def draw_scene(self):
        self.bench.set_up(Setup((Wire("bid"),), palette=(Tile("x"),), locked=self.why_locked(), slots=5))

    def draw_draft(self):
        self.show_status(self.turn_headline(), "")

    def chart(self):
        return Chart("Bids", "")

    def note(self):
        return Note()

    def game_actions(self):
        def bid():
            self.move_chosen.emit(str(len(self.bench.finished_ops())))

        return [Action("bid", "Bid", bid, primary=True, enabled=self.scene.can_move)]
