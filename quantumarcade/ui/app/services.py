"""Builds what the tabs share. Only the window holds this: it hands each page the parts that the page uses."""

from functools import cached_property
from typing import TYPE_CHECKING

from quantumarcade.storage.folder import DataFolder
from quantumarcade.storage.progress import Progress
from quantumarcade.storage.saves import Saves
from quantumarcade.storage.settings import SettingsStore
from quantumarcade.ui.running.fresh_seeds import FreshSeeds
from quantumarcade.ui.running.pace import Pace
from quantumarcade.ui.running.workers import Workers

if TYPE_CHECKING:
    from quantumarcade.storage.records import Records
    from quantumarcade.ui.running.dispatcher import Dispatcher


class Services:
    def __init__(
        self, folder: DataFolder, workers: Workers, pace: Pace | None = None, seeds: FreshSeeds | None = None
    ) -> None:
        self.folder = folder
        self.workers = workers
        self.pace = pace or Pace()
        self.seeds = seeds or FreshSeeds()
        self.settings = SettingsStore(folder)
        self.saves = Saves(folder)
        self.progress = Progress(folder)

    @cached_property
    def dispatcher(self) -> "Dispatcher":
        """Built on first use, to keep it out of the start-up."""
        from quantumarcade.jobs.ledger import Ledger
        from quantumarcade.ui.running.dispatcher import Dispatcher

        return Dispatcher(self.settings, Ledger(self.folder), self.workers, self.pace, self.seeds)

    @cached_property
    def records(self) -> "Records":
        """Read on first use, for the same reason."""
        from quantumarcade.storage.records import Records

        return Records(self.folder)

    def close(self) -> None:
        if "dispatcher" in vars(self):
            self.dispatcher.link.close()
