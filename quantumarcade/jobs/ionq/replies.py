"""What calls to IonQ give back. These cross to the window's process, so they hold only plain values."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from quantumarcade.quantum.backends import Backend
from quantumarcade.text import Message, number, phrase, tr

_FAILURES = {
    "QuotaExhaustedError": phrase("The IonQ account has no credit left."),
    "ContractExpiredError": phrase("The IonQ account's contract has expired."),
    "NotEnoughQubits": phrase("The circuit is too wide for this device."),
    "TooManyShots": phrase("That is more shots than this device takes. Lower them in Settings."),
    "TooManyGates": phrase("The circuit has too many gates for this device."),
    "TooManyControls": phrase("A gate has too many controls for this device."),
    "UnsupportedGate": phrase("This device lacks one of the circuit's gates."),
    "SimulationTimeout": phrase("IonQ's simulator ran out of time."),
    "SystemCancel": phrase("IonQ cancelled the job."),
}


@dataclass(frozen=True)
class Fault:
    """A request that did not work."""

    message: str | Message
    is_refusal: bool = False  # IonQ surely did nothing. Otherwise it may have, and asking again may help
    status: int | None = None  # of the HTTP reply

    @property
    def bars_every_request(self) -> bool:
        """There is no key, a wrong one, or no connection."""
        return self.is_refusal and self.status in (None, 401)


@dataclass(frozen=True)
class Price:
    amount: float | None = None  # None is unknown, which is never free
    unit: str = "USD"

    def __post_init__(self) -> None:
        # IonQ writes both "usd" and "USD".
        object.__setattr__(self, "unit", self.unit.strip().upper())

    def __str__(self) -> str:
        if self.amount is None:
            return tr("an unknown price")
        amount = number(self.amount, ",.2f")
        return f"${amount}" if self.unit == "USD" else f"{amount} {self.unit}"


def total(prices: Iterable[Price]) -> Price:
    """Unknown if any part is."""
    parts = list(prices)
    if any(part.amount is None for part in parts) or len({part.unit for part in parts}) > 1:
        return Price()
    return Price(sum(part.amount or 0 for part in parts), parts[0].unit if parts else "USD")


@dataclass(frozen=True)
class Device:
    backend: Backend
    qubits: int | None = None
    status: str = ""
    queue_seconds: float | None = None


@dataclass(frozen=True)
class Progress:
    status: str  # IonQ's own word. Any that we don't know means "not yet"
    wait_seconds: float | None = None
    failure: str = ""
    probabilities: Mapping[int, float] | None = None  # once completed, over all the circuit's qubits
    cost: Price | None = None


def failure_text(failure: object, key: str) -> str:
    details = failure if isinstance(failure, dict) else {}
    code = details.get("code", "")
    said = details.get("message") or details.get("error") or ""
    code, said = (str(each).replace(key, "…") for each in (code, said))
    ours = tr(_FAILURES[code]) if code in _FAILURES else tr("The job failed at IonQ ({code}).", code=code[:40] or "?")
    return tr("{ours} IonQ says: {said}", ours=ours, said=said[:160]) if said else ours


def duration(seconds: float) -> str:
    if seconds < 90:
        return tr("{count:.0f} s", count=seconds)
    return tr("{count:.0f} min", count=seconds / 60) if seconds < 5400 else tr("{count:.1f} h", count=seconds / 3600)
