from PySide6.QtWidgets import QWidget

from quantumarcade.engine.narration import Narrator
from quantumarcade.widgets.bench.setup import Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.dashboard import Dashboard
from quantumarcade.widgets.table.note import Note


class Auctioneer(Narrator):
    def word_event(self, event, sides):
        return ", ".join(f"{sides[seat].name} bid {bid}" for seat, bid in event.bids)

    def word_reason(self, reason, sides):
        return "The most points."


class View(Dashboard):
    """A bid is the number of gates on the wire."""

    def __init__(self):
        super().__init__(QWidget(), Auctioneer())

    def draw_scene(self):
        self.bench.set_up(Setup((Wire("bid"),), palette=(Tile("x"),), locked=self.why_locked()))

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
