"""Records docs/images/play.gif: the real window at a player's pace, with a bot in the player's seat."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PIL import Image
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage

from quantumarcade.cli import tune_libraries
from quantumarcade.engine.match import Match
from quantumarcade.engine.seeds import Seeds
from quantumarcade.games import GAMES
from quantumarcade.quantum.measurement import Result
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.widgets.table.reveal import Beat
from tests.benchmarks.sitting import idle
from tests.benchmarks.window import running_arcade
from tests.driving import bot_dice

FILE = Path(__file__).parents[1] / "docs/images/play.gif"
WIDTH = 820
MILLISECONDS = 125  # a frame
SCENES = {"blackjack": 44, "connect_four": 36, "monopoly": 40, "arena": 32}  # how many frames of each are kept


def frame_of(window):
    picture = window.grab().toImage().scaledToWidth(WIDTH, Qt.TransformationMode.SmoothTransformation)
    picture = picture.convertToFormat(QImage.Format.Format_RGBX8888)
    return Image.frombytes("RGBX", (picture.width(), picture.height()), bytes(picture.constBits())).convert("RGB")


def drag_slowly(arcade, op):
    tile = next(index for index, each in enumerate(arcade.bench.gates.tiles) if each.makes(op))
    start, end = arcade.bench.gates.tile_on_screen(tile), arcade.slot(op.target)
    arcade.hold(start, start)
    for step in range(1, 6):
        arcade.move(start + (end - start) * step / 5)
        idle(0.12)
    idle(0.3)
    arcade.release(end)


def play_to_a_reveal(arcade, game):
    """Until a measurement has followed a move of the player's."""
    arcade.start(match := Match(game, game.headline.options, ["human", "easy"][: len(game.default_seats)], Seeds(3)))
    first_move = None
    while first_move is None or not any(isinstance(entry, Result) for entry in match.log[first_move:]):
        arcade.wait(lambda: arcade.phase in (Phase.TURN, Phase.CUED) and arcade.view.reveal.beat is Beat.REST)
        idle(0.6)
        if arcade.phase is Phase.CUED:
            arcade.press("proceed")
            continue
        move = game.bots["hard"](match.observe(0), bot_dice(match))
        first_move = first_move or len(match.log)
        if game.id == "blackjack":
            for op in move.ops:
                drag_slowly(arcade, op)
            arcade.press("hit")
        else:
            arcade.view.perform(move)
        arcade.wait(lambda: arcade.phase in (Phase.TURN, Phase.CUED) or isinstance(match.log[-1], Result))
    arcade.wait(lambda: arcade.phase is not Phase.MEASURING and arcade.view.reveal.beat is Beat.REST)
    idle(0.5)


def record(arcade):
    arcade.services.player.history.set_guided(tuple(GAMES))
    frames = []
    camera = QTimer(interval=MILLISECONDS)
    camera.timeout.connect(lambda: frames.append(frame_of(arcade.window)))
    for name, length in SCENES.items():
        camera.start()
        play_to_a_reveal(arcade, GAMES[name])
        camera.stop()
        # One palette for a scene, so that what stands still is stored once.
        palette = frames[-1].quantize(255, Image.Quantize.FASTOCTREE)
        yield from (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames[-length:])
        frames.clear()


if __name__ == "__main__":
    tune_libraries()
    with TemporaryDirectory() as home:
        os.environ["QUANTUMARCADE_HOME"] = home
        with running_arcade() as arcade:
            first, *rest = record(arcade)
    first.save(FILE, save_all=True, append_images=rest, duration=MILLISECONDS, loop=0, optimize=True)
    print(f"{FILE.name}: {len(rest) + 1} frames, {FILE.stat().st_size / 1e6:.1f} MB")
