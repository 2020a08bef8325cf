"""The window's pages, and the ways from one to another. A page is built when it is first opened."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from quantumarcade.engine.events import Ending
from quantumarcade.engine.game import Game
from quantumarcade.engine.match import Match
from quantumarcade.errors import BadInput
from quantumarcade.games import find_game
from quantumarcade.storage.history import Finished
from quantumarcade.storage.players import Player
from quantumarcade.storage.saves import is_worth_keeping
from quantumarcade.text import phrase, tr
from quantumarcade.ui.app.banner import Banner
from quantumarcade.ui.app.pages import PageBuilder
from quantumarcade.ui.app.services import Services
from quantumarcade.ui.app.top_bar import CLASS, HOME, JOBS, LAB, LEARN, ROOM, SETTINGS, TopBar
from quantumarcade.widgets.kit.faces import set_own_face
from quantumarcade.widgets.page import Page

if TYPE_CHECKING:
    from quantumarcade.classroom.assignment import Goal
    from quantumarcade.learn.course import Chapter
    from quantumarcade.quantum.sheet import Sheet
    from quantumarcade.room.address import Address
    from quantumarcade.ui.classroom.tab import ClassTab
    from quantumarcade.ui.home.page import Home, Visit
    from quantumarcade.ui.lab.tab import LabTab
    from quantumarcade.ui.learn.tab import LearnTab
    from quantumarcade.ui.play.tab import GameTab
    from quantumarcade.ui.room.seat import SeatPage

_GUARDED = {SETTINGS: phrase("Settings need the PIN."), JOBS: phrase("The list of jobs needs the PIN.")}
_PLAYERS_OWN = (LEARN, LAB, CLASS, ROOM)  # besides the games


class TabbedWindow(QMainWindow):
    page_shown = Signal(str)

    def __init__(self, services: Services, games: Mapping[str, Game], builder: PageBuilder) -> None:
        super().__init__()
        self.services = services
        self.games = games
        self.pages: dict[str, QWidget] = {}  # all but Home and the games, once opened
        self.tabs: dict[str, GameTab] = {}
        self.current_name = HOME
        self.visit: Callable[[], Visit | None] = lambda: None  # a booth's
        self._on_loan: tuple[Match, Match] | None = None  # an old game under review, and the one that made way
        self.top_bar = TopBar(games.values(), services.gate.is_booth)
        self.banner = Banner()
        self._builder = builder
        self._pages = QStackedWidget()
        self._lay_out()
        self.top_bar.tab_chosen.connect(self._click_tab)
        builder.page_wanted.connect(self.show_tab)
        builder.failed.connect(self.banner.add)
        builder.lesson_wanted.connect(lambda material, title: self.learn().make_lesson(material, title))
        builder.route_wanted.connect(lambda route, key: self.learn().follow(route, key))
        builder.practice_wanted.connect(self._practise)
        builder.seat_wanted.connect(self.join_room)
        builder.room_left.connect(self._leave_room)
        builder.review_wanted.connect(self._review_match)
        builder.goal_chosen.connect(self._play_for_homework)

    def _lay_out(self) -> None:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.top_bar)
        column.addWidget(self._pages, 1)
        self.banner.setParent(page)
        self.banner.room_wanted.connect(column.setSpacing)
        self.setCentralWidget(page)

    @cached_property
    def home(self) -> "Home":
        """Built on first use, since a start may go straight to a game."""
        from quantumarcade.ui.home.page import Home

        home = Home(self.games)
        home.game_chosen.connect(self._play)
        home.review_wanted.connect(self._review)
        home.learn_wanted.connect(lambda: self.learn().go_on())
        home.daily.clicked.connect(lambda: self.learn().endless.daily())
        home.class_wanted.connect(lambda: self.classroom().show_homework())
        home.code_box.entered.connect(self._join)
        self._pages.addWidget(home)
        return home

    @property
    def current_tab(self) -> "GameTab | None":
        return self.tabs.get(self.current_name)

    @property
    def current_page(self) -> QWidget:
        return self._pages.currentWidget() or self.home

    def _click_tab(self, name: str) -> None:
        if name == self.current_name == LEARN:
            self.learn().show_course()
        else:
            self.show_tab(name)

    def show_tab(self, name: str) -> None:
        if name in _GUARDED and self.current_name not in _GUARDED:
            self.services.gate.ask(tr(_GUARDED[name]), lambda: self._turn_to(name), self)
        else:
            self._turn_to(name)

    def lab(self) -> "LabTab":
        """Shows it, as the next two do theirs."""
        self.show_tab(LAB)
        return cast("LabTab", self.pages[LAB])

    def learn(self) -> "LearnTab":
        self.show_tab(LEARN)
        return cast("LearnTab", self.pages[LEARN])

    def classroom(self) -> "ClassTab":
        self.show_tab(CLASS)
        return cast("ClassTab", self.pages[CLASS])

    def start(self, match: Match) -> None:
        self.banner.clear_seen()
        if tab := self.tabs.get(match.game.id):
            if (ticket := tab.match.ticket) and ticket.backend.is_paid:
                self.banner.add(
                    tr("The last game's paid job may still be at IonQ. Cancel it in Jobs, or reopen that game.")
                )
            tab.start(match)
        else:
            self._add_tab(match.game, match)
        self.show_tab(match.game.id)

    def match_of(self, game: Game) -> Match | None:
        """Without opening its tab."""
        return self.tabs[game.id].match if game.id in self.tabs else self.services.player.saves.load(game)

    def open_setup(self, corner: QPoint | None = None) -> None:
        """Above that point of the screen, or else under the top bar."""
        if tab := self.current_tab:
            panel = self._builder.setup_panel(tab, self)
            panel.chosen.connect(self.start)
            panel.pop_up(self.top_bar, corner)

    def seat(self, who: Player) -> None:
        """Hands the window to another player. What the last one had open is saved, as on quitting."""
        self.end_review()
        self.services.player.folder.last_call.emit()
        theirs = [*self.tabs.values(), *(self.pages.pop(name) for name in _PLAYERS_OWN if name in self.pages)]
        self.tabs = {}
        for page in theirs:
            assert isinstance(page, Page)
            page.stop()
            self._pages.removeWidget(page)
            page.setParent(None)
            page.deleteLater()
        self.services.seat(who)
        self.top_bar.show_room(False)
        self.banner.clear_seen()
        self.home.code_box.code.clear()
        self.look_at_saves()
        self._turn_to(HOME)

    def look_at_saves(self) -> None:
        """Home learns of games that its list lacks, and a job at IonQ is followed without a visit to its tab."""
        for name, game in self.games.items():
            match = self.match_of(game)
            self.services.player.history.follow(name, match, is_latest=False)
            if name not in self.tabs and match and match.ticket and match.ticket.backend.is_remote:
                self._add_tab(game, None)

    def refresh_home(self) -> None:
        self.top_bar.show_player(self.services.who)
        set_own_face(self.services.who.face)
        if self.current_name == HOME:
            self.home.show_player(self.services.who, self.services.player, self.visit())

    # Ways into a game

    def _play(self, name: str) -> None:
        """Play means the next step of the headline preset. Continue shows an ending that came while Home was open."""
        from quantumarcade.ui.play.new_games import next_challenge

        was_open = name in self.tabs  # if so, a game without a move may have just been set up
        was_unfinished = self.home.cards[name].is_unfinished
        self.show_tab(name)
        tab = self.tabs[name]
        is_over = isinstance(tab.match.awaiting, Ending)
        is_untouched = not (was_open or is_worth_keeping(tab.match) or tab.match.code)
        if was_unfinished or not (is_over or is_untouched):
            return
        wanted = next_challenge(tab.match, self.services.player.records, self.services.seeds.for_a_match)
        if is_over or (wanted.options, wanted.seats) != (tab.match.options, tab.match.seats):
            tab.start(wanted)

    def _join(self, code: str) -> None:
        from quantumarcade.engine.class_code import read_code
        from quantumarcade.room.address import is_for_a_room, read_address

        try:
            if is_for_a_room(code):
                self.join_room(read_address(code))
            else:
                self.start(read_code(code, find_game, self.services.seeds.for_a_match().secret))
        except BadInput as error:
            self.banner.add(str(error))
        else:
            self.home.code_box.code.clear()

    def join_room(self, address: "Address", asks_name: bool = False) -> None:
        from quantumarcade.room.client import Client, stored_token
        from quantumarcade.ui.players.editor import PlayerEditor

        services = self.services
        if services.gate.is_booth:
            self.banner.add(tr("That is switched off at this booth."))
        elif asks_name or not services.who.name:
            PlayerEditor(services.players, services.who, lambda _: self.join_room(address), self, tr("Who is joining?"))
        else:
            try:
                token = stored_token(services.folder.path, services.who.name)
            except BadInput as error:
                self.banner.add(str(error))
                return
            self.top_bar.show_room(True)
            self.show_tab(ROOM)
            cast("SeatPage", self.pages[ROOM]).join(Client(address, services.who.name, token, face=services.who.face))

    def _leave_room(self) -> None:
        self.top_bar.show_room(False)
        self.show_tab(HOME)

    def _review(self, entry: Finished) -> None:
        if (match := self.services.player.history.match_of(entry, find_game)) is None:
            self.banner.add(tr("That game's file is gone."))
        else:
            self._review_match(match)

    def _review_match(self, match: Match) -> None:
        old = self.match_of(match.game)
        self.start(match)
        self.tabs[match.game.id].open_review()
        self._on_loan = (match, old) if old and old.in_progress else None

    def end_review(self) -> None:
        """The unfinished game gets its tab back. Meanwhile it was safe among the earlier work."""
        if self._on_loan:
            reviewed, unfinished = self._on_loan
            self._on_loan = None
            if (tab := self.tabs[reviewed.game.id]).match is reviewed:
                tab.start(unfinished)

    def _practise(self, chapter: "Chapter") -> None:
        """An unfinished game is never pushed aside."""
        game = self.games[chapter.game]
        match = self.match_of(game)
        if match and match.in_progress:
            self.show_tab(game.id)
        else:
            options = game.find_preset(chapter.preset).options
            self.start(Match(game, options, game.opening_seats, self.services.seeds.for_a_match()))

    def _play_for_homework(self, goal: "Goal", allows_hints: bool) -> None:
        wanted = goal.new_match(self.services.seeds.for_a_match())
        wanted.allows_hints = allows_hints
        old = self.match_of(wanted.game)
        is_the_same = old and (old.options, old.seats, old.allows_hints) == (wanted.options, wanted.seats, allows_hints)
        if old and old.in_progress and is_the_same:
            self.show_tab(wanted.game.id)
        else:
            self.start(wanted)

    def _offer_presets(self, corner: QPoint) -> None:
        if tab := self.current_tab:
            menu = self._builder.preset_menu(tab, self)
            menu.chosen.connect(self.start)
            menu.panel_wanted.connect(lambda: self.open_setup(corner))
            menu.pop_up_above(corner)

    # The stack of pages

    def _turn_to(self, name: str) -> None:
        if name != self.current_name:
            self.banner.leave_behind()
            self.end_review()
        if name in self._builder.by_name and name not in self.pages:
            self.pages[name] = self._builder.by_name[name]()
            self._pages.addWidget(self.pages[name])
        elif name in self.games and name not in self.tabs:
            self._add_tab(self.games[name], None)
        self.show_page(name)
        self.services.settings.change(tab=name)

    def _add_tab(self, game: Game, opening: Match | None) -> None:
        tab = self._builder.game(game, opening)
        self.tabs[game.id] = tab
        tab.match_replaced.connect(self._show_again)
        tab.view.setup_wanted.connect(self._offer_presets)
        tab.reviewer.done.connect(self.end_review)
        tab.sheet_made.connect(self._open_in_lab)
        self._pages.addWidget(tab)

    def _open_in_lab(self, sheet: "Sheet") -> None:
        self.lab().open(sheet)

    def _show_again(self) -> None:
        self.show_page(self.current_name)

    def show_page(self, name: str) -> None:
        """One that is built."""
        self.current_name = name
        self.refresh_home()
        tab = self.current_tab
        page = tab or self.pages.get(name) or self.home
        self._pages.setCurrentWidget(page)
        if tab:
            preset = tab.game.preset_of(tab.match.options)
            tab.view.show_preset(tr(preset.name) if preset else tr("Custom"))
        self.banner.float_over_page(tab is not None)
        if isinstance(page, Page):
            page.take_focus()
        else:
            page.setFocus()
        self.top_bar.offers_one_offs = isinstance(page, Page) and page.chooses_backend
        self.top_bar.show_tab(name, has_help=isinstance(page, Page) and "help" in page.commands())
        self.page_shown.emit(name)
