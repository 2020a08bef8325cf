"""A run on its table."""

import math
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.session import Session
from quantumarcade.games.blackjack.cards import suit, value
from quantumarcade.games.blackjack.run import circuit
from quantumarcade.games.blackjack.run.bosses import BOSSES
from quantumarcade.games.blackjack.run.charms import CHARMS
from quantumarcade.games.blackjack.run.gate_cards import CX, GATE_CARDS, H, X, Z
from quantumarcade.games.blackjack.run.moves import Take
from quantumarcade.games.blackjack.run.pay import FLUSH, payout
from quantumarcade.games.blackjack.run.state import Phase, target_of
from quantumarcade.games.blackjack.view.boss_art import COSTUMES, draw_noise
from quantumarcade.games.blackjack.view.charts import _whole_labels
from quantumarcade.games.blackjack.view.guide import Lesson, Target
from quantumarcade.games.blackjack.view.view import View
from quantumarcade.games.blackjack.view.words import gate_sentence
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Measure
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.bench.sheets import from_bench
from quantumarcade.widgets.table.game_view import Takeover
from tests.driving import Hands, drawn, scripted
from tests.games.blackjack.runs import card
from tests.runs import lucky_run

NINE_OF_SPADES = 0b11001
TENS = drawn(*[0b11100] * 5)


def scene_with(**changes):
    scene = Session(scripted("blackjack", run=True)).scene_for(0)
    usual = {"player": (NINE_OF_SPADES,), "starts": ("1", "−", "+", "0", "−"), "gates": (H, H, X, Z)}
    return replace(scene, seen=replace(scene.seen, **usual | changes))


@pytest.fixture
def view(qtbot):
    made = View()
    qtbot.addWidget(made)
    made.resize(1366, 720)
    made.show()
    return made


def show(view, **changes):
    view.present(scene_with(**changes), Takeover())
    QApplication.processEvents()
    return Hands(view, view.bench)


def test_the_tab_opens_on_a_run(arcade):
    arcade.window.show_tab("blackjack")
    assert arcade.view.preset_button.text() == "Rules: The Run"
    assert [wire.start for wire in arcade.bench.draft.setup.wires] == list(arcade.match.state.starts)
    assert [tile.op().name for tile in arcade.bench.gates.tiles] == [gate.name for gate in arcade.match.state.gates]


def test_each_gate_costs_pay_and_a_sure_16_doubles_it(view):
    hands = show(view)
    assert (view.pay.pay.multiplier, view.pay.pay.total) == (7, 70)
    hands.place("h", 4)
    assert (view.pay.pay.multiplier, view.pay.pay.daring) == (11, 5)
    assert view.shown_note.text == (
        "H turns |−⟩ into |1⟩. The card will be 7 or 8. Chance of 16: 25% → 50%. "
        "Aiming at 16 with a risk of a bust is daring: multiplier +5."
    )
    hands.place("h", 2)
    pay = view.pay.pay
    assert (pay.multiplier, pay.sum_text) == (5, "→ 100–200")
    assert [chance for _, chance in pay.doublers] == pytest.approx([1, 0.5])
    assert pay.total == payout(view.scene.seen, view.bench.draft.ops, 0b10011).total


def test_a_hand_with_no_gates_left_is_drawn_and_says_so(view):
    show(view, gates=())
    assert not view.grab().isNull()
    assert view.bench.draft.setup.locked == "This hand's gates are all spent."


def test_the_buttons_give_the_terms_of_standing_and_the_risk_of_a_hit(view):
    """A flush of 9 and 4 pays double on standing. The wires give only a 7 or an 8, until an X makes room for a 3."""
    hands = show(view, player=(NINE_OF_SPADES, 0b00101), dealer=(0b11100,), starts=("1", "0", "+", "0", "1"))
    stand, hit = (view.buttons.find_button(name) for name in ("stand", "hit"))
    assert (stand.action.detail, hit.action.detail) == (f"50% to win {payout(view.scene.seen).total}", "100% to bust")
    assert FLUSH in payout(view.scene.seen).bonuses
    assert (stand.action.primary, hit.action.primary) == (True, False)
    hands.place("x", 4)
    assert (hit.action.detail, hit.action.primary) == ("50% to bust", True)


def gold_buttons(view):
    return [name for name in ("stand", "hit") if view.buttons.find_button(name).action.primary]


def test_no_move_that_surely_loses_the_run_is_gold(view):
    """On 13 the wires give a 7 or an 8, and after an X a 3 or a 4. So a hit pays 220 at most, and standing 70."""
    last = {"player": (card(5), card(8, "♦")), "dealer": (card(10),), "starts": tuple("00+01"), "hand_number": 4}
    show(view, **last, chips=target_of(0, 1) - 70)
    assert gold_buttons(view) == ["stand"]
    hands = show(view, **last, chips=target_of(0, 1) - 102)
    assert (gold_buttons(view), view.buttons.find_button("stand").action.detail) == ([], "loses the run")
    assert view.standing.accessibleDescription().endswith("Last hand! · 102 to go")
    assert view.caption.note.text.startswith("You need 102, and standing pays 70 at most.")
    hands.place("x", 4)
    assert gold_buttons(view) == ["hit"]
    show(view, **last, chips=target_of(0, 1) - 221).place("x", 4)
    assert gold_buttons(view) == []


def test_a_stand_that_will_probably_lose_is_not_gold(view):
    show(view, player=(card(10),), dealer=(card(3),), starts=tuple("00011"))
    assert view.host.standing_chance() < 0.3
    assert (gold_buttons(view), view.pay.pay.heading, view.pay.pay.total) == ([], "This hit can only bust", 0)


def test_the_pay_is_that_of_the_only_card_that_survives(view):
    show(view, starts=tuple("00+01"))
    assert (view.pay.pay.sum_text, view.pay.pay.doublers[0]) == ("×2 = 140", ("×2 on 16", 1))


@pytest.mark.parametrize("wire", [3, 4])
def test_a_cx_on_either_tangled_wire_unlinks_them_and_says_how_to_move_it(view, wire):
    show(view, bosses=(BOSSES["tangle"],), gates=(CX,), starts=tuple("000+0")).place("cx", wire)
    assert [math.hypot(*arrow) for arrow in view.bench.editor.dials] == pytest.approx([1] * 5)
    assert "Drag either end" in view.shown_note.text


def test_a_stakes_noise_shows_on_the_gates_and_in_their_sentence(view):
    hands = show(view, stake=2, starts=tuple("0100−"))
    hands.place("z", 0)
    assert view.shown_note.text == "Z leaves |0⟩ as it is. Noise scrambles it 10% of the time."
    assert view.bench.draft.setup.draft_emblem is draw_noise
    hands.place("x", 4)
    hands.place("h", 4)
    assert [bar.text for bar in view.shown_chart.bars if bar.text] == ["9.5%", "90.5%"]


def test_a_chance_that_stays_the_same_is_not_reported(view):
    show(view, starts=tuple("00000")).place("x", 1)
    assert view.shown_note.text == "X turns |0⟩ into |1⟩."


def test_the_shares_of_measured_shots_total_100():
    assert _whole_labels([0.334, 0.333, 0.333, 0]) == ["34%", "33%", "33%", ""]


def test_each_trick_has_its_own_costume_and_the_last_table_its_own_look(view):
    assert {boss.kind for boss in BOSSES.values()} == {"none", *COSTUMES}
    assert len({costume.role for costume in COSTUMES.values()}) == len(COSTUMES)
    show(view, table=4, bosses=(BOSSES["storm"],) * 5)
    assert (view.is_finale, view.track.accessibleDescription().split(".")[0]) == (True, "The final table")
    show(view)
    assert not view.is_finale


def test_the_guide_rings_no_words(view):
    show(view)
    assert not any(view.pointing_for(Lesson("", each)).has_ring for each in (Target.HIT, Target.CHIPS, Target.PAY))


def test_a_card_serves_once(view):
    hands = show(view)
    hands.place("x", 3)
    hands.place("x", 0)
    assert (hands.draft, view.shown_note.text) == ("x:3", "You have no X card left in this hand.")


def test_the_suit_wires_say_what_a_flush_needs(view):
    show(view)
    assert (suit(NINE_OF_SPADES), view.bench.editor.captions[:2]) == ("spades", ["♠ ✓", "♠ needs 0"])
    assert view.pay.pay.doublers[1][0] == "×2 if all ♠"


def test_h_on_a_wire_that_was_measured_early_says_why_it_fails(view):
    hands = show(view, bosses=(BOSSES["peek"],), starts=("0", "0", "0", "+", "0"))
    hands.place("h", 3)
    assert view.shown_note.text == "H can't help: this wire was measured, and is now a hidden 0 or 1."


def test_an_entangled_wire_is_not_called_measured_because_another_was():
    lead_in = (Op("measure", 3), Op("h", 0), Op("x", 1, controls=(0,)))
    assert gate_sentence(Setup(), lead_in, Op("h", 1)) == "The wire now reads 1 with chance 50%."


@pytest.mark.parametrize(
    "boss", [each for each in BOSSES.values() if all(op.is_reversible for op in each.before + each.after)]
)
def test_the_lab_gets_the_circuit_that_the_table_charts(view, boss):
    show(view, bosses=(replace(boss, error=0),))
    sheet = from_bench("", view.bench.draft.setup, (Op("h", 4),))
    assert Exact(sheet.circuit).odds() == pytest.approx(circuit.odds(view.scene.seen, (Op("h", 4),)).cards)


def test_a_card_is_read_one_qubit_at_a_time_and_marked_only_when_whole(view):
    match = scripted("blackjack", "hit", drawn(0b00110), run=True)
    session = Session(match)
    view.present(session.scene_for(0, 1), Takeover())
    view.present(replace(session.scene_for(0), just_happened=True), Takeover())
    (motion,) = view.reveal._moving
    steps = []
    for now in range(0, motion.duration(), 10):
        motion.setCurrentTime(now)
        step = (view.readouts.reading.qubits, any(bar.mark for bar in view.shown_chart.bars))
        steps += [step] * (step not in steps)
    assert steps == [(tuple(range(read)), read == 5) for read in range(6)]


def test_a_finished_hand_stays_until_the_player_goes_on(arcade):
    arcade.start(scripted("blackjack", run=True))
    first = arcade.match.state.player
    arcade.press("stand")
    arcade.settle()
    spread = arcade.view.felt.spread
    assert (spread.player, spread.outcome is not None, arcade.match.state.hand_number) == (first, True, 2)
    assert arcade.bench.draft.setup.locked
    arcade.press("next_hand")
    assert (arcade.view.felt.spread.player, arcade.bench.draft.setup.locked) == (arcade.match.state.player, "")


def at_the_shop():
    match = scripted("blackjack", run=True)
    while match.state.phase is not Phase.SHOPPING:
        assert not isinstance(match.awaiting, Ending)
        match.take(TENS if isinstance(match.awaiting, Measure) else "stand")
    return match


def test_the_shop_shows_the_next_boss_and_a_click_takes_an_offer(arcade):
    arcade.start(at_the_shop())
    view = arcade.view
    run = arcade.match.state
    assert (view.shop.isVisible(), view.bench.isVisible()) == (True, False)
    assert view.dealer.dealer.remark.text == run.bosses[1].sentence
    view.shop.deaf.stop()
    arcade.click_on(view.shop.offers[Take(run.offers[0])])
    assert (view.shop.isVisible(), view.bench.isVisible()) == (False, True)
    assert run.offers[0].name in view.charms.accessibleDescription()


@pytest.mark.parametrize("size", [(1024, 592), (1920, 1032)])
def test_no_boss_charm_or_full_hand_is_cut_short(view, cut, size):
    view.resize(*size)
    charms = Dice(0).shuffled(CHARMS.values()) * 4
    for place, boss in enumerate(BOSSES.values()):
        held = (0b00000, 0b00001, 0b00010, 0b00011)
        show(view, bosses=(boss,), charms=tuple(charms[4 * place :][:4]), gates=GATE_CARDS, player=held, chips=1234)
        view.grab()
    assert (cut, sum(map(value, held))) == ([], 12)


def test_the_shop_keeps_the_felt_after_the_help_and_shows_a_refusal(arcade):
    arcade.start(lucky_run(lambda run: run.phase is Phase.SHOPPING))
    view = arcade.view
    for _ in range(2):
        arcade.tab.toggle_help()
    assert (view.shop.isVisible(), view.felt.isVisible()) == (True, False)
    arcade.tab.open_review()
    assert view.aside.isVisible()
    assert view.aside.note.text.startswith("The review comes once the game is over.")
