"""Has a worker review a finished match, for each person who played it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject

from quantumarcade.engine.events import Ending
from quantumarcade.engine.review import Review, review
from quantumarcade.engine.session import Session
from quantumarcade.jobs.worker import Call
from quantumarcade.text import percent, tr
from quantumarcade.ui.running.runner import Job, JobRunner
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.review_page import ReviewPage

_LONGEST_NAME = 12  # on a seat's button


class _FinishedGame:
    """A session at one ending, and its reviews so far. After an undo, the same session can reach another."""

    def __init__(self, session: Session) -> None:
        ending = session.pending
        assert isinstance(ending, Ending)
        self.session = session
        self.step = session.step
        self.ending = ending
        # Where only bots played, any of them can be reviewed.
        self.seats: Sequence[int] = session.match.people or range(len(session.match.seats))
        self.chosen_seat = self.seats[0]
        self.reviews: dict[int, Review] = {}

    def is_the_end_of(self, session: Session) -> bool:
        return session is self.session and session.step == self.step


class Reviewer(QObject):
    """Fills a review page, and keeps each review for as long as its game stays as it ended."""

    def __init__(self, page: ReviewPage, bots: JobRunner) -> None:
        super().__init__(page)
        self.page = page
        self._bots = bots
        self._finished: _FinishedGame | None = None
        self._job: Job[Review] | None = None

    def open(self, session: Session) -> None:
        """Its match must be over."""
        if self._finished is None or not self._finished.is_the_end_of(session):
            self._finished = _FinishedGame(session)
        elif self.page.review:
            return  # back from a look at the table: the chosen moment stays
        self._choose(self._finished, self._finished.chosen_seat)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _choose(self, finished: _FinishedGame, seat: int) -> None:
        self.stop()
        finished.chosen_seat = seat
        self._offer_seats(finished)
        self._progressed(0)
        if seat in finished.reviews:
            self.page.show_review(finished.reviews[seat], finished.ending)
            return
        call = Call(review, (finished.session.recollection_for(seat),), streams=True)
        job = Job(call, partial(self._done, finished, seat), self.page.show_progress, self._progressed)
        self._job = self._bots.submit(job)

    def _offer_seats(self, finished: _FinishedGame) -> None:
        actions = []
        for seat in finished.seats:
            name = finished.session.sides[seat].name[:_LONGEST_NAME]
            choose = partial(self._choose, finished, seat)
            actions.append(Action(f"seat{seat}", name, choose, seat == finished.chosen_seat))
        self.page.figure.buttons.offer(actions if len(actions) > 1 else [])

    def _progressed(self, share: float) -> None:
        self.page.show_progress(tr("The coach is going through your moves… {share}", share=percent(share)))

    def _done(self, finished: _FinishedGame, seat: int, review: Review) -> None:
        finished.reviews[seat] = review
        self.page.show_review(review, finished.ending)
