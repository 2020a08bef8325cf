"""Solves every lesson through the window, from Home's first button on."""

from pathlib import Path

from quantumarcade.cli.self_test.probe import Probe
from quantumarcade.learn.course import lesson_names
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.learn.lesson_page import Step

_PICTURED = "bell"


def solve_lessons(window: MainWindow, screenshots: Path | None) -> int:
    with Probe("learn") as probe:
        window.home.welcome.learn.click()
        tab = window.learn()
        page = tab.page
        for name in lesson_names():
            probe.expect(tab.name == name, f"{name} did not open")
            for op in page.lesson.solution:
                page.bench.place(op)
            probe.take_picture(window, screenshots if name == _PICTURED else None)
            probe.expect(page.board.choices.press(f"choice{page.lesson.prediction.answer}"), f"{name} asks nothing")
            probe.expect(page.buttons.press("measure"), f"{name} can't be measured")
            probe.wait_until(lambda: page.step is not Step.MEASURE)
            probe.expect(page.buttons.press("next"), f"{name}: {page.note.text.text()}")
    return sum(stars == 3 for stars in window.services.progress.stars.values())
