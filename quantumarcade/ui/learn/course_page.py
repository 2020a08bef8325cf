"""The course at a glance: a card for each chapter, with its lessons, their stars, and its game."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from quantumarcade.learn.course import Chapter, chapters, first_unsolved, lesson_names
from quantumarcade.text import tr, tr_plural
from quantumarcade.ui.learn.stars import draw_stars
from quantumarcade.widgets.bench.tiles import draw_tile
from quantumarcade.widgets.controls import Action, ActionRow, FitLabel, Panel, button, label, zoom
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.paint import LEFT, WRAP, Painter, square

_HUES = ("flip", "mix", "phase", "rotation", "seat0", "seat2", "seat1", "seat3")


class LessonButton(QPushButton):
    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title
        self.stars = 0
        self._is_next = False
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(26)

    def show_stars(self, stars: int, is_next: bool) -> None:
        self.stars = stars
        self._is_next = is_next
        self.setAccessibleName(tr("{title}, {count} of 3 stars", title=self._title, count=stars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        area = QRectF(self.rect())
        with Painter(self) as painter:
            scale = zoom(self)
            left = 10
            if self._is_next:
                painter.box(area.adjusted(1, 1, -1, -1), 8, "accent/20", None if self.hasFocus() else "accent", 2)
                painter.glyph(shape("forward"), square(QPointF(15, area.center().y()), 14), "accent_text")
                left = 26
            stars = QRectF(area.right() - 8 - 52 * scale, 0, 52 * scale, area.height())
            words = area.adjusted(left, 0, -14 - stars.width(), 0)
            painter.text(words, self._title, round(14 * scale), bold=self._is_next, align=LEFT)
            draw_stars(painter, stars, self.stars)


class ChapterHead(QWidget):
    """A chapter's number and title and, where there is room, its gates on a wire."""

    def __init__(self, number: int, chapter: Chapter) -> None:
        super().__init__()
        self._number = number
        self._title = tr(chapter.title)
        self._hue = _HUES[(number - 1) % len(_HUES)]
        self._gates = list({op.label: op for lesson in chapter.lessons.values() for op in lesson.palette}.values())[:4]
        self.setAccessibleName(tr("Chapter {number}: {title}", number=number, title=self._title))
        self.setMinimumHeight(44)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = zoom(self)
        area = QRectF(self.rect())
        top = 44 * scale
        with Painter(self) as painter:
            painter.box(area, 9, f"{self._hue}/16")
            has_wire = area.height() >= top + 32
            line = QRectF(0, 0, area.width(), top if has_wire else area.height())
            number = square(QPointF(22 * scale, line.center().y()), 28 * scale)
            painter.disc(number.center(), number.width() / 2, self._hue)
            painter.text(number, str(self._number), round(15 * scale), "ink", bold=True)
            words = line.adjusted(top, 2, -6, -2)
            painter.text(words, self._title, round(17 * scale), bold=True, align=LEFT | WRAP)
            if has_wire:
                self._draw_wire(painter, area.adjusted(16, top - 4, -16, -4))

    def _draw_wire(self, painter: Painter, area: QRectF) -> None:
        y = round(area.center().y())
        side = 2 * round(min(area.height() - 4, area.width() / 6.5) / 2)
        painter.line(QPointF(area.left(), y), QPointF(area.right(), y), f"{self._hue}/60", 2)
        for index, op in enumerate(self._gates):
            x = round(area.center().x() + 1.35 * side * (index - (len(self._gates) - 1) / 2))
            draw_tile(painter, square(QPointF(x, y), side), op, with_angle=False)


class CoursePage(QWidget):
    lesson_chosen = Signal(str)
    game_chosen = Signal(object)  # its Chapter
    open_wanted = Signal()
    reset_wanted = Signal()

    def __init__(self, game_titles: Mapping[str, str]) -> None:
        super().__init__()
        self.lessons: dict[str, LessonButton] = {}
        self.buttons = ActionRow()
        self._standing = FitLabel(13, "dim")
        self._stars: Mapping[str, int] = {}
        heading = QHBoxLayout()
        grid = QGridLayout()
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
        column.setSpacing(8)
        column.addLayout(heading)
        column.addLayout(grid, 1)

    def _card(self, number: int, chapter: Chapter, game: str) -> Panel:
        card = Panel()
        column = QVBoxLayout(card)
        column.setContentsMargins(9, 9, 9, 6)
        column.setSpacing(4)
        column.addWidget(ChapterHead(number, chapter), 1)
        for name, lesson in chapter.lessons.items():
            self.lessons[name] = LessonButton(tr(lesson.title))
            self.lessons[name].clicked.connect(lambda _=False, name=name: self.lesson_chosen.emit(name))
            column.addWidget(self.lessons[name], 100)
        play = partial(self.game_chosen.emit, chapter)
        column.addWidget(button(tr("Then play {game}", game=game), play, "link", tr(chapter.invitation)))
        return card

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Rows are equally high in every card, and a chapter's head takes the rest."""
        for each in self.lessons.values():
            each.setMaximumHeight(max(26, min(52, (self.height() - 230) // 15)))

    def show_progress(self, stars: Mapping[str, int]) -> None:
        self._stars = stars
        names = lesson_names()
        upcoming = first_unsolved(stars)
        for name, each in self.lessons.items():
            each.show_stars(stars.get(name, 0), name == upcoming)
        earned = sum(stars.get(name, 0) for name in names)
        self._standing.setText(
            tr_plural("{earned} of {count} star", "{earned} of {count} stars", 3 * len(names), earned=earned)
        )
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
