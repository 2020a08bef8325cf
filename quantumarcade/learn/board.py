"""A lesson's words beside its qubits' spheres: first the task, then the question, then the explanation."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from quantumarcade.core.gates import Vector
from quantumarcade.core.text import tr
from quantumarcade.widgets.bloch import describe, draw_arrow, draw_sphere
from quantumarcade.widgets.controls import ActionRow, FitLabel, Panel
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
            self._names, self._new = names, arrows
            self.setAccessibleDescription(
                " ".join(f"{name}: {describe(each)}" for name, each in zip(names, arrows, strict=True))
            )
            self._swinging.play(250)

    def paintEvent(self, event: QPaintEvent) -> None:
        across = min(2, len(self._new)) or 1
        rows = -(-len(self._new) // across) or 1
        width, height, share = self.width() / across, self.height() / rows, self._swinging.part()
        radius = max(8, min(width / 2 - 10, height / 2 - 27, 130))
        with Painter(self) as painter:
            for index, (name, old, new) in enumerate(zip(self._names, self._old, self._new, strict=True)):
                centre = QPointF(width * (index % across + 0.5), height * (index // across + 0.5) - 9)
                draw_sphere(painter, centre, radius)
                for pole, way in (("0", -1), ("1", 1)):
                    painter.text(square(centre + QPointF(0, way * (radius + 9)), 16), pole, 13, "dim", bold=True)
                x, y, z = (start + (end - start) * share for start, end in zip(old, new, strict=True))
                draw_arrow(painter, centre, radius, (x, y, z))
                painter.text(QRectF(centre.x() - width / 2, centre.y() + radius + 17, width, 18), name, 13, bold=True)


class LessonBoard(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.kicker, self.title = FitLabel(12, "accent_text", bold=True), FitLabel(26, bold=True)
        self.lead, self.text = (
            FitLabel(17, "good", bold=True, align=TOP_LEFT | WRAP),
            FitLabel(17, align=TOP_LEFT | WRAP),
        )
        self.choices, self.spheres = ActionRow(direction=Qt.Orientation.Vertical), Spheres()
        words = QVBoxLayout()
        words.setSpacing(6)
        for each, height in ((self.kicker, 18), (self.title, 36), (self.lead, 46)):
            each.setFixedHeight(height)
            words.addWidget(each)
        words.addWidget(self.text, 1)
        words.addWidget(self.choices)
        words.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(24, 14, 12, 10)
        row.setSpacing(12)
        row.addLayout(words, 5)
        row.addWidget(self.spheres, 3)

    def say(self, lead: str, text: str, role: str = "good") -> None:
        if (lead, text) != (self.lead.text(), self.text.text()):
            announce(self, f"{lead} {text}".strip())
        self.lead.setText(lead)
        self.lead.set_role(role)
        self.lead.setVisible(bool(lead))
        self.text.setText(text)
        self.text.setVisible(bool(text))
