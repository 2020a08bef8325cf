"""`puzzles[:SEEDS]` times the generator for every chapter and grade, and the solver on the whole course."""

import time
from statistics import median

from quantumarcade.learn.course import course_lesson, lesson_names
from quantumarcade.learn.generator import generate
from quantumarcade.learn.recipes import GRADES, RECIPES
from quantumarcade.learn.solver import hint_for, prove


def timed(function, *arguments):
    started = time.perf_counter()
    return function(*arguments), (time.perf_counter() - started) * 1000


def run(seeds="100"):
    times, on_grade = [], []
    for topic, recipe in RECIPES.items():
        row = []
        for grade in range(1, GRADES + 1):
            made = [timed(generate, topic, grade, seed) for seed in range(int(seeds))]
            hits = [lesson.par == recipe.pars[grade - 1] for lesson, _ in made]
            different = len({lesson.cases for lesson, _ in made})
            row.append(f"{max(ms for _, ms in made):4.0f} ms {sum(hits):3} on par {different:3} different")
            times += [ms for _, ms in made]
            on_grade += hits
        print(f"{topic:9}", " | ".join(row), flush=True)
    print(f"{len(times)} puzzles: median {median(times):.1f} ms, longest {max(times):.0f} ms")
    print(f"{sum(on_grade) / len(on_grade):.1%} have their grade's par")
    lessons = [lesson for lesson in map(course_lesson, lesson_names()) if not lesson.experiments]
    print(f"the course's longest proof: {max(timed(prove, lesson)[1] for lesson in lessons):.0f} ms")
    print(f"its longest first hint: {max(timed(hint_for, lesson, (), False)[1] for lesson in lessons):.0f} ms")
