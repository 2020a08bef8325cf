"""Join codes, pairings and the scenes' codec. No address here is ever contacted."""

import json
from collections import Counter
from dataclasses import replace
from ipaddress import IPv4Address
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quantumarcade.cli.match import play_game
from quantumarcade.engine.session import Session
from quantumarcade.errors import BadInput
from quantumarcade.games import GAMES
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.room import codec
from quantumarcade.room.address import PORTS, Address, is_for_a_room, read_address
from quantumarcade.room.contest import Contest
from quantumarcade.room.wire import Plan
from tests.strategies import json_values

ADDRESSES = st.builds(
    Address, st.integers(0, 2**32 - 1).map(lambda each: str(IPv4Address(each))), st.sampled_from(PORTS)
)


@given(ADDRESSES, st.integers(0, 7), st.sampled_from("0123456789ABCDEFGHJKMNPQRSTVWXYZ"))
def test_a_code_survives_typing_and_any_one_wrong_letter_is_caught(address, place, letter):
    sloppy = f" {address.code.lower().replace('-', ' – ').replace('0', 'o').replace('1', 'l')} "
    assert all(
        is_for_a_room(each) and read_address(each) == address for each in (sloppy, str(address), address.url + "/")
    )
    letters = address.code.replace("-", "")
    if letter != letters[place]:
        with pytest.raises(BadInput, match="typing mistake"):
            read_address(letters[:place] + letter + letters[place + 1 :])


def test_a_code_keeps_its_meaning_and_a_class_code_is_none():
    assert read_address("FW00-008H") == Address("127.0.0.1", 47470)
    assert not any(map(is_for_a_room, ("arena-depot-1q", "teleport-noisy-48213r+error=0.03+target=5")))


@settings(max_examples=25)
@given(st.integers(2, 31), st.integers(1, 6), st.integers(0, 99))
def test_a_swiss_has_no_rematch_and_no_second_bye_while_that_can_be_helped(players, rounds, seed):
    source = Random(seed)
    contest = Contest(Plan("swiss", "connect_four", rounds=rounds))
    byes = Counter()
    for number in range(rounds):
        fact = contest.draw_round(range(players), FreshSeeds(source).for_a_match)
        contest.begin_round(fact, number * 100, str)
        seated = [each for table in contest.tables for each in table.members]
        assert sorted([*seated, *[fact.bye] * (players % 2)]) == list(range(players))
        byes[fact.bye] += players % 2
        for table in contest.tables:
            table.session.resign(source.randrange(2), 0)
    meetings = Counter(frozenset(table.members) for table in contest.finished)
    assert rounds > players // 2 or max(meetings.values()) == 1
    assert rounds > players or max(byes.values()) <= 1
    assert contest.is_over
    assert sum(row.points for row in contest.rows(str).values()) == rounds * ((players + 1) // 2)


def test_winners_meet_winners():
    contest = Contest(Plan("swiss", "connect_four", rounds=2))
    seeds = FreshSeeds(Random(1)).for_a_match
    contest.begin_round(contest.draw_round(range(16), seeds), 1, str)
    for table in contest.tables:
        table.session.resign(0, 0)
    rows = contest.rows(str)
    assert all(
        rows[one].points == rows[other].points
        for one, other in (each.members for each in contest.draw_round(range(16), seeds).seatings)
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_scene_of_a_game_comes_through_unchanged(game):
    for preset in (game.headline, game.presets[0]):
        match, _ = play_game(game, preset.options, ["easy"] * len(game.default_seats), 1, 1)
        for index in range(len(match.log) + 1):
            scene = Session(match).scene_for(0, index)
            scene = replace(scene, history=scene.history[-1:])
            again = codec.decode(json.loads(json.dumps(codec.encode(scene))))
            assert (again, repr(again)) == (scene, repr(scene))


@pytest.mark.parametrize(
    "tag",
    [
        "os:system",
        "engine.match:Match",
        "engine.game:Path",
        "text:use_language",
        "games.arena.view.view:View",
        "dice:Dice",
    ],
)
def test_the_codec_builds_nothing_but_plain_values(tag):
    with pytest.raises(BadInput):
        codec.decode({tag: ["x"]})


@given(json_values)
def test_any_json_decodes_or_is_refused(value):
    try:
        codec.encode(codec.decode(value))
    except BadInput as error:
        assert "can't read" in str(error)
