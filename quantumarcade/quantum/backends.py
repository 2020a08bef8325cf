"""The backends that a player can choose, and what each allows."""

import re
from typing import NamedTuple

from quantumarcade.errors import BadInput
from quantumarcade.text import message, quoted, tr, tr_plural

WIDEST_NOISY_GATE = 4  # the depolarizing error of a gate on n qubits has 4ⁿ terms

_REMOTE = re.compile(r"ionq:(simulator(:[a-z0-9-]{1,40})?|qpu\.[a-z0-9.-]{1,40})")


class Limits(NamedTuple):
    """The size of circuit that suits a backend."""

    widest_gate: int  # in qubits
    piece: int  # how wide to make the circuits of a calculation that can be split


class Backend(str):
    """Where a circuit runs. Like a `StrEnum`'s member it is its own stored text, such as "aer:noisy".

    It is no enum because IonQ adds devices, and a file may name a backend that this release doesn't know.
    """

    __slots__ = ()

    @property
    def is_local(self) -> bool:
        return self in LOCAL

    @property
    def is_remote(self) -> bool:
        return bool(_REMOTE.fullmatch(self))

    @property
    def is_known(self) -> bool:
        return self.is_local or self.is_remote

    @property
    def is_paid(self) -> bool:
        return self.startswith("ionq:qpu.")

    @property
    def is_noisy(self) -> bool:
        return self not in (AER, IONQ_SIMULATOR)

    @property
    def limits(self) -> Limits:
        if self.is_remote:
            return Limits(widest_gate=8, piece=24)  # jobs are slow or dear there, so they should be few
        # Aer is fastest with many small circuits.
        return Limits(widest_gate=WIDEST_NOISY_GATE if self == NOISY_AER else 9, piece=8)

    @property
    def name(self) -> str:
        """For people to read."""
        names = {AER: tr("Aer simulator"), NOISY_AER: tr("Aer with noise"), IONQ_SIMULATOR: tr("IonQ simulator")}
        if self in names or not self.is_remote:
            return names.get(self, str(self))
        if self.is_paid:
            return tr("IonQ {device}", device=self.partition(".")[2])
        return tr("IonQ noisy simulator ({model})", model=self.rpartition(":")[2])

    def with_shots(self, shots: int) -> str:
        return tr_plural("{backend}, {count:,} shot", "{backend}, {count:,} shots", shots, backend=self.name)

    @property
    def menu_name(self) -> str:
        return tr("{name} (paid)", name=self.name) if self.is_paid else self.name

    @property
    def description(self) -> str:
        if self == AER:
            return tr("A perfect quantum computer, simulated on this machine.")
        if self == NOISY_AER:
            return tr("Simulated with errors: gates and readings sometimes go wrong, as on real hardware.")
        if self.is_paid:
            return tr("A real quantum computer. Each job costs money and may wait for hours. You are asked first.")
        if self.is_noisy:
            return tr("Simulated at IonQ, for free, with a device's noise.")
        return tr("Simulated at IonQ, for free.")

    def require_known(self) -> None:
        if not self.is_known:
            raise BadInput(
                message(
                    "There is no backend {name}. Try aer, aer:noisy, ionq:simulator or ionq:qpu.forte-1.",
                    name=quoted(self),
                )
            )


AER = Backend("aer")
NOISY_AER = Backend("aer:noisy")
LOCAL = (AER, NOISY_AER)
IONQ_SIMULATOR = Backend("ionq:simulator")
NOISY_IONQ_SIMULATOR = Backend("ionq:simulator:forte-1")
NO_BACKEND = Backend("")  # where a saved game does not say
