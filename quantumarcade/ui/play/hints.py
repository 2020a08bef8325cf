"""The hint ladder: the idea, then the place, then the move as a ghost, which can be accepted."""

from typing import Any

from PySide6.QtCore import QObject

from quantumarcade.engine.coaching import Advice
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import Turn
from quantumarcade.jobs.worker import Call
from quantumarcade.text import phrase, tr
from quantumarcade.ui.play.coach_calls import hint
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
        self._match: Match | None = None
        self._found: tuple[Any, Advice] | None = None
        self._job: Job | None = None
        self.rung = 0  # how many have been shown
        view.bench.draft.changed.connect(self._draft_changed)

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    def offer(self, match: Match | None) -> None:
        """For the turn that this match awaits, or for none."""
        if self._job:
            self._job.cancel()
        self._match, self._found, self._job, self.rung = match, None, None, 0
        self._show_button()

    def climb(self) -> None:
        match = self._match
        if match is None or self._job or not isinstance(turn := match.awaiting, Turn):
            return
        if self._found is None:
            call = Call(hint, (match.game.package, match.observe(turn.seat), match.bot_dice()))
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

    def _arrived(self, found: tuple[str, Advice]) -> None:
        assert self._match
        self._job, self._found = None, (self._match.game.rules.parse_move(found[0]), found[1])
        if self._view.bench.is_held:  # the note is busy with the drag
            self._show_button()
        else:
            self.climb()

    def _failed(self, message: str) -> None:
        self.offer(self._match)
        self._view.refuse(message)

    def _draft_changed(self) -> None:
        if self.rung == len(_TITLES):  # the ghost has gone, so there is nothing to accept
            self.rung -= 1
            self._show_button()

    def _show_button(self) -> None:
        text = tr("Thinking…") if self._job else tr(_BUTTONS[self.rung])
        tip = tr("From the hard bot, which sees only what you see.")
        self._view.panel.hint.offer([Action("hint", text, self.climb, tip=tip)] if self._match else [])
