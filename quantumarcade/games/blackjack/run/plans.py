"""The hits that a hand of gate cards allows.

Wires that nothing joins are searched apart, up to three gates deep, and then combined as far as the cards go round.
A plan has at most one CX between wires that were apart.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quantumarcade.games.blackjack.cards import QUBITS
from quantumarcade.games.blackjack.run.charms import Charm
from quantumarcade.games.blackjack.run.circuit import (
    evolved,
    hit_ops,
    lead_in,
    noiseless_odds,
    odds,
    state_after,
    with_error,
)
from quantumarcade.games.blackjack.run.feats import PAID_FEATS, feats
from quantumarcade.games.blackjack.run.gate_cards import CX, GATE_CARDS, GateCard
from quantumarcade.games.blackjack.run.pay import earnings, returner
from quantumarcade.games.blackjack.run.state import Run
from quantumarcade.quantum import density
from quantumarcade.quantum.circuit import Circuit, Op, Ops, entangled_groups
from quantumarcade.quantum.density import Density
from quantumarcade.quantum.exact import Odds

Counts = NDArray[np.int64]
_DEPTH = 3
_CARDS = np.arange(1 << QUBITS)


@dataclass(frozen=True)
class Plans:
    """Each array has a row for each plan."""

    ops: list[Ops]
    odds: Odds  # of the 32 cards
    noiseless: Odds  # the same, if no gate is scrambled
    cards: Counts  # how many of each of the GATE_CARDS it plays
    feats: Counts  # how often each of the PAID_FEATS pays

    def spent(self, run: Run) -> Counts:
        """How many gates don't come back."""
        return self.cards @ np.array([returner(run, card) is None for card in GATE_CARDS], dtype=np.int64)


class _Group(NamedTuple):
    """Some wires, with what is fixed on them. The ops count these wires from 0."""

    wires: tuple[int, ...]
    before: Ops
    after: Ops
    error: float
    charms: tuple[Charm, ...]


def _counts(cards: tuple[GateCard, ...]) -> list[int]:
    return [cards.count(card) for card in GATE_CARDS]


def _feat_counts(earned: tuple[Charm, ...]) -> list[int]:
    return [earned.count(charm) for charm in PAID_FEATS]


def only(run: Run, ops: Ops) -> Plans:
    """One hit, which may be any legal one."""
    cards = _counts(tuple(map(GateCard.of, ops)))
    paid = _feat_counts(earnings(run, ops, None))
    noiseless = noiseless_odds(run, ops)
    return Plans([ops], np.array([odds(run, ops).cards]), np.array([noiseless]), np.array([cards]), np.array([paid]))


def plans_for(run: Run, wires: tuple[int, ...] = tuple(range(QUBITS))) -> Plans:
    """Those with gates on these wires only."""
    fixed = hit_ops(run, ())
    groups = entangled_groups(Circuit(QUBITS, fixed))
    lead = lead_in(run)
    charms = tuple(charm for charm in PAID_FEATS if charm in run.charms)
    hand = np.array(_counts(run.gates))

    def search(group: tuple[int, ...], needs_cx: bool = False) -> Plans:
        before, after = (
            tuple(op.rewired(group.index) for op in ops if op.target in group) for ops in (lead, run.rule.after)
        )
        cards = run.gates if set(group) <= set(wires) else ()
        return _search(_Group(group, before, after, run.error, charms), cards, needs_cx)

    apart = {group: search(group) for group in groups}
    layouts = [list(apart.values())]
    if CX in run.gates:
        for pair in combinations([group[0] for group in groups if len(group) == 1 and group[0] in wires], 2):
            others = [plans for group, plans in apart.items() if group[0] not in pair]
            layouts.append([search(pair, needs_cx=True), *others])
    found = [reduce(lambda one, other: _combined(one, other, hand), layout) for layout in layouts]
    cards = np.concatenate([each.cards for each in found])
    paid = np.minimum(np.concatenate([each.feats for each in found]), [QUBITS, QUBITS, 1])  # entanglement pays once
    noisy = np.concatenate([each.odds for each in found])
    noiseless = np.concatenate([each.noiseless for each in found])
    return Plans([ops for each in found for ops in each.ops], noisy, noiseless, cards, paid)


def _combined(one: Plans, other: Plans, hand: Counts) -> Plans:
    cards = one.cards[:, None] + other.cards[None]
    left, right = np.nonzero((cards <= hand).all(axis=2))
    ops = [one.ops[first] + other.ops[second] for first, second in zip(left.tolist(), right.tolist(), strict=True)]
    noiseless = one.noiseless[left] * other.noiseless[right]
    return Plans(
        ops, one.odds[left] * other.odds[right], noiseless, cards[left, right], one.feats[left] + other.feats[right]
    )


@lru_cache(maxsize=4096)
def _search(group: _Group, hand: tuple[GateCard, ...], needs_cx: bool) -> Plans:
    """Its odds are those of each card's bits on these wires."""
    start = _packed(state_after(group.before, len(group.wires)))
    cheapest: dict[object, list[list[int]]] = {}
    ops = []
    rows = []
    for gates, cards, played, noisy in _sequences(group, start, hand):
        outcome = (_odds(noisy, group.after), _odds(played, group.after), _feats(start, played, group.charms))
        if _is_new(cheapest, outcome, cards) and (not needs_cx or cards[GATE_CARDS.index(CX)]):
            ops.append(tuple(op.rewired(group.wires.__getitem__) for op in gates))
            rows.append((*outcome, cards))
    bits = sum((_CARDS >> wire & 1) << place for place, wire in enumerate(group.wires))
    return Plans(
        ops,
        np.array([row[0] for row in rows]).reshape(-1, 1 << len(group.wires))[:, bits],
        np.array([row[1] for row in rows]).reshape(-1, 1 << len(group.wires))[:, bits],
        np.array([row[3] for row in rows], dtype=np.int64).reshape(-1, len(GATE_CARDS)),
        np.array([row[2] for row in rows], dtype=np.int64).reshape(-1, len(PAID_FEATS)),
    )


def _sequences(
    group: _Group, start: bytes, hand: tuple[GateCard, ...]
) -> Iterator[tuple[Ops, list[int], bytes, bytes]]:
    """Shortest first, each with its cards, and the state that it leaves without and with noise."""
    held = _counts(hand)
    steps = [
        (kind, card.on(*qubits))
        for kind, card in enumerate(GATE_CARDS)
        if held[kind]
        for qubits in permutations(range(len(group.wires)), card.width)
    ]
    cheapest: dict[object, list[list[int]]] = {start: [_counts(())]}
    queue: list[tuple[Ops, list[int], bytes, bytes]] = [((), _counts(()), start, start)]
    for gates, cards, played, noisy in queue:
        yield gates, cards, played, noisy
        for kind, op in steps if len(gates) < _DEPTH else ():
            more = cards.copy()
            more[kind] += 1
            if more[kind] <= held[kind] and _is_new(cheapest, state := _stepped(played, op, 0), more):
                queue.append(((*gates, op), more, state, _stepped(noisy, op, group.error)))


def _is_new(cheapest: dict[object, list[list[int]]], outcome: object, cards: list[int]) -> bool:
    """Notes the cards, unless a part of them already gives this outcome."""
    known = cheapest.setdefault(outcome, [])
    if any(all(map(int.__le__, each, cards)) for each in known):
        return False
    known.append(cards)
    return True


def _packed(state: Density) -> bytes:
    """Rounded, so that equal states are equal keys."""
    return (state.round(12) + 0).tobytes()


def _unpacked(state: bytes) -> Density:
    entries = np.frombuffer(state, dtype=np.complex128)
    return entries.reshape(round(len(entries) ** 0.5), -1)


@lru_cache(maxsize=16384)
def _stepped(state: bytes, op: Op, error: float) -> bytes:
    return _packed(evolved(_unpacked(state), with_error((op,), error)))


@lru_cache(maxsize=4096)
def _odds(state: bytes, after: Ops) -> tuple[float, ...]:
    return tuple(density.odds(evolved(_unpacked(state), after)).round(10).tolist())


@lru_cache(maxsize=4096)
def _feats(before: bytes, after: bytes, charms: tuple[Charm, ...]) -> tuple[int, ...]:
    return tuple(_feat_counts(feats(_unpacked(before), _unpacked(after), charms) if charms else ()))
