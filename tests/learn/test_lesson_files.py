import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quantumarcade.cli import main
from quantumarcade.errors import BadInput
from quantumarcade.learn import judge
from quantumarcade.learn.lesson_file import parse_lesson, read_lesson
from tests.learn.lessons import WORDS, document_of
from tests.strategies import json_values

ROOT = Path(__file__).parents[2]
RELEASED = ROOT / "tests/released/0459bdd/files"
OLD = json.loads((RELEASED / "alice.qlesson").read_text(encoding="utf-8"))
DEUTSCH = document_of("deutsch")
DETECTIVE = document_of("silent-suspect")
FLIP = WORDS | {"wires": ["a", "b"], "palette": ["x", "h"], "solution": ["x:0"]}


def with_case(**keys):
    return DEUTSCH | {"cases": [DEUTSCH["cases"][0], DEUTSCH["cases"][1] | keys, *DEUTSCH["cases"][2:]]}


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (OLD | {"format": 3}, "newer"),
        (OLD | {"cases": []}, "'cases' needs 'format' to be 2"),
        (OLD | {"pallete": []}, "'pallete' is unknown. The nearest known key is 'palette'"),
        (OLD | {"palette": ["h", "hadamard"]}, "'palette': 'hadamard' is no gate"),
        (OLD | {"before": ["h:0", "h:3"]}, "'before', gate 2: .*0 to 2"),
        (OLD | {"goal": {"00": 1}}, "'goal': '00' needs one 0 or 1"),
        (OLD | {"goal": {"0": 0.5}}, "add up to 0.5"),
        (OLD | {"solution": ["h:0"]}, "'solution' does not meet the goal. It gives 0: 0."),
        (OLD | {"solution": ["h:2"]}, "'solution' is not allowed.*only on message, Alice"),
        (OLD | {"read": [7]}, "'read' must list wires"),
        (OLD | {"noise": "a bit"}, "'noise' must be a number"),
        (OLD | {"prediction": {"question": "?", "choices": ["a", "b"], "answer": "c"}}, "'prediction': 'answer' must"),
        ({key: OLD[key] for key in OLD if key != "prediction"}, "'prediction' is missing"),
        (FLIP, "'goal' is missing"),
        (FLIP | {"goal": {"01": 1}, "state": ["x:0"]}, "'goal' and 'state' are two goals"),
        (FLIP | {"state": ["x:1"], "read": [0]}, "'state' touches wire 1"),
        (FLIP | {"state": ["h:0"]}, "does not make the 'state'. Its fidelity is 0.500"),
        (FLIP | {"state": ["measure:0"]}, "'state' can't hold a measurement"),
        (FLIP | {"acts_like": ["y:0"]}, "does not act like"),
        (FLIP | {"state": [], "solution": ["x:0", "x:0"]}, "met before any gate"),
        (FLIP | {"state": ["swap:0,0"]}, "'state', gate 1: 'swap:0,0' should look like"),
        (FLIP | {"state": ["x:0"], "palette": ["x", "box"]}, "no key 'box' says what is in it"),
        (FLIP | {"state": ["x:0"], "rooms": [[0]]}, "every wire in exactly one room"),
        (FLIP | {"state": ["x:0"], "wires": list("abcdef")}, "1 to 5 wires"),
        (FLIP | {"state": ["x:0"] * 41}, "'state', gate 41: 40 gates is the most"),
        (with_case(box=["x:2"]), "'cases', case 2: 'box', gate 1: .*0 to 1"),
        (with_case(box=["box"]), "case 2: 'box', gate 1: The box can't stand here"),
        (with_case(goal={"1": 1}), "'cases', 'Always flips': 'solution' does not meet the goal"),
        (with_case(name="Never flips"), "case 2: The name 'Never flips' is taken"),
        (with_case(gaol={}), "case 2: .*nearest known key is 'goal'"),
        (DEUTSCH | {"cases": [{"name": "a", "box": []}]}, "case 1: It needs a 'goal' or a 'state'"),
        (DEUTSCH | {"cases": [{"name": str(k)} for k in range(17)]}, "1 to 16 cases"),
        (DEUTSCH | {"uses": 0}, "'uses' must be from 1 to 40"),
        (with_case(box=["x:1"] * 39) | {"uses": 5}, "may be 160 at most"),
        (DEUTSCH | {"solution": ["box", "box"]}, "The box can be used 1 time"),
        (DEUTSCH | {"prediction": DEUTSCH["prediction"] | {"case": "Other"}}, "'prediction': 'case' must be"),
        (DEUTSCH | {"prediction": DEUTSCH["prediction"] | {"replies": {"?": "!"}}}, "not one of the choices"),
        (DETECTIVE | {"solution": ["box"]}, "may not tell these cases apart: 'Does nothing', 'X', 'Z'"),
    ],
)
def test_a_bad_lesson_names_its_fault_and_its_place(document, cause):
    with pytest.raises(BadInput, match=cause):
        read_lesson(document)


@pytest.mark.parametrize(
    ("right", "slip", "cause"),
    [('"title"', "“title”", 'a plain "'), (": [", ":\xa0[", "non-breaking"), ("]", ",]", "comma")],
)
def test_a_word_processors_slip_is_named(right, slip, cause):
    with pytest.raises(BadInput, match=cause):
        parse_lesson(json.dumps(OLD).replace(right, slip, 1))


KEYS = [*DEUTSCH, "noise", "at_least", "state", "acts_like", "box", "uses", "least_uses", "rooms", "record"]


@settings(max_examples=250)
@given(st.sampled_from([OLD, DEUTSCH, DETECTIVE]), st.sampled_from([*KEYS, "experiments", "goal"]), json_values)
def test_any_value_gives_a_lesson_or_a_message(document, key, value):
    changes = [{key: each} for each in (value, [value], {"0": value})]
    changes += [{"cases": [{"name": "a", key: value, "table": value}]}]
    changes += [{"prediction": DEUTSCH["prediction"] | {each: value}} for each in ("replies", "gates", "case")]
    for change in changes:
        with suppress(BadInput):
            lesson = read_lesson(document | change)
            assert lesson.experiments or judge.solves(lesson, lesson.solution)


def test_the_documented_lessons_are_sound():
    texts = re.findall("```json\n(.*?)```", (ROOT / "docs/lessons.md").read_text(encoding="utf-8"), re.DOTALL)
    assert [parse_lesson(text).par for text in texts] == [2, 5]


@pytest.fixture
def check(tmp_path, capsys):
    def run(document, *words):
        (path := tmp_path / "my.qlesson").write_text(json.dumps(document))
        code = main(["lesson", str(path), *words])
        printed = capsys.readouterr()
        return json.loads(printed.out) if code == 0 else (code, printed.err)

    return run


def test_the_command_checks_a_file(check):
    assert check(DEUTSCH) == {"title": "Same or different?", "par": 5}
    code, cause = check(with_case(box=["x:2"]))
    assert code == 2
    assert "my.qlesson: 'cases', case 2" in cause


@pytest.mark.parametrize(
    ("document", "answer", "stars", "failed"),
    [
        (DEUTSCH, "x:1 h:1 h:0 box h:0", 3, []),
        (DEUTSCH, " X:1,  H : 1,h:0\tBOX, H:0\n", 3, []),
        (DEUTSCH, "x:0 x:0 x:0 x:0 x:1 h:1 h:0 box h:0", 2, []),
        (DEUTSCH, "", 0, ["Flips on 1", "Flips on 0"]),
        (DEUTSCH, "x:0", 0, ["Never flips", "Always flips"]),
        (OLD, "cx:0, 1 h:0", 3, []),
        (OLD, "h:0", 0, []),
        (DETECTIVE, "box; h:0 box h:0", 3, []),
        (DETECTIVE, "box; box; h:0 box h:0", 2, []),
        (DETECTIVE, "box", 0, ["Does nothing", "X", "Z", "X and Z"]),
    ],
)
def test_the_command_marks_an_answer(check, document, answer, stars, failed):
    marks = check(document, "--answer", answer)
    assert (marks["solved"], marks["stars"], marks["failed"]) == (stars > 0, stars, failed)


@pytest.mark.parametrize(
    ("document", "answer", "cause"),
    [
        (DEUTSCH, "z:0", "The palette has no Z"),
        (DEUTSCH, "box box", "can be used 1 time"),
        (DEUTSCH, "h:0 h:2", "--answer, gate 2"),
        (DEUTSCH, "h:0 " * 41, "40 gates is the most"),
        (OLD, "h:2", "only on message, Alice"),
        (OLD, "box", "no box"),
        (document_of("teleport"), "cx:0,2", "Only a phone call crosses the wall"),
        (document_of("teleport"), "measure:0 h:0 cx:0,2", "Only a phone call crosses the wall"),
        (document_of("chsh-plain"), "cx:0,2", "different rooms"),
        (DETECTIVE, "box;" * 5, "allows 4 experiments"),
    ],
)
def test_an_answer_that_breaks_the_rules_is_bad_input(check, document, answer, cause):
    code, said = check(document, "--answer", answer)
    assert code == 2
    assert cause in said


def test_the_command_finds_a_shorter_solution(check):
    marks = check(FLIP | {"state": ["x:0"], "solution": ["x:0"] * 3}, "--prove")
    assert (marks["par"], marks["fewest"], marks["proved"]) == (3, 1, True)
