"""A lesson, and its file (`.qlesson`). docs/lessons.md describes the format."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from quantumarcade.documents import (
    JsonObject,
    Warn,
    check_keys,
    field,
    is_number,
    only_keys,
    parse_document,
    shortened,
    texts,
    unheard,
)
from quantumarcade.errors import BadInput
from quantumarcade.quantum import density
from quantumarcade.quantum.angles import write_angle
from quantumarcade.quantum.circuit import Circuit, Op, Ops, parse_op
from quantumarcade.quantum.gates import Vector
from quantumarcade.quantum.measurement import Measure
from quantumarcade.text import Message, message, one_line, plural_message, quoted, tr

FORMAT = 1
MOST_WIRES = 5
MOST_GATES = 40
TOLERANCE = 0.005  # on each outcome's chance: what a chart in whole percent can't show
_KEYS = ("format", "title", "text", "wires", "palette", "goal", "solution", "prediction", "explanation")
_OPTIONAL_KEYS = ("before", "after", "open", "read", "noise", "at_least")
_PREDICTION_KEYS = ("question", "choices", "answer")


@dataclass(frozen=True)
class Prediction:
    """What the learner is asked before measuring."""

    question: str
    choices: tuple[str, ...]
    answer: int  # its place among the choices, so that it holds in any language


@dataclass(frozen=True, eq=False)
class Lesson:
    title: str
    text: str
    wires: tuple[str, ...]
    before: Ops
    after: Ops
    open: tuple[int, ...]  # the wires that take gates
    read: tuple[int, ...]
    palette: Ops  # on wire 0, with any control on wire 1. A rotation with no angle takes any
    noise: float
    goal: Mapping[int, float]
    at_least: bool  # each of the goal's outcomes may be likelier
    solution: Ops
    prediction: Prediction
    explanation: str

    @property
    def par(self) -> int:
        return len(self.solution)

    def stars(self, gates: int) -> int:
        if gates <= self.par:
            return 3
        return 2 if gates <= self.par + 2 else 1

    def reworded(self, word: Callable[[str], str]) -> "Lesson":
        """With every text that a learner reads passed through `word`. Only the course's lessons are translated."""
        asked = self.prediction
        return replace(
            self,
            title=word(self.title),
            text=word(self.text),
            wires=tuple(map(word, self.wires)),
            prediction=Prediction(word(asked.question), tuple(map(word, asked.choices)), asked.answer),
            explanation=word(self.explanation),
        )

    def refusal(self, ops: Ops) -> str:
        if len(ops) > MOST_GATES:
            return tr("40 gates is the most.")
        for op in ops:
            if not any(each.name == op.name and each.angle in (None, op.angle) for each in self.palette):
                return _not_in_palette(op)
            if not set(op.qubits) <= set(self.open):
                return tr("Here, gates go only on {wires}.", wires=", ".join(self.wires[wire] for wire in self.open))
        return ""

    def job(self, ops: Ops) -> Measure:
        whole = tuple(replace(op, error=self.noise) for op in (*self.before, *ops, *self.after))
        return Measure(Circuit(len(self.wires), whole), readouts=self.read, own_noise=True)

    def state(self, ops: Ops) -> density.Density:
        return density.evolved(density.ground_state(len(self.wires)), self.job(ops).circuit.ops)

    def odds(self, ops: Ops) -> list[float]:
        odds = [0.0] * (1 << len(self.read))
        for outcome, chance in enumerate(density.odds(self.state(ops)).tolist()):
            odds[sum((outcome >> wire & 1) << place for place, wire in enumerate(self.read))] += chance
        return odds

    def arrows(self, ops: Ops) -> list[Vector]:
        state = self.state(ops)
        return [density.arrow(state, wire) for wire in range(len(self.wires))]

    def is_met_by(self, ops: Ops) -> bool:
        odds = self.odds(ops)
        if self.at_least:
            return all(odds[outcome] >= chance - 1e-9 for outcome, chance in self.goal.items())
        return all(abs(chance - self.goal.get(outcome, 0)) <= TOLERANCE for outcome, chance in enumerate(odds))


def _not_in_palette(op: Op) -> str:
    if op.angle is None:
        return tr("The palette has no {gate}.", gate=op.label)
    return tr("The palette has no {gate} with exactly the angle {angle}.", gate=op.label, angle=write_angle(op.angle))


def parse_lesson(text: str, warn: Warn = unheard) -> Lesson:
    document = parse_document(text, FORMAT)
    only_keys(document, _KEYS + _OPTIONAL_KEYS, warn)
    wires = tuple(shortened(name, 20, warn) for name in texts(document, "wires"))
    if not 1 <= len(wires) <= MOST_WIRES or not all(wires):
        raise BadInput(message("'wires' must name from 1 to 5 wires, with no name left blank."))
    read = _wires(document, "read", len(wires))
    if list(read) != document.get("read", list(read)):
        warn(message("The order of 'read' is ignored: each wire is read once, and the top one is the right-hand bit."))
    at_least = field(document, "at_least", bool, False)
    noise = document.get("noise", 0)
    if not _is_chance(noise):
        raise BadInput(message("'noise' must be a number from 0 to 1."))
    lesson = Lesson(
        title=_words(document, "title", 60),
        text=_words(document, "text", 500),
        wires=wires,
        before=_gates(document, "before", len(wires), []),
        after=_gates(document, "after", len(wires), []),
        open=_wires(document, "open", len(wires)),
        read=read,
        palette=tuple(map(_tile, texts(document, "palette"))),
        noise=noise,
        goal=_goal(field(document, "goal", dict), len(read), at_least),
        at_least=at_least,
        solution=_gates(document, "solution", len(wires), ...),
        prediction=_prediction(field(document, "prediction", dict), warn),
        explanation=_words(document, "explanation", 600),
    )
    if not 1 <= len(lesson.palette) <= 12:
        raise BadInput(message("'palette' must hold from 1 to 12 gates."))
    if reason := lesson.refusal(lesson.solution):
        raise BadInput(message("'solution' is not allowed. {reason}", reason=reason))
    if not lesson.is_met_by(lesson.solution):
        odds = ", ".join(f"{k:0{len(read)}b}: {p:.3f}" for k, p in enumerate(lesson.odds(lesson.solution)) if p > 1e-9)
        raise BadInput(message("'solution' does not meet the goal. It gives {odds}.", odds=odds))
    if lesson.is_met_by(()):
        raise BadInput(message("'goal' is met before any gate is placed."))
    return lesson


def _is_chance(value: object) -> bool:
    return is_number(value) and 0 <= value <= 1


def _words(document: JsonObject, key: str, longest: int) -> str:
    words = one_line(field(document, key, str), longest + 1)
    if not 1 <= len(words) <= longest:
        raise BadInput(
            plural_message(
                "{key} must have from 1 to {count} character.",
                "{key} must have from 1 to {count} characters.",
                longest,
                key=quoted(key),
            )
        )
    return words


def _wires(document: JsonObject, key: str, count: int) -> tuple[int, ...]:
    wires = field(document, key, list, [*range(count)])
    if not wires or any(type(wire) is not int or not 0 <= wire < count for wire in wires):
        raise BadInput(message("{key} must list wires by number, from 0 to {last}.", key=quoted(key), last=count - 1))
    return tuple(sorted(set(wires)))


def _gates(document: JsonObject, key: str, wires: int, default: object) -> Ops:
    ops = []
    for number, word in enumerate(texts(document, key, default), start=1):
        try:
            ops.append(parse_op(word.strip().lower()))
            if max(ops[-1].qubits) >= wires:
                raise BadInput(message("The wires are numbered from 0 to {last}.", last=wires - 1))
            if number > MOST_GATES:
                raise BadInput(message("40 gates is the most."))
        except BadInput as error:
            raise BadInput(
                message("{key}, gate {number}: {cause}", key=quoted(key), number=number, cause=error)
            ) from None
    return tuple(ops)


def _tile(entry: str) -> Op:
    word = entry.strip().lower()
    takes_any_angle = word.removeprefix("c") in ("p", "rx", "ry", "rz")
    try:
        op = parse_op(word + "(0)" * takes_any_angle + (":1,0" if word.startswith("c") else ":0"))
    except BadInput:
        raise BadInput(
            message("'palette': {entry} is no gate. Try h, cx, ry or ry(pi/3).", entry=quoted(entry))
        ) from None
    return replace(op, angle=None) if takes_any_angle else op


def _goal(given: JsonObject, width: int, at_least: bool) -> dict[int, float]:
    for bits, chance in given.items():
        if len(bits) != width or set(bits) - {"0", "1"}:
            raise BadInput(
                message(
                    "'goal': {bits} needs one 0 or 1 for each wire read, {width} in all.",
                    bits=quoted(bits),
                    width=width,
                )
            )
        if not _is_chance(chance):
            raise BadInput(message("'goal': the chance of {bits} must be a number from 0 to 1.", bits=bits))
    total = math.fsum(given.values())
    if total > 1.01 or (total < 0.99 and not at_least):
        raise BadInput(message("'goal': the chances add up to {total:g}, not 1.", total=total))
    return {int(bits, 2): chance for bits, chance in given.items()}


def _prediction(given: JsonObject, warn: Warn) -> Prediction:
    try:
        check_keys(given, _PREDICTION_KEYS, lambda cause: warn(_in_the_prediction(cause)), vital=_PREDICTION_KEYS)
        choices = tuple(one_line(each, 200) for each in texts(given, "choices"))
        answer = field(given, "answer", str)
        if not 2 <= len(set(choices)) == len(choices) <= 4 or not all(0 < len(each) <= 60 for each in choices):
            raise BadInput(message("'choices' must hold from 2 to 4 different texts of up to 60 characters."))
        if one_line(answer, 200) not in choices:
            raise BadInput(message("'answer' must be one of the choices, word for word."))
        return Prediction(_words(given, "question", 200), choices, choices.index(one_line(answer, 200)))
    except BadInput as error:
        raise BadInput(_in_the_prediction(error)) from None


def _in_the_prediction(cause: object) -> Message:
    return message("'prediction': {cause}", cause=cause)
