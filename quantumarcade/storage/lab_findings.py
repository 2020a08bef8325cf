"""The Lab's measured observables, sweeps and pinned rows, as a `.qcircuit` file holds them."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from quantumarcade.documents import JsonObject, unheard
from quantumarcade.errors import BadInput
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.experiments import MOST_PINS, Experiment, Pin, Reading, Readings
from quantumarcade.quantum.measurement import MAX_SHOTS, AerNoise
from quantumarcade.quantum.sheet import Sheet, read_limited_sheet, sheet_document
from quantumarcade.schemas import convert
from quantumarcade.text import one_line, quoted, tr

LONGEST_JOB_ID = 80
LONGEST_LABEL = 120
Series = Mapping[Backend, Readings]


class Mode(StrEnum):
    """What a run in the Lab is for."""

    OUTCOMES = "outcomes"
    OBSERVABLES = "observables"
    SWEEP = "sweep"


class _StoredReading(Struct, omit_defaults=True):
    observables: tuple[str, ...]
    tallies: tuple[tuple[tuple[Literal[-1, 0, 1], ...], Annotated[int, Meta(gt=0, le=MAX_SHOTS)]], ...]
    backend: Backend
    job: str
    noise: AerNoise | None = None


class _StoredPin(Struct):
    name: str
    notation: str
    observable: str
    reading: _StoredReading
    exact: Annotated[float, Meta(ge=-1.001, le=1.001)] | None
    circuit: JsonObject | None
    sign: Literal[-1, 0, 1]


class _Stored(Struct):
    readings: dict[Mode, list[_StoredReading]] = {}
    pins: Annotated[list[_StoredPin], Meta(max_length=MOST_PINS)] = []


def findings_document(readings: Mapping[Mode, Series], pins: Sequence[Pin]) -> JsonObject:
    document: JsonObject = {}
    for mode, series in readings.items():
        if series:
            document.setdefault("readings", {})[mode] = [_written(each) for jobs in series.values() for each in jobs]
    if pins:
        document["pins"] = [_written_pin(pin) for pin in pins]
    return document


def _written(reading: Reading) -> JsonObject:
    parts = {"observables": reading.observables, "tallies": reading.tallies, "noise": reading.noise}
    return parts | {"backend": reading.backend, "job": reading.job_id}


def _written_pin(pin: Pin) -> JsonObject:
    return {
        "name": pin.circuit_name,
        "notation": pin.notation,
        "observable": pin.observable,
        "reading": _written(pin.reading),
        "exact": pin.exact,
        "circuit": pin.sheet and sheet_document(pin.sheet),
        "sign": pin.sign,
    }


def _unfit(backend: Backend) -> BadInput:
    return BadInput(tr("The run on {backend} does not fit the circuit.", backend=quoted(backend)))


def _read(stored: _StoredReading) -> Reading:
    has_every_value = all(len(values) == len(stored.observables) for values, _ in stored.tallies)
    if not (stored.backend.is_known and stored.tallies and has_every_value):
        raise _unfit(stored.backend)
    job_id = one_line(stored.job, LONGEST_JOB_ID)
    return Reading(stored.observables, stored.tallies, stored.backend, job_id, stored.noise)


def read_readings(sheet: Sheet, document: JsonObject) -> dict[Mode, Series]:
    found: dict[Mode, Series] = {}
    for mode, stored in convert(document, _Stored).readings.items():
        groups = Experiment.of(sheet, mode is Mode.SWEEP).groups
        series: dict[Backend, list[Reading]] = {}
        for reading in map(_read, stored):
            jobs = series.setdefault(reading.backend, [])
            if groups[len(jobs) : len(jobs) + 1] != [reading.observables]:
                raise _unfit(reading.backend)
            jobs.append(reading)
        found[mode] = {backend: tuple(jobs) for backend, jobs in series.items()}
    return found


def read_pins(document: JsonObject) -> tuple[Pin, ...]:
    """They bring their own circuits, so they outlast an edit of the file's."""
    return tuple(map(_read_pin, convert({"pins": document.get("pins", [])}, _Stored).pins))


def _read_pin(stored: _StoredPin) -> Pin:
    if stored.observable not in stored.reading.observables:
        raise _unfit(stored.reading.backend)
    sheet = read_limited_sheet(stored.circuit, unheard) if stored.circuit else None
    if sheet and len(stored.observable) != len(sheet.names):
        raise _unfit(stored.reading.backend)
    name, notation = (one_line(text, LONGEST_LABEL) for text in (stored.name, stored.notation))
    return Pin(name, notation, stored.observable, _read(stored.reading), stored.exact, sheet, stored.sign)
