"""Runs a workshop page's circuits, and keeps its document."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from quantumarcade.backends.catalog import widest_gate
from quantumarcade.core.errors import BadInput
from quantumarcade.core.game import Game
from quantumarcade.core.rules import Measure
from quantumarcade.core.text import tr
from quantumarcade.shell.services import Services
from quantumarcade.shell.shot_stream import ShotStream
from quantumarcade.widgets.workshop import WorkshopPage

_MOST_PACED_JOBS = 2


class WorkshopHost(QObject):
    def __init__(self, game: Game, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services, self._file = services, f"saves/{game.id}-workshop.json"
        self.page: WorkshopPage = import_module(f"{game.package}.view.workshop").Workshop()
        services.profile.read(self._file, self.page.load)
        self.stream = ShotStream(services, self)
        self._jobs: Sequence[Measure] = ()
        self._current, self._backend = 0, ""
        # A slider sends an edit for every step, and each save waits for the disk.
        self._saving = QTimer(self, singleShot=True, interval=400)
        self._saving.timeout.connect(self._store)

        self.page.edited.connect(self.stream.stop)
        self.page.edited.connect(self._saving.start)
        self.page.run_wanted.connect(self._run)
        self.page.save_wanted.connect(self._export)
        self.stream.showed.connect(lambda shots: self.page.show_shots(self._current, shots))
        self.stream.ended.connect(lambda: self._start(self._current + 1))
        self.stream.failed.connect(lambda message: self.page.tell(message, is_problem=True))

    def stop(self) -> None:
        self.stream.stop()
        if self._saving.isActive():
            self._saving.stop()
            self._store()

    def _store(self) -> None:
        self._services.profile.write(self._file, self.page.document())

    def _export(self, path: Path) -> None:
        try:
            self._services.saves.export(self.page.document(), path)
        except BadInput as error:
            self.page.tell(str(error), is_problem=True)
        else:
            self.page.tell(tr("Saved as {name}.", name=path.name))

    def _run(self) -> None:
        self._backend = self._services.settings.now.backend
        self._jobs = self.page.jobs(widest_gate(self._backend))
        self._start(0)

    def _start(self, job: int) -> None:
        self._current = job
        if job < len(self._jobs):
            self.stream.start(self._jobs[job], self._backend, self._services.fresh_seed(), trial=True)
            if len(self._jobs) > _MOST_PACED_JOBS:
                self.stream.skip()
