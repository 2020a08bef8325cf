"""A sweep: one angle, one chance or one box's rounds, turned step by step."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from quantumarcade.errors import BadInput
from quantumarcade.quantum.angles import parse_angle, show_angle
from quantumarcade.quantum.circuit import Circuit, Op, Ops
from quantumarcade.quantum.gates import NOISES
from quantumarcade.text import message, number, quoted, tr

MOST_POINTS = 101
MOST_ROUNDS = 100
_MOST_KNOBS_OF_A_KIND = 20
_CHANCE = re.compile(r"([0-9]{1,9}(?:[.,][0-9]*)?|[.,][0-9]+) ?(%|/ ?[1-9][0-9]{0,8})?")


def parse_chance(text: str) -> float:
    """Reads `10%`, `0.1`, `0,1` or `1/10`. A bare number above 1 is in percent."""
    if found := _CHANCE.fullmatch(" ".join(text.split())):
        amount = float(found[1].replace(",", "."))
        unit = found[2] or "%" * (amount > 1)
        chance = amount / (100 if unit == "%" else int(unit[1:] or 1))
        if chance <= 1:
            return chance
    raise BadInput(message("{text} is not a chance. Try 10% or 0.1.", text=quoted(text)))


def show_chance(chance: float) -> str:
    return number(100 * chance, ".4f").rstrip("0").rstrip(".,") + "%"


@dataclass(frozen=True)
class Knob:
    """What a sweep turns."""

    gate: str
    which: int | None = None  # among the circuit's gates of that kind, from 0. None is all of them together
    box: str = ""  # the name, if `gate` is "box"

    def places(self, ops: Ops) -> list[int]:
        alike = [at for at, op in enumerate(ops) if op.gate == self.gate and (not op.box or op.box.name == self.box)]
        return alike if self.which is None else alike[self.which : self.which + 1]

    def turned(self, circuit: Circuit, setting: float) -> Circuit:
        places = set(self.places(circuit.ops))
        ops = (each for at, op in enumerate(circuit.ops) for each in (_set(op, setting) if at in places else [op]))
        return replace(circuit, ops=tuple(ops))

    def title(self, circuit: Circuit, names: Sequence[str]) -> str:
        if self.box:
            return tr("Rounds of “{box}”", box=self.box)
        ops = [circuit.ops[at] for at in self.places(circuit.ops)]
        gate = Op(self.gate, 0).title
        if len(ops) > 1:
            return tr("{gate}, all together", gate=gate)
        if self.which is None:
            return tr("{gate} on {wire}", gate=gate, wire=names[ops[0].target])
        return tr("{gate} no. {number}, on {wire}", gate=gate, number=self.which + 1, wire=names[ops[0].target])

    def parse(self, text: str) -> float:
        if not self.box:
            return parse_chance(text) if self.gate in NOISES else parse_angle(text)
        if not re.fullmatch(r"[0-9]{1,3}", text.strip()) or int(text) > MOST_ROUNDS:
            raise BadInput(message("The number of rounds must be a whole number from 0 to 100."))
        return int(text)

    def show(self, setting: float) -> str:
        if self.box:
            return f"{setting:g}"
        return show_chance(setting) if self.gate in NOISES else show_angle(setting)

    def holds(self, setting: float) -> bool:
        if self.box:
            return 0 <= setting <= MOST_ROUNDS and setting == int(setting)
        return 0 <= setting <= 1 if self.gate in NOISES else math.isfinite(8 * setting)


def _set(op: Op, setting: float) -> list[Op]:
    if op.box:
        return [op] * round(setting)
    return [replace(op, error=setting) if op.is_noise else replace(op, angle=setting)]


def knobs(circuit: Circuit) -> list[Knob]:
    found: list[Knob] = []
    for gate, count in Counter(op.gate for op in circuit.ops if op.is_noise or op.angle is not None).items():
        found.append(Knob(gate))
        found += [Knob(gate, which) for which in range(min(count, _MOST_KNOBS_OF_A_KIND)) if count > 1]
    boxes = list(dict.fromkeys(op.box.name for op in circuit.ops if op.box and op.box.name))
    return found + [Knob("box", box=name) for name in boxes[:_MOST_KNOBS_OF_A_KIND]]


@dataclass(frozen=True)
class Sweep:
    knob: Knob
    start: float
    stop: float
    points: int = 21  # rounds have one for each whole number

    @staticmethod
    def over(knob: Knob) -> "Sweep":
        """All that is usually of interest."""
        return Sweep(knob, 0, 8 if knob.box else 1 if knob.gate in NOISES else math.tau)

    def settings(self, points: int | None = None) -> list[float]:
        steps = round(abs(self.stop - self.start)) if self.knob.box else (points or self.points) - 1
        inner = [self.start + (self.stop - self.start) * step / steps for step in range(steps)]
        return [*inner, self.stop]

    def ticks(self) -> list[float]:
        """For its axis."""
        every = self.settings(5)
        return every[:: 1 + len(every) // 12]

    def check(self) -> None:
        if not 2 <= self.points <= MOST_POINTS:
            raise BadInput(message("A sweep has from 2 to 101 points."))
        if self.start == self.stop or not (self.knob.holds(self.start) and self.knob.holds(self.stop)):
            raise BadInput(message("A sweep must run between two different settings that its gate can have."))
