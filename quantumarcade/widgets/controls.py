"""Labels, buttons and panels in the arcade's style. Text given to them always stays text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QMargins, QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QHelpEvent, QIcon, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMenu, QPushButton, QSplitter, QToolTip, QVBoxLayout, QWidget

from quantumarcade.assets import resource
from quantumarcade.widgets.icons import set_icon
from quantumarcade.widgets.paint import LEFT, Painter, grown
from quantumarcade.widgets.theme import colour

Emblem = Callable[[Painter, QPointF, float], None]  # paints a small picture, given its centre and radius
RADIUS = 12
PAGE_MARGINS = QMargins(16, 12, 16, 14)  # round a page of panels; a table has none
# Not `html.escape`, whose import would slow the start.
_AS_MARKUP = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;", "\n": "<br>"})


def zoom(widget: QWidget) -> float:
    """How much larger things may be than on a 1366 × 768 screen, so that a projector's back row can read them."""
    window = widget.window()
    return max(1, min(window.width() / 1366, window.height() / 768, 1.3))


def plain_tip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it gets markup that says exactly this text."""
    return f"<qt>{text.translate(_AS_MARKUP)}</qt>" if text else ""


def answer_tooltip(widget: QWidget, event: QEvent, tip_at: Callable[[QHelpEvent], str]) -> bool:
    """For `event()` of a painted widget whose tooltip depends on the place."""
    if event.type() != QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
        return False
    QToolTip.showText(event.globalPos(), plain_tip(tip_at(event)), widget)
    return True


def label(text: str = "", kind: str = "", wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("kind", kind)
    made.setWordWrap(wrap)
    return made


def button(text: str, on_click: Callable[[], object] | None = None, kind: str = "", tip: str = "") -> QPushButton:
    made = QPushButton(text.replace("&", "&&"))
    made.setProperty("kind", kind)
    made.setToolTip(plain_tip(tip))
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAutoDefault(True)  # Enter presses it, as well as Space
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def dropdown(text: str, kind: str = "") -> QPushButton:
    made = button(text, kind=kind)
    made.setProperty("drops", True)
    made.setMenu(QMenu(made))
    return made


def icon_button(name: str, meaning: str, on_click: Callable[[], object] | None = None) -> QPushButton:
    made = button("", on_click, "flat", meaning)
    set_icon(made, name)
    made.setAccessibleName(meaning)
    made.setFixedSize(30, 30)
    return made


def app_logo(side: int) -> QLabel:
    made = QLabel()
    made.setPixmap(QIcon(str(resource("icons/app.svg"))).pixmap(QSize(side, side), 3))  # sharp at any scaling
    return made


def draw_edge(painter: Painter, surface: QRectF) -> None:
    """Only a theme whose surfaces are all one colour has edges."""
    if colour("edge").alpha():
        painter.box(grown(surface, -1), RADIUS, None, "edge", 1.5)


def draw_panel(widget: QWidget, role: str = "panel") -> None:
    with Painter(widget) as painter:
        painter.box(grown(QRectF(widget.rect()), -0.75), RADIUS, role, "tray_edge", 1.5)
        draw_edge(painter, QRectF(widget.rect()))


class Panel(QWidget):
    """A rounded surface."""

    def __init__(self, role: str = "panel") -> None:
        super().__init__()
        self._role = role

    def paintEvent(self, event: QPaintEvent) -> None:
        draw_panel(self, self._role)


class FitLabel(QLabel):
    """Fits its text to the room that it has, so a new text never moves the layout."""

    def __init__(self, size: int, role: str = "text", bold: bool = False, align: int = LEFT) -> None:
        super().__init__()
        self._size = size
        self._role = role
        self._bold = bold
        self._align = align
        self._text = ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setMinimumHeight(size + 5)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        """QLabel's own would lay out the whole window again, on every step of a drag."""
        if text != self._text:
            self._text = text
            self.setAccessibleName(text)
            self.update()

    def set_role(self, role: str) -> None:
        if role != self._role:
            self._role = role
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            size = max(self._size, min(round(self._size * zoom(self)), self.height() - 4))
            painter.text(QRectF(self.rect()), self.text(), size, self._role, self._bold, self._align)


@dataclass(frozen=True)
class Action:
    """A button that an `ActionRow` should offer."""

    name: str  # the button's object name
    label: str
    run: Callable[[], object]
    primary: bool = False
    enabled: bool = True
    tip: str = ""
    emblem: Emblem | None = None  # on a big button
    detail: str = ""  # in small print under its label


class _NoDoubleClicks(QObject):
    """A game may move on between two clicks, and put another action under the second."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.MouseButtonDblClick


class ActionRow(QWidget):
    """A row of buttons. They are reused, so that one keeps its focus while the game moves on."""

    def __init__(self, kind: str = "", direction: Qt.Orientation = Qt.Orientation.Horizontal) -> None:
        super().__init__()
        self._kind = kind
        self._actions: Sequence[Action] = ()
        self._buttons: list[QPushButton] = []
        self.row = QHBoxLayout(self) if direction is Qt.Orientation.Horizontal else QVBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.setSpacing(8)

    def offer(self, actions: Sequence[Action]) -> None:
        self._actions = actions
        while len(self._buttons) < len(actions):
            self._add_button(len(self._buttons))
        for index, each in enumerate(self._buttons):
            if index < len(actions):
                self.dress(each, actions[index])
            each.setVisible(index < len(actions))

    @property
    def has_offer(self) -> bool:
        return bool(self._actions)

    def disable(self) -> None:
        """Until the next offer."""
        for each in self._buttons:
            each.setEnabled(False)

    def _add_button(self, index: int) -> None:
        made = self.make_button()
        made.clicked.connect(lambda: self._actions[index].run())
        made.installEventFilter(_NoDoubleClicks(self))
        self._buttons.append(made)
        self.row.addWidget(made)

    def make_button(self) -> QPushButton:
        return button("", kind=self._kind)

    def dress(self, each: QPushButton, action: Action) -> None:
        each.setObjectName(action.name)
        each.setText(action.label.replace("&", "&&"))
        each.setToolTip(plain_tip(action.tip))
        each.setEnabled(action.enabled)
        kind = "primary" if action.primary else self._kind
        if each.property("kind") != kind:
            each.setProperty("kind", kind)
            if each.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):  # PySide takes 12 ms to build QStyle
                each.style().polish(each)
            each.update()

    def find_button(self, name: str) -> QPushButton | None:
        offered = zip(self._buttons, self._actions, strict=False)
        return next((each for each, action in offered if action.name == name), None)

    def press(self, name: str) -> bool:
        """Clicks the button, if it is on offer and enabled."""
        found = self.find_button(name)
        if found is None or not found.isEnabled():
            return False
        found.click()
        return True

    def press_primary(self) -> bool:
        return any(self.press(action.name) for action in self._actions if action.primary)


def splitter(direction: Qt.Orientation, widgets: Sequence[QWidget], sizes: Sequence[int]) -> QSplitter:
    made = QSplitter(direction)
    made.setHandleWidth(12)
    made.setChildrenCollapsible(False)
    for widget in widgets:
        made.addWidget(widget)
    made.setSizes(list(sizes))
    return made


def centre_in(page: QWidget, *columns: tuple[QWidget, int]) -> None:
    """Lays out panels, each with its stretch, that would only be emptier if they filled a large window."""
    sheet = QWidget()
    row = QHBoxLayout(sheet)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(12)
    for panel, stretch in columns:
        row.addWidget(panel, stretch)
    sheet.setMaximumSize(1500, 800)
    outer = QHBoxLayout(page)
    outer.setContentsMargins(PAGE_MARGINS)
    outer.addWidget(sheet)
