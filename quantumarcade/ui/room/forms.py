"""The teacher's questions before something begins in a room."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from quantumarcade.classroom.assignment import Assignment, pack
from quantumarcade.classroom.material import puzzle_key
from quantumarcade.errors import BadInput
from quantumarcade.games import GAMES
from quantumarcade.learn.course import chapters, has_prediction, title_of
from quantumarcade.learn.recipes import GRADES
from quantumarcade.room import wire
from quantumarcade.room.live import only_lesson, question_of
from quantumarcade.storage.own_lessons import OwnLessons
from quantumarcade.storage.players import LONGEST_NAME
from quantumarcade.text import isolated, tr
from quantumarcade.widgets.controls import button, label
from quantumarcade.widgets.popup import Popup

_KEY = Qt.ItemDataRole.UserRole
_PAUSE_SECONDS = 15


class Form(Popup):
    def finish(self, confirm: str, focus: QWidget, width: int = 560) -> None:
        self.problem = label(kind="problem", wrap=True)
        self.confirm = button(confirm, self._confirm, "invite")
        foot = QHBoxLayout()
        foot.addWidget(self.problem, 1)
        foot.addWidget(button(tr("Cancel"), self.close))
        foot.addWidget(self.confirm)
        self.column.addLayout(foot)
        self.pop_up(width, focus)

    def submit(self) -> None:
        raise NotImplementedError

    def _confirm(self) -> None:
        try:
            self.submit()
        except BadInput as error:
            self.problem.setText(str(error))
        else:
            self.close()


class LessonForm(Form):
    def __init__(
        self,
        own: OwnLessons,
        is_poll: bool,
        fresh_seed: Callable[[], int],
        send: Callable[[wire.SendLesson], object],
        window: QWidget,
    ) -> None:
        super().__init__(tr("A class prediction") if is_poll else tr("A lesson for everybody"), window)
        self._own = own
        self._is_poll = is_poll
        self._send = send
        self.items: dict[str, QTreeWidgetItem] = {}
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        self.tree.setAccessibleName(tr("Lessons"))
        self.tree.setFixedHeight(340)
        self.about = label(kind="dim", wrap=True)
        self.about.setMinimumHeight(54)
        self.hints = QCheckBox(tr("Allow hints in the app"))
        self._fill(fresh_seed())
        for each in (self.tree, self.about, self.hints):
            self.column.addWidget(each)
        self.hints.setVisible(not is_poll)
        self.finish(tr("Send it"), self.tree, 620)
        self.tree.currentItemChanged.connect(self._describe)

    def _fill(self, seed: int) -> None:
        groups = {tr("Your own lessons"): [(each.key, each.title) for each in self._own.listed]}
        for number, chapter in enumerate(chapters(), start=1):
            lessons = [(name, title_of(name)) for name in chapter.lessons if not self._is_poll or has_prediction(name)]
            for grade in range(1, GRADES + 1) if not self._is_poll else ():
                lessons.append((puzzle_key(chapter.id, grade, seed), tr("A new puzzle, level {grade}", grade=grade)))
            groups[tr("Chapter {number}: {title}", number=number, title=tr(chapter.title))] = lessons
        for title, lessons in groups.items():
            group = QTreeWidgetItem(self.tree, [title])
            group.setHidden(not lessons)
            for key, name in lessons:
                self.items[key] = QTreeWidgetItem(group, [isolated(name)])
                self.items[key].setData(0, _KEY, key)

    def _assignment(self) -> Assignment:
        item = self.tree.currentItem()
        if not (item and (key := item.data(0, _KEY))):
            raise BadInput(tr("Unfold a chapter, and pick one of its lessons."))
        texts = {each.key: self._own.text_of(each) for each in self._own.listed if each.key == key}
        return Assignment(
            item.text(0), (key,), {key: pack(text) for key, text in texts.items() if text}, hints=self.hints.isChecked()
        )

    def _describe(self, item: QTreeWidgetItem) -> None:
        item.setExpanded(True)
        self.problem.clear()
        try:
            lesson = only_lesson(self._assignment())
            self.about.setText(question_of(lesson).question if self._is_poll else lesson.text)
        except BadInput as error:
            self.about.setText(str(error))

    def submit(self) -> None:
        assignment = self._assignment()
        lesson = only_lesson(assignment)
        if self._is_poll:
            question_of(lesson)
        self._send(wire.SendLesson(assignment, self._is_poll))


class GamesForm(Form):
    def __init__(self, apps: int, send: Callable[[wire.Begin], object], window: QWidget) -> None:
        super().__init__(tr("Games"), window)
        self._send = send
        self.kind = QComboBox()
        self.kind.addItem(tr("A tournament: pairs, with new rivals each round"), "swiss")
        self.kind.addItem(tr("A friendly match, at one table"), "match")
        self.kind.addItem(tr("A race: everybody plays the same deal alone"), "race")
        self.game = QComboBox()
        self.preset = QComboBox()
        self.rounds = QSpinBox(minimum=1, maximum=wire.MOST_ROUNDS, value=3)
        self.clock = QSpinBox(maximum=wire.LONGEST_CLOCK, singleStep=15, value=60)
        self.clock.setSpecialValueText(tr("No clock"))
        self._form = QFormLayout()
        fields = (self.kind, self.game, self.preset, self.rounds, self.clock)
        for name, field in zip(
            (tr("Kind"), tr("Game"), tr("Variant"), tr("Rounds"), tr("Seconds for a move")), fields, strict=True
        ):
            field.setAccessibleName(name)
            self._form.addRow(label(name, "option"), field)
        self.column.addLayout(self._form)
        about = tr(
            "Everybody who has joined with the app plays; phones only follow the standings. "
            "Running out of time loses that game."
        )
        self.column.addWidget(label(about, "dim", wrap=True))
        self.kind.currentIndexChanged.connect(self._offer_games)
        self.game.currentIndexChanged.connect(self._offer_presets)
        self.kind.setCurrentIndex(1 if apps == 2 else 0)
        self._offer_games()
        self.finish(tr("Start"), self.kind)

    def _offer_games(self) -> None:
        kind = self.kind.currentData()
        self.game.clear()
        for game in GAMES.values():
            if (game.seat_counts[-1] == 1) == (kind == "race"):
                self.game.addItem(tr(game.title), game.id)
        self.rounds.setEnabled(kind == "swiss")
        self.rounds.setValue(3 if kind == "swiss" else 1)
        self.clock.setValue(90 * (kind == "swiss"))

    def _offer_presets(self) -> None:
        self.preset.clear()
        game = GAMES.get(self.game.currentData())
        for preset in game.headline_first if game else ():
            if game and not (preset.rising and game.seat_counts[-1] > 1):  # a campaign is for one person
                self.preset.addItem(tr(preset.name), preset.id)

    def submit(self) -> None:
        chosen = (self.kind.currentData(), self.game.currentData(), self.preset.currentData())
        self._send(wire.Begin(wire.Plan(*chosen, self.rounds.value(), self.clock.value(), _PAUSE_SECONDS)))


class RenameForm(Form):
    def __init__(self, member: wire.Presence, send: Callable[[wire.Rename], object], window: QWidget) -> None:
        super().__init__(tr("Rename"), window)
        self._member = member.member
        self._send = send
        self.name = QLineEdit(member.name, maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("Name"))
        self.name.selectAll()
        self.column.addWidget(self.name)
        self.finish(tr("Save"), self.name, 440)
        self.name.returnPressed.connect(self.confirm.click)

    def submit(self) -> None:
        self._send(wire.Rename(self._member, self.name.text()))
