import pytest
from PySide6.QtCore import QPointF

from quantumarcade.engine.events import Resigned
from quantumarcade.games.blackjack.cards import value
from quantumarcade.quantum.measurement import Result
from quantumarcade.ui.play.presenter import Phase
from tests.driving import drawn, scripted

NINE_AGAINST_SIX = drawn(0b11010, 0b01101)


@pytest.fixture
def table(arcade):
    arcade.start(scripted("blackjack", NINE_AGAINST_SIX, hands=1))
    return arcade


def rig_a_seven(table):
    for gate, wire in (("h", 2), ("h", 3), ("h", 4), ("x", 4)):
        table.place(gate, wire)


def value_heights(chart):
    return {int(group.label): pytest.approx(sum(bar.value for bar in group.bars)) for group in chart.groups}


@pytest.mark.parametrize(("flipped", "worth"), [(4, 7), (3, 5), (2, 4)])
def test_a_real_drag_changes_the_card_that_aer_draws(table, flipped, worth):
    for gate, wire in (("h", 2), ("h", 3), ("h", 4), ("x", flipped)):
        table.place(gate, wire)
    table.press("hit")
    table.settle()
    move, result = table.match.log[1:]
    assert move == f"hit h:2 h:3 h:4 x:{flipped}"
    assert (result.backend, sum(result.counts.values())) == ("aer", 1024)
    assert {value(card) for card in result.counts} == {worth}
    assert value(table.match.state.player[-1]) == worth
    assert [card for card, bar in enumerate(table.chart.bars) if bar.mark] == list(result.draws)


def test_the_effect_shows_before_the_drop(table):
    for wire in (2, 3, 4):
        table.place("h", wire)
    table.hold(table.tile("x"), slot := table.slot(4))
    assert table.draft == "h:2 h:3 h:4"
    assert value_heights(table.chart)[7] == 1
    assert sum(bar.outline for bar in table.chart.groups[0].bars) == pytest.approx(1)
    assert table.bench.editor.dials[4] == pytest.approx((0, 0, -1))
    assert table.note == "X flips q4 from 0 to 1. The card will be worth 7. Chance of 16: 0% → 100%."
    table.release(slot)


def test_the_chart_has_32_cards_and_marks_the_bust_zone(table):
    table.press("odds")
    assert len(table.chart.bars) == 32
    assert [table.chart.groups[index].label for index in table.chart.zone.groups] == ["8", "9", "10"]


def test_simulate_streams_ten_thousand_shots_and_logs_nothing(table):
    rig_a_seven(table)
    taken = []
    table.tab.trial.showed.connect(lambda shots: taken.append(shots.taken))
    table.press("simulate")
    table.settle()
    assert taken == list(range(0, 10_001, 500))
    assert value_heights(table.chart)[7] == 1
    assert "10,000 shots · Aer simulator" in table.chart.caption
    assert (len(table.match.log), table.draft) == (1, "h:2 h:3 h:4 x:4")


def test_editing_drops_a_running_simulation(table):
    with table.frozen_worker():
        table.press("simulate")
        table.place("h", 4)
    assert not table.tab.trial.active
    assert table.chart.caption == "Exact odds."
    assert table.view.histogram.buttons.find_button("simulate")


def test_a_drop_over_the_budget_says_why(arcade):
    arcade.start(scripted("blackjack", NINE_AGAINST_SIX, mode="nogatenocry"))
    rig_a_seven(arcade)
    arcade.place("z", 0)
    assert arcade.draft == "h:2 h:3 h:4 x:4"
    assert "All 4 gates of this hand are in use" in arcade.note


def test_pointing_at_a_bit_lights_its_wire(table):
    plot = table.view.histogram.plot
    lit = set()
    for x in range(40, 100, 2):
        table.move(plot.mapToGlobal(QPointF(x, plot.height() - 8).toPoint()))
        lit.add(table.bench.editor.lit)
    assert lit - {()} == {(4,), (3,), (2,), (1,), (0,)}


def test_the_first_hand_is_guided_to_a_result_and_later_games_are_not(table):
    while op := table.bench.guide.op:
        table.place(op.gate, op.target)
    table.press("hit")
    table.settle()
    assert "Press Stand" in table.view.panel.prompt.text()
    table.press("stand")
    table.settle()
    assert table.phase is Phase.OVER
    assert table.view.panel.headline.text() in ("You win!", "It's a draw")
    table.restart()
    table.press("rematch")
    table.settle()
    assert table.phase is Phase.TURN
    assert table.bench.guide.op is None


def test_after_a_stray_gate_the_guide_says_how_to_get_back(table):
    table.place("x", 2)
    assert (table.bench.guide.op, "undo" in table.view.panel.prompt.text()) == (None, True)
    table.bench.undo()
    assert "You need a 7: make q4=1, q3=0, q2=0 (3 + 4 + 0 + 0)." in table.view.panel.prompt.text()


def test_exact_odds_own_up_to_leaving_out_the_noise(table):
    table.press("odds")
    table.window.top_bar.backend_menu.actions()[1].trigger()
    assert table.chart.caption == "Exact odds without noise."


def test_a_finished_hand_stays_on_the_table_until_the_player_goes_on(arcade):
    arcade.start(scripted("blackjack", NINE_AGAINST_SIX, "hit", drawn(0b11111)))
    assert "Bust with 19" in arcade.view.table.accessibleDescription()
    arcade.press("proceed")
    arcade.settle()
    assert isinstance(arcade.match.log[-1], Result)
    assert arcade.view.panel.headline.text() == "Hand 2 of 5"


def test_the_bench_works_while_the_help_is_open(table):
    table.click_on(table.window.top_bar.help)
    assert "draw a 7" in table.tab.help.page.text.toPlainText()
    rig_a_seven(table)
    assert table.tab.help.page.isVisible()
    assert value_heights(table.chart)[7] == 1


@pytest.mark.parametrize("steps", range(6))
def test_resigning_at_any_step_leaves_a_finished_table(arcade, steps):
    won_hand = (NINE_AGAINST_SIX, "hit h:2", drawn(0b10000), "stand", drawn(0b01000, *[0b11100] * 4))
    arcade.start(scripted("blackjack", *won_hand[:steps], Resigned(0)))
    assert not arcade.view.grab().isNull()
    assert arcade.view.panel.headline.text() == "Dealer wins"
    assert arcade.view.panel.prompt.text() == "You resigned."
    assert arcade.note.startswith("A hand on exactly 16 never loses.")
