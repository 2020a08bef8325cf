"""Shows a match's earlier steps in its view, while the match itself goes on."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from quantumarcade.engine.scene import Scene
from quantumarcade.text import tr
from quantumarcade.widgets.controls import button
from quantumarcade.widgets.stepper import Stepper
from quantumarcade.widgets.table.game_view import GameView, Takeover
from quantumarcade.widgets.table.note import Note


class ReplayBar(Stepper):
    """It takes the place of the view's action buttons."""

    def __init__(self, view: GameView[Any]) -> None:
        super().__init__(tr("Replay step"))
        self._view = view
        self._scenes: Callable[[int], Scene[Any]] | None = None
        self._shown = 0
        self._kept: Any = None
        self.leave = button(tr("Done"), kind="primary", tip=tr("Back to the game"))
        self.row.addWidget(self.leave)
        self.slider.valueChanged.connect(self._show)
        view.add_footer(self)
        self.hide()

    @property
    def is_active(self) -> bool:
        return self._scenes is not None

    def begin(self, scenes: Callable[[int], Scene[Any]], steps: int) -> None:
        self._kept = self._view.keep_draft()
        self.slider.setRange(0, steps)
        self.slider.setValue(1)
        self._scenes = scenes
        self._shown = 1
        self._show(1)
        self._view.buttons.hide()
        self.show()

    def end(self) -> Any:
        """Gives back the move that the player had been preparing."""
        self._scenes = None
        self.hide()
        self._view.buttons.show()
        kept = self._kept
        self._kept = None
        return kept

    def _show(self, step: int) -> None:
        if self._scenes is None:
            return
        scene = replace(self._scenes(step), just_happened=step == self._shown + 1, replaying=True)
        self._shown = step
        title = tr("Replay · step {step} of {steps}", step=step, steps=self.slider.maximum())
        line = self._view.narrator.story(scene.events, scene.sides) if step else tr("The game begins.")
        self._view.present(scene, Takeover((), (), Note(title, line)))
