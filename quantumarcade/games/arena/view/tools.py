"""The buttons beside the field: Move, the three weapons, and the way to the Workshop."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Signal
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from quantumarcade.games.arena.weapons import WEAPONS
from quantumarcade.text import tr
from quantumarcade.widgets.controls import button
from quantumarcade.widgets.table.stage import Stage

MOVE = "move"


class Tools(QWidget):
    chosen = Signal(str)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        labels = {MOVE: tr("Move\nup to 2 steps")} | {
            key: f"{tr(weapon.name)}\n{weapon.damage} · {tr(weapon.reach)}" for key, weapon in WEAPONS.items()
        }
        self.buttons = {
            key: button(text, partial(self.chosen.emit, key), tip=tr("Key: {number}", number=number))
            for number, (key, text) in enumerate(labels.items(), start=1)
        }
        self.workshop = button(tr("Workshop"), kind="pill", tip=tr("Build and run your own damage circuit."))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        for each in self.buttons.values():
            each.setCheckable(True)
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            column.addWidget(each, 1)
        column.addSpacing(6)
        column.addWidget(self.workshop)
        stage.installEventFilter(self)

    def show_tool(self, tool: str, enabled: bool) -> None:
        for key, each in self.buttons.items():
            each.setChecked(enabled and key == tool)
            each.setEnabled(enabled)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._stage.to_widget().mapRect(QRectF(12, 20, 168, 328)).toRect())
        return False
