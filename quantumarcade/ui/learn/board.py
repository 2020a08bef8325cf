"""A lesson's words beside its qubits' spheres: first the task, then the question, then the explanation."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from quantumarcade.quantum.gates import Vector
from quantumarcade.text import tr
from quantumarcade.widgets.bloch import describe, draw_arrow, draw_sphere
from quantumarcade.widgets.controls import ActionRow, FitLabel, Panel, zoom
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.paint import TOP_LEFT, WRAP, Painter, square
from quantumarcade.widgets.speech import announce


class Spheres(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._names: Sequence[str] = ()
        self._old: Sequence[Vector] = ()
        self._new: Sequence[Vector] = ()
        self._swinging = Tween(self)
        self.setAccessibleName(tr("The qubits as arrows"))

    def show_arrows(self, names: Sequence[str], arrows: Sequence[Vector]) -> None:
        if (names, arrows) != (self._names, self._new):
            self._old = self._new if names is self._names else arrows
            self._names = names
            self._new = arrows
            self.setAccessibleDescription(
                " ".join(f"{name}: {describe(each)}" for name, each in zip(names, arrows, strict=True))
            )
            self._swinging.play(250)

    def _radius(self, across: int, count: int) -> float:
        return max(8, min(self.width() / across / 2 - 8, self.height() / -(-count // across) / 2 - 30, 190))

    def paintEvent(self, event: QPaintEvent) -> None:
        count = len(self._new) or 1
        share = self._swinging.part()
        across = max(range(1, count + 1), key=lambda each: self._radius(each, count))
        rows = -(-count // across)
        radius = self._radius(across, count)
        width = self.width() / across
        height = self.height() / rows
        with Painter(self) as painter:
            for index, (name, old, new) in enumerate(zip(self._names, self._old, self._new, strict=True)):
                row, place = divmod(index, across)
                indent = max(0, across * (row + 1) - count) / 2  # a short last row is centred
                centre = QPointF(width * (place + indent + 0.5), height * (row + 0.5) - 9)
                draw_sphere(painter, centre, radius)
                for pole, way in (("0", -1), ("1", 1)):
                    painter.text(square(centre + QPointF(0, way * (radius + 9)), 16), pole, 13, "dim", bold=True)
                x, y, z = (start + (end - start) * share for start, end in zip(old, new, strict=True))
                draw_arrow(painter, centre, radius, (x, y, z))
                painter.text(QRectF(centre.x() - width / 2, centre.y() + radius + 17, width, 18), name, 13, bold=True)


class LessonBoard(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.kicker = FitLabel(12, "accent_text", bold=True)
        self.title = FitLabel(26, bold=True)
        self.lead = FitLabel(19, "good", bold=True, align=TOP_LEFT | WRAP)
        self.text = FitLabel(19, align=TOP_LEFT | WRAP)
        self.choices = ActionRow(direction=Qt.Orientation.Vertical)
        self.spheres = Spheres()
        words = QVBoxLayout()
        words.setSpacing(6)
        for each in (self.kicker, self.title, self.lead):
            words.addWidget(each)
        words.addWidget(self.text, 1)
        words.addWidget(self.choices)
        words.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(24, 14, 12, 10)
        row.setSpacing(12)
        row.addLayout(words, 5)
        row.addWidget(self.spheres, 3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The smallest window has just the room for a question and four choices."""
        scale = zoom(self)
        is_roomy = self.window().height() >= 740
        lead = (54 if is_roomy else 44) + 20 * (len(self.lead.text()) > 120)
        for each, height in ((self.kicker, 18), (self.title, 34), (self.lead, lead)):
            each.setFixedHeight(round(height * scale))
        size, padding = (round(16 * scale), round(7 * scale)) if is_roomy else (14, 4)
        style = f"QPushButton {{ font-size: {size}px; padding: {padding}px; }}"
        if style != self.choices.styleSheet():
            self.choices.setStyleSheet(style)

    def say(self, lead: str, text: str, role: str = "good") -> None:
        if (lead, text) != (self.lead.text(), self.text.text()):
            announce(self, f"{lead} {text}".strip())
        if lead != self.lead.text():
            self.lead.setText(lead)
            self._fit()
        self.lead.set_role(role)
        self.lead.setVisible(bool(lead))
        self.text.setText(text)
        self.text.setVisible(bool(text))
