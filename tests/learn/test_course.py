from collections import Counter

import numpy as np
import pytest

from quantumarcade.assets import resource
from quantumarcade.dice import Dice
from quantumarcade.games import GAMES
from quantumarcade.jobs.local import run_measurement
from quantumarcade.learn import judge
from quantumarcade.learn.course import chapters, course_lesson, lesson_names
from quantumarcade.learn.lesson_file import read_lesson, read_unchecked
from quantumarcade.learn.recipes import RECIPES
from quantumarcade.learn.search import Search, moves_of
from quantumarcade.learn.solver import changed, clue_for, hint_for, prove
from quantumarcade.quantum.backends import AER
from tests.learn.lessons import document_of, gates

NAMES = lesson_names()
DETECTIVES = [name for name in NAMES if "experiments" in document_of(name)]
PUZZLES = [name for name in NAMES if name not in DETECTIVES]
# Stars are stored under these.
RELEASED = """flip flip-back both-on coin uncoin coin-to-one other-coin hidden-flip no-x quarter-turn full-circle tilt
tilt-again dial phase-dial six all-four odd rig if-then bell opposites shared-phase three noisy-flip short leak alarm
share alice bob"""


def test_the_course_is_whole():
    assert sorted(NAMES) == sorted(path.stem for path in resource("lessons").glob("*.qlesson"))
    assert set(RELEASED.split()) < set(NAMES)
    assert len(PUZZLES) >= 70
    assert [chapter.id for chapter in chapters()] == list(RECIPES)
    assert [chapter.lessons[-1] for chapter in chapters()[:6]] == DETECTIVES
    for chapter in chapters():
        assert chapter.preset in [preset.id for preset in GAMES[chapter.game].presets]


def test_the_palette_grows_one_gate_at_a_time():
    known = set()
    for name in NAMES:
        new = {op.name for op in course_lesson(name).palette} - known
        assert len(new) <= 1, name
        known |= new


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_is_sound_and_its_par_is_proved(name):
    warnings = []
    lesson = read_lesson(document_of(name), warnings.append)
    proof = prove(lesson)
    assert (warnings, proof.fewest, proof.is_proved) == ([], lesson.par, True)


def test_every_answer_has_its_own_reply_and_no_place_is_a_safe_bet():
    predictions = [course_lesson(name).prediction for name in PUZZLES[1:]]
    assert all(all(each.replies) and each.gates is not None for each in predictions)
    assert max(Counter(each.answer for each in predictions).values()) < len(predictions) / 2
    assert sum(each.answer == len(each.choices) - 1 for each in predictions) < len(predictions) * 0.55


@pytest.mark.parametrize("name", PUZZLES)
def test_aer_measures_the_odds_that_the_chart_promises(name):
    lesson = course_lesson(name)
    case = lesson.cases[-1]
    for ops in (lesson.solution, *([lesson.prediction.gates] if lesson.prediction else [])):
        shares = np.zeros(1 << len(lesson.read))
        for outcome, count in run_measurement(judge.job(lesson, case, ops), AER, 1).counts.items():
            shares[judge.outcome_read(lesson, outcome)] += count / 1024
        np.testing.assert_allclose(shares, judge.odds(lesson, case, ops), atol=0.055)


def muddle(lesson, dice):
    ops = ()
    for _ in range(3):
        ops = next((each for each in [(*ops, dice.pick(moves_of(lesson)))] if not lesson.refusal(each)), ops)
    return ops


@pytest.mark.parametrize("name", PUZZLES)
def test_hints_lead_from_a_muddle_to_par(name):
    lesson = course_lesson(name)
    ops = muddle(lesson, Dice(1, name))
    aims_for_par = False
    for _ in range(lesson.par + 10):
        aims_for_par |= judge.solves(lesson, ops)
        if hint := hint_for(lesson, ops, aims_for_par):
            ops = changed(ops, hint)
            assert not lesson.refusal(ops)
    assert judge.solves(lesson, ops)
    assert len(ops) == lesson.par


@pytest.mark.parametrize("name", DETECTIVES)
def test_clues_lead_to_an_experiment_that_clears_a_suspect(name):
    lesson = course_lesson(name)
    ops = muddle(lesson, Dice(1, name))
    for _ in range(14):
        if clue := clue_for(lesson, tuple(range(len(lesson.cases))), ops):
            ops = changed(ops, clue)
    odds = np.array([judge.odds(lesson, case, ops) for case in lesson.cases])
    assert odds.min(axis=0).max() < 1e-9


def test_without_a_pair_no_circuit_beats_the_chsh_game():
    plain = document_of("chsh-plain") | {"goal": {"1": 0.7501}}
    assert Search(read_unchecked(plain)).shortest((), 40) is None
    quantum = course_lesson("chsh")
    assert judge.odds(quantum, quantum.cases[0], quantum.solution)[1] == pytest.approx(np.cos(np.pi / 8) ** 2)


def test_a_circuit_that_sends_one_known_state_is_no_teleportation():
    lesson = course_lesson("teleport")
    assert [case.name for case in judge.failed(lesson, gates(lesson, "measure:1 cx:1,2"))] == [
        "Message |1⟩",
        "Message |+⟩",
        "Message |i⟩",
    ]
