import pytest

from quantumarcade.engine.events import Resigned
from quantumarcade.quantum.circuit import Op
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.ui.play.setup_panel import SetupPanel
from tests.driving import drawn, scripted

BOARD = [100, -300, 400, 0, -100, 600, -400, 300]


def begin(arcade, *log, seats=2, **options):
    options = {"board": BOARD, "deal": "hxzychxz"} | options
    arcade.start(scripted("monopoly", *log, seats=["human"] * seats, **options))


def test_cards_dragged_onto_a_rivals_gateway_decide_where_they_land(arcade):
    begin(arcade, turns=4)
    for card, wire in (("h", 3), ("h", 4), ("h", 5), ("x", 3)):
        arcade.place("z", 0)
        arcade.place(card, wire)
        arcade.press("play")
    arcade.press("proceed")
    arcade.settle()
    assert arcade.match.log[:4] == ["h p1 q0", "h p1 q1", "h p1 q2", "x p1 q0"]
    assert {outcome >> 3 for outcome in arcade.match.log[4].counts} == {0b001}
    assert "Player B paid $300 on 001" in arcade.note
    arcade.press("wallets")
    assert arcade.chart.curves[1].values == (500, 200)


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("h", "Expected gain of Player A: +\u2060$75 → $0."),
        ("z", "stays +\u2060$75; a later H would make it +\u2060$150, not $0."),
        ("x", "X changes nothing here"),
    ],
)
def test_the_preview_gives_the_expected_gain_or_what_the_card_sets_up(arcade, card, expected):
    begin(arcade)
    arcade.hold(arcade.tile(card), slot := arcade.slot(0))
    assert expected in arcade.note
    arcade.release(slot)


def test_a_rounds_result_waits_for_the_people_who_are_still_trading(arcade):
    log, options = ("x p0 q0", "x p0 q0"), {"turns": 2, "deal": "x", "board": [-500, 100] * 4, "rounds": 2}
    arcade.start(scripted("monopoly", *log, drawn(0b001_001_001), seats=("human", "easy", "easy"), **options))
    assert (arcade.phase, arcade.view.status.headline) == (Phase.CUED, "Round 1 is over")
    assert tuple(piece.op for piece, _ in arcade.bench.editor.columns.fixed[-2:]) == (Op("x", 0), Op("x", 0))
    assert [round(arrow[0]) for arrow in arcade.bench.editor.dials] == [1] * 9
    arcade.press("proceed")
    arcade.settle()
    assert len(arcade.match.log) == 5
    arcade.start(scripted("monopoly", *log, drawn(0b001_001_000), seats=("human", "easy", "easy"), **options))
    assert arcade.view.status.headline == "You are bankrupt"
    arcade.settle()
    assert arcade.phase is Phase.OVER


def test_there_is_no_passing(arcade):
    begin(arcade)
    arcade.press("play")
    assert ("no passing" in arcade.note, arcade.match.log) == (True, [])


def test_twelve_wires_fit_at_1366_by_768_and_a_cx_stays_in_its_gateway(arcade):
    begin(arcade, seats=4)
    arcade.settle()
    assert arcade.bench.editor.verticalScrollBar().maximum() == 0
    arcade.place("cx", 9)
    arcade.drag(arcade.slot(10, 1), arcade.slot(8))
    assert "one merchant's gateway" in arcade.note
    arcade.press("play")
    assert arcade.match.log == ["cx p3 q1 q0"]


def test_a_wire_starts_as_its_digit_of_the_square_with_no_gate_that_nobody_played(arcade):
    begin(arcade, "x p0 q0", "x p0 q0", drawn(0b000_010), turns=2)
    assert [wire.start for wire in arcade.bench.draft.setup.wires] == list("010000")
    assert {piece.op.name for piece, _ in arcade.bench.editor.columns.fixed} == {"h"}
    assert [round(arrow[0]) for arrow in arcade.bench.editor.dials] == [1, -1, 1, 1, 1, 1]


def test_a_bots_card_lands_with_its_mark_and_its_hand_is_open(arcade):
    arcade.start(scripted("monopoly", seats=("hard", "human"), turns=2, deal="h"))
    arcade.settle()
    assert arcade.bench.editor.columns.fixed[-1][0].seat == 0
    assert arcade.view.rival_cards[0].accessibleName() == "The Watcher"
    assert arcade.view.rival_cards[0].accessibleDescription().startswith("$500 H H H H H H H H I played H on my q")
    assert arcade.note.startswith("Expected gain of The Watcher: ")


def test_a_teacher_types_a_board_and_adds_a_merchant(arcade):
    begin(arcade, deal="")
    arcade.window.open_setup()
    panel = arcade.window.findChild(SetupPanel)
    panel.fields["board"].widget.setText("1 2 3 4 5 6 7 8")
    assert ("one gain and one tax" in panel.summary.text(), panel.start_button.isEnabled()) == (True, False)
    panel.fields["board"].widget.setText("1, 2, 3, 4, 5, 6, 7, -8")
    panel.seats[3].faces["easy"].click()
    panel.seats[3].name.setText("Ada")
    panel.start_button.click()
    assert (arcade.match.state.board[7], arcade.match.names) == (-8, ("", "", "Ada"))


@pytest.mark.parametrize("steps", range(4))
def test_resigning_at_any_step_closes_the_market(arcade, steps):
    one_round = ("h p0 q0", "x p1 q0", drawn(0))
    begin(arcade, *one_round[:steps], Resigned(0), turns=2)
    assert not arcade.view.grab().isNull()
    assert arcade.view.status.headline == "Player B wins"
    assert arcade.view.status.prompt == "Player A resigned."
    assert arcade.note == "Player A resigned. Only one merchant is left."


def test_a_leavers_wires_go_and_the_round_goes_on(arcade):
    begin(arcade, "h p1 q0", "h p2 q1", Resigned(1), seats=3, turns=3)
    assert arcade.note == "Player B resigned. The other merchants play on."
    assert arcade.view.status.headline == "Player C to play"
    assert len(arcade.bench.editor.dials) == 6
    arcade.place("x", 4)
    arcade.press("play")
    arcade.press("proceed")
    arcade.settle()
    assert arcade.match.log[3] == "x p2 q1"
    assert {outcome >> 4 & 1 for outcome in arcade.match.log[4].counts} == {1}
    arcade.press("wallets")
    assert arcade.chart.curves[1].values == (500, 0)


def test_the_only_person_watches_the_bots_after_resigning(arcade):
    arcade.start(scripted("monopoly", Resigned(0), seats=("human", "easy", "easy"), turns=2, rounds=2))
    assert arcade.view.status.headline == "You have left the game"
    arcade.settle()
    assert arcade.phase is Phase.OVER
