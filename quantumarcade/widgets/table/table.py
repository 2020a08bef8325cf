"""A view that fills the window with a table of the game's own. It holds the shared parts, and the game places them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.rules import Seen
from quantumarcade.text import tr
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action, plain_tip
from quantumarcade.widgets.kit.art import TrayLook
from quantumarcade.widgets.kit.buttons import BigButtons, ToolButton, ToolButtons
from quantumarcade.widgets.kit.history import HistoryList
from quantumarcade.widgets.kit.odds import OddsTray
from quantumarcade.widgets.kit.part import Layer, Scaled, area_of, put
from quantumarcade.widgets.kit.tour import Tour
from quantumarcade.widgets.kit.wires import WireTray
from quantumarcade.widgets.paint import Painter, text_width
from quantumarcade.widgets.table.bubbles import Caption, NoteCard
from quantumarcade.widgets.table.game_view import GameView
from quantumarcade.widgets.table.note import Note

_TOOL = 36  # the side of a round button
_TOOL_PITCH = 42
_WIDEST_PRESET = 176


class _HintButton(ToolButtons):
    """The bulb keeps its place while no hint is on offer. The hint's card repeats it in words."""

    def __init__(self) -> None:
        super().__init__("bulb")
        self._offered: Sequence[Action] = ()
        self._card: NoteCard | None = None

    def show_on(self, card: NoteCard | None) -> None:
        """The card that shows a hint now, if one does."""
        if self._card and self._card is not card:
            self._card.buttons.offer(())
        self._card = card
        self._offer_on_card()

    def offer(self, actions: Sequence[Action]) -> None:
        self._offered = actions
        super().offer(actions or [Action("no_hint", tr("Hint"), lambda: None, enabled=False)])
        self._offer_on_card()

    def _offer_on_card(self) -> None:
        if self._card:
            self._card.buttons.offer([replace(each, name="next_rung", primary=True) for each in self._offered])


class Table(GameView[Seen], Scaled):
    tray_look = TrayLook()
    bench: WireTray
    hint_button: _HintButton

    def __init__(self, stage: QWidget, narrator: Narrator) -> None:
        super().__init__(stage, narrator)
        self._backdrop = Layer(self, self.paint_backdrop, "background")
        self._footer: QWidget | None = None
        self._docked: QWidget | None = None
        self._buttons_room = QRectF()
        self._dock_room = QRectF()
        self._tools_corner = QRectF()
        self._preset = ""
        self.has_left_guide = False
        # The order of making is the order of the Tab key, and of what covers what.
        self.stage_area = QStackedWidget(self)
        self.stage_area.addWidget(stage)
        self.caption = Caption(self)
        self.bench = self.make_bench()
        self.odds = OddsTray(self, self.tray_look)
        self.buttons = BigButtons()
        self.chart_buttons = ToolButtons()
        self.hint_button = _HintButton()
        self.resign_button = ToolButton("flag", tr("Resign"))
        self.preset_button = ToolButton("chevron")
        self.history_button = ToolButton("list", tr("History"))
        self.lab_button = ToolButton("flask", tr("Open in Lab"))
        self._tools = (self.hint_button, self.bench.undo_button, self.resign_button)
        for each in (self.bench, self.bench.gates, self.odds, self.buttons, self.chart_buttons, *self._tools):
            each.setParent(self)
        for each in (self.preset_button, self.history_button, self.lab_button):
            each.setParent(self)
        self.tour = Tour(self)
        self.aside = NoteCard(self, tr("Note"), from_foot=False)  # a hint, or other passing news
        self.question = NoteCard(self, tr("Question"), from_foot=True)  # what the buttons below it answer
        self.history_list = HistoryList(self)

        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hint_button.offer(())
        self.preset_button.setToolTip(plain_tip(tr("Rules, opponents and a new game")))
        self.preset_button.clicked.connect(lambda: self.setup_wanted.emit(self.preset_button.mapToGlobal(QPoint())))
        self.history_button.clicked.connect(partial(self.history_list.open_above, self.history_button))
        self.stage_area.currentChanged.connect(self.refresh)  # the guide makes way for the help
        self.bench.gates.pointed.connect(self.refresh_note)
        self.tour.skipped.connect(self.guide_finished)
        self.tour.skipped.connect(self.leave_guide)
        self.follow_bench()

    # What a game provides

    def paint_backdrop(self, painter: Painter) -> None:
        """All of `area`. It is painted once for a size and a theme."""
        raise NotImplementedError

    def arrange(self) -> None:
        """Puts every part in its place in `area`."""
        raise NotImplementedError

    def make_bench(self) -> WireTray:
        return WireTray(self.tray_look)

    def leave_guide(self) -> None:
        self.has_left_guide = True
        self.refresh()

    # For a game's `arrange`

    @property
    def area(self) -> QRectF:
        return area_of(self)

    def place_of(self, part: QWidget) -> QRectF:
        return area_of(part).translated(QPointF(part.pos()) / self.scale)

    def top_of_card(self, index: int) -> QPointF:
        """Where a guide's arrow starts."""
        return self.mapFromGlobal(QPointF(self.bench.gates.tile_on_screen(index))) / self.scale - QPointF(0, 58)

    def add_part(self, part: QWidget) -> None:
        """One of the game's own. Notes and the guide stay above it."""
        part.setParent(self)
        part.lower()

    def put_buttons(self, room: QRectF, column: QRectF) -> None:
        """`column` holds them. A question covers it from their top edge up, and the review all of it."""
        self._buttons_room = room
        self._dock_room = column
        put(self.buttons, room)
        self.question.set_room(QRectF(room.left(), column.top(), room.width(), room.top() - column.top() - 50))
        self._place_guests()

    def put_tools(self, left: float, right: float, middle: float) -> None:
        """Hint, Undo, Resign and the preset go in the lower left corner; the history and the Lab in the right."""
        top = middle - _TOOL / 2
        for place, each in enumerate(self._tools):
            put(each, QRectF(left + place * _TOOL_PITCH, top, _TOOL, _TOOL))
        for place, each in enumerate((self.lab_button, self.history_button)):
            put(each, QRectF(right - _TOOL - place * _TOOL_PITCH, top, _TOOL, _TOOL))
        self._tools_corner = QRectF(left + len(self._tools) * _TOOL_PITCH, top, 0, _TOOL)
        self.show_preset(self._preset)

    # What the tab calls

    def show_preset(self, name: str) -> None:
        self._preset = name
        label = tr("Rules: {preset}", preset=name)
        if text_width(label, 14, True) + 48 > _WIDEST_PRESET:
            label = name
        self.preset_button.setText(label.replace("&", "&&"))
        put(
            self.preset_button,
            self._tools_corner.adjusted(0, 0, min(_WIDEST_PRESET, text_width(label, 14, True) + 48), 0),
        )

    def add_footer(self, widget: QWidget) -> None:
        self._footer = widget
        widget.setParent(self)
        self._place_guests()

    def dock(self, panel: QWidget) -> None:
        self._docked = panel
        panel.setParent(self)
        self._place_guests()

    def draw_note(self, note: Note) -> None:
        is_question = note is self.takeover.note and not self.scene.replaying
        is_aside = note is self.passing_note and not note.is_problem
        self.hint_button.show_on(self.aside if is_aside and self.is_hinting else None)
        self.question.show_note(note if is_question else None)
        self.aside.show_note(note if is_aside else None)
        if is_question or is_aside or self.mark or self.odds.plot.pointed:
            note = Note() if self.reveal.keeps_secret else self.note()
        elif note.is_problem:
            note = replace(note, title="")
        if (meaning := self.bench.gates.pointed_meaning) and not note.is_problem:
            note = Note("", meaning)
        if not note.text:  # the guide's sign says what to do, while there is one
            note = Note(self.status.headline, "" if self.tour.pointing else self.status.prompt)
        self.caption.show_note(note, self.mark.grade if self.mark else None)

    def draw_chart(self, chart: Chart) -> None:
        self.odds.show_chart(chart)

    def draw_history(self) -> None:
        self.history_list.show_lines(self.history)

    def _place_guests(self) -> None:
        if self._footer:
            put(self._footer, self._buttons_room.adjusted(0, 14, 0, 0))
        if self._docked:
            put(self._docked, self._dock_room)

    def minimumSizeHint(self) -> QSize:
        return QSize(640, 360)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
        self._aim_again()

    def showEvent(self, event: QShowEvent) -> None:
        self._aim_again()

    def _aim_again(self) -> None:
        """The guide's arrow ends on parts that have just found their places."""
        if self.tour.is_up:
            self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            self._backdrop.draw(painter)
