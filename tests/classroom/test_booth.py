"""`--kiosk`, in the real window."""

import json
from datetime import date

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QTextBrowser

from quantumarcade.quantum.backends import AER, NOISY_AER, Backend
from quantumarcade.storage.board import Board, Score
from quantumarcade.storage.folder import DataFolder
from quantumarcade.storage.lock import Lock
from quantumarcade.ui.app.top_bar import CLASS, HOME, LAB, SETTINGS
from quantumarcade.ui.learn.sittings.sitting import Step
from quantumarcade.ui.play.presenter import Phase
from tests.driving import Arcade, bot_dice, type_pin
from tests.learn.lessons import Learner

PIN = "27182"


@pytest.fixture
def kiosk(qtbot, workers, home):
    Lock(home).set_pin(PIN)
    (home / "settings.json").write_text('{"format": 1, "reduce_motion": true, "guided": ["arena"]}')
    (home / "progress.json").write_text('{"format": 1, "stars": {"flip": 3}}')
    running = Arcade(qtbot, workers, home, is_booth=True)
    yield running
    (home / "lock.json").unlink(missing_ok=True)
    running.close()


def files(home):
    return {path.name: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def step_up(kiosk):
    kiosk.click(kiosk.window.mapToGlobal(QPoint(300, 300)))
    assert kiosk.booth.is_visited


def test_bots_play_each_game_on_aer_until_somebody_comes(kiosk):
    assert kiosk.window.isFullScreen()
    shown = []
    for _ in kiosk.window.games:
        kiosk.wait(lambda: len(kiosk.match.log) > 2)
        assert (kiosk.match.people, kiosk.booth.attraction.isVisible()) == ((), True)
        shown.append(kiosk.match.game.id)
        kiosk.booth.next_show.timeout.emit()
    assert shown == list(kiosk.window.games)
    kiosk.key(Qt.Key.Key_Space)
    assert (kiosk.booth.attraction.isVisible(), kiosk.window.tabs) == (False, {})


def test_the_route_leads_to_a_win_and_only_the_score_stays(kiosk, home):
    before = files(home)
    step_up(kiosk)
    learner = Learner(kiosk)
    assert learner.desk.tour.is_up
    while kiosk.tab is None:
        if learner.sitting.step is Step.ASK:
            learner.press(f"choice{learner.sitting.lesson.prediction.answer}")
            learner.press("build")
        learner.solve()
        learner.press("next")
    while kiosk.settle() or kiosk.phase is not Phase.OVER:
        kiosk.view.perform(kiosk.match.game.bots["hard"](kiosk.match.observe(0), bot_dice(kiosk.match)))
    assert kiosk.match.awaiting.winners == (0,)
    kiosk.window.show_tab(LAB)
    kiosk.place("h", 0)
    kiosk.services.settings.change(backend=NOISY_AER, muted=True)
    kiosk.window.show_tab(HOME)
    assert kiosk.window.home.note.pinned.tag == "Place 1 today"
    kiosk.window.top_bar.next_visitor.click()
    kiosk.wait(kiosk.booth.attraction.isVisible)
    assert kiosk.booth.attraction.board.scores == [Score(9 * 100 + 500, 1)]
    after = files(home)
    assert json.loads(after.pop("board.json"))["best"] == [{"points": 1400, "visitor": 1}]
    assert after == before
    step_up(kiosk)
    now = kiosk.services.settings.now
    assert (now.backend, now.muted, kiosk.services.player.progress.stars) == (AER, False, {})
    assert not kiosk.window.lab().page.draft.ops


def test_an_idle_booth_asks_and_then_starts_afresh_with_its_guides(kiosk):
    booth = kiosk.booth
    step_up(kiosk)
    kiosk.window.show_tab("connect_four")
    kiosk.view.guide_finished.emit()
    booth.idle.timeout.emit()
    assert booth.still_there.isVisible()
    kiosk.move(kiosk.window.mapToGlobal(QPoint(200, 200)))
    assert (booth.still_there.isVisible(), booth.last_call.isActive(), booth.idle.isActive()) == (False, False, True)
    kiosk.window.open_setup()
    booth.idle.timeout.emit()
    booth.last_call.timeout.emit()
    assert (booth.attraction.isVisible(), QApplication.activePopupWidget()) == (True, None)
    step_up(kiosk)
    kiosk.window.show_tab("connect_four")
    assert kiosk.view.scene.guided


def test_no_command_of_any_page_gets_out_without_the_pin(kiosk, home):
    window = kiosk.window
    step_up(kiosk)
    assert CLASS not in window.top_bar.tabs
    for page in (HOME, LAB, "arena"):
        window.show_tab(page)
        for name in window.commands().keys() - {"menu"}:  # which would wait for a click
            window.show_tab(page)
            window.commands()[name]()
            assert (window.isVisible(), window.isFullScreen(), window.findChildren(QFileDialog)) == (True, True, [])
            assert window.current_name != SETTINGS
            while popup := QApplication.activePopupWidget():
                popup.close()
    assert not any(each.openLinks() for each in window.findChildren(QTextBrowser))
    assert not window.acceptDrops()
    window.top_bar.backend_chosen.emit(Backend("ionq:simulator"))
    assert kiosk.services.settings.now.backend == AER
    QApplication.activePopupWidget().close()
    window.show_tab(SETTINGS)
    type_pin(PIN)
    kiosk.services.settings.change(shots=500)
    assert json.loads((home / "settings.json").read_text())["shots"] == 500
    window.close()
    type_pin(PIN)
    assert not window.isVisible()


def test_without_a_pin_the_doors_stay_shut_but_for_quit(kiosk, home):
    (home / "lock.json").unlink()
    step_up(kiosk)
    for name in ("open", "settings"):
        kiosk.window.commands()[name]()
    assert "switched off" in kiosk.banner
    assert (kiosk.window.findChildren(QFileDialog), SETTINGS in kiosk.window.pages) == ([], False)
    assert kiosk.window.close()


def test_the_board_keeps_the_days_best_eight(home):
    board = Board(DataFolder(home))
    for points in (0, *range(100, 1100, 100), 1000):
        board.enter(Score(points, board.welcome()))
    best = Board(DataFolder(home)).best
    assert (len(best), best[:2], best[-1].points) == (8, [Score(1000, 11), Score(1000, 12)], 400)
    path = home / "board.json"
    path.write_text(path.read_text().replace(date.today().isoformat(), "2020-01-01"))
    tomorrow = Board(DataFolder(home))
    assert (tomorrow.best, tomorrow.welcome()) == ([], 1)
