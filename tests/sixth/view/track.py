"""The stage: a lane for each player."""

from PySide6.QtCore import QPointF, QRectF

from quantumarcade.engine.scene import Scene
from quantumarcade.text import tr
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import Painter
from quantumarcade.widgets.table.stage import Stage

from ..events import CoinLanded
from ..rules import Race

_STEP_MILLISECONDS = 400


def _lane(seat: int) -> QRectF:
    """On the stage's fixed canvas, which is scaled to fit the window."""
    return QRectF(80, 120 + 100 * seat, 700, 20)


class Track(Stage):
    def __init__(self) -> None:
        super().__init__(tr("Track"))
        self._scene: Scene[Race] | None = None
        self._motion = Tween(self)

    def show_scene(self, scene: Scene[Race]) -> None:
        self._scene = scene
        self._motion.play(_STEP_MILLISECONDS, wanted=scene.just_happened)
        self.redraw()

    def paint_still(self, painter: Painter) -> None:
        if self._scene is None:
            return
        for seat in range(len(self._scene.sides)):
            painter.box(_lane(seat), 10, "line")

    def paint_live(self, painter: Painter) -> None:
        if self._scene is None:
            return
        race = self._scene.seen
        # The state says where things are, and the events say what has just happened to them.
        landed = self._scene.event(CoinLanded)
        for seat, points in enumerate(race.points):
            position = float(points)
            if landed and landed.seat == seat:
                position -= landed.bit * (1 - self._motion.part())
            lane = _lane(seat)
            painter.badge(QPointF(lane.left() + lane.width() * position / race.target, lane.center().y()), 26, seat)
