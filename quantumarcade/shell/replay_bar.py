"""Steps through a match."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSlider, QWidget

from quantumarcade.core.text import tr
from quantumarcade.widgets.controls import button, icon_button


class ReplayBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Replay step"))
        self.slider.setPageStep(1)
        self.leave: QPushButton = button(tr("Done"), kind="primary", tip=tr("Back to the game"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        row.addWidget(icon_button("back", tr("Step back"), lambda: self._step(-1)))
        row.addWidget(self.slider, 1)
        row.addWidget(icon_button("forward", tr("Step forward"), lambda: self._step(1)))
        row.addWidget(self.leave)
        self.setFixedHeight(38)
        self.hide()

    def _step(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)
