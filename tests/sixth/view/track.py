"""The stage: a lane for each player."""

from PySide6.QtCore import QPointF, QRectF

from quantumarcade.engine.scene import Scene
from quantumarcade.text import tr
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.kit.part import Part
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import Painter

from ..events import CoinLanded
from ..rules import Race

_STEP_MILLISECONDS = 400


class Track(Part):
    def __init__(self) -> None:
        super().__init__(name=tr("Track"))
        self._scene: Scene[Race] | None = None
        self._motion = Tween(self)  # a result stays off the rest of the table until the stage's tweens have ended

    def show_scene(self, scene: Scene[Race]) -> None:
        self._scene = scene
        self._motion.play(_STEP_MILLISECONDS, wanted=scene.just_happened)

    def _lane(self, seat: int) -> QRectF:
        return QRectF(70, 110 + 150 * seat, self.area.width() - 140, 20)

    def paint_still(self, painter: Painter) -> None:
        for seat in range(2):
            painter.box(self._lane(seat), 10, "tray", "tray_edge")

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
            lane = self._lane(seat)
            at = QPointF(lane.left() + lane.width() * position / race.target, lane.center().y())
            draw_face(painter, at, 84, self._scene.sides[seat], seat)
