"""A rally's two jobs. The sender has q0 and half of the pair, q1. The receiver has the other half, q2.

A test runs the circuit again. Its odds don't depend on the two bits, so two runs give what one would.
The repairs that a first game's receiver drags are only a lesson: the job always makes the right ones.
"""

from functools import lru_cache

from quantumarcade.games.teleport.bluff.rally import Rally
from quantumarcade.games.teleport.bluff.square import STATES, after
from quantumarcade.games.teleport.circuits import HELPER, Noise, teleportation
from quantumarcade.quantum import density
from quantumarcade.quantum.circuit import Circuit, Op, Ops
from quantumarcade.quantum.measurement import Measure

SENDER = 0
RECEIVER = 2
REPAIRS = ("", "z", "x", "xz")  # by the outcome of the sender's two qubits
_PREPARATIONS = {"0": "", "1": "x", "+": "h", "-": "xh"}
_UP_TO_THE_BITS = 4  # of teleportation's gates
_UP_TO_THE_REPAIRS = 6


def preparation(state: str) -> Ops:
    return tuple(Op(gate, SENDER) for gate in _PREPARATIONS[state])


def _sent(start: str, cards: str, noise: Noise, gates: int) -> Circuit:
    played = (Op(card, SENDER, error=noise.error) for card in cards)
    return Circuit(3, (*preparation(start), *played, *teleportation(0, noise)[:gates]))


def delivery(start: str, cards: str, noise: Noise) -> Circuit:
    """The repairs are controlled gates, since some hardware can't act on a measurement."""
    return _sent(start, cards, noise, _UP_TO_THE_REPAIRS)


def _test(start: str, cards: str, claim: str, noise: Noise) -> Circuit:
    return delivery(start, cards, noise).then((Op("h", RECEIVER),) if claim in STATES[2:] else ())


def passing_bit(claim: str) -> int:
    return STATES.index(claim) % 2


def teleport_job(rally: Rally, noise: Noise) -> Measure:
    """The two bits are equally likely for every state. Still, the circuit is secret, so a twin is shown."""
    sender = (SENDER, HELPER)
    twin = Measure(_sent(rally.start, "", noise, _UP_TO_THE_BITS), draws=0, readouts=sender, own_noise=True)
    circuit = _sent(rally.start, rally.cards, noise, _UP_TO_THE_BITS)
    return Measure(circuit, readouts=sender, own_noise=True, twin=twin)


def testing_job(rally: Rally, noise: Noise) -> Measure:
    """Its shots would tell the verdict early, so those on show are of a twin whose claim is true."""
    twin = Measure(_test(rally.claimed, "", rally.claimed, noise), readouts=(RECEIVER,), own_noise=True)
    circuit = _test(rally.start, rally.cards, rally.claimed, noise)
    return Measure(circuit, readouts=(RECEIVER,), own_noise=True, twin=twin)


def chance_to_pass(start: str, cards: str, claim: str, noise: Noise) -> float:
    """Exact, with the noise. A gate's error is the same for every card, so only their number matters."""
    return _chance_to_pass(after(start, cards), len(cards), claim, noise)


@lru_cache(maxsize=512)
def _chance_to_pass(state: str, cards: int, claim: str, noise: Noise) -> float:
    idle = "z" if state in STATES[:2] else "x"
    final = density.evolved(density.ground_state(3), _test(state, idle * cards, claim, noise).ops)
    one = (1 - density.arrow(final, RECEIVER)[2]) / 2
    return one if passing_bit(claim) else 1 - one
