"""The backends that a player can choose."""

from quantumarcade.core.circuit import Circuit, entangled_groups
from quantumarcade.core.text import phrase, tr

AER = "aer"
NOISY_AER = "aer:noisy"

BACKENDS = {AER: phrase("Aer simulator"), NOISY_AER: phrase("Aer with noise")}
DESCRIPTIONS = {
    AER: phrase("A perfect quantum computer, simulated on this machine."),
    NOISY_AER: phrase("Gates and readings sometimes go wrong, as on real hardware, so nothing is quite certain."),
}


def backend_name(backend: str) -> str:
    return tr(BACKENDS[backend]) if backend in BACKENDS else backend


def is_heavy(circuit: Circuit) -> bool:
    """Whether so many qubits are joined that simulating them is slow."""
    return any(len(group) > 14 for group in entangled_groups(circuit))
