import json
from contextlib import suppress
from itertools import permutations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quantumarcade.assets import resource
from quantumarcade.errors import BadInput
from quantumarcade.games import GAMES
from quantumarcade.jobs.local import run_measurement
from quantumarcade.learn.course import chapters
from quantumarcade.learn.lesson_file import parse_lesson
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.gates import GATES
from tests.strategies import json_values

LESSONS = {name: lesson for chapter in chapters() for name, lesson in chapter.lessons.items()}
SAMPLE = json.loads(resource("lessons/alice.qlesson").read_text(encoding="utf-8"))
every_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


@every_lesson
def test_no_circuit_below_par_meets_the_goal(lesson):
    has_free_angle = any(op.angle is None and GATES[op.gate].takes_angle for op in lesson.palette)
    assert lesson.par == 1 or not has_free_angle  # or this search would prove nothing
    gates = [
        Op(op.gate, wires[0], op.angle, wires[1:])
        for op in lesson.palette
        for wires in permutations(lesson.open, len(op.qubits))
    ]
    assert not any(lesson.is_met_by(ops) for count in range(lesson.par) for ops in product(gates, repeat=count))
    assert lesson.is_met_by(lesson.solution)


@every_lesson
def test_aer_measures_the_odds_that_the_chart_promises(lesson):
    counts = run_measurement(lesson.job(lesson.solution), AER, 1).counts
    odds = lesson.odds(lesson.solution)
    np.testing.assert_allclose([counts.get(k, 0) / 1024 for k in range(len(odds))], odds, atol=0.045)


def test_the_palette_grows_one_gate_at_a_time_and_each_chapter_has_its_game():
    known = set()
    for lesson in LESSONS.values():
        new = {op.name for op in lesson.palette} - known
        assert len(new) <= 1
        known |= new
    assert [op.name for op in LESSONS["flip"].palette] == ["x"]
    assert (len(LESSONS), len(chapters())) == (len(list(resource("lessons").glob("*.qlesson"))), 8)
    for chapter in chapters():
        assert GAMES[chapter.game].complete_options(chapter.options)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer"),
        ({"pallete": []}, "'pallete' is unknown. The nearest known key is 'palette'"),
        ({"palette": ["h", "hadamard"]}, "'palette': 'hadamard' is no gate"),
        ({"before": ["h:0", "h:3"]}, "'before', gate 2: .*0 to 2"),
        ({"goal": {"00": 1}}, "'goal': '00' needs one 0 or 1"),
        ({"goal": {"0": 0.5}}, "add up to 0.5"),
        ({"solution": ["h:0"]}, "'solution' does not meet the goal. It gives 0: 0."),
        ({"solution": ["h:2"]}, "'solution' is not allowed.*only on message, Alice"),
        ({"read": [7]}, "'read' must list wires"),
        ({"noise": "a bit"}, "'noise' must be a number"),
        ({"prediction": {"question": "?", "choices": ["a", "b"], "answer": "c"}}, "'prediction': 'answer' must be one"),
    ],
)
def test_a_bad_lesson_names_its_fault(change, cause):
    with pytest.raises(BadInput, match=cause):
        parse_lesson(json.dumps(SAMPLE | change))


@pytest.mark.parametrize(
    ("right", "slip", "cause"),
    [('"title"', "“title”", 'a plain "'), (": [", ":\xa0[", "non-breaking"), ("]", ",]", "comma")],
)
def test_a_word_processors_slip_is_named(right, slip, cause):
    with pytest.raises(BadInput, match=cause):
        parse_lesson(json.dumps(SAMPLE).replace(right, slip, 1))


@settings(max_examples=300)
@given(st.sampled_from([*SAMPLE, "noise", "at_least"]), json_values)
def test_any_value_gives_a_lesson_or_a_message(key, value):
    for each in (value, [value], {"0": value}):
        with suppress(BadInput):
            lesson = parse_lesson(json.dumps(SAMPLE | {key: each}))
            assert lesson.is_met_by(lesson.solution)
