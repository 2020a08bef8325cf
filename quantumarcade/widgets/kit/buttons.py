"""A table's buttons: big ones for moves, and small round ones for its quiet corner."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from quantumarcade.widgets.controls import Action, ActionRow, plain_tip
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.part import area_of, scale_of, scaled_painter
from quantumarcade.widgets.paint import CENTRE, WRAP, Painter, grown, square, text_width

_DEPTH = 6  # of a big button's side


class PaintedButton(QPushButton):
    """A real button to the keyboard and to screen readers, with a look of its own."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    @property
    def label(self) -> str:
        return self.text().replace("&&", "&")

    def paint(self, painter: Painter, area: QRectF) -> None:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        """Its label shrinks to whatever room the table gives it."""
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with scaled_painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            self.paint(painter, area_of(self))


class BigButton(PaintedButton):
    """Gold if it is the thing to do."""

    action: Action | None = None

    def paint(self, painter: Painter, area: QRectF) -> None:
        is_gold = self.property("kind") == "primary"
        role = "bright_mix" if is_gold else "quiet_button"
        ink = "card_ink" if is_gold else "quiet_ink"
        face = area.adjusted(2, 2, -2, -2 - _DEPTH)
        radius = min(16, face.height() / 2.5)
        painter.box(face.translated(0, _DEPTH), radius, f"{role}-42")
        if self.isDown():
            face.translate(0, _DEPTH - 2)
        top = 30 if is_gold else 8
        top += 12 * (self.underMouse() and self.isEnabled())
        painter.box(face, radius, f"{role}+{top}>{role}", f"{role}+{top + 15}", 1.4)
        if self.hasFocus():
            painter.box(grown(face, 0.5), radius, None, "focus", 3)
        margin = 10 if face.width() > 110 else 3
        self._paint_label(painter, face.adjusted(margin, 2, -margin, -2), 26 if is_gold else 19, ink)

    def _paint_label(self, painter: Painter, room: QRectF, size: int, ink: str) -> None:
        emblem = self.action.emblem if self.action else None
        if self.action and self.action.detail:
            painter.text(room.adjusted(-4, room.height() * 0.6, 4, -3), self.action.detail, 14, ink, bold=True)
            room = room.adjusted(0, 3, 0, -room.height() * 0.34)
            size = 26
        size = min(size, round(room.height() * 0.6))
        side = size * 1.5
        longest_word = max(text_width(word, 12, heavy=True) for word in self.label.split(" "))
        if emblem and side + 6 + longest_word <= room.width():
            width = min(room.width(), side + 9 + text_width(self.label, size, heavy=True))
            left = room.center().x() - width / 2
            emblem(painter, QPointF(left + side / 2, room.center().y()), side / 2)
            room = QRectF(left + side + 8, room.top(), width - side - 6, room.height())
        if text_width(self.label, round(size * 0.72), heavy=True) <= room.width():
            painter.text(room, self.label, size, ink, heavy=True)
        else:
            painter.text(room, self.label, min(size, 17), ink, align=CENTRE | WRAP, heavy=True)


class BigButtons(ActionRow):
    def make_button(self) -> QPushButton:
        return BigButton()

    def dress(self, each: QPushButton, action: Action) -> None:
        assert isinstance(each, BigButton)
        if each.action is None or (each.action.emblem, each.action.detail) != (action.emblem, action.detail):
            each.update()
        each.action = action
        super().dress(each, action)
        each.setAccessibleDescription(action.detail)
        # A detail changes during a drag, and with it which button is gold, so such buttons keep their size.
        self.row.setStretchFactor(each, 16 if action.detail else 10 + len(action.label) + 6 * action.primary)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.row.setSpacing(round(7 * scale_of(self)))


class ToolButton(PaintedButton):
    """An icon in a circle or, if it has a text, a pill."""

    def __init__(self, icon: str = "", meaning: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.glyph = icon
        self.setAccessibleName(meaning)
        self.setToolTip(plain_tip(meaning))

    def paint(self, painter: Painter, area: QRectF) -> None:
        face = grown(area, -1.5)
        is_gold = self.property("kind") == "primary"
        fill = "hover" if self.underMouse() and self.isEnabled() else "tray"
        ink = "card_ink" if is_gold else "table_dim"
        edge = "focus" if self.hasFocus() else "tray_edge"
        painter.box(face, face.height() / 2, "bright_mix" if is_gold else fill, edge, 2.5 if self.hasFocus() else 1.3)
        if face.width() < 1.5 * face.height():
            painter.glyph(shape(self.glyph), square(face.center(), 18), ink)
            return
        margin = 12 if face.width() > 100 else 5
        room = face.adjusted(margin, 0, -margin, 0)
        if self.glyph:
            painter.glyph(shape(self.glyph), square(QPointF(room.right() - 5, room.center().y()), 13), ink)
            room.adjust(0, 0, -16, 0)
        painter.text(room, self.label, 14, ink, bold=True)


class PageButton(PaintedButton):
    """One of several that choose what is shown: an icon over its name."""

    def __init__(self, icon: str, name: str) -> None:
        super().__init__()
        self._icon = icon
        self.setText(name)
        self.setCheckable(True)

    def paint(self, painter: Painter, area: QRectF) -> None:
        face = grown(area, -1.5)
        fill = "quiet_button+8>quiet_button" if self.isChecked() else "hover" if self.underMouse() else "tray"
        edge = "focus" if self.hasFocus() else "mark" if self.isChecked() else "tray_edge"
        painter.box(face, 12, fill, edge, 2.5 if self.hasFocus() or self.isChecked() else 1.3)
        ink = "quiet_ink" if self.isChecked() else "table_dim"
        painter.glyph(shape(self._icon), square(face.center() - QPointF(0, 10), 26), ink)
        painter.text(QRectF(face.left() + 4, face.center().y() + 6, face.width() - 8, 18), self.label, 13, ink, True)


class ToolButtons(ActionRow):
    """Small pills. One that is no wider than it is high shows `icon` in place of its label."""

    def __init__(self, icon: str = "", direction: Qt.Orientation = Qt.Orientation.Horizontal) -> None:
        super().__init__(direction=direction)
        self._icon = icon

    def make_button(self) -> QPushButton:
        return ToolButton(self._icon)
