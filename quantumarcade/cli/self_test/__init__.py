"""`quantumarcade self-test`: uses the whole app through the real window, in a throwaway data folder."""

import logging
import sys
import tempfile
from pathlib import Path
from random import Random

from quantumarcade.cli.self_test.lab import check_lab
from quantumarcade.cli.self_test.lessons import solve_lessons
from quantumarcade.cli.self_test.playthrough import Playthrough
from quantumarcade.cli.self_test.plumbing import check_plumbing
from quantumarcade.cli.self_test.room import check_room
from quantumarcade.documents import JsonObject
from quantumarcade.errors import BadInput
from quantumarcade.games import GAMES
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.storage.folder import DataFolder
from quantumarcade.ui.app.logs import log
from quantumarcade.ui.app.services import Services
from quantumarcade.ui.app.start import make_application
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.running.pace import no_waiting
from quantumarcade.ui.running.workers import Workers


def self_test(screenshots: Path | None) -> JsonObject:
    if screenshots:
        try:
            screenshots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"--screenshots: can't make {screenshots}: {error.strerror}.") from None
    log.addHandler(logging.NullHandler())  # or a failed job would print its traceback
    make_application()
    with tempfile.TemporaryDirectory(prefix="quantumarcade-") as home:
        workers = Workers()
        window = MainWindow(Services(DataFolder(Path(home)), workers, no_waiting(), FreshSeeds(Random(1))))
        window.services.settings.change(reduce_motion=True)
        window.resize(1366, 768)
        window.show()
        try:
            for game in GAMES.values():
                _announce(f"Playing {game.title}")
                playthrough = Playthrough(window, game, screenshots)
                playthrough.run()
                playthrough.try_every_preset()
            _announce("Solving the lessons")
            lessons = solve_lessons(window, screenshots)
            _announce("Checking the libraries")
            checks = check_plumbing(window)
            formats = check_lab(window, screenshots)
            _announce("Hosting a room")
            checks |= check_room(window)
        finally:
            window.close()
            workers.stop()
    return {"games": dict.fromkeys(GAMES, "ok"), "lessons": lessons, "checks": checks, "formats": formats}


def _announce(step: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(step, file=sys.stderr)
