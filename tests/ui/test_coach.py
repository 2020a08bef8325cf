"""Hints and reviews, in every game's real tab."""

import pytest
from PySide6.QtCore import Qt

from quantumarcade.cli.match import play_out
from quantumarcade.dice import Dice
from quantumarcade.engine.decisions import hint_for
from quantumarcade.engine.match import Match
from quantumarcade.engine.review import Grade
from quantumarcade.engine.rules import Turn
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import Session
from quantumarcade.games import GAMES
from quantumarcade.quantum.backends import AER
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.widgets.table.review_marks import Mark, grade_name
from tests.driving import bot_dice, drawn, scripted

SHORT = {"monopoly": {"rounds": 1}, "blackjack": {"hands": 3}}


def played_carelessly(name):
    game = GAMES[name]
    bots = Match(game, SHORT.get(name, {}), ["random", "easy"][: len(game.default_seats)], Seeds(5))
    play_out(Session(bots), Dice(5), AER)
    return scripted(name, *bots.log, seed=5, **SHORT.get(name, {}))


def resigned(match):
    session = Session(match)
    session.resign(0, session.step)
    return match


def open_review(arcade):
    arcade.press("review")
    panel = arcade.tab.reviewer.panel
    arcade.wait(lambda: panel.review)
    return panel


def press(arcade, name):
    arcade.click_on(arcade.tab.reviewer.panel.buttons.find_button(name))


def climb(arcade):
    arcade.click_on(arcade.view.hint_button.find_button("hint"))
    arcade.wait(lambda: not arcade.tab.hints.is_thinking)
    return arcade.note


@pytest.mark.parametrize("name", GAMES)
def test_a_review_leads_back_to_a_mistake_and_a_hint_mends_it(arcade, name):
    finished = played_carelessly(name)
    arcade.start(finished)
    panel = open_review(arcade)
    worst = min(panel.review.choices, key=lambda each: each.change)
    panel.choose(worst)
    assert not arcade.view.grab().isNull()
    assert worst.change < 0
    assert ("about" in panel.card.remark.figures) == worst.is_estimate
    assert str(worst.better.label) in panel.card.remark.better
    finished.up_to(worst.index).play(worst.better.notation)

    view = arcade.view
    played, better = (finished.game.rules.parse_move(each.notation) for each in (worst.played, worst.better))
    mark = Mark(worst.grade, played, better, worst.sketch)
    assert (view.mark, view.scene.seen) == (mark, finished.observe(0, worst.index))
    assert (view.stage.isVisible(), view.scene.can_move) == (True, False)
    if name != "connect_four":  # whose board shows the move itself
        assert (view.caption.isVisible(), view.caption.note.title) == (True, grade_name(worst.grade))
        shown = view.bench.draft.shown
        assert shown == view.gates_of(better)

    press(arcade, "retry")
    assert (panel.isVisible(), view.mark, arcade.match.hinted_moves(0)) == (False, None, [worst.number])
    assert (arcade.match.log, arcade.phase) == (finished.log[: worst.index], Phase.TURN)
    assert str(worst.better.label) in arcade.note
    assert len(list((arcade.home / "earlier").iterdir())) == 1

    best = finished.game.coach.choose(arcade.match.observe(0), bot_dice(arcade.match))
    assert len({climb(arcade) for _ in range(3)}) == 3
    assert (arcade.bench.draft.preview.is_ghost, arcade.draft, len(arcade.match.log)) == (True, "", worst.index)
    assert not arcade.view.grab().isNull()
    climb(arcade)
    assert arcade.match.log[worst.index] == str(best)


def test_touching_the_bench_sends_the_ghost_away_and_keeps_the_draft(arcade):
    arcade.start(scripted("blackjack", drawn(28, 0)))
    arcade.place("z", 0)
    for _ in range(3):
        climb(arcade)
    arcade.click(arcade.slot(1))
    assert (arcade.bench.draft.preview, arcade.draft) == (None, "z:0")
    climb(arcade)
    assert len(arcade.match.log) == 1


def test_playing_while_a_ghost_is_on_show_plays_the_ghost(arcade):
    arcade.start(scripted("blackjack", drawn(28, 0)))
    for _ in range(3):
        climb(arcade)
    arcade.press("hit")
    assert arcade.match.log[1] == "hit ry(pi/2):2 ry(pi/2):3 h:4"


def test_a_hint_does_not_depend_on_the_hidden_gates():
    def advice(gates):
        match = scripted("teleport", f"send {gates}", drawn(0), seats=["human"] * 2)
        assert match.awaiting == Turn(1)
        return match.observe(1).gates, hint_for(Session(match).decision_for(1))

    seen, said = advice("zzzzz")
    assert advice(seen.replace("?", "x", 1).replace("?", "z")) == (seen, said)


def test_replay_can_be_reached_again_from_a_review_that_was_opened_over_it(arcade):
    arcade.start(played_carelessly("blackjack"))
    for command in ("replay", "review", "replay"):
        arcade.window.commands()[command]()
    assert arcade.tab.replay_bar.isVisible()


def test_undo_is_off_during_a_replay(arcade):
    arcade.start(scripted("connect_four", "drop 4", seats=("human", "human")))
    enabled = []
    for _ in range(3):
        enabled.append(arcade.bench.undo_button.isEnabled())
        arcade.window.commands()["replay"]()
    assert enabled == [True, False, True]


def test_a_review_after_an_undo_and_another_ending_is_of_the_new_ending(arcade):
    arcade.start(scripted("connect_four", *["drop 1", "drop 2"] * 3, "drop 1", seats=("human", "human")))
    panel = open_review(arcade)
    assert str(panel.review.choices[-1].played.label) == "Drop in column 1"
    press(arcade, "done")
    arcade.window.commands()["undo"]()
    for move in ("drop 7", "drop 2"):
        arcade.view.perform(arcade.match.game.rules.parse_move(move))
    open_review(arcade)
    assert str(panel.review.choices[-1].played.label) == "Drop in column 7"


def test_a_review_of_the_same_ending_is_not_worked_out_again(arcade):
    arcade.start(played_carelessly("blackjack"))
    panel = open_review(arcade)
    first = panel.review
    press(arcade, "done")
    open_review(arcade)
    assert panel.review is first


@pytest.mark.parametrize("name", GAMES)
def test_a_review_of_a_game_resigned_before_any_move_says_so(arcade, name):
    arcade.start(resigned(scripted(name)))
    panel = open_review(arcade)
    assert panel.headline.accessibleName() == "No moves to rate. You resigned."
    assert not panel.buttons.find_button("retry").isEnabled()
    assert not panel.grab().isNull()


def test_a_review_of_a_resigned_game_leads_back_to_before_the_resignation(arcade):
    arcade.start(resigned(scripted("connect_four", *["drop 1", "drop 2"] * 3, "drop 7", seats=("human", "human"))))
    panel = open_review(arcade)
    assert (panel.headline.summary, panel.card.remark.title) == ("You resigned.", "Blunder")
    assert 0.7 * arcade.view.width() < panel.x() < panel.geometry().right() < arcade.view.width()
    press(arcade, "retry")
    assert len(arcade.match.log) == 6
    assert arcade.phase is Phase.TURN


def test_keys_and_clicks_step_the_table_through_a_review(arcade):
    finished = played_carelessly("blackjack")
    arcade.start(finished)
    panel = open_review(arcade)
    moments = panel.review.moments
    arcade.click(panel.chart.mapToGlobal((panel.chart.spot(0) * panel.scale).toPoint()))
    assert (panel.moment, arcade.view.mark, arcade.view.scene.seen) == (moments[0], None, finished.observe(0, 1))
    assert not panel.previous.isEnabled()
    arcade.key(Qt.Key.Key_Right)
    arcade.click_on(panel.next)
    panel.buttons.find_button("done").setFocus()
    arcade.key(Qt.Key.Key_Left)
    assert (panel.moment, arcade.view.mark.grade) == (moments[1], moments[1].grade)
    assert panel.chart.accessibleDescription().startswith("Move 1: ")
    arcade.click_on(panel.counts[Grade.BLUNDER])
    assert panel.card.remark.title == "Blunder"
    panel.choose(next(each for each in panel.review.choices if each.better and ":" in each.better.notation))
    arcade.click(arcade.slot(0))
    assert f"hit {' '.join(map(str, arcade.bench.draft.shown))}" == panel.moment.better.notation
    arcade.click_on(panel.next)
    arcade.key(Qt.Key.Key_Escape)
    assert (panel.isVisible(), arcade.view.scene.ending) == (False, finished.awaiting)
    assert arcade.bench.draft.shown == ()


def test_each_person_is_reviewed_on_the_table_that_they_saw(arcade):
    finished = scripted("teleport", "send xzz", drawn(0), "measure", drawn(1), seats=["human"] * 2)
    arcade.start(finished)
    panel = open_review(arcade)
    assert panel.headline.summary == "Move 1 cost you the game."
    arcade.click_on(panel.seats[1])
    arcade.wait(lambda: panel.review)
    panel.choose(panel.review.choices[0])
    assert arcade.view.scene.seen.gates.count("?") == 2


def test_the_first_rung_of_a_hint_is_remembered_through_a_restart_and_earns_no_praise(arcade):
    arcade.start(scripted("blackjack", drawn(28, 0), hands=1))
    climb(arcade)
    arcade.restart()
    arcade.view.perform(arcade.match.game.coach.choose(arcade.match.observe(0), Dice(0)))
    arcade.settle()
    arcade.press("stand")
    arcade.settle()
    panel = open_review(arcade)
    assert (panel.counts[Grade.HINTED].count, panel.counts[Grade.BEST].count) == (1, 0)
    assert panel.headline.accessibleName().startswith("Too few moves to rate.")
