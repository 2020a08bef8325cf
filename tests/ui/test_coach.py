"""Hints and reviews, in every game's real tab."""

import pytest

from quantumarcade.cli.match import play_out
from quantumarcade.dice import Dice
from quantumarcade.engine.decisions import hint_for
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import Turn
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import Session
from quantumarcade.games import GAMES
from quantumarcade.quantum.backends import AER
from quantumarcade.ui.play.presenter import Phase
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
    page = arcade.tab.reviewer.page
    arcade.wait(lambda: page.review)
    return page


def climb(arcade):
    arcade.click_on(arcade.view.panel.hint.find_button("hint"))
    arcade.wait(lambda: not arcade.tab.hints.is_thinking)
    return arcade.note


@pytest.mark.parametrize("name", GAMES)
def test_a_review_leads_back_to_a_mistake_and_a_hint_mends_it(arcade, name):
    finished = played_carelessly(name)
    arcade.start(finished)
    page = open_review(arcade)
    assert not page.grab().isNull()
    worst = page.review.costliest[0]
    assert worst.change == min(each.change for each in page.review.choices) < 0
    assert ("about" in page.cards[0].verdict.text()) == worst.is_estimate
    finished.up_to(worst.index).play(worst.better.notation)

    arcade.click_on(page.cards[0].buttons.find_button("show"))
    assert arcade.tab.replay_bar.slider.value() == worst.index
    assert str(worst.better.label) in arcade.note
    arcade.click_on(arcade.tab.replay_bar.leave)
    arcade.click_on(page.cards[0].buttons.find_button("retry"))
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
    page = open_review(arcade)
    assert str(page.review.choices[-1].played) == "Drop in column 1"
    arcade.click_on(page.back)
    arcade.window.commands()["undo"]()
    for move in ("drop 7", "drop 2"):
        arcade.view.perform(arcade.match.game.rules.parse_move(move))
    open_review(arcade)
    assert str(page.review.choices[-1].played) == "Drop in column 7"


def test_a_review_of_the_same_ending_is_not_worked_out_again(arcade):
    arcade.start(played_carelessly("blackjack"))
    page = open_review(arcade)
    first = page.review
    arcade.click_on(page.back)
    open_review(arcade)
    assert page.review is first


@pytest.mark.parametrize("name", GAMES)
def test_a_review_of_a_game_resigned_before_any_move_says_so(arcade, name):
    arcade.start(resigned(scripted(name)))
    page = open_review(arcade)
    assert page.headline.text() == "No moves to review"
    assert page.summary.text() == "A resignation ended this game.\nYou had not made a move yet."
    assert not page.praise.isVisible()
    assert not page.grab().isNull()


def test_a_review_of_a_resigned_game_leads_back_to_before_the_resignation(arcade):
    arcade.start(resigned(scripted("connect_four", *["drop 1", "drop 2"] * 3, "drop 7", seats=("human", "human"))))
    page = open_review(arcade)
    assert page.summary.text().startswith("A resignation ended this game.\nSkill: your decisions gave away")
    arcade.click_on(page.cards[0].buttons.find_button("retry"))
    assert len(arcade.match.log) == 6
    assert arcade.phase is Phase.TURN
