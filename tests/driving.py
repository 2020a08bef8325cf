"""Drives the real window as a player would. Events go to the QWindow, so that Qt routes them itself."""

from contextlib import contextmanager, suppress
from random import Random

import psutil
from PySide6.QtCore import QDeadlineTimer, QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from quantumarcade.engine.match import Match
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import Session
from quantumarcade.games import GAMES
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.quantum.measurement import Result
from quantumarcade.ui.app.booth import Booth
from quantumarcade.ui.app.folder_lock import FolderLock
from quantumarcade.ui.app.quit_question import QuitQuestion
from quantumarcade.ui.app.services import Services
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.ui.running.pace import no_waiting
from quantumarcade.widgets.bench.columns import Slot

PATIENCE = 60_000
POLL = 2  # milliseconds; with the 10 of `qtbot.waitUntil`, most waits would outlast their work
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def drawn(*outcomes):
    """A measurement with exactly these draws."""
    return Result({outcome: outcomes.count(outcome) for outcome in outcomes}, outcomes)


def scripted(game, *log, seats=None, names=(), seed=1, secret=None, **options):
    match = Match(GAMES[game], options, seats or GAMES[game].default_seats, Seeds(seed, secret), names)
    for entry in log:
        match.take(entry)
    return match


def bot_dice(match):
    """Those that a bot or a hint would get now."""
    return Session(match).decision_for(match.movers[0]).dice


def type_pin(pin):
    """In the sheet that asks for it."""
    sheet = QApplication.activePopupWidget()
    sheet.typed.setText(pin)
    sheet.confirm.click()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Hands:
    """A mouse and a keyboard on one window."""

    def __init__(self, window, bench=None):
        self.window = window
        self._bench = bench

    @property
    def bench(self):
        return self._bench

    @property
    def draft(self):
        return " ".join(map(str, self.bench.draft.ops))

    def _at(self, point):
        return self.window.mapFromGlobal(point)

    def tile(self, name):
        index = [tile.op().name for tile in self.bench.gates.tiles].index(name)
        return self.bench.gates.tile_on_screen(index)

    def slot(self, wire, column=None):
        editor = self.bench.editor
        slot = Slot(wire, editor.columns.next_free[wire] if column is None else column)
        editor.reveal(slot)
        return editor.slot_on_screen(slot)

    def move(self, point):
        QTest.mouseMove(self.window.windowHandle(), self._at(point))

    def hold(self, start, end):
        self.move(start)
        QTest.mousePress(self.window.windowHandle(), LEFT, NO_KEYS, self._at(start))
        self.move(start + QPoint(12, 12))
        self.move(end)

    def release(self, point):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, NO_KEYS, self._at(point))

    def drag(self, start, end):
        self.hold(start, end)
        self.release(end)

    def place(self, gate, wire, column=None):
        self.drag(self.tile(gate), self.slot(wire, column))

    def click(self, point, button=LEFT):
        self.move(point)
        QTest.mouseClick(self.window.windowHandle(), button, NO_KEYS, self._at(point))

    def click_on(self, widget):
        QApplication.processEvents()
        assert widget.isVisible()
        assert widget.isEnabled()
        self.click(widget.mapToGlobal(widget.rect().center()))

    def key(self, key, modifiers=NO_KEYS):
        QTest.keyClick(self.window.windowHandle(), key, modifiers)

    def type(self, text):
        for letter in text:
            self.key(letter, Qt.KeyboardModifier.ShiftModifier if letter.isupper() else NO_KEYS)


class Arcade(Hands):
    def __init__(self, qtbot, workers, home, pace=None, is_booth=False):
        self.is_booth = is_booth
        self.qtbot, self.workers, self.home = qtbot, workers, home
        self.pace = pace or no_waiting()
        self.source_of_seeds = Random(7)
        self.launch()

    def launch(self, games=GAMES, file=None):
        self._lock = FolderLock(self.home)
        self.folder = self._lock.folder
        self.services = Services(self.folder, self.workers, self.pace, FreshSeeds(self.source_of_seeds), self.is_booth)
        self.window = MainWindow(self.services, games)
        self.window.resize(1366, 768)
        if self.is_booth:
            self.booth = Booth(self.window)
        else:
            self.window.resume(file)
        self.window.show()
        self.window.activateWindow()
        self.wait(
            lambda: (self.window.isActiveWindow() or QApplication.activePopupWidget()) and self.window.has_started
        )

    def close(self):
        if not self.window.close():
            self.question.anyway.click()
        self._lock.release()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def question(self):
        """The one about unsaved work, if it is being asked."""
        return next((each for each in self.window.findChildren(QuitQuestion) if each.isVisible()), None)

    def set_pace(self, pace):
        vars(self.pace).update(vars(pace))

    def restart(self, meanwhile=lambda: None):
        self.close()
        meanwhile()
        self.launch()

    def start(self, match):
        self.window.start(match)
        QApplication.processEvents()

    @property
    def tab(self):
        return self.window.current_tab

    @property
    def view(self):
        return self.tab.view

    @property
    def bench(self):
        return self.view.bench if self.tab else self.window.current_page.page.bench

    @property
    def match(self):
        return self.tab.match

    @property
    def phase(self):
        return self.tab.presenter.phase

    @property
    def note(self):
        return self.view.shown_note.text

    @property
    def chart(self):
        return self.view.shown_chart

    @property
    def banner(self):
        return " ".join(self.window.banner.messages)

    @property
    def ending(self):
        """The screen that says who won, once it has come. None while the table is on show."""
        endings = self.tab.endings
        self.wait(lambda: not (endings.is_due and self.view.isVisible()))
        return endings.screen if endings.is_up else None

    def press(self, name):
        if self.view.reveal.keeps_secret:
            self.view.reveal.skip()
        if self.ending and not self.ending.find_button(name):
            self.click_on(self.ending.find_button("board"))
        rows = [self.ending] if self.ending else [self.view.buttons, self.view.chart_buttons]
        self.click_on(next(found for row in rows if (found := row.find_button(name))))

    def wait(self, condition):
        deadline, loop = QDeadlineTimer(PATIENCE), QEventLoop()
        timer = QTimer(loop, singleShot=True, interval=POLL)
        timer.timeout.connect(loop.quit)
        while not condition():
            assert not deadline.hasExpired(), "the wait timed out"
            timer.start()
            loop.exec()

    def settle(self):
        """Until the game needs a person."""
        self.wait(lambda: self.phase not in (Phase.AUTOMATIC, Phase.MEASURING) and not self.tab.trial.active)
        self.view.reveal.skip()
        QApplication.processEvents()

    @contextmanager
    def frozen_worker(self, runner=None):
        """Jobs started in here stay running, without a test having to race them."""
        runner = runner or self.workers.simulator
        runner.wake()
        self.wait(lambda: runner.worker_pid)
        worker = psutil.Process(runner.worker_pid)
        worker.suspend()
        try:
            yield worker
        finally:
            with suppress(psutil.NoSuchProcess):
                worker.resume()
