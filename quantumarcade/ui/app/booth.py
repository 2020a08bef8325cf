"""Runs the window as a booth: bots play until somebody comes, and each visitor starts afresh."""

import gc
import json
from itertools import cycle

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QDialog

from quantumarcade.assets import resource
from quantumarcade.engine.cast import DUCHESS, WATCHER
from quantumarcade.engine.match import Match
from quantumarcade.learn.course import course_lesson
from quantumarcade.quantum.backends import AER
from quantumarcade.storage.board import Board, Score
from quantumarcade.storage.players import Player
from quantumarcade.text import tr, tr_plural
from quantumarcade.ui.app.services import VISITOR
from quantumarcade.ui.app.top_bar import HOME, SETTINGS
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.booth.scores import STAR_POINTS, WIN_POINTS, ScoreBoard, face_of, name_of
from quantumarcade.ui.booth.screens import Attraction, StillThere
from quantumarcade.ui.home.notices import Pinned
from quantumarcade.ui.home.page import Visit
from quantumarcade.ui.learn.route import Route
from quantumarcade.ui.running.pin_question import NewPinQuestion
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.file_dialogs import set_guard
from quantumarcade.widgets.popup import Popup
from quantumarcade.widgets.table.note import Note

_IDLE_MILLISECONDS = 75_000
_LAST_CALL_MILLISECONDS = 15_000
_SHOW_MILLISECONDS = 40_000  # of each game that the bots play
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress, QEvent.Type.TouchBegin)
_SIGNS_OF_LIFE = (*_PRESSES, QEvent.Type.MouseMove, QEvent.Type.Wheel)


class Booth(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._services = window.services
        self._route = json.loads(resource("booth.json").read_text(encoding="utf-8"))
        self._games = cycle(window.games.values())
        self._visitor = 0  # the present one's number, or the last one's
        self.is_visited = False
        self.board = Board(self._services.folder)
        self.attraction = Attraction(window)
        self.still_there = StillThere(window)
        self.idle = QTimer(self, singleShot=True, interval=_IDLE_MILLISECONDS)
        self.last_call = QTimer(self, singleShot=True, interval=_LAST_CALL_MILLISECONDS)
        self.next_show = QTimer(self, singleShot=True, interval=_SHOW_MILLISECONDS)
        self.idle.timeout.connect(self._ask_if_there)
        self.last_call.timeout.connect(self.attract)
        self.next_show.timeout.connect(self._show_a_game)
        window.top_bar.next_visitor.clicked.connect(self.attract, Qt.ConnectionType.QueuedConnection)
        window.visit = self._visit
        window.page_shown.connect(self._follow_page)
        window.first_painted.connect(self._open)
        set_guard(window, lambda then: self._services.gate.ask(tr("Files need the PIN."), then, window))
        window.setWindowState(Qt.WindowState.WindowFullScreen)

    def _open(self) -> None:
        window = self._window
        window.windowHandle().installEventFilter(self)
        if window.knows_its_player:  # a visitor has just changed the language
            self.welcome()
            return
        self.attract()
        if not self._services.gate.lock.is_shut:
            why = tr("This booth has no PIN yet. Without one, anybody can quit it.")
            NewPinQuestion(why, self._services.gate.lock, lambda: None, window)

    @property
    def _score(self) -> Score:
        player = self._services.player
        points = STAR_POINTS * sum(player.progress.stars.values()) + WIN_POINTS * player.history.now.won
        return Score(points, self._visitor)

    def attract(self) -> None:
        """Ends the visit."""
        if self.is_visited:
            self.board.enter(self._score)
        self.is_visited = False
        self.idle.stop()
        self.last_call.stop()
        self.still_there.hide()
        self._clear_the_stage(Player(VISITOR))
        self._services.settings.change(muted=True, backend=AER)
        self._services.player.history.set_guided(self._window.games)
        self._show_a_game()
        # A visitor's pages refer to each other, so only a collection frees them. Now nobody feels its stall.
        QTimer.singleShot(0, self, gc.collect)

    def welcome(self) -> None:
        self.next_show.stop()
        self.attraction.hide()
        self._visitor = self.board.welcome()
        self.is_visited = True
        self._clear_the_stage(Player(VISITOR, name_of(self._visitor), face_of(self._visitor)))
        if (backend := self._services.settings.now.backend).is_remote:
            self._services.settings.change(backend=AER)
            self._window.banner.add(tr("Visitors play on Aer. {backend} needs the PIN.", backend=backend.name))
        self.idle.start()

    def _clear_the_stage(self, who: Player) -> None:
        while popup := QApplication.activePopupWidget():
            popup.close()
        for dialog in self._window.findChildren(QDialog):
            dialog.reject()
        QGuiApplication.clipboard().clear()
        self._window.seat(who)
        self._services.settings.take_back()

    def _show_a_game(self) -> None:
        for tab in self._window.tabs.values():
            tab.presenter.stop()
        game = next(self._games)
        seats = (WATCHER.level, DUCHESS.level)[: len(game.default_seats)]
        self._window.start(Match(game, game.headline.options, seats, self._services.seeds.for_a_match()))
        self.attraction.game = tr(game.title)
        self.attraction.setGeometry(self._window.rect())
        self.attraction.show_scores(self.board.best, self._visitor)
        self.attraction.come_up()
        self.next_show.start()

    def _begin_route(self) -> None:
        game = self._window.games[self._route["game"]]
        finish = Action("next", tr("Now win a game!"), self._play_first_game, primary=True)
        back = Action("back", tr("Home"), lambda: self._window.show_tab(HOME))
        keys = self._route["lessons"]
        kicker = tr("Three tricks, then")
        route = Route(kicker, tr(game.title), keys, lambda key: course_lesson(key).reworded(tr), finish, back)
        if unsolved := [key for key in keys if not self._services.player.work.stars(key)]:
            self._window.learn().follow(route, unsolved[0])
        else:
            self._play_first_game()

    def _play_first_game(self) -> None:
        game = self._window.games[self._route["game"]]
        self._window.start(Match(game, self._route["options"], game.opening_seats, self._services.seeds.for_a_match()))
        tab = self._window.tabs[game.id]
        tip = tr("An H has made the shield 50/50. Drag your H onto its wire to undo that, and only then fire.")
        tab.view.tell(Note(tr("Your trick works here too"), tip))

    def _follow_page(self, name: str) -> None:
        settings = self._services.settings
        settings.is_lent = name != SETTINGS
        if name == SETTINGS:
            settings.take_back()
        if self.is_visited and (tab := self._window.current_tab):
            tab.endings.came.connect(self._tell_score, Qt.ConnectionType.UniqueConnection)

    def _tell_score(self) -> None:
        pinned = self._visit().score
        self._window.banner.add(f"{name_of(self._visitor)}: {pinned.title} · {pinned.tag}")

    def _visit(self) -> Visit:
        score = self._score
        best = self.board.with_score(score)
        points = tr_plural("{count} point", "{count} points", score.points)
        tag = tr("Place {place} today", place=best.index(score) + 1) if score in best else tr("See the scores")
        return Visit(self._begin_route, Pinned(tr("Your score"), points, tag), self._show_board)

    def _show_board(self) -> None:
        popup = Popup(name_of(self._visitor), self._window)
        board = ScoreBoard()
        board.show_scores(self.board.with_score(self._score), self._visitor)
        board.setFixedHeight(board.needed_height)
        popup.column.addWidget(board)
        popup.pop_up(400, board)

    def _ask_if_there(self) -> None:
        self.still_there.setGeometry(self._window.rect())
        self.still_there.come_up()
        self.last_call.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Resize:
            QTimer.singleShot(0, self, self._fit_covers)
        elif kind in _SIGNS_OF_LIFE and self.is_visited:
            self.last_call.stop()
            self.still_there.hide()
            self.idle.start()
        elif kind in _PRESSES and not QApplication.activePopupWidget():
            self.welcome()
            self._begin_route()
            return True
        return False

    def _fit_covers(self) -> None:
        for each in (self.attraction, self.still_there):
            each.setGeometry(self._window.rect())
