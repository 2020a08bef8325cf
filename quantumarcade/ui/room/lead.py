"""The teacher's desk in an open room. What it shows is fit for a projector."""

from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QStackedWidget, QVBoxLayout, QWidget

from quantumarcade.errors import BadInput
from quantumarcade.games import find_game
from quantumarcade.learn.lesson import Lesson
from quantumarcade.room import wire
from quantumarcade.room.live import only_lesson
from quantumarcade.room.results import standings_csv
from quantumarcade.storage.folder import DataFolder
from quantumarcade.text import isolated, tr
from quantumarcade.ui.room.boards import CodeBoard, LessonBoard, PollBoard, StandingsBoard
from quantumarcade.ui.room.class_measurement import ClassMeasurement
from quantumarcade.ui.room.forms import GamesForm, LessonForm
from quantumarcade.ui.room.hosting import Hosting
from quantumarcade.ui.room.roll import Roll
from quantumarcade.ui.room.table import RoomTable
from quantumarcade.ui.running.belongings import Belongings
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.widgets.controls import Action, ActionRow, FitLabel
from quantumarcade.widgets.file_dialogs import ask_to_save
from quantumarcade.widgets.paint import LEFT, WRAP
from quantumarcade.widgets.speech import announce

# Loading, building and first painting a table each get a turn of their own: at once they would stall the window.
_BREATH_MILLISECONDS = 20


class Lead(QWidget):
    seat_wanted = Signal()  # the host wants to play too

    def __init__(self, hosting: Hosting, folder: DataFolder, player: Belongings, dispatcher: Dispatcher) -> None:
        super().__init__()
        self._hosting = hosting
        self._player = player
        self._dispatcher = dispatcher
        self.console = wire.Console((), False, 0)
        self._lesson: Lesson | None = None
        self._watched: int | None = None
        self._shows_code = False
        self.code = CodeBoard()
        self.progress = LessonBoard()
        self.poll = PollBoard()
        self.standings = StandingsBoard()
        self.table: RoomTable | None = None
        self.roll = Roll(self._send)
        self.measurement = ClassMeasurement(folder, dispatcher, self._send, self)
        self.buttons = ActionRow()
        self.others = ActionRow("link")
        self.status = FitLabel(14, align=LEFT | WRAP)
        self._boards = QStackedWidget()
        self._lay_out()
        hosting.opened.connect(self._come_up)
        hosting.heard.connect(self._hear)
        self.measurement.trials.changed.connect(self._offer)
        self.measurement.trials.told.connect(self.say)

    def _lay_out(self) -> None:
        for each in (self.code, self.progress, self.poll, self.standings):
            self._boards.addWidget(each)
        self.roll.column.addWidget(self.others)
        self.status.setFixedHeight(40)
        foot = QHBoxLayout()
        foot.addWidget(self.buttons)
        foot.addWidget(self.status, 1)
        stage = QVBoxLayout()
        stage.addWidget(self._boards, 1)
        stage.addLayout(foot)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        row.addLayout(stage, 1)
        row.addWidget(self.roll)

    @property
    def shown(self) -> QWidget | None:
        return self._boards.currentWidget()

    def say(self, text: str, is_problem: bool = False) -> None:
        self.status.set_role("bad" if is_problem else "dim")
        self.status.setText(text)
        announce(self, text)

    def _send(self, message: wire.FromTeacher) -> None:
        self.say("")
        if not self._hosting.send(message):
            self.say(tr("The room is starting again. Try that once more in a moment."), True)

    def _come_up(self) -> None:
        address = self._hosting.address
        assert address
        self.code.show_address(address)
        self.roll.code.setText(address.code)
        self._stop_watching()

    def _hear(self, message: wire.FromHost) -> None:
        if isinstance(message, wire.Console):
            self._follow(message)
        elif isinstance(message, wire.Refused):
            self.say(message.reason, True)
        elif isinstance(message, wire.Step) and self.table and message.table == self._watched:
            self.table.take(message)
            if self.shown is not self.table:
                QTimer.singleShot(_BREATH_MILLISECONDS, self, self._show)

    def _follow(self, console: wire.Console) -> None:
        if (console.task, console.lesson) != (self.console.task, self.console.lesson):
            self._lesson = only_lesson(console.lesson) if console.lesson else None
            self._shows_code = False
            if console.standings:
                view = f"{find_game(console.standings.plan.game).package}.view.view"
                QTimer.singleShot(10 * _BREATH_MILLISECONDS, self, partial(import_module, view))
        self.console = console
        self.roll.show_console(console)
        self.measurement.follow(console, self._lesson)
        if self.table and not self.table.has_ended and self._watched not in dict(console.tables):
            self._stop_watching()
        self._show()

    def _show(self) -> None:
        console = self.console
        board: QWidget = self.code
        if self._shows_code:
            pass
        elif console.poll:
            self.poll.show_poll(console.poll, None, may_vote=False)
            board = self.poll
        elif self._lesson:
            self.progress.show_progress(self._lesson, console)
            board = self.progress
        elif console.standings:
            self.standings.show_standings(console.standings, None)
            board = self.table if self.table and self.table.scene else self.standings
        self._boards.setCurrentWidget(board)
        self.roll.setVisible(board is not self.table)
        self._offer()

    def _offer(self) -> None:
        console = self.console
        is_idle = not (console.lesson or console.standings)
        code = Action(
            "code", tr("Back") if self._shows_code else tr("Show the code"), self._toggle_code, enabled=not is_idle
        )
        self.others.offer([code, Action("play", tr("Play too"), self.seat_wanted.emit)])
        if console.standings and not console.standings.is_over:
            self.buttons.offer(self._during_games())
            return
        actions = [
            Action("lesson", tr("Send a lesson…"), partial(self._ask_for_lesson, False), is_idle),
            Action("poll", tr("Class prediction…"), partial(self._ask_for_lesson, True)),
            Action("games", tr("Games…"), self._ask_for_games),
        ]
        if console.poll and console.poll.counts is None:
            actions = self._during_a_poll(console.poll)
        elif console.standings:
            actions.append(Action("csv", tr("Export CSV…"), self._ask_to_export))
        if not is_idle and not self.measurement.trials.actions:
            actions.append(Action("stop", tr("Put it away"), self._put_away))
        self.buttons.offer(actions)

    def _during_a_poll(self, poll: wire.Poll) -> list[Action]:
        trials = self.measurement.trials
        if poll.votes is None:
            return [Action("votes", tr("Show the votes"), partial(self._send, wire.ShowVotes(self.console.task)), True)]
        return list(trials.actions) or [Action("measure", tr("Measure!"), self._measure, True, not trials.is_busy)]

    def _during_games(self) -> list[Action]:
        watch = Action("watch", tr("Watch a game…"), self._offer_tables, not self.table, bool(self.console.tables))
        if self.table:
            return [watch, Action("standings", tr("Standings"), self._stop_watching)]
        return [watch, Action("stop", tr("Stop the games…"), self._ask_to_stop)]

    def _toggle_code(self) -> None:
        self._shows_code = not self._shows_code
        self._show()

    def _ask_for_lesson(self, is_poll: bool) -> None:
        LessonForm(self._player.own_lessons, is_poll, self._dispatcher.seeds.seed, self._send, self.window())

    def _ask_for_games(self) -> None:
        self._stop_watching()
        GamesForm(sum(each.device == "app" for each in self.console.members), self._send, self.window())

    def _measure(self) -> None:
        assert self._lesson
        self.measurement.start(self.console.task, self._lesson)

    def _put_away(self) -> None:
        self._stop_watching()
        self._send(wire.Stop())

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        return menu

    def _pop_up(self, menu: QMenu) -> None:
        corner = self.buttons.mapToGlobal(self.buttons.rect().topLeft())
        corner.setY(corner.y() - menu.sizeHint().height())
        menu.popup(corner)

    def _ask_to_stop(self) -> None:
        menu = self._menu()
        menu.addAction(tr("Stop now. Games in play will not count."), partial(self._send, wire.Stop()))
        self._pop_up(menu)

    def _offer_tables(self) -> None:
        menu = self._menu()
        for number, names in self.console.tables[:20]:  # the leaders' come first
            menu.addAction(" – ".join(map(isolated, names)).replace("&", "&&"), partial(self.watch, number))
        self._pop_up(menu)

    def watch(self, table: int) -> None:
        assert self.console.standings
        if self.table is None:
            self.table = RoomTable(find_game(self.console.standings.plan.game), lambda _: None, self._dispatcher.pace)
            self.table.left.connect(self._stop_watching)
            self._boards.addWidget(self.table)
        self._watched = table
        self._send(wire.Watch(table))

    def _stop_watching(self) -> None:
        if self._watched is not None:
            self._hosting.send(wire.Watch(None))
        self._watched = None
        if self.table:
            self._boards.removeWidget(self.table)
            self.table.deleteLater()
        self.table = None
        self._show()

    def _ask_to_export(self) -> None:
        ask_to_save(self, tr("Export the standings"), tr("Spreadsheets (*.csv)"), self.write_csv, "standings.csv")

    def write_csv(self, path: Path) -> None:
        try:
            if self.console.standings:
                self._player.saves.export(standings_csv(self.console.standings), path)
                self.say(tr("The results are saved as {path}", path=path))
        except BadInput as error:
            self.say(str(error), True)
