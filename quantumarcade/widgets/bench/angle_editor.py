"""Sets a rotation's angle: a dial that snaps to π/8, and a box for any other angle."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLineEdit, QWidget

from quantumarcade.errors import BadInput
from quantumarcade.quantum.angles import parse_angle, show_angle, show_degrees
from quantumarcade.text import tr
from quantumarcade.widgets.controls import FitLabel, button, icon_button, plain_tip
from quantumarcade.widgets.paint import Painter, square

_STEPS = 16


def snapped(angle: float, steps_on: int = 0) -> float:
    """A multiple of π/8, above −π and up to π."""
    step = round(math.remainder(angle, math.tau) / math.tau * _STEPS) + steps_on
    return ((step + 7) % _STEPS - 7) * math.pi / 8


class AngleDial(QWidget):
    turned = Signal(float)
    released = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.angle = 0.0
        self.setFixedSize(72, 72)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Angle dial"))

    def point_for(self, angle: float, radius: float = 27) -> QPointF:
        return QRectF(self.rect()).center() + QPointF(math.cos(angle), -math.sin(angle)) * radius

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        offset = event.position() - QRectF(self.rect()).center()
        self.turned.emit(snapped(math.atan2(-offset.y(), offset.x())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.released.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        centre = QRectF(self.rect()).center()
        with Painter(self) as painter:
            painter.disc(centre, 34, "background", "wire")
            painter.use("rotation/35")
            sweep = math.degrees(math.fmod(self.angle, math.tau))
            painter.drawPie(square(centre, 54), 0, round(sweep * 16))
            for step in range(_STEPS):
                angle = math.tau * step / _STEPS
                painter.line(self.point_for(angle, 26 if step % 4 == 0 else 30), self.point_for(angle, 33), "dim")
            painter.line(centre, self.point_for(self.angle), "rotation", 2.5)
            painter.disc(self.point_for(self.angle), 5.5, "rotation")


class AngleEditor(QFrame):
    previewed = Signal(float)
    chosen = Signal(float)
    unreadable = Signal()
    refused = Signal(str)
    closed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("kind", "floating")
        self.dial = AngleDial()
        self.box = QLineEdit()
        self.box.setAccessibleName(tr("Angle"))
        self.box.setToolTip(plain_tip(tr("Type pi/2, 90° or 1.57 (radians). Up and Down turn by π/8.")))
        self.degrees = FitLabel(12, "dim")
        self.in_degrees = button("", self._use_degrees, "primary")
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 6, 6, 6)
        grid.setVerticalSpacing(2)
        grid.addWidget(self.dial, 0, 0, 2, 1)
        grid.addWidget(self.box, 0, 1)
        grid.addWidget(icon_button("tick", tr("Done"), self._confirm), 0, 2)
        below = QHBoxLayout()
        below.addWidget(self.degrees, 1)
        below.addWidget(self.in_degrees)
        grid.addLayout(below, 1, 1, 1, 2)
        self.setFixedSize(284, 86)
        self.hide()

        self.dial.turned.connect(self._turn)
        self.dial.released.connect(lambda: self.chosen.emit(self.dial.angle))
        self.box.textEdited.connect(self._typed)

    def show_angle(self, angle: float) -> None:
        self._point_at(angle)
        self.box.setText(show_angle(angle))

    def typed_angle(self) -> float | None:
        """What the box holds, if the player has changed it and it can be read."""
        try:
            return parse_angle(self.box.text()) if self.box.isModified() else None
        except BadInput:
            return None

    def _point_at(self, angle: float) -> None:
        self.dial.angle = angle
        self.dial.update()
        self.degrees.set_role("dim")
        self.degrees.setText(f"= {show_degrees(angle)}")
        self.in_degrees.hide()

    def _turn(self, angle: float) -> None:
        self.show_angle(angle)
        self.previewed.emit(angle)

    def _typed(self) -> None:
        if (angle := self.typed_angle()) is None:
            self.degrees.set_role("bad")
            self.degrees.setText(tr("Try pi/2 or 90°"))
            self.in_degrees.hide()
            self.unreadable.emit()
            return
        self._point_at(angle)
        self.previewed.emit(angle)
        # More than a full turn, as a bare number, was most likely meant as degrees.
        if abs(angle) > math.tau and self.box.text().strip()[-1].isdigit() and "/" not in self.box.text():
            self.degrees.setText(tr("radians"))
            self.in_degrees.setText(tr("Use {angle:g}°", angle=angle))
            self.in_degrees.show()

    def _use_degrees(self) -> None:
        self.show_angle(math.radians(self.dial.angle))
        self.chosen.emit(self.dial.angle)

    def _confirm(self) -> None:
        if self.in_degrees.isVisible() and self.box.isModified() and self.box.hasFocus():
            self.refused.emit(
                tr(
                    "A bare number is radians: {angle} is many turns. Enter now makes it degrees.",
                    angle=self.box.text(),
                )
            )
            self.in_degrees.setFocus()
            return
        if self.box.isModified():
            try:
                self.chosen.emit(parse_angle(self.box.text()))
            except BadInput as error:
                self.refused.emit(str(error))
                return
        self.closed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._confirm()
        elif event.key() == Qt.Key.Key_Escape:
            self.box.setModified(False)
            self.closed.emit()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.show_angle(snapped(self.dial.angle, 1 if event.key() == Qt.Key.Key_Up else -1))
            self.chosen.emit(self.dial.angle)
        else:
            super().keyPressEvent(event)
