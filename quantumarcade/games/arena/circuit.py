"""The damage circuit. Every factor is a qubit's chance of reading 1, and Toffoli gates multiply them."""

import math

from quantumarcade.games.arena.damage_event import DamageEvent, Source
from quantumarcade.quantum.circuit import Circuit, Op, Ops
from quantumarcade.quantum.measurement import DEFAULT_SHOTS, Counts, Measure


class Layout:
    """The 2N + M + L + 2 qubits of an event's circuit."""

    def __init__(self, event: DamageEvent) -> None:
        players = len(event.players)
        constraints = sum(len(source.constraints) for source in event.sources)
        self.players = range(players)
        self.exposures = range(players, 2 * players)
        self.sources = range(self.exposures.stop, self.exposures.stop + len(event.sources))
        self.constraints = range(self.sources.stop, self.sources.stop + constraints)
        self.scratch = self.constraints.stop
        self.base = self.scratch + 1
        self.qubits = self.base + 1


def prepared(qubit: int, percent: float) -> Ops:
    """Reads 1 with this chance. Ry(θ) is U(θ, 0, 0)."""
    return Op("x", qubit), Op("ry", qubit, -2 * math.acos(math.sqrt(percent / 100)))


def factors(event: DamageEvent, source: int | None) -> list[float]:
    """Of the sources, then of their constraints. All but this source's are idle, and keep 100%."""
    sources = [each.damage if index == source else 100 for index, each in enumerate(event.sources)]
    return sources + [
        constraint.keeps if index == source and constraint.active else 100
        for index, each in enumerate(event.sources)
        for constraint in each.constraints
    ]


def preparation(event: DamageEvent, source: int | None) -> Ops:
    percents = [player.exposure for player in event.players] + factors(event, source)
    hits = (Op("ry", qubit, math.pi * player.hit) for qubit, player in enumerate(event.players))
    return (*hits, *(op for qubit, each in enumerate(percents, len(event.players)) for op in prepared(qubit, each)))


def multiplication(event: DamageEvent) -> Ops:
    layout = Layout(event)
    ops = [Op("x", layout.base, controls=(*layout.sources, *layout.constraints))]
    for qubit, exposure, player in zip(layout.players, layout.exposures, event.players, strict=True):
        ops.append(Op("x", layout.scratch, controls=(qubit, exposure)))
        if player.hit:
            ops.append(Op("x", qubit))
        ops.append(Op("x", qubit, controls=(layout.base, layout.scratch)))
        if player.hit:
            ops.append(Op("x", layout.scratch, controls=(exposure,)))
    return tuple(ops)


def damage_job(event: DamageEvent, source: int, cards: Ops = (), shots: int = DEFAULT_SHOTS) -> Measure:
    """One source's circuit. Cards act between the preparation and the multiplication."""
    layout = Layout(event)
    ops = (*preparation(event, source), *cards, *multiplication(event))
    return Measure(Circuit(layout.qubits, ops), draws=0, shots=shots, readouts=tuple(layout.players))


def shares(counts: Counts, players: int, shots: int | None = None) -> list[float]:
    """Each player's damage: the percentage of the shots in which their qubit read 1."""
    taken = shots or sum(counts.values())
    return [
        100 * sum(count for outcome, count in counts.items() if outcome >> bit & 1) / taken for bit in range(players)
    ]


def strength(source: Source) -> float:
    return source.damage * math.prod(each.keeps / 100 for each in source.constraints if each.active)


def exact_damage(event: DamageEvent) -> list[float]:
    base = sum(strength(source) for source in event.sources if source.active)
    return [min(100.0, base * player.hit * player.exposure / 100) for player in event.players]
