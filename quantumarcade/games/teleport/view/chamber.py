"""The two pods, and the teleportation between them: a pair is shared, two bits fly, and the qubit is repaired."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF
from PySide6.QtGui import QPainterPath, QResizeEvent

from quantumarcade.games.teleport.events import HIDDEN
from quantumarcade.games.teleport.view import art
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.gates import GATES, Vector, turned
from quantumarcade.sound import Sound
from quantumarcade.text import tr
from quantumarcade.widgets.bench.setup import Tile
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_glow, draw_star, on_circle, stamp
from quantumarcade.widgets.kit.cards import draw_card, draw_card_back, draw_chip
from quantumarcade.widgets.kit.part import Layer, Part
from quantumarcade.widgets.motion import Motion
from quantumarcade.widgets.paint import Painter, square

_SAG = 32
_BITS = (("x", "bright_flip"), ("z", "bright_phase"))  # each one's repair, and its colour
# Shares of a teleportation's time.
_MEASURED = 0.2
_LANDED = 0.66
_BREAKS = 0.36  # until then, a send that will be lost flies like any other
_REPAIRED = {"x": 0.78, "z": 0.9}


class Act(Enum):
    PAIR = auto()
    TELEPORT = auto()
    SNAP = auto()  # the qubit is measured
    TURN_OVER = auto()
    HOP = auto()  # the classic rules measure no bits, so the qubit is seen to cross
    BURST = auto()


_MILLISECONDS = {Act.PAIR: 700, Act.TELEPORT: 2700, Act.SNAP: 1000, Act.TURN_OVER: 500, Act.HOP: 900, Act.BURST: 900}


@dataclass(frozen=True)
class Stamp:
    text: str
    role: str


@dataclass(frozen=True)
class Pods:
    """The stage at rest."""

    left: int = 0  # the seat that stands there
    sender: int = 0
    holder: int | None = 0  # whose pod has the qubit
    arrow: Vector | None = None  # once it is repaired
    has_pair: bool = False
    has_bits: bool = True  # whether these rules measure any
    repairs: str | None = None  # that the bits call for
    pending: str = ""  # while a person drags them, those that the qubit still needs
    cards: str = ""  # in the pod that the qubit has left
    is_scanned: bool = False
    verdict: Stamp | None = None  # on the qubit
    truth: Stamp | None = None  # on the cards

    def in_words(self) -> str:
        """The verdicts are left to the caption, which waits for the stage."""
        if self.pending:
            return tr("The qubit has arrived scrambled.")
        if self.repairs is not None:
            return tr("The qubit is in the receiver's pod.")
        return tr("The pods share an entangled pair.") if self.has_pair else tr("The qubit is ready to be sent.")


def _between(progress: float, start: float, end: float) -> float:
    share = min(1, max(0, (progress - start) / (end - start)))
    return QEasingCurve(QEasingCurve.Type.InOutQuad).valueForProgress(share)


class Chamber(Part):
    def __init__(self) -> None:
        super().__init__(None, tr("Teleport pods"))
        self.pods: Pods | None = None
        self.act: Act | None = None
        self.motion = Motion(self, self._update_moving)
        self._helix = Layer(self, lambda painter: art.draw_helix(painter, *self._pair_ends, _SAG))
        self._flown: list[QRectF] = []

    def show_pods(self, pods: Pods | None) -> None:
        old = self.pods
        self.pods = pods
        if pods and pods != old:
            self.setAccessibleDescription(pods.in_words())
        if old is None or pods is None or self._furniture(old) != self._furniture(pods):
            self.redraw()
        elif pods != old:
            self._update_moving(
                both=old.has_pair != pods.has_pair or old.holder != pods.holder or old.cards != pods.cards
            )

    def play(self, act: Act | None) -> None:
        """After `show_pods`, which gives the picture that it ends on."""
        self.act = act
        self.motion.play(0 if act is None else round(_MILLISECONDS[act] * self._extent), wanted=act is not None)
        if act is Act.TELEPORT and self.pods:
            repairs = "" if self.pods.pending else self.pods.repairs or ""
            self.motion.sound_at([_LANDED / self._extent, *(_REPAIRED[gate] for gate in repairs)], Sound.TICK)
        elif act in (Act.HOP, Act.BURST):
            self.motion.sound_at(*(([0.95], Sound.DROP) if act is Act.HOP else ([_BREAKS], Sound.SPLIT)))
        self.update()

    @staticmethod
    def _furniture(pods: Pods) -> tuple[object, ...]:
        return pods.left, pods.sender, pods.has_bits, pods.repairs is None

    @property
    def _extent(self) -> float:
        """A teleportation stops short where a person makes the repairs."""
        return _LANDED + 0.02 if self.act is Act.TELEPORT and self.pods and self.pods.pending else 1

    def _progress(self, act: Act) -> float:
        return self.motion.progress * self._extent if act is self.act and self.motion.progress < 1 else 1

    # Where things stand

    def across(self, seat: int) -> float:
        return self.area.center().x() - self._inwards(seat) * (self.area.width() / 2 - 266)

    def _inwards(self, seat: int) -> int:
        return 1 if seat == (self.pods.left if self.pods else 0) else -1

    def orb(self, seat: int) -> QPointF:
        return QPointF(self.across(seat), art.ORB_HEIGHT)

    def panel(self, seat: int) -> QPointF:
        """The middle of the meter or of the repair panel, beside that seat's pod."""
        return QPointF(self.across(seat) + 128 * self._inwards(seat), 232)

    def takes_drop_at(self, seat: int, at: QPoint) -> bool:
        point = self.to_units(QPointF(self.mapFromGlobal(at)))
        return self.isVisible() and self._room(seat).contains(point)

    def _room(self, seat: int) -> QRectF:
        return art.pod_room(self.across(seat)).united(square(self.panel(seat) + QPointF(0, 16), 156))

    @property
    def _pair_ends(self) -> tuple[QPointF, QPointF]:
        left, right = sorted((self.across(0), self.across(1)))
        return QPointF(left, art.POD_FOOT - 16), QPointF(right, art.POD_FOOT - 16)

    def _route(self, sender: int, lane: int) -> QPainterPath:
        start = self.panel(sender) + QPointF(18 * self._inwards(sender), 24 * lane - 12)
        end = self.panel(1 - sender) + QPointF(42 * self._inwards(1 - sender), 54 * lane - 27)
        route = QPainterPath(start)
        route.quadTo(QPointF(self.area.center().x(), 62 - 12 * lane), end)
        return route

    def _flying(self, pods: Pods) -> list[QPointF]:
        """The bits, or the qubit itself."""
        if self.act in (Act.HOP, Act.BURST):
            share = _between(min(self._progress(self.act), 1 if self.act is Act.HOP else _BREAKS), 0, 1)
            start, end = self.orb(pods.sender), self.orb(1 - pods.sender)
            return [start + (end - start) * share - QPointF(0, 110 * math.sin(math.pi * share))]
        progress = self._progress(Act.TELEPORT)
        shares = (_between(progress, _MEASURED + 0.05 * lane, _LANDED - 0.05 * (1 - lane)) for lane in (0, 1))
        return [self._route(pods.sender, lane).pointAtPercent(share) for lane, share in enumerate(shares)]

    def _update_moving(self, both: bool = True) -> None:
        pods = self.pods
        if pods is None:
            return
        for seat in (0, 1) if both or pods.holder is None else (pods.holder,):
            self.update_area(self._room(seat))
        if both:
            flown = [square(each, 170 if self.act in (Act.HOP, Act.BURST) else 76) for each in self._flying(pods)]
            for room in (QRectF(self._pair_ends[0], self._pair_ends[1] + QPointF(0, 52)), *self._flown, *flown):
                self.update_area(room)
            self._flown = flown

    # Painting

    def paint_still(self, painter: Painter) -> None:
        pods = self.pods
        if pods is None:
            return
        for seat in (0, 1):
            art.draw_pod(painter, self.across(seat), seat)
        if not pods.has_bits:
            return
        for lane, (_, role) in enumerate(_BITS):
            route = self._route(pods.sender, lane)
            for offset in (-2, 2):  # a double line carries ordinary bits
                painter.curve(route.translated(0, offset), f"{role}/{25 if pods.repairs is None else 65}", 1.3)
        meter = self.panel(pods.sender)
        painter.box(QRectF(meter.x() - 22, meter.y() - 30, 44, 60), 10, "stage_edge", "wire+20", 1.6)
        painter.glyph(shape("meter"), square(meter, 30), "text")
        panel = self.panel(1 - pods.sender)
        painter.box(QRectF(panel.x() - 42, panel.y() - 58, 84, 116), 12, "stage_edge", "wire+20", 1.6)

    def paint_live(self, painter: Painter) -> None:
        pods = self.pods
        if pods is None:
            return
        self._paint_pair(painter, pods)
        if pods.has_bits:
            self._paint_bits(painter, pods)
        self._paint_cards(painter, pods)
        if self.act in (Act.HOP, Act.BURST) and self.motion.progress < 1:
            self._paint_hop(painter, pods)
        else:
            self._paint_qubit(painter, pods)

    def _paint_pair(self, painter: Painter, pods: Pods) -> None:
        """The sender's measurement uses it up."""
        left, right = self._pair_ends
        strength = 1 if pods.has_pair else 1 - _between(self._progress(Act.TELEPORT), _MEASURED / 2, _MEASURED * 1.5)
        reach = _between(self._progress(Act.PAIR), 0, 1)
        if strength or pods.repairs is not None:
            painter.setOpacity(max(0.16, strength))
            painter.save()
            half = (right.x() - left.x()) * reach / 2
            painter.setClipRect(QRectF(self.area.center().x() - half, 0, 2 * half, self.area.height()))
            self._helix.draw(painter)
            painter.restore()
            painter.setOpacity(strength)
            for side in (-1, 1):
                stamp(painter, art.on_helix(left, right, _SAG, (1 + side * reach) / 2), 64, _paint_half)
            painter.setOpacity(1)
            art.draw_step(painter, art.on_helix(left, right, _SAG, 0.5), 1, tr("Entangled pair"), pods.has_pair)

    def _paint_bits(self, painter: Painter, pods: Pods) -> None:
        progress = self._progress(Act.TELEPORT)
        panel = self.panel(1 - pods.sender)
        have_landed = pods.repairs is not None and progress >= _LANDED
        for lane, (gate, role) in enumerate(_BITS):
            chip = panel + QPointF(-12, 54 * lane - 27)
            is_called = gate in (pods.repairs or "")
            is_done = is_called and gate not in self._unrepaired(pods)
            draw_chip(painter, chip, 42, Op(gate, 0), is_fixed=not is_done)
            bit = str(int(is_called)) if have_landed else "?"
            painter.text(square(chip + QPointF(37, 0), 26), bit, 19, "text" if have_landed else "table_dim", heavy=True)
            if have_landed and not is_called:
                painter.line(chip + QPointF(-17, 17), chip + QPointF(17, -17), "table_dim", 2)
            if _MEASURED < progress < _LANDED:
                stamp(painter, self._flying(pods)[lane], 72, _paint_bit, str(int(is_called)), role)
        if pods.repairs is not None:
            art.draw_step(
                painter,
                self.panel(pods.sender) + QPointF(10 * self._inwards(pods.sender), 52),
                2,
                tr("Two bits"),
                not have_landed,
            )
        if have_landed:
            art.draw_step(painter, panel + QPointF(0, 78), 3, tr("Repair"), progress < 1 or bool(pods.pending))

    def _unrepaired(self, pods: Pods) -> str:
        progress = self._progress(Act.TELEPORT)
        return pods.pending or "".join(gate for gate in pods.repairs or "" if progress < _REPAIRED[gate])

    def _paint_qubit(self, painter: Painter, pods: Pods) -> None:
        progress = self._progress(Act.TELEPORT)
        if (swallowed := _between(progress, 0, _MEASURED)) < 1:
            start = self.orb(pods.sender)
            art.draw_orb(painter, start + (self.panel(pods.sender) - start) * swallowed, pods.arrow, 1 - swallowed)
        if pods.holder is None or not self.is_dirty(self._room(pods.holder)):
            return
        centre = self.orb(pods.holder)
        arrow = pods.arrow
        for gate in reversed(self._unrepaired(pods)):
            arrow = arrow and turned(arrow, GATES[gate])
        is_scrambled = progress < _LANDED or bool(self._unrepaired(pods))
        snap = self._progress(Act.SNAP)
        size = _between(progress, _MEASURED, _MEASURED * 1.6) * (1 + 0.3 * math.sin(math.pi * min(1, snap * 4)))
        # Until the bits have come, the pod holds no trace of the state.
        art.draw_orb(painter, centre, arrow if progress >= _LANDED else None, size, is_scrambled)
        if is_scrambled and size:
            art.draw_stamp(painter, centre + QPointF(0, 74), tr("Scrambled"), "bright_bad", 0.6)
        if pods.is_scanned:
            painter.disc(centre, art.ORB + 11, None, "mark", 3, dashed=True)
            painter.disc(centre - QPointF(0, 60), 17, "card_ink", "bright_mix", 2)
            painter.glyph(shape("eye"), square(centre - QPointF(0, 60), 24), "bright_mix")
        if pods.verdict and snap > 0.2:
            slam = 1.5 - 0.5 * _between(snap, 0.2, 0.4)
            art.draw_stamp(painter, centre + QPointF(0, 76), pods.verdict.text, pods.verdict.role, min(slam, 1.2))

    def _paint_cards(self, painter: Painter, pods: Pods) -> None:
        if not (pods.cards and self.is_dirty(self._room(pods.sender))):
            return
        turned_over = self._progress(Act.TURN_OVER)
        painter.setOpacity(_between(self._progress(Act.TELEPORT), _MEASURED, 2 * _MEASURED))
        for place, card in enumerate(pods.cards):
            offset = place - (len(pods.cards) - 1) / 2
            centre = self.orb(pods.sender) + QPointF(62 * offset, -14 * math.sin(math.pi * turned_over))
            if card == HIDDEN or turned_over < 0.3 + 0.25 * place:
                draw_card_back(painter, centre, 74)
            else:
                draw_card(painter, centre, Tile(card, caption=" "), 10 * offset, 0.58)
        painter.setOpacity(1)
        if pods.truth and turned_over > 0.8:
            art.draw_stamp(painter, self.orb(pods.sender) + QPointF(0, 76), pods.truth.text, pods.truth.role)

    def _paint_hop(self, painter: Painter, pods: Pods) -> None:
        (centre,) = self._flying(pods)
        burst = _between(self._progress(Act.BURST), _BREAKS, 1) if self.act is Act.BURST else 0
        art.draw_orb(painter, centre, None, 0.7 * (1 - burst), is_scrambled=burst > 0)
        for shard in range(12 if burst else 0):
            draw_star(painter, on_circle(centre, 20 + 52 * burst, 30 * shard), 12 * (1 - burst), "bright_bad", 4, 0.4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()


def _paint_half(painter: Painter) -> None:
    draw_glow(painter, QPointF(), 30, "bright_good", 70)
    painter.disc(QPointF(), 12, "shine>bright_good", "card_ink/70", 1.5)


def _paint_bit(painter: Painter, bit: str, role: str) -> None:
    draw_glow(painter, QPointF(), 35, role, 75)
    painter.disc(QPointF(), 17, "paper", role, 3)
    painter.text(square(QPointF(), 30), bit, 22, "card_ink", heavy=True)
