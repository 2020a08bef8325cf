"""Every key, as this system spells it."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from quantumarcade.engine.game import Game
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.gates import GATES, KINDS, Kind
from quantumarcade.text import phrase, tr
from quantumarcade.widgets.bench.tiles import key_name
from quantumarcade.widgets.controls import FitLabel, Panel, centre_in, label
from quantumarcade.widgets.paint import Painter, text_width

Rows = list[tuple[str, str]]
_ANYWHERE = (
    (phrase("Tab"), phrase("Next control")),
    (phrase("Enter, Space"), phrase("Press it")),
    (phrase("Esc"), phrase("Cancel, or go back")),
)
_BENCH = (
    (phrase("Arrows"), phrase("Move the cursor")),
    (phrase("Shift+arrow"), phrase("Move the gate, or one end")),
    (phrase("Delete"), phrase("Remove the gate")),
    (phrase("Enter"), phrase("Type its angle")),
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
        kinds = [kind for kind in KINDS.values() if kind.key]
        gates = [(key_name(kind.key), _name_of(kind)) for kind in kinds if kind.name in GATES]
        tiles = [(key_name(kind.key), _name_of(kind)) for kind in kinds if kind.name not in GATES]
        keys = {tr("Anywhere"): _worded(_ANYWHERE), tr("In a circuit"): _worded(_BENCH), tr("Lab"): _worded(_LAB)}
        keys |= {tr(game.title): _worded(game.keys) for game in games if game.keys}
        centre_in(
            self,
            (_panel(tr("Shortcuts"), {"": shortcuts}), 4),
            (_panel(tr("Keys"), keys), 5),
            (_panel(tr("Place a gate"), {"": [*gates, ("C", "CX")]}, cap_share=12), 3),
            (_panel(tr("Other tiles"), {"": [*tiles, ("1–9", tr("Your boxes"))]}), 3),
        )


def _worded(rows: Iterable[tuple[str, str]]) -> Rows:
    """A key whose cap shows a letter or a digit is the same in every language."""
    return [(tr(keys) if re.search("[a-z]", keys) else keys, tr(meaning)) for keys, meaning in rows]


def _name_of(kind: Kind) -> str:
    return tr(_NAMES[kind.name]) if kind.name in _NAMES else Op(kind.name, 0).title


class _KeyCap(FitLabel):
    def paintEvent(self, event: QPaintEvent) -> None:
        # Rows differ by a pixel, and a panel's caps must all be of one size.
        panel = self.parentWidget() or self
        height = min(28, *(each.height() - 3 for each in panel.findChildren(_KeyCap)), self.height() - 3)
        size = 14 if height > 24 else 12
        width = min(self.width() - 2, max(height, text_width(self.text(), size, True) + 14))
        cap = QRectF(1, (self.height() - height) / 2, width, height)
        with Painter(self) as painter:
            painter.box(cap, 5, "raised", "wire")
            painter.text(cap.adjusted(3, 0, -3, 0), self.text(), size, bold=True)


def _panel(title: str, sections: dict[str, Rows], cap_share: int = 4) -> Panel:
    """A row's key takes `cap_share` parts of its width, and its meaning five."""
    panel = Panel()
    column = QVBoxLayout(panel)
    column.setContentsMargins(18, 12, 14, 10)
    column.setSpacing(0)
    column.addWidget(label(title, "title"))
    column.addSpacing(4)
    for heading, rows in sections.items():
        if heading:
            column.addWidget(label(heading.upper(), "heading"), 1)
        for keys, meaning in rows:
            line = QHBoxLayout()
            line.setSpacing(8)
            for each, text, stretch in ((_KeyCap(12), keys, cap_share), (FitLabel(14), meaning, 5)):
                each.setText(text)
                line.addWidget(each, stretch)
            column.addLayout(line, 1)
    return panel
