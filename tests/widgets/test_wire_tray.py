"""A table's wires and its hand of cards."""

import pytest
from PySide6.QtCore import QRect

from quantumarcade.quantum.circuit import Op
from quantumarcade.widgets import motion, paint
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.setup import Setup, Tile, Wire
from quantumarcade.widgets.kit import wire_art
from quantumarcade.widgets.kit.art import PLAIN_TRAY
from quantumarcade.widgets.kit.wires import WireTray

ZERO = (0, 0, 1)
ONE = (0, 0, -1)


@pytest.fixture
def tray(qtbot):
    made = WireTray(PLAIN_TRAY)
    qtbot.addWidget(made)
    made.set_up(Setup((Wire("a"),), palette=(Tile("h"),) * 5))
    made.resize(600, 200)
    made.show_dials([ZERO])
    made.show()
    return made


def test_a_frame_of_a_dials_swing_paints_no_gate(tray, monkeypatch):
    painted = []
    monkeypatch.setattr(wire_art, "draw_draft", lambda *_: painted.append(True))
    tray.editor.viewport().grab(tray.editor.tray_grid.dials_strip)
    assert not painted
    tray.editor.viewport().grab(QRect(0, 0, 200, 100))
    assert painted


def test_a_dial_swings_for_a_preview_unless_the_drag_has_just_moved_it(tray, monkeypatch):
    monkeypatch.setattr(motion, "_reduced", False)
    editor = tray.editor
    tray.draft.show_preview(Edit((), (Op("h", 0),), 0))
    editor._since_change.stop()
    editor.show_dials([ONE])
    assert editor._swing.is_playing
    editor.show_dials([ZERO])
    assert not editor._swing.is_playing


def test_a_caption_keeps_clear_of_the_next_card(tray):
    tray.gates.resize(504, 190)
    assert [tray.gates.covered(index) > 0 for index in range(5)] == [True] * 4 + [False]


def test_a_scrap_of_text_is_not_left_alone_on_the_last_line():
    assert paint._glued("Y swaps + with −.") == "Y swaps + with\N{NO-BREAK SPACE}−."
