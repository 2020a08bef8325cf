"""Reads a `.qlesson` of either format, and checks that it can be solved. docs/lessons.md describes it."""

import re
from dataclasses import replace

from quantumarcade.documents import (
    JsonObject,
    Warn,
    check_format,
    check_keys,
    field,
    only_keys,
    parse_object,
    shortened,
    texts,
    unheard,
)
from quantumarcade.errors import BadInput
from quantumarcade.learn import fields, judge
from quantumarcade.learn.fields import within
from quantumarcade.learn.lesson import (
    MOST_CASES,
    MOST_GATES,
    MOST_WIRES,
    ActsLike,
    Case,
    Goal,
    Lesson,
    Odds,
    Prediction,
    Record,
    State,
    box_for,
    uses_of,
)
from quantumarcade.learn.notation import BOX, parse_tile
from quantumarcade.quantum.circuit import Ops, split_move
from quantumarcade.text import bit_string, message, one_line, quoted

FORMAT = 2
SUFFIX = ".qlesson"
MOST_TILES = 12
_MOST_EXPERIMENTS = 8
_MOST_BOXED_GATES = 160  # all its uses together

_VITAL_KEYS = ("format", "title", "text", "wires", "palette", "goal", "solution", "prediction", "explanation")
_FIRST_KEYS = (*_VITAL_KEYS, "before", "after", "open", "read", "noise", "at_least")
_LATER_KEYS = ("state", "acts_like", "cases", "box", "uses", "least_uses", "rooms", "phone", "record", "experiments")
_GOAL_KEYS = ("goal", "state", "acts_like")
_CASE_KEYS = ("name", "before", "after", "box", "goal", "state", "table")
_QUESTION_KEYS = ("question", "choices", "answer")


def parse_lesson(text: str, warn: Warn = unheard) -> Lesson:
    return read_lesson(parse_object(text), warn)


def read_lesson(document: JsonObject, warn: Warn = unheard) -> Lesson:
    lesson = read_unchecked(document, warn)
    if lesson.experiments:
        _check_plan(lesson)
    else:
        _check_solution(lesson)
    return lesson


def read_unchecked(document: JsonObject, warn: Warn = unheard) -> Lesson:
    """Without trying its solution."""
    check_format(document, FORMAT)
    is_first_format = document["format"] == 1
    if is_first_format and (later := [key for key in _LATER_KEYS if key in document]):
        raise BadInput(message("The key {key} needs 'format' to be 2.", key=quoted(later[0])))
    only_keys(document, _FIRST_KEYS if is_first_format else _FIRST_KEYS + _LATER_KEYS, warn)
    wires = tuple(shortened(name, 20, warn) for name in texts(document, "wires")[: MOST_WIRES + 1])
    count = len(wires)
    if not 1 <= count <= MOST_WIRES or not all(wires):
        raise BadInput(message("'wires' must name from 1 to 5 wires, with no name left blank."))
    read = fields.wire_numbers(document.get("read", [*range(count)]), "read", count)
    if list(read) != document.get("read", list(read)):
        warn(message("The order of 'read' is ignored: each wire is read once, and the top one is the right-hand bit."))
    uses = fields.whole(document, "uses", 1, 1, MOST_GATES)
    lesson = Lesson(
        title=fields.words(document, "title", 60),
        text=fields.words(document, "text", 500),
        wires=wires,
        palette=_palette(document),
        cases=_cases(document, count, read, warn),
        open=fields.wire_numbers(document.get("open", [*range(count)]), "open", count),
        read=read,
        explanation=fields.words(document, "explanation", 600),
        noise=fields.chance(document, "noise", 0),
        uses=uses,
        least_uses=fields.whole(document, "least_uses", 0, 0, uses),
        rooms=_rooms(document, count),
        has_phone=field(document, "phone", bool, False),
        record=_record(document, warn),
        experiments=fields.whole(document, "experiments", 0, 1, _MOST_EXPERIMENTS),
    )
    _check_box(lesson, document)
    lesson = replace(lesson, box=box_for(lesson.cases, lesson.open))
    if is_first_format or "prediction" in document:
        given = field(document, "prediction", dict)
        with within("'prediction'"):
            lesson = replace(lesson, prediction=_prediction(given, lesson, is_first_format, warn))
    if not lesson.experiments:
        return replace(lesson, solution=fields.gates(document, "solution", count, lesson.box))
    plan = texts(document, "solution")
    if not 1 <= len(plan) <= lesson.experiments:
        raise BadInput(message("'solution' must list from 1 to {most} experiments.", most=lesson.experiments))
    return replace(lesson, plan=tuple(read_answer(lesson, each, "'solution'") for each in plan))


def read_answer(lesson: Lesson, text: str, place: str) -> Ops:
    """Gates with spaces or commas between them, which the lesson must allow."""
    tidy = re.sub(r"\s?([:,])\s?(?=[0-9])", r"\1", " ".join(text.split()))
    entries = split_move(re.sub(r",(?![0-9])", " ", tidy))
    ops = fields.parse_gates(entries, place, len(lesson.wires), lesson.box)
    _require_allowed(lesson, ops, place)
    return ops


def _require_allowed(lesson: Lesson, ops: Ops, place: str) -> None:
    if reason := lesson.refusal(ops):
        raise BadInput(message("{key} is not allowed. {reason}", key=place, reason=reason))


def _palette(document: JsonObject) -> Ops:
    entries = texts(document, "palette")
    if not 1 <= len(entries) <= MOST_TILES:
        raise BadInput(message("'palette' must hold from 1 to 12 gates."))
    with within("'palette'"):
        return tuple(map(parse_tile, entries))


def _cases(document: JsonObject, wires: int, read: tuple[int, ...], warn: Warn) -> tuple[Case, ...]:
    at_least = field(document, "at_least", bool, False)

    def completed(holder: JsonObject, usual: Case) -> Case:
        own = {key: fields.gates(holder, key, wires) for key in ("before", "after", "box") if key in holder}
        before = own.get("before", usual.before)
        after = own.get("after", usual.after)
        goal = _goal(holder, wires, read, at_least) or usual.goal
        return Case(goal, before=before, after=after, box=own.get("box", usual.box))

    usual = completed(document, Case(None))
    is_detective = "experiments" in document
    if "cases" not in document:
        if is_detective:
            raise BadInput(message("'experiments' needs 'cases': they are the suspects."))
        if usual.goal is None:
            raise BadInput(message("The key 'goal' is missing. In format 2, 'state' or 'acts_like' will do too."))
        return (usual,)
    given = field(document, "cases", list)
    if not 1 + is_detective <= len(given) <= MOST_CASES:
        raise BadInput(message("'cases' must list from {least} to 16 cases.", least=1 + is_detective))
    cases: list[Case] = []
    for number, holder in enumerate(given, start=1):
        place = message("'cases', case {number}", number=number)
        with within(place):
            if not isinstance(holder, dict):
                raise BadInput(message("A case must be an object with a 'name', not {value}.", value=quoted(holder)))
            only_keys(holder, _CASE_KEYS, _warning_in(place, warn))
            case = replace(completed(holder, usual), name=fields.words(holder, "name", 60), table=_table(holder))
            if any(case.name == other.name for other in cases):
                raise BadInput(message("The name {name} is taken by an earlier case.", name=quoted(case.name)))
            if case.goal is None and not is_detective:
                raise BadInput(message("It needs a 'goal' or a 'state', since the lesson has none."))
            if is_detective and (case.goal or (case.before, case.after) != (usual.before, usual.after)):
                raise BadInput(message("With 'experiments', cases have no goal, and differ only in their 'box'."))
            cases.append(case)
    return tuple(cases)


def _warning_in(place: object, warn: Warn) -> Warn:
    return lambda cause: warn(message("{place}: {cause}", place=place, cause=cause))


def _goal(holder: JsonObject, wires: int, read: tuple[int, ...], at_least: bool) -> Goal | None:
    keys = [key for key in _GOAL_KEYS if key in holder]
    if len(keys) > 1:
        raise BadInput(
            message("{one} and {other} are two goals. Keep one.", one=quoted(keys[0]), other=quoted(keys[1]))
        )
    if "goal" in keys:
        return fields.odds(field(holder, "goal", dict), len(read), at_least)
    if "acts_like" in keys:
        return ActsLike(fields.reversible_gates(holder, "acts_like", wires))
    if not keys:
        return None
    ops = fields.reversible_gates(holder, "state", wires)
    if unread := [wire for op in ops for wire in op.qubits if wire not in read]:
        raise BadInput(message("'state' touches wire {wire}, which is not in 'read'.", wire=unread[0]))
    return State(ops)


def _table(holder: JsonObject) -> tuple[tuple[str, str], ...]:
    rows = field(holder, "table", dict, {})
    if len(rows) > 4 or not all(
        isinstance(right, str) and max(len(left), len(right)) <= 4 for left, right in rows.items()
    ):
        raise BadInput(message("'table' must pair up to 4 texts with texts, each of up to 4 characters."))
    return tuple((one_line(left, 4), one_line(right, 4)) for left, right in rows.items())


def _rooms(document: JsonObject, wires: int) -> tuple[tuple[int, ...], ...]:
    given = field(document, "rooms", list, [])[: wires + 1]
    rooms = tuple(fields.wire_numbers(room, "rooms", wires) for room in given)
    if rooms and sorted(wire for room in rooms for wire in room) != [*range(wires)]:
        raise BadInput(message("'rooms' must put every wire in exactly one room."))
    return rooms


def _record(document: JsonObject, warn: Warn) -> Record | None:
    if "record" not in document:
        return None
    given = field(document, "record", dict)
    with within("'record'"):
        only_keys(given, ("name", "chance"), _warning_in("'record'", warn))
        return Record(fields.words(given, "name", 40), fields.chance(given, "chance"))


def _check_box(lesson: Lesson, document: JsonObject) -> None:
    is_offered = any(tile.gate == BOX for tile in lesson.palette)
    is_given = any("box" in holder for holder in (document, *document.get("cases", ())))
    if is_offered and not is_given:
        raise BadInput(message("'palette' has a box, but no key 'box' says what is in it."))
    if lesson.uses * max(len(case.box) for case in lesson.cases) > _MOST_BOXED_GATES:
        raise BadInput(message("'uses' times the number of gates in 'box' may be 160 at most."))


def _prediction(given: JsonObject, lesson: Lesson, is_first_format: bool, warn: Warn) -> Prediction:
    keys = _QUESTION_KEYS if is_first_format else (*_QUESTION_KEYS, "replies", "gates", "case")
    check_keys(given, keys, _warning_in("'prediction'", warn), vital=keys)
    known = {key: given[key] for key in keys if key in given}
    choices = tuple(one_line(each, 200) for each in texts(known, "choices")[:5])
    answer = one_line(field(known, "answer", str), 200)
    if not 2 <= len(set(choices)) == len(choices) <= 4 or not all(0 < len(each) <= 60 for each in choices):
        raise BadInput(message("'choices' must hold from 2 to 4 different texts of up to 60 characters."))
    if answer not in choices:
        raise BadInput(message("'answer' must be one of the choices, word for word."))
    replies = dict.fromkeys(choices, "")
    for choice in field(known, "replies", dict, {}):
        if one_line(choice, 200) not in choices:
            raise BadInput(message("'replies': {choice} is not one of the choices.", choice=quoted(choice)))
        replies[one_line(choice, 200)] = fields.words(known["replies"], choice, 300)
    names = [case.name for case in lesson.cases]
    case = one_line(field(known, "case", str, names[0]), 200)
    if case not in names:
        raise BadInput(message("'case' must be the name of one of the cases."))
    return Prediction(
        question=fields.words(known, "question", 200),
        choices=choices,
        answer=choices.index(answer),
        replies=tuple(replies.values()),
        gates=_gates_in_question(known, lesson),
        case=names.index(case),
        comes_last=is_first_format,
    )


def _gates_in_question(given: JsonObject, lesson: Lesson) -> Ops | None:
    """They need not be the palette's."""
    if "gates" not in given:
        return None
    ops = fields.gates(given, "gates", len(lesson.wires), lesson.box)
    if uses_of(ops) > lesson.uses:
        raise BadInput(message("'gates' uses the box more often than 'uses' allows."))
    return ops


def _check_solution(lesson: Lesson) -> None:
    _require_allowed(lesson, lesson.solution, "'solution'")
    if uses_of(lesson.solution) < lesson.least_uses:
        raise BadInput(message("'solution' uses the box less often than 'least_uses' asks."))
    for case in judge.failed(lesson, lesson.solution)[:1]:
        if not case.name:
            raise BadInput(_miss(lesson, case))
        with within(message("'cases', {name}", name=quoted(case.name))):
            raise BadInput(_miss(lesson, case))
    if judge.solves(lesson, ()):
        raise BadInput(message("'goal' is met before any gate is placed."))


def _miss(lesson: Lesson, case: Case) -> object:
    if isinstance(case.goal, State):
        fidelity = judge.fidelity(case.goal, judge.final_state(lesson, case, lesson.solution), lesson.read)
        return message("'solution' does not make the 'state'. Its fidelity is {value:.3f}.", value=float(fidelity))
    if not isinstance(case.goal, Odds):
        return message("'solution' does not act like the gates in 'acts_like'.")
    odds = enumerate(judge.odds(lesson, case, lesson.solution))
    width = len(lesson.read)
    found = (f"{bit_string(outcome, width)}: {chance:.3f}" for outcome, chance in odds if chance > judge.IMPOSSIBLE)
    return message("'solution' does not meet the goal. It gives {odds}.", odds=", ".join(found))


def _check_plan(lesson: Lesson) -> None:
    if confused := judge.lookalikes(lesson, lesson.plan):
        names = ", ".join(quoted(case.name) for case in confused)
        raise BadInput(message("'solution' may not tell these cases apart: {names}.", names=names))
