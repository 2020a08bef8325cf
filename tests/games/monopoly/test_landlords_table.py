from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.decisions import bot_move, hint_for
from quantumarcade.engine.session import Session
from quantumarcade.games.monopoly.view.view import View
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.widgets.table.game_view import Takeover
from tests.games.monopoly.towns import idle_rounds, landed, landlords

BEFORE, COLUMN, AFTER, RIVAL = 0, 3, 6, 9  # each lane's top wire
FIRST_ROUND = idle_rounds(1)  # which has no H
SECRETS = ("plan", "plan x:0 h:1 / h:1 / x p1 q2", "plan h:2 / / x p2 q0")


def begin(arcade, *log, guided=False, **more):
    arcade.services.player.history.set_guided(() if guided else ("monopoly",))
    arcade.start(landlords(*log, **more))
    arcade.settle()


def ghosts(arcade, seat=0):
    return {ghost.square: round(ghost.chance, 6) for ghost in arcade.view.board.journeys[seat].ghosts()}


def on_square(arcade, square):
    board = arcade.view.board
    return board.on_screen(board.ring.tile(square).center())


def test_a_dragged_shield_blocks_pips_x_and_the_table_says_why(arcade):
    begin(arcade, *FIRST_ROUND)
    arcade.place("x", BEFORE + 1)
    arcade.place("h", BEFORE)
    assert ghosts(arcade) == {0b010: 0.5, 0b011: 0.5}
    arcade.place("h", AFTER)
    assert (ghosts(arcade), arcade.note.startswith("Shield up!")) == ({0b010: 1}, True)
    arcade.place("x", RIVAL + 2)
    assert [arcade.view.stacks.left(index) for index in range(2)] == [0, 0]
    arcade.press("play")
    arcade.settle()
    assert arcade.match.move_by(0, 2) == "plan h:0 x:1 / h:0 / x p1 q2"
    assert arcade.note == "Pip threw X at your top wire."
    arcade.click(on_square(arcade, 0))  # which skips the ghosts' flight
    assert arcade.note == "Pip threw X at your top wire. H had split it into two ghosts, so the X only swapped them."
    arcade.press("proceed")
    arcade.settle()
    assert {outcome & 7 for outcome in arcade.match.log[3].counts} == {0b010}
    assert "Phaseport" in arcade.note


def test_a_held_card_shows_its_ghosts_and_odds_before_the_drop(arcade):
    begin(arcade, *FIRST_ROUND)
    arcade.hold(arcade.tile("h"), slot := arcade.slot(AFTER + 2))
    assert ghosts(arcade) == {0b000: 0.5, 0b100: 0.5}
    assert [round(bar.value, 6) for bar in arcade.chart.bars] == [0.5, 0, 0, 0, 0.5, 0, 0, 0]
    arcade.key(Qt.Key.Key_Escape)
    arcade.release(slot)
    assert ghosts(arcade) == {0: 1}


@pytest.mark.parametrize(
    ("drops", "cause"),
    [
        ([("x", COLUMN)], "rival's secret card"),
        ([("h", RIVAL)], "Only an X or a Z"),
        ([("x", 0), ("x", 1), ("x", RIVAL)], "only 2 X cards"),
        ([("x", 0), ("h", 0), ("h", 0)], "two cards on each side"),
    ],
)
def test_a_refused_drop_says_why(arcade, drops, cause):
    begin(arcade, *FIRST_ROUND)
    for card, wire in drops:
        arcade.place(card, wire)
    assert (cause in arcade.note, len(arcade.bench.draft.ops)) == (True, len(drops) - 1)


def test_a_sabotage_goes_by_two_clicks_moves_to_another_rival_and_comes_back(arcade):
    begin(arcade, seats=("human", "easy", "easy", "easy"))
    arcade.click(arcade.tile("x"))
    arcade.click(arcade.slot(RIVAL + 1))
    arcade.place("x", RIVAL + 8)
    assert str(arcade.view.host.plan(arcade.bench.draft.ops)) == "plan / / x p3 q2"
    arcade.click(arcade.slot(RIVAL + 8))
    assert arcade.bench.draft.ops == ()


def test_a_whole_plan_by_keys(arcade):
    begin(arcade, *FIRST_ROUND)
    arcade.view.take_focus()
    arcade.type("h")
    arcade.key(Qt.Key.Key_Right)
    arcade.type("h")
    for _ in range(4):
        arcade.key(Qt.Key.Key_Down)
    assert arcade.view.rival_cards[0].column.cursor == 1
    arcade.type("x")
    assert "On the top wire: H, then in the column ?, then H. safe" in arcade.bench.editor.accessibleDescription()
    arcade.tab.play_move()
    arcade.settle()
    assert arcade.match.move_by(0, 2) == "plan h:0 / h:0 / x p1 q1"


def test_pointing_shows_the_way_to_a_square_and_what_a_sabotage_would_do(arcade):
    begin(arcade)
    arcade.move(on_square(arcade, 0b101))
    assert (arcade.bench.editor.lit, arcade.view.shown_note.title) == ((0, 2), "Mirrorgate 101")
    arcade.move(arcade.bench.editor.viewport().mapToGlobal(arcade.bench.editor.grid.column.center().toPoint()))
    assert (ghosts(arcade), arcade.view.shown_note.title[:15]) == ({0b010: 1}, "If X: Phaseport")
    arcade.move(arcade.tile("x"))
    assert ghosts(arcade) == {0: 1}


def all_that_is_shown(scene):
    view = View()
    view.resize(1366, 720)
    view.present(scene, Takeover())
    texts = [
        (each.accessibleName(), each.accessibleDescription(), each.toolTip()) for each in view.findChildren(QWidget)
    ]
    shown = (view.grab().toImage(), texts, view.history, view.status, view.shown_note, view.shown_chart)
    view.deleteLater()
    return shown


@pytest.mark.parametrize("viewer", [1, 2, None])
def test_games_that_differ_only_in_a_sealed_plan_look_the_same_to_everybody_else(qapp, viewer):
    seats = ("human", "human", "hard")
    sessions = [Session(landlords(*idle_rounds(1, 3), secret, seats=seats)) for secret in SECRETS]
    first, *others = (all_that_is_shown(each.scene_for(viewer)) for each in sessions)
    assert all(each == first for each in others)
    if viewer:
        advice = {
            (hint_for(each.decision_for(viewer)), bot_move(each.decision_for(viewer), "hard")) for each in sessions
        }
        assert len(advice) == 1
    else:  # and the comparison can fail: the planner does see a difference
        assert all_that_is_shown(sessions[0].scene_for(0))[0] != all_that_is_shown(sessions[1].scene_for(0))[0]


def test_the_next_person_finds_no_trace_of_the_last_ones_plan(arcade):
    arcade.services.settings.change(reduce_motion=True)
    screens = []
    for drops in ([], [("x", 0), ("h", 1), ("x", RIVAL)]):
        begin(arcade, *FIRST_ROUND, seats=("human", "human"))
        arcade.click_on(arcade.tab.curtain.lift)
        for card, wire in drops:
            arcade.place(card, wire)
        arcade.tab.open_in_lab()
        assert "next player could see" in arcade.note
        arcade.press("play")
        assert (arcade.phase, arcade.tab.curtain.title.text()) == (Phase.CURTAIN, "Pass the screen to Player B")
        screens.append(arcade.view.grab().toImage())
        arcade.click_on(arcade.tab.curtain.lift)
        arcade.tab.undo()
        screens.append(arcade.view.grab().toImage())
    assert screens[:2] == screens[2:]


def test_a_revealed_rivals_gateway_comes_to_the_middle_on_a_click_and_all_open_in_the_lab(arcade):
    begin(arcade, *FIRST_ROUND, "plan / / x p1 q1", "plan h:1 / h:1")
    arcade.click_on(arcade.view.rival_cards[0])
    assert arcade.bench.editor.gateway.title == "Pip's gateway"
    arcade.view.board.finish_flight()
    assert arcade.note.startswith("You threw X at Pip's middle wire. H had split it")
    setup, ops = arcade.view.circuit_for_lab()
    assert (len(setup.wires), ops) == (6, arcade.match.awaiting.circuit.ops)


@pytest.mark.parametrize(
    ("their_plan", "heading", "remark"),
    [
        ("plan x:2", "Your X hit!", "That X ruined my trip to Allones!"),
        ("plan h:1 / h:1", "Your X did nothing", "My H shield blocked that X."),
    ],
)
def test_the_rivals_card_says_what_ones_sabotage_did(arcade, their_plan, heading, remark):
    begin(arcade, *FIRST_ROUND, "plan / / x p1 q1", their_plan)
    account = arcade.view.rival_cards[0].account
    assert (account.heading, account.remark.text[: len(remark)]) == (heading, remark)


def test_nothing_tells_a_landing_before_the_board_has_shown_it(qtbot):
    session = Session(landlords(*FIRST_ROUND, "plan h:0", "plan", landed(1, 3)))
    view = View()
    qtbot.addWidget(view)
    view.show()
    view.present(session.scene_for(0, 3), Takeover())
    view.present(replace(session.scene_for(0), just_happened=True), Takeover())
    marks = [bar.mark for bar in view.shown_chart.bars]
    assert (view.own_card.account.fortune, view.board.standing.plots[1].owner, set(marks)) == (500, None, {None})
    assert "Flipton" not in view.shown_note.text + "".join(view.history)
    view.reveal.skip()
    assert (view.own_card.account.fortune, view.board.standing.plots[1].owner) == (session.match.scores[0], 0)
    assert view.shown_note.text.startswith("You claimed Flipton")


def test_the_guide_brings_one_idea_a_round_and_skipping_it_keeps_the_draft(arcade):
    def cards():
        return "".join(tile.gate for tile in arcade.bench.gates.tiles)

    begin(arcade, *idle_rounds(1), guided=True)
    arcade.place("x", 1)
    assert "drag an H" in arcade.view.tour.pointing.text
    arcade.place("h", 2)
    assert "second H" in arcade.view.tour.pointing.text
    arcade.place("h", AFTER + 2)
    assert "That is a shield" in arcade.view.tour.pointing.text
    begin(arcade, *idle_rounds(2), guided=True)
    assert (cards(), "sabotage" in arcade.view.tour.pointing.text) == ("xh", True)
    begin(arcade, guided=True)
    assert cards() == "x"
    arcade.place("x", 1)
    arcade.click_on(arcade.view.tour.skip)
    assert (cards(), len(arcade.bench.draft.ops), arcade.view.tour.pointing) == ("x", 1, None)
    assert "monopoly" in arcade.services.player.history.now.guided
