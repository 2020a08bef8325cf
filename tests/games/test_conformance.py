"""What every game must do, in each of its presets and with each number of seats."""

import pickle
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import cycle
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtSvg import QSvgRenderer

from quantumarcade.cli.match import play_out
from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import dump_match, load_match
from quantumarcade.engine.rules import BOT_LEVELS, Awaiting, SecretTurn, Turn
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import Session
from quantumarcade.errors import BadInput
from quantumarcade.games import GAMES as SHIPPED
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import NOISY_AER
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.widgets.table.game_view import Takeover
from tests import sixth
from tests.driving import drawn

GAMES = SHIPPED | {sixth.GAME.id: sixth.GAME}


def tables_of(game):
    """Each preset seats the fewest and the most. The presets take turns at the numbers between."""
    counts = game.seat_counts
    between = list(zip(cycle(game.presets), counts[1:-1]))
    ends = [(preset, seats) for preset in game.presets for seats in sorted({counts[0], counts[-1]})]
    return [(game.id, preset.name, seats) for preset, seats in ends + between]


TABLES = [table for game in GAMES.values() for table in tables_of(game)]
every_table = pytest.mark.parametrize("table", TABLES, ids=lambda table: "-".join(map(str, table)))
JUNK = st.text("0123456789 :,-()hxcpq²٣", max_size=3) | st.text(max_size=2)
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def run_briefly(measure, backend, seed):
    """A noisy circuit is simulated again for each shot, and only the draws decide anything."""
    return run_measurement(measure.with_shots(max(32, measure.draws)), backend, seed)


@cache
def finished(table):
    """Quick bots on noisy Aer: the careless one tries every kind of move."""
    name, preset, seats = table
    game, seed = GAMES[name], TABLES.index(table)
    options = next(each.options for each in game.presets if each.name == preset)
    match = Match(game, options, [("random", "easy")[seat % 2] for seat in range(seats)], Seeds(seed))
    with patch("quantumarcade.cli.match.run_measurement", run_briefly if seats > 2 else run_measurement):
        play_out(Session(match), Dice(seed), NOISY_AER)
    return match


def steps(match, seats=None):
    """The match again from its start, at each step."""
    again = Match(match.game, match.options, seats or match.seats, match.seeds)
    yield again
    for entry in match.log:
        again.take(entry)
        yield again


def one_step_of_each_kind(match):
    """Steps are alike if the same kinds of event led to them, and the same kind of thing is due."""
    found = {}
    for step in range(len(match.log) + 1):
        due = match.awaiting_at(step)
        events = frozenset(map(type, match.events_for(0, step)))
        found[events, type(due), 0 in getattr(due, "seats", ())] = step  # the latest has the fullest board
    return set(found.values())


@cache
def moves_made(match):
    """Each with the mover's observation, in ordinary and in secret turns."""
    made = [
        (match.observe(seat, index), text)
        for index in range(len(match.log))
        for seat in range(len(match.seats))
        if (text := match.move_by(seat, index)) is not None
    ]
    assert made
    return made


@every_table
def test_bots_finish_and_the_end_is_explained(table):
    match = finished(table)
    assert isinstance(match.awaiting, Ending)
    assert match.awaiting.reason
    assert set(match.awaiting.winners) <= set(range(len(match.scores)))
    with pytest.raises(BadInput, match="already over"):
        match.play(moves_made(match)[0][1])


@every_table
@pytest.mark.parametrize("level", BOT_LEVELS)
def test_every_level_makes_a_legal_repeatable_move_in_notation_that_round_trips(table, level):
    match = finished(table)
    rules, bot = match.game.rules, match.game.bots[level]
    turns = list(enumerate(moves_made(match)))
    for step, (seen, _) in turns if level == "random" else turns[-2:-1] or turns:
        move = bot(seen, Dice(step))
        rules.check(seen, move)
        assert rules.parse_move(str(move)) == move
        assert bot(pickle.loads(pickle.dumps(seen)), Dice(step)) == move


@every_table
def test_the_coach_explains_a_move_and_names_a_legal_one_that_is_no_worse(table):
    match = finished(table)
    coach, rules = match.game.coach, match.game.rules
    turns = list(enumerate(moves_made(match)))
    for step, (seen, text) in (turns[0], turns[-1]):
        played = rules.parse_move(text)
        assert all(vars(coach.advise(seen, played)).values())
        worths = coach.appraise(seen, played, Dice(step)).worths
        rules.check(seen, best := max(worths, key=worths.get))
        assert coach.describe(seen, best) and coach.amount(worths[best] - worths[played])
    for step in (index for index, entry in enumerate(match.log) if isinstance(entry, Result)):
        luck = coach.luck(match.observe(0, step), match.observe(0, step + 1), 0, 0.5)
        assert luck is None or 0 <= (luck.chance or 0) <= 1 + 1e-9


@every_table
def test_a_reload_after_any_step_gives_the_same_state(table):
    """Loading plays the log from its start, so the whole game's record holds every step's."""
    whole = finished(table)
    stops = one_step_of_each_kind(whole)
    reloaded = steps(load_match(dump_match(whole), GAMES.get))
    for match, again in zip(steps(whole, ["human", *whole.seats[1:]]), reloaded, strict=True):
        assert (again.state, again.log, hash(again.state)) == (match.state, match.log, hash(match.state))
        if len(match.log) in stops:
            again = load_match(dump_match(match), GAMES.get)
            assert (again.state, again.log, again.can_undo) == (match.state, match.log, match.can_undo)


@every_table
def test_every_outcome_is_accepted(table):
    rules = finished(table).game.rules
    for match in steps(finished(table)):
        if isinstance(measure := match.awaiting, Measure):
            count, dice = 1 << len(measure.read), Dice(len(match.log))
            for outcome in range(count) if count <= 64 else [0, count - 1, *(dice.below(count) for _ in range(30))]:
                state = rules.resolve(match.state, drawn(*[outcome] * max(1, measure.draws)), dice).state
                assert isinstance(rules.awaiting(state), Awaiting)


@every_table
def test_the_view_presents_every_step_and_paints_every_kind(table, qtbot):
    match = finished(table)
    view = import_module(f"{match.game.package}.view.view").View()
    qtbot.addWidget(view)
    view.resize(992, 566)
    seats = ["human", *match.seats[1:]]
    *_, played = steps(match, seats)
    session = Session(played)
    painted = one_step_of_each_kind(match)
    for step in range(len(match.log) + 1):
        view.present(
            replace(
                session.scene_for(0, step),
                can_move=step < len(played.log) and played.move_by(0, step) is not None,
                just_happened=step % 2 == 1,
                guided=True,
            ),
            Takeover(),
        )
        if step in painted:
            assert not view.grab().isNull()
        assert view.status.headline
        assert view.shown_note.text or view.status.prompt or not view.scene.can_move
        assert view.shown_chart.title
    assert view.minimumSizeHint().width() <= 992
    assert view.minimumSizeHint().height() <= 566


@every_table
def test_a_person_can_resign_at_any_turn_and_the_rest_is_played_drawn_and_saved(table, qtbot):
    match = finished(table)
    view = import_module(f"{match.game.package}.view.view").View()
    qtbot.addWidget(view)
    turns = [index for index in range(len(match.log)) if isinstance(match.awaiting_at(index), Turn | SecretTurn)]
    session = Session(match.up_to(Dice(len(turns)).pick(turns)))
    seat = session.match.movers[0]
    session.resign(seat, session.step)
    view.present(replace(session.scene_for(None), just_happened=True), Takeover())
    assert view.history[-1].endswith(" resigned.")
    assert seat not in play_out(session, Dice(1)).winners
    assert load_match(dump_match(session.match), GAMES.get).awaiting == session.pending


@every_table
def test_every_step_tells_what_happened_as_data_that_can_cross_to_another_process(table):
    scene = Session(finished(table)).scene_for(None)
    assert all(scene.history)
    assert pickle.loads(pickle.dumps(scene)) == scene


@every_game
@given(data=st.data())
def test_a_mangled_move_is_played_or_refused_with_a_message(game, data):
    match = finished(data.draw(st.sampled_from([table for table in TABLES if table[0] == game.id])))
    made = moves_made(match)
    seen, text = made[data.draw(st.integers(0, len(made) - 1))]
    rules = game.rules
    cut = data.draw(st.integers(0, len(text)))
    junk = data.draw(JUNK)
    with suppress(BadInput):
        move = rules.parse_move(text[:cut] + junk + text[cut + data.draw(st.integers(0, 2)) :])
        rules.check(seen, move)
        assert rules.parse_move(str(move)) == move


@every_game
def test_a_game_brings_its_help_its_cover_and_distinct_presets(game, qapp):
    assert len(game.file("help.md").read_text(encoding="utf-8")) > 500
    assert QSvgRenderer(str(game.file("cover.svg"))).isValid()
    assert game.preset_of(game.complete_options({})) is game.presets[0]
    for preset in game.presets:
        assert game.preset_of(options := game.complete_options(preset.options)) is preset
        assert game.summarise(options)
