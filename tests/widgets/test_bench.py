import math

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.gates import GATES
from quantumarcade.widgets.bench.bench import Bench
from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.setup import Fixed, Setup, Tile, Wire
from tests.driving import LEFT, NO_KEYS, RIGHT, Hands

Key, SHIFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier
WIRES = tuple(Wire(f"q{qubit}") for qubit in range(3))
PALETTE = (*map(Tile, GATES), Tile("x", controlled=True))
FIXED = (tuple(Fixed(Op("h", qubit)) for qubit in range(3)),)


@pytest.fixture
def hands(qtbot):
    window, bench = QWidget(), Bench()
    column = QVBoxLayout(window)
    column.addSpacing(100)
    column.addWidget(bench)
    window.resize(800, 420)
    qtbot.addWidget(window)
    bench.set_up(Setup(WIRES, FIXED, palette=PALETTE))
    window.show()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    bench.editor.setFocus()
    made = Hands(window, bench)
    made.refusals = []
    bench.draft.refused.connect(made.refusals.append)
    return made


def test_a_drop_goes_before_or_after_other_gates_but_never_before_a_fixed_one(hands):
    hands.place("x", 1)
    hands.place("z", 1, 9)
    hands.place("s", 1, 2)
    hands.place("t", 1, 0)
    assert hands.draft == "t:1 x:1 s:1 z:1"


def test_dragging_moves_a_gate(hands):
    for gate in ("x", "y", "z"):
        hands.place(gate, 0)
    hands.drag(hands.slot(0, 1), hands.slot(0, 2))
    assert hands.draft == "y:0 x:0 z:0"
    hands.drag(hands.slot(0, 3), hands.slot(2, 1))
    assert hands.draft == "y:0 x:0 z:2"


@pytest.mark.parametrize("way", ["drag off", "right-click", "delete", "button"])
def test_removing_a_gate(hands, way):
    hands.place("x", 0)
    gate = hands.slot(0, 1)
    if way == "drag off":
        hands.drag(gate, hands.window.mapToGlobal(QPoint(300, 30)))
    else:
        hands.click(gate, RIGHT if way == "right-click" else LEFT)
    if way == "delete":
        hands.key(Key.Key_Delete)
    if way == "button":
        editor = hands.bench.editor
        hands.click(editor.viewport().mapToGlobal(editor.grid.remove_button(Slot(0, 1)).center().toPoint()))
    assert hands.draft == ""


def test_escape_or_a_drop_outside_the_window_cancels(hands):
    hands.place("x", 0)
    hands.drag(hands.slot(0, 1), hands.window.mapToGlobal(QPoint(-50, -50)))
    hands.hold(hands.tile("z"), slot := hands.slot(1))
    assert len(hands.bench.draft.shown) == 2
    hands.key(Key.Key_Escape)
    hands.release(slot)
    assert hands.bench.draft.shown == (Op("x", 0),)


def test_fixed_gates_stay(hands):
    hands.drag(hands.slot(0, 0), hands.slot(1))
    hands.click(hands.slot(0, 0), RIGHT)
    assert (hands.draft, len(hands.bench.editor.columns.fixed)) == ("", 3)


def test_click_a_gate_then_a_slot(hands):
    hands.click(hands.tile("t"))
    hands.move(hands.slot(2))
    assert (hands.draft, hands.bench.draft.shown) == ("", (Op("t", 2),))
    hands.click(hands.slot(2, 1))
    assert hands.draft == "t:2"


def test_keys_alone(hands):
    hands.type("hxS")
    hands.key(Key.Key_Down)
    hands.type("vY")
    hands.type("-pi/4")
    hands.key(Key.Key_Return)
    assert hands.draft == "h:0 x:0 sdg:0 sx:1 ry(-pi/4):1"
    hands.key(Key.Key_Down, SHIFT)
    hands.key(Key.Key_Up)
    hands.key(Key.Key_Delete)
    assert hands.draft == "h:0 x:0 sdg:0 ry(-pi/4):2"


def test_the_palette_works_by_keyboard(hands):
    hands.bench.gates.setFocus()
    for key in (Key.Key_Right, Key.Key_Space, Key.Key_Down, Key.Key_Return):
        hands.key(key)
    assert hands.draft == "x:1"


def test_undo_and_redo(hands):
    hands.place("x", 0)
    hands.place("y", 1)
    hands.click_on(hands.bench.undo_button)
    assert hands.draft == "x:0"
    hands.click_on(hands.bench.redo_button)
    assert hands.draft == "x:0 y:1"
    hands.click_on(hands.bench.undo_button)
    hands.place("z", 2)
    assert (hands.draft, hands.bench.redo_button.isEnabled()) == ("x:0 z:2", False)


def test_the_dial_snaps_to_eighths_of_pi_and_is_one_undo_step(hands):
    hands.place("rx", 1)
    dial = hands.bench.angle_editor.dial
    hands.drag(*(dial.mapToGlobal(dial.point_for(angle).toPoint()) for angle in (0.1, -1.2)))
    assert (hands.draft, hands.bench.angle_editor.box.text()) == ("rx(-3pi/8):1", "−3π/8")
    hands.bench.undo()
    assert hands.draft == "rx(pi/2):1"


def test_a_typed_angle_is_previewed_and_kept_without_enter(hands):
    hands.type("Z1,57")
    assert hands.bench.angle_editor.degrees.text() == "= 89.95°"
    assert hands.bench.finished_ops() == (Op("rz", 0, 1.57),)


def test_a_large_bare_number_offers_degrees(hands):
    hands.place("ry", 0)
    hands.type("-45")
    assert hands.bench.draft.shown == (Op("ry", 0, -45),)
    hands.key(Key.Key_Return)
    assert "radians" in hands.refusals[-1]
    hands.key(Key.Key_Return)
    assert hands.draft == "ry(-pi/4):0"


def test_half_typed_nonsense_is_not_previewed(hands):
    hands.type("Y1/0")
    assert hands.bench.draft.shown == (Op("ry", 0, math.pi / 2),)


def test_a_bad_angle_says_why_and_changes_nothing(hands):
    hands.type("Zabc")
    hands.key(Key.Key_Return)
    assert "'abc' is not an angle" in hands.refusals[-1]
    hands.key(Key.Key_Escape, NO_KEYS)
    assert hands.bench.finished_ops() == (Op("rz", 0, math.pi / 2),)


def test_a_controlled_gate_is_one_object_with_two_ends(hands):
    hands.place("cx", 1)
    assert hands.draft == "cx:0,1"
    hands.click(hands.slot(2, 1))
    assert hands.draft == "cx:2,1"
    hands.drag(hands.slot(1, 1), hands.slot(0, 1))
    assert hands.draft == "cx:2,0"
    hands.drag(hands.slot(0, 1), hands.slot(2, 1))
    assert hands.draft == "cx:0,2"
    hands.click(hands.slot(0, 1), RIGHT)
    assert hands.draft == ""


def test_a_refused_drop_says_why(hands):
    def refusal(ops):
        return "Not on q2." if any(op.target == 2 for op in ops) else ""

    hands.bench.set_up(Setup(WIRES, palette=PALETTE, refusal=refusal))
    hands.place("x", 2)
    assert (hands.draft, hands.refusals[-1]) == ("", "Not on q2.")
    hands.bench.set_up(Setup(WIRES, palette=PALETTE, locked="Wait."))
    hands.place("x", 0)
    hands.type("x")
    assert (hands.draft, hands.refusals[-2:]) == ("", ["Wait.", "Wait."])


def test_a_long_circuit_scrolls_and_drops_still_land(hands):
    hands.type("x" * 40)
    assert hands.bench.editor.horizontalScrollBar().value() > 0
    hands.place("z", 0, 38)
    assert hands.bench.draft.ops.index(Op("z", 0)) == 37


def test_every_gate_has_a_tooltip_in_words(hands):
    tips = [hands.bench.gates.tip(index) for index in range(len(PALETTE))]
    assert len(set(tips)) == len(PALETTE)
    editor = hands.bench.editor
    assert "The game placed this gate" in editor.tip_at(editor.grid.centre(Slot(0, 0)))
