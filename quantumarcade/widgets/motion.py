"""Short, eased animations that never block input."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

from quantumarcade.sound import Sound, play

_reduced = False


def set_reduced_motion(reduced: bool) -> None:
    global _reduced
    _reduced = reduced


def reduced_motion() -> bool:
    return _reduced


class Tween(QVariantAnimation):
    """Runs `progress` from 0 to 1 and repaints its widget. At rest, `progress` is 1."""

    def __init__(self, widget: QWidget, repaint: Callable[[], None] | None = None) -> None:
        super().__init__(widget)
        self.progress = 1.0
        self._repaint = repaint or widget.update
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._advance)

    def play(self, milliseconds: int, wanted: bool = True) -> None:
        self.stop()
        self.progress = 1.0
        if wanted and not _reduced:
            self.setDuration(milliseconds)
            self.start()
            self.progress = 0.0
        self._repaint()

    @property
    def is_playing(self) -> bool:
        return self.state() == QVariantAnimation.State.Running

    @property
    def loops(self) -> bool:
        return self.loopCount() != 1

    def finish(self) -> None:
        if self.is_playing:
            self.setCurrentTime(self.totalDuration())

    def part(self, index: int = 0, count: int = 1, easing: QEasingCurve.Type = QEasingCurve.Type.OutCubic) -> float:
        """The eased progress of one of `count` things that move one after another."""
        return QEasingCurve(easing).valueForProgress(min(1.0, max(0.0, self.progress * count - index)))

    def _advance(self, value: float) -> None:
        if self.is_playing:
            self.progress = value
            self._repaint()


class Motion(Tween):
    """A tween that is heard as its pieces land. If it is skipped or cut, they are heard once."""

    def __init__(self, stage: QWidget, repaint: Callable[[], None] | None = None) -> None:
        super().__init__(stage, repaint)
        self._stage = stage
        self._sound = Sound.DROP
        self._landings: list[float] = []
        self.valueChanged.connect(self._sound_landings)

    def play(self, milliseconds: int, wanted: bool = True) -> None:
        self._landings = []
        super().play(milliseconds, wanted)

    def sound_at(self, landings: Iterable[float], sound: Sound = Sound.DROP) -> None:
        """After `play`. Each landing is a `progress`."""
        self._sound = sound
        self._landings = list(landings)
        self._sound_landings()

    def _sound_landings(self) -> None:
        to_come = [each for each in self._landings if each > self.progress]
        if to_come != self._landings and self._stage.isVisible():
            play(self._sound)
        self._landings = to_come
