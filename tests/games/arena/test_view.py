import pytest
from PySide6.QtCore import Qt

from quantumarcade.dice import Dice
from quantumarcade.engine.sides import Side
from quantumarcade.games.arena.narrator import NARRATOR
from quantumarcade.games.arena.rules import RULES
from quantumarcade.games.arena.view import words
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Result
from tests.driving import scripted
from tests.games.arena.battles import battle, on_field

AIM, SHIELD = 0, 2
APPROACH = ("go c7", "go g1", "go c5", "go g3", "go d4", "go f4")


@pytest.fixture
def duel(arcade):
    """A on d4 with H, H and X, across the water from B on f4."""
    arcade.start(scripted("arena", *APPROACH, seats=("human", "human"), seed=3))
    assert arcade.match.state.fighters[0].hand == ("h", "h", "x")
    return arcade


def test_move_aim_drop_a_card_and_fire_the_circuit_on_screen(duel):
    duel.click(on_field(duel, "d5"))
    duel.click_on(duel.view.tools["grenade"])
    duel.click(on_field(duel, "e3"))
    assert duel.note == "B: 32 × 25% (in water) × 52% (exposure) = 4.2."
    duel.place("x", AIM)
    assert "from 25% to 75%. Damage to B: 4.2 → 12.5" in duel.note
    duel.place("h", SHIELD)
    duel.click_on(duel.view.box)
    editor = duel.view.whole_circuit.editor
    on_screen = (editor.columns.setup.ops_around(()), editor.dials)
    duel.press("end")
    duel.settle()
    assert duel.match.log[6] == "go d5 grenade e3 x:c shield h"
    assert "X took the “in water” factor from 25% to 75%" in duel.note
    circuit = duel.match.awaiting_at(7).circuit
    assert on_screen == (circuit.ops, [Exact(circuit).bloch(qubit) for qubit in range(circuit.qubits)])
    assert 100 - duel.match.scores[1] == pytest.approx(12.5, abs=4)


def test_a_blast_that_would_hit_the_thrower_is_warned_of(duel):
    duel.type("4")
    duel.click(on_field(duel, "e4"))
    assert (duel.view.turn.attack.strike.victims, duel.note) == ((0, 1), "This blast hits you too!")


def test_a_replay_gives_back_the_aim_with_its_cards(duel):
    duel.click(on_field(duel, "d5"))
    duel.type("4")
    duel.place("x", AIM)
    move = str(duel.view.turn.move(duel.bench.draft.ops))
    duel.tab.enter_replay()
    duel.tab.leave_replay()
    duel.press("end")
    assert duel.match.log[6] == move


def test_a_turn_by_keys_alone(duel):
    duel.type("3")
    duel.type("x")
    duel.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    duel.settle()
    duel.view.take_focus()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Space, Qt.Key.Key_1):
        duel.key(key)
    duel.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert duel.match.log[6::2] == ["go d4 rifle f4 x:p1", "go g4"]


def test_a_shield_survives_a_change_of_aim_and_refusals_say_why(duel):
    duel.place("h", SHIELD)
    duel.place("x", AIM)
    duel.type("2")
    assert "reaches no rival" in duel.note
    duel.click(on_field(duel, "a1"))
    assert "out of reach" in duel.note
    duel.click_on(duel.view.tools["move"])
    duel.click(on_field(duel, "c4"))
    duel.press("end")
    assert duel.match.log[-1] == "go c4 shield h"


def test_choosing_the_aimed_weapon_or_target_again_or_stepping_back_keeps_the_cards(duel):
    duel.place("x", AIM)
    duel.click_on(rifle := duel.view.tools["rifle"])
    duel.click(on_field(duel, "f4"))
    duel.click(on_field(duel, "c4"))
    assert rifle.isChecked()
    duel.press("end")
    assert duel.match.log[6] == "go c4 rifle f4 x:c"


def test_a_grenade_is_never_aimed_at_the_thrower_alone(arcade):
    arcade.start(scripted("arena", seats=("human", "human")))
    arcade.type("4")
    assert "reaches no rival" in arcade.note
    arcade.press("end")
    assert "grenade" not in arcade.match.log[0]


def test_a_shield_that_raises_the_exposure_is_warned_of(arcade):
    arcade.start(scripted("arena", "go c7", "go g1", "go c5", "go g3", seats=("human", "human"), seed=3))
    arcade.click(on_field(arcade, "b5"))
    arcade.place("x", shield := arcade.view.turn.shield_wire)
    assert ("from 40% to 60%, so you would take more" in arcade.note, arcade.view.shown_note.is_problem) == (True, True)
    arcade.place("h", shield)
    assert ("lowers" in arcade.note, arcade.view.shown_note.is_problem) == (True, False)


def test_what_does_not_change_is_not_told_as_a_change():
    before = battle("d4", "d5")
    after = RULES.play(before, RULES.parse_move("go d4 knife d5 z:c"), Dice(0)).state
    events = RULES.resolve(after, Result({0: 1}, ()), Dice(0)).events
    assert "Z left the “firm footing” factor at 100%." in NARRATOR.story(events, [Side("A"), Side("B")])
    assert [words.loss(amount) for amount in (0, 0.4, 0.6)] == ["0", "0", "−1"]


def test_the_coach_tells_staying_from_going(duel):
    coach, seen = duel.match.game.coach, duel.match.observe(0)
    assert [str(coach.describe(seen, RULES.parse_move(move))) for move in ("go d4", "go d5")] == [
        "Stay on d4",
        "Go to d5",
    ]
