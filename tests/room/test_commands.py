import pytest

from quantumarcade.cli import main
from tests.room.soak import tournament


def test_a_tournament_with_a_bye_outlives_kills_of_the_host_and_a_seat(tmp_path):
    printed, kills = tournament(tmp_path, "connect_four", "clock", 3, 2, host_kills=1, seat_kills=1)
    assert (len(printed["standings"]), kills) == (3, {"host": 1, "seat": 1})
    assert not list(tmp_path.glob("host/rooms/*.jsonl"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("room --game chess --players 2 --rounds 1", "chess"),
        ("room --game arena --preset nope --players 2 --rounds 1", "no preset"),
        ("room --game arena --players 1 --rounds 1", "Too few"),
        ("room --game arena --players 2 --rounds 99", "at most"),
        ("room --game arena --players 2 --rounds 1 --bind nowhere", "no IPv4 address"),
        ("join FW00-008J --name Ada --bot easy", "typing mistake"),
        ("join 127.0.0.1:99999 --name Ada --bot easy", "port"),
        ("join FW00-008H --name Ada --bot clever", "--bot"),
    ],
)
def test_bad_words_are_named(words, cause, capsys):
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err
