"""Homework from the teacher's form to the grid, and the PIN, in the real window."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from quantumarcade.classroom.assignment import Assignment, Goal
from quantumarcade.classroom.report import make_report
from quantumarcade.engine.events import Resigned
from quantumarcade.ui.app.top_bar import CLASS, HOME, JOBS, SETTINGS
from quantumarcade.ui.classroom.lesson_detail import CircuitPicture
from quantumarcade.ui.learn.sittings.sitting import Step
from tests.driving import type_pin
from tests.learn.lessons import Learner

OWN = Path(__file__).parents[1] / "released/0459bdd/files/quarter-turn.qlesson"


def choose_file(arcade, path):
    """In the dialog that is open."""
    dialog = next(each for each in arcade.window.findChildren(QFileDialog) if each.isVisible())
    dialog.fileSelected.emit(str(path))
    dialog.reject()
    arcade.window.activateWindow()


def add_player(arcade, name):
    players = arcade.services.players
    players.choose(players.add(name, 1))


def solve(learner, *tries):
    if learner.sitting.step is Step.ASK:
        learner.press("choice0")
        learner.press("build")
    for text in (*tries, None):
        learner.solve(text)
    if learner.sitting.step is Step.ASK:
        learner.press("choice0")


@pytest.fixture
def arcade(arcade):
    arcade.services.settings.change(reduce_motion=True)
    return arcade


def test_homework_goes_from_the_teachers_form_through_a_student_to_the_grid(arcade, tmp_path):
    window = arcade.window
    window.open_file(OWN)
    tab = window.classroom()
    arcade.click_on(tab.buttons[tab.setting])
    form = tab.setting
    arcade.click_on(form.save)
    assert "needs a title" in form.tutor.text()
    form.title.setText("<b>Week</b> 1")
    form.hints.setChecked(False)
    for key in ("uncoin", arcade.services.player.own_lessons.listed[0].key):
        form.lessons[key].setCheckState(0, Qt.CheckState.Checked)
    form.goals["connect_four"].wanted.setChecked(True)
    arcade.click_on(form.save)
    choose_file(arcade, assignment := tmp_path / "week.qassignment")

    add_player(arcade, "<i>Zoë</i>")
    window.receive_file(assignment)
    arcade.restart()
    QApplication.activePopupWidget().close()
    window = arcade.window
    assert (window.home.note.pinned.title, window.home.note.pinned.tag) == ("<b>Week</b> 1", "Due in 7 days")
    arcade.click_on(window.home.note)
    page = window.pages[CLASS].homework
    arcade.click_on(page.buttons.find_button("go"))
    learner = Learner(arcade)
    solve(learner, "x:0")
    assert not learner.sitting.allows_hints
    learner.press("next")
    solve(learner)
    learner.press("next")
    assert page.isVisible()
    arcade.click_on(page.buttons.find_button("go"))
    assert (arcade.match.seats, arcade.match.allows_hints) == (("human", "random"), False)
    arcade.match.take("drop 1")
    arcade.match.take(Resigned(1))
    arcade.tab.presenter.save()
    window.show_tab(HOME)
    assert window.home.note.pinned.tag == "Ready to hand in"
    window.show_tab(CLASS)
    arcade.click_on(page.buttons.find_button("hand_in"))
    (inbox := tmp_path / "in").mkdir()
    choose_file(arcade, inbox / "zoe.qhandin")
    assert arcade.services.player.homework.most_urgent is None
    (inbox / "torn.qhandin").write_text("{")

    tab = window.classroom()
    arcade.click_on(tab.buttons[tab.results])
    results = tab.results
    arcade.click_on(results.open)
    choose_file(arcade, inbox)
    arcade.wait(lambda: not results.is_reading)
    grid = results.grid

    def row(figure):
        results.figure.setCurrentText(figure)
        return [grid.data(grid.index(0, column)) for column in range(grid.columnCount())]

    assert grid.headerData(0, Qt.Orientation.Vertical) == "<i>Zoë</i>"
    assert (row("Stars")[:2], row("Stars")[3]) == (["2/2", "★★"], "won")
    assert (row("Attempts")[1:3], row("Hints")[1], row("First prediction")[1]) == (["2", "1"], "0", "wrong")
    assert "torn.qhandin" in results.skipped.toPlainText()
    assert [each.accessibleName() for each in results.detail.findChildren(CircuitPicture)] == ["x:0", "h:0"]
    assert not results.detail.grab().isNull()
    assert all(each.textFormat() is Qt.TextFormat.PlainText for each in tab.findChildren(QLabel))
    arcade.click_on(results.export)
    choose_file(arcade, tmp_path / "out.csv")
    assert "<i>Zoë</i>" in (tmp_path / "out.csv").read_text("utf-8-sig")


def test_hints_and_a_detectives_case_reach_the_report_with_the_stars_on_screen(arcade):
    learner = Learner(arcade)
    learner.open("uncoin")
    learner.build("x:0")
    learner.ask_for_a_hint()
    learner.solve()
    learner.open("who-flipped")
    for experiment in learner.sitting.lesson.plan:
        learner.desk.bench.clear()
        learner.desk.bench.place(*experiment)
        learner.press("shoot")
    learner.sitting.pick(learner.sitting.suspects[0])
    learner.press("accuse")
    (student,) = make_report([arcade.home]).students
    assert {key: (mark.stars, mark.is_judged) for key, mark in student.marks.items()} == {
        "uncoin": (2, True),
        "who-flipped": (3, True),
    }
    effort = student.marks["uncoin"].effort
    assert (effort.hints, effort.wrong, effort.prediction) == (1, (("x:0",),), 2)
    work = json.loads((arcade.home / "work.json").read_text())
    work["lessons"]["who-flipped"]["accused"] ^= 1
    (arcade.home / "work.json").write_text(json.dumps(work))
    (arcade.home / "progress.json").unlink()
    assert make_report([arcade.home]).students[0].marks["who-flipped"].stars == 0


def test_hints_stay_off_by_the_way_of_the_course_too_until_the_work_is_handed_in(arcade):
    homework = arcade.services.player.homework
    task = homework.add(Assignment("Week 1", ("uncoin",), hints=False, due=date.today() - timedelta(days=2)))
    learner = Learner(arcade)

    def offers_hints(name):
        learner.open(name)
        return learner.desk.hint_button.isEnabled()

    assert (offers_hints("uncoin"), offers_hints("coin")) == (False, True)
    arcade.window.show_tab(HOME)
    assert arcade.window.home.note.pinned.tag == "2 days late"
    homework.note_handed_in(task)
    arcade.window.learn()
    assert offers_hints("uncoin")


def test_a_nameless_player_is_asked_for_a_name_only_on_handing_in(arcade, tmp_path):
    tab = arcade.window.classroom()
    tab.take(Assignment("Week 1", games=(Goal("blackjack", "easy"),)))
    arcade.click_on(tab.homework.buttons.find_button("hand_in"))
    editor = QApplication.activePopupWidget()
    editor.name.setText("Ada")
    editor.confirm.click()
    choose_file(arcade, tmp_path / "a.qhandin")
    assert json.loads((tmp_path / "a.qhandin").read_text())["name"] == "Ada"


def test_the_pin_guards_each_door_every_time_and_is_not_stored(arcade):
    window = arcade.window
    tab = window.classroom()
    tab.turn_to(tab.lock)
    tab.lock.buttons.press("set")
    question = QApplication.activePopupWidget()
    question.again.setText("27182")
    type_pin("27183")
    assert "differ" in question.problem.text()
    question.again.setText("27182")
    type_pin("27182")
    assert not any(b"27182" in path.read_bytes() for path in arcade.home.rglob("*") if path.is_file())
    doors = [
        (lambda: window.show_tab(SETTINGS), lambda: window.current_name == SETTINGS),
        (window.commands()["jobs"], lambda: window.current_name == JOBS),
        (lambda: window.classroom().turn_to(tab.results), tab.results.isVisible),
        (lambda: window.classroom().turn_to(tab.lock), tab.lock.isVisible),
        (lambda: window.classroom().show_results_of(arcade.home), tab.results.isVisible),
    ]
    for knock, is_inside in doors:
        window.show_tab(HOME)
        knock()
        type_pin("0000")
        assert not is_inside()
        type_pin("27182")
        assert is_inside()


def test_guessing_is_slowed_and_deleting_the_file_ends_the_lock(arcade):
    lock = arcade.services.gate.lock
    lock.set_pin("27182")
    arcade.window.show_tab(SETTINGS)
    for guess in ("1", "2", "3", "4", "5", "27182"):
        type_pin(guess)
    assert "too many" in QApplication.activePopupWidget().problem.text()
    QApplication.activePopupWidget().close()
    lock.path.unlink()
    arcade.folder.retry()
    arcade.window.show_tab(SETTINGS)
    assert arcade.window.current_name == SETTINGS


def test_a_damaged_lock_stays_shut_and_says_how_to_remove_it(arcade):
    arcade.services.gate.lock.path.write_text('{"format": 1, "pin": 7}')
    arcade.window.show_tab(SETTINGS)
    type_pin("")
    assert "lock.json to remove it" in QApplication.activePopupWidget().problem.text()
    assert arcade.window.current_name == HOME
