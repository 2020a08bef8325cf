from PySide6.QtCore import QPointF, QRectF

from quantumarcade.quantum.exact import Exact
from quantumarcade.widgets.bench.setup import Fixed, Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, measured_caption
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.game_view import GameView
from quantumarcade.widgets.table.side_panel import Note, Score
from quantumarcade.widgets.table.stage import Stage
from tests.sixth.rules import Toss


class Track(Stage):
    race = None

    def paint_still(self, painter):
        for seat, points in enumerate(self.race.points if self.race else ()):
            painter.box(QRectF(80, 120 + 100 * seat, 700, 20), 10, "line")
            painter.badge(QPointF(80 + 700 * points / self.race.target, 130 + 100 * seat), 26, seat)


class View(GameView):
    def __init__(self):
        self.track = Track("Track")
        super().__init__(self.track)

    @property
    def _state(self):
        return Exact(self.scene.seen.coin(self.bench.draft.shown))

    def draw_scene(self):
        self.track.race = race = self.scene.seen
        self.track.redraw()
        self.panel.show_scores(
            [Score(side.name, str(n)) for side, n in zip(self.scene.sides, race.points, strict=True)]
        )
        fixed = tuple(map(Fixed, race.coin().ops))
        self.bench.set_up(Setup((Wire("coin"),), (fixed,), palette=(Tile("h"), Tile("x")), locked=self.why_locked()))

    def draw_draft(self):
        self.bench.show_dials([self._state.bloch(0)])
        self.panel.show_status(self.turn_headline(), "Make the coin read 1, then toss it.")

    def chart(self):
        odds = [self.shots.share(bit) for bit in (0, 1)] if self.shots else self._state.odds()
        groups = tuple(Group((Bar(float(odds[bit])),), str(bit)) for bit in (0, 1))
        return Chart("The coin", measured_caption(self.shots) if self.shots else self.odds_caption(), groups, top=1)

    def note(self):
        return Note("The coin", self.bench.explain(self.scene.seen.coin()) or "It is 50/50 for now.")

    def game_actions(self):
        def toss():
            self.move_chosen.emit(str(Toss(self.bench.finished_ops())))

        return [Action("toss", "Toss", toss, primary=True, enabled=self.scene.can_move)]

    def narrate(self, before, after, sides):
        return f"{sides[before.mover].name}: {after.toss or after.points}"

    def gates_of(self, move):
        return move.ops

    def perform(self, move):
        self.place_gates(move)
        self.panel.buttons.press("toss")
