"""What the Lab offers to write. The names are those of formats/exports.py."""

from dataclasses import dataclass

from quantumarcade.quantum.sheet import SUFFIX
from quantumarcade.text import phrase


@dataclass(frozen=True)
class Export:
    name: str
    label: str
    file: str = ""  # the name to suggest; without one, it goes to the clipboard
    opens_here: bool = False  # so it is held to the limit on a file's size


OWN = Export("lab", phrase("Lab circuit"), f"circuit{SUFFIX}", opens_here=True)
REPORT = Export("report", phrase("Report as PDF"), "report.pdf")
FINDINGS = (
    Export("sweep.png", phrase("Sweep as PNG"), "sweep.png"),
    Export("findings", phrase("Sweep, observables and pins as CSV"), "results.csv"),
)
EXPORTS = (
    (
        OWN,
        Export("qasm2", phrase("OpenQASM 2"), "circuit.qasm", opens_here=True),
        Export("qasm3", phrase("OpenQASM 3"), "circuit-3.qasm", opens_here=True),
        Export("qiskit", phrase("Qiskit script"), "circuit.py"),
        Export("quirk", phrase("Copy a Quirk link")),
    ),
    (
        Export("circuit.png", phrase("Circuit as PNG"), "circuit.png"),
        Export("circuit.svg", phrase("Circuit as SVG"), "circuit.svg"),
        Export("circuit.pdf", phrase("Circuit as PDF"), "circuit.pdf"),
    ),
    (
        Export("histogram.png", phrase("Histogram as PNG"), "histogram.png"),
        Export("histogram.svg", phrase("Histogram as SVG"), "histogram.svg"),
        Export("histogram.pdf", phrase("Histogram as PDF"), "histogram.pdf"),
        Export("counts", phrase("Counts as CSV"), "counts.csv"),
    ),
    FINDINGS,
)
