"""The strip above Home's games: the way into the course, and a box for a class code."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit

from quantumarcade.engine.seeds import Seeds
from quantumarcade.errors import BadInput
from quantumarcade.games import find_game
from quantumarcade.text import tr
from quantumarcade.widgets.controls import FitLabel, Panel, button


class Welcome(Panel):
    match_made = Signal(object)

    def __init__(self, fresh_seeds: Callable[[], Seeds]) -> None:
        super().__init__()
        self._fresh_seeds = fresh_seeds
        self.learn = button("", kind="invite")
        self.message = FitLabel(15)
        self.code = QLineEdit(placeholderText=tr("Class code from a teacher"), maxLength=500)
        self.code.setAccessibleName(tr("Class code"))
        self.code.setFixedWidth(210)
        self.join = button(tr("Join"), self._join)
        self._greeting = ""
        self.code.returnPressed.connect(self._join)
        self.code.textEdited.connect(lambda: self._say(self._greeting))
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 8, 12, 8)
        row.setSpacing(12)
        row.addWidget(self.learn)
        row.addWidget(self.message, 1)
        row.addWidget(self.code)
        row.addWidget(self.join)
        self.setFixedHeight(56)

    def show_stars(self, stars: int) -> None:
        self.learn.setText(tr("Go on learning") if stars else tr("New to qubits? Start here"))
        so_far = tr("Stars so far: {stars}. Each chapter leads to a game.", stars=stars)
        self._greeting = so_far if stars else tr("The first lesson takes ten seconds. No physics needed.")
        self._say(self._greeting)

    def _say(self, text: str, role: str = "text") -> None:
        self.message.set_role(role)
        self.message.setText(text)

    def _join(self) -> None:
        from quantumarcade.engine.class_code import read_code

        try:
            match = read_code(self.code.text(), find_game, self._fresh_seeds().secret)
        except BadInput as error:
            self._say(str(error), "bad")
        else:
            self.match_made.emit(match)
