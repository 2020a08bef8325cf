"""Grades, accuracy and what decided a game. They are data, which get their words only where they are shown."""

import gettext
import pickle
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quantumarcade.cli.match import play_out
from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Appraisal
from quantumarcade.engine.decisions import bot_move, hint_for
from quantumarcade.engine.events import Ending, Reason, TimedOut
from quantumarcade.engine.review import Choice, Draw, Fortune, Grade, NamedMove, Review, Stakes, review
from quantumarcade.engine.session import MovesDue, Session
from quantumarcade.engine.turning_point import Cause, turning_point
from quantumarcade.games import GAMES
from quantumarcade.games.blackjack.classic_coach import ClassicCoach
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.measurement import Result
from quantumarcade.text import Language, message, tr, use_language
from quantumarcade.widgets.table.review_wording import word_accuracy, word_moment, word_summary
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
            use_language(Language("en", Path("brackets")))
            assert tr("Hint") == "[Hint]"  # which also loads it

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
    assert str(found.choices[0].played.label).startswith("[")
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


def reviewed(match, seat=0):
    return review(Session(match).recollection_for(seat))


def summary_of(match, seat=0):
    return word_summary(turning_point(reviewed(match, seat), seat, match.awaiting))


def choice(before, after, grade=Grade.BEST, index=0, **rest):
    return Choice(index, before, after, index + 1, NamedMove("", message("Wait")), grade, **rest)


def luck(before, after, index=0, **rest):
    fortune = Fortune.LUCKY if after > before else Fortune.UNLUCKY
    return Draw(index, before, after, message("It fell"), None, fortune, **rest)


def review_of(*moments, coach=CHANCES):
    return Review(coach.scale, tuple(replace(each, index=index) for index, each in enumerate(moments)))


BEST = choice(0.5, 0.5, edge=0.3)
BLUNDER = choice(0.5, 0.3, Grade.BLUNDER)
WON = Ending.win(0, Reason())
LOST = Ending.win(1, Reason())


def test_accuracy_is_midway_between_the_mean_and_the_harmonic_mean_on_every_scale():
    mean = (1 + 1 + 0.25) / 3
    harmonic = 3 / (1 + 1 + 4)
    in_dollars = review_of(choice(0, 0), choice(900, 900), choice(50, -150, Grade.BLUNDER), coach=DOLLARS)
    assert review_of(BEST, BEST, BLUNDER).accuracy == pytest.approx((mean + harmonic) / 2)
    assert in_dollars.accuracy == pytest.approx((mean + harmonic) / 2)


@pytest.mark.parametrize(
    "free", [choice(0.5, 0.5, Grade.HINTED), choice(1, 1, stakes=Stakes.NONE), choice(0.5, 0.5, stakes=Stakes.FORCED)]
)
def test_hinted_decided_and_forced_moves_add_nothing_to_accuracy(free):
    assert review_of(BEST, BEST, BLUNDER, free, free).accuracy == review_of(BEST, BEST, BLUNDER).accuracy
    assert word_accuracy(review_of(BEST, BEST, free)) == "Too few moves to rate"


@given(st.lists(st.floats(0, 5000), min_size=3, max_size=20), st.floats(1, 500))
def test_accuracy_lies_from_0_to_1_and_falls_as_a_move_gets_worse(costs, more):
    def accuracy(first, *rest):
        return review_of(*(choice(0, -cost) for cost in (first, *rest)), coach=DOLLARS).accuracy

    assert 0 <= accuracy(costs[0] + more, *costs[1:]) <= accuracy(*costs) + 1e-12 <= 1 + 1e-9


def test_accuracy_ranks_the_bots():
    def accuracy(level):
        match = scripted("blackjack", seats=[level], hands=5)
        play_out(Session(match), Dice(1))
        return reviewed(match).accuracy

    assert accuracy("random") < accuracy("easy") < accuracy("hard") == 1


def test_standing_where_any_card_would_bust_is_forced_and_hitting_there_is_a_blunder():
    ten, five = 0b11100, 0b01000
    on_fifteen = (drawn(ten, ten), "hit", drawn(five))
    stand, hit = (reviewed(scripted("blackjack", *on_fifteen, move)).choices[-1] for move in ("stand", "hit"))
    assert (stand.stakes, stand.grade, stand.is_rated) == (Stakes.FORCED, Grade.GOOD, False)
    assert (hit.grade, hit.is_rated) == (Grade.BLUNDER, True)


@pytest.mark.parametrize(
    ("stand", "hit", "stakes"),
    [(0, 0, Stakes.NONE), (0, 0.02, Stakes.NONE), (1, 0.98, Stakes.NONE), (1, 0.5, Stakes.REAL), (0.5, 1, Stakes.REAL)],
)
def test_a_move_is_rated_only_while_the_game_is_open(monkeypatch, stand, hit, stakes):
    parse = GAMES["blackjack"].rules.parse_move
    worths = {parse("stand"): stand, parse("hit ry(pi/2):2 ry(pi/2):3 h:4"): hit}
    monkeypatch.setattr(ClassicCoach, "appraise", lambda *_: Appraisal(worths, is_exact=True))
    assert reviewed(scripted("blackjack", drawn(28, 0), "stand")).choices[0].stakes is stakes


def test_the_same_move_is_best_without_a_hint_and_only_hinted_with_one():
    match = scripted("blackjack", drawn(28, 0), "hit ry(pi/2):2 ry(pi/2):3 h:4")
    assert reviewed(match).choices[0].grade is Grade.BEST
    match.note_hints(0, [1])
    assert reviewed(match).choices[0].grade is Grade.HINTED


def test_a_teleport_game_lost_to_a_measurement_says_so_though_no_move_cost_anything():
    opening = GAMES["teleport"].coach.choose(scripted("teleport").observe(0), Dice(0))
    lost_send = scripted("teleport", str(opening), drawn(1))
    assert reviewed(lost_send).choices[0].change == 0
    assert summary_of(lost_send) == "You lost to a measurement that went against you."
    assert summary_of(lost_send, 1) == "A lucky measurement won it for you."
    sound_send = scripted("teleport", str(opening), drawn(0), "measure", drawn(1))
    assert summary_of(sound_send) == "You lost because your rival measured, and guessed right."


@pytest.mark.parametrize(
    ("moments", "ending", "cause", "index"),
    [
        ((luck(0.2, 0.9), luck(0.3, 0.9), luck(0.6, 0)), LOST, Cause.BAD_LUCK, 2),
        ((choice(0.9, 0.1, Grade.BLUNDER), choice(0.9, 0.9), choice(0.4, 0, Grade.BLUNDER)), LOST, Cause.BAD_MOVE, 2),
        ((BLUNDER, luck(0.3, 0), luck(0.9, 0.9, starts_afresh=True)), LOST, Cause.BAD_LUCK, 1),
        ((choice(0.9, 0.4, Grade.BLUNDER), choice(0.4, 0.2, Grade.BLUNDER), luck(0.2, 0)), LOST, Cause.BAD_MOVES, 0),
        ((BEST, BEST, BEST), LOST, Cause.OUTPLAYED, 2),
        ((BLUNDER, luck(0.3, 1)), WON, Cause.GOOD_LUCK, 1),
        ((choice(0.5, 0.5, Grade.HINTED), BEST), WON, Cause.HINTS, 0),
        ((BEST, choice(1, 1, edge=0.6)), WON, Cause.GOOD_PLAY, 1),
        ((BEST, BLUNDER), Ending.draw(Reason()), Cause.DRAWN, 1),
        ((BEST,), Ending.win(0, TimedOut(1)), Cause.RIVAL_LEFT, 0),
    ],
)
def test_what_decided_a_game(moments, ending, cause, index):
    point = turning_point(review_of(*moments), 0, ending)
    assert (point.cause, point.moment.index) == (cause, index)
    assert "{" not in word_summary(point)


@given(st.lists(st.tuples(st.sampled_from([choice, luck]), st.floats(0, 1), st.floats(0, 1)), max_size=8))
def test_nothing_that_helped_is_ever_given_as_the_cause_of_a_loss(swings):
    moments = (
        kind(max(one, other), min(one, other)) if kind is choice else kind(one, other) for kind, one, other in swings
    )
    point = turning_point(review_of(*moments), 0, LOST)
    assert point.cause in (Cause.BAD_MOVE, Cause.BAD_MOVES, Cause.BAD_LUCK, Cause.OUTPLAYED)
    assert point.cause is Cause.OUTPLAYED or point.moment.change < 0


@pytest.mark.parametrize(
    ("fortune", "chance", "follows_best_move", "title", "why"),
    [
        (Fortune.RIVALS_BET, None, False, "Rival's bet", ""),
        (Fortune.AS_EXPECTED, 0.5, False, "As expected", "The chance of that was 50%."),
        (Fortune.LIKELY, 0.75, True, "As expected", "The chance of that was 75%."),
        (Fortune.LUCKY, 0.25, True, "Lucky", "The chance of that was 25%."),
        (Fortune.UNLUCKY, None, False, "Unlucky", ""),
        (Fortune.UNLUCKY, 0.25, True, "Unlucky", "The chance of that was 25%. Your move was right all the same."),
    ],
)
def test_each_kind_of_draw_has_its_remark(fortune, chance, follows_best_move, title, why):
    remark = word_moment(DOLLARS, Draw(0, 0, 50, message("It fell"), chance, fortune, follows_best_move))
    assert (remark.title, remark.happened, remark.why) == (title, "It fell.", why)
    assert remark.figures == "Your expected lead: from $0 to $50."


def test_a_blunder_is_told_in_a_players_words():
    found = reviewed(scripted("blackjack", drawn(28, 0), "stand"))
    remark = word_moment(CHANCES, found.choices[0])
    assert (remark.title, remark.happened) == ("Blunder", "You played: Stand on 10.")
    assert remark.better == "Best was: Hit on 10 with Ry(π/2) q2, Ry(π/2) q3, H q4."
    assert remark.why == "A card worth 6 makes exactly 16, and you can make it certain."


def test_an_arena_card_is_said_to_be_on_the_wire_that_the_player_sees():
    game = GAMES["arena"]
    match = scripted("arena", seats=["easy"] * 2)
    while not (move := game.bots["easy"](match.state, Dice(0))).target:
        match.play(str(move))
    battle = match.state
    attacks = (each for to in battle.reachable(battle.mover) for each in battle.attacks(battle.mover, to))
    far = next(each.strike for each in attacks if each.strike.weapon == "rifle" and each.strike.keeps < 100)
    shot = replace(move, to=far.origin, weapon="rifle", target=far.target, cards=(("x", None),), shield="")
    assert str(game.coach.describe(battle, shot)).endswith("X on “range”")
