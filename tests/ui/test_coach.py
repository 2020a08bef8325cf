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
from quantumarcade.ui.play.controller import Phase
from quantumarcade.widgets.table.review_wording import word_change
from tests.driving import bot_dice, drawn, scripted

SHORT = {"monopoly": {"rounds": 1}, "blackjack": {"hands": 3}}


def played_carelessly(name):
    game = GAMES[name]
    bots = Match(game, SHORT.get(name, {}), ["random", "easy"][: len(game.default_seats)], Seeds(5))
    play_out(Session(bots), Dice(5), "aer")
    return scripted(name, *bots.log, seed=5, **SHORT.get(name, {}))


def climb(arcade):
    arcade.click_on(arcade.view.panel.hint.find_button("hint"))
    arcade.wait(lambda: not arcade.tab.hints.is_thinking)
    return arcade.note


@pytest.mark.parametrize("name", GAMES)
def test_a_review_leads_back_to_a_mistake_and_a_hint_mends_it(arcade, name):
    arcade.start(finished := played_carelessly(name))
    arcade.press("review")
    page = arcade.tab.reviewer.page
    arcade.wait(lambda: page.review)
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


@pytest.mark.parametrize(
    ("game", "change", "words"),
    [
        ("blackjack", 3.16, "316 percentage points"),
        ("blackjack", 0.012, "1 percentage point"),
        ("blackjack", 0.002, "under 1 percentage point"),
        ("monopoly", 250, "$250"),
    ],
)
def test_a_change_of_a_chance_is_never_worded_as_a_chance(game, change, words):
    assert word_change(GAMES[game].coach, change) == words
