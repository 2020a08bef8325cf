"""The Learn tab: leads from lesson to lesson, runs their measurements on Aer, and keeps the stars."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QStackedWidget

from quantumarcade.games import GAMES
from quantumarcade.learn.course import chapter_of, chapters, first_unsolved, lesson_names
from quantumarcade.learn.lesson import Lesson
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.measurement import Measure
from quantumarcade.storage.progress import Progress
from quantumarcade.text import tr
from quantumarcade.ui.learn.course_page import CoursePage
from quantumarcade.ui.learn.lesson_page import LessonPage
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.widgets.controls import PAGE_MARGINS, Action
from quantumarcade.widgets.help_page import HelpArea
from quantumarcade.widgets.page import Commands, Page
from quantumarcade.widgets.table.note import Note


class LearnTab(Page):
    game_wanted = Signal(object)  # a Chapter
    open_wanted = Signal()

    def __init__(self, progress: Progress, dispatcher: Dispatcher) -> None:
        super().__init__()
        self._progress = progress
        self._dispatcher = dispatcher
        self.course = CoursePage({name: tr(game.tab) for name, game in GAMES.items()})
        self.page = LessonPage()
        self.stream = dispatcher.shot_stream(self)
        self.name = ""  # of the open lesson, if it is one of the course
        area = QStackedWidget()
        QStackedLayout(self).addWidget(area)
        self.setContentsMargins(PAGE_MARGINS)
        self.help = HelpArea(area, tr("How lessons work"), Path(__file__).with_name("help.md"), self.take_focus)
        self._pages = QStackedWidget()
        area.addWidget(self._pages)
        self._pages.addWidget(self.course)
        self._pages.addWidget(self.page)
        self.course.lesson_chosen.connect(self.open)
        self.course.game_chosen.connect(self.game_wanted)
        self.course.open_wanted.connect(self.open_wanted)
        self.course.reset_wanted.connect(self._reset)
        self.page.closed.connect(self.show_course)
        self.page.edited.connect(self.stream.stop)
        self.page.measure_wanted.connect(self._measure)
        self.stream.showed.connect(self.page.show_shots)
        self.stream.measured.connect(self._earn)
        self.stream.ended.connect(self.page.finish)
        self.stream.failed.connect(self.page.fail)
        self.course.show_progress(self._progress.stars)

    def commands(self) -> Commands:
        def in_a_lesson(run: Callable[[], None]) -> Callable[[], None]:
            return lambda: run() if self.page.isVisible() else None

        return {
            "play": self._press_on,
            "undo": in_a_lesson(self.page.bench.undo),
            "redo": in_a_lesson(self.page.bench.redo),
            "hint": in_a_lesson(self.page.point_the_way),
            "help": self.help.toggle,
        }

    def _press_on(self) -> None:
        if self.page.isVisible():
            self.page.go_on()
        elif self.course.isVisible():
            self.go_on()

    def take_focus(self) -> None:
        if self.page.isHidden():
            self.course.take_focus()
        else:
            self.page.take_focus()

    def stop(self) -> None:
        self.stream.stop()

    def show_course(self) -> None:
        self.help.close()
        self.course.show_progress(self._progress.stars)
        self._pages.setCurrentWidget(self.course)
        self.take_focus()

    def go_on(self) -> None:
        name = first_unsolved(self._progress.stars)
        if name:
            self.open(name)
        else:
            self.show_course()

    def open(self, name: str) -> None:
        chapter = chapter_of(name)
        names = lesson_names()
        place = [*chapter.lessons].index(name) + 1
        later = names[names.index(name) + 1 :]
        kicker = tr(
            "Chapter {number}: {title} · {place} of {count}",
            number=chapters().index(chapter) + 1,
            title=tr(chapter.title),
            place=place,
            count=len(chapter.lessons),
        )
        go_on = partial(self.open, later[0]) if later else self.show_course
        onward = [Action("next", tr("Next lesson"), go_on, primary=True)]
        invitation = Note()
        if place == len(chapter.lessons):
            game = tr(GAMES[chapter.game].tab)
            play = Action("game", tr("Play {game}", game=game), partial(self.game_wanted.emit, chapter), primary=True)
            onward = [play, Action("next", tr("Next") if later else tr("Done"), go_on)]
            invitation = Note(tr("Chapter complete"), tr(chapter.invitation))
        self._begin(name, chapter.lessons[name].reworded(tr), kicker, onward, invitation)

    def open_own(self, lesson: Lesson, source: str) -> None:
        self._begin("", lesson, source, [Action("next", tr("Done"), self.show_course, primary=True)], Note())

    def _begin(self, name: str, lesson: Lesson, kicker: str, onward: list[Action], invitation: Note) -> None:
        self.name = name
        self.help.close()
        self._pages.setCurrentWidget(self.page)
        self.page.begin(lesson, kicker, onward, invitation, is_guided=name == lesson_names()[0])
        self.take_focus()

    def _measure(self, measure: Measure) -> None:
        self.stream.start(measure, self._dispatcher.new_ticket(AER), trial=True)

    def _earn(self) -> None:
        if self.name:
            self._progress.earn(self.name, self.page.lesson.stars(len(self.page.bench.draft.ops)))

    def _reset(self) -> None:
        self._progress.reset()
        self.show_course()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.show_course()
        else:
            super().keyPressEvent(event)
