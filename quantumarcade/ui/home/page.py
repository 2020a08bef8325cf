"""Home: a card for each game."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from quantumarcade.engine.game import Game
from quantumarcade.engine.seeds import Seeds
from quantumarcade.text import phrase, tr
from quantumarcade.ui.home.welcome import Welcome
from quantumarcade.widgets.controls import PAGE_MARGINS, RADIUS, FitLabel, Panel, button, label, zoom
from quantumarcade.widgets.paint import LEFT, TOP_LEFT, WRAP, Painter, square, text_width

_STEPS = (
    (phrase("Drag a gate"), phrase("Gates change a qubit's amplitudes, which set its odds and can cancel."), "mix"),
    (
        phrase("Watch the odds"),
        phrase("The chart shows what a gate will do to the odds, even before you drop it."),
        "phase",
    ),
    (phrase("Measure"), phrase("Your circuit runs, normally on a simulator, and one shot decides."), "good"),
)


class Cover(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._picture = QSvgRenderer(str(game.file("cover.svg")), self)
        self.setMinimumHeight(110)

    def paintEvent(self, event: QPaintEvent) -> None:
        # The middle 240 × 200 of a cover always shows; its background runs on past the edges.
        scale = min(self.width() / 240, self.height() / 200)
        filled = QRectF(QPointF(), self._picture.viewBoxF().size() * scale)
        filled.moveCenter(QRectF(self.rect()).center())
        with Painter(self) as painter:
            self._picture.render(painter, filled)
            # A clip path has jagged edges, so the corners are painted over instead.
            painter.box(QRectF(self.rect()).adjusted(-4, -4, 4, 4), RADIUS + 2, None, "panel", 8)


class Title(FitLabel):
    """On a narrow card it shows the game's short name, rather than half of its long one."""

    def __init__(self, game: Game) -> None:
        super().__init__(18, bold=True)
        self._short = tr(game.tab)

    def shown(self) -> str:
        return self.text() if text_width(self.text(), 15, True) <= self.width() else self._short

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            painter.text(QRectF(self.rect()), self.shown(), round(18 * zoom(self)), bold=True, align=LEFT)


class GameCard(Panel):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.is_unfinished = False
        self.title = Title(game)
        self.play = button(tr("Play"), kind="primary")
        self.play.setAccessibleDescription(tr(game.title))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 12, 12, 12)
        column.setSpacing(3)
        column.addWidget(Cover(game), 1)
        column.addSpacing(6)
        for line, text, height in (
            (FitLabel(11, "accent_text", bold=True), tr(game.idea).upper(), 16),
            (self.title, tr(game.title), 26),
            (FitLabel(13, "dim", align=TOP_LEFT | WRAP), tr(game.pitch), 74),
            (FitLabel(12), tr(game.length), 24),
        ):
            line.setText(text)
            line.setFixedHeight(height)
            column.addWidget(line)
        column.addWidget(self.play)
        self.setMaximumSize(360, 600)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.play.click()


class Steps(QWidget):
    """How every game is played."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(84)
        self.setAccessibleName(" ".join(f"{tr(title)}. {tr(text)}" for title, text, _ in _STEPS))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = zoom(self)
        middle = self.width() / scale / 2
        width = min(400, self.width() / scale / len(_STEPS))
        with Painter(self) as painter:
            painter.scale(scale, scale)
            for index, (title, text, role) in enumerate(_STEPS):
                area = QRectF(middle + (index - 1.5) * width + 14, 6, width - 28, 68)
                number = square(QRectF(area.left(), area.top(), 36, 44).center(), 36)
                painter.box(number, 8, role)
                painter.text(number, str(index + 1), 17, "ink", bold=True)
                painter.text(
                    QRectF(area.left() + 48, area.top(), area.width() - 48, 22), tr(title), 15, "text", True, LEFT
                )
                painter.text(area.adjusted(48, 23, 0, 0), tr(text), 13, "dim", align=TOP_LEFT | WRAP)


class Home(QWidget):
    game_chosen = Signal(str)

    def __init__(self, games: Iterable[Game], fresh_seeds: Callable[[], Seeds]) -> None:
        super().__init__()
        self.cards = {game.id: GameCard(game) for game in games}
        self.welcome = Welcome(fresh_seeds)
        self.welcome.setMaximumWidth(len(self.cards) * 372 - 12)
        strip = QHBoxLayout()
        row = QHBoxLayout()
        strip.addWidget(self.welcome)
        row.setSpacing(12)
        row.addStretch(1)
        for name, card in self.cards.items():
            card.play.clicked.connect(lambda _=False, name=name: self.game_chosen.emit(name))
            row.addWidget(card, 1000)
        row.addStretch(1)

        column = QVBoxLayout(self)
        column.setContentsMargins(PAGE_MARGINS)
        centred = Qt.AlignmentFlag.AlignHCenter
        column.addStretch(1)
        column.addWidget(label(tr("Play with qubits. Bend the odds."), "hero"), 0, centred)
        column.addSpacing(4)
        column.addLayout(strip)
        column.addSpacing(6)
        column.addLayout(row, 12)
        column.addSpacing(6)
        column.addWidget(Steps())
        column.addStretch(1)

    def show_progress(self, game: str, unfinished: bool) -> None:
        self.cards[game].is_unfinished = unfinished
        self.cards[game].play.setText(tr("Continue") if unfinished else tr("Play"))
