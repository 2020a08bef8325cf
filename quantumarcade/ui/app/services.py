"""Builds what the tabs share. Only the window holds this: it hands each page the parts that the page uses."""

from functools import cached_property
from typing import TYPE_CHECKING

from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.storage.folder import DataFolder
from quantumarcade.storage.lock import Lock
from quantumarcade.storage.player_folder import PlayerFolder, VisitorFolder
from quantumarcade.storage.players import FIRST, Player, Players
from quantumarcade.storage.settings import SettingsStore
from quantumarcade.ui.running.belongings import Belongings
from quantumarcade.ui.running.gate import Gate
from quantumarcade.ui.running.pace import Pace
from quantumarcade.ui.running.workers import Workers

if TYPE_CHECKING:
    from quantumarcade.ui.running.dispatcher import Dispatcher

VISITOR = "visitor"  # the id of whoever is at a booth


class Services:
    def __init__(
        self,
        folder: DataFolder,
        workers: Workers,
        pace: Pace | None = None,
        seeds: FreshSeeds | None = None,
        is_booth: bool = False,
        booth_language: str = "",
    ) -> None:
        self.folder = folder
        self.workers = workers
        self.pace = pace or Pace()
        self.seeds = seeds or FreshSeeds()
        self.gate = Gate(Lock(folder.home), is_booth)
        self.settings = SettingsStore(folder)
        self.settings.is_lent = is_booth
        self.players = Players(folder)
        self.booth_language = booth_language  # it lasts from one visitor to the next
        self.who = Player(VISITOR) if is_booth else self.players.current
        self.player = self._belongings_of(self.who)
        folder.last_call.connect(lambda: self.player.folder.last_call.emit())

    @property
    def language(self) -> str:
        """As chosen. None is the system's."""
        return self.booth_language if self.gate.is_booth else self.who.language

    @cached_property
    def dispatcher(self) -> "Dispatcher":
        """Built on first use, to keep it out of the start-up."""
        from quantumarcade.jobs.ledger import Ledger
        from quantumarcade.ui.running.dispatcher import Dispatcher

        ledger = Ledger(self.folder, stores_local_jobs=not self.gate.is_booth)
        return Dispatcher(self.settings, ledger, self.gate, self.workers, self.pace, self.seeds)

    def seat(self, who: Player) -> None:
        """The last player's pages must have stopped."""
        self.player.folder.leave()
        self.who = who
        self.player = self._belongings_of(who)
        if "dispatcher" in vars(self):
            self.dispatcher.forget_one_offs()

    def close(self) -> None:
        if "dispatcher" in vars(self):
            self.dispatcher.link.close()

    def _belongings_of(self, who: Player) -> Belongings:
        if who.id == VISITOR:
            return Belongings(VisitorFolder(self.folder))
        return Belongings(PlayerFolder(self.folder, who.part), self.settings.now.guided if who.id == FIRST else ())
