"""What a lesson asks for, and which circuits it allows. `lesson_file` reads it, and `judge` marks it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from quantumarcade.learn.notation import BOX, MEASURE, box_on
from quantumarcade.quantum.angles import write_angle
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.text import tr, tr_plural

MOST_WIRES = 5
MOST_GATES = 40
MOST_CASES = 16
NO_BOX = box_on((0,))


@dataclass(frozen=True)
class Odds:
    chances: tuple[float, ...]  # by outcome
    at_least: bool = False


@dataclass(frozen=True)
class State:
    gates: Ops  # that make it from all zeros


@dataclass(frozen=True)
class ActsLike:
    gates: Ops


Goal = Odds | State | ActsLike


@dataclass(frozen=True)
class Case:
    """One setting that the player's circuit must pass in. A lesson without cases has one, with no name."""

    goal: Goal | None  # None: it is a detective's suspect
    name: str = ""
    before: Ops = ()
    after: Ops = ()
    box: Ops = ()
    table: tuple[tuple[str, str], ...] = ()  # rows that tell the player what the case is like

    def opened(self, ops: Ops) -> Ops:
        """With this case's gates in place of the box."""
        return tuple(inner for op in ops for inner in (self.box if op.gate == BOX else (op,)))


@dataclass(frozen=True)
class Prediction:
    question: str
    choices: tuple[str, ...]
    answer: int  # its place among the choices, so that it holds in any language
    replies: tuple[str, ...]  # to each choice, or empty
    gates: Ops | None = None  # the circuit that it asks about
    case: int = 0
    comes_last: bool = False  # format 1 asks about the player's own solution

    def reworded(self, word: Callable[[str], str]) -> "Prediction":
        return replace(
            self,
            question=word(self.question),
            choices=tuple(map(word, self.choices)),
            replies=tuple(reply and word(reply) for reply in self.replies),
        )


@dataclass(frozen=True)
class Record:
    """A chance to beat, which is drawn across the chart."""

    name: str
    chance: float


@dataclass(frozen=True)
class Lesson:
    title: str
    text: str
    wires: tuple[str, ...]
    palette: Ops  # as `parse_tile` gives them
    cases: tuple[Case, ...]
    open: tuple[int, ...]  # the wires that take gates
    read: tuple[int, ...]
    box: Op = NO_BOX  # on every wire that any case's box names, so that its size gives nothing away
    solution: Ops = ()
    explanation: str = ""
    prediction: Prediction | None = None
    noise: float = 0
    uses: int = 1  # of the box, at most
    least_uses: int = 0
    rooms: tuple[tuple[int, ...], ...] = ()  # no gate joins two of them
    has_phone: bool = False  # except one whose dots are on measured wires
    record: Record | None = None
    experiments: int = 0  # that a detective may make; none in any other lesson
    plan: tuple[Ops, ...] = ()  # a detective's solution

    @property
    def par(self) -> int:
        return len(self.plan or self.solution)

    def reworded(self, word: Callable[[str], str]) -> "Lesson":
        """With every text that a learner reads passed through `word`. A teacher's lessons are not translated."""
        return replace(
            self,
            title=word(self.title),
            text=word(self.text),
            wires=tuple(map(word, self.wires)),
            cases=tuple(replace(case, name=case.name and word(case.name)) for case in self.cases),
            prediction=self.prediction and self.prediction.reworded(word),
            explanation=word(self.explanation),
            record=self.record and replace(self.record, name=word(self.record.name)),
        )

    def room_of(self, wire: int) -> int | None:
        return next((number for number, room in enumerate(self.rooms) if wire in room), None)

    def joins_rooms(self, op: Op) -> bool:
        return op.gate != BOX and len({self.room_of(wire) for wire in op.qubits}) > 1

    def refusal(self, ops: Ops) -> str:
        """Why the player may not place these gates."""
        if len(ops) > MOST_GATES:
            return tr("40 gates is the most.")
        measured: set[int] = set()
        for op in ops:
            if not any(tile.name == op.name and tile.angle in (None, op.angle) for tile in self.palette):
                return _not_in_palette(op)
            if op.gate != BOX and not set(op.qubits) <= set(self.open):
                return tr("Here, gates go only on {wires}.", wires=", ".join(self.wires[wire] for wire in self.open))
            if self.joins_rooms(op) and not self.has_phone:
                return tr("Those wires are in different rooms, so no gate can join them.")
            if self.joins_rooms(op) and not (op.controls and set(op.controls) <= measured):
                return tr("Only a phone call crosses the wall: the gate's dot must follow a measurement.")
            measured = measured | {op.target} if op.gate == MEASURE else measured - set(op.targets)
        if uses_of(ops) > self.uses:
            return tr_plural("The box can be used {count} time.", "The box can be used {count} times.", self.uses)
        return ""


def box_for(cases: tuple[Case, ...], otherwise: tuple[int, ...]) -> Op:
    wires = sorted({wire for case in cases for op in case.box for wire in op.qubits})
    return box_on(tuple(wires or otherwise))


def uses_of(ops: Ops) -> int:
    return sum(op.gate == BOX for op in ops)


def stars_for(is_on_par: bool, is_unaided: bool) -> int:
    """Of a solved lesson. Unaided is without a hint, and with a right first prediction."""
    return 1 + is_on_par + is_unaided


def _not_in_palette(op: Op) -> str:
    if op.gate == BOX:
        return tr("The palette has no box.")
    if op.angle is None:
        return tr("The palette has no {gate}.", gate=op.label)
    return tr("The palette has no {gate} with exactly the angle {angle}.", gate=op.label, angle=write_angle(op.angle))
