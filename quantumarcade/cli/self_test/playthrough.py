"""Plays one game to its end, and each preset to a measurement. A bot uses the person's seat and controls."""

from collections.abc import Callable
from pathlib import Path

from quantumarcade.cli.self_test.probe import Probe
from quantumarcade.engine.decisions import bot_move
from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import dump_match
from quantumarcade.quantum.measurement import Result
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.ui.play.tab import GameTab

_MOST_GAMES = 10  # a game may end before anything is measured
_LATE_MOVES = {("blackjack", "run"): "take"}  # or before this move, which has controls of its own
_PICTURED_TURNS = 8  # a game that lasts is pictured at this turn of the player's


def _has_measured(match: Match) -> bool:
    return any(isinstance(entry, Result) for entry in match.log)


class Playthrough(Probe):
    def __init__(self, window: MainWindow, game: Game, screenshots: Path | None) -> None:
        super().__init__(game.id)
        self._window = window
        self._game = game
        self._screenshots = screenshots

    def run(self) -> None:
        with self:
            self._window.top_bar.tabs[self._game.id].click()
            self.raise_faults()
            tab = self._window.tabs[self._game.id]
            for _ in range(_MOST_GAMES):
                self._play(tab)
                self._check_ending(tab)
                if not (missed := self._missed_by(tab.match)):
                    break
                self._press_rematch(tab)
            self.expect(not missed, f"no game came to {missed}")

    def try_every_preset(self) -> None:
        self._screenshots = None
        with self:
            for preset in self._game.presets:
                self.expect(any(self._measures(preset) for _ in range(_MOST_GAMES)), f"{preset.id} measured nothing")

    def _measures(self, preset: Preset) -> bool:
        window = self._window
        match = Match(self._game, preset.options, self._game.opening_seats, window.services.seeds.for_a_match())
        window.start(match)
        self._play(window.tabs[self._game.id], until=_has_measured)
        return _has_measured(match)

    def _missed_by(self, match: Match) -> str:
        if not _has_measured(match):
            return "a measurement"
        preset = self._game.preset_of(match.options)
        late = _LATE_MOVES.get((self._game.id, preset.id)) if preset else None
        if late and not any(isinstance(entry, str) and entry.split()[0] == late for entry in match.log):
            return f"a {late} move"
        return ""

    def _press_rematch(self, tab: GameTab) -> None:
        rematch = tab.endings.screen.find_button("rematch") if tab.endings.screen else None
        if rematch is None:
            raise self.failure("the ending offers no rematch")
        rematch.click()

    def _play(self, tab: GameTab, until: Callable[[Match], bool] = lambda _: False) -> None:
        presenter = tab.presenter
        match = tab.match
        turns = 0
        while True:
            self.wait_until(lambda: presenter.phase not in (Phase.AUTOMATIC, Phase.MEASURING, Phase.REMOTE))
            tab.view.reveal.skip()
            self._window.repaint()
            self.expect(presenter.phase is not Phase.FAILED, presenter.failure)
            if presenter.phase is Phase.OVER or until(match):
                return
            if presenter.phase is Phase.TURN and (seat := presenter.mover) is not None:
                turns += 1
                if turns <= _PICTURED_TURNS:
                    self.take_picture(self._window, self._screenshots)
                move = self._game.rules.parse_move(bot_move(presenter.session.decision_for(seat), "medium"))
                step = len(match.log)
                tab.view.perform(move)
                played = match.move_by(seat, step) if len(match.log) > step else match.sealed.get(seat)
                self.expect(played == str(move), f"the controls did not play {move}")
            else:
                self.expect(tab.view.buttons.press("proceed"), "there is no button to go on with")

    def _check_ending(self, tab: GameTab) -> None:
        match = tab.match
        self.wait_until(lambda: tab.endings.is_up)
        self._window.repaint()
        saved = self._window.services.player.saves.load(self._game)
        self.expect(saved and dump_match(saved) == dump_match(match), "the autosave does not hold the finished game")
