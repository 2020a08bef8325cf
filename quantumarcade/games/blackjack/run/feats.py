"""What a hit's gates do that a charm pays for. They are judged as played, before any noise."""

import math

import numpy as np

from quantumarcade.games.blackjack.run.charms import ENTANGLEMENT, INTERFERENCE, SUPERPOSITION, Charm
from quantumarcade.quantum.density import Density, arrow

PAID_FEATS = (SUPERPOSITION, INTERFERENCE, ENTANGLEMENT)
_NEARLY_ONE = 0.99


def feats(before: Density, after: Density, charms: tuple[Charm, ...]) -> tuple[Charm, ...]:
    """A charm for each time that it pays, given the qubits on either side of the player's gates."""
    qubits = range(len(before).bit_length() - 1)
    found = []
    for qubit in qubits:
        was = arrow(before, qubit)
        now = arrow(after, qubit)
        if abs(was[2]) > _NEARLY_ONE and math.hypot(*now[:2]) > _NEARLY_ONE:
            found.append(SUPERPOSITION)
        if math.hypot(*was[:2]) > _NEARLY_ONE and abs(now[2]) > _NEARLY_ONE:
            found.append(INTERFERENCE)
    if ENTANGLEMENT in charms and any(_is_entangled(after, qubit) for qubit in qubits):
        found.append(ENTANGLEMENT)
    return tuple(charm for charm in found if charm in charms)


def _is_entangled(state: Density, qubit: int) -> bool:
    """By the partial transpose, which a mere correlation left by an early measurement doesn't pass."""
    split = (len(state) >> (qubit + 1), 2, 1 << qubit)
    transposed = state.reshape(split + split).swapaxes(1, 4).reshape(state.shape)
    return bool(np.linalg.eigvalsh(transposed)[0] < -1e-6)
