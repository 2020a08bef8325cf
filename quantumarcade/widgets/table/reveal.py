"""A measurement as every game shows it: the odds, a held breath, the snap, the consequence."""

from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QWidget

from quantumarcade.engine.scene import Scene
from quantumarcade.quantum.measurement import Shots
from quantumarcade.sound import Sound, play
from quantumarcade.widgets.motion import Tween


class Beat(Enum):
    REST = auto()
    ODDS = auto()  # the job has begun, and no shot is on show yet
    BREATH = auto()  # shots stream in, and none of them is the deciding one yet
    CONSEQUENCE = auto()  # from the snap until the stage stands still. A game's last move has one too


class Reveal(QObject):
    """Follows the shots and the scenes that a view is given. The `ShotStream` times the first two beats."""

    changed = Signal()
    ended = Signal()  # a consequence has been shown
    skip_wanted = Signal()  # of the shots

    def __init__(self, view: QWidget, stage: QWidget) -> None:
        super().__init__(view)
        self.beat = Beat.REST
        self._view = view
        self._stage = stage
        self._moving: list[Tween] = []
        self._watched: QWindow | None = None

    @property
    def keeps_secret(self) -> bool:
        """The view has the result, and nothing but the stage may show it yet."""
        return self.beat is Beat.CONSEQUENCE

    def follow_shots(self, shots: Shots | None) -> None:
        if self.keeps_secret:
            return
        if shots is None or shots.trial:
            self._enter(Beat.REST)
        elif not shots.taken:
            self._enter(Beat.ODDS)
        elif self.beat is not Beat.BREATH:
            self._enter(Beat.BREATH)
            self._play(Sound.BREATH)

    def begin(self, scene: Scene[Any]) -> None:
        """Before the stage is given a new scene."""
        self._let_go()
        has_result = scene.just_happened and (scene.follows_measurement or scene.ending is not None)
        self._enter(Beat.CONSEQUENCE if has_result else Beat.REST)
        if scene.just_happened and scene.follows_measurement:
            self._play(Sound.SNAP)

    def wait_for_stage(self) -> bool:
        """After the stage has been given it. False if there is nothing to wait for; otherwise `ended` follows."""
        if self.keeps_secret and self._view.isVisible():
            self._moving = [each for each in self._stage.findChildren(Tween) if each.is_playing and not each.loops]
        for each in self._moving:
            each.finished.connect(self._end_if_still)
        if not self._moving:
            self._enter(Beat.REST)
        return bool(self._moving)

    def skip(self) -> None:
        if self.keeps_secret:
            for each in list(self._moving):
                each.finish()
            self._end_if_still()
        elif self.beat is not Beat.REST:
            self.skip_wanted.emit()

    def _end_if_still(self) -> None:
        if self._moving and not any(each.is_playing for each in self._moving):
            self._let_go()
            self._enter(Beat.REST)
            self.ended.emit()

    def _let_go(self) -> None:
        for each in self._moving:
            each.finished.disconnect(self._end_if_still)
        self._moving = []

    def _play(self, sound: Sound) -> None:
        if self._view.isVisible():
            play(sound)

    def _enter(self, beat: Beat) -> None:
        if beat is self.beat:
            return
        self.beat = beat
        # Only meanwhile, since a filter in Python slows every event that the window gets.
        if self._watched:
            self._watched.removeEventFilter(self)
        self._watched = None if beat is Beat.REST else self._view.window().windowHandle()
        if self._watched:
            self._watched.installEventFilter(self)
        self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click anywhere but on a button skips, and does nothing else."""
        if event.type() != QEvent.Type.MouseButtonPress or not isinstance(event, QMouseEvent):
            return False
        window = self._view.window()
        hit = window.childAt(window.mapFromGlobal(event.globalPosition().toPoint()))
        if hit is None or not self._view.isAncestorOf(hit) or isinstance(hit, QAbstractButton):
            return False
        self.skip()
        return True
