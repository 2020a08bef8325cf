"""The backends that a player can choose."""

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


def widest_gate(backend: str) -> int:
    """In qubits. The depolarizing error of a gate on n qubits has 4ⁿ terms."""
    return 4 if backend == NOISY_AER else 14
