"""Knows what a tab's present game has changed in the records."""

from typing import Any

from PySide6.QtCore import QObject

from quantumarcade.engine.game import Climb, Preset
from quantumarcade.storage.records import Record, Records
from quantumarcade.text import tr
from quantumarcade.ui.play.presenter import Presenter
from quantumarcade.widgets.kit.score_card import Score
from quantumarcade.widgets.table.game_view import GameView


class Scorekeeper(QObject):
    """`before` is the preset's record as the present game found it."""

    def __init__(self, records: Records, presenter: Presenter, view: GameView[Any]) -> None:
        super().__init__(view)
        self._records = records
        self.before = Record()
        self._presenter = presenter
        self._view = view
        presenter.began.connect(self._begin)

    @property
    def preset(self) -> Preset | None:
        match = self._presenter.match
        return match.game.preset_of(match.options)

    @property
    def now(self) -> Record:
        return self._records.of(self._presenter.match.game, self.preset)

    @property
    def climb(self) -> Climb:
        return self.preset.climb if self.preset else Climb()

    @property
    def stakes(self) -> range:
        """Empty under a preset that has none."""
        preset = self.preset
        return self._presenter.match.game.stakes(preset) if preset and preset.rising else range(0)

    @property
    def stake(self) -> int | None:
        preset = self.preset
        return self._presenter.match.options[preset.rising] if preset and preset.rising else None

    @property
    def next_stake(self) -> int | None:
        """If there is one, and it is unlocked."""
        if self.stake and self.stake + 1 in self.stakes and self.now.unlocks(self.stake + 1):
            return self.stake + 1
        return None

    def score(self) -> Score | None:
        """For the ending of a preset that keeps its score."""
        if not (self.preset and self.preset.keeps_score):
            return None
        match = self._presenter.match
        points = match.scores[match.people[0] if match.people else 0]
        best = self.now.best_score
        is_new_best = best != self.before.best_score
        if is_new_best:
            against_best = tr("New best!")
        elif points > (best or 0):
            against_best = tr("Only your own first try sets a record.")
        elif best is None:
            against_best = tr("No best score yet.")
        else:
            against_best = tr("Your best score is {score}.", score=best)
        return Score(points, is_new_best, against_best, self._news_of_stakes())

    def _news_of_stakes(self) -> str:
        cleared = self.now.cleared
        if not self.stakes:
            return ""
        if cleared >= self.stakes[-1]:
            return tr("You have cleared every stake!")
        if cleared > self.before.cleared:
            return tr("Stake {stake} is unlocked!", stake=cleared + 1)
        return str(self.climb.how_to_unlock(cleared + 2)) if cleared + 2 in self.stakes else ""

    def _begin(self) -> None:
        self.before = self.now
        self._view.best_score = self.before.best_score
