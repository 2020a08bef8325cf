import pytest

from quantumarcade.engine.rules import Turn
from quantumarcade.errors import IllegalMove, UnreadableMove
from quantumarcade.games.blackjack.cards import card_name, total, value
from quantumarcade.games.blackjack.modes import MODES
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.measurement import Measure
from tests.driving import drawn, scripted


def cards(*values):
    return drawn(*((each - 3) << 2 for each in values))


def test_the_card_encoding():
    assert [card_name(card) for card in (0b01001, 0b00000, 0b10010, 0b11111)] == ["5♠", "3♣", "7♥", "10♦"]


@pytest.mark.parametrize(
    ("move", "worth"),
    [
        ("hit h:2 h:3 h:4 x:4", 7),
        ("hit s:2 sx:2 sdg:3 sx:3 s:4 sx:4", 5),
        ("HIT  ry(90°):2 ry(-0.5 pi):3 ry(-pi/2):4", 4),
    ],
)
def test_a_rigged_deck_gives_one_value_on_aer(move, worth):
    counts = run_measurement(scripted("blackjack", cards(3, 3), move).awaiting, AER, 1).counts
    assert {value(card) for card in counts} == {worth}
    assert len(counts) == 4


def test_the_modes_match_the_published_table():
    table = {key: (mode.budget, " ".join(mode.palette)) for key, mode in MODES.items()}
    assert table == {
        "pitboss": (14, "h x y z s t sx sdg tdg rx ry rz cx"),
        "easy": (20, "h x y z s t sx sdg tdg rx ry rz"),
        "medium": (10, "x y z s t sx sdg tdg rx ry rz"),
        "hard": (10, "x y z s t sx sdg tdg rx rz"),
        "ultra": (10, "x y z s t sx sdg tdg"),
        "nogatenocry": (4, "h x y z s t sx sdg tdg rx ry rz"),
        "watergate": (6, "x y z s t sx sdg tdg rx rz"),
    }


def test_the_budget_covers_a_whole_hand_and_comes_back_with_the_next():
    match = scripted("blackjack", cards(3, 3), "hit x:0 x:0 x:0", cards(3), mode="nogatenocry")
    with pytest.raises(IllegalMove, match=r"takes 2.*1 left"):
        match.play("hit x:0 x:0")
    for entry in ("hit x:0", cards(3), "hit", cards(10), cards(4, 4)):
        match.play(entry) if isinstance(entry, str) else match.resolve(entry)
    assert (match.scores, match.state.gates_left) == ((0, 1), 4)


def test_the_player_chooses_again_even_on_16():
    assert scripted("blackjack", cards(10, 3), "hit", cards(6)).awaiting == Turn(0)


@pytest.mark.parametrize(
    ("player", "dealer", "draws", "dealer_total", "scores"),
    [
        ((10, 6), 3, (3, 3, 3, 3, 3), 18, (1, 0)),
        ((10, 6), 10, (6, 3, 3, 3, 3), 16, (0, 0)),
        ((3, 3), 8, (3, 3, 9, 9, 9), 14, (0, 1)),
        ((9, 3), 9, (3, 9, 9, 9, 9), 12, (0, 0)),
        ((10, 3), 9, (3, 3, 9, 9, 9), 15, (0, 1)),
    ],
)
def test_the_dealer_draws_to_12_and_until_level(player, dealer, draws, dealer_total, scores):
    match = scripted("blackjack", cards(player[0], dealer), "hit", cards(player[1]), "stand", cards(*draws))
    assert (total(match.state.dealer), match.scores) == (dealer_total, scores)


def test_all_hands_are_played_even_when_the_match_is_decided():
    bust = (cards(10, 3), "hit", cards(10))
    assert isinstance(scripted("blackjack", *bust, *bust, hands=3).awaiting, Measure)


@pytest.mark.parametrize("move", ["hit h:0", "hit ry(1):0", "hit cx:0,1", "hit x:5"])
def test_gates_outside_the_palette_or_the_deck_are_illegal(move):
    with pytest.raises(IllegalMove):
        scripted("blackjack", cards(3, 3), move, mode="hard")


@pytest.mark.parametrize("move", ["", "stand x:0", "hit x", "hit q:0", "hit rx:0", "hit x(1):0", "hit rx(nan):0"])
def test_other_text_is_unreadable(move):
    with pytest.raises(UnreadableMove):
        scripted("blackjack", cards(3, 3), move)
