"""The smallest window, and a scaled screen."""

import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

from PySide6.QtWidgets import QApplication, QPushButton

from quantumarcade.engine.match import Match
from quantumarcade.engine.seeds import Seeds
from quantumarcade.games import GAMES
from quantumarcade.learn.maker import Material
from quantumarcade.quantum.backends import NOISY_AER
from quantumarcade.quantum.circuit import Op
from quantumarcade.ui.app.top_bar import ABOUT, HOME, JOBS, KEYS, LAB, LEARN, SETTINGS
from quantumarcade.ui.play.setup_panel import SetupPanel
from tests.driving import drawn, scripted


def assert_fits(window):
    for _ in range(3):  # each nested layout asks its parent in turn
        QApplication.processEvents()
    needed = window.centralWidget().minimumSizeHint()
    assert needed.boundedTo(window.size()) == needed
    buttons = [each for each in window.findChildren(QPushButton) if each.isVisible()]
    assert [each.text() for each in buttons if each.text() and each.width() < each.sizeHint().width()] == []
    bar = window.top_bar
    items = sorted((each.geometry() for each in buttons if each.parent() is bar), key=lambda rect: rect.left())
    assert all(left.right() < right.left() for left, right in pairwise(items))
    assert items[-1].right() < bar.width()


def test_every_page_fits_the_smallest_window(arcade):
    window = arcade.window
    window.resize(window.minimumSize())
    for name in (HOME, LEARN, LAB, SETTINGS, JOBS, KEYS, ABOUT):
        window.show_tab(name)
        assert_fits(window)

    window.learn().open("flip")
    assert_fits(window)
    window.learn().show_shelf()
    assert_fits(window)
    window.learn().make_lesson(Material(("W" * 20,) * 5, (Op("h", 0),), (0,)), "")
    assert_fits(window)

    arcade.services.settings.change(backend=NOISY_AER)
    for game in GAMES.values():
        longest = max(game.presets, key=lambda preset: len(preset.name))
        arcade.start(Match(game, longest.options, ["human"] * game.seat_counts[-1], Seeds(1)))
        assert_fits(window)
        window.open_setup()
        panel = QApplication.activePopupWidget()
        assert isinstance(panel, SetupPanel)
        assert panel.height() <= window.height() - window.top_bar.height(), game.id
        panel.close()
    arcade.start(scripted("teleport", "send", drawn(1), target=7))
    assert arcade.view.buttons.find_button("review")
    assert_fits(window)


def test_a_drop_lands_under_the_pointer_on_a_scaled_screen():
    """Qt reads the scale once, so a bench is dragged on in a process of its own."""
    done = subprocess.run(
        [sys.executable, "-m", "tests.ui.scaled_drop"],
        env={**os.environ, "QT_SCALE_FACTOR": "1.5"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.stdout.split() == ["1.5", "x:2", "painted"], done.stderr
