"""The Class tab: leads between its five pages, two of them behind the PIN."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from quantumarcade.classroom.assignment import Assignment
from quantumarcade.classroom.homework import Task
from quantumarcade.classroom.material import lesson_in
from quantumarcade.storage.folder import DataFolder
from quantumarcade.storage.players import Players
from quantumarcade.text import tr
from quantumarcade.ui.classroom.homework_page import HomeworkPage
from quantumarcade.ui.classroom.lock_page import LockPage
from quantumarcade.ui.classroom.results_page import ResultsPage
from quantumarcade.ui.classroom.setting_page import SettingPage
from quantumarcade.ui.learn.route import Route
from quantumarcade.ui.room.host_page import HostPage
from quantumarcade.ui.running.belongings import Belongings
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.gate import Gate
from quantumarcade.ui.running.runner import JobRunner
from quantumarcade.widgets.controls import PAGE_MARGINS, Action, ActionRow, button, label
from quantumarcade.widgets.help_page import HelpArea
from quantumarcade.widgets.page import Commands, Page


class ClassTab(Page):
    open_wanted = Signal()
    route_wanted = Signal(object, str)  # a Route, and the lesson to open
    goal_chosen = Signal(object, bool)  # a game's Goal, and whether hints are allowed
    wanted_back = Signal()
    seat_wanted = Signal(object)  # a room's Address

    def __init__(
        self,
        folder: DataFolder,
        player: Belongings,
        players: Players,
        gate: Gate,
        dispatcher: Dispatcher,
        marker: JobRunner,
    ) -> None:
        super().__init__()
        self._player = player
        self._gate = gate
        self.homework = HomeworkPage(player, players)
        self.setting = SettingPage(player)
        self.results = ResultsPage(player.saves, marker)
        self.lock = LockPage(gate.lock, dispatcher.budget)
        self.room = HostPage(folder, player, dispatcher)
        self.room_buttons = ActionRow()
        self._for_teachers = label(tr("FOR TEACHERS"), "heading")
        self._for_teachers.setContentsMargins(22, 0, 0, 0)
        names = {
            self.homework: tr("My homework"),
            self.room: tr("Host a room"),
            self.setting: tr("Set homework"),
            self.results: tr("Results"),
            self.lock: tr("Lock and booth"),
        }
        self.buttons = {page: button(name, partial(self.turn_to, page)) for page, name in names.items()}
        self._pages = QStackedWidget()
        area = QStackedWidget()
        self.help = HelpArea(area, tr("How homework works"), Path(__file__).with_name("help.md"), self.take_focus)
        area.addWidget(self._pages)
        self._lay_out(area)
        self.homework.open_wanted.connect(self.open_wanted)
        self.homework.lesson_chosen.connect(self._follow)
        self.homework.goal_chosen.connect(self.goal_chosen)
        self.setting.tried.connect(self.take)
        self.room.seat_wanted.connect(self.seat_wanted)
        self.room.results_written.connect(self._show_rooms_results)
        self.room.changed.connect(self._check_buttons)
        self._show(self.homework)

    def _lay_out(self, area: QWidget) -> None:
        row = QHBoxLayout()
        row.setSpacing(8)
        for page, each in self.buttons.items():
            if page is self.setting:
                row.addWidget(self._for_teachers)
            each.setCheckable(True)
            each.setMinimumWidth(110)
            row.addWidget(each)
            self._pages.addWidget(page)
        row.addStretch(1)
        row.addWidget(self.room_buttons)
        column = QVBoxLayout(self)
        column.setContentsMargins(PAGE_MARGINS)
        column.setSpacing(10)
        column.addLayout(row)
        column.addWidget(area, 1)

    def commands(self) -> Commands:
        return {"help": self.help.toggle}

    def take(self, assignment: Assignment) -> None:
        self._player.homework.add(assignment)
        self._show(self.homework)
        self.homework.show_task(self._player.homework.tasks[0])

    def show_homework(self) -> None:
        self._show(self.homework)
        self.homework.show_task(self._player.homework.most_urgent)

    def show_results_of(self, path: Path) -> None:
        def show() -> None:
            self._show(self.results)
            self.results.read(path)

        self._gate.ask(tr("The class's results need the PIN."), show, self.window())

    def turn_to(self, page: QWidget) -> None:
        self._check_buttons()
        if self._is_guarded(page) and not self._is_guarded(self._pages.currentWidget()):
            self._gate.ask(tr("Results and the lock need the PIN."), partial(self._show, page), self.window())
        else:
            self._show(page)

    def take_focus(self) -> None:
        if page := self._pages.currentWidget():
            page.setFocus()

    def stop(self) -> None:
        self.results.stop()
        self.room.stop()

    def _is_guarded(self, page: QWidget | None) -> bool:
        return page in (self.results, self.lock)

    def _show(self, page: QWidget) -> None:
        self.help.close()
        self._pages.setCurrentWidget(page)
        self._check_buttons()

    def _check_buttons(self) -> None:
        for page, each in self.buttons.items():
            each.setChecked(page is self._pages.currentWidget())
        hosting = self.room.hosting
        offered = [
            Action("results", tr("Show the results"), hosting.ask_for_results),
            Action("close", tr("Close the room…"), self._ask_to_close),
        ]
        is_hosting = self.room.is_open and self._pages.currentWidget() is self.room
        self.room_buttons.offer(offered if is_hosting else [])
        self._for_teachers.setVisible(not is_hosting)  # a small window has no room for both

    def _ask_to_close(self) -> None:
        close = Action("confirm", tr("Close it for everybody"), self.room.hosting.close_room)
        self.room_buttons.offer([close, Action("keep", tr("Keep it"), self._check_buttons, primary=True)])

    def _show_rooms_results(self, folder: Path) -> None:
        if folder.exists():
            self.show_results_of(folder)
        else:
            self.room.lead.say(tr("There are no results yet."))

    def _follow(self, task: Task, key: str) -> None:
        assignment = task.assignment
        finish = Action("next", tr("Back to homework"), self.wanted_back.emit, primary=True)
        back = Action("back", tr("My homework"), self.wanted_back.emit)
        lesson_of = partial(lesson_in, assignment)
        route = Route(tr("Homework"), assignment.shown_title, assignment.lessons, lesson_of, finish, back)
        self.route_wanted.emit(route, key)

    def hideEvent(self, event: QHideEvent) -> None:
        """Whoever comes next to this tab finds the lock shut again."""
        if self._is_guarded(self._pages.currentWidget()) and self._gate.lock.is_shut:
            self._show(self.homework)
