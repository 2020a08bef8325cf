"""Runs a workshop page's circuits, and keeps its document."""

from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from quantumarcade.engine.game import Game
from quantumarcade.errors import BadInput
from quantumarcade.quantum.backends import limits
from quantumarcade.storage.saves import Saves
from quantumarcade.text import tr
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
        self._file = f"saves/{game.id}-workshop.json"
        self.page: WorkshopPage = import_module(f"{game.package}.view.workshop").Workshop()
        saves.folder.read(self._file, self.page.load)
        self.trials = Trials(game.id, dispatcher, self)
        self._saving = QTimer(self, singleShot=True, interval=100)
        self._saving.timeout.connect(self._store)
        self.page.edited.connect(self.trials.rest)
        self.page.edited.connect(self._edited)
        self.page.save_wanted.connect(self._export)
        self.trials.showed.connect(self.page.show_shots)
        self.trials.told.connect(self.page.tell)
        self.trials.changed.connect(self._show_actions)
        self._show_actions()

    def stop(self) -> None:
        self.trials.stop()
        if self._saving.isActive():
            self._store()

    def _edited(self) -> None:
        if not QGuiApplication.mouseButtons():
            self._store()
        elif not self._saving.isActive():  # a dragged slider edits at every pixel, and each save waits for the disk
            self._saving.start()

    def _store(self) -> None:
        self._saving.stop()
        self._saves.folder.write(self._file, self.page.document())

    def _export(self, path: Path) -> None:
        try:
            self._saves.export(self.page.document(), path)
        except BadInput as error:
            self.page.tell(str(error), is_problem=True)
        else:
            self.page.tell(tr("Saved as {name}.", name=path.name))

    def _show_actions(self) -> None:
        self.page.lock(self.trials.ticket is not None)  # an edit would cancel the job, and lose its place in the queue
        self.page.offer(self.trials.actions or [Action("run", tr("Run"), self._run, primary=True)])

    def _run(self) -> None:
        backend = self._dispatcher.take_backend(self._owner)
        self.trials.rest()
        self.trials.run([(job, backend) for job in self.page.jobs(limits(backend).widest_gate, limits(backend).piece)])
