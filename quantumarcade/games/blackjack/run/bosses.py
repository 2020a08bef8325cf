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
    character: Character
    tier: int  # how hard it is, from 0
    name: str
    tagline: str
    sentence: str
    before: Ops = ()  # the player's gates. A "measure" is an early measurement that nobody reads
    after: Ops = ()  # a "reset" with a `decay` relaxes its wire towards 0 for that long
    error: float = 0  # of each of the player's gates

    @property
    def link(self) -> Op | None:
        """The CX with which it entangles two wires."""
        return next((op for op in self.before if op.controls), None)


def _each(gate: str, *qubits: int) -> Ops:
    return tuple(Op(gate, qubit) for qubit in qubits)


def _decay(qubit: int, chance: float) -> Op:
    return Op("reset", qubit, decay=-math.log(1 - chance))


BOSSES = {
    boss.id: boss
    for boss in (
        Boss("welcome", PIP, 0, phrase("Warm-up"), phrase("No tricks"), phrase("I have no tricks. Get close to 16!")),
        Boss(
            "flip",
            PIP,
            1,
            phrase("Topsy-Turvy"),
            phrase("Flips +2 last"),
            phrase("I flip the +2 wire with an X after your gates."),
            after=_each("x", 3),
        ),
        Boss(
            "phase",
            BOLT,
            1,
            phrase("Phase Jolt"),
            phrase("Swaps + and −"),
            phrase("I flip the value wires' phases first: + and − swap."),
            before=_each("z", 2, 3, 4),
        ),
        Boss(
            "sideways",
            DUCHESS,
            1,
            phrase("Sidelong Glance"),
            phrase("Reads +2 sideways"),
            phrase("I read the +2 wire sideways: + counts as 0, − as 1."),
            after=_each("h", 3),
        ),
        Boss(
            "peek",
            WATCHER,
            2,
            phrase("Early Look"),
            phrase("Measures +2 early"),
            phrase("I measure the +2 wire early, so H can't settle it."),
            before=_each("measure", 3),
        ),
        Boss(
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
            DUCHESS,
            2,
            phrase("Tangle"),
            phrase("Entangles two wires"),
            phrase("I entangle +2 with +4. One of your gates is a CX."),
            before=(Op("x", 4, controls=(3,)),),
        ),
        Boss(
            "decay",
            PIP,
            2,
            phrase("Wilt"),
            phrase("+2 may decay"),
            phrase("On my +2 wire, a 1 decays to 0 half the time."),
            after=(_decay(3, 1 / 2),),
        ),
        Boss(
            "stare",
            WATCHER,
            3,
            phrase("Long Stare"),
            phrase("Measures values early"),
            phrase("I measure every value wire early, so H can't settle them."),
            before=_each("measure", 2, 3, 4),
        ),
        Boss(
            "storm",
            BOLT,
            3,
            phrase("Storm"),
            phrase("Very noisy gates"),
            phrase("My storm scrambles one in three of your gates."),
            error=1 / 3,
        ),
        Boss(
            "mirror",
            DUCHESS,
            2,
            phrase("Looking Glass"),
            phrase("Reads everything sideways"),
            phrase("I read every wire sideways: + counts as 0, − as 1."),
            after=_each("h", 0, 1, 2, 3, 4),
        ),
        Boss(
            "drain",
            DUCHESS,
            3,
            phrase("Slow Drain"),
            phrase("Values may decay"),
            phrase("On my value wires, a 1 decays to 0 half the time."),
            after=tuple(_decay(qubit, 1 / 2) for qubit in (2, 3, 4)),
        ),
    )
}
TIERS = (0, 1, 2, 2, 3)  # by table
