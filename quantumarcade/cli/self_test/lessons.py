"""Solves every lesson through the window, from Home's first button on, and then a day's generated puzzle."""

from pathlib import Path

from quantumarcade.cli.self_test.probe import Probe
from quantumarcade.learn.course import lesson_names
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.learn.sittings.detective import DetectiveSitting
from quantumarcade.ui.learn.sittings.sitting import Sitting, Step

_PICTURED = "deutsch"


def solve_lessons(window: MainWindow, screenshots: Path | None) -> int:
    with Probe("learn") as probe:
        window.home.learn.click()
        tab = window.learn()
        for name in lesson_names():
            sitting = tab.sitting
            probe.expect(tab.name == name, f"{name} did not open")
            assert sitting
            if isinstance(sitting, DetectiveSitting):
                _investigate(probe, sitting)
            else:
                _solve(probe, sitting)
            probe.take_picture(window, screenshots if name == _PICTURED else None)
            probe.expect(tab.page.buttons.press("next"), f"{name}: {tab.page.tutor.text}")
        tab.course.buttons.press("daily")
        probe.wait_until(lambda: tab.sitting is not None)
        assert tab.sitting
        _solve(probe, tab.sitting)
        probe.expect(tab.sitting.step is Step.DONE, f"the daily puzzle: {tab.page.tutor.text}")
    return sum(stars == 3 for stars in window.services.player.progress.stars.values())


def _solve(probe: Probe, sitting: Sitting) -> None:
    desk = sitting.desk
    lesson = sitting.lesson
    if lesson.prediction:
        probe.expect(desk.question.answers.press(f"choice{lesson.prediction.answer}"), f"{lesson.title} asks nothing")
        desk.buttons.press("build")
    desk.bench.place(*lesson.solution)
    probe.expect(desk.buttons.press("run"), f"{lesson.title} can't be run")
    probe.wait_until(lambda: sitting.step is not Step.RUN)


def _investigate(probe: Probe, sitting: DetectiveSitting) -> None:
    desk = sitting.desk
    for experiment in sitting.lesson.plan:
        desk.bench.clear()
        desk.bench.place(*experiment)
        desk.buttons.press("shoot")  # it is no longer on offer once one suspect is left
        probe.wait_until(lambda: sitting.step is not Step.RUN)
    desk.cases.cards[sitting.suspects[0]].click()
    desk.buttons.press("accuse")
