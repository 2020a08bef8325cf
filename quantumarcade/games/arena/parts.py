"""The circuits that a damage event is run as, and the limit on their work."""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

from quantumarcade.errors import BadInput
from quantumarcade.games.arena.circuit import Layout, damage_job, shares
from quantumarcade.games.arena.damage_event import Constraint, DamageEvent, Source
from quantumarcade.quantum.aer_plan import plan_for
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.measurement import MAX_SHOTS, AerNoise, Counts, Measure
from quantumarcade.quantum.work import MOST_WORK
from quantumarcade.text import message

MOST_SLOW_CIRCUITS = 1000  # that are sent away, or watched batch by batch
_WHOLE = 12  # qubits: an event up to this wide runs as the one circuit that it is
_ONE_PLAYER = 6  # qubits, with one constraint
_SHARED_FROM = 0.8 * MOST_WORK  # below it every player has shots of their own, and a seed's figures never change
Crowd = tuple[int, ...]  # players who share a qubit


@dataclass(frozen=True)
class Part:
    """One of the circuits that an event is run as."""

    measure: Measure
    crowds: tuple[Crowd, ...]  # whose damage each bit is
    shots_of_a_source: int  # equal sources may pool their shots in one circuit

    def add_to(self, damage: list[float], counts: Counts) -> None:
        """Several sources' damage adds, up to 100. Shots that have yet to arrive count as no damage."""
        for crowd, share in zip(self.crowds, shares(counts, len(self.crowds), self.shots_of_a_source), strict=True):
            for player in crowd:
                damage[player] = min(100.0, damage[player] + share)


@dataclass(frozen=True)
class _Round:
    """One source against all the players, a few at a time."""

    sources: tuple[Source, ...]  # that have qubits
    active: int
    at_a_time: int
    copies: int = 1


class Parts:
    """Each is made when it is asked for, since there can be thousands."""

    def __init__(self, event: DamageEvent, shots: int, crowds: list[Crowd], rounds: Iterable[_Round]) -> None:
        self._players = event.players
        self._shots = shots
        self._crowds = crowds
        self._rounds = list(rounds)
        self._starts = list(accumulate((math.ceil(len(crowds) / each.at_a_time) for each in self._rounds), initial=0))

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[Part]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, index: int) -> Part:
        number = bisect_right(self._starts, index) - 1
        found = self._rounds[number]
        first = (index - self._starts[number]) * found.at_a_time
        crowds = tuple(self._crowds[first : first + found.at_a_time])
        event = DamageEvent(found.sources, tuple(self._players[crowd[0]] for crowd in crowds))
        return Part(damage_job(event, found.active, shots=self._shots * found.copies), crowds, self._shots)

    def work(self, noise: AerNoise | None) -> float:
        """On Aer. Past the limit, it stops counting."""
        by_shape: dict[tuple[int, int], float] = {}
        work = 0.0
        for each, first, end in zip(self._rounds, self._starts, self._starts[1:], strict=False):
            shape = (len(each.sources[0].constraints), each.copies)
            if shape not in by_shape:
                full, last = (self[index].measure for index in (first, end - 1))
                by_shape[shape] = (end - first - 1) * _work_of(full, noise) + _work_of(last, noise)
            work += by_shape[shape]
            if work > MOST_WORK:
                break
        return work


def _work_of(measure: Measure, noise: AerNoise | None) -> float:
    return plan_for(measure, noise).work(measure.shots)


def parts_for(
    event: DamageEvent, shots: int, backend: Backend, noise: AerNoise | None, is_watched: bool = False
) -> Parts:
    """Raises BadInput if even the shared circuits are too much."""
    width = backend.limits.piece
    most = MOST_SLOW_CIRCUITS if is_watched or backend.is_remote else math.inf

    def work(parts: Parts) -> float:
        return 0 if backend.is_remote else parts.work(noise)

    plain = parts_of(event, shots, backend.limits.widest_gate, width)
    if len(plain) <= most and work(plain) <= _SHARED_FROM:
        return plain
    # With noise a circuit's work grows fourfold with each qubit, so narrow ones win.
    choices = [plain] if backend.is_remote else [plain, _shared_parts(event, shots, _ONE_PLAYER if noise else width)]
    cheapest = min((parts for parts in choices if len(parts) <= most), key=work, default=None)
    if cheapest is None:
        raise BadInput(
            message(
                "The event takes more than the limit of 1,000 circuits, in the Workshop or at IonQ. "
                "Use fewer sources or players."
            )
        )
    if work(cheapest) > MOST_WORK:
        raise BadInput(
            message(
                "The event would take more than the limit on work, which is about 30 seconds: each different source "
                "needs circuits for all the different exposures. Use fewer sources, players or shots."
            )
        )
    return cheapest


def parts_of(event: DamageEvent, shots: int, widest_gate: int, width: int) -> Parts:
    """One for each active source, or pieces of about `width` if that would be large."""
    layout = Layout(event)
    hit: list[Crowd] = [(index,) for index, player in enumerate(event.players) if player.hit]
    active = [index for index, source in enumerate(event.sources) if source.active and hit]
    if layout.qubits <= max(_WHOLE, width) and len(layout.sources) + len(layout.constraints) < widest_gate:
        everybody: list[Crowd] = [(index,) for index in layout.players]
        return Parts(event, shots, everybody, (_Round(event.sources, index, len(everybody)) for index in active))
    return Parts(event, shots, hit, (_alone(pared(event.sources[index], widest_gate - 2), width) for index in active))


def _shared_parts(event: DamageEvent, shots: int, width: int) -> Parts:
    """Equally exposed players share a qubit, a source's constraints too, and equal sources pool their shots."""
    crowds = defaultdict(list)
    for index, player in enumerate(event.players):
        if player.hit:
            crowds[player.exposure].append(index)
    equals = Counter(
        (source.damage, *(each.keeps for each in pared(source, 1).constraints))
        for source in event.sources
        if source.active
    )
    most = MAX_SHOTS // shots
    rounds = (
        _alone(Source("", damage, True, tuple(Constraint("", each) for each in keeps)), width, min(most, count - done))
        for (damage, *keeps), count in equals.items()
        for done in range(0, count, most)
    )
    return Parts(event, shots, [tuple(each) for each in crowds.values()], rounds)


def _alone(source: Source, width: int, copies: int = 1) -> _Round:
    return _Round((source,), 0, max(1, (width - 3 - len(source.constraints)) // 2), copies)


def pared(source: Source, most: int, name: str = "") -> Source:
    """Without idle constraints. Those that there is no room for share one qubit, which has this name."""
    if not source.constraints:
        return source
    active = [each for each in source.constraints if each.active]
    if len(active) > most:
        active[most - 1 :] = [Constraint(name, 100 * math.prod(each.keeps / 100 for each in active[most - 1 :]))]
    return replace(source, constraints=tuple(active))
