"""Which games set a record, and what the records then offer."""

import pytest

from quantumarcade.engine.events import Resigned
from quantumarcade.games import GAMES
from quantumarcade.storage.folder import DataFolder
from quantumarcade.storage.records import Record, Records
from tests.driving import scripted
from tests.runs import lost_run, lucky_run

BLACKJACK = GAMES["blackjack"]
RUN = BLACKJACK.headline


@pytest.fixture
def records(home):
    return Records(DataFolder(home))


def stored(home, game, preset):
    return Records(DataFolder(home)).of(GAMES[game], GAMES[game].find_preset(preset))


def test_a_worse_run_takes_nothing_away(records, home):
    best = lucky_run(stake=2)
    records.enter(lost_run(1, seed=2, stake=3))
    assert stored(home, "blackjack", "run").cleared == 0
    for match in (best, lost_run(2, seed=3), lucky_run(seed=4)):
        records.enter(match)
    score = max(best.scores[0], lucky_run(seed=4).scores[0])
    assert stored(home, "blackjack", "run") == Record(score, cleared=2)
    assert stored(home, "blackjack", "easy") == Record()


@pytest.mark.parametrize(
    ("seats", "winner", "options", "beaten"),
    [
        (["easy", "human"], 1, {}, ("easy",)),
        (["human", "hard", "random", "hard"], 0, {}, ("random", "hard")),
        (["human", "easy"], 1, {}, ()),
        (["human", "human", "easy"], 0, {}, ()),
        (["hard", "easy"], 0, {}, ()),
        (["human", "easy"], 0, {"turns": 5}, ()),
    ],
)
def test_only_a_lone_persons_win_under_a_preset_beats_a_bot(records, home, seats, winner, options, beaten):
    others = (Resigned(seat) for seat in range(len(seats)) if seat != winner)
    records.enter(scripted("monopoly", *others, seats=seats, **options))
    assert stored(home, "monopoly", "classic") == Record(beaten=beaten)


def test_a_bot_in_the_seat_sets_no_record(records, home):
    records.enter(lucky_run(seats=["hard"]))
    assert not home.exists()


def test_a_game_counts_once_but_the_same_class_code_counts_again(records, home):
    lost = lost_run(1, secret=5)
    records.enter(lost)
    Records(DataFolder(home)).enter(lucky_run(secret=5))
    assert stored(home, "blackjack", "run") == Record(lost.scores[0])
    records.enter(lucky_run(secret=6))
    assert stored(home, "blackjack", "run").cleared == 1


@pytest.mark.parametrize(
    "text",
    [
        '{"format": 1, "gam',
        '{"format": 2, "games": {}}',
        '{"format": 1, "games": {"blackjack": {"run": {"cleared": -1}}}}',
    ],
)
def test_a_file_that_cannot_be_used_is_set_aside(home, text):
    home.mkdir()
    (home / "records.json").write_text(text)
    folder = DataFolder(home)
    Records(folder).enter(lucky_run())
    assert "records.json can't be opened" in folder.notices[0]
    assert [path.read_text() for path in (home / "set-aside").iterdir()] == [text]
    assert stored(home, "blackjack", "run").cleared == 1


@pytest.mark.parametrize(
    ("old", "stake"), [({"run": True}, 1), ({"run": True, "stake": 2}, 2), ({"run": True, "stake": 4}, 3), ({}, 3)]
)
def test_a_new_run_keeps_an_unlocked_stake(records, old, stake):
    records.enter(lucky_run(stake=2))
    assert records.options_for(BLACKJACK, RUN, BLACKJACK.complete_options(old))["stake"] == stake


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_preset_after_any_other_is_just_that_preset(records, game):
    for old in game.presets:
        options = game.complete_options(old.options | ({old.rising: 3} if old.rising else {}))
        for new in game.presets:
            assert records.options_for(game, new, options) == game.complete_options(new.options)
