from datetime import date, timedelta
from statistics import fmean

import pytest

from quantumarcade.learn import judge
from quantumarcade.learn.generator import daily_puzzle, generate
from quantumarcade.learn.notation import write_gates
from quantumarcade.learn.recipes import GRADES, RECIPES
from quantumarcade.learn.solver import prove


@pytest.mark.parametrize("topic", RECIPES)
def test_every_puzzle_can_be_solved_on_a_proved_par_that_rises_with_the_grade(topic):
    pars = []
    for grade in range(1, GRADES + 1):
        made = [generate(topic, grade, seed) for seed in range(4)]
        for lesson in made:
            assert not lesson.refusal(lesson.solution)
            assert judge.solves(lesson, lesson.solution)
            assert not judge.solves(lesson, ())
            assert prove(lesson).fewest == lesson.par
        assert made[0] == generate(topic, grade, 0)
        pars.append(fmean(lesson.par for lesson in made))
    assert pars[0] < pars[2] < pars[4]


def in_a_line(lesson):
    return f"{' '.join(write_gates(lesson.cases[-1].before))} | {' '.join(write_gates(lesson.solution))}"


def test_a_date_keeps_its_puzzle():
    """People compare their results, so these must be the same on every system, and in later releases."""
    week = [in_a_line(daily_puzzle(date(2027, 1, 4) + timedelta(days=days))) for days in range(7)]
    assert week == [
        "x:2 x:1 h:1 | h:3 h:2 h:0 h:1",
        "ry(pi/3):0 | ry(pi/3):1 ry(-pi/4):0 ry(pi/3):0 z:0",
        "h:0 | cx:0,2 cx:0,1 cx:2,0 x:2",
        " | z:1 h:1 z:0 cx:0,1",
        "x:0 x:1 h:1 cx:1,0 x:1 h:0 cx:1,0 | cx:1,0 h:0 x:1 cx:1,0 h:1",
        " | h:0 h:1 box h:0 h:1",
        "h:0 | h:1 s:0 z:1 cx:1,0 h:0",
    ]
