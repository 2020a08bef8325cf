"""Random input on every page, with real jobs and bots running. pytest-qt fails on any exception."""

import faulthandler
import os
import sys

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtGui import QGuiApplication

from quantumarcade.dice import Dice
from quantumarcade.engine.record import dump_match
from quantumarcade.storage import lab_work as lab_store
from quantumarcade.ui.app.top_bar import LAB
from quantumarcade.ui.lab.tile_editor import TileEditor
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.widgets import file_dialogs
from quantumarcade.widgets.bench.editing import Editing
from tests.driving import PATIENCE
from tests.ui.monkey import Monkey
from tests.ui.places import TOURS, window_for

ACTIONS, SEED = int(os.environ.get("MONKEY_ACTIONS", 0)), int(os.environ.get("MONKEY_SEED", 0))
VISIT = 50 if ACTIONS else 20  # actions, before it is taken to the next place


def stray_previews(window):
    """No button is held. A move plays a hint's ghost and a value being set, and a clicked gate follows the pointer."""
    return [
        preview
        for bench in window.findChildren(Editing)
        if (preview := bench.draft.preview)
        and not (preview.is_ghost or not bench.angle_editor.isHidden())
        and all(editor.isHidden() for editor in bench.findChildren(TileEditor))
        and not (bench.gates.armed is not None and bench.editor.hasFocus())
    ]


@pytest.fixture
def arcade(qtbot, workers, home, tour):
    with window_for(tour, qtbot, workers, home) as running:
        yield running


@pytest.fixture
def monkey(arcade, tmp_path, request):
    # Qt's file dialog keeps settings of its own, and starts among the user's documents.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(tmp_path))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(file_dialogs, "_last_folder", str(tmp_path))
        patch.setattr(arcade.window, "close", lambda: None)  # what Quit calls
        patch.setattr(arcade.window, "join_room", lambda *_: None)  # eight random letters may spell any address
        yield Monkey(arcade.window, Dice(SEED, request.node.name))
    faulthandler.cancel_dump_traceback_later()
    QGuiApplication.clipboard().clear()


@pytest.mark.parametrize("tour", TOURS)
def test_random_input_raises_nothing_and_leaves_everything_saved(arcade, monkey, tour):
    window, places = arcade.window, TOURS[tour]
    for visit in range(max(len(places), -(-ACTIONS // (VISIT * len(TOURS))))):
        # A window that hangs can't time itself out.
        faulthandler.dump_traceback_later(3 * PATIENCE / 1000, exit=True, file=sys.__stderr__)
        places[visit % len(places)](arcade, monkey.dice)
        for _ in range(VISIT):
            monkey.act()
            assert window.isVisible()
            assert not stray_previews(window)
            assert not arcade.services.settings.now.ionq_url, "the tests' own address must stay in force"
        monkey.close_popups()
    for name, tab in window.tabs.items():
        window.show_tab(name)
        arcade.settle()
        assert arcade.phase is not Phase.FAILED, tab.presenter.failure
        assert dump_match(arcade.services.player.saves.load(tab.game)) == dump_match(tab.match)
    if LAB in window.pages:
        arcade.wait(lambda: not window.lab().file_jobs)
        window.lab().stop()
        if work := arcade.services.player.folder.read(lab_store.FILE, lab_store.parse_work):
            assert work.sheet == window.lab().page.sheet
    assert not (arcade.home / "set-aside").exists()
    print(tour, dict(monkey.done), "jobs listed:", len(arcade.services.dispatcher.ledger.entries))
