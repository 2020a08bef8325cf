import pytest

from quantumarcade.engine.events import Ending
from quantumarcade.engine.sides import sides_of
from quantumarcade.games.blackjack.events import (
    AllHandsPlayed,
    CardDrawn,
    DealerDrew,
    HandDealt,
    HandEnded,
    Outcome,
    PlayerHit,
    PlayerStood,
)
from quantumarcade.games.blackjack.modes import MODES
from quantumarcade.games.blackjack.narrator import NARRATOR
from quantumarcade.quantum.circuit import Op
from tests.driving import drawn, scripted


def club(value):
    return (value - 3) << 2


def cards(*values):
    return drawn(*map(club, values))


def story(match):
    return NARRATOR.story(match.events_for(0), sides_of(match))


DEAL = (cards(9, 6),)
ON_13 = (*DEAL, "hit", cards(4))
BUST = (*DEAL, "hit", cards(10))
WON = (*ON_13, "stand", cards(5, 8, 3, 3, 3))
TIED = (*ON_13, "stand", cards(7, 3, 3, 3, 3))
LOST = (*ON_13, "stand", cards(9, 3, 3, 3, 3))


@pytest.mark.parametrize(
    ("log", "events", "words"),
    [
        (DEAL, [HandDealt(1, club(9), club(6))], "Hand 1: 9♣ against the dealer's 6♣."),
        ((*BUST, cards(3, 4)), [HandDealt(2, club(3), club(4))], "Hand 2: 3♣ against the dealer's 4♣."),
        ((*DEAL, "hit"), [PlayerHit((), MODES["easy"])], "Hit with no gates."),
        (
            (*DEAL, "hit h:2"),
            [PlayerHit((Op("h", 2),), MODES["easy"])],
            "Hit with H q2. On par: no fewer gates give those odds.",
        ),
        (ON_13, [CardDrawn(club(4), 13)], "Drew 4♣, which makes 13."),
        ((*ON_13, "stand"), [PlayerStood(13)], "Stood on 13."),
        (BUST, [CardDrawn(club(10), 19), HandEnded(Outcome.LOST, 19, 6)], "Bust with 19: the dealer takes the hand."),
        (
            WON,
            [DealerDrew((club(5), club(8))), HandEnded(Outcome.WON, 13, 19)],
            "The dealer busts with 19: you take the hand.",
        ),
        (TIED, [DealerDrew((club(7),)), HandEnded(Outcome.TIED, 13, 13)], "A tie at 13."),
        (LOST, [DealerDrew((club(9),)), HandEnded(Outcome.LOST, 13, 15)], "15 beats 13: the dealer takes the hand."),
    ],
)
def test_each_step_has_its_events_and_their_words(log, events, words):
    match = scripted("blackjack", *log)
    assert list(match.events_for(0)) == events
    assert story(match) == words


def test_a_named_player_takes_the_hand_by_name():
    assert story(scripted("blackjack", *WON, names=["Ada"])) == "The dealer busts with 19: Ada takes the hand."


@pytest.mark.parametrize(
    ("move", "score"),
    [
        ("hit z:0", "1 over par: the value had those odds already."),
        ("hit h:2 x:2", "1 over par: the same odds take only Ry(π/2) q2."),
        ("hit ry(1):2 z:0", "1 over par: the same odds take only 1 gate."),
        ("hit ry(1):2 ry(1):3 z:0", "1 over par: the same odds take only 2 gates."),
    ],
)
def test_a_hit_is_scored_against_par(move, score):
    assert story(scripted("blackjack", *DEAL, move)).endswith(score)


@pytest.mark.parametrize(
    ("log", "ending", "words"),
    [
        (WON + TIED, Ending.win(0, AllHandsPlayed(1, 0, 1)), "Hands: 1 won, 0 lost, 1 tied."),
        (LOST + BUST, Ending.win(1, AllHandsPlayed(0, 2, 0)), "Hands: 0 won, 2 lost, 0 tied."),
        (WON + LOST, Ending.draw(AllHandsPlayed(1, 1, 0)), "Hands: 1 won, 1 lost, 0 tied."),
    ],
)
def test_the_match_ends_with_a_count_of_hands(log, ending, words):
    match = scripted("blackjack", *log, hands=2)
    assert match.awaiting == ending
    assert NARRATOR.why(ending, sides_of(match)) == words
