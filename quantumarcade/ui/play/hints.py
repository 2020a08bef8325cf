"""The hint ladder: the idea, then the place, then the move as a ghost, which can be accepted."""

from typing import Any

from PySide6.QtCore import QObject

from quantumarcade.engine.coaching import Advice
from quantumarcade.engine.decisions import Decision, Hint, hint_for
from quantumarcade.jobs.worker import Call
from quantumarcade.text import phrase, tr
from quantumarcade.ui.running.runner import Job, JobRunner
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.game_view import GameView
from quantumarcade.widgets.table.side_panel import Note

_BUTTONS = (phrase("Hint"), phrase("Where?"), phrase("Show me"), phrase("Accept"))
_TITLES = (phrase("Hint: the idea"), phrase("Hint: the place"), phrase("Hint: the move"))


class Hints(QObject):
    def __init__(self, view: GameView[Any], bots: JobRunner) -> None:
        super().__init__(view)
        self._view, self._bots = view, bots
        self._decision: Decision | None = None
        self._found: tuple[Any, Advice] | None = None
        self._job: Job | None = None
        self.rung = 0  # how many have been shown
        view.bench.draft.changed.connect(self._draft_changed)

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    def offer(self, decision: Decision | None) -> None:
        """For the choice that the player faces, or for none."""
        if self._job:
            self._job.cancel()
        self._decision, self._found, self._job, self.rung = decision, None, None, 0
        self._show_button()

    def climb(self) -> None:
        if self._decision is None or self._job:
            return
        if self._found is None:
            call = Call(hint_for, (self._decision,))
            self._job = self._bots.submit(Job(call, self._arrived, self._failed))
        elif self.rung == len(_TITLES):
            move = self._found[0]
            self._view.bench.clear()
            self._view.perform(move)
        else:
            (move, advice), rung = self._found, self.rung
            self._view.is_hinting = True
            self._view.foreshadow(move, as_ghost=rung == 2) if rung else self._view.refresh()
            self._view.tell(Note(tr(_TITLES[rung]), (advice.idea, advice.place, advice.reason)[rung]))
            self.rung = rung + 1
        self._show_button()

    def _arrived(self, hint: Hint) -> None:
        assert self._decision
        self._job, self._found = None, (self._decision.game.rules.parse_move(hint.move), hint.advice)
        if self._view.bench.is_held:  # the note is busy with the drag
            self._show_button()
        else:
            self.climb()

    def _failed(self, message: str) -> None:
        self.offer(self._decision)
        self._view.refuse(message)

    def _draft_changed(self) -> None:
        if self.rung == len(_TITLES):  # the ghost has gone, so there is nothing to accept
            self.rung -= 1
            self._show_button()

    def _show_button(self) -> None:
        text = tr("Thinking…") if self._job else tr(_BUTTONS[self.rung])
        tip = tr("From the hard bot, which sees only what you see.")
        self._view.panel.hint.offer([Action("hint", text, self.climb, tip=tip)] if self._decision else [])
