"""Runs a workshop page's circuits, and keeps its document with the last run beside it."""

from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from quantumarcade.engine.game import Game
from quantumarcade.errors import BadInput
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.storage.runs import read_run
from quantumarcade.storage.saves import Saves
from quantumarcade.storage.workshop_work import WorkshopRun, beside, dump_run, parse_run
from quantumarcade.text import tr
from quantumarcade.textfiles import read_text
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.trials import Trials
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.workshop import WorkshopPage


class WorkshopHost(QObject):
    def __init__(self, game: Game, saves: Saves, dispatcher: Dispatcher, parent: QObject) -> None:
        super().__init__(parent)
        self._owner = game.id
        self._saves = saves
        self._dispatcher = dispatcher
        self._file = Path("saves", f"{game.id}-workshop.json")
        self._last_run: WorkshopRun | None = None  # of the document as it is now
        self._jobs: Sequence[Measure] = ()  # of that run
        self.page: WorkshopPage = import_module(f"{game.package}.view.workshop").Workshop()
        self.trials = Trials(game.id, dispatcher, self, self._store_run)
        self._saving = QTimer(self, singleShot=True, interval=100)
        saves.folder.read(self._file, self.page.load)
        self._connect()
        self._show_actions()
        saves.folder.read(beside(self._file), self._restore)
        self._resume()

    def _connect(self) -> None:
        self._saving.timeout.connect(self._store_document)
        self._saves.folder.last_call.connect(self._finish_edits)
        self.page.edited.connect(self.trials.rest)
        self.page.edited.connect(self._edited)
        self.page.opened.connect(self._open_run)
        self.page.save_wanted.connect(self._export)
        self.trials.showed.connect(self.page.show_shots)
        self.trials.measured.connect(self._measured)
        self.trials.told.connect(self.page.tell)
        self.trials.changed.connect(self._show_actions)

    def stop(self) -> None:
        self.trials.stop()
        self._finish_edits()

    def open_file(self, path: Path) -> None:
        if self.trials.ticket:
            self.page.tell(tr("IonQ has this circuit. Wait for it, or cancel the job."), is_problem=True)
        else:
            self.page.open_file(path)

    # The document

    def _edited(self) -> None:
        self._drop_run()
        if not QGuiApplication.mouseButtons():
            self._store_document()
        elif not self._saving.isActive():  # a dragged slider edits at every pixel, and each save waits for the disk
            self._saving.start()

    def _finish_edits(self) -> None:
        if self._saving.isActive():
            self._store_document()

    def _store_document(self) -> bool:
        self._saving.stop()
        return self._saves.folder.write(self._file, self.page.document())

    def _export(self, path: Path) -> None:
        has_run = self._last_run is not None and not self._last_run.is_empty
        try:
            self._saves.export(self.page.document(), path)
            if has_run:
                self._saves.export(dump_run(self._last_run), beside(path))
        except BadInput as error:
            self.page.tell(str(error), is_problem=True)
            return
        if has_run:
            self.page.tell(tr("Saved as {name}, with its results in {file}.", name=path.name, file=beside(path).name))
        else:
            self.page.tell(tr("Saved as {name}.", name=path.name))

    # Its run

    def _show_actions(self) -> None:
        self.page.lock(self.trials.ticket is not None)  # an edit would cancel the job, and lose its place in the queue
        self.page.offer(self.trials.actions or [Action("run", tr("Run"), self._run, primary=True)])

    def _run(self) -> None:
        backend = self._dispatcher.take_backend(self._owner)
        self.trials.rest()
        try:
            self._jobs = self.page.jobs(backend)
        except BadInput as error:
            self.page.tell(str(error), is_problem=True)
            return
        self._drop_run()
        self._last_run = WorkshopRun(self.page.document(), backend)
        self.trials.run([(job, backend) for job in self._jobs])

    def _measured(self, result: Result) -> None:
        assert self._last_run
        counts = (*self._last_run.counts, sorted(result.counts.items()))
        self._last_run = replace(self._last_run, counts=counts, noise=self.trials.noise)
        if self._last_run.backend.is_remote or len(counts) == len(self._jobs):  # Aer may have hundreds to run
            self._store_run()

    def _store_run(self) -> bool:
        """A ticket is of no use without the document that its circuit is made from."""
        assert self._last_run
        self._last_run = replace(self._last_run, ticket=self.trials.ticket)
        has_document = self._store_document()
        return self._saves.folder.write(beside(self._file), dump_run(self._last_run)) and has_document

    def _drop_run(self) -> None:
        run = self._last_run
        self._last_run = None
        if run is None or run.is_empty:
            return
        if run.backend.is_paid:
            self._keep(run)
        self._saves.folder.write(beside(self._file), dump_run(None))

    def _keep(self, run: WorkshopRun) -> None:
        """Among the earlier work, for good."""
        folder = self._saves.folder
        name = folder.earlier_name(self._file.name)
        has_document = folder.write(name, run.document)
        if folder.write(beside(name), dump_run(run)) and has_document:
            self.page.tell(tr("The paid results are kept with their event: see Menu, File, Open earlier work."))
        else:
            self.page.tell(tr("The paid results are not saved yet. Saving is tried again until you quit."), True)

    def _open_run(self, document: Path) -> None:
        path = beside(document)
        if not path.is_file():
            return
        try:
            self._restore(read_text(path))
        except BadInput as error:
            self.page.tell(tr("{name} can't be opened. {cause}", name=path.name, cause=error), is_problem=True)
            return
        self._resume()
        if self._last_run:
            self._store_run()

    def _restore(self, text: str) -> None:
        """Raises BadInput, and then shows nothing."""
        run = parse_run(text, self.page.document())
        if run is None:
            return
        jobs = self.page.jobs(run.backend)
        if len(run.counts) + bool(run.ticket) > len(jobs):
            raise BadInput(tr("These results belong to another event."))
        ended = [read_run(job, pairs, run.backend, run.noise) for job, pairs in zip(jobs, run.counts, strict=False)]
        self._last_run = run
        self._jobs = jobs
        for number, shots in enumerate(ended):
            self.page.show_shots(number, shots)
        if len(ended) < len(jobs) and not run.ticket:
            self.page.tell(tr("This run stopped after circuit {done} of {all}.", done=len(ended), all=len(jobs)), True)

    def _resume(self) -> None:
        if (run := self._last_run) and run.ticket:
            self.trials.resume(self._jobs, run.ticket, done=len(run.counts))
