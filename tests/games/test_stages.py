"""Stages keep a result until it is due, and bots speak."""

from dataclasses import replace
from importlib import import_module

import pytest

from quantumarcade.engine.banter import quip
from quantumarcade.engine.cast import BOLT, CAST, PIP, Mood
from quantumarcade.engine.session import Session
from quantumarcade.sound import Sound
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.table.game_view import Takeover
from tests.driving import drawn, scripted
from tests.games.test_reveal import forks, snap

ROUND = ("x p0 q0", "x p0 q0")


def narrator_of(game):
    return import_module(f"quantumarcade.games.{game}.narrator").NARRATOR


def shown_view(game, qtbot):
    view = import_module(f"quantumarcade.games.{game}.view.view").View()
    qtbot.addWidget(view)
    view.show()
    return view


def show(view, match):
    view.present(replace(Session(match).scene_for(0), just_happened=True), Takeover())


@pytest.mark.parametrize(("name", "progress"), [("monopoly-classic", 0), ("teleport-noisy", 0.3)])
def test_a_stage_looks_the_same_whichever_outcome_fell_until_its_pieces_show_it(name, progress, qtbot):
    view = shown_view(name.partition("-")[0], qtbot)
    fork = forks(name)[0]
    pictures = []
    for match in fork:
        snap(view, match)
        (moving,) = (each for each in view.stage.findChildren(Tween) if each.is_playing)
        moving.setCurrentTime(round(progress * moving.duration()))
        pictures.append(view.stage.grab().toImage())
        view.reveal.skip()
    assert pictures[0] == pictures[1]
    assert view.stage.grab().toImage() != pictures[1]


def test_the_hint_and_the_curtain_wait_for_the_stage_and_a_click_skips(arcade):
    arcade.start(scripted("teleport", "send", seats=("human", "human"), error=0.001))
    arcade.wait(lambda: arcade.view.reveal.keeps_secret)
    assert arcade.phase is Phase.CURTAIN
    assert arcade.tab.curtain.isHidden()
    arcade.click_on(arcade.view.stage)
    assert not arcade.tab.curtain.isHidden()

    arcade.start(scripted("teleport", "send", seats=("easy", "human"), error=0.001))
    arcade.wait(lambda: arcade.view.reveal.keeps_secret)
    assert not arcade.view.hint_button.find_button("hint")
    arcade.click_on(arcade.view.chart_buttons.find_button("skip"))
    assert arcade.view.hint_button.find_button("hint")


@pytest.mark.parametrize(
    ("game", "log", "options", "deed", "mood"),
    [
        ("monopoly", ROUND, {"deal": "x"}, "I played X on your q0.", Mood.CALM),
        ("monopoly", (*ROUND, drawn(0b001_000)), {"deal": "x"}, "I had to pay $100.", Mood.WORRIED),
        ("monopoly", (*ROUND, drawn(0b010_000)), {"deal": "x"}, "I collected $300.", Mood.HAPPY),
        ("monopoly", (*ROUND, drawn(0b011_000)), {"deal": "x"}, "I am bankrupt.", Mood.BEATEN),
        ("teleport", ("send", drawn(0), "send x"), {}, "I sent it with 1 gate.", Mood.THINKING),
        ("teleport", ("send", drawn(0), "send x", drawn(1)), {}, "Noise destroyed my send.", Mood.BEATEN),
        ("teleport", ("send", drawn(1)), {}, "Noise destroyed your send.", Mood.HAPPY),
        ("arena", ("go a6", "go h1"), {}, "I moved to h1.", Mood.CALM),
    ],
)
def test_a_bot_says_what_it_did_or_what_befell_it(game, log, options, deed, mood):
    if game == "monopoly":
        options = {"turns": 2, "board": [0, -100, 300, -600, 0, 0, 0, 0], **options}
    scene = Session(scripted(game, *log, seats=("human", "easy"), **options)).scene_for(0)
    remark = narrator_of(game).remark(scene, 1)
    assert (remark.text, remark.mood) == (f"{deed} {quip(BOLT, mood, len(log))}", mood)


def test_a_remark_tells_no_hidden_gate_even_to_the_seat_that_knows_it():
    matches = (scripted("teleport", f"send {gates}", seats=("hard", "human")) for gates in ("xzz", "zzz", "hth"))
    (remark,) = {narrator_of("teleport").remark(Session(match).scene_for(0), 0) for match in matches}
    assert remark.text.startswith("I sent it with 3 gates. ")


@pytest.mark.parametrize("game", ["blackjack", "monopoly", "teleport", "arena"])
def test_each_of_the_cast_has_a_habit_of_its_own(game):
    seen = scripted(game).observe(0)
    assert len({narrator_of(game).habit(character, seen) for character in CAST} - {""}) == len(CAST)


@pytest.mark.parametrize("stride", [1, 2, 3, 4, 6])
def test_quips_vary_however_many_steps_a_round_takes(stride):
    assert len({quip(PIP, Mood.HAPPY, stride * turn) for turn in range(6)}) > 1


def test_a_remark_follows_the_habit_and_is_voiced_once_and_only_on_screen(qtbot, heard):
    view = shown_view("arena", qtbot)
    corner = view.roster
    log = ("go a6", "go h1", "go a7", "go i1")

    def said_after(steps):
        show(view, scripted("arena", *log[:steps], seats=("human", "easy")))
        view.refresh()
        return corner.speaker.remark.text

    assert said_after(0) == said_after(1) == narrator_of("arena").habit(BOLT, view.scene.seen)
    assert said_after(2) == said_after(3)
    assert heard.count(Sound.BOLT) == 1
    view.hide()
    assert said_after(4).startswith("I moved to i1.")
    assert heard.count(Sound.BOLT) == 1
