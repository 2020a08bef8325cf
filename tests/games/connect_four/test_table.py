"""The clock preset on its table."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from quantumarcade.dice import Dice
from quantumarcade.engine.cast import CAST, Mood
from quantumarcade.engine.events import Ending
from quantumarcade.games.connect_four.coach import COACH
from quantumarcade.games.connect_four.narrator import NARRATOR
from quantumarcade.games.connect_four.outlook import Verdict, verdicts
from quantumarcade.games.connect_four.pair_words import gate_effect
from quantumarcade.games.connect_four.rules import RULES
from quantumarcade.games.connect_four.view.layout import centre
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.sound import GateSound, Sound
from quantumarcade.ui.play.presenter import Phase
from tests.driving import drawn, scripted
from tests.games.connect_four.positions import BEFORE_A_TIE, BEFORE_SPEEDING_UP, MIDDLE_GAME, PEOPLE

# Pair A is settled in column 2. Seat 0 moves, and has four if B stays in column 5.
THREAT = (*MIDDLE_GAME, "split 2 3", "split 5 6", "h:0 split 4 6")


def begin(arcade, *log, seats=PEOPLE, guided=False):
    arcade.services.player.history.set_guided(() if guided else ("connect_four",))
    arcade.start(scripted("connect_four", *log, seats=seats, clock=5))


def point_at_bar(arcade, index):
    arcade.move(arcade.view.odds.plot.bar_on_screen(index).toPoint())


def test_the_tab_opens_on_the_clock_against_the_first_bot(arcade):
    arcade.window.show_tab("connect_four")
    assert (arcade.view.preset_button.text(), arcade.view.rival.side.name) == ("Rules: Clock", "Pip")
    assert arcade.view.stopwatch.accessibleDescription() == "5 moves, then measure"


def test_the_chart_gathers_outcomes_under_whoever_they_favour(arcade):
    begin(arcade, *THREAT, seats=("human", "easy"))
    assert [(group.label, [bar.label for bar in group.bars]) for group in arcade.chart.groups] == [
        ("You win", ["B in 5, C in 4", "B in 5, C in 6"]),
        ("Bolt wins", ["B in 6, C in 6"]),
        ("No line", ["B in 6, C in 4"]),
    ]
    assert [bar.value for bar in arcade.chart.bars] == pytest.approx([0.25] * 4)


@given(st.lists(st.lists(st.integers(1, 7), min_size=1, max_size=2), min_size=4, max_size=4), st.integers(0, 15))
def test_the_charts_verdict_on_an_outcome_is_that_of_the_rules(moves, outcome):
    position = scripted("connect_four", *MIDDLE_GAME, seats=PEOPLE, clock=5).state
    for columns in moves:
        move = RULES.parse_move(" ".join([("drop", "split")[len(columns) - 1], *map(str, columns)]))
        if all(len(position.board[column - 1]) < 5 for column in columns):
            position = RULES.play(position, move, Dice(0)).state
    after = RULES.awaiting(RULES.resolve(position, drawn(outcome), Dice(0)).state)
    (verdict,) = verdicts(position.board, (outcome,), position.tie_winner)
    winners = {Verdict.FIRST: (0,), Verdict.SECOND: (1,), Verdict.BOTH: (), Verdict.NEITHER: None}
    assert winners[verdict] == (after.winners if isinstance(after, Ending) else None)


@pytest.mark.parametrize("way", ["pointer", "keys"])
def test_pointing_at_a_bar_shows_that_outcome_and_its_line_on_the_board(arcade, way):
    begin(arcade, *THREAT, seats=("human", "easy"))
    board = arcade.view.board
    between_two_of_the_four = board.mapFromGlobal(board.on_screen((centre(1, 0) + centre(2, 1)) / 2 + QPoint(5, -5)))

    def has_line():
        return board.grab().toImage().pixelColor(between_two_of_the_four).name() == "#ffffff"

    assert not has_line()
    if way == "pointer":
        point_at_bar(arcade, 0)
    else:
        arcade.view.odds.plot.setFocus()
        arcade.key(Qt.Key.Key_Right)
    assert has_line()
    assert (arcade.view.caption.note.title, arcade.note) == ("You get four!", "This is a board with B in 5, C in 4.")
    arcade.click(arcade.tile("h"))
    assert not has_line()


@pytest.mark.parametrize(
    ("gate", "wire", "sentence", "picks"),
    [
        ("h", 1, "That settles it in column 5. Your chance of four goes from 50% to 100%.", (None, None, 0)),
        ("z", 1, "Same odds, but an H now settles it in column 6.", (None, 1, 0)),
        ("x", 1, "That changes nothing: it only swaps two amplitudes of one size.", (None, 0, 0)),
        ("x", 0, "That swaps it from column 2 to column 3.", (None, 0, 0)),
        ("z", 0, "That changes nothing, because it is already settled.", (None, 0, 0)),
        ("h", 0, "That unsettles it: it is 50/50 again.", (0, 0, 0)),
    ],
)
def test_no_gate_is_silent_and_its_effect_shows_before_the_drop(arcade, gate, wire, sentence, picks):
    begin(arcade, *THREAT)
    arcade.hold(arcade.tile(gate), arcade.slot(wire))
    assert (arcade.view.caption.note.text, arcade.view.board.preview.picks, arcade.draft) == (sentence, picks, "")


def test_a_biased_pair_that_h_leaves_alone_is_not_called_even():
    board = scripted("connect_four", "split 2 3", gates=True).state.board
    biased = Circuit(1, (Op("ry", 0, math.pi / 4),))
    assert gate_effect(board, biased, Op("h", 0)) == "That leaves it just as it was."


@pytest.mark.parametrize("way", ["drag", "clicks"])
def test_a_card_can_be_played_on_a_half_and_shows_the_four_that_it_makes_certain(arcade, way):
    begin(arcade, *THREAT)
    board = arcade.view.board
    half = board.on_screen(centre(5, 2))
    if way == "drag":
        arcade.hold(arcade.tile("h"), half)
    else:
        arcade.click(arcade.tile("h"))
        arcade.move(half)
    assert board.preview.what_if == (arcade.match.state.board, 0)
    if way == "drag":
        arcade.release(half)
    else:
        arcade.click(half)
    assert (arcade.draft, len(arcade.match.log), board.preview.what_if) == ("h:1", len(THREAT), None)


def test_while_no_outcome_has_a_four_each_half_has_a_bar(arcade):
    begin(arcade, "split 1 2", "h:0 split 3 4")
    assert [(bar.label, bar.text) for bar in arcade.chart.bars] == [
        ("A in 1", "100%"),
        ("A in 2", "0%"),
        ("B in 3", "50%"),
        ("B in 4", "50%"),
    ]


def test_the_guide_never_leads_away_from_a_win(arcade):
    begin(arcade, *THREAT, seats=("human", "random"), guided=True)
    assert arcade.view.tour.pointing.text.startswith("One gate could win you this game.")
    assert arcade.view.tour.pointing.target is None


def test_halves_finish_filling_on_screen_although_the_preview_changes_meanwhile(arcade):
    begin(arcade, *THREAT)
    board = arcade.view.board
    arcade.bench.place(Op("h", 1))
    arcade.view.toggle_split()
    QApplication.processEvents()
    board._beckoning.finish()
    QApplication.processEvents()
    board._filling.finish()
    QApplication.processEvents()
    upper_part = board.on_screen(centre(4, 3) + QPoint(-26, -14))
    on_screen = arcade.window.screen().grabWindow(arcade.window.winId()).toImage()
    repainted = board.grab().toImage().pixelColor(board.mapFromGlobal(upper_part))
    assert on_screen.pixelColor(arcade.window.mapFromGlobal(upper_part)) == repainted


def test_a_sure_win_is_not_promised_while_the_rival_has_a_gate_to_come(arcade):
    begin(arcade, *MIDDLE_GAME, "drop 1", "split 5 7", "h:0 drop 4", seats=("human", "easy"))
    assert arcade.note == "You would win a measurement now, but Bolt can still play a gate."
    assert arcade.view.rival.remark.mood is Mood.WORRIED


def test_z_turns_the_rivals_h_to_the_other_half_on_real_shots(arcade):
    begin(arcade, "split 2 6", "drop 4", "drop 4")
    arcade.place("z", 0)
    arcade.type("1")
    arcade.place("h", 0)
    arcade.type("1")
    arcade.settle()
    assert arcade.match.log[-1].counts == {1: 1024}
    assert arcade.note == "The measurement kept A in 6."


def test_a_second_gate_takes_the_place_of_the_first_and_a_split_keeps_it(arcade):
    begin(arcade, *THREAT)
    arcade.place("z", 1)
    arcade.press("split")
    arcade.place("x", 0)
    assert arcade.note.startswith("You get one gate a turn.")
    arcade.type("17")
    assert arcade.match.log[-1] == "x:0 split 1 7"


def test_a_second_h_can_be_heard_to_cancel_the_first(arcade, heard):
    begin(arcade, "split 1 2", "z:0 split 3 4")
    arcade.place("h", 0)
    arcade.place("h", 1)
    arcade.place("x", 2)
    assert [each for each in heard if each is not Sound.LIFT] == [GateSound("h"), GateSound("h", True), Sound.REFUSED]


@pytest.mark.parametrize(
    ("gate", "sentence"),
    [
        ("", "That four counts only once it is measured: the ringed half of A might vanish."),
        ("h:0 ", "A measurement now would break that four, because of the ringed half of A."),
    ],
)
def test_four_solid_pieces_that_do_not_count_say_why(arcade, gate, sentence):
    """The four stand in row 2, and one of them rests on a half that an H can take away."""
    moves = ("drop 1", "split 7 4", "drop 2", "drop 3", "drop 1", "drop 6", "drop 2", "drop 6", "drop 3", "drop 6")
    arcade.start(scripted("connect_four", *moves, f"{gate}drop 4", seats=PEOPLE, gates=True))
    assert (arcade.view.caption.note.title, arcade.note) == ("Not yet!", sentence)
    assert ("Player A wins" in [group.label for group in arcade.chart.groups]) == (not gate)


def test_a_bot_says_what_its_gate_did_and_minds_its_pairs(arcade):
    begin(arcade, *THREAT, seats=("human", "easy"))
    assert arcade.view.rival.remark.text == "I played H on A. That settles it in column 2."
    with arcade.frozen_worker(arcade.workers.bots):
        arcade.place("x", 0)
        arcade.type("7")
        assert arcade.view.rival.remark.text.startswith("Hey, A is my pair!")
        assert arcade.view.rival.remark.mood is Mood.WORRIED


@pytest.mark.parametrize("clock", [0, 5])
def test_each_of_the_cast_has_a_habit_of_its_own(clock):
    position = scripted("connect_four", clock=clock).state
    assert len({NARRATOR.habit(character, position) for character in CAST} - {""}) == 4


def test_a_first_game_teaches_one_idea_a_turn(arcade):
    begin(arcade, seats=("human", "random"), guided=True)
    view = arcade.view

    def lesson():
        arcade.settle()
        return view.tour.pointing.text

    def cards():
        return "".join(tile.gate for tile in arcade.bench.gates.tiles)

    assert ("drop a piece" in lesson(), cards()) == (True, "h")
    arcade.type("1")
    assert "Press Split" in lesson()
    arcade.type("b27")
    assert "Drag H onto wire B" in lesson()
    assert view.tour.pointing.target == arcade.bench.next_slot(1)
    arcade.place("h", 1)
    assert "every pair is measured" in lesson()
    arcade.type("4")
    assert ("Drag Z onto wire A" in lesson(), cards()) == (True, "hz")
    arcade.place("z", 0)
    assert "it changes what H will do" in lesson()
    arcade.type("6")
    assert "Now drag H onto wire A" in lesson()
    arcade.place("h", 0)
    assert "That is interference!" in lesson()
    arcade.type("7")
    assert ("Your last card is X" in lesson(), cards()) == (True, "hxz")


def test_skipping_the_guide_deals_every_card_and_is_remembered(arcade):
    begin(arcade, "drop 4", "split 1 2", seats=("human", "random"), guided=True)
    arcade.place("h", 0)
    arcade.click_on(arcade.view.tour.skip)
    assert (arcade.view.tour.pointing, len(arcade.bench.gates.tiles), arcade.draft) == (None, 3, "h:0")
    assert "connect_four" in arcade.services.player.history.now.guided


def test_a_hint_is_climbed_and_accepted_on_its_card(arcade):
    begin(arcade, *THREAT)
    arcade.click_on(arcade.view.hint_button.find_button("hint"))
    arcade.wait(lambda: not arcade.tab.hints.is_thinking)
    for _ in ("where", "show me", "accept"):
        assert len(arcade.match.log) == len(THREAT)
        arcade.click_on(arcade.view.aside.buttons.find_button("next_rung"))
    assert (len(arcade.match.log), arcade.view.aside.isVisible()) == (len(THREAT) + 1, False)


def test_the_countdown_survives_a_restart_and_undo_stops_at_a_measurement(arcade):
    begin(arcade, "split 1 2", "drop 3", "drop 3", "drop 4", "drop 4", drawn(0), "split 5 6")
    arcade.restart()
    assert arcade.view.stopwatch.left == 4
    arcade.click_on(arcade.bench.undo_button)
    assert (arcade.view.stopwatch.left, arcade.phase) == (5, Phase.TURN)
    assert not arcade.bench.undo_button.isEnabled()


@pytest.mark.parametrize("size", [(1024, 640), (1366, 768), (1920, 1080)])
def test_the_table_fills_the_window_and_cuts_no_text_short(arcade, cut, size):
    arcade.window.resize(*size)
    begin(arcade, *MIDDLE_GAME, "split 2 3", "split 5 6", "split 4 6", "z:1 split 1 2")
    QApplication.processEvents()
    view = arcade.view
    view.grab()
    parts = [view.stage_area, view.rival, view.bench, view.stopwatch, view.odds, view.buttons, view.preset_button]
    assert cut == []
    assert all(view.rect().contains(part.geometry()) for part in parts)
    assert not any(one.geometry().intersects(other.geometry()) for one in parts for other in parts if one is not other)
    assert view.stage.width() * view.stage.height() > 0.38 * size[0] * size[1]


def test_the_last_mover_is_warned_of_a_tie(arcade):
    begin(arcade, *BEFORE_A_TIE)
    assert arcade.view.caption.note.title == "Both could get four!"


def test_the_bar_of_a_tie_says_who_wins_it_and_why(arcade):
    arcade.start(scripted("connect_four", "drop 4", "drop 5", *BEFORE_A_TIE, "drop 2", seats=PEOPLE, clock=7))
    point_at_bar(arcade, [bar.outcome for group in arcade.chart.groups for bar in group.bars].index(3))
    note = arcade.view.caption.note
    assert note.title == "Both get four!"
    assert note.text == "Player A wins a tie, because Player B has the last move before the measurement."


def test_the_shots_of_a_tie_are_charted_under_its_winner(arcade):
    begin(arcade, *BEFORE_A_TIE, "drop 2", drawn(3))
    assert [group.label for group in arcade.chart.groups if any(bar.mark for bar in group.bars)] == ["Player A wins"]


def test_the_clock_warns_that_it_will_speed_up_and_then_says_so(arcade, heard):
    begin(arcade, *BEFORE_SPEEDING_UP)
    assert arcade.view.caption.note.text.endswith("Then the clock speeds up.")
    arcade.view.choose_column(4)
    arcade.settle()
    assert arcade.view.caption.note.title == "The clock speeds up!"
    assert arcade.view.stopwatch.accessibleDescription() == "3 moves, then measure"
    arcade.wait(lambda: heard.count(Sound.ALARM) == 2)


def test_a_hint_to_unsettle_a_winning_pair_says_that_an_x_would_swap_it():
    position = scripted("connect_four", *MIDDLE_GAME, "drop 1", "split 5 7", "h:0 drop 4", seats=PEOPLE, clock=5).state
    advice = COACH.advise(position, RULES.parse_move("h:0 drop 1"))
    assert "could be swapped by your rival's X" in str(advice.reason)
