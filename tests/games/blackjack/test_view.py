import pytest

from quantumarcade.engine.events import Resigned
from quantumarcade.games.blackjack.cards import value
from quantumarcade.quantum.measurement import Result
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
    return {int(bar.card): pytest.approx(bar.value) for bar in chart.bars}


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
    table.press("last_shots")
    assert [bar.card for bar in table.chart.bars if bar.mark] == [str(worth)]


def test_the_effect_shows_before_the_drop(table):
    for wire in (2, 3, 4):
        table.place("h", wire)
    table.hold(table.tile("x"), slot := table.slot(4))
    assert table.draft == "h:2 h:3 h:4"
    assert value_heights(table.chart)[7] == 1
    assert table.chart.bars[0].outline == pytest.approx(1)
    assert table.bench.editor.dials[4] == pytest.approx((0, 0, -1))
    assert table.note == "X turns |0⟩ into |1⟩. The card will be worth 7. Chance of 16: 0% → 100%."
    table.release(slot)


def test_the_chart_says_what_each_card_would_make(table):
    assert [bar.lines[0][0] for bar in table.chart.bars] == ["= 12", "= 13", "= 14", "= 15", "16!", *["bust"] * 3]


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
    assert table.chart.caption == "exact odds"
    assert table.view.chart_buttons.find_button("simulate")


def test_a_drop_over_the_budget_says_why(arcade):
    arcade.start(scripted("blackjack", NINE_AGAINST_SIX, mode="nogatenocry"))
    rig_a_seven(arcade)
    arcade.place("z", 0)
    assert arcade.draft == "h:2 h:3 h:4 x:4"
    assert "All 4 gates of this hand are in use" in arcade.note


def test_pointing_at_a_bar_shows_its_card_and_the_readings_that_give_it(table):
    table.move(table.view.odds.plot.bar_on_screen(5).toPoint())
    reading = table.view.readouts.reading
    assert [reading.card >> qubit & 1 for qubit in reading.qubits] == [1, 0, 1]
    assert table.view.caption.note.title == "8 = 3 + 1 + 4"


@pytest.mark.parametrize("first", range(8))
def test_the_guide_shows_one_gate_which_is_on_par(arcade, first):
    arcade.start(scripted("blackjack", drawn(first << 2, 0)))
    wire = next(wire for wire in range(5) if arcade.bench.next_slot(wire) == arcade.view.tour.pointing.target)
    arcade.place("h", wire)
    assert "press Hit" in arcade.view.tour.pointing.text
    arcade.press("hit")
    arcade.settle()
    assert "1 of 1 on par" in arcade.view.pay.accessibleDescription()


def test_a_hit_that_is_sure_to_bust_is_warned_of_first(arcade):
    arcade.start(scripted("blackjack", NINE_AGAINST_SIX, "hit", drawn(0b10000)))
    arcade.press("hit")
    assert (len(arcade.match.log), arcade.view.caption.note.is_problem) == (3, True)
    assert "is a bust" in arcade.note
    arcade.view.buttons.press("hit")
    assert arcade.match.log[3] == "hit"


def test_exact_odds_own_up_to_leaving_out_the_noise(table):
    table.window.top_bar.backend_menu.actions()[1].trigger()
    assert table.chart.caption == "exact odds, without the backend's noise"


def test_a_finished_hand_stays_on_the_table_until_the_player_goes_on(arcade):
    arcade.start(scripted("blackjack", NINE_AGAINST_SIX, "hit", drawn(0b11111)))
    assert arcade.view.status.prompt.startswith("Bust with 19")
    arcade.press("proceed")
    arcade.settle()
    assert isinstance(arcade.match.log[-1], Result)
    assert arcade.view.standing.accessibleDescription().endswith("Hand 2 of 5")


def test_the_bench_works_while_the_help_is_open(table):
    table.click_on(table.window.top_bar.help)
    assert "How five qubits make a card" in table.tab.help.page.text.toPlainText()
    rig_a_seven(table)
    assert table.tab.help.page.isVisible()
    assert value_heights(table.chart)[7] == 1


@pytest.mark.parametrize("steps", range(6))
def test_resigning_at_any_step_leaves_a_finished_table(arcade, steps):
    won_hand = (NINE_AGAINST_SIX, "hit h:2", drawn(0b10000), "stand", drawn(0b01000, *[0b11100] * 4))
    arcade.start(scripted("blackjack", *won_hand[:steps], Resigned(0)))
    assert not arcade.view.grab().isNull()
    assert arcade.view.status.headline == "You left the table"
    assert arcade.view.status.prompt == "You resigned."
