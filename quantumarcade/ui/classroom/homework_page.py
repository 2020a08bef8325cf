"""A student's assignments: what is left to do in each, and Hand in."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from quantumarcade.classroom.assignment import Goal
from quantumarcade.classroom.hand_in import SUFFIX, dump_hand_in
from quantumarcade.classroom.homework import Task
from quantumarcade.classroom.material import lesson_in
from quantumarcade.engine.cast import Mood
from quantumarcade.errors import BadInput
from quantumarcade.storage.players import Players
from quantumarcade.text import isolated, tr
from quantumarcade.ui.learn.desk.art import draw_star_tag
from quantumarcade.ui.players.editor import PlayerEditor
from quantumarcade.ui.running.belongings import Belongings
from quantumarcade.widgets.controls import Action, ActionRow, Panel, button, label, plain_tip
from quantumarcade.widgets.file_dialogs import ask_to_save, file_name
from quantumarcade.widgets.kit.cover import draw_cover
from quantumarcade.widgets.kit.faces import draw_character
from quantumarcade.widgets.kit.ladder import draw_tick
from quantumarcade.widgets.paint import Painter, blank_picture, square
from quantumarcade.widgets.tutor_line import TutorLine
from quantumarcade.widgets.wording import when_due

_ICON = QSize(120, 92)
_TILE = QSize(156, 164)


def _lesson_icon(number: int, stars: int) -> QIcon:
    picture = blank_picture(_ICON, 2)
    role = "bright_good" if stars else "bright_mix"
    centre = QPointF(60, 40)
    with Painter(picture) as painter:
        painter.disc(centre + QPointF(0, 4), 34, f"{role}-50")
        painter.disc(centre, 34, f"{role}+25>{role}", f"{role}+50", 1.4)
        painter.text(square(centre, 56), str(number), 30, "card_ink", heavy=True)
        draw_star_tag(painter, QRectF(24, 66, 72, 24), stars)
    return QIcon(picture)


def _game_icon(goal: Goal, is_won: bool) -> QIcon:
    picture = blank_picture(_ICON, 2)
    with Painter(picture) as painter:
        draw_cover(painter, QRectF(6, 6, 108, 80), goal.rules[0], 12, "bright_good" if is_won else "bright_mix", 3)
        if goal.rival:
            draw_character(painter, QPointF(24, 68), 32, goal.rival, Mood.BEATEN if is_won else Mood.CALM)
        if is_won:
            draw_tick(painter, QPointF(104, 76), 14)
    return QIcon(picture)


class HomeworkPage(QWidget):
    open_wanted = Signal()
    lesson_chosen = Signal(object, str)  # the Task, and the lesson's key
    goal_chosen = Signal(object, bool)

    def __init__(self, player: Belongings, players: Players) -> None:
        super().__init__()
        self._player = player
        self._players = players
        self.task: Task | None = None
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Assignments"))
        self.list.setProperty("kind", "rows")
        self.list.setWordWrap(True)
        self.title = label(kind="hero", wrap=True)
        self.terms = label(kind="option")
        self.steps = QListWidget()
        self.steps.setAccessibleName(tr("Lessons and games"))
        self.tutor = TutorLine()
        self.buttons = ActionRow()
        self._lay_out()
        self.list.currentRowChanged.connect(self._pick)
        self.steps.itemClicked.connect(self._choose)
        self.steps.itemActivated.connect(self._choose)
        self.setFocusProxy(self.steps)

    def _lay_out(self) -> None:
        self.steps.setProperty("kind", "tiles")
        self.steps.setViewMode(QListWidget.ViewMode.IconMode)
        self.steps.setMovement(QListWidget.Movement.Static)
        self.steps.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.steps.setIconSize(_ICON)
        self.steps.setGridSize(_TILE)
        self.steps.setWordWrap(True)
        side = Panel()
        side.setFixedWidth(270)
        column = QVBoxLayout(side)
        column.addWidget(label(tr("Assignments"), "title"))
        column.addWidget(self.list, 1)
        column.addWidget(button(tr("Open an assignment…"), self.open_wanted.emit))
        column.addWidget(button(tr("Hand in all my lessons…"), partial(self._hand_in, None)))
        foot = QHBoxLayout()
        foot.addWidget(self.tutor, 1)
        foot.addWidget(self.buttons)
        sheet = Panel()
        column = QVBoxLayout(sheet)
        column.setContentsMargins(22, 14, 18, 10)
        for each in (self.title, self.terms):
            column.addWidget(each)
        column.addWidget(self.steps, 1)
        column.addLayout(foot)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        row.addWidget(side)
        row.addWidget(sheet, 1)

    def showEvent(self, event: QShowEvent) -> None:
        self.show_task(self.task)

    def show_task(self, task: Task | None) -> None:
        tasks = self._player.homework.tasks
        self.task = task or next(iter(tasks), None)
        self.list.blockSignals(True)
        self.list.clear()
        for each in tasks:
            state = tr("Handed in") if each.handed_in else when_due(each.assignment.due)
            done = f"{each.done(self._player.work)}/{each.assignment.size}"
            self.list.addItem(f"{isolated(each.assignment.shown_title)}\n{done} · {state}")
        self.list.setCurrentRow(tasks.index(self.task) if self.task else -1)
        self.list.blockSignals(False)
        self.steps.clear()
        if self.task:
            self._show_steps(self.task)
            self._offer(self.task)
        else:
            self.title.setText(tr("No homework. Lucky you!"))
            self.terms.clear()
            self.tutor.say(tr("When your teacher gives you an assignment's file, double-click it or open it here."))
            self.buttons.offer([Action("open", tr("Open an assignment…"), self.open_wanted.emit, primary=True)])

    def _pick(self, row: int) -> None:
        self.show_task(self._player.homework.tasks[row])

    def _show_steps(self, task: Task) -> None:
        assignment = task.assignment
        work = self._player.work
        done = tr("{done} of {total} done", done=task.done(work), total=assignment.size)
        due = f"{when_due(assignment.due)} ({assignment.due.isoformat()})" if assignment.due else when_due(None)
        self.title.setText(assignment.shown_title)
        self.terms.setText(" · ".join((done, due, tr("Hints are on") if assignment.hints else tr("Hints are off"))))
        for number, key in enumerate(assignment.lessons, start=1):
            title = lesson_in(assignment, key).title
            told = tr("{title}, {count} of 3 stars", title=title, count=work.stars(key))
            self._add_step(_lesson_icon(number, work.stars(key)), title, told)
        for place, goal in enumerate(assignment.games):
            told = tr("Done: {goal}", goal=goal.in_words) if task.has_won(place) else goal.in_words
            self._add_step(_game_icon(goal, task.has_won(place)), goal.in_words, told)

    def _add_step(self, icon: QIcon, title: str, told: str) -> None:
        icon.addPixmap(icon.pixmap(_ICON, 2), QIcon.Mode.Selected)
        item = QListWidgetItem(icon, title, self.steps)
        item.setToolTip(plain_tip(told))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, told)
        item.setSizeHint(_TILE - QSize(4, 4))

    def _offer(self, task: Task) -> None:
        assignment = task.assignment
        done = [*map(self._player.work.stars, assignment.lessons), *map(task.has_won, range(len(assignment.games)))]
        actions = [
            Action("remove", tr("Remove…"), partial(self._ask_to_remove, task)),
            Action("hand_in", tr("Hand in…"), partial(self._hand_in, task), primary=all(done)),
        ]
        if not all(done):
            first = next(place for place, is_done in enumerate(done) if not is_done)
            actions.append(Action("go", tr("Go on") if any(done) else tr("Start"), partial(self._open, first), True))
        self.buttons.offer(actions)
        if task.handed_in:
            day = tr("today") if task.handed_in == date.today() else task.handed_in.isoformat()
            self.tutor.say(tr("Handed in: {day}. If you do better, hand it in again.", day=day))
        elif all(done):
            self.tutor.say(tr("All done! Press Hand in, and give the file to your teacher."), Mood.HAPPY)
        else:
            self.tutor.say(tr("Click any of them. You can hand in before you have finished them all."))

    def _choose(self, item: QListWidgetItem) -> None:
        if self.isVisible():  # the second half of a double click finds the page gone
            self._open(self.steps.row(item))

    def _open(self, place: int) -> None:
        assert self.task
        assignment = self.task.assignment
        if place < len(assignment.lessons):
            self.lesson_chosen.emit(self.task, assignment.lessons[place])
        else:
            self.goal_chosen.emit(assignment.games[place - len(assignment.lessons)], assignment.hints)

    def _ask_to_remove(self, task: Task) -> None:
        def remove() -> None:
            self._player.homework.remove(task)
            self.show_task(None)

        self.tutor.say(tr("Take it off your list? Your stars stay, but its games would have to be won again."))
        keep = Action("keep", tr("Keep it"), partial(self._offer, task), primary=True)
        self.buttons.offer([Action("confirm", tr("Remove"), remove), keep])

    def _hand_in(self, task: Task | None) -> None:
        who = self._players.current
        if not who.name:
            PlayerEditor(
                self._players, who, lambda _: self._hand_in(task), self.window(), tr("Who is handing this in?")
            )
            return
        name = file_name(f"{who.name} {task.assignment.shown_title if task else ''}", SUFFIX)
        kind = tr("Hand-ins (*{suffix})", suffix=SUFFIX)
        ask_to_save(self, tr("Hand in"), kind, partial(self.write_hand_in, task), name)

    def write_hand_in(self, task: Task | None, path: Path) -> None:
        name = self._players.current.shown_name
        try:
            self._player.saves.export(dump_hand_in(name, self._player.work, task), path)
        except BadInput as error:
            self.tutor.say(str(error), Mood.WORRIED)
            return
        if task:
            self._player.homework.note_handed_in(task)
        self.show_task(self.task)
        self.tutor.say(
            tr("Saved for {name}. Now give this file to your teacher: {path}", name=name, path=path), Mood.HAPPY
        )
