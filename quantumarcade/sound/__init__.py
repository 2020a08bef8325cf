"""Asks for sounds by name. Importing this loads neither numpy nor miniaudio, and it is silent until given an output."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol


class Sound(Enum):
    LIFT = auto()  # a card is picked up
    REFUSED = auto()
    PRESS = auto()  # a big button
    DROP = auto()  # a solid piece lands
    SPLIT = auto()  # a piece becomes two shimmering halves
    TICK = auto()  # a countdown steps
    ALARM = auto()  # it runs out
    BREATH = auto()  # tension while the shots stream in
    SNAP = auto()  # the measurement's result, which cuts off BREATH
    LINE = auto()  # a winning line lights up
    WIN = auto()
    LOSE = auto()
    DRAW = auto()
    # The bots' voices.
    PIP = auto()
    BOLT = auto()
    DUCHESS = auto()
    WATCHER = auto()


@dataclass(frozen=True)
class GateSound:
    """The sound of anything in `quantum.gates.KINDS`, with a c before it for each control, as in `Op.name`."""

    gate: str
    undoes: bool = False


class Output(Protocol):
    """Where sounds go. Neither call may keep the window waiting."""

    def play(self, sound: Sound | GateSound) -> None: ...

    def hush(self) -> None: ...


_output: Output | None = None
_muted = False


def play(sound: Sound | GateSound) -> None:
    if _output is not None and not _muted:
        _output.play(sound)


def play_gate(gate: str, undoes: bool = False) -> None:
    """With `undoes`, the tune of the gate that this one undoes runs backwards, so that the two are heard to cancel."""
    play(GateSound(gate, undoes))


def set_muted(muted: bool) -> None:
    global _muted
    _muted = muted
    if _output is not None and muted:
        _output.hush()


def set_output(output: Output | None) -> None:
    global _output
    _output = output
