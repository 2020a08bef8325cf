"""What the host has its worker do: every run of Aer, and all judging. Only the worker may call these."""

from dataclasses import dataclass, replace

from quantumarcade.classroom import marking
from quantumarcade.classroom.work import NEXT_EXPERIMENT, Effort
from quantumarcade.dice import Dice
from quantumarcade.documents import JsonObject
from quantumarcade.errors import BadInput
from quantumarcade.jobs.local import run_measurement
from quantumarcade.learn import judge
from quantumarcade.learn.lesson import Lesson, uses_of
from quantumarcade.learn.notation import write_gates
from quantumarcade.learn.readings import Verdict, as_shown, reading_of
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.measurement import Measure, Result, Shots
from quantumarcade.room.drawing import desk_picture
from quantumarcade.room.wire import Draft
from quantumarcade.text import bit_string, tr, tr_plural


@dataclass(frozen=True)
class Investigation:
    """A browser's detective case. The host keeps it, so the culprit never reaches the page."""

    culprit: int
    suspects: tuple[int, ...]
    experiments: tuple[str, ...] = ()
    readings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outcome:
    picture: JsonObject | None = None  # for a browser
    wrong: tuple[str, ...] = ()  # the gates, unless they would solve it
    effort: Effort | None = None  # if it was a try
    is_solved: bool = False
    investigation: Investigation | None = None


def measure_for_a_table(measure: Measure, seed: int) -> Result:
    result = run_measurement(measure, AER, seed)
    if measure.twin is None:
        return result
    return replace(result, twin=run_measurement(measure.twin, AER, Dice(seed, "twin").seed()).counts)


def judge_attempt(lesson: Lesson, effort: Effort) -> Outcome:
    verdict = marking.verdict_on(lesson, effort)
    if verdict.fault:
        raise BadInput(verdict.fault)
    answer = effort.answer if lesson.experiments else tuple(write_gates(marking.circuit_of(lesson, effort.answer)))
    tried = Effort(
        answer, 0, effort.hints, 0, effort.prediction, (), effort.unaided, None, effort.readings, effort.accused
    )
    return Outcome(effort=tried, is_solved=verdict.is_solved)


def judge_draft(lesson: Lesson, draft: Draft) -> Outcome:
    """An app's."""
    ops = marking.circuit_of(lesson, draft.gates)
    return Outcome(wrong=() if judge.solves(lesson, ops) else tuple(write_gates(ops)))


def answer_browser(lesson: Lesson, draft: Draft, investigation: Investigation | None, seed: int) -> Outcome:
    ops = marking.circuit_of(lesson, draft.gates)
    shown = as_shown(lesson)
    if draft.case >= len(shown.cases):
        raise BadInput(tr("The lesson has no such case."))
    if lesson.experiments:
        return _investigate(lesson, draft, ops, investigation, Dice(seed))
    is_run = draft.action == "run"
    dice = Dice(seed)
    readings = [
        reading_of(shown, case, ops, _shots(judge.job(shown, case, ops), dice) if is_run else None)
        for case in shown.cases
    ]
    is_right = judge.solves(lesson, ops)
    if not is_run:
        news = {"says": tr("That does it. Press Run!") if is_right else "", "caption": tr("Exact odds")}
    else:
        says = lesson.explanation if is_right else tr("The bars have not reached their dashed goals.")
        news = {"says": says, "caption": tr("1,024 shots on Aer")}
    picture = desk_picture(lesson, ops, draft.case, readings) | news
    gates = tuple(write_gates(ops))
    picture |= {"gates": gates, "is_ready": is_right, "is_solved": is_run and is_right}
    return Outcome(picture, () if is_right else gates, Effort(gates) if is_run else None, is_run and is_right)


def _shots(measure: Measure, dice: Dice) -> Shots:
    return Shots(measure, run_measurement(measure, AER, dice.seed()).counts, measure.shots, AER)


def _investigate(lesson: Lesson, draft: Draft, ops: Ops, case: Investigation | None, dice: Dice) -> Outcome:
    everybody = tuple(range(len(lesson.cases)))
    case = case or Investigation(dice.below(len(everybody)), everybody)
    says = tr("Put the box on the wires. The cards show what each suspect would read.") if not uses_of(ops) else ""
    effort = None
    is_solved = False
    if draft.action == "run":
        case = _after_a_shot(lesson, ops, case, dice)
        says = tr("It read {result}.", result=case.readings[-1])
    elif draft.action == "accuse":
        if not case.readings:
            raise BadInput(tr("Take a shot before you accuse anybody."))
        is_solved = draft.case == case.culprit
        effort = Effort(case.experiments[:-1], readings=case.readings, accused=draft.case)
        says = lesson.explanation
        if not is_solved:
            says = tr("It was “{name}”. Here is a new box.", name=lesson.cases[case.culprit].name)
            case = Investigation(dice.below(len(everybody)), everybody)
    readings = [
        replace(reading_of(lesson, each, ops), verdict=Verdict.NONE if number in case.suspects else Verdict.CLEARED)
        for number, each in enumerate(lesson.cases)
    ]
    left = lesson.experiments - len(case.readings)
    caption = tr_plural("{count} shot left", "{count} shots left", left)
    if case.readings:
        caption += " · " + tr("Your shots so far: {results}", results=", ".join(case.readings))
    picked = draft.case if draft.case in case.suspects else case.suspects[0]
    picture = desk_picture(lesson, ops, picked, readings) | {
        "says": says,
        "caption": caption,
        "gates": write_gates(ops),
    }
    picture |= {"is_ready": bool(left and uses_of(ops)), "may_accuse": bool(case.readings), "is_solved": is_solved}
    return Outcome(picture, (), effort, is_solved, case)


def _after_a_shot(lesson: Lesson, ops: Ops, case: Investigation, dice: Dice) -> Investigation:
    if len(case.readings) >= lesson.experiments:
        raise BadInput(tr("You have no shot left. Pick a suspect, and accuse it."))
    if not uses_of(ops):
        raise BadInput(tr("Put the box on the wires first."))
    measure = judge.job(lesson, lesson.cases[case.culprit], ops).with_shots(1)
    (shot,) = run_measurement(measure, AER, dice.seed()).counts
    outcome = judge.outcome_read(lesson, shot)
    fitting = (
        each for each in case.suspects if judge.odds(lesson, lesson.cases[each], ops)[outcome] > judge.IMPOSSIBLE
    )
    experiments = (*case.experiments, *write_gates(ops), NEXT_EXPERIMENT)
    return Investigation(
        case.culprit, tuple(fitting), experiments, (*case.readings, bit_string(outcome, len(lesson.read)))
    )
