import json
import pickle
from random import Random

import pytest

from quantumarcade.cli.match import play_out
from quantumarcade.dice import Dice
from quantumarcade.engine.class_code import read_code, write_code
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import dump_match, load_match
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import Session
from quantumarcade.errors import BadInput
from quantumarcade.games import GAMES, find_game
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from tests.driving import drawn, scripted

SECRET = 0x9E3779B97F4A7C15F39CC0605CEDC834
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@every_game
def test_a_class_code_gives_everybody_the_start_that_it_gave_with_one_seed(game):
    for preset in game.presets:
        released = Match(game, preset.options, game.default_seats, Seeds(48213))
        for secret in (1, SECRET):
            again = read_code(write_code(released), find_game, secret)
            assert again.observe(None) == released.observe(None)
            assert again.state == released.state or preset.id == "bluff"  # whose hands no classmate may know


def test_a_class_code_does_not_foretell_which_gate_is_glimpsed():
    def glimpse(secret):
        return scripted("teleport", "send hxyzt", drawn(0), seed=48213, secret=secret).observe(None).gates

    assert len({glimpse(secret) for secret in range(40)}) == 5


def test_a_class_code_does_not_foretell_the_next_card():
    def hand(secret):
        return scripted("monopoly", seed=48213, secret=secret).observe(0).merchants[0].hand

    def drawn_card(secret):
        move = f"{hand(secret)[0]} p0 q0"
        return scripted("monopoly", move, seed=48213, secret=secret).observe(0).merchants[0].hand[0]

    assert len({hand(secret) for secret in range(40)}) == 1
    assert len({drawn_card(secret) for secret in range(40)}) == 4


@every_game
def test_nothing_that_a_seat_a_bot_or_the_coach_is_given_holds_the_secret_or_the_rules_dice(game):
    options = {"blackjack": {"hands": 2}, "monopoly": {"rounds": 1}}.get(game.id, {})
    match = Match(game, options, ["random"] * len(game.default_seats), Seeds(7, SECRET))
    session = Session(match)
    play_out(session, Dice(1))
    steps = range(len(match.log) + 1)
    seats = range(len(match.seats))
    scenes = [session.scene_for(seat, index) for seat in (*seats, None) for index in steps]
    given = pickle.dumps((scenes, [session.recollection_for(seat) for seat in seats]))
    rules_dice = [match.seeds.secret_dice(index) for index in steps]
    spellings = [SECRET.to_bytes(16, "big"), SECRET.to_bytes(16, "little"), b"%d" % SECRET, b"%x" % SECRET]
    assert not [each for each in spellings if each in given]
    assert not [dice for dice in rules_dice if dice._key.encode() in given]
    assert b"Dice" in given


def test_secret_dice_are_pinned_because_saved_games_depend_on_them():
    dice = Seeds(7, SECRET).secret_dice(3)
    assert [dice.below(1000) for _ in range(3)] == [123, 628, 113]


def test_every_bit_of_a_fresh_secret_varies():
    seeds = FreshSeeds(Random(1))
    ever_set = 0
    for _ in range(40):
        ever_set |= seeds.for_a_match().secret
    assert ever_set == 2**128 - 1


def test_a_game_is_written_in_format_1_unless_it_needs_more():
    def format_of(match):
        return json.loads(dump_match(match))["format"]

    resigned = Session(scripted("teleport"))
    resigned.resign(0, 0)
    assert format_of(scripted("teleport", "send hx")) == 1
    assert format_of(scripted("teleport", "send hx", secret=0)) == 2
    assert format_of(resigned.match) == 2


def test_a_saved_game_keeps_its_secret():
    match = scripted("teleport", "send hxyzt", secret=SECRET)
    assert load_match(dump_match(match), find_game).seeds == Seeds(1, SECRET)


@pytest.mark.parametrize("secret", ["", "f" * 33, "-" + "f" * 31, "g" * 32])
def test_a_damaged_secret_is_refused(secret):
    saved = json.loads(dump_match(scripted("teleport", secret=1))) | {"secret": secret}
    with pytest.raises(BadInput, match="32 hexadecimal digits"):
        load_match(json.dumps(saved), find_game)


def test_format_1_ignores_a_key_named_secret_as_it_always_did():
    saved = json.loads(dump_match(scripted("teleport"))) | {"secret": "a teacher's note"}
    assert load_match(json.dumps(saved), find_game).seeds == Seeds(1)
