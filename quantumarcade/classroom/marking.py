"""Judges a student's answer again, as the lesson itself would."""

from dataclasses import dataclass

from quantumarcade.classroom.work import NEXT_EXPERIMENT, Effort
from quantumarcade.errors import BadInput
from quantumarcade.learn import judge
from quantumarcade.learn.lesson import Lesson, stars_for
from quantumarcade.learn.lesson_file import read_answer
from quantumarcade.quantum.circuit import Ops
from quantumarcade.text import bit_string, tr


@dataclass(frozen=True)
class Verdict:
    is_solved: bool = False
    is_on_par: bool = False
    fault: str = ""  # why the answer could not even be tried


def predicted_right(lesson: Lesson, effort: Effort) -> bool | None:
    if lesson.prediction is None or effort.prediction is None:
        return None
    return effort.prediction == lesson.prediction.answer


def stars_of(lesson: Lesson, effort: Effort, verdict: Verdict) -> int:
    is_unaided = effort.unaided
    if is_unaided is None:
        is_unaided = not effort.hints and predicted_right(lesson, effort) is not False
    return stars_for(verdict.is_on_par, is_unaided) if verdict.is_solved else 0


def circuit_of(lesson: Lesson, gates: tuple[str, ...]) -> Ops:
    return read_answer(lesson, " ".join(gates), "'answer'")


def verdict_on(lesson: Lesson, effort: Effort) -> Verdict:
    if not effort.answer:
        return Verdict()
    try:
        if lesson.experiments:
            return _of_a_detective(lesson, effort)
        ops = circuit_of(lesson, effort.answer)
    except BadInput as error:
        return Verdict(fault=str(error))
    return Verdict(judge.solves(lesson, ops), len(ops) <= lesson.par)


def _of_a_detective(lesson: Lesson, effort: Effort) -> Verdict:
    """With its readings, the accused must fit them. Without, the experiments must tell all suspects apart."""
    experiments = " ".join(effort.answer).split(NEXT_EXPERIMENT)
    if len(experiments) > lesson.experiments:
        raise BadInput(tr("The answer has more experiments than the lesson allows."))
    plan = tuple(circuit_of(lesson, (each,)) for each in experiments)
    is_short = len(plan) <= lesson.par
    if len(effort.readings) != len(plan):
        return Verdict(not judge.lookalikes(lesson, plan), is_short)

    def could_read(suspect: int, ops: Ops, reading: str) -> bool:
        odds = enumerate(judge.odds(lesson, lesson.cases[suspect], ops))
        return any(chance > judge.IMPOSSIBLE and bit_string(each, len(lesson.read)) == reading for each, chance in odds)

    evidence = list(zip(plan, effort.readings, strict=True))
    suspects = [each for each in range(len(lesson.cases)) if all(could_read(each, *shot) for shot in evidence)]
    return Verdict(effort.accused in suspects, is_short and len(suspects) == 1)
