"""Steps through a match."""

from quantumarcade.core.text import tr
from quantumarcade.widgets.controls import button
from quantumarcade.widgets.stepper import Stepper


class ReplayBar(Stepper):
    def __init__(self) -> None:
        super().__init__(tr("Replay step"))
        self.leave = button(tr("Done"), kind="primary", tip=tr("Back to the game"))
        self.row.addWidget(self.leave)
        self.hide()
