"""Bosses: each deals at one table, under one physical rule."""

import math
from dataclasses import dataclass

from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER, Character
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.text import phrase


@dataclass(frozen=True)
class Boss:
    """Its texts are phrases, and the `sentence` is in the first person."""

    id: str
    kind: str  # of trick: a run has none twice
    character: Character
    tier: int  # how hard it is, from 0
    name: str
    tagline: str
    sentence: str
    before: Ops = ()  # the player's gates. A "measure" is an early measurement that nobody reads
    after: Ops = ()  # a "reset" with a `decay` relaxes its wire towards 0 for that long
    error: float = 0  # of each of the player's gates

    @property
    def is_final(self) -> bool:
        return self.tier == TIERS[-1]

    @property
    def link(self) -> Op | None:
        """The CX with which it entangles two wires."""
        return next((op for op in self.before if op.controls), None)


def _each(gate: str, *qubits: int) -> Ops:
    return tuple(Op(gate, qubit) for qubit in qubits)


def _tilts(*qubits: int) -> Ops:
    return tuple(Op("ry", qubit, math.pi / 3) for qubit in qubits)


def _decay(qubit: int, chance: float) -> Op:
    return Op("reset", qubit, decay=-math.log(1 - chance))


BOSSES = {
    boss.id: boss
    for boss in (
        Boss(
            "welcome",
            "none",
            PIP,
            0,
            phrase("Warm-up"),
            phrase("No tricks"),
            phrase("I have no tricks. Get close to 16!"),
        ),
        Boss(
            "flip",
            "flip",
            PIP,
            1,
            phrase("Topsy-Turvy"),
            phrase("Flips +2 last"),
            phrase("After your gates, my X flips the +2 wire."),
            after=_each("x", 3),
        ),
        Boss(
            "phase",
            "phase",
            BOLT,
            1,
            phrase("Phase Jolt"),
            phrase("Swaps |+⟩ and |−⟩"),
            phrase("First, my Z swaps |+⟩ and |−⟩ on the +1, +2 and +4 wires."),
            before=_each("z", 2, 3, 4),
        ),
        Boss(
            "sideways",
            "basis",
            DUCHESS,
            1,
            phrase("Sidelong Glance"),
            phrase("Reads +2 sideways"),
            phrase("On the +2 wire, I read |+⟩ as 0 and |−⟩ as 1."),
            after=_each("h", 3),
        ),
        Boss(
            "glimpse",
            "measurement",
            WATCHER,
            1,
            phrase("Glimpse"),
            phrase("Measures +1 early"),
            phrase("I measure the +1 wire early, so H can't make it sure."),
            before=_each("measure", 2),
        ),
        Boss(
            "drift",
            "rotation",
            BOLT,
            1,
            phrase("Drift"),
            phrase("Tilts +1 last"),
            phrase("I tilt the +1 wire, so a sure reading flips 1 time in 4."),
            after=_tilts(2),
        ),
        Boss(
            "crosstalk",
            "crosstalk",
            WATCHER,
            1,
            phrase("Crosstalk"),
            phrase("+2 flips +1"),
            phrase("If the +2 wire ends as 1, my CX flips the +1 wire."),
            after=(Op("x", 2, controls=(3,)),),
        ),
        Boss(
            "peek",
            "measurement",
            WATCHER,
            2,
            phrase("Early Look"),
            phrase("Measures +2 early"),
            phrase("I measure the +2 wire early, so H can't make it sure."),
            before=_each("measure", 3),
        ),
        Boss(
            "noise",
            "noise",
            BOLT,
            2,
            phrase("Static"),
            phrase("Noisy gates"),
            phrase("My static scrambles one in five of your gates."),
            error=0.2,
        ),
        Boss(
            "tangle",
            "entanglement",
            DUCHESS,
            2,
            phrase("Tangle"),
            phrase("Entangles two wires"),
            phrase("I entangle +2 and +4. A CX between those two unlinks them."),
            before=(Op("x", 4, controls=(3,)),),
        ),
        Boss(
            "decay",
            "decay",
            PIP,
            2,
            phrase("Wilt"),
            phrase("+2 may decay"),
            phrase("On the +2 wire, a 1 decays to 0 half the time."),
            after=(_decay(3, 1 / 2),),
        ),
        Boss(
            "mirror",
            "basis",
            DUCHESS,
            2,
            phrase("Looking Glass"),
            phrase("Reads everything sideways"),
            phrase("On every wire, I read |+⟩ as 0 and |−⟩ as 1."),
            after=_each("h", 0, 1, 2, 3, 4),
        ),
        Boss(
            "headstand",
            "flip",
            PIP,
            2,
            phrase("Headstand"),
            phrase("Flips every wire last"),
            phrase("After your gates, I flip every wire with an X."),
            after=_each("x", 0, 1, 2, 3, 4),
        ),
        Boss(
            "stare",
            "measurement",
            WATCHER,
            3,
            phrase("Long Stare"),
            phrase("Measures values early"),
            phrase("I measure the +1, +2 and +4 wires before your gates."),
            before=_each("measure", 2, 3, 4),
        ),
        Boss(
            "storm",
            "noise",
            BOLT,
            3,
            phrase("Storm"),
            phrase("Very noisy gates"),
            phrase("My storm scrambles one in three of your gates."),
            error=1 / 3,
        ),
        Boss(
            "drain",
            "decay",
            DUCHESS,
            3,
            phrase("Slow Drain"),
            phrase("Values may decay"),
            phrase("On the +1, +2 and +4 wires, half of all 1s decay to 0."),
            after=tuple(_decay(qubit, 1 / 2) for qubit in (2, 3, 4)),
        ),
        Boss(
            "gale",
            "rotation",
            PIP,
            3,
            phrase("Gale"),
            phrase("Tilts every wire last"),
            phrase("I tilt every wire, so a sure reading flips 1 time in 4."),
            after=_tilts(0, 1, 2, 3, 4),
        ),
    )
}
TIERS = (0, 1, 2, 2, 3)  # by table
