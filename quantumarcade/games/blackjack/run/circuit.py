"""A hit's circuit: the starts, what bosses and charms do before and after the player's gates, and its exact odds."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from quantumarcade.games.blackjack.cards import DECK, QUBITS, VALUE_QUBITS
from quantumarcade.games.blackjack.hand import DEALER_DRAWS
from quantumarcade.games.blackjack.odds import DeckOdds, odds_of
from quantumarcade.games.blackjack.run.bosses import Boss
from quantumarcade.games.blackjack.run.charms import BASIS, BELL, TILT, Charm
from quantumarcade.games.blackjack.run.state import Run
from quantumarcade.quantum import density
from quantumarcade.quantum.circuit import Circuit, Op, Ops
from quantumarcade.quantum.density import Density
from quantumarcade.quantum.exact import Odds
from quantumarcade.quantum.measurement import Measure

_PREPARATIONS = {"0": "", "1": "x", "+": "h", "−": "xh"}
_SUIT_QUBITS = (0, 1)
_TILT_A_CARD = math.pi / 8


@dataclass(frozen=True)
class Fixture:
    """An operation that the player can't move. See `Boss` for "measure" and "reset"."""

    op: Op
    source: Charm | Boss


Fixtures = tuple[Fixture, ...]


def fixtures(run: Run) -> tuple[Fixtures, Fixtures]:
    """Those before all of the player's gates, and those after."""
    before = []
    if BELL in run.charms:
        before.append(Fixture(Op("x", 1, controls=(0,)), BELL))
    elif BASIS in run.charms:
        before += [Fixture(_turn_to_suit(run, qubit), BASIS) for qubit in _SUIT_QUBITS if run.starts[qubit] in "+−"]
    before += [Fixture(op, run.rule) for op in run.rule.before]
    return tuple(before), tuple(Fixture(op, run.rule) for op in run.rule.after)


def _turn_to_suit(run: Run, qubit: int) -> Op:
    """Ry(π/2) takes + to 1, and − to 0."""
    wants_one = bool(run.player[0] >> qubit & 1)
    return Op("ry", qubit, math.pi / 2 if wants_one == (run.starts[qubit] == "+") else -math.pi / 2)


def preparation(run: Run) -> Ops:
    """The gates that turn five 0s into the starts."""
    return tuple(Op(gate, qubit) for qubit, start in enumerate(run.starts) for gate in _PREPARATIONS[start])


def lead_in(run: Run) -> Ops:
    """All that comes before the player's gates."""
    return preparation(run) + tuple(fixture.op for fixture in fixtures(run)[0])


def with_error(ops: Ops, error: float) -> Ops:
    return tuple(replace(op, error=error) for op in ops) if error else ops


def hit_ops(run: Run, ops: Ops) -> Ops:
    """A whole hit on the five visible wires."""
    return lead_in(run) + with_error(ops, run.error) + run.rule.after


def hit_measure(run: Run) -> Measure:
    """An early measurement or a decay becomes gates onto a spare qubit that is not read, which any backend can run."""
    ops: list[Op] = []
    spare = QUBITS
    for op in hit_ops(run, run.rigging):
        if op.is_reversible:
            ops.append(op)
            continue
        if op.gate == "measure":
            ops.append(Op("x", spare, controls=(op.target,)))
        else:
            angle = 2 * math.acos(math.exp(-op.decay / 2))
            ops += [Op("ry", spare, angle, (op.target,)), Op("x", op.target, controls=(spare,))]
        spare += 1
    is_noisy = any(op.error for op in ops)
    return Measure(Circuit(spare, tuple(ops)), readouts=tuple(range(QUBITS)), own_noise=is_noisy)


def dealers_deck(run: Run, more_cards: int = 0) -> Circuit:
    """For a stand now, or after the player has drawn so many more cards."""
    drawn = len(run.player) - 1 + more_cards
    if TILT not in run.charms or not drawn:
        return DECK
    return DECK.then(tuple(Op("ry", qubit, drawn * _TILT_A_CARD) for qubit in VALUE_QUBITS))


def dealers_measure(run: Run) -> Measure:
    return Measure(dealers_deck(run), draws=DEALER_DRAWS)


def dealers_odds(run: Run, more_cards: int = 0) -> DeckOdds:
    return odds_of(dealers_deck(run, more_cards))


def evolved(state: Density, ops: Ops) -> Density:
    """Like `density.evolved`, with early measurements and decays."""
    for op in ops:
        state = density.evolved(state, (op,)) if op.is_reversible else _disturbed(state, op)
    return state


def _disturbed(state: Density, op: Op) -> Density:
    split = (len(state) >> (op.target + 1), 2, 1 << op.target)
    parts = state.reshape(split + split).copy()
    phase_kept = 0.0
    if op.gate == "reset":
        kept = math.exp(-op.decay)
        phase_kept = math.sqrt(kept)
        parts[:, 0, :, :, 0] += (1 - kept) * parts[:, 1, :, :, 1]
        parts[:, 1, :, :, 1] *= kept
    parts[:, 0, :, :, 1] *= phase_kept
    parts[:, 1, :, :, 0] *= phase_kept
    return parts.reshape(state.shape)


@lru_cache(maxsize=64)
def state_after(ops: Ops, qubits: int = QUBITS) -> Density:
    return evolved(density.ground_state(qubits), ops)


def noiseless_odds(run: Run, ops: Ops) -> Odds:
    """Of each card, if none of the player's gates is scrambled."""
    if not (run.error and ops):
        return np.array(odds(run, ops).cards)
    return density.odds(evolved(state_after(lead_in(run)), ops + run.rule.after))


@lru_cache(maxsize=8)  # the dials, the chart and the pay all ask in one step of a drag
def odds(run: Run, ops: Ops) -> DeckOdds:
    """Of the next card after these gates, with the boss and the charms."""
    state = evolved(state_after(lead_in(run)), with_error(ops, run.error) + run.rule.after)
    cards = np.clip(density.odds(state), 0, 1)
    return DeckOdds(tuple(cards.tolist()), tuple(density.arrow(state, qubit) for qubit in range(QUBITS)))
