"""A slider with a step button on each side."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSlider, QWidget

from quantumarcade.text import tr
from quantumarcade.widgets.controls import icon_button


class Stepper(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(name)
        self.slider.setPageStep(1)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.setSpacing(2)
        self.row.addWidget(icon_button("back", tr("Step back"), lambda: self._step(-1)))
        self.row.addWidget(self.slider, 1)
        self.row.addWidget(icon_button("forward", tr("Step forward"), lambda: self._step(1)))
        self.setFixedHeight(38)

    def _step(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)
