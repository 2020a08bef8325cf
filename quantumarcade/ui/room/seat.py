"""A student's place in a room: it shows whatever the host says is going on."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from quantumarcade.engine.cast import Mood
from quantumarcade.engine.record import load_match
from quantumarcade.errors import BadInput
from quantumarcade.games import find_game
from quantumarcade.room import wire
from quantumarcade.room.address import Address
from quantumarcade.room.client import Client
from quantumarcade.text import isolated, tr
from quantumarcade.ui.room.boards import PollBoard, StandingsBoard, WaitingBoard
from quantumarcade.ui.room.lesson_seat import LessonSeat
from quantumarcade.ui.room.link import RoomLink
from quantumarcade.ui.room.table import RoomTable
from quantumarcade.ui.running.belongings import Belongings
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.runner import JobRunner
from quantumarcade.widgets.controls import Action, ActionRow, FitLabel
from quantumarcade.widgets.page import Commands, Page
from quantumarcade.widgets.paint import RIGHT

_HURRY = 10  # seconds


class SeatPage(Page):
    called = Signal()  # something new has begun, and the page should be on show
    left = Signal()
    again_wanted = Signal(object, bool)  # the Address, and whether to ask for another name first
    review_wanted = Signal(object)  # a finished Match

    def __init__(self, player: Belongings, dispatcher: Dispatcher, solver: JobRunner) -> None:
        super().__init__()
        self._pace = dispatcher.pace
        self._link: RoomLink | None = None
        self._address: Address | None = None
        self._record = ""
        self._is_lost = False
        self._has_left_table = False
        self.view: wire.View | None = None
        self.table: RoomTable | None = None
        self.waiting = WaitingBoard()
        self.poll = PollBoard()
        self.standings = StandingsBoard()
        self.lesson = LessonSeat(player, dispatcher, solver, self._send)
        self.status = FitLabel(15, bold=True)
        self.clock = FitLabel(20, bold=True, align=RIGHT)
        self.buttons = ActionRow("link")
        self._pages = QStackedWidget()
        self._ticking = QTimer(self, interval=250)
        self._lay_out()
        self._ticking.timeout.connect(self._show_clock)
        self.poll.voted.connect(self._vote)

    def _lay_out(self) -> None:
        strip = QHBoxLayout()
        strip.setContentsMargins(16, 0, 12, 0)
        strip.addWidget(self.status, 3)
        strip.addWidget(self.clock, 1)
        strip.addSpacing(12)
        strip.addWidget(self.buttons)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(strip)
        column.addWidget(self._pages, 1)
        for each in (self.waiting, self.poll, self.standings, self.lesson):
            self._pages.addWidget(each)

    @property
    def shown(self) -> QWidget | None:
        return self._pages.currentWidget()

    def join(self, client: Client) -> None:
        self.stop()
        self._address = client.address
        self._link = RoomLink(client, self)
        self._link.heard.connect(self._hear)
        self._link.lost.connect(self._lose_line)
        self._link.ended.connect(self._end)
        self._link.start()
        self._wait(tr("Joining…"), "", Mood.THINKING)
        self._offer()

    def stop(self) -> None:
        if self._link:
            self._link.stop()
            self._link.deleteLater()
        self._link = None
        self.view = None
        self._record = ""
        self._ticking.stop()
        self._drop_table()
        self.lesson.leave()
        self.status.setText("")

    def commands(self) -> Commands:
        if self.table and self.shown is self.table:
            view = self.table.view
            moves = {"play": view.buttons.press_primary, "undo": view.bench.undo, "redo": view.bench.redo}
            return moves | {"resign": self.table.ask_to_resign, "help": self.table.help.toggle}
        return self.lesson.commands() if self.shown is self.lesson else {}

    def take_focus(self) -> None:
        if self.table and self.shown is self.table:
            self.table.view.take_focus()
        elif self.shown is self.lesson:
            self.lesson.desk.take_focus()
        else:
            self.setFocus()

    def _send(self, message: wire.FromSeat) -> bool:
        return self._link is not None and self._link.send(message)

    def _vote(self, choice: int) -> None:
        if self.view:
            self._send(wire.Vote(self.view.task, choice))

    def _hear(self, message: wire.FromHost) -> None:
        if self.sender() is not self._link:  # it was on its way when the player left
            return
        was_lost = self._is_lost
        self._is_lost = False
        try:
            match message:
                case wire.View():
                    self._follow(message)
                case wire.Step():
                    self._take_step(message)
                case wire.Record():
                    self._record = message.text
                case wire.Refused() if self.table and self.shown is self.table:
                    self.table.view.refuse(message.reason)
        except BadInput as error:
            self._end(str(error))
        if was_lost:
            self.lesson.say_again()
        self._offer()

    def _follow(self, view: wire.View) -> None:
        is_new = self.view is None or self.view.task != view.task
        self.view = view
        if view.lesson is None:
            self.lesson.leave()
        if self.table and view.standings is None and not is_new:
            self._drop_table()
        if view.lesson:
            if is_new:
                self.lesson.begin(view.task, view.lesson)
            self._show(self.lesson)
        elif view.poll:
            self.poll.show_poll(view.poll, view.vote, may_vote=True)
            self._show(self.poll)
        elif view.standings:
            self.standings.show_standings(view.standings, view.own_row)
            self._show(self.table if self.table and self._stays_at_table(view) else self.standings)
        else:
            self._wait(tr("You're in!"), tr("Watch the teacher's screen. You can play in another tab until it starts."))
        if is_new and view.task:
            self.called.emit()

    def _stays_at_table(self, view: wire.View) -> bool:
        """A game's last scenes play out, unless the teacher has stopped it."""
        assert self.table and view.standings
        is_cut_short = view.standings.is_over and not self.table.has_ended
        return view.table == self.table.number and not (self._has_left_table or is_cut_short)

    def _take_step(self, step: wire.Step) -> None:
        is_new = self.table is None or self.table.number != step.table
        if self.table is None or self.table.game.id != step.game:
            self._drop_table()
            self.table = RoomTable(find_game(step.game), self._send, self._pace)
            self.table.left.connect(partial(self._turn, to_table=False))
            self._pages.addWidget(self.table)
        self.table.take(step)
        if is_new:
            self._record = ""
            self.lesson.leave()
            self._turn(to_table=True)
            self._ticking.start()
            self.called.emit()

    def _turn(self, to_table: bool) -> None:
        self._has_left_table = not to_table
        self._show(self.table if to_table and self.table else self.standings)
        self._offer()

    def _drop_table(self) -> None:
        if self.table:
            self._pages.removeWidget(self.table)
            self.table.deleteLater()
        self.table = None
        self.clock.setText("")

    def _show(self, page: QWidget) -> None:
        if page is not self.shown:
            self._pages.setCurrentWidget(page)
            if self.isVisible():
                self.take_focus()

    def _wait(self, title: str, text: str, mood: Mood = Mood.HAPPY) -> None:
        self.waiting.say(title, text, mood)
        self._show(self.waiting)

    def _show_clock(self) -> None:
        seconds = (
            self.table.seconds_left
            if self.table and self.view and self.view.standings and not self.view.standings.is_over
            else None
        )
        is_own = bool(self.table and self.table.scene and self.table.scene.can_move)
        self.clock.set_role("dim" if not is_own else "bad" if (seconds or 0) <= _HURRY else "mark")
        if seconds is None or self._is_lost:
            self.clock.setText("")
        else:
            self.clock.setText(
                tr("Your clock: {seconds} s", seconds=seconds)
                if is_own
                else tr("Their clock: {seconds} s", seconds=seconds)
            )

    def _offer(self) -> None:
        view = self.view
        actions = [Action("leave", tr("Leave the room") if self._link else tr("Close"), self._leave)]
        if view and view.standings and self.table and view.table == self.table.number:
            is_at_table = self.shown is self.table
            label = tr("Standings") if is_at_table else tr("My game")
            actions.insert(0, Action("turn", label, partial(self._turn, not is_at_table)))
        if not (self._link or view):
            actions[:0] = [
                Action("again", tr("Try again"), partial(self.again_wanted.emit, self._address, False)),
                Action("name", tr("Use another name…"), partial(self.again_wanted.emit, self._address, True)),
            ]
        if self._record:
            actions.insert(0, Action("review", tr("Review my game"), self._review))
        self.buttons.offer(actions)
        self.status.set_role("bad" if self._is_lost else "dim")
        if self._is_lost:
            self.status.setText(tr("The line has dropped. Your seat is kept, and the app is trying again."))
        elif view:
            has_bye = view.standings and view.own_row and view.table is None and not view.standings.is_over
            news = (
                tr("You have a bye, which counts as a win.")
                if has_bye
                else tr("In the room: {count}", count=view.members)
            )
            if view.standings and view.standings.round and not (view.standings.playing or view.standings.is_over):
                news = tr("The next round is about to start")
            self.status.setText(f"{isolated(view.name)} · {news}")

    def _review(self) -> None:
        try:
            self.review_wanted.emit(load_match(self._record, find_game))
        except BadInput as error:
            self.status.setText(str(error))

    def _lose_line(self) -> None:
        self._is_lost = True
        self._offer()

    def _end(self, reason: str) -> None:
        was_in = self.view is not None
        final = self.view.standings if self.view else None
        self._is_lost = False
        if final and final.is_over and self._link:  # they stay to be read
            self._link.stop()
            self._link = None
            self._offer()
            self.status.setText(reason)
            return
        self.stop()
        self._wait(tr("You are out of the room") if was_in else tr("You could not join"), reason, Mood.WORRIED)
        self._offer()

    def _leave(self) -> None:
        self.stop()
        self.left.emit()
