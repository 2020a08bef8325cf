"""The Learn tab: leads from page to page and from lesson to lesson, and keeps the stars."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QStackedWidget, QWidget

from quantumarcade.dice import Dice
from quantumarcade.errors import BadInput
from quantumarcade.games import GAMES
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.jobs.worker import Call
from quantumarcade.learn.course import Chapter, chapter_of, chapters, course_lesson, first_unsolved, lesson_names
from quantumarcade.learn.lesson import Lesson
from quantumarcade.learn.lesson_file import parse_lesson
from quantumarcade.learn.maker import Material
from quantumarcade.learn.solver import Proof, prove
from quantumarcade.storage.own_lessons import OwnLesson
from quantumarcade.text import tr
from quantumarcade.ui.learn.course_page import CoursePage, stops_of
from quantumarcade.ui.learn.desk.desk import Desk
from quantumarcade.ui.learn.desk.rail import Stop
from quantumarcade.ui.learn.endless import Endless
from quantumarcade.ui.learn.logbook import Logbook
from quantumarcade.ui.learn.maker_page import MakerPage
from quantumarcade.ui.learn.making import Making
from quantumarcade.ui.learn.route import Route
from quantumarcade.ui.learn.shelf import Shelf
from quantumarcade.ui.learn.sittings.detective import DetectiveSitting
from quantumarcade.ui.learn.sittings.lesson import LessonSitting
from quantumarcade.ui.learn.sittings.runs import Runs
from quantumarcade.ui.learn.sittings.sitting import Means, Onward, Sitting, Step
from quantumarcade.ui.running.belongings import Belongings
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.runner import Job, JobRunner
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.help_page import HelpArea
from quantumarcade.widgets.page import Commands, Page


class LearnTab(Page):
    game_wanted = Signal(object)  # a Chapter
    open_wanted = Signal()
    lab_wanted = Signal()
    failed = Signal(str)

    def __init__(self, player: Belongings, dispatcher: Dispatcher, solver: JobRunner, seeds: FreshSeeds) -> None:
        super().__init__()
        self._player = player
        self._progress = player.progress
        self._seeds = seeds
        self._gate = dispatcher.gate
        self.puzzles = player.puzzles
        self.own_lessons = player.own_lessons
        self.course = CoursePage()
        self.page = Desk()
        self.sitting: Sitting | None = None
        self.making: Making | None = None
        self.name = ""  # of the open lesson, if it is one of the course
        self._means = Means(self.page, Runs(dispatcher, self), solver)
        self.endless = Endless(self._means, self._seat, self.puzzles, seeds, dispatcher.pace)
        self._proving: Job[Proof] | None = None
        self._go_back: Callable[[], object] = self.show_course
        area = QStackedWidget()
        QStackedLayout(self).addWidget(area)
        self.help = HelpArea(area, tr("How lessons work"), Path(__file__).with_name("help.md"), self.take_focus)
        self._pages = QStackedWidget()
        area.addWidget(self._pages)
        self._pages.addWidget(self.course)
        self._pages.addWidget(self.page)
        self._connect()
        self._show_progress()

    def _connect(self) -> None:
        course = self.course
        course.lesson_chosen.connect(self.open)
        course.practice_chosen.connect(self.endless.practise)
        course.daily_wanted.connect(self.endless.daily)
        course.rush_wanted.connect(self.endless.rush)
        course.game_chosen.connect(self.game_wanted)
        course.shelf_wanted.connect(self.show_shelf)
        course.open_wanted.connect(self.open_wanted)
        course.reset_wanted.connect(self._ask_to_reset)
        self.page.rail.back.clicked.connect(lambda: self._go_back())
        self.endless.finished.connect(self.show_course)
        self.endless.failed.connect(self.failed)

    @cached_property
    def shelf(self) -> Shelf:
        shelf = Shelf()
        shelf.chosen.connect(self._reopen)
        shelf.removed.connect(self._remove)
        shelf.open_wanted.connect(self.open_wanted)
        shelf.closed.connect(self.show_course)
        self._pages.addWidget(shelf)
        return shelf

    def commands(self) -> Commands:
        def while_building(run: Callable[[], object]) -> Callable[[], object]:
            return lambda: self.page.isVisible() and self.sitting and self.sitting.step is Step.BUILD and run()

        return {
            "play": self._press_on,
            "undo": while_building(self.page.bench.undo),
            "redo": while_building(self.page.bench.redo),
            "hint": while_building(self.page.hint_button.click),
            "help": self.help.toggle,
        }

    def _press_on(self) -> None:
        if self.page.isVisible():
            self.page.press_on()
        elif self.course.isVisible():
            self.go_on()

    def take_focus(self) -> None:
        page = self._pages.currentWidget()
        if isinstance(page, CoursePage | Desk):
            page.take_focus()
        elif page:
            page.setFocus()

    def stop(self) -> None:
        """All that is under way for the page on show."""
        self.endless.stop()
        if self.making:
            self.making.stop()
        if self._proving:
            self._proving.cancel()
        if self.sitting:
            self.sitting.close()
        self.sitting = None
        self.name = ""

    def _show(self, page: QWidget) -> None:
        self.stop()
        self.help.close()
        self._pages.setCurrentWidget(page)
        self.take_focus()

    def _seat(self, begin: Callable[[], Sitting]) -> Sitting:
        self._show(self.page)
        self._lead_back(tr("All lessons"), self.show_course)
        self.sitting = begin()
        return self.sitting

    def _lead_back(self, label: str, go: Callable[[], object]) -> None:
        self.page.rail.back.setText(label)
        self._go_back = go

    def _sit(self, lesson: Lesson, onward: Callable[[], Onward], is_guided: bool = False) -> Sitting:
        if lesson.experiments:
            return self._seat(lambda: DetectiveSitting(self._means, onward, lesson, Dice(self._seeds.seed())))
        return self._seat(lambda: LessonSitting(self._means, onward, lesson, is_guided))

    def _log(self, sitting: Sitting, key: str) -> Sitting:
        Logbook(sitting, self._player.work, key)
        if self._player.homework.bars_hints(key):
            sitting.bar_hints()
        return sitting

    def _is_first_of_all(self, name: str) -> bool:
        return name == lesson_names()[0] and name not in self._progress.stars

    def follow(self, route: Route, key: str) -> None:
        stars = self._player.work.stars

        def show_road() -> None:
            stops = [
                Stop(
                    str(route.keys.index(each) + 1),
                    route.lesson_of(each).title,
                    stars(each),
                    each == key,
                    route.lesson_of(each).experiments > 0,
                    partial(self.follow, route, each),
                )
                for each in route.around(key)
            ]
            self.page.rail.show_road(route.kicker, route.title, stops)

        def earn(earned: int) -> None:
            if key in lesson_names():
                self._progress.earn(key, earned)
            show_road()

        def onward() -> Onward:
            if later := route.after(key, stars):
                return Onward(Action("next", tr("Next lesson"), partial(self.follow, route, later), primary=True))
            return Onward(route.finish)

        def leave() -> None:
            self.show_course()
            route.back.run()

        self._log(self._sit(route.lesson_of(key), onward, self._is_first_of_all(key)), key).solved.connect(earn)
        self._lead_back(route.back.label, leave)
        show_road()

    # The course

    def _show_progress(self) -> None:
        self.course.show_progress(self._progress.stars, self.endless.daily_standing(), self.endless.rush_standing())

    def show_course(self) -> None:
        self._show_progress()
        self._show(self.course)

    def go_on(self) -> None:
        if name := first_unsolved(self._progress.stars):
            self.open(name)
        else:
            self.show_course()

    def open(self, name: str) -> None:
        chapter = chapter_of(name)

        def show_road() -> None:
            kicker = tr("Chapter {number}", number=chapters().index(chapter) + 1)
            self.page.rail.show_road(
                kicker, tr(chapter.title), stops_of(chapter, self._progress.stars, name, self.open)
            )

        def earn(stars: int) -> None:
            self._progress.earn(name, stars)
            show_road()

        lesson = course_lesson(name).reworded(tr)
        sitting = self._sit(lesson, partial(self._onward, chapter, name), self._is_first_of_all(name))
        self._log(sitting, name).solved.connect(earn)
        self.name = name
        show_road()

    def _onward(self, chapter: Chapter, name: str) -> Onward:
        names = lesson_names()
        later = names[names.index(name) + 1 :]
        unsolved = [each for each in chapter.lessons if each not in self._progress.stars]
        if name != chapter.lessons[-1]:
            return Onward(Action("next", tr("Next lesson"), partial(self.open, later[0]), primary=True))
        if unsolved:
            return Onward(Action("next", tr("Finish the chapter"), partial(self.open, unsolved[0]), primary=True))
        go_on = partial(self.open, later[0]) if later else self.show_course
        play = Action("game", tr(GAMES[chapter.game].tab), partial(self.game_wanted.emit, chapter))
        main = Action("next", tr("Next chapter") if later else tr("Done"), go_on, primary=True)
        return Onward(main, [play], tr("Chapter complete!"), tr(chapter.invitation))

    def _ask_to_reset(self) -> None:
        self._gate.ask(tr("Erasing a player's stars and answers needs the PIN."), self._reset, self.window())

    def _reset(self) -> None:
        self._progress.reset()
        self.puzzles.reset()
        self._player.work.reset()
        self.own_lessons.forget_stars()
        self.show_course()

    # Lessons from files and from the Lab

    def show_shelf(self) -> None:
        self.shelf.show_lessons(self.own_lessons.listed)
        self._show(self.shelf)

    def open_own(self, lesson: Lesson, text: str, source: str) -> None:
        self._sit_own(lesson, self.own_lessons.add(text, lesson.title, source))

    def _reopen(self, entry: OwnLesson) -> None:
        try:
            if (text := self.own_lessons.text_of(entry)) is None:
                raise BadInput(tr("Its copy is gone. Open its file again."))
            self._sit_own(parse_lesson(text), entry)
        except BadInput as error:
            self.failed.emit(tr("{name} can't be opened. {cause}", name=entry.source, cause=error))

    def _remove(self, entry: OwnLesson) -> None:
        self.own_lessons.remove(entry)
        self.show_shelf()

    def _sit_own(self, lesson: Lesson, entry: OwnLesson) -> None:
        def show_road() -> None:
            self.page.rail.show_road(tr("Your lessons"), entry.source, [Stop("1", entry.title, entry.stars, True)])

        def earn(stars: int) -> None:
            self.own_lessons.earn(entry, stars)
            show_road()

        sitting = self._sit_unproved(lesson, Action("next", tr("Done"), self.show_shelf, primary=True))
        self._log(sitting, entry.key).solved.connect(earn)
        self._lead_back(tr("Your lessons"), self.show_shelf)
        show_road()

    def _sit_unproved(self, lesson: Lesson, onward: Action) -> Sitting:
        """Its par is only the best known, until the solver says otherwise."""
        sitting = self._sit(lesson, lambda: Onward(onward))
        if isinstance(sitting, LessonSitting):
            sitting.show_proof(None)
            self._proving = self._means.solver.submit(Job(Call(prove, (lesson,)), sitting.show_proof, self.failed.emit))
        return sitting

    def make_lesson(self, material: Material, title: str) -> None:
        old = self.making.page if self.making else None
        if old is None or old.material != material:
            self.stop()
            page = MakerPage(material, title)
            page.closed.connect(self._leave_maker)
            self.making = Making(page, self._means.solver, self._player.saves)
            self.making.tried.connect(self._try)
            self.making.saved.connect(lambda text, name: self.own_lessons.add(text, parse_lesson(text).title, name))
            self._pages.addWidget(page)
            if old:
                page.take_words_of(old)
                old.deleteLater()
        self._show_maker()

    def _show_maker(self) -> None:
        assert self.making
        self._show(self.making.page)

    def _leave_maker(self) -> None:
        self.show_course()
        self.lab_wanted.emit()

    def _try(self, text: str) -> None:
        lesson = parse_lesson(text)
        self._sit_unproved(lesson, Action("next", tr("Back to the form"), self._show_maker, primary=True))
        self._lead_back(tr("Back to the form"), self._show_maker)
        self.page.rail.show_road(tr("Not saved yet"), tr("Try your lesson"), [Stop("1", lesson.title, is_here=True)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.page.isVisible():
            self._go_back()
        elif not (self.making and self.making.page.isVisible()):
            self.show_course()
