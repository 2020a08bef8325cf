"""Lays out the table, and fills its parts."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.exact import Exact
from quantumarcade.text import percent, tr
from quantumarcade.widgets.bench.setup import Fixed, Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, shots_caption
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.kit.part import put
from quantumarcade.widgets.paint import Painter
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.table import Table

from ..events import CoinTossed
from ..narrator import NARRATOR
from ..rules import GATES, Race, Toss
from .track import Track


class View(Table[Race]):
    def __init__(self) -> None:
        self.track = Track()
        super().__init__(self.track, NARRATOR)

    def paint_backdrop(self, painter: Painter) -> None:
        painter.box(self.area.adjusted(-1, -1, 1, 1), 0, "table>table_edge")

    def arrange(self) -> None:
        """`area` is at least 1280 × 720 units, whatever the window's size."""
        right = self.area.width() - 24
        foot = self.area.height() - 56
        column = QRectF(right - 300, 16, 300, foot - 16)
        put(self.caption, QRectF(24, 16, column.left() - 48, 54))
        put(self.stage_area, QRectF(24, 76, column.left() - 48, foot - 280))
        put(self.bench, QRectF(24, foot - 130, 520, 100))
        put(self.bench.gates, QRectF(560, foot - 190, 340, 190))
        put(self.odds, QRectF(column.left(), foot - 430, 300, 300))
        put(self.chart_buttons, QRectF(column.left(), foot - 120, 300, 36))
        self.aside.set_room(QRectF(column.left(), 16, 300, 210))
        self.put_buttons(QRectF(column.left(), foot - 74, 300, 74), column)
        self.put_tools(24, right, foot + 28)

    def draw_scene(self) -> None:
        scene = self.scene
        self.track.show_scene(scene)
        fixed = tuple(Fixed(op) for op in scene.seen.coin(self._tossed_gates()).ops)
        palette = tuple(Tile(op.gate) for op in GATES)
        self.bench.set_up(Setup((Wire(tr("coin")),), (fixed,), palette=palette, locked=self.why_locked(), slots=5))

    def draw_settled(self) -> None:
        points = zip(self.scene.sides, self.scene.seen.points, strict=True)
        self.track.setAccessibleDescription(", ".join(f"{side.name}: {count}" for side, count in points))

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
        if self.shots and self.shots.taken:
            odds = [self.shots.share(bit) for bit in (0, 1)]
            caption = shots_caption(self.shots)
        else:
            odds = [float(chance) for chance in self._coin().odds()]
            caption = self.odds_caption()
        bars = (
            Bar(chance, "bright_seat0", text=percent(chance), label=str(bit), lines=((str(bit), "text"),))
            for bit, chance in enumerate(odds)
        )
        return Chart(tr("The coin"), caption, (Group(tuple(bars)),), top=1)

    def note(self) -> Note:
        """The caption shows it. While it is empty, the caption shows the status."""
        return Note("", self.bench.explain(self.scene.seen.coin()))

    def game_actions(self) -> Sequence[Action]:
        return [Action("toss", tr("Toss"), self._toss, primary=True, enabled=self.scene.can_move)]

    def gates_of(self, move: Toss) -> Ops:
        return move.ops

    def perform(self, move: Toss) -> None:
        self.reveal.skip()
        self.place_gates(move)
        self.buttons.press("toss")

    def _toss(self) -> None:
        self.move_chosen.emit(str(Toss(self.bench.finished_ops())))

    def _tossed_gates(self) -> Ops:
        """Those on the coin that is in the air, if one is."""
        tossed = self.scene.event(CoinTossed)
        return tossed.ops if tossed else ()

    def _coin(self) -> Exact:
        """The coin as the bench shows it, with a gate that is still being dragged."""
        return Exact(self.scene.seen.coin((*self._tossed_gates(), *self.bench.draft.shown)))
