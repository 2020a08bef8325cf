"""Whatever people call a player, a wire, a circuit or a file is shown as that text, in a sentence that still reads."""

import json
import re
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6 import QtGui
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QHelpEvent, QTextDocumentFragment, QTextLayout
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QToolTip, QWidget

from quantumarcade.engine.events import Ending
from quantumarcade.engine.record import load_match
from quantumarcade.formats.exports import export
from quantumarcade.games import GAMES, find_game
from quantumarcade.quantum.circuit import Circuit, parse_op
from quantumarcade.quantum.sheet import Sheet, parse_sheet
from quantumarcade.quantum.tally import Tally
from quantumarcade.text import isolated
from quantumarcade.widgets.controls import FitLabel
from quantumarcade.widgets.paint import Painter, text_width

ROOT = Path(__file__).parents[2]
# Each has a mark by which it is found again, however the rest of it has been mangled.
MARKUP, BACKWARDS, STEERING = "Ω<b>&lt{0}🎲", "שרה 7", "Ψ\u202eab"
NAMES = (MARKUP, BACKWARDS, STEERING)


class Reader:
    """Gathers all that a person can read, as Qt would show it."""

    def __init__(self, window, monkeypatch):
        self.window, self.texts = window, set()
        paint = Painter.text
        monkeypatch.setattr(
            Painter,
            "text",
            lambda painter, rect, text, *a, **k: self.texts.add(text) or paint(painter, rect, text, *a, **k),
        )
        monkeypatch.setattr(QToolTip, "showText", lambda _, text, *more: self._add_guessed(text))

    def _add_guessed(self, text):
        self.texts.add(QTextDocumentFragment.fromHtml(text).toPlainText() if QtGui.Qt.mightBeRichText(text) else text)

    def read(self, tips=False):
        self.window.repaint()
        QApplication.processEvents()
        for widget in self.window.findChildren(QWidget):
            if not widget.isVisible():
                continue
            self._add_guessed(widget.toolTip())
            if isinstance(widget, QLabel) and not isinstance(widget, FitLabel):
                is_plain = widget.textFormat() == Qt.TextFormat.PlainText
                (self.texts.add if is_plain else self._add_guessed)(widget.text())
            for each in (*widget.findChildren(QAction), *[widget] * isinstance(widget, QAbstractButton)):
                self.texts.add(re.sub("&(.)", r"\1", each.text()))
            if tips and not widget.findChild(QWidget):
                for point in (
                    QPoint(x, y) for x in range(20, widget.width(), 45) for y in range(20, widget.height(), 35)
                ):
                    QApplication.sendEvent(widget, QHelpEvent(QEvent.Type.ToolTip, point, widget.mapToGlobal(point)))

    def check(self):
        assert all(any(mark in text for text in self.texts) for mark in "ΩשΨ")
        for text in self.texts:
            assert text.count("Ω") == text.lower().count(MARKUP.lower()) or "…" in text, text
            assert all(reads_in_order(line) for line in text.splitlines() if "ש" in line or "Ψ" in line), ascii(text)


def reads_in_order(text):
    """Left to right as Qt lays it out, apart from the inside of a right-to-left name."""
    text = text.replace("🎲", "?")  # Qt counts it as two
    layout = QTextLayout(text)
    layout.beginLayout()
    layout.createLine().setLineWidth(1e5)
    layout.endLayout()
    outside = text.replace(BACKWARDS, "ש".ljust(len(BACKWARDS)))
    places = [k for k, letter in enumerate(outside) if letter == "ש" or "!" <= letter <= "~"]
    lefts = [run.positions()[0].x() for k in places for run in layout.glyphRuns(k, 1)]
    return all(left <= right for left, right in pairwise(lefts))


@pytest.fixture
def reader(arcade, monkeypatch):
    return Reader(arcade.window, monkeypatch)


def test_the_check_can_tell_a_scrambled_sentence(qapp):
    for name in (BACKWARDS, STEERING):
        assert not reads_in_order(f"{name}: 12 points")
        assert reads_in_order(f"{isolated(name)}: 12 points")
    assert text_width(isolated(BACKWARDS), 14) == text_width(BACKWARDS, 14), "the fence itself is invisible"


@pytest.mark.parametrize("game", GAMES)
def test_players_names(arcade, reader, game):
    records = [json.loads(path.read_text()) for path in sorted((ROOT / "tests/records").glob(f"{game}-*"))]
    records.sort(key=lambda each: len(each["log"]))  # a short game has a quick review
    record = next(
        each
        for each in records
        if (match := load_match(json.dumps(each), find_game)).has_moves and isinstance(match.awaiting, Ending)
    )
    seats = len(record["seats"])
    for first in range(0, len(NAMES), seats):
        named = record | {"seats": ["human"] * seats, "names": (NAMES * 3)[first : first + seats]}
        match = load_match(json.dumps(named), find_game)
        arcade.start(match.up_to(next(k for k, entry in enumerate(match.log) if isinstance(entry, str))))
        reader.read()  # a turn, or the curtain before it
        arcade.start(match)
        reader.read(tips=True)
        for step in range(1, min(len(match.log), 4) + 1):
            arcade.tab.enter_replay(step)
            reader.read()
        arcade.tab.leave_replay()
        arcade.tab.open_review()
        arcade.wait(lambda: arcade.tab.reviewer.panel.review)
        reader.read()
    reader.check()


def test_names_of_wires_circuits_lessons_events_and_files(arcade, reader, tmp_path):
    def written(name, document):
        (path := tmp_path / name).write_text(json.dumps(document))
        return path

    window, lab = arcade.window, arcade.window.lab()
    lab.open(parse_sheet(json.dumps({"format": 1, "title": MARKUP, "notice": MARKUP, "wires": NAMES, "gates": []})))
    reader.read()
    for wire in range(3):
        arcade.place("h", wire)
        reader.read(tips=wire == 2)

    lesson = json.loads((ROOT / "resources/lessons/three.qlesson").read_text(encoding="utf-8"))
    del lesson["prediction"]
    window.open_file(written("mine.qlesson", lesson | {"title": MARKUP, "text": MARKUP, "wires": NAMES}))
    for wire in range(3):
        arcade.place(arcade.bench.gates.tiles[0].op().name, wire)
        reader.read()

    window.show_tab("arena")
    arcade.tab.open_workshop()
    event = {"sources": [{"name": name, "damage": 9} for name in NAMES], "players": [{"name": name} for name in NAMES]}
    arcade.tab.workshop.page.open_file(written("event.json", event))
    reader.read(tips=True)

    for name in NAMES:
        window.open_file(tmp_path / name)  # there is no such file
        reader.read()
    reader.check()


def test_exports_keep_names_as_text(monkeypatch):
    import matplotlib

    sheet = Sheet(Circuit(3, (parse_op("h:0"),)), (MARKUP, BACKWARDS, "$x^$ '\"\\"), title="</svg>$\\frac$")
    assert parse_sheet(export("lab", sheet, Tally(3, None, {})).decode()) == sheet
    line = re.search("^WIRES = .*", export("qiskit", sheet, Tally(3, None, {})).decode(), re.MULTILINE)[0]
    exec(line, scope := {})
    assert tuple(scope["WIRES"]) == sheet.names
    monkeypatch.setitem(matplotlib.rcParams, "svg.fonttype", "none")  # text, where there would be outlines
    picture = ElementTree.fromstring(export("circuit.svg", sheet, Tally(3, None, {})))
    assert {*sheet.names, sheet.title} <= set(picture.itertext())
