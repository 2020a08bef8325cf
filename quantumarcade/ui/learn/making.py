"""Tries and saves what the lesson maker's form describes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from quantumarcade.errors import BadInput
from quantumarcade.jobs.worker import Call
from quantumarcade.learn.lesson_file import SUFFIX
from quantumarcade.learn.maker import finished_text, lesson_document
from quantumarcade.learn.solver import Proof
from quantumarcade.storage.saves import Saves
from quantumarcade.text import tr, tr_plural
from quantumarcade.ui.learn.maker_page import MakerPage
from quantumarcade.ui.running.runner import Job, JobRunner
from quantumarcade.widgets.file_dialogs import ask_to_save


class Making(QObject):
    tried = Signal(str)  # the lesson's text
    saved = Signal(str, str)  # with the name of its file

    def __init__(self, page: MakerPage, solver: JobRunner, saves: Saves) -> None:
        super().__init__(page)
        self.page = page
        self._solver = solver
        self._saves = saves
        self._job: Job[tuple[str, Proof]] | None = None
        page.try_wanted.connect(lambda: self._finish(self.tried.emit))
        page.save_wanted.connect(lambda: self._finish(self._ask_where))

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _finish(self, then: Callable[[str], None]) -> None:
        def done(finished: tuple[str, Proof]) -> None:
            text, proof = finished
            self._job = None
            if proof.is_proved:
                par = tr_plural(
                    "Par is {count} gate, the fewest possible.",
                    "Par is {count} gates, the fewest possible.",
                    proof.fewest,
                )
            else:
                par = tr_plural(
                    "Par is {count} gate, the best known.", "Par is {count} gates, the best known.", proof.fewest
                )
            self.page.say(par)
            then(text)

        self.stop()
        try:
            document = lesson_document(self.page.material, self.page.choices())
        except BadInput as error:
            self.page.say(str(error), is_problem=True)
            return
        self.page.say(tr("Looking for a shorter solution…"))
        self._job = self._solver.submit(
            Job(Call(finished_text, (document,)), done, partial(self.page.say, is_problem=True))
        )

    def _ask_where(self, text: str) -> None:
        kind = tr("Lessons (*{suffix})", suffix=SUFFIX)
        ask_to_save(self.page, tr("Save this lesson"), kind, partial(self.save, text), f"lesson{SUFFIX}")

    def save(self, text: str, path: Path) -> None:
        try:
            self._saves.export(text, path)
        except BadInput as error:
            self.page.say(tr("The lesson was not saved. {cause}", cause=error), is_problem=True)
            return
        self.page.say(
            tr("{name} is saved, and listed under Your lessons. Hand that file to your class.", name=path.name)
        )
        self.saved.emit(text, path.name)
