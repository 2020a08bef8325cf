"""Has a worker review a finished match, for each person who played it."""

from functools import partial

from PySide6.QtCore import QObject

from quantumarcade.engine.match import Match
from quantumarcade.engine.review import Review, review
from quantumarcade.engine.rules import HUMAN
from quantumarcade.engine.session import Session
from quantumarcade.engine.sides import sides_of
from quantumarcade.jobs.worker import Call
from quantumarcade.text import percent, tr
from quantumarcade.ui.running.runner import Job, JobRunner
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.review_page import ReviewPage


class Reviewer(QObject):
    def __init__(self, page: ReviewPage, bots: JobRunner) -> None:
        super().__init__(page)
        self.page, self._bots = page, bots
        self._match: Match | None = None
        self._reviews: dict[int, Review] = {}
        self._seat = 0
        self._job: Job | None = None

    def open(self, match: Match) -> None:
        if match is not self._match or not self._reviews:
            self._match, self._reviews = match, {}
            self._seat = match.seats.index(HUMAN) if HUMAN in match.seats else 0
        elif self.page.review:
            return  # back from a look at the table: the chosen moment stays
        self._choose(self._seat)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _choose(self, seat: int) -> None:
        match, self._seat = self._match, seat
        assert match
        self.stop()
        seats = [each for each, kind in enumerate(match.seats) if kind == HUMAN] or range(len(match.seats))
        names = [side.name[:12] for side in sides_of(match)]
        choices = [Action(f"seat{each}", names[each], partial(self._choose, each), each == seat) for each in seats]
        self.page.figure.buttons.offer(choices if len(choices) > 1 else [])
        self._progressed(0)
        if seat in self._reviews:
            self._done(self._reviews[seat])
        else:
            call = Call(review, (Session(match).recollection_for(seat),), streams=True)
            self._job = self._bots.submit(Job(call, self._done, self.page.show_progress, self._progressed))

    def _progressed(self, share: float) -> None:
        self.page.show_progress(tr("The coach is going through your moves… {share}", share=percent(share)))

    def _done(self, review: Review) -> None:
        self._reviews[self._seat] = review
        self.page.show_review(review)
