"""Hints and reviews are data, which get their words only where they are shown."""

import gettext
import pickle
from dataclasses import replace

import pytest

from quantumarcade.engine.decisions import bot_move, hint_for
from quantumarcade.engine.events import Ending, TimedOut
from quantumarcade.engine.review import Choice, Draw, Fortune, Review, review
from quantumarcade.engine.session import MovesDue, Session
from quantumarcade.games import GAMES
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.measurement import Result
from quantumarcade.text import Language, message, use_language
from quantumarcade.widgets.table.review_wording import word_change, word_moment, word_summary
from tests.driving import drawn, scripted

CHANCES = GAMES["blackjack"].coach
DOLLARS = GAMES["monopoly"].coach


class Brackets(gettext.NullTranslations):
    """A language in which every text differs from the English."""

    def gettext(self, text):
        return f"[{text}]"

    def ngettext(self, one, several, count):
        return f"[{several}]"


@pytest.fixture
def speak_brackets(monkeypatch):
    def switch():
        with monkeypatch.context() as patch:
            patch.setattr(gettext, "translation", lambda *_, **__: Brackets())
            use_language(Language("xx"))

    yield switch
    use_language(Language())


def play_to_a_measurement(session):
    has_moved = False
    while not (has_moved and isinstance(session.match.log[-1], Result)):
        if isinstance(session.pending, MovesDue):
            seat = session.match.movers[0]
            session.submit(seat, session.step, bot_move(session.decision_for(seat), "easy"))
            has_moved = True
        else:
            session.resolve(session.step, run_measurement(session.pending, AER, seed=1))


def a_move_and_its_measurement(name):
    """As seat 0 recalls them. A whole game would take seconds to review."""
    session = Session(scripted(name))
    play_to_a_measurement(session)
    recollection = session.recollection_for(0)
    return replace(recollection, steps=recollection.steps[-2:])


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_and_a_review_are_the_same_bytes_in_any_language(name, speak_brackets):
    sent = pickle.dumps(a_move_and_its_measurement(name))

    def work():
        hint = hint_for(pickle.loads(sent).steps[0].decision)
        return pickle.dumps((hint, review(pickle.loads(sent))))

    speak_brackets()
    in_brackets = work()
    use_language(Language())
    in_english = work()
    assert in_brackets == in_english

    speak_brackets()
    hint, found = pickle.loads(in_english)
    assert str(hint.advice.idea).startswith("[")
    assert str(found.choices[0].played).startswith("[")
    assert str(found.draws[0].event).startswith("[")


def test_a_move_whose_measurement_never_came_is_still_reviewed():
    ten = 0b11100
    session = Session(scripted("blackjack", drawn(ten, ten), "hit"))
    session.resign(0, session.step)
    found = review(session.recollection_for(0))
    assert [type(each) for each in found.moments] == [Draw, Choice]


@pytest.mark.parametrize("name", ["arena", "monopoly"])
def test_a_review_stops_where_its_seat_resigned_though_the_others_played_on(name):
    session = Session(scripted(name, seats=["human"] * 3))
    session.resign(0, session.step)
    play_to_a_measurement(session)
    assert review(session.recollection_for(0)).moments == ()


def test_a_summary_without_moves_still_tells_of_the_deal():
    deal = Draw(0, 0.5, 0.7, message("Hand 1 is dealt"), None, Fortune.LUCKY, follows_good_move=False)
    assert word_summary(CHANCES, Review((deal,)), Ending.win(1, TimedOut(0))).splitlines() == [
        "This game ended when time ran out.",
        "You had not made a move yet.",
        "Luck: the measurements gave you 20 percentage points.",
    ]


@pytest.mark.parametrize(
    ("fortune", "after", "chance", "follows_good_move", "words"),
    [
        (Fortune.NOT_LUCK, 0, None, False, "It fell."),
        (Fortune.AS_EXPECTED, 5, 0.5, False, "It fell: much as expected."),
        (Fortune.LIKELY, 50, 0.75, False, "It fell, as was likely (75%). That was worth $50."),
        (Fortune.LIKELY, -50, 0.75, True, "It fell, as was likely (75%). That cost $50."),
        (Fortune.LUCKY, 50, None, False, "It fell: a lucky draw, worth $50."),
        (Fortune.LUCKY, 50, 0.25, True, "It fell: a lucky 25% draw, worth $50."),
        (Fortune.UNLUCKY, -50, None, False, "It fell: an unlucky draw, costing $50."),
        (Fortune.UNLUCKY, -50, 0.25, False, "It fell: an unlucky 25% draw, costing $50."),
        (Fortune.UNLUCKY, -50, None, True, "It fell: best move, unlucky draw, costing $50."),
        (Fortune.UNLUCKY, -50, 0.25, True, "It fell: best move, unlucky 25% draw, costing $50."),
    ],
)
def test_each_kind_of_draw_has_its_sentence(fortune, after, chance, follows_good_move, words):
    draw = Draw(0, 0, after, message("It fell"), chance, fortune, follows_good_move)
    assert word_moment(DOLLARS, draw) == words


@pytest.mark.parametrize(
    ("coach", "change", "words"),
    [
        (CHANCES, 3.16, "316 percentage points"),
        (CHANCES, 0.012, "1 percentage point"),
        (CHANCES, 0.002, "under 1 percentage point"),
        (DOLLARS, 250, "$250"),
    ],
)
def test_a_change_of_a_chance_is_never_worded_as_a_chance(coach, change, words):
    assert word_change(coach, change) == words
