"""In every game, the stage is the first to tell a measurement's result."""

from dataclasses import replace
from functools import cache
from importlib import import_module

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import Turn
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import Session
from quantumarcade.games import GAMES
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.measurement import Measure, Result, Shots
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.motion import set_reduced_motion
from quantumarcade.widgets.table import game_view
from quantumarcade.widgets.table.game_view import Takeover
from quantumarcade.widgets.table.reveal import Beat

PRESETS = {f"{game.id}-{preset.id}": (game, preset) for game in GAMES.values() for preset in game.presets}
every_preset = pytest.mark.parametrize("name", PRESETS)


def outcomes_for(measure, dice):
    count = 1 << len(measure.read)
    return list(dict.fromkeys([0, count - 1, *(dice.below(count) for _ in range(4))]))


def result_of(measure, outcome, among):
    """Where one shot decides, the counts are the same whichever it is: they have streamed in already."""
    if not measure.draws:
        return Result({outcome: measure.shots}, (), AER)
    twin = {0: 8} if measure.twin else None
    return Result(dict.fromkeys(among, 16), (outcome,) * measure.draws, AER, twin)


def sequel(rules, transition):
    awaiting = rules.awaiting(transition.state)
    return awaiting if isinstance(awaiting, Turn) else type(awaiting)


@cache
def forks(name):
    """Measurements from careless games, each as two matches that differ in how it fell.

    Those come first in which it decides what follows: a person's turn, a bot's, a measurement or the end.
    """
    game, preset = PRESETS[name]
    rules = game.rules
    level = "easy" if preset.id == "missions" else "random"  # a mission is over after one careless turn
    found = {}
    for seed in range(2):
        dice = Dice(seed)
        match = Match(game, preset.options, ("human", "easy")[: game.seat_counts[-1]], Seeds(seed))
        while not isinstance(match.awaiting, Ending):
            if isinstance(measure := match.awaiting, Measure):
                among = outcomes_for(measure, dice)
                results = [result_of(measure, outcome, among) for outcome in among]
                first, *others = (rules.resolve(match.state, result, Dice(0)) for result in results)
                for result, other in zip(results[1:], others, strict=True):
                    sequels = frozenset((sequel(rules, first), sequel(rules, other)))
                    if other.events != first.events and sequels not in found:
                        found[sequels] = (resolved(match, results[0]), resolved(match, result))
                match.resolve(results[0] if measure.twin and dice.below(3) else dice.pick(results))
            else:
                seat = match.movers[0]
                match.play(str(game.bots[level](match.observe(seat), dice)), seat)
    return [found[sequels] for sequels in sorted(found, key=len, reverse=True)[:2]]


def resolved(match, result):
    again = match.up_to(len(match.log))
    again.resolve(result)
    return again


def story(match):
    scene = Session(match).scene_for(0)
    return import_module(f"{match.game.package}.narrator").NARRATOR.story(scene.events, scene.sides)


@pytest.fixture
def spoken(monkeypatch):
    lines = []
    monkeypatch.setattr(game_view, "announce", lambda widget, text: lines.append(text))
    return lines


@pytest.fixture
def view(name, qtbot):
    made = import_module(f"{PRESETS[name][0].package}.view.view").View()
    qtbot.addWidget(made)
    made.resize(1342, 690)
    made.show()
    return made


def begin_measuring(view, match):
    waiting = replace(Session(match).scene_for(0, len(match.log) - 1), shots=None)
    view.present(waiting, Takeover())
    view.show_shots(Shots(waiting.awaiting, {}, waiting.awaiting.shots, AER))


def snap(view, match):
    begin_measuring(view, match)
    is_over = isinstance(match.awaiting, Ending)
    takeover = Takeover((Action("rematch", "Rematch", print),)) if is_over else Takeover()
    view.present(replace(Session(match).scene_for(0), just_happened=True), takeover)


def words(view):
    """All that can be read or heard, but for what the stage paints."""
    shown = [each for each in view.findChildren(QWidget) if each.isVisible()]
    return {
        "status": view.status,
        "note": view.shown_note,
        "history": list(view.history),
        "marks": [bar.mark for bar in view.shown_chart.bars if bar.mark is not None],
        "buttons": [(each.text(), each.isEnabled()) for each in shown if isinstance(each, QAbstractButton)],
        "labels": [each.text() for each in shown if isinstance(each, QLabel)],
        "for a screen reader": [(each.accessibleName(), each.accessibleDescription()) for each in shown],
    }


@every_preset
def test_the_words_are_the_same_whichever_outcome_fell_until_the_stage_has_shown_it(name, view, spoken):
    assert forks(name)
    for fork in forks(name):
        during = []
        afterwards = []
        for match in fork:
            spoken.clear()
            snap(view, match)
            assert view.reveal.keeps_secret
            view.refresh()
            during.append(words(view) | {"spoken": list(spoken)})
            assert not view.buttons.press_primary()
            view.reveal.skip()
            assert not view.reveal.keeps_secret
            assert view.history[-1] == story(match)
            assert story(match) in spoken[-1]
            if isinstance(match.awaiting, Ending):
                assert view.status.headline == view.narrator.verdict(match.awaiting, view.scene.sides)
                assert view.buttons.find_button("rematch").isEnabled()
            afterwards.append(words(view)["for a screen reader"])
        assert during[0] == during[1]
        assert afterwards[0] != afterwards[1]


@pytest.mark.parametrize("name", [f"{game.id}-{game.headline.id}" for game in GAMES.values()])
def test_the_exact_odds_come_first_and_reduced_motion_cuts_to_the_result(name, view):
    match = forks(name)[0][0]
    begin_measuring(view, match)
    assert view.reveal.beat is Beat.ODDS
    assert any(bar.outline or bar.value for bar in view.shown_chart.bars)
    set_reduced_motion(True)
    try:
        snap(view, match)
    finally:
        set_reduced_motion(False)
    assert view.reveal.beat is Beat.REST
    assert view.history[-1] == story(match)
