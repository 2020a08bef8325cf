import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quantumarcade.engine.record import dump_match, load_match
from quantumarcade.errors import BadInput, NewerFormat
from quantumarcade.games import find_game
from quantumarcade.quantum.backends import NOISY_AER
from quantumarcade.quantum.measurement import Ticket
from quantumarcade.storage.saves import read_match
from tests.driving import drawn, scripted
from tests.strategies import json_values

RECORDS = sorted((Path(__file__).parents[1] / "records").glob("*.qarcade"))
DEAL = {"counts": {"01001": 3, "00110": 1}, "draws": ["01001", "00110"]}
GOOD = {"format": 1, "game": "blackjack", "options": {}, "seats": ["human"], "seed": 1, "log": [DEAL]}


def load(**changes):
    return load_match(json.dumps(GOOD | changes), find_game)


def test_missing_options_take_their_defaults_and_are_written_out():
    assert json.loads(dump_match(load()))["options"] == {"mode": "easy", "hands": 5}


def test_names_and_the_ticket_survive():
    match = scripted("blackjack", drawn(0, 1), "hit", names=['<b>"Zoë"</b> 🎲 \ud800'])
    match.ticket = Ticket("token", 2**53 - 1, NOISY_AER)
    again = load_match(dump_match(match), find_game)
    assert (again.names, again.ticket) == (match.names, match.ticket)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"seed": "1"}, "'seed' must be a whole number"),
        ({"seed": True}, "'seed' must be a whole number"),
        ({"format": 0}, "no format 0"),
        ({"seats": []}, "seats: blackjack takes 1, not 0"),
        ({"seats": ["wizard"]}, "not 'wizard'"),
        ({"options": {"hands": 0}}, "hands must be a whole number from 1 to 100, not 0"),
        ({"options": {"hands": True}}, "hands must be a whole number"),
        ({"options": {"mode": ["easy"]}}, "mode must be one of"),
        ({"options": {"colour": 1}}, "no option 'colour'"),
        ({"log": ["hit"]}, "entry 1: A measurement is due"),
        ({"log": [DEAL, DEAL]}, "entry 2: A move is due"),
        ({"log": [DEAL, "fold"]}, "entry 2: 'fold' is not a move"),
        ({"log": [DEAL, "hit h:5"]}, "entry 2: .*no qubit 5"),
        ({"log": [DEAL, 7]}, "entry 2: 7 is neither"),
        ({"log": [DEAL | {"counts": {"0100": 1}}]}, "entry 1: '0100' is not a 5-bit string"),
        ({"log": [DEAL | {"counts": {"0_101": 1}}]}, "not a 5-bit string"),
        ({"log": [DEAL | {"counts": {"01001": 9}}]}, "entry 1: The draw 00110 is not in the counts"),
        ({"log": [DEAL | {"counts": {"01001": 9, "00110": -1}}]}, "negative"),
        ({"log": [DEAL | {"counts": {"01001": 10**6, "00110": 1}}]}, "1,000,000"),
        ({"log": [DEAL | {"draws": ["00110", "00110"]}]}, "drawn more often"),
        ({"log": [DEAL | {"draws": ["00110"]}]}, "draws: this measurement takes 2, not 1"),
        ({"log": [], "ticket": {"seed": 1}}, "ticket: The key 'token' is missing"),
    ],
)
def test_a_bad_record_names_the_place_and_the_cause(changes, message):
    with pytest.raises(BadInput, match=message):
        load(**changes)


def test_a_newer_format_is_told_apart():
    with pytest.raises(NewerFormat, match="newer"):
        load(format=3, game="unheard of")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b'{"format": 1,\n "game": ', "Line 2, column 10"),
        (b"[]", "one JSON object"),
        (b'{"format": 1, "format": 1}', "twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b"9" * 5000, "too long"),
        (b" " * 8_000_001, "8 MB"),
        (b"\x89PNG\r\n\x1a\n\x00", "not valid JSON"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_named(tmp_path, data, message):
    (path := tmp_path / "bad.qarcade").write_bytes(data)
    with pytest.raises(BadInput, match=f"bad.qarcade: .*{message}"):
        read_match(path, find_game)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_files_open_as_windows_editors_save_them(tmp_path, encoding):
    text = json.dumps(GOOD | {"names": ["Zoë"]}, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    (path := tmp_path / "game.txt").write_bytes(text.encode(encoding))
    match = read_match(path, find_game)
    assert (match.names, match.state) == (("Zoë",), load().state)


@settings(max_examples=400)
@given(st.sampled_from(RECORDS), st.data())
def test_a_mangled_record_gives_a_match_or_a_message(path, data):
    document = holder = json.loads(path.read_text())
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 4))):
            break
        holder = holder[key]
    holder[key] = data.draw(json_values)
    with suppress(BadInput):
        match = load_match(json.dumps(document), find_game)
        assert load_match(dump_match(match), find_game).state == match.state
