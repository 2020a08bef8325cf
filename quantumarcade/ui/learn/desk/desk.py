"""Places the parts of the page on which every puzzle is played."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent

from quantumarcade.text import tr
from quantumarcade.ui.learn.desk import rail
from quantumarcade.ui.learn.desk.case_row import THREADS, CaseRow
from quantumarcade.ui.learn.desk.heading import Badges, Heading
from quantumarcade.ui.learn.desk.question import Question
from quantumarcade.ui.learn.desk.tutor import Tutor
from quantumarcade.ui.learn.desk.wires import LessonEditor
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.kit.art import PLAIN_TRAY, draw_blueprint, scattered
from quantumarcade.widgets.kit.buttons import BigButtons, ToolButton, ToolButtons
from quantumarcade.widgets.kit.confetti import Confetti
from quantumarcade.widgets.kit.part import Layer, Scaled, area_of, put
from quantumarcade.widgets.kit.tour import Pointing, Tour
from quantumarcade.widgets.kit.wires import WireTray
from quantumarcade.widgets.paint import Painter, square

_FOOT = 176  # for Miso, the hand and the buttons
_BUTTONS = 226
_BADGES = 312


class Desk(Scaled):
    def __init__(self) -> None:
        super().__init__()
        self._backdrop = Layer(self, self._paint_backdrop, "background")
        self._layout: tuple[int, int, bool] = (1, 0, False)
        # The order of making is the order of the Tab key, and of what covers what.
        self.heading = Heading(self)
        self.badges = Badges(self)
        self.question = Question(self)
        self.tutor = Tutor(self)
        self.bench = WireTray(PLAIN_TRAY, editor=LessonEditor)
        assert isinstance(self.bench.editor, LessonEditor)
        self.editor: LessonEditor = self.bench.editor
        self.buttons = BigButtons()
        self.extras = ToolButtons()
        self.hint_button = ToolButton("bulb", tr("Hint"))
        for each in (self.bench, self.bench.gates, self.buttons, self.extras, self.hint_button, self.bench.undo_button):
            each.setParent(self)
        self.cases = CaseRow(self)
        self.rail = rail.Rail(self)
        self.tour = Tour(self)
        self.confetti = Confetti(self)
        self.tour.skip.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_task(self, title: str, text: str, wires: int, cards: int, has_tools: bool) -> None:
        """Without cards, Miso has room for a long speech."""
        is_new = self.heading.show_words(title, text)
        if is_new or (wires, cards, has_tools) != self._layout:
            self._layout = (wires, cards, has_tools)
            self._arrange()

    def ask(self, question: str, answers: Sequence[Action] = ()) -> None:
        """Nothing brings the charts back."""
        if question:
            self.question.ask(question, answers)
            self.cases.show_readings((), 0, "")
        self.question.setVisible(bool(question))
        self.cases.setVisible(not question)

    def take_focus(self) -> None:
        if (tab := self.parentWidget()) and self.window().isVisible() and not tab.isVisible():
            return  # a run has ended while the player is on another tab
        if not self.question.isHidden():
            self.question.answers.setFocus()  # not on an answer, which a stray Enter would give
        elif self.bench.draft.setup.locked:
            self.buttons.setFocus()
        else:
            self.editor.setFocus()
            self.editor.set_cursor(None)  # a button that was hidden may have passed the focus on, as Tab would

    def press_on(self) -> None:
        """For the shortcut. It leads to a question's answers, and gives none."""
        if self.question.isVisible():
            self.question.answers.focusNextChild()
        elif not self.buttons.press_primary():
            self.buttons.press("run")

    def point_at_first_move(self, text: str) -> None:
        card = self.mapFromGlobal(QPointF(self.bench.gates.tile_on_screen(0))) / self.scale - QPointF(0, 50)
        self.tour.point(Pointing(text, self.bench.next_slot(0), card))

    def point_at_button(self, text: str) -> None:
        top = (QPointF(self.buttons.pos()) / self.scale) + QPointF(60, 14)
        self.tour.point(Pointing(text, top, top - QPointF(110, 90), has_ring=False))

    def celebrate(self) -> None:
        self.confetti.burst(QPointF(area_of(self.confetti).width() / 2, 240))

    def _arrange(self) -> None:
        area = area_of(self)
        wires, cards, has_tools = self._layout
        left = rail.WIDTH + 22
        right = area.right() - 22
        width = right - left
        put(self.rail, QRectF(0, 0, rail.WIDTH, area.height()))
        put(self.badges, QRectF(right - _BADGES, 10, _BADGES, 76))
        words = width - _BADGES - 18
        top = 8 + self.heading.height_for(words)
        put(self.heading, QRectF(left, 8, words, top - 8))
        floor = area.bottom() - _FOOT
        tray = min((136, 200, 206, 220, 226)[wires - 1], floor - top - 190)
        middle = QRectF(left, top + 4, width, floor - tray - top - 4)
        put(self.cases, middle)
        put(self.question, middle.adjusted(0, 0, 0, -THREADS / 2))
        put(self.bench, QRectF(left, floor - tray, width, tray))
        buttons = QRectF(right - _BUTTONS, area.bottom() - 88, _BUTTONS, 76)
        put(self.buttons, buttons)
        tools = (self.bench.undo_button, self.hint_button)
        for place, each in enumerate(tools):
            put(each, square(QPointF(right - 20 - 44 * place, buttons.top() - 26), 38))
            each.setVisible(has_tools)
        put(self.extras, QRectF(buttons.left(), buttons.top() - 45, _BUTTONS - 90 * has_tools, 38))
        hand = min(134 + 101 * max(1, cards - 1), width - _BUTTONS - 420) if cards else 0
        tutor = min(560 if cards else 900, width - _BUTTONS - hand - 6)
        put(self.tutor, QRectF(left - 8, floor + 2, tutor + 8, _FOOT - 2))
        free = buttons.left() - left - tutor
        put(self.bench.gates, QRectF(left + tutor + (free - hand) / 2, floor - 2, hand, _FOOT + 12))
        self.bench.gates.setVisible(cards > 0)
        self.tour.set_room(QRectF(left + width / 2 - 40, floor - tray + 30, width / 2 - 170, 70), QRectF())
        put(self.confetti, QRectF(rail.WIDTH, 0, area.width() - rail.WIDTH, area.height()))

    def minimumSizeHint(self) -> QSize:
        return QSize(640, 360)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        self.bench.draft.changed.emit()  # the guide's arrow and the small dials depend on the room

    def _paint_backdrop(self, painter: Painter) -> None:
        area = area_of(self)
        draw_blueprint(painter, area)
        wood = QRectF(0, area.bottom() - 70, area.width(), 70)
        painter.box(wood, 0, "wood-8>wood-42")
        painter.box(QRectF(0, wood.top(), area.width(), 8), 0, "wood+22")
        for knot in scattered(wood.adjusted(0, 18, 0, -6), 14):
            painter.line(knot, knot + QPointF(90, 0), "shade/18", 1.5)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            self._backdrop.draw(painter)
