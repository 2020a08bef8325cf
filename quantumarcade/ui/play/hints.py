"""The hint ladder: the idea, then the place, then the move as a ghost, which can be accepted."""

from enum import IntEnum
from typing import Any

from PySide6.QtCore import QObject, Signal

from quantumarcade.engine.coaching import Advice
from quantumarcade.engine.decisions import Decision, Hint, hint_for
from quantumarcade.jobs.worker import Call
from quantumarcade.text import phrase, tr
from quantumarcade.ui.running.runner import Job, JobRunner
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.game_view import GameView
from quantumarcade.widgets.table.note import Note


class Rung(IntEnum):
    """How much of a hint is on show."""

    NOTHING = 0
    IDEA = 1
    PLACE = 2
    MOVE = 3


# The button names what comes next.
_BUTTONS = {
    Rung.NOTHING: phrase("Hint"),
    Rung.IDEA: phrase("Where?"),
    Rung.PLACE: phrase("Show me"),
    Rung.MOVE: phrase("Play it"),
}


class Hints(QObject):
    """Runs a view's Hint button. A worker finds the hint on the first press."""

    seen = Signal()  # the first rung is on show

    def __init__(self, view: GameView[Any], bots: JobRunner) -> None:
        super().__init__(view)
        self._view = view
        self._bots = bots
        self._decision: Decision | None = None
        self._hint: Hint | None = None
        self._job: Job[Hint] | None = None
        self.rung = Rung.NOTHING
        view.bench.draft.changed.connect(self._draft_changed)

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    def offer(self, decision: Decision | None) -> None:
        """For the choice that the player faces, or for none."""
        if self._job:
            self._job.cancel()
        self._decision = decision
        self._hint = None
        self._job = None
        self.rung = Rung.NOTHING
        self._show_button()

    def climb(self) -> None:
        if self._decision is None or self._job:
            return
        if self._hint is None:
            call = Call(hint_for, (self._decision,))
            self._job = self._bots.submit(Job(call, self._arrived, self._failed))
            self._view.tell(Note(tr("Hint"), tr("The coach is thinking…")))
        else:
            move = self._decision.game.rules.parse_move(self._hint.move)
            self._take_next_rung(move, self._hint.advice)
        self._show_button()

    def _take_next_rung(self, move: object, advice: Advice) -> None:
        view = self._view
        if self.rung is Rung.MOVE:
            view.bench.clear()
            view.perform(move)
            return
        rung = Rung(self.rung + 1)
        view.is_hinting = True
        if rung is Rung.IDEA:
            self.seen.emit()
            view.refresh()
            view.tell(Note(tr("Hint: the idea"), str(advice.idea)))
        elif rung is Rung.PLACE:
            view.foreshadow(move, as_ghost=False)
            view.tell(Note(tr("Hint: the place"), str(advice.place)))
        else:
            view.foreshadow(move, as_ghost=True)
            view.tell(Note(tr("Hint: the move"), str(advice.reason)))
        self.rung = rung  # last, since showing the ghost changes the draft

    def _arrived(self, hint: Hint) -> None:
        self._job = None
        self._hint = hint
        if self._view.bench.is_held:  # the note is busy with the drag
            self._show_button()
        else:
            self.climb()

    def _failed(self, problem: str) -> None:
        self.offer(self._decision)
        self._view.refuse(problem)

    def _draft_changed(self) -> None:
        if self.rung is Rung.MOVE:  # the ghost has gone, so there is nothing to accept
            self.rung = Rung.PLACE
            self._show_button()

    def _show_button(self) -> None:
        text = tr("Thinking…") if self._job else tr(_BUTTONS[self.rung])
        tip = tr("From the hard bot, which sees only what you see.")
        self._view.hint_button.offer([Action("hint", text, self.climb, tip=tip)] if self._decision else [])
