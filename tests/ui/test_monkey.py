"""Random input on every page, with real jobs and bots running. pytest-qt fails on any exception."""

import faulthandler
import os
import sys
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import dump_match
from quantumarcade.engine.rules import BOT_LEVELS, HUMAN
from quantumarcade.engine.seeds import Seeds
from quantumarcade.games import GAMES, find_game
from quantumarcade.learn.course import lesson_names
from quantumarcade.learn.examples import examples
from quantumarcade.storage import lab_work as lab_store
from quantumarcade.storage.saves import read_match
from quantumarcade.ui.app.top_bar import ABOUT, HOME, JOBS, KEYS, LAB, SETTINGS
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.widgets import file_dialogs
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.editing import Editing
from tests.driving import PATIENCE
from tests.ui.monkey import Monkey

ACTIONS, SEED = int(os.environ.get("MONKEY_ACTIONS", 0)), int(os.environ.get("MONKEY_SEED", 0))
VISIT = 50 if ACTIONS else 20  # actions, before it is taken to the next place
RECORDS = sorted((Path(__file__).parents[1] / "records").glob("*.qarcade"))


def new_game(name, arcade, dice):
    game = GAMES[name]
    others = [dice.pick((HUMAN, *BOT_LEVELS[:3])) for _ in range(dice.pick(game.seat_counts) - 1)]
    arcade.start(
        Match(game, dice.pick(game.presets).options, dice.shuffled((HUMAN, *others)), Seeds(dice.seed(), dice.seed()))
    )
    arcade.settle()


def hint(name, arcade, dice):
    arcade.window.show_tab(name)
    arcade.settle()
    arcade.tab.presenter.lift_curtain()
    arcade.tab.hints.climb()
    arcade.wait(lambda: not arcade.tab.hints.is_thinking)


def finished_game(name, arcade, dice):
    matches = (read_match(path, find_game) for path in dice.shuffled(RECORDS) if path.name.startswith(name))
    arcade.start(next(match for match in matches if isinstance(match.awaiting, Ending)))


def review(name, arcade, dice):
    finished_game(name, arcade, dice)
    arcade.tab.open_review()
    if dice.below(3):
        arcade.wait(lambda: arcade.tab.reviewer.panel.review)


def replay(name, arcade, dice):
    finished_game(name, arcade, dice)
    arcade.tab.enter_replay()


def set_up(name, arcade, dice):
    arcade.window.show_tab(name)
    arcade.window.open_setup()


def workshop(arcade, dice):
    arcade.window.show_tab("arena")
    arcade.tab.open_workshop()


def course(arcade, dice):
    arcade.window.learn().show_course()


def lesson(arcade, dice):
    arcade.window.learn().open(dice.pick(lesson_names()))


def solved_lesson(arcade, dice):
    lesson(arcade, dice)
    learn = arcade.window.learn()
    desk = learn.page
    if desk.question.isVisible():
        assert desk.question.answers.press("choice0") and desk.buttons.press("build")
    solved = learn.sitting.lesson
    desk.bench.draft.commit(Edit((), solved.solution or solved.plan[0]))
    assert desk.buttons.press_primary()


def rush(arcade, dice):
    learn = arcade.window.learn()
    learn.endless.rush()
    learn.page.question.answers.press("timed")


def maker(arcade, dice):
    lab = arcade.window.lab()
    lab.open(examples()[3])
    lab.page.header.make_lesson.click()


def example(arcade, dice):
    arcade.window.lab().open(dice.pick(examples()))


def selection(arcade, dice):
    example(arcade, dice)
    for command in ("select_all", dice.pick(("copy", "cut")), "paste", "play"):
        arcade.window.commands()[command]()


def renaming(arcade, dice):
    example(arcade, dice)
    QTest.keyClick(arcade.bench.editor, Qt.Key.Key_F2)
    assert arcade.window.current_page.page.name_box.isVisible()


def stepping(arcade, dice):
    example(arcade, dice)
    (slider := arcade.window.lab().page.footer.slider).setValue(dice.below(slider.maximum()))
    slider.setFocus()


def page(name, arcade, dice):
    arcade.window.show_tab(name)


def menu(name, arcade, dice):
    arcade.window.show_tab(dice.pick((LAB, *GAMES)))
    getattr(arcade.window.top_bar, name).click()


TOURS = {
    **{name: [partial(each, name) for each in (new_game, hint, set_up, review, replay)] for name in GAMES},
    "learn and workshop": [course, lesson, solved_lesson, rush, maker, workshop, workshop],
    "lab": [partial(page, LAB), example, selection, renaming, stepping],
    "pages": [
        *(partial(menu, name) for name in ("menu", "backend")),
        *(partial(page, name) for name in (HOME, SETTINGS, JOBS, KEYS, ABOUT)),
    ],
}


def stray_previews(window):
    """No button is held. A move plays a hint's ghost and an angle being set, and a clicked gate follows the pointer."""
    return [
        preview
        for bench in window.findChildren(Editing)
        if (preview := bench.draft.preview)
        and not (preview.is_ghost or not bench.angle_editor.isHidden())
        and not (bench.gates.armed is not None and bench.editor.hasFocus())
    ]


@pytest.fixture
def monkey(arcade, tmp_path, request):
    # Qt's file dialog keeps settings of its own, and starts among the user's documents.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(tmp_path))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(file_dialogs, "_last_folder", str(tmp_path))
        patch.setattr(arcade.window, "close", lambda: None)  # what Quit calls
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
        if work := arcade.folder.read(lab_store.FILE, lab_store.parse_work):
            assert work.sheet == window.lab().page.sheet
    assert not (arcade.home / "set-aside").exists()
    print(tour, dict(monkey.done), "jobs listed:", len(arcade.services.dispatcher.ledger.entries))
