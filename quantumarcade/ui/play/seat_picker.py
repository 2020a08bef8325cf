"""One seat of a new game: a row of faces to choose from, a name, and the chosen bot's habit."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QRadioButton, QWidget

from quantumarcade.engine.cast import CAST, Character, Mood, character_of
from quantumarcade.engine.rules import HUMAN
from quantumarcade.engine.sides import Side, seat_letter
from quantumarcade.text import phrase, tr
from quantumarcade.widgets.controls import FitLabel, plain_tip
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.art import draw_tray
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.kit.ladder import draw_tick
from quantumarcade.widgets.paint import Painter, square

NOBODY = ""
_LEVELS = {"random": phrase("random"), "easy": phrase("easy"), "medium": phrase("medium"), "hard": phrase("hard")}
_CAPTION = 18  # the height of the name under a large face


def _name_of(kind: str) -> str:
    if bot := character_of(kind):
        return tr(bot.name)
    return tr("Person") if kind == HUMAN else tr("Nobody")


def _title_of(kind: str) -> str:
    if kind in _LEVELS:
        return tr("{name} · {level}", name=_name_of(kind), level=tr(_LEVELS[kind]))
    return _name_of(kind)


class FaceButton(QRadioButton):
    """A radio button to the keyboard and to screen readers."""

    def __init__(self, kind: str, seat: int, is_large: bool) -> None:
        super().__init__(_title_of(kind))
        self.kind = kind
        self.is_beaten = False
        self._seat = seat
        self._is_large = is_large
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedSize(self.sizeHint())

    def sizeHint(self) -> QSize:
        return QSize(84, 70 + _CAPTION) if self._is_large else QSize(46, 44)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.height() - _CAPTION * self._is_large
        centre = QPointF(self.width(), side) / 2
        radius = side / 2 - 4
        is_chosen = self.isChecked()
        with Painter(self) as painter:
            fill = "hover" if self.underMouse() else "tray"
            painter.disc(centre, radius, fill, "mark" if is_chosen else "tray_edge", 3 if is_chosen else 1.3)
            if self.hasFocus():
                painter.disc(centre, radius + 3, None, "focus", 2)
            if self.kind == NOBODY:
                painter.glyph(shape("dash"), square(centre, radius), "table_dim")
            else:
                face = Side("", character=character_of(self.kind))
                painter.setOpacity(1 if is_chosen or self.underMouse() else 0.6)
                mood = Mood.HAPPY if is_chosen else Mood.CALM
                draw_face(painter, centre + QPointF(0, radius * 0.06), radius * 1.2, face, self._seat, mood)
                painter.setOpacity(1)
            if self.is_beaten:
                draw_tick(painter, centre + QPointF(radius, radius) * 0.72, 10 if self._is_large else 7)
            if self._is_large:
                caption = QRectF(0, side, self.width(), _CAPTION)
                painter.text(caption, _name_of(self.kind), 13, "mark" if is_chosen else "table_dim", bold=True)


class SeatPicker(QWidget):
    changed = Signal()

    def __init__(self, seat: int, kind: str, name: str, is_optional: bool, is_large: bool) -> None:
        super().__init__()
        self._seat = seat
        self._habits: Mapping[Character, str] = {}
        self.setAccessibleName(tr("Seat {letter}", letter=seat_letter(seat)))
        kinds = [HUMAN, *(bot.level for bot in CAST)] + [NOBODY] * is_optional
        self.faces = {each: FaceButton(each, seat, is_large) for each in kinds}
        self.about = FitLabel(13 if is_large else 12, "table_dim")
        self.name = QLineEdit(name, maxLength=24, placeholderText=tr("Name (optional)"))
        self.name.setAccessibleName(tr("Name for seat {letter}", letter=seat_letter(seat)))
        self._lay_out(is_large)
        self.faces[kind].setChecked(True)
        for face in self.faces.values():
            face.toggled.connect(self._follow_choice)
        self._follow_choice()

    def _lay_out(self, is_large: bool) -> None:
        grid = QGridLayout(self)
        grid.setContentsMargins(40, 8 if is_large else 4, 10, 10 if is_large else 5)
        grid.setHorizontalSpacing(0)
        grid.setVerticalSpacing(5 if is_large else 0)
        for column, face in enumerate(self.faces.values()):
            grid.addWidget(face, 0, column)
        grid.setRowMinimumHeight(0, self.faces[HUMAN].height())
        grid.addWidget(self.about, 1, 0, 1, -1)
        if is_large:
            grid.addWidget(self.name, 2, 0, 1, -1)
        else:
            self.name.setFixedWidth(140)
            grid.setColumnStretch(len(self.faces), 1)
            grid.addWidget(self.name, 0, len(self.faces), Qt.AlignmentFlag.AlignRight)

    @property
    def kind(self) -> str:
        return next(kind for kind, face in self.faces.items() if face.isChecked())

    def show_bots(self, habits: Mapping[Character, str], beaten: Collection[str]) -> None:
        """`beaten` holds levels."""
        self._habits = habits
        for bot, habit in habits.items():
            face = self.faces[bot.level]
            face.is_beaten = bot.level in beaten
            told = tr("Beaten. {habit}", habit=habit) if face.is_beaten else habit
            face.setAccessibleDescription(told)
            face.setToolTip(plain_tip(f"{face.text()}\n{told}".strip()))
            face.update()
        self._describe()

    def _follow_choice(self) -> None:
        for face in self.faces.values():  # Tab stops once in the row, and the arrow keys choose
            face.setFocusPolicy(Qt.FocusPolicy.StrongFocus if face.isChecked() else Qt.FocusPolicy.ClickFocus)
        self.name.setEnabled(self.kind != NOBODY)
        self._describe()
        self.changed.emit()

    def _describe(self) -> None:
        bot = character_of(self.kind)
        if bot and self._habits.get(bot):
            self.about.setText(tr("{bot}: {habit}", bot=_title_of(self.kind), habit=self._habits[bot]))
        elif self.kind == HUMAN:
            self.about.setText(tr("A person at this screen"))
        else:
            self.about.setText(_title_of(self.kind))

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            draw_tray(painter, QRectF(self.rect()))
            painter.badge(QPointF(22, self.faces[HUMAN].geometry().center().y()), 11, self._seat)
