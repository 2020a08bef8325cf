"""Every key, as this system spells it."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from quantumarcade.core.game import Game
from quantumarcade.core.gates import KINDS
from quantumarcade.core.text import phrase, tr
from quantumarcade.widgets.controls import FitLabel, Panel, label

Rows = list[tuple[str, str]]
_ANYWHERE = (
    ("Tab", phrase("Next control")),
    (phrase("Enter, Space"), phrase("Press it")),
    ("F10", phrase("Menu")),
    ("Esc", phrase("Cancel, or go back")),
)
_BENCH = (
    (phrase("Arrows"), phrase("Move the cursor")),
    (phrase("Shift+arrow"), phrase("Move the gate, or one end")),
    ("Delete", phrase("Remove the gate")),
    ("Enter", phrase("Type its angle")),
    ("O", phrase("Open a block of gates")),
)
_LAB = (("F2", phrase("Name the wire")), (phrase("Ctrl+Shift+arrow"), phrase("Select a range")))
_NAMES = {"control": phrase("Control"), "anti": phrase("Anti-control")}


class KeysPage(QWidget):
    def __init__(self, actions: Iterable[QAction], games: Iterable[Game]) -> None:
        super().__init__()
        native = QKeySequence.SequenceFormat.NativeText
        shortcuts = [
            (each.shortcut().toString(native), each.text().rstrip("…")) for each in actions if each.shortcuts()
        ]
        gates = [
            (f"Shift+{kind.key}" if kind.key.isupper() else kind.key.upper(), _NAMES.get(kind.name, kind.label))
            for kind in KINDS.values()
            if kind.key
        ]
        own = {tr(game.title): list(game.keys) for game in games if game.keys}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        row.addWidget(_panel({tr("Shortcuts"): shortcuts}), 4)
        row.addWidget(
            _panel({tr("Anywhere"): [*_ANYWHERE], tr("In a circuit"): [*_BENCH], tr("Lab"): [*_LAB], **own}), 5
        )
        row.addWidget(_panel({tr("Place a gate"): [*gates, ("C", "CX")]}), 3)


def _panel(sections: dict[str, Rows]) -> Panel:
    panel = Panel()
    column = QVBoxLayout(panel)
    column.setContentsMargins(18, 12, 14, 12)
    column.setSpacing(0)
    for title, rows in sections.items():
        column.addWidget(label(title.upper(), "heading"), 10)
        for keys, meaning in rows:
            line = QHBoxLayout()
            for each, text, stretch in ((FitLabel(14, "mark", bold=True), keys, 2), (FitLabel(14), meaning, 3)):
                each.setText(tr(text))
                line.addWidget(each, stretch)
            column.addLayout(line, 10)
    return panel
