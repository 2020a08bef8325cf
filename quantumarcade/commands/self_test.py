"""`quantumarcade self-test`: plays every game to its end through the real window, on Aer."""

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEventLoop, QTimer

from quantumarcade.core.dice import Dice
from quantumarcade.core.errors import BadInput, JobFailed
from quantumarcade.core.game import Game
from quantumarcade.core.record import dump_match
from quantumarcade.core.rules import Result, Turn
from quantumarcade.games import GAMES
from quantumarcade.shell.app import make_application
from quantumarcade.shell.controller import Phase
from quantumarcade.shell.game_tab import GameTab
from quantumarcade.shell.profile import Profile
from quantumarcade.shell.services import NO_WAITING, Services
from quantumarcade.shell.window import MainWindow
from quantumarcade.shell.workers import Workers

_PATIENCE_SECONDS = 120
_MOST_GAMES = 10  # a game may end before anything is measured
_PICTURED_TURNS = 8  # a game that lasts is pictured at this turn of the player's


def self_test(screenshots: Path | None) -> dict[str, Any]:
    if screenshots:
        try:
            screenshots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"--screenshots: can't make {screenshots}: {error.strerror}.") from None
    make_application()
    with tempfile.TemporaryDirectory(prefix="quantumarcade-") as home:
        profile, workers = Profile(Path(home)), Workers()
        window = MainWindow(Services(profile, workers, NO_WAITING, Dice(1, "self-test").seed))
        window.game_menu.reduce_motion.setChecked(True)
        window.resize(1366, 768)
        window.show()
        try:
            for game in GAMES.values():
                if sys.stderr and sys.stderr.isatty():
                    print(f"Playing {game.title}", file=sys.stderr)
                Playthrough(window, game, screenshots).run()
        finally:
            window.close()
            workers.stop()
            profile.close()
    # No lessons exist yet, so none is solved.
    return {"games": dict.fromkeys(GAMES, "ok"), "lessons": 0}


class Playthrough:
    """A bot sits in the person's seat and uses the person's controls."""

    def __init__(self, window: MainWindow, game: Game, screenshots: Path | None) -> None:
        self._window, self._game, self._screenshots = window, game, screenshots
        self._faults: list[BaseException] = []

    def run(self) -> None:
        # Qt hands an exception in a slot or in painting to this hook, and carries on.
        previous, sys.excepthook = sys.excepthook, lambda _, error, __: self._faults.append(error)
        try:
            self._window.top_bar.tabs[self._game.id].click()
            self._raise_faults()
            tab = self._window.tabs[self._game.id]
            for _ in range(_MOST_GAMES):
                self._play(tab)
                if any(isinstance(entry, Result) for entry in tab.match.log):
                    return
                tab.view.panel.buttons.press("rematch")
            raise self._failure("no game came to a measurement")
        finally:
            sys.excepthook = previous

    def _play(self, tab: GameTab) -> None:
        controller, match, turns = tab.controller, tab.match, 0
        while True:
            self._wait_until(lambda: controller.phase not in (Phase.AUTOMATIC, Phase.MEASURING, Phase.REMOTE))
            self._window.repaint()
            if controller.phase is Phase.OVER:
                break
            if controller.phase is Phase.FAILED:
                raise self._failure(controller.failure)
            if controller.phase is Phase.TURN and isinstance(turn := match.awaiting, Turn):
                turns += 1
                if turns <= _PICTURED_TURNS:
                    self._take_picture()
                move = self._game.bots["medium"](match.observe(turn.seat), match.bot_dice())
                step = len(match.log)
                tab.view.perform(move)
                if match.log[step : step + 1] != [str(move)]:
                    raise self._failure(f"the controls did not play {move}")
            elif not tab.view.panel.buttons.press("proceed"):
                raise self._failure("there is no button to go on with")
        self._raise_faults()
        saved = self._window.services.saves.load(self._game)
        if saved is None or dump_match(saved) != dump_match(match):
            raise self._failure("the autosave does not hold the finished game")

    def _take_picture(self) -> None:
        if self._screenshots and not self._window.grab().save(str(self._screenshots / f"{self._game.id}.png")):
            raise BadInput(f"--screenshots: can't write to {self._screenshots}.")

    def _wait_until(self, condition: Callable[[], bool]) -> None:
        deadline, loop = time.monotonic() + _PATIENCE_SECONDS, QEventLoop()
        while True:
            QTimer.singleShot(2, loop.quit)
            loop.exec()
            self._raise_faults()
            if condition():
                return
            if time.monotonic() > deadline:
                raise self._failure(f"nothing happened for {_PATIENCE_SECONDS} seconds")

    def _raise_faults(self) -> None:
        if self._faults:
            raise self._failure(f"{type(self._faults[0]).__name__}: {self._faults[0]}")

    def _failure(self, cause: str) -> JobFailed:
        return JobFailed(f"self-test: {self._game.id}: {cause}")
