"""The form in which a teacher sets homework."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDateEdit,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from quantumarcade.classroom import material
from quantumarcade.classroom.assignment import (
    LONGEST_TITLE,
    SUFFIX,
    Assignment,
    Goal,
    check_outline,
    dump_assignment,
    pack,
)
from quantumarcade.engine.cast import CAST, Mood
from quantumarcade.engine.game import Game
from quantumarcade.errors import BadInput
from quantumarcade.games import GAMES
from quantumarcade.learn.course import chapters, course_lesson, title_of
from quantumarcade.text import isolated, tr, tr_plural
from quantumarcade.ui.running.belongings import Belongings
from quantumarcade.widgets.controls import Panel, button, label, plain_tip
from quantumarcade.widgets.file_dialogs import ask_to_save, file_name
from quantumarcade.widgets.tutor_line import TutorLine

_KEY = Qt.ItemDataRole.UserRole
_OFF = Qt.CheckState.Unchecked


class GoalRow:
    """One game's line of the form."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.wanted = QCheckBox(tr(game.tab))
        self.preset = QComboBox()
        self.preset.setAccessibleName(tr("Rules for {game}", game=tr(game.tab)))
        self.bot = QComboBox()
        self.bot.setAccessibleName(tr("Opponent in {game}", game=tr(game.tab)))
        for preset in game.headline_first:
            self.preset.addItem(tr(preset.name), preset.id)
        if len(game.default_seats) == 1:
            self.bot.addItem(tr("The house"), "")
        else:
            for bot in CAST:
                self.bot.addItem(tr(bot.name), bot.level)
        for each in (self.preset, self.bot):
            each.activated.connect(self._want)

    def _want(self) -> None:
        self.wanted.setChecked(True)

    @property
    def goal(self) -> Goal:
        return Goal(self._game.id, self.preset.currentData(), self.bot.currentData())


class SettingPage(QWidget):
    tried = Signal(object)  # an Assignment

    def __init__(self, player: Belongings) -> None:
        super().__init__()
        self._player = player
        self.lessons: dict[str, QTreeWidgetItem] = {}
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        self.tree.setAccessibleName(tr("Lessons"))
        self._own = self._add_group(tr("Your own lessons"))
        self._own.setExpanded(True)
        for number, chapter in enumerate(chapters(), start=1):
            group = self._add_group(tr("Chapter {number}: {title}", number=number, title=tr(chapter.title)))
            for name in chapter.lessons:
                self._add_lesson(group, name, title_of(name))
        self.title = QLineEdit(maxLength=LONGEST_TITLE, placeholderText=tr("Such as: Week 1, coins"))
        self.title.setAccessibleName(tr("Title"))
        self.has_due = QCheckBox(tr("Due on"))
        self.has_due.setChecked(True)
        self.due = QDateEdit(QDate.currentDate().addDays(7))
        self.due.setDisplayFormat("yyyy-MM-dd")
        self.due.setAccessibleName(tr("Due on"))
        self.hints = QCheckBox(tr("Allow hints"))
        self.hints.setChecked(True)
        self.goals = {name: GoalRow(game) for name, game in GAMES.items()}
        self.tutor = TutorLine()
        self.clear = button(tr("Clear"), self._clear)
        self.try_out = button(tr("Try it myself"), self._try)
        self.save = button(tr("Save the assignment…"), self._ask_where, "invite")
        self._lay_out()
        self.has_due.toggled.connect(self.due.setEnabled)
        self.tree.itemChanged.connect(self._count)
        self.tree.currentItemChanged.connect(self._describe)
        for row in self.goals.values():
            row.wanted.toggled.connect(self._count)
        self.setFocusProxy(self.title)
        self._count()

    def _lay_out(self) -> None:
        left = Panel()
        column = QVBoxLayout(left)
        column.setContentsMargins(18, 14, 12, 12)
        column.addWidget(label(tr("Lessons to solve"), "title"))
        column.addWidget(self.tree, 1)
        self.about = label(tr("Tick a chapter, or unfold it. Lessons that you made or opened come first."), "dim", True)
        self.about.setMinimumHeight(52)
        column.addWidget(self.about)
        form = QGridLayout()
        form.setColumnStretch(1, 3)
        form.setColumnStretch(2, 2)
        form.addWidget(label(tr("Title"), "option"), 0, 0)
        form.addWidget(self.title, 0, 1, 1, 2)
        form.addWidget(self.has_due, 1, 0)
        form.addWidget(self.due, 1, 1)
        form.addWidget(self.hints, 1, 2)
        form.addWidget(label(tr("Games to win"), "title"), 2, 0, 1, 3, Qt.AlignmentFlag.AlignBottom)
        form.setRowMinimumHeight(2, 44)
        for place, row in enumerate(self.goals.values(), start=3):
            for at, each in enumerate((row.wanted, row.preset, row.bot)):
                form.addWidget(each, place, at)
        foot = QHBoxLayout()
        foot.addWidget(self.clear)
        foot.addStretch(1)
        foot.addWidget(self.try_out)
        foot.addWidget(self.save)
        right = Panel()
        column = QVBoxLayout(right)
        column.setContentsMargins(18, 14, 18, 12)
        column.addWidget(label(tr("The assignment"), "title"))
        column.addLayout(form)
        column.addStretch(1)
        column.addWidget(self.tutor)
        column.addLayout(foot)
        both = QHBoxLayout(self)
        both.setContentsMargins(0, 0, 0, 0)
        both.setSpacing(12)
        both.addWidget(left, 1)
        both.addWidget(right, 1)

    def _add_group(self, title: str) -> QTreeWidgetItem:
        group = QTreeWidgetItem(self.tree, [title])
        group.setFlags(group.flags() | Qt.ItemFlag.ItemIsAutoTristate)
        group.setCheckState(0, _OFF)
        return group

    def _add_lesson(self, group: QTreeWidgetItem, key: str, title: str) -> None:
        item = QTreeWidgetItem(group, [isolated(title)])
        item.setData(0, _KEY, key)
        item.setToolTip(0, plain_tip(title))
        item.setCheckState(0, _OFF)
        self.lessons[key] = item

    def showEvent(self, event: QShowEvent) -> None:
        listed = {each.key: each for each in self._player.own_lessons.listed}
        for item in [self._own.child(at) for at in range(self._own.childCount())]:
            if item and item.data(0, _KEY) not in listed:
                self._own.removeChild(self.lessons.pop(item.data(0, _KEY)))
        for key, entry in listed.items():
            if key not in self.lessons:
                self._add_lesson(self._own, key, entry.title)
        self._own.setHidden(not listed)

    def _describe(self, item: QTreeWidgetItem | None) -> None:
        if item and item.parent() not in (None, self._own):
            self.about.setText(course_lesson(item.data(0, _KEY)).reworded(tr).text)

    @property
    def _keys(self) -> tuple[str, ...]:
        """The course's in its order, and then the teacher's own."""
        return tuple(key for key, item in self.lessons.items() if item.checkState(0) != _OFF)

    @property
    def _goals(self) -> tuple[Goal, ...]:
        return tuple(row.goal for row in self.goals.values() if row.wanted.isChecked())

    def _clear(self) -> None:
        for item in self.lessons.values():
            item.setCheckState(0, _OFF)
        for row in self.goals.values():
            row.wanted.setChecked(False)
        self.title.clear()
        self.title.setFocus()

    def _count(self) -> None:
        lessons = tr_plural("It has {count} lesson.", "It has {count} lessons.", len(self._keys))
        games = tr_plural("It has {count} game to win.", "It has {count} games to win.", len(self._goals))
        self.tutor.say(f"{lessons} {games}")

    def _assignment(self) -> Assignment:
        own = {}
        for entry in self._player.own_lessons.listed:
            if entry.key in self._keys:
                if (text := self._player.own_lessons.text_of(entry)) is None:
                    raise BadInput(tr("The copy of {name} is gone. Open its file again.", name=entry.source))
                own[entry.key] = pack(text)
        due = cast(date, self.due.date().toPython()) if self.has_due.isChecked() else None
        assignment = Assignment(self.title.text().strip(), self._keys, own, self._goals, self.hints.isChecked(), due)
        check_outline(assignment)
        material.check(assignment)
        return assignment

    def _checked(self) -> Assignment | None:
        try:
            return self._assignment()
        except BadInput as error:
            self.tutor.say(str(error), Mood.WORRIED)
            return None

    def _try(self) -> None:
        if assignment := self._checked():
            self.tried.emit(assignment)

    def _ask_where(self) -> None:
        if assignment := self._checked():
            kind = tr("Assignments (*{suffix})", suffix=SUFFIX)
            name = file_name(assignment.title, SUFFIX)
            ask_to_save(self, tr("Save the assignment"), kind, partial(self._write, assignment), name)

    def _write(self, assignment: Assignment, path: Path) -> None:
        try:
            self._player.saves.export(dump_assignment(assignment), path)
        except BadInput as error:
            self.tutor.say(str(error), Mood.WORRIED)
        else:
            self.tutor.say(tr("Saved. Give this file to your students: {path}", path=path), Mood.HAPPY)
