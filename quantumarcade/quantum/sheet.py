"""A circuit in the Lab, and its file (`.qcircuit`). docs/lab.md describes the format."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace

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
from quantumarcade.quantum.circuit import MOST_OPS, MOST_WIRES, Circuit, Op
from quantumarcade.quantum.gates import GATES, NOISES
from quantumarcade.quantum.observables import FACTORS, LEFT_OUT, MOST_OBSERVABLES, Observable, factors
from quantumarcade.quantum.sheet_gates import LONGEST_NAME as LONGEST_NAME
from quantumarcade.quantum.sheet_gates import check_size, is_real, read_ops, write_op
from quantumarcade.quantum.sheet_gates import too_many_ops as too_many_ops
from quantumarcade.quantum.sweeps import Knob, Sweep, knobs
from quantumarcade.text import message

FORMAT = 2
SUFFIX = ".qcircuit"
MOST_BITS = 20_000
_CIRCUIT_KEYS = ("format", "wires", "bits", "gates")
# storage/lab_work.py reads these.
_RESULT_KEYS = ("runs", "noise", "jobs", "readings", "pins", "ticket", "pending", "done", "checksum")
_KEYS = (*_CIRCUIT_KEYS, "title", "notice", "reads", "observables", "sweep", *_RESULT_KEYS)
_SWEEP_KEYS = ("gate", "which", "box", "from", "to", "points")


@dataclass(frozen=True)
class Sheet:
    """A circuit with its names and words."""

    circuit: Circuit
    names: tuple[str, ...]  # of the wires
    title: str = ""
    notice: str = ""  # what to look for
    reads_all: bool = False  # the chart shows every wire, although some have meters
    observables: tuple[Observable, ...] = ()
    sweep: Sweep | None = None

    @property
    def metered(self) -> tuple[int, ...]:
        """The wires with a meter."""
        return tuple(sorted({op.target for op in self.circuit.ops if op.gate == "measure"}))

    @property
    def charted(self) -> tuple[int, ...]:
        """The wires that the chart reads. There are none if it reads classical bits."""
        metered = self.metered
        if metered and self.circuit.bits:
            return ()
        return metered if metered and not self.reads_all else tuple(range(len(self.names)))

    @property
    def observed(self) -> tuple[Observable, ...]:
        """Until some are chosen: Z on the wires with a meter, or else on the top wire."""
        wires = self.metered or (0,)
        return self.observables or ("".join("Z" if wire in wires else LEFT_OUT for wire in range(len(self.names))),)

    @property
    def swept(self) -> Sweep | None:
        """The chosen sweep while its gate is there, or else one of the first gate that can be turned."""
        if self.sweep and self.sweep.knob.places(self.circuit.ops):
            return self.sweep
        return next(map(Sweep.over, knobs(self.circuit)), None)

    def reworded(self, word: Callable[[str], str]) -> "Sheet":
        """With every text that people read passed through `word`. Only the Lab's examples are translated."""

        def reworded(op: Op) -> Op:
            box = op.box and replace(op.box, name=word(op.box.name))
            return replace(op, box=box, text=op.text and word(op.text))

        circuit = replace(self.circuit, ops=tuple(map(reworded, self.circuit.ops)))
        sweep = self.sweep
        if sweep and sweep.knob.box:
            sweep = replace(sweep, knob=replace(sweep.knob, box=word(sweep.knob.box)))
        return replace(
            self,
            circuit=circuit,
            names=tuple(map(word, self.names)),
            title=word(self.title),
            notice=word(self.notice),
            sweep=sweep,
        )


def numbered(wires: int) -> tuple[str, ...]:
    return tuple(f"q{wire}" for wire in range(wires))


def too_many_bits() -> BadInput:
    return BadInput(message("The circuit has more than the limit of 20,000 classical bits."))


def sheet_document(sheet: Sheet) -> JsonObject:
    document: JsonObject = {
        "format": FORMAT,
        "title": sheet.title,
        "notice": sheet.notice,
        "wires": sheet.names,
        "bits": sheet.circuit.bits,
        "gates": [write_op(op) for op in sheet.circuit.ops],
    }
    if sheet.reads_all:
        document["reads"] = "all"
    if sheet.observables:
        document["observables"] = sheet.observables
    if sweep := sheet.sweep:
        knob = {"gate": sweep.knob.gate, "which": sweep.knob.which, "box": sweep.knob.box or None}
        given = {key: value for key, value in knob.items() if value is not None}
        document["sweep"] = given | {"from": sweep.start, "to": sweep.stop, "points": sweep.points}
    return document


def dump_sheet(sheet: Sheet) -> str:
    return json.dumps(sheet_document(sheet)) + "\n"


def parse_sheet(text: str, warn: Warn = unheard) -> Sheet:
    return read_limited_sheet(parse_object(text), warn)


def read_limited_sheet(document: JsonObject, warn: Warn) -> Sheet:
    """Holds the whole circuit to the limit on operations."""
    check_format(document, FORMAT)
    check_size(document.get("gates"))
    return read_sheet(document, warn)


def read_own_sheet(document: JsonObject, warn: Warn) -> Sheet:
    """For the Lab, which holds each box to the limit by itself. The first release let boxes be pasted past it."""
    check_format(document, FORMAT)
    gates = document.get("gates")
    if isinstance(gates, list):
        for gate in gates[: MOST_OPS + 1]:
            check_size([gate])
    return read_sheet(document, warn)


def read_sheet(document: JsonObject, warn: Warn = unheard) -> Sheet:
    """It does not count through boxes: an autosave opens whatever an earlier release let its user paste together."""
    check_keys(document, _KEYS, warn, vital=_CIRCUIT_KEYS)
    names = tuple(shortened(name, LONGEST_NAME, warn) for name in texts(document, "wires"))
    if not 1 <= len(names) <= MOST_WIRES:
        raise BadInput(message("'wires' must name from 1 to the limit of 16 wires."))
    bits = field(document, "bits", int, 0)
    if not 0 <= bits <= MOST_BITS:
        raise BadInput(message("'bits' must be from 0 to the limit of 20,000."))
    ops = read_ops(field(document, "gates", list), len(names), bits, warn)
    title = shortened(field(document, "title", str, ""), 80, warn)
    notice = shortened(field(document, "notice", str, ""), 400, warn)
    sheet = Sheet(Circuit(len(names), ops, bits), names, title, notice)
    # In format 1 a meter did not narrow the chart.
    is_old_meter = document.get("format") == 1 and sheet.metered and not bits
    reads = field(document, "reads", str, "all" if is_old_meter else "meters").strip().lower()
    if reads not in ("all", "meters"):
        raise BadInput(message("'reads' must be 'all' or 'meters'."))
    observables = _read_observables(document, len(names))
    return replace(sheet, reads_all=reads == "all", observables=observables, sweep=_read_sweep(document, warn))


def _read_observables(document: JsonObject, wires: int) -> tuple[Observable, ...]:
    written = texts(document, "observables") if "observables" in document else []
    observables = tuple("".join(each.upper().split()) for each in written)
    are_whole = all(len(each) == wires and set(each) <= set(FACTORS) and factors(each) for each in observables)
    if not are_whole or len(observables) > MOST_OBSERVABLES:
        raise BadInput(message("'observables' holds up to four texts, with one of I, X, Y, Z, 0 or 1 for each wire."))
    return observables


def _read_sweep(document: JsonObject, warn: Warn) -> Sweep | None:
    if (item := field(document, "sweep", dict, None)) is None:
        return None
    only_keys(item, _SWEEP_KEYS, warn)
    knob = Knob(field(item, "gate", str), field(item, "which", int, None), field(item, "box", str, ""))
    can_turn = knob.gate in NOISES or (knob.gate in GATES and GATES[knob.gate].takes_angle)
    if not (knob.gate == "box" if knob.box else can_turn) or not (
        is_real(item.get("from")) and is_real(item.get("to"))
    ):
        raise BadInput(message("'sweep' needs a 'gate' that can be turned, and numbers for 'from' and 'to'."))
    sweep = Sweep(knob, item["from"], item["to"], field(item, "points", int, Sweep.points))
    sweep.check()
    return sweep
