"""Two teleport pads, and the qubit between them."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainterPath

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Forfeit
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.games.teleport.events import HIDDEN, QubitMeasured, SendArrived, SendLost
from quantumarcade.games.teleport.narrator import spelled
from quantumarcade.games.teleport.rules import Duel, Hop, Phase
from quantumarcade.games.teleport.view.words import gates_added
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.exact import chance_of_one
from quantumarcade.quantum.explain import ket
from quantumarcade.quantum.gates import Vector
from quantumarcade.sound import Sound
from quantumarcade.text import percent, tr, tr_plural
from quantumarcade.widgets.bench.tiles import draw_hidden_tile, draw_tile
from quantumarcade.widgets.bloch import draw_arrow, draw_sphere
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.paint import CENTRE, LEFT, WRAP, Painter, grown, square, text_width
from quantumarcade.widgets.table.stage import Motion, Stage
from quantumarcade.widgets.theme import seat_colour

_ORBS = (QPointF(136, 140), QPointF(724, 140))
_RADIUS = 66
_RISK = QRectF(280, 96, 300, 104)
# Shares of a flight's time. A send that will be lost flies like any other until it breaks.
_BREAKS_AT = 0.35
_LANDS_AT = 0.65


def _route(sender: int) -> QPainterPath:
    path = QPainterPath(_ORBS[sender])
    path.quadTo(QPointF(430, -50), _ORBS[1 - sender])
    return path


def _way_flown(progress: float) -> float:
    return QEasingCurve(QEasingCurve.Type.InOutCubic).valueForProgress(min(1, progress / _LANDS_AT))


def _risk_colour(chance_to_arrive: float) -> str:
    if chance_to_arrive >= 0.8:
        return "good"
    return "mark" if chance_to_arrive >= 0.6 else "bad"


class Pads(Stage):
    """The stage while the duel lasts, and after a forfeit."""

    def __init__(self) -> None:
        super().__init__(tr("Teleport pads"))
        self._after: Scene[Duel] | None = None
        self._before: Scene[Duel] | None = None
        self._arrow: Vector | None = None
        self._risk = (1.0, 1.0)  # the twin's chance to arrive, and that of a 1
        self.flight = Motion(self)
        self.flight.finished.connect(self.redraw)

    @property
    def _scene(self) -> Scene[Duel] | None:
        """The pads wait for the flight, since a duel's end uncovers the hidden gates."""
        return self._before if self.flight.progress < 1 else self._after

    def show_scene(self, scene: Scene[Duel]) -> None:
        self._before = self._after or scene
        self._after = scene
        has_result = scene.just_happened and scene.follows_measurement
        self.flight.play(900, wanted=has_result)
        if has_result and scene.event(SendLost):
            self.flight.sound_at([_BREAKS_AT], Sound.SPLIT)
        elif has_result and scene.event(SendArrived):
            self.flight.sound_at([_LANDS_AT])
        self.redraw()

    def describe(self) -> None:
        assert self._after
        duel = self._after.seen
        sides = self._after.sides
        if duel.hops:
            sender = sides[(len(duel.hops) - 1) % 2]
            gates = f"{gates_added(duel.hops[-1], sender)} {spelled(duel.hops[-1].gates)}"
        else:
            gates = tr("The qubit has not been sent yet.")
        points = (
            tr_plural(
                "{name}: {points} of {count} point.",
                "{name}: {points} of {count} points.",
                duel.target,
                name=side.name,
                points=duel.points(seat),
            )
            for seat, side in enumerate(sides)
        )
        self.setAccessibleDescription(" ".join((*points, gates)))

    def show_qubit(self, arrow: Vector | None, risk: tuple[float, float]) -> None:
        """`arrow` is None unless the viewer has seen every gate."""
        if (arrow, risk) != (self._arrow, self._risk) and self._scene:
            self._arrow = arrow
            self._risk = risk
            self.update_canvas(_RISK)
            self.update_canvas(square(_ORBS[self._scene.seen.mover], 2 * _RADIUS + 84))

    def paint_still(self, painter: Painter) -> None:
        stars = Dice(0, "stars")
        for _ in range(70):
            star = QPointF(stars.random() * 980 - 60, stars.random() * 350 + 9)
            painter.disc(star, 0.5 + stars.random() * 0.6, f"text/{10 + 10 * stars.below(4)}")
        if self._scene is None:
            return
        duel = self._scene.seen
        is_sending = duel.phase is Phase.SENDING and not self._scene.ending
        painter.curve(_route(0), "mark" if is_sending else "accent", 2.5, dashed=True)
        for seat, side in enumerate(self._scene.sides):
            self._draw_pad(painter, seat, side, duel)
        if duel.hops:
            self._draw_gates(painter, duel.hops[-1], self._scene.sides[(len(duel.hops) - 1) % 2])
        elif not self._scene.ending:
            advice = tr_plural(
                "Three ways to win: measure a 1, reach {count} point, or outlast the noise.",
                "Three ways to win: measure a 1, reach {count} points, or outlast the noise.",
                duel.target,
            )
            painter.text(QRectF(290, 226, 280, 44), advice, 14, "dim", align=CENTRE | WRAP)

    def _draw_gates(self, painter: Painter, hop: Hop, sender: Side) -> None:
        painter.text(QRectF(250, 218, 360, 24), gates_added(hop, sender), 14)
        for place, gate in enumerate(hop.gates):
            rect = square(QPointF(430 + 46 * (place - (len(hop.gates) - 1) / 2), 270), 36)
            if gate == HIDDEN:
                draw_hidden_tile(painter, rect)
            else:
                draw_tile(painter, rect, Op(gate, 0))
            if place == hop.glimpse and HIDDEN not in hop.gates and len(hop.gates) > 1:
                painter.box(grown(rect, 3), 10, None, "text", 2)

    def _draw_pad(self, painter: Painter, seat: int, side: Side, duel: Duel) -> None:
        centre = _ORBS[seat]
        role = seat_colour(seat)
        painter.disc(centre, _RADIUS, "stage_edge", "wire", dashed=True)
        base = centre + QPointF(0, 96)
        painter.use(f"{role}/18")
        painter.drawEllipse(base, 104, 23)
        painter.use(None, role, 2)
        painter.drawEllipse(base, 74, 14)
        width = min(170, text_width(side.name, 16, True) + 4)
        left = centre.x() - width / 2 + 33
        draw_face(painter, QPointF(left - 48, 294), 34, side, seat)
        painter.badge(QPointF(left - 15, 294), 10, seat)
        painter.text(QRectF(left, 282, width, 24), side.name, 16, bold=True, align=LEFT)
        pitch = min(20, 240 / duel.target)
        for point in range(duel.target):
            pip = QRectF(centre.x() + pitch * (point - duel.target / 2), 320, pitch * 0.74, 16)
            painter.box(pip, 3, role if point < duel.points(seat) else "line")
        painter.text(QRectF(centre.x() - 60, 339, 120, 20), f"{duel.points(seat)} / {duel.target}", 14, "dim", True)

    def paint_live(self, painter: Painter) -> None:
        if self._scene is None or self._after is None:
            return
        duel = self._scene.seen
        if self.flight.progress < 1:
            self._draw_result(painter, self._after)
            return
        self._draw_orb(painter, _ORBS[duel.mover], 1)
        if self._scene.event(Forfeit):
            self._announce(painter, tr("Game over"), tr("the qubit goes no further"), "dim")
        elif duel.phase in (Phase.CHOOSING, Phase.SENDING):
            self._draw_risk(painter, duel.send_number)
        else:
            self._announce(painter, tr("0 or 1?"), tr("the measurer bets on 1"), "mark")

    def _draw_result(self, painter: Painter, scene: Scene[Duel]) -> None:
        progress = self.flight.progress
        if measured := scene.event(QubitMeasured):
            self._draw_reading(painter, measured)
        elif (lost := scene.event(SendLost)) and progress >= _BREAKS_AT:
            self._draw_loss(painter, lost.sender)
            self._announce(painter, tr("Lost!"), tr("noise destroyed the state"), "bad")
        elif send := lost or scene.event(SendArrived):
            self._draw_flying_orb(painter, send.sender, _way_flown(progress))
            if progress < _LANDS_AT:
                self._draw_risk(painter, send.number)
            else:
                self._announce(painter, tr("Arrived"), tr("send {number} came through", number=send.number), "good")

    def _draw_reading(self, painter: Painter, measured: QubitMeasured) -> None:
        if measured.ones == measured.zeros:
            self._announce(painter, tr("Level"), tr("as many 0s as 1s"), "dim")
            return
        bit = int(measured.ones > measured.zeros)
        centre = _ORBS[measured.measurer]
        role = "good" if bit else "bad"
        pop = self.flight.part(0, 3, QEasingCurve.Type.OutBack)
        painter.disc(centre, _RADIUS * pop, role)
        painter.text(square(centre, 2 * _RADIUS), str(bit), max(9, round(_RADIUS * pop)), "ink", bold=True)
        self._announce(painter, tr("Mostly {bit}", bit=bit), tr("the measurer bets on 1"), role)

    def _draw_risk(self, painter: Painter, number: int) -> None:
        chance, lowest = self._risk
        detail = tr("chance that send {number} arrives", number=number)
        self._announce(painter, percent(chance), detail, _risk_colour(chance))
        if percent(lowest) != percent(chance):
            aside = tr("{chance} if it carries a 1, which can fade to 0", chance=percent(lowest))
            painter.text(QRectF(_RISK.left(), 178, _RISK.width(), 18), aside, 12, "dim")

    def _draw_flying_orb(self, painter: Painter, sender: int, share: float) -> None:
        self._draw_orb(painter, _route(sender).pointAtPercent(share), 1 - 0.62 * math.sin(math.pi * share))

    def _announce(self, painter: Painter, headline: str, detail: str, role: str) -> None:
        painter.text(QRectF(_RISK.left(), _RISK.top(), _RISK.width(), 58), headline, 44, role, bold=True)
        painter.text(QRectF(_RISK.left(), 156, _RISK.width(), 22), detail, 14)

    def _draw_orb(self, painter: Painter, centre: QPointF, scale: float) -> None:
        radius = _RADIUS * scale
        painter.disc(centre, radius + 14 * scale, "accent/22")
        draw_sphere(painter, centre, radius)
        if self._arrow is None:
            painter.text(square(centre, 2 * radius), "?", round(radius * 0.7), bold=True)
            return
        draw_arrow(painter, centre, radius, self._arrow)
        if scale == 1:
            reading = tr("{ket} {chance} to read 1", ket=ket(self._arrow), chance=percent(chance_of_one(self._arrow)))
            painter.text(QRectF(centre.x() - 80, centre.y() - _RADIUS - 40, 160, 22), reading.strip(), 14, bold=True)

    def _draw_loss(self, painter: Painter, sender: int) -> None:
        burst = 1 - ((1 - self.flight.progress) / (1 - _BREAKS_AT)) ** 3
        centre = _route(sender).pointAtPercent(_way_flown(_BREAKS_AT))
        shards = Dice(0, "shards")
        for _ in range(36):
            angle = shards.random() * math.tau
            reach = (14 + 60 * shards.random()) * burst
            painter.disc(centre + QPointF(math.cos(angle), 0.55 * math.sin(angle)) * reach, 5 - 3.2 * burst, "bad")
