"""A language with no Latin letters, made from the template: any Latin word on screen has missed the catalogue."""

import gettext
import html
import re
import string
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QAction, QHelpEvent
from PySide6.QtWidgets import QApplication, QComboBox, QListView, QTreeWidget, QWidget

from quantumarcade.quantum.gates import GATES
from quantumarcade.text import DOMAIN, Language
from quantumarcade.ui.settings.about_page import ORIGINALS
from quantumarcade.widgets import controls, speech
from quantumarcade.widgets.paint import Painter

CODE = "pl"  # for its three plural forms: 1 wire, 2 wires, 5 wires
FORM_MARKS = "①②③"
_LETTERS = "абцдефгчийклмнопщрстувшхыз"
_DISGUISE = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())

# All that may stay as it is, beside single letters as in q0, |i⟩ and a seat's badge.
_GATE_LABELS = "|".join(gate.label for gate in GATES.values())
_GATE_NAMES = "|".join(GATES)
_NOTATION = re.compile(
    "|".join(
        [
            rf"\bC*({_GATE_LABELS})(?![A-Za-z])",
            rf"\bc*({_GATE_NAMES})\b",  # as a move is typed
            r"\b(Ctrl|Alt|Meta)\+\S+",  # a shortcut, which Qt spells
            *map(re.escape, ORIGINALS),
        ]
    )
)
_PROPERTIES = (
    *("text", "placeholderText", "prefix", "suffix", "specialValueText", "title", "windowTitle"),
    *("toolTip", "accessibleName", "accessibleDescription"),
)
_POINTER_STEP = 30


def disguised(text: str) -> str:
    parts = re.split(r"(\{[^{}]*\})", text)
    return "".join(part if part.startswith("{") else part.translate(_DISGUISE) for part in parts)


def compile_language(template: Catalog, folder: Path) -> Language:
    """Each plural form ends in a mark of its own."""
    catalogue = Catalog(locale=CODE, charset="utf-8", fuzzy=False)
    for entry in template:
        if entry.pluralizable:
            one, several = entry.id
            forms = [disguised(text) + mark for text, mark in zip((one, several, several), FORM_MARKS, strict=True)]
            catalogue.add(entry.id, forms)
        elif entry.id:
            catalogue.add(entry.id, disguised(entry.id))
    path = folder / CODE / "LC_MESSAGES" / f"{DOMAIN}.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)
    return Language(CODE, folder)


class Proofreader:
    """Reads all that a window shows or says, and notes each lookup that the catalogue can't answer."""

    def __init__(self, template: Catalog, monkeypatch) -> None:
        self.read: set[str] = set()
        self._missed: set[str] = set()

        def note_text(text):
            self.read.add(text)

        def note_lookup(text):
            if text not in template:
                self._missed.add(text)

        _tap(monkeypatch, gettext.GNUTranslations, "gettext", 1, note_lookup)
        _tap(monkeypatch, gettext.GNUTranslations, "ngettext", 1, note_lookup)
        _tap(monkeypatch, Painter, "text", 2, note_text)
        _tap(monkeypatch, speech.QtGui, "QAccessibleAnnouncementEvent", 1, note_text)
        _tap(monkeypatch, controls, "plain_tip", 0, note_text)

    @property
    def faults(self) -> list[str]:
        faults = [f"Not in the catalogue: {text!r}" for text in self._missed]
        by_words = {}
        for text in sorted(self.read):
            if words := re.findall("[A-Za-z]{2,}", _NOTATION.sub(" ", text)):
                by_words.setdefault(" ".join(dict.fromkeys(words)), text)
        return sorted(faults) + [f"Not translated: {words!r} in {text!r}" for words, text in by_words.items()]

    def look(self, window: QWidget) -> None:
        QApplication.processEvents()
        window.grab()
        for widget in (window, *window.findChildren(QWidget)):
            for part in (widget, *widget.actions()):
                self.read.update(_texts_of(part))

    def point_everywhere(self, window: QWidget) -> None:
        """Painted widgets make up a tooltip for the place."""
        self.look(window)
        for x in range(0, window.width(), _POINTER_STEP):
            for y in range(0, window.height(), _POINTER_STEP):
                if widget := window.childAt(x, y):
                    at = widget.mapFrom(window, QPoint(x, y))
                    QApplication.sendEvent(widget, QHelpEvent(QEvent.Type.ToolTip, at, widget.mapToGlobal(at)))


def _tap(monkeypatch, owner, name, place, listen):
    """Passes on one argument of each call, and lets the call go ahead."""
    real = getattr(owner, name)

    def tapped(*arguments, **keywords):
        listen(arguments[place])
        return real(*arguments, **keywords)

    monkeypatch.setattr(owner, name, tapped)


def _texts_of(part: QWidget | QAction) -> list[str]:
    values = [part.property(name) for name in _PROPERTIES]
    if isinstance(part, QComboBox | QListView):
        model = part.model()
        values += [model.index(row, 0).data() for row in range(model.rowCount())]
    if isinstance(part, QTreeWidget):
        rows = [part.headerItem(), *map(part.topLevelItem, range(part.topLevelItemCount()))]
        values += [row.text(column) for row in rows for column in range(part.columnCount())]
    return [html.unescape(re.sub("</?(qt|br)>", " ", value)) for value in values if isinstance(value, str)]
