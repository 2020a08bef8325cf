"""The course at a glance: a card for each chapter, with its lessons, their stars, and its game."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from quantumarcade.core.text import tr
from quantumarcade.learn.course import Chapter, chapters, lesson_names
from quantumarcade.learn.stars import draw_stars
from quantumarcade.widgets.controls import Action, ActionRow, FitLabel, Panel, button, label
from quantumarcade.widgets.paint import LEFT, Painter


class LessonButton(QPushButton):
    def __init__(self, title: str) -> None:
        super().__init__()
        self._title, self.stars, self._is_next = title, 0, False
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(26)
        self.setMaximumHeight(44)

    def show_stars(self, stars: int, is_next: bool) -> None:
        self.stars, self._is_next = stars, is_next
        self.setAccessibleName(tr("{title}, {count} of 3 stars", title=self._title, count=stars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        area = QRectF(self.rect())
        with Painter(self) as painter:
            if self._is_next and not self.hasFocus():
                painter.box(area.adjusted(1, 1, -1, -1), 8, None, "accent", 2)
            painter.text(area.adjusted(10, 0, -66, 0), self._title, 14, bold=self._is_next, align=LEFT)
            draw_stars(painter, QRectF(area.right() - 60, 0, 52, area.height()), self.stars)


class CoursePage(QWidget):
    lesson_chosen = Signal(str)
    game_chosen = Signal(object)  # its Chapter
    open_wanted = Signal()
    reset_wanted = Signal()

    def __init__(self, game_titles: Mapping[str, str]) -> None:
        super().__init__()
        self.lessons: dict[str, LessonButton] = {}
        self.buttons, self._standing = ActionRow(), FitLabel(13, "dim")
        self._stars: Mapping[str, int] = {}
        heading, grid = QHBoxLayout(), QGridLayout()
        heading.addWidget(label(tr("From no qubits to teleportation"), "title"))
        heading.addSpacing(12)
        heading.addWidget(self._standing, 1)
        heading.addWidget(self.buttons)
        grid.setSpacing(12)
        for number, chapter in enumerate(chapters()):
            grid.addWidget(self._card(number + 1, chapter, game_titles[chapter.game]), *divmod(number, 4))
            grid.setColumnStretch(number % 4, 1)
            grid.setRowStretch(number // 4, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(heading)
        column.addLayout(grid, 1)

    def _card(self, number: int, chapter: Chapter, game: str) -> Panel:
        card, kicker, title = Panel(), FitLabel(11, "accent_text", bold=True), FitLabel(17, bold=True)
        kicker.setText(tr("Chapter {number}", number=number).upper())
        title.setText(tr(chapter.title))
        column = QVBoxLayout(card)
        column.setContentsMargins(12, 10, 12, 8)
        column.setSpacing(4)
        for each in (kicker, title):
            each.setFixedHeight(each.minimumHeight() + 2)
            column.addWidget(each)
        for name, lesson in chapter.lessons.items():
            self.lessons[name] = LessonButton(tr(lesson.title))
            self.lessons[name].clicked.connect(lambda _=False, name=name: self.lesson_chosen.emit(name))
            column.addWidget(self.lessons[name], 100)
        column.addStretch(1)
        play = partial(self.game_chosen.emit, chapter)
        column.addWidget(button(tr("Then play {game}", game=game), play, "flat", tr(chapter.invitation)))
        return card

    def show_progress(self, stars: Mapping[str, int]) -> None:
        self._stars, names = stars, lesson_names()
        upcoming = next((name for name in names if name not in stars), "")
        for name, each in self.lessons.items():
            each.show_stars(stars.get(name, 0), name == upcoming)
        earned = sum(stars.get(name, 0) for name in names)
        self._standing.setText(tr("{earned} of {all} stars", earned=earned, all=3 * len(names)))
        go_on = Action(
            "go_on", tr("Continue") if stars else tr("Start"), partial(self.lesson_chosen.emit, upcoming), True
        )
        self.buttons.offer(
            [
                Action("reset", tr("Reset…"), self._ask_to_reset, enabled=bool(stars), tip=tr("Forget all stars.")),
                Action("open", tr("Open a lesson…"), self.open_wanted.emit, tip=tr("A .qlesson file from a teacher.")),
                *[go_on] * bool(upcoming),
            ]
        )

    def take_focus(self) -> None:
        (self.buttons.find_button("go_on") or self.buttons.find_button("open") or self).setFocus()

    def _ask_to_reset(self) -> None:
        self._standing.setText(tr("Forget all your stars?"))
        keep = Action("keep", tr("Keep my stars"), lambda: self.show_progress(self._stars), primary=True)
        self.buttons.offer([Action("forget", tr("Forget them"), self.reset_wanted.emit), keep])
