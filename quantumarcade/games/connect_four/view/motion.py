"""How one step plays out on the board: a gate, a fall, a collapse, a winning line."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.scene import Scene
from quantumarcade.games.connect_four.events import BoardCollapsed, HalvesFell, Placed
from quantumarcade.games.connect_four.rules import Position
from quantumarcade.quantum.explain import undoes_last
from quantumarcade.sound import GateSound, Sound, play
from quantumarcade.widgets.motion import Tween

_FIRST_BOUNCE = 0.36  # of a fall


@dataclass(frozen=True)
class Span:
    """In milliseconds from the step's start."""

    start: int = 0
    length: int = 0

    @property
    def end(self) -> int:
        return self.start + self.length


class StepMotion:
    """A span that this step has no use for is over at once."""

    def __init__(self, board: QWidget, repaint: Callable[[], None]) -> None:
        self.gate = Span()  # a rival's, on its pair
        self.snap = Span()
        self.fall = Span()
        self.line = Span()
        self._board = board
        self._repaint = repaint
        self._sounds: list[tuple[float, Sound | GateSound]] = []
        self._tween = Tween(board, self._advance)

    @property
    def is_playing(self) -> bool:
        return self._tween.progress < 1

    def begin(self, scene: Scene[Position], has_line: bool) -> None:
        placed = scene.event(Placed)
        collapse = scene.event(BoardCollapsed)
        shows_gate = bool(placed and placed.gate and scene.watched_a_move_by(placed.seat))
        self.gate = Span(0, 520 * shows_gate)
        self.snap = Span(0, 420 * (collapse is not None))
        self.fall = Span(self.gate.end + self.snap.end * 2 // 3, 420)
        self.line = Span(self.fall.end - 80, 360 if has_line else 80)
        is_wanted = scene.just_happened and bool(placed or collapse) and self._board.isVisible()
        self._sounds = self._sounds_of(scene, shows_gate, has_line) if is_wanted else []
        self._tween.play(self.line.end, is_wanted)

    def share(self, span: Span, easing: QEasingCurve.Type = QEasingCurve.Type.OutCubic) -> float:
        if not span.length:
            return 1
        share = (self._tween.progress * self.line.end - span.start) / span.length
        return QEasingCurve(easing).valueForProgress(min(1, max(0, share)))

    def _sounds_of(
        self, scene: Scene[Position], shows_gate: bool, has_line: bool
    ) -> list[tuple[float, Sound | GateSound]]:
        sounds: list[tuple[float, Sound | GateSound]] = []
        placed = scene.event(Placed)
        if placed and placed.gate and shows_gate:
            undoes = undoes_last(scene.seen.circuit().ops[:-1], placed.gate)
            sounds.append((0, GateSound(placed.gate.gate, undoes)))
        if placed:
            landing = self.fall.start + self.fall.length * _FIRST_BOUNCE
            sounds.append((landing, Sound.SPLIT if isinstance(placed, HalvesFell) else Sound.DROP))
        if has_line:
            sounds.append((self.line.start, Sound.LINE))
        return sounds

    def _advance(self) -> None:
        while self._sounds and self._sounds[0][0] <= self._tween.progress * self.line.end:
            play(self._sounds.pop(0)[1])
        self._repaint()
