"""A game that the host runs. It shows the scenes that come, at a pace that people can follow, and decides nothing."""

import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from quantumarcade.engine.game import Game
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.errors import BadInput
from quantumarcade.quantum.measurement import Measure
from quantumarcade.room import wire
from quantumarcade.room.client import Follower
from quantumarcade.sound import Sound, play
from quantumarcade.text import message, tr
from quantumarcade.ui.running.pace import Pace
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.help_page import HelpArea
from quantumarcade.widgets.motion import reduced_motion
from quantumarcade.widgets.table.game_view import Takeover
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.table import Table

_FAR_BEHIND = 6  # scenes, at which it stops lingering


class RoomTable(QWidget):
    left = Signal()  # for the standings

    def __init__(self, game: Game, send: Callable[[wire.Move | wire.Resign], object], pace: Pace) -> None:
        super().__init__()
        self.game = game
        self.view: Table[Any] = import_module(f"{game.package}.view.view").View()
        title = tr("How to play {game}", game=tr(game.title))
        self.help = HelpArea(self.view.stage_area, title, game.file("help.md"), self.view.take_focus)
        self.number = 0
        self.scene: Scene[Any] | None = None  # on show
        self._send = send
        self._pace = pace
        self._follower = Follower()
        self._waiting: deque[Scene[Any]] = deque()
        self._deadline: float | None = None
        self._has_shown_shots = False
        self._beat = QTimer(self, singleShot=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.view)
        view = self.view
        for each in (view.hint_button, view.preset_button, view.lab_button):
            each.hide()
        view.bench.allow_move_undo(False)
        self._beat.timeout.connect(self._show_next)
        view.settled.connect(self._settled)
        view.move_chosen.connect(self._play)
        view.resign_button.clicked.connect(self.ask_to_resign)
        view.trial_wanted.connect(self._refuse_extras)
        view.workshop_wanted.connect(self._refuse_extras)
        view.preset_wanted.connect(self._refuse_extras)

    @property
    def seconds_left(self) -> int | None:
        """While the clock runs for the scene on show."""
        if self._deadline is None or self._waiting:
            return None
        return max(0, math.ceil(self._deadline - time.monotonic()))

    @property
    def has_ended(self) -> bool:
        """Though its last scenes may be still to show."""
        latest = self._waiting[-1] if self._waiting else self.scene
        return latest is not None and latest.ending is not None

    def take(self, step: wire.Step) -> None:
        scene = self._follower.scene_of(step)
        scene = replace(
            scene, sides=tuple(self._as_seen(side, seat, scene.viewer) for seat, side in enumerate(scene.sides))
        )
        self._deadline = None if step.seconds is None else time.monotonic() + step.seconds
        if step.table != self.number or self.scene is None:
            self.number = step.table
            self._waiting.clear()
            self._beat.stop()
            self._present(scene, follows=False)
            return
        self._waiting.append(scene)
        if len(self._waiting) > _FAR_BEHIND:
            self._waiting = deque([scene])
            self.view.reveal.skip()
        if not self._beat.isActive():
            self._show_next()

    @staticmethod
    def _as_seen(side: Side, seat: int, viewer: int | None) -> Side:
        return Side(message("You"), is_you=True) if seat == viewer else replace(side, is_remote=not side.is_house)

    def _show_next(self) -> None:
        if not (self._waiting and self.scene) or self.view.reveal.keeps_secret:
            return
        old = self.scene
        scene = self._waiting[0]
        follows = scene.step == old.step + 1
        if follows and scene.shots and not (self._has_shown_shots or reduced_motion()):
            self._has_shown_shots = True  # the real counts, and then the shot that decides
            self.view.show_shots(replace(scene.shots, draws=()))
            self._beat.start(self._pace.beat)
            return
        self._waiting.popleft()
        if (scene.step, scene.can_move) != (old.step, old.can_move):
            self._present(scene, follows)
        else:  # a rival has sealed a move, and the player may be in the middle of theirs
            self._show_next()

    def _present(self, scene: Scene[Any], follows: bool) -> None:
        self.scene = scene
        self._has_shown_shots = False
        self.help.close()
        is_measuring = isinstance(scene.awaiting, Measure)
        self.view.present(
            replace(scene, just_happened=follows, shots=None if is_measuring else scene.shots), self._takeover()
        )
        self.view.resign_button.setVisible(scene.viewer is not None and scene.ending is None)

    def _settled(self) -> None:
        scene = self.view.scene
        if scene.ending and scene.just_happened and scene.viewer is not None:
            winners = scene.ending.winners
            play(Sound.DRAW if not winners else Sound.WIN if scene.viewer in winners else Sound.LOSE)
        if scene.can_move or not scene.just_happened:
            self._beat.start(0)
        elif not isinstance(scene.awaiting, Measure):
            self._beat.start(self._pace.beat * scene.follows_measurement)
        else:
            self._beat.start(3 * self._pace.beat if self.view.cue(scene) else self._pace.odds)

    def _takeover(self) -> Takeover:
        if self.scene and self.scene.ending:
            return Takeover((Action("standings", tr("Standings"), self.left.emit, primary=True),))
        return Takeover()

    def _play(self, move: str) -> None:
        scene = self.view.scene
        rules = self.game.rules
        try:
            if not scene.can_move:
                raise BadInput(tr("It is not your turn."))
            rules.check(scene.seen, rules.parse_move(move))  # only to say why at once; the host checks it too
        except BadInput as error:
            self.view.refuse(str(error))
            return
        if not self._send(wire.Move(self.number, scene.step, move)):
            self.view.refuse(tr("The line is down. Play your move again when it is back."))

    def ask_to_resign(self) -> None:
        def go_on() -> None:
            self.view.take_over(self._takeover())

        def resign() -> None:
            go_on()
            self._send(wire.Resign(self.number))

        if self.scene and self.scene.viewer is not None and not self.scene.ending:
            actions = (Action("resign", tr("Resign"), resign), Action("play_on", tr("Play on"), go_on, primary=True))
            self.view.take_over(Takeover(actions, (), Note(tr("Resign?"), tr("It counts as a loss."))))

    def _refuse_extras(self) -> None:
        self.view.refuse(tr("That is not part of a room's game."))
