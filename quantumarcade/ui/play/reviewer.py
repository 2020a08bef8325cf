"""Has a worker review a finished match, for each person who played it, and shows its moments on the table."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from quantumarcade.engine.events import Ending, Forfeit
from quantumarcade.engine.review import Choice, Draw, Moment, Review, review
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.session import Session
from quantumarcade.engine.turning_point import turning_point
from quantumarcade.jobs.worker import Call
from quantumarcade.text import tr
from quantumarcade.ui.running.runner import Job, JobRunner
from quantumarcade.widgets.table.game_view import GameView, Takeover
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.review_marks import Mark
from quantumarcade.widgets.table.review_panel import ReviewPanel
from quantumarcade.widgets.table.review_wording import word_retry


class _FinishedGame:
    """A session at one ending, and its reviews so far. After an undo, the same session can reach another."""

    def __init__(self, session: Session) -> None:
        ending = session.pending
        assert isinstance(ending, Ending)
        self.session = session
        self.step = session.step
        self.ending = ending
        # Where only bots played, any of them can be reviewed.
        seats = session.match.people or range(len(session.match.seats))
        self.names = {seat: session.sides[seat].name for seat in seats}
        self.seat = seats[0]
        self.reviews: dict[int, Review] = {}

    def is_the_end_of(self, session: Session) -> bool:
        return session is self.session and session.step == self.step

    @property
    def own_forfeit(self) -> Forfeit | None:
        forfeits = (entry for entry in self.session.match.log if isinstance(entry, Forfeit))
        return next((each for each in forfeits if each.seat == self.seat), None)


class Reviewer(QObject):
    """Docks its panel on first use, and keeps each review for as long as its game stays as it ended."""

    done = Signal()
    retry_wanted = Signal(object, object)  # the Match to play on, and a Note for it

    panel: ReviewPanel

    def __init__(self, view: GameView[Any], bots: JobRunner) -> None:
        super().__init__(view)
        self.is_open = False
        self._view = view
        self._bots = bots
        self._last: _FinishedGame | None = None
        self._job: Job[Review] | None = None

    @property
    def _finished(self) -> _FinishedGame:
        assert self._last
        return self._last

    def open(self, session: Session) -> None:
        """Its match must be over."""
        if self._last is None:
            self._dock_panel(session)
        if self._last is None or not self._last.is_the_end_of(session):
            self._last = _FinishedGame(session)
        self.is_open = True
        self.panel.offer_seats(self._last.names, self._last.seat)
        self.panel.show()
        self.panel.raise_()
        self._choose(self._last.seat)

    def close(self) -> None:
        """Whoever calls this presents the game again."""
        if self.is_open:
            self.is_open = False
            self._cancel()
            self.panel.hide()

    def _dock_panel(self, session: Session) -> None:
        self.panel = ReviewPanel(session.match.game.coach.specialised(session.match.observe(None)))
        self.panel.seat_chosen.connect(self._choose)
        self.panel.moment_chosen.connect(self._show_moment)
        self.panel.retry_wanted.connect(self._try_again)
        self.panel.closed.connect(self.done)
        self._view.dock(self.panel)

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _choose(self, seat: int) -> None:
        finished = self._finished
        self._cancel()
        finished.seat = seat
        self._present(finished.session.scene_for(seat))
        self.panel.show_progress(0)
        if seat in finished.reviews:
            self._show_review(seat, finished.reviews[seat])
            return
        call = Call(review, (finished.session.recollection_for(seat),), streams=True)
        job = Job(call, partial(self._show_review, seat), self.panel.show_problem, self.panel.show_progress)
        self._job = self._bots.submit(job)

    def _show_review(self, seat: int, found: Review) -> None:
        finished = self._finished
        finished.reviews[seat] = found
        self.panel.show_review(found, turning_point(found, seat, finished.ending, finished.own_forfeit))

    def _show_moment(self, moment: Moment) -> None:
        """A decision is shown as the player faced it, and a measurement as it fell."""
        session = self._finished.session
        seat = self._finished.seat
        if isinstance(moment, Draw):
            self._present(session.scene_for(seat, moment.index + 1))
            return
        self._present(replace(session.scene_for(seat, moment.index), shots=None))
        parse = session.match.game.rules.parse_move
        better = parse(moment.better.notation) if moment.better else None
        self._view.show_mark(Mark(moment.grade, parse(moment.played.notation), better, moment.sketch))

    def _present(self, scene: Scene[Any]) -> None:
        view = self._view
        story = view.narrator.story(scene.events, scene.sides) if scene.history else tr("The game begins.")
        view.stage_area.setCurrentIndex(0)
        view.present(replace(scene, can_move=False, replaying=True), Takeover((), (), Note(tr("Review"), story)))

    def _try_again(self, choice: Choice) -> None:
        again = self._finished.session.match.up_to(choice.index)
        again.note_hint(self._finished.seat)  # the review has shown what to play here
        self.retry_wanted.emit(again, Note(tr("Try again"), word_retry(choice)))
