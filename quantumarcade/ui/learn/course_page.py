"""The course at a glance: a card for each chapter, under the day's puzzle and Rush."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from quantumarcade.games import GAMES
from quantumarcade.learn.course import Chapter, chapters, first_unsolved, is_detective, lesson_names, title_of
from quantumarcade.text import tr, tr_plural
from quantumarcade.ui.learn.desk.art import draw_country
from quantumarcade.ui.learn.desk.rail import Stop, StopButton
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.kit.buttons import BigButtons, ToolButtons
from quantumarcade.widgets.kit.part import Layer, Part, Scaled, area_of, put
from quantumarcade.widgets.paint import LEFT, WRAP, Painter, grown, square

_HUES = ("flip", "mix", "phase", "rotation", "seat0", "seat2", "good", "seat1")
_ACROSS = 6
_HEADER = 88
_STOPS_ACROSS = 4


def stops_of(chapter: Chapter, stars: Mapping[str, int], here: str, go: Callable[[str], object]) -> list[Stop]:
    return [
        Stop(str(place), title_of(name), stars.get(name, 0), name == here, is_detective(name), partial(go, name))
        for place, name in enumerate(chapter.lessons, start=1)
    ]


class ChapterCard(Part):
    def __init__(self, parent: QWidget, number: int, chapter: Chapter) -> None:
        super().__init__(parent, tr("Chapter {number}: {title}", number=number, title=tr(chapter.title)))
        self._number = number
        self._title = tr(chapter.title)
        self._is_next = False
        self.lessons = {name: StopButton(self) for name in chapter.lessons}
        self.buttons = ToolButtons()
        self.buttons.setParent(self)

    def show_stops(self, stops: Sequence[Stop]) -> None:
        for each, stop in zip(self.lessons.values(), stops, strict=True):
            each.show_stop(stop)
        self._is_next = any(stop.is_here for stop in stops)
        self.redraw()

    def _centres(self) -> list[QPointF]:
        """The second row runs back, as a road would."""
        room = self.area.adjusted(6, 50, -6, -42)
        centres = []
        for index in range(len(self.lessons)):
            row, place = divmod(index, _STOPS_ACROSS)
            place = _STOPS_ACROSS - 1 - place if row else place
            down = (row + 0.5) / 2 if len(self.lessons) > _STOPS_ACROSS else 0.5
            centres.append(room.topLeft() + QPointF(room.width() * (place + 0.5) / _STOPS_ACROSS, room.height() * down))
        return centres

    def resizeEvent(self, event: QResizeEvent) -> None:
        area = self.area
        for each, centre in zip(self.lessons.values(), self._centres(), strict=True):
            put(each, square(centre, min(area.width() / _STOPS_ACROSS, (area.height() - 92) / 2)))
        put(self.buttons, QRectF(8, area.bottom() - 38, area.width() - 16, 30))

    def paint_still(self, painter: Painter) -> None:
        area = self.area
        hue = f"bright_{_HUES[(self._number - 1) % len(_HUES)]}"
        painter.box(grown(area, -1.5), 14, "tray/92", "mark" if self._is_next else "tray_edge", 1.5 + self._is_next)
        painter.disc(QPointF(25, 27), 15, f"{hue}+25>{hue}")
        painter.text(square(QPointF(25, 27), 28), str(self._number), 15, "card_ink", heavy=True)
        painter.text(QRectF(47, 6, area.width() - 53, 42), self._title, 16, align=LEFT | WRAP, heavy=True)
        centres = [each - QPointF(0, 3) for each in self._centres()]
        for start, end in pairwise(centres):
            painter.line(start, end, f"{hue}/45", 5)


class _OwnCard(Part):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = ""
        self.buttons = ToolButtons(direction=Qt.Orientation.Vertical)
        self.buttons.setParent(self)

    def offer(self, title: str, actions: Sequence[Action]) -> None:
        self.title = title
        self.setAccessibleName(title)
        self.buttons.offer(actions)
        self._place(len(actions))
        self.redraw()

    def _place(self, count: int) -> None:
        put(self.buttons, QRectF(14, 54, self.area.width() - 28, 44 * count - 8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place(3)

    def paint_still(self, painter: Painter) -> None:
        painter.box(grown(self.area, -1.5), 14, "tray/92", "tray_edge", 1.5, dashed=True)
        painter.text(QRectF(16, 6, self.area.width() - 26, 42), self.title, 16, align=LEFT | WRAP, heavy=True)


class CoursePage(Scaled):
    lesson_chosen = Signal(str)
    practice_chosen = Signal(object)  # its Chapter
    game_chosen = Signal(object)
    daily_wanted = Signal()
    rush_wanted = Signal()
    shelf_wanted = Signal()
    open_wanted = Signal()
    reset_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._backdrop = Layer(self, self._paint_backdrop, "background")
        self._standing = ""
        self.buttons = BigButtons()
        self.buttons.setParent(self)
        self.cards = {chapter: ChapterCard(self, number, chapter) for number, chapter in enumerate(chapters(), start=1)}
        self.own = _OwnCard(self)
        self.lessons = {name: each for card in self.cards.values() for name, each in card.lessons.items()}
        for chapter, card in self.cards.items():
            practise = partial(self.practice_chosen.emit, chapter)
            play = partial(self.game_chosen.emit, chapter)
            card.buttons.offer(
                [
                    Action("practice", tr("Practice"), practise, tip=tr("New puzzles without end, at five levels.")),
                    Action("game", tr("Game"), play, tip=f"{tr(GAMES[chapter.game].title)}\n{tr(chapter.invitation)}"),
                ]
            )
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_progress(self, stars: Mapping[str, int], daily: str, rush: str) -> None:
        """`daily` and `rush` are those buttons' small print."""
        names = lesson_names()
        upcoming = first_unsolved(stars)
        for chapter, card in self.cards.items():
            card.show_stops(stops_of(chapter, stars, upcoming, self.lesson_chosen.emit))
        earned = sum(stars.get(name, 0) for name in names)
        self._standing = tr_plural(
            "{earned} of {count} star", "{earned} of {count} stars", 3 * len(names), earned=earned
        )
        self.setAccessibleDescription(self._standing)
        actions = [
            Action("daily", tr("Daily puzzle"), self.daily_wanted.emit, detail=daily),
            Action("rush", tr("Rush"), self.rush_wanted.emit, detail=rush),
        ]
        if upcoming:
            go_on = partial(self.lesson_chosen.emit, upcoming)
            actions.append(
                Action("go_on", tr("Continue") if stars else tr("Start"), go_on, True, detail=title_of(upcoming))
            )
        self.buttons.offer(actions)
        self._offer_own()
        self.update()

    def _offer_own(self) -> None:
        self.own.offer(
            tr("Open or make one"),
            [
                Action(
                    "shelf", tr("Your lessons"), self.shelf_wanted.emit, tip=tr("Those that you have opened or made.")
                ),
                Action("open", tr("Open a lesson…"), self.open_wanted.emit, tip=tr("A .qlesson file from a teacher.")),
                Action("reset", tr("Reset…"), self._ask_to_reset, tip=tr("Forget all stars.")),
            ],
        )

    def _ask_to_reset(self) -> None:
        keep = Action("keep", tr("Keep them"), self._offer_own, primary=True)
        self.own.offer(
            tr("Forget all stars and best scores?"), [Action("forget", tr("Forget them"), self.reset_wanted.emit), keep]
        )

    def take_focus(self) -> None:
        (self.buttons.find_button("go_on") or self.buttons.find_button("daily") or self).setFocus()

    def minimumSizeHint(self) -> QSize:
        return QSize(640, 360)

    def resizeEvent(self, event: QResizeEvent) -> None:
        area = area_of(self)
        put(self.buttons, QRectF(area.right() - 706, 8, 690, 74))
        room = area.adjusted(12, _HEADER, -12, -8)
        cards = (*self.cards.values(), self.own)
        width = room.width() / _ACROSS
        height = room.height() / -(-len(cards) // _ACROSS)
        for index, card in enumerate(cards):
            row, place = divmod(index, _ACROSS)
            put(card, grown(QRectF(room.left() + width * place, room.top() + height * row, width, height), -4))

    def _paint_backdrop(self, painter: Painter) -> None:
        draw_country(painter, area_of(self), 190)
        painter.text(QRectF(22, 10, 530, 40), tr("From one qubit to real algorithms"), 28, align=LEFT, heavy=True)
        painter.text(QRectF(22, 50, 530, 26), self._standing, 17, "mark", align=LEFT, heavy=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            self._backdrop.draw(painter, self._standing)
