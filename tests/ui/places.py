"""The ways to every screen of the window, in tours. Each takes the `Arcade` and seeded dice."""

from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from quantumarcade.classroom.assignment import Assignment, Goal
from quantumarcade.engine.events import Ending
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import BOT_LEVELS, HUMAN
from quantumarcade.engine.seeds import Seeds
from quantumarcade.games import GAMES, find_game
from quantumarcade.games.blackjack.run.state import Phase as RunPhase
from quantumarcade.learn.course import is_detective, lesson_names
from quantumarcade.learn.examples import examples
from quantumarcade.storage.lab_findings import Mode
from quantumarcade.storage.lock import Lock
from quantumarcade.storage.saves import read_match
from quantumarcade.text import tr
from quantumarcade.ui.app.top_bar import ABOUT, HOME, JOBS, KEYS, LAB, LEARN, SETTINGS
from quantumarcade.widgets.bench.draft import Edit
from tests.driving import Arcade
from tests.lab import sheets
from tests.runs import lucky_run

RECORDS = sorted((Path(__file__).parents[1] / "records").glob("*.qarcade"))


def new_game(name, arcade, dice):
    game = GAMES[name]
    others = [dice.pick((HUMAN, *BOT_LEVELS[:3])) for _ in range(dice.pick(game.seat_counts) - 1)]
    seats = dice.shuffled((HUMAN, *others))
    arcade.start(Match(game, dice.pick(game.presets).options, seats, Seeds(dice.seed(), dice.seed())))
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
    arcade.window.learn().open(dice.pick([name for name in lesson_names() if not is_detective(name)]))
    learn = arcade.window.learn()
    desk = learn.page
    if desk.question.isVisible():
        assert desk.question.answers.press("choice0") and desk.buttons.press("build")
    solved = learn.sitting.lesson
    desk.bench.draft.commit(Edit((), solved.solution))
    assert desk.buttons.press_primary()


def rush(arcade, dice):
    learn = arcade.window.learn()
    learn.endless.rush()
    learn.page.question.answers.press("timed")


def maker(arcade, dice):
    lab = arcade.window.lab()
    lab.open(examples()[3].reworded(tr))
    lab.page.header.make_lesson.click()


def example(arcade, dice):
    arcade.window.lab().open(dice.pick(examples()).reworded(tr))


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


def headline(name, arcade, dice):
    game = GAMES[name]
    arcade.start(Match(game, game.headline.options, game.opening_seats, Seeds(dice.seed(), dice.seed())))
    arcade.settle()


def rules(name, arcade, dice):
    arcade.window.show_tab(name)
    arcade.window.commands()["help"]()


def shop(arcade, dice):
    arcade.start(lucky_run(lambda run: run.phase is RunPhase.SHOPPING, seed=dice.below(1000)))


def detective(arcade, dice):
    arcade.window.learn().open(dice.pick([name for name in lesson_names() if is_detective(name)]))


def daily(arcade, dice):
    learn = arcade.window.learn()
    before = learn.sitting
    learn.endless.daily(date(2026, 1, 1 + dice.below(31)))
    arcade.wait(lambda: learn.sitting not in (before, None))


def shelf(arcade, dice):
    arcade.window.learn().show_shelf()


def _measured(words, arcade):
    lab = arcade.window.lab()
    lab.page.header.example_chosen.emit(sheets.example(words).reworded(tr))
    assert lab.page.panel.buttons.press("compare")
    arcade.wait(lambda: not lab.trials.is_busy)
    return lab


def pins(arcade, dice):
    _measured("CHSH", arcade).page.instruments.observables.buttons.press("pin")


def sweep(arcade, dice):
    lab = _measured("Grover?", arcade)
    lab.page.instruments.set_mode(Mode.SWEEP)
    lab.page.panel.buttons.press("run")
    arcade.wait(lambda: not lab.trials.is_busy)


def new_box(arcade, dice):
    arcade.window.lab().open(sheets.sheet(3, "h:0 cx:0,1 s:1"))
    for command in ("select_all", "make_box"):
        arcade.window.commands()[command]()


def open_box(arcade, dice):
    new_box(arcade, dice)
    (name := QApplication.activePopupWidget().box).setText("Pair")
    name.returnPressed.emit()
    arcade.window.activateWindow()
    QApplication.processEvents()
    for command in ("select_all", "open_box"):
        arcade.window.commands()[command]()
    assert QApplication.activePopupWidget()


def report(arcade, dice):
    arcade.window.lab().page.header.report.click()


def picker(arcade, dice):
    players = arcade.services.players
    for number in range(len(players.all), 3):
        players.add(f"Player {dice.below(10**6)}", number)
    return arcade.window.ask_who_plays()


def players(button, arcade, dice):
    assert picker(arcade, dice).buttons.press(button)


def classroom(name, arcade, dice):
    tab = arcade.window.classroom()
    tab.turn_to(getattr(tab, name))


def homework(arcade, dice):
    lessons = tuple(dice.shuffled(lesson_names())[:5])
    arcade.window.classroom().take(Assignment("Week 1", lessons, games=(Goal("blackjack", "easy"),)))


def results(arcade, dice):
    solved_lesson(arcade, dice)
    tab = arcade.window.classroom()
    tab.show_results_of(arcade.home)
    arcade.wait(lambda: not tab.results.is_reading)


def attraction(arcade, dice):
    arcade.booth.attract()


def booths_home(arcade, dice):
    arcade.booth.welcome()


def visit(arcade, dice):
    arcade.booth.welcome()
    arcade.window.show_tab(dice.pick((LAB, LEARN, *GAMES)))


def pin_wanted(arcade, dice):
    arcade.booth.welcome()
    arcade.window.show_tab(SETTINGS)


def still_there(arcade, dice):
    arcade.booth.welcome()
    arcade.booth.idle.timeout.emit()


_AT_EVERY_TABLE = (headline, new_game, hint, set_up, review, replay, rules)
_BESIDES = {"blackjack": [shop], "arena": [workshop]}
TOURS = {
    **{name: [*(partial(each, name) for each in _AT_EVERY_TABLE), *_BESIDES.get(name, ())] for name in GAMES},
    "learn": [course, lesson, solved_lesson, detective, daily, rush, shelf, maker],
    "lab": [partial(page, LAB), example, selection, renaming, stepping, pins, sweep, new_box, open_box, report],
    "pages": [
        *(partial(menu, name) for name in ("menu", "backend")),
        *(partial(page, name) for name in (HOME, SETTINGS, JOBS, KEYS, ABOUT)),
    ],
    "class": [
        picker,
        *(partial(players, button) for button in ("manage", "add")),
        *(partial(classroom, name) for name in ("homework", "setting", "room", "lock")),
        homework,
        results,
    ],
    "booth": [attraction, booths_home, visit, still_there, pin_wanted],
}


@contextmanager
def window_for(tour, qtbot, workers, home):
    if tour == "booth":
        Lock(home).set_pin("27182")
    arcade = Arcade(qtbot, workers, home, is_booth=tour == "booth")
    try:
        yield arcade
    finally:
        (home / "lock.json").unlink(missing_ok=True)
        arcade.close()
