"""Fills the shared layout: the stage, the side panel, the bench and the chart."""

from collections.abc import Sequence

from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.exact import Exact
from quantumarcade.text import tr
from quantumarcade.widgets.bench.setup import Fixed, Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, measured_caption
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.dashboard import Dashboard
from quantumarcade.widgets.table.note import Note

from ..events import CoinTossed
from ..narrator import NARRATOR
from ..rules import GATES, Race, Toss
from .track import Track


class View(Dashboard[Race]):
    def __init__(self) -> None:
        self.track = Track()
        super().__init__(self.track, NARRATOR)

    def draw_scene(self) -> None:
        self.track.show_scene(self.scene)

    def draw_settled(self) -> None:
        scene = self.scene
        fixed = tuple(Fixed(op) for op in scene.seen.coin(self._tossed_gates()).ops)
        palette = tuple(Tile(op.gate) for op in GATES)
        self.bench.set_up(Setup((Wire(tr("coin")),), (fixed,), palette=palette, locked=self.why_locked()))

    def draw_draft(self) -> None:
        self.bench.show_dials([self._coin().bloch(0)])
        # A player may resign at any step, so ask the scene, not the state, whether the game goes on.
        if self.scene.ending:
            return  # the base class shows the verdict
        if self.scene.event(CoinTossed):
            self.show_status(tr("Tossing"), tr("The coin is in the air…"))
        elif self.scene.can_move:
            self.show_status(self.turn_headline(), tr("Make the coin read 1, then toss it."))
        else:
            self.show_status(self.turn_headline(), tr("Thinking…"))

    def chart(self) -> Chart:
        if self.shots:
            odds = [self.shots.share(bit) for bit in (0, 1)]
            caption = measured_caption(self.shots)
        else:
            odds = [float(chance) for chance in self._coin().odds()]
            caption = self.odds_caption()
        groups = tuple(Group((Bar(chance),), str(bit)) for bit, chance in enumerate(odds))
        return Chart(tr("The coin"), caption, groups, top=1)

    def note(self) -> Note:
        last_gate = self.bench.explain(self.scene.seen.coin())
        return Note(tr("The coin"), last_gate or tr("It starts each turn at 50/50."))

    def game_actions(self) -> Sequence[Action]:
        return [Action("toss", tr("Toss"), self._toss, primary=True, enabled=self.scene.can_move)]

    def gates_of(self, move: Toss) -> Ops:
        return move.ops

    def perform(self, move: Toss) -> None:
        self.place_gates(move)
        self.panel.buttons.press("toss")

    def _toss(self) -> None:
        self.move_chosen.emit(str(Toss(self.bench.finished_ops())))

    def _tossed_gates(self) -> Ops:
        """Those on the coin that is in the air, if one is."""
        tossed = self.scene.event(CoinTossed)
        return tossed.ops if tossed else ()

    def _coin(self) -> Exact:
        """The coin as the bench shows it, with a gate that is still being dragged."""
        return Exact(self.scene.seen.coin((*self._tossed_gates(), *self.bench.draft.shown)))
