"""A gate's family picks the instrument, its axis the first note, and its turn the step to the second."""

import math

from quantumarcade.quantum.gates import GATES, Family, Gate
from quantumarcade.sound import GateSound
from quantumarcade.sound.synth import BELL, GLASS, PURE, REED, WOOD, Timbre, Wave, at_level, spaced, struck

_PEAK = 0.18
_TIMBRES: dict[Family, Timbre] = {"mix": GLASS, "flip": WOOD, "phase": BELL, "rotation": PURE}
_FIRST_NOTES = {(1, 0, 0): 0, (0, 1, 0): 5, (0, 0, 1): 19}
_ON_THE_DIAGONAL = 12
_STEPS = {4: 7, 2: 5, 1: 2, -1: -3, -2: -5}  # in semitones, by eighths of a turn
_NOT_TURNS: dict[str, tuple[Timbre, tuple[int, ...]]] = {
    "control": (WOOD, (12, 16)),
    "anti": (WOOD, (12, 9)),
    "swap": (WOOD, (4, 12, 4)),
    "measure": (REED, (12, 7)),
    "reset": (REED, (7, 4, 0)),
    "box": (PURE, (0, 4, 7)),
    "bitflip": (REED, (0, 6)),
    "phaseflip": (REED, (5, 11)),
    "depolarise": (REED, (1, 6, 2)),
    "damp": (REED, (9, 3, -3)),
    "keep0": (REED, (12, 0)),
    "keep1": (REED, (0, 12)),
    "barrier": (WOOD, (0, 0)),
    "note": (PURE, (19, 14, 17)),
}


def gate_tune(sound: GateSound) -> Wave:
    if sound.undoes:
        return at_level(_PEAK, _tune(_undone_by(sound.gate)))[::-1]
    return at_level(_PEAK, _tune(sound.gate))


def _undone_by(name: str) -> str:
    """S† undoes S, but H undoes H."""
    opposite = name.removesuffix("dg") if name.endswith("dg") else f"{name}dg"
    return opposite if opposite.lstrip("c") in GATES else name


def _tune(name: str) -> Wave:
    if name in GATES:
        return _turn(GATES[name])
    if name in _NOT_TURNS:
        return _notes(*_NOT_TURNS[name])
    if name.startswith("c"):  # each c is a control, as in cx
        return spaced(0.04, struck(0.06, 16, timbre=WOOD), _tune(name[1:]))
    raise ValueError(f"No gate is named {name}.")


def _turn(gate: Gate) -> Wave:
    timbre = _TIMBRES[gate.family]
    first = next((note for axis, note in _FIRST_NOTES.items() if axis == gate.axis), _ON_THE_DIAGONAL)
    if gate.family == "rotation":  # or Rz would sound like P
        first = 7 + first % 12
    if gate.turn is None:  # it may stop at any angle, so it slides
        return struck(0.24, first, first + 5, first + 5, timbre=timbre, damping=2.5)
    return _notes(timbre, (first, first + _STEPS[round(4 * gate.turn / math.pi)]))


def _notes(timbre: Timbre, pitches: tuple[int, ...]) -> Wave:
    # Lightly damped, so that the tune is heard from its start when it runs backwards too.
    return spaced(0.07, *(struck(0.17, pitch, timbre=timbre, damping=2.5) for pitch in pitches))
