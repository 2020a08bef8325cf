"""The backends that a player can choose, and what each allows."""

import re
from dataclasses import dataclass

from quantumarcade.errors import BadInput
from quantumarcade.quantum.measurement import AerNoise, Measure
from quantumarcade.text import message, quoted, tr

AER = "aer"
NOISY_AER = "aer:noisy"
LOCAL = (AER, NOISY_AER)
IONQ_SIMULATOR = "ionq:simulator"
NOISY_IONQ_SIMULATOR = "ionq:simulator:forte-1"
WIDEST_NOISY_GATE = 4  # the depolarizing error of a gate on n qubits has 4ⁿ terms

_REMOTE = re.compile(r"ionq:(simulator(:[a-z0-9-]{1,40})?|qpu\.[a-z0-9.-]{1,40})")


def is_remote(backend: str) -> bool:
    return bool(_REMOTE.fullmatch(backend))


def is_paid(backend: str) -> bool:
    return backend.startswith("ionq:qpu.")


def is_known(backend: str) -> bool:
    return backend in LOCAL or is_remote(backend)


def require_known(backend: str) -> None:
    if not is_known(backend):
        raise BadInput(
            message(
                "There is no backend {name}. Try aer, aer:noisy, ionq:simulator or ionq:qpu.forte-1.",
                name=quoted(backend),
            )
        )


def require_runnable(measure: Measure, backend: str) -> None:
    """Says what IonQ would refuse before anything is sent."""
    from quantumarcade.quantum.lowering import basic, split_readout

    if not is_remote(backend):
        return
    if split_readout(measure.circuit.ops).is_dynamic:
        raise BadInput(message("IonQ can't reset a qubit, use `if`, or go on with a measured qubit. Aer can."))
    if any(len(op.qubits) > limits(backend).widest_gate for op in basic(measure.circuit.ops)):
        raise BadInput(message("IonQ takes at most seven controls on a gate. Aer takes more."))


def is_noisy(backend: str) -> bool:
    return backend not in (AER, IONQ_SIMULATOR)


def backend_for(measure: Measure, chosen: str) -> str:
    """A circuit that is about noise would never fail on IonQ's ideal simulator."""
    needs_noise = measure.own_noise and any(op.error for op in measure.circuit.ops)
    return NOISY_IONQ_SIMULATOR if chosen == IONQ_SIMULATOR and needs_noise else chosen


def backend_name(backend: str) -> str:
    names = {AER: tr("Aer simulator"), NOISY_AER: tr("Aer with noise"), IONQ_SIMULATOR: tr("IonQ simulator")}
    if backend in names or not is_remote(backend):
        return names.get(backend, backend)
    if is_paid(backend):
        return tr("IonQ {device}", device=backend.partition(".")[2])
    return tr("IonQ noisy simulator ({model})", model=backend.rpartition(":")[2])


def menu_name(backend: str) -> str:
    return tr("{name} (paid)", name=backend_name(backend)) if is_paid(backend) else backend_name(backend)


def noise_caption(noise: AerNoise, is_brief: bool = False) -> str:
    one, wider, readout = (f"{100 * rate:g}%" for rate in noise)
    if is_brief:
        return tr("Noise: {one}, {wider}, {readout}.", one=one, wider=wider, readout=readout)
    return tr("Errors: {one} one-qubit, {wider} wider, {readout} readout.", one=one, wider=wider, readout=readout)


def description(backend: str) -> str:
    if backend == AER:
        return tr("A perfect quantum computer, simulated on this machine.")
    if backend == NOISY_AER:
        return tr("Gates and readings sometimes go wrong, as on real hardware, so nothing is quite certain.")
    if is_paid(backend):
        return tr("A real quantum computer. Each job costs money and may wait for hours. You are asked first.")
    if is_noisy(backend):
        return tr("Simulated at IonQ, for free, with a device's noise.")
    return tr("Simulated at IonQ, for free.")


@dataclass(frozen=True)
class Limits:
    """The size of circuit that suits a backend."""

    widest_gate: int  # in qubits
    piece: int  # how wide to make the circuits of a calculation that can be split


def limits(backend: str) -> Limits:
    if is_remote(backend):
        return Limits(widest_gate=8, piece=24)  # jobs are slow or dear there, so they should be few
    # Aer is fastest with many small circuits.
    return Limits(widest_gate=WIDEST_NOISY_GATE if backend == NOISY_AER else 9, piece=8)
