"""Turns a circuit from the Lab, and a teacher's choices, into a lesson's file."""

import json
from dataclasses import dataclass
from enum import Enum

from quantumarcade.documents import JsonObject
from quantumarcade.errors import BadInput
from quantumarcade.learn import judge
from quantumarcade.learn.lesson import MOST_GATES, MOST_WIRES, Case, Lesson
from quantumarcade.learn.lesson_file import FORMAT, MOST_TILES, read_lesson, read_unchecked
from quantumarcade.learn.notation import MEASURE, SWAP, write_gates, write_tile
from quantumarcade.learn.solver import Proof, prove
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.gates import GATES
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.text import bit_string, one_line, tr


class Aim(Enum):
    """Each value is the goal's key."""

    ODDS = "goal"
    STATE = "state"
    ACTS_LIKE = "acts_like"


@dataclass(frozen=True)
class Material:
    """A circuit in a lesson's terms."""

    wires: tuple[str, ...]
    gates: Ops
    read: tuple[int, ...]  # the wires that it measures at its end, or all

    @property
    def measures(self) -> bool:
        return any(op.gate == MEASURE for op in self.gates)


@dataclass(frozen=True)
class Choices:
    title: str
    text: str
    explanation: str
    aim: Aim
    given: int  # how many of the first gates stay in place
    open: tuple[int, ...]
    read: tuple[int, ...]
    palette: tuple[str, ...]
    question: str = ""
    answers: tuple[tuple[str, str], ...] = ()  # each with its reply. Blank ones are left out
    right: int = 0


def material_of(sheet: Sheet) -> Material:
    if len(sheet.names) > MOST_WIRES:
        raise BadInput(tr("A lesson has five wires at most. Remove some, and try again."))
    if len(sheet.circuit.ops) > MOST_GATES + MOST_WIRES:
        raise BadInput(tr("40 gates is the most."))
    gates: list[Op] = []
    holders: dict[int, int] = {}  # by classical bit, the measured wire that still holds its value
    for op in sheet.circuit.unmarked().ops:
        if op.anti or any(bit not in holders or not value for bit, value in op.when):
            raise BadInput(
                tr("In a lesson, a gate can depend only on wires that are 1. {gate} does not.", gate=op.label)
            )
        controls = (*op.controls, *(holders[bit] for bit, _ in op.when))
        is_plain = op.gate in GATES and len(controls) <= 2 and op.target not in controls
        if not is_plain and (controls or op.gate not in (MEASURE, SWAP)):
            raise BadInput(tr("A lesson can't hold {gate}. Take it off, and try again.", gate=op.title))
        holders = {bit: wire for bit, wire in holders.items() if wire not in op.targets}
        if op.gate == MEASURE:
            holders[op.written_bit] = op.target
        gates.append(Op(op.gate, op.target, op.angle, controls, partners=op.partners))
    last = {wire: index for index, op in enumerate(gates) for wire in op.qubits}
    read = sorted(wire for wire, index in last.items() if gates[index].gate == MEASURE)
    kept = tuple(op for index, op in enumerate(gates) if op.target not in read or index != last[op.target])
    if not kept:
        raise BadInput(tr("Build the solution first: a lesson needs at least one gate."))
    if len(kept) > MOST_GATES:
        raise BadInput(tr("40 gates is the most."))
    wires = tuple(one_line(name, 20) or f"q{wire}" for wire, name in enumerate(sheet.names))
    return Material(wires, kept, tuple(read or range(len(wires))))


def tiles_for(ops: Ops) -> list[str]:
    return list(dict.fromkeys(map(write_tile, ops)))


def lesson_document(material: Material, choices: Choices) -> JsonObject:
    """What is amiss is told in the form's words, and not the file's."""
    for text, lack in (
        (choices.title, tr("Give the lesson a title.")),
        (choices.text, tr("Say what the player should do.")),
        (choices.explanation, tr("Write a sentence for when it is solved.")),
    ):
        if not one_line(text, 1):
            raise BadInput(lack)
    if len(one_line(choices.text, 501)) > 500 or len(one_line(choices.explanation, 601)) > 600:
        raise BadInput(tr("That is too long: the task may have 500 characters, and the words for the end 600."))
    if len(choices.palette) > MOST_TILES:
        raise BadInput(tr("A lesson can offer 12 cards at most."))
    if not choices.read:
        raise BadInput(tr("Choose at least one wire to read."))
    before = material.gates[: choices.given]
    solution = material.gates[choices.given :]
    document: JsonObject = {
        "format": FORMAT,
        "title": choices.title,
        "text": choices.text,
        "wires": list(material.wires),
        "palette": list(choices.palette),
        "before": write_gates(before),
        "open": list(choices.open),
        "read": list(choices.read),
        choices.aim.value: _goal(material, choices),
        "solution": write_gates(solution),
        "explanation": choices.explanation,
    }
    if choices.question.strip():
        document["prediction"] = _prediction(choices)
    if judge.solves(read_unchecked(document), ()):
        raise BadInput(tr("That goal is met before any gate is placed. Choose another goal, or give fewer gates."))
    return document


def _goal(material: Material, choices: Choices) -> object:
    if choices.aim is not Aim.ODDS:
        return write_gates(material.gates)
    blank = Lesson("", "", material.wires, (), (), choices.open, choices.read)
    odds = enumerate(judge.odds(blank, Case(None), material.gates).tolist())
    return {bit_string(outcome, len(choices.read)): round(chance, 6) for outcome, chance in odds if chance > 1e-6}


def _prediction(choices: Choices) -> JsonObject:
    answers = [(one_line(answer, 60), one_line(reply, 300)) for answer, reply in choices.answers]
    filled = dict(each for each in answers if each[0])
    if len(filled) < 2 or len(filled) < sum(bool(answer) for answer, _ in answers):
        raise BadInput(tr("The question needs at least two answers, and no two may be the same."))
    if not answers[choices.right][0]:
        raise BadInput(tr("The answer that is marked as right is blank."))
    return {
        "question": choices.question,
        "gates": [],
        "choices": list(filled),
        "answer": answers[choices.right][0],
        "replies": {answer: reply for answer, reply in filled.items() if reply},
    }


def finished_text(document: JsonObject) -> tuple[str, Proof]:
    """With the shortest solution that the solver finds, so that the par is a fair one. A worker runs it."""
    proof = prove(read_lesson(document))
    return json.dumps(document | {"solution": write_gates(proof.solution)}, ensure_ascii=False, indent=1), proof
