"""Practice, Rush and the daily puzzle, in the real window."""

from datetime import date, timedelta

from PySide6.QtGui import QGuiApplication

from quantumarcade.learn.course import chapters
from quantumarcade.learn.generator import daily_puzzle
from quantumarcade.storage.puzzles import Day, Puzzles
from quantumarcade.ui.learn.sittings.rush import TICKS
from quantumarcade.ui.learn.sittings.sitting import Step


def test_practice_moves_up_a_grade_after_three_puzzles_and_remembers_that(arcade, learner):
    chapter = chapters()[5]
    learner.await_a_puzzle(lambda: learner.tab.course.cards[chapter].buttons.press("practice"))
    titles = []
    for _ in range(4):
        titles.append(learner.desk.heading.title)
        learner.solve()
        learner.await_a_puzzle(lambda: learner.desk.buttons.press("next"))
    assert titles == ["Level 1"] * 3 + ["Level 2"]
    assert [Puzzles(arcade.services.folder).practised(chapter.id, grade) for grade in (1, 2, 3)] == [3, 1, 0]


def test_the_daily_puzzle_gives_a_line_to_paste(arcade, learner):
    day = date(2027, 1, 6)
    learner.await_a_puzzle(lambda: learner.tab.endless.daily(day))
    assert learner.sitting.lesson.cases == daily_puzzle(day).cases
    learner.ask_for_a_hint()
    learner.solve()
    learner.press("copy")
    assert QGuiApplication.clipboard().text() == "Quantum Arcade daily 2027-01-06: ★★☆ in 4 gates (par 4)"
    assert Puzzles(arcade.services.folder).result_of(day) == Day(2, 4)


def test_a_streak_waits_for_today_and_ends_at_a_gap(arcade):
    puzzles = Puzzles(arcade.services.folder)
    today = date(2027, 3, 1)
    for ago in (1, 2, 4):
        puzzles.count_daily(today - timedelta(days=ago), Day(1, 9))
    assert puzzles.streak(today) == 2
    puzzles.count_daily(today, Day(3, 4))
    puzzles.count_daily(today, Day(2, 5))
    assert (puzzles.streak(today), puzzles.result_of(today)) == (3, Day(3, 4))
    assert puzzles.streak(today + timedelta(days=2)) == 0


def begin_rush(learner, mode):
    learner.tab.course.buttons.press("rush")
    learner.await_a_puzzle(lambda: learner.desk.question.answers.press(mode))
    return learner.sitting


def test_rush_hides_the_odds_grows_harder_and_ends_at_the_third_strike(arcade, learner):
    rush = begin_rush(learner, "untimed")
    for _ in range(5):
        learner.build()
        assert not any(each.text for each in learner.desk.cases.readings[0].columns)
        assert set(learner.desk.editor.dials) == {None}
        learner.await_a_puzzle(lambda: learner.desk.buttons.press("run"))
    assert (rush.score, rush.grade, rush.ticks) == (5, 2, TICKS)
    for strike in ("run", "skip"):
        learner.press(strike)
        learner.await_a_puzzle(lambda: learner.desk.buttons.press("next"))
    learner.press("skip")
    learner.press("next")
    assert learner.desk.question.text == "A new best: 5 puzzles!"
    kept = Puzzles(arcade.services.folder)
    assert (kept.best_rush(is_timed=False), kept.best_rush(is_timed=True)) == (5, 0)


def test_rushs_clock_waits_while_another_tab_is_open_and_then_runs_out(arcade, learner):
    rush = begin_rush(learner, "timed")
    arcade.wait(lambda: rush.ticks < TICKS)
    arcade.window.show_tab("")
    left = rush.ticks
    rush.tick()
    assert rush.ticks == left
    arcade.window.learn()
    for _ in range(left):
        rush.tick()
    assert (rush.step, learner.desk.question.text) == (Step.ASK, "You solved 0 puzzles.")
