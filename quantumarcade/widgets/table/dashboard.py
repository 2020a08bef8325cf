"""A layout of four panels, for a game without a table of its own: stage, side panel, bench and histogram."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.rules import Seen
from quantumarcade.text import tr
from quantumarcade.widgets.bench.bench import Bench
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.charts.histogram import Histogram
from quantumarcade.widgets.controls import PAGE_MARGINS, Action, icon_button, splitter
from quantumarcade.widgets.table.bot_corner import Speech, latest_speech
from quantumarcade.widgets.table.game_view import GameView, Status
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.side_panel import SidePanel

_HEIGHT = 680  # of both rows, on a 1366 × 768 screen
_BENCH_HEIGHT = 312  # of the lower one
_BOTH_FIT = 900  # the width that the bench and the histogram need, side by side


class Dashboard(GameView[Seen]):
    """While the stage shows a result, the other three panels stand still. So a game fills them in `draw_settled`."""

    bench: Bench

    def __init__(self, stage: QWidget, narrator: Narrator) -> None:
        super().__init__(stage, narrator)
        self.stage_area = QStackedWidget()
        self.stage_area.addWidget(stage)
        self.panel = SidePanel()
        self.bench = Bench()
        self.lab_button = icon_button("flask", tr("Open in Lab"))
        self.bench.header.addWidget(self.lab_button)
        self.resign_button = icon_button("flag", tr("Resign"))
        self.panel.add_to_headline(self.resign_button)
        self.histogram = Histogram()
        self.buttons = self.panel.buttons
        self.chart_buttons = self.histogram.buttons
        self.hint_button = self.panel.hint
        self._docked: QWidget | None = None

        upper = splitter(Qt.Orientation.Horizontal, (self.stage_area, self.panel), (1014, 308))
        self._lower = splitter(Qt.Orientation.Horizontal, (self.bench, self.histogram), (784, 538))
        column = QVBoxLayout(self)
        column.setContentsMargins(PAGE_MARGINS)
        self._bench_height = _BENCH_HEIGHT
        self._rows = splitter(Qt.Orientation.Vertical, (upper, self._lower), (_HEIGHT - _BENCH_HEIGHT, _BENCH_HEIGHT))
        column.addWidget(self._rows)

        self.follow_bench()
        self.settled.connect(self._let_a_bot_speak)
        self.histogram.plot.wires_pointed.connect(self.light_wires)

    def speech(self) -> Speech | None:
        return latest_speech(self.narrator, self.scene)

    def _let_a_bot_speak(self) -> None:
        bots = sum(side.is_bot for side in self.scene.sides)
        self.panel.bot_corner.show_speech(self.speech(), shows_seat=bots > 1)

    def refresh(self) -> None:
        if self.reveal.keeps_secret:
            self.refresh_note()
            self.buttons.disable()
            self.chart_buttons.offer((Action("skip", tr("Skip"), self.reveal.skip, tip=tr("Show the result now.")),))
        else:
            super().refresh()

    def refresh_chart(self) -> None:
        if not self.reveal.keeps_secret:
            super().refresh_chart()

    def draw_status(self, status: Status) -> None:
        self.panel.show_status(status.headline, status.prompt)

    def draw_note(self, note: Note) -> None:
        self.panel.show_note(note)

    def draw_chart(self, chart: Chart) -> None:
        self.histogram.show_chart(chart)

    def draw_history(self) -> None:
        self.panel.show_history(self.history)

    def add_footer(self, widget: QWidget) -> None:
        self.panel.add_footer(widget)

    def dock(self, panel: QWidget) -> None:
        self._docked = panel
        panel.setParent(self)
        panel.installEventFilter(self)
        self._place_docked()

    def light_wires(self, wires: tuple[int, ...]) -> None:
        super().light_wires(wires)
        self.histogram.plot.light(wires)

    def make_room_for(self, wires: int) -> None:
        """Moves the splitter, but only when the need changes: the player may have set it."""
        height = max(_BENCH_HEIGHT, min(372, Bench.height_for(wires)))
        if height != self._bench_height:
            self._bench_height = height
            self._rows.setSizes([10 * (_HEIGHT - height), 10 * height])

    def _place_docked(self) -> None:
        if self._docked:
            area = self._rows.geometry()
            area.setLeft(area.right() - self.panel.width())
            self._docked.setGeometry(area)
            # The bench and the histogram make way, or half of the bars would be covered.
            taken = 0 if self._docked.isHidden() else self.panel.width() + self._lower.handleWidth()
            self._lower.setContentsMargins(0, 0, taken, 0)
            self.histogram.setHidden(taken > 0 and area.left() < _BOTH_FIT)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._place_docked()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_docked()
