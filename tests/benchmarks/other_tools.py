"""Reads what Cirq, PennyLane, Braket and pytket export, and compares the odds with each tool's own.

OTHER_TOOLS_PYTHON names a Python that has them. `other_tools:50:Cirq` takes 50 circuits, from Cirq alone.
"""

import json
import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from qiskit import QuantumCircuit, qasm3

from quantumarcade.errors import BadInput
from quantumarcade.formats.reading import read_circuit
from quantumarcade.quantum.analysis import exact_odds
from tests.formats.random_programs import odds_of

PLACED = re.compile(r"(Line \d+|Column \d+, wire \d+): .*['`]")


def on_the_qubits(odds, width, case):
    """Without the bits of measurements in the middle."""
    size = len(case["odds"])
    shift = width - (size.bit_length() - 1) if case.get("is_last") else 0
    chances = np.zeros(size)
    for outcome, chance in odds.items():
        chances[(outcome >> shift) % size] += chance
    return chances


def second_reading(case, width):
    """Of the same file, by the tool's own importer or else by Qiskit's."""
    if "reread" in case:
        return case["reread"]
    text = case["text"]
    try:
        if "OPENQASM 3" in text:
            # Qiskit's importer has no sxdg, and compares a register only by ==.
            text = re.sub(r"if \((\w+)!=0\) ([^;]*;)", r"if (\1==0) { } else { \2 }", text)
            circuit = qasm3.loads(text.replace("sxdg", "inv @ sx"))
        else:
            text = re.sub(r"gphase\([^;]*;", "", text)
            circuit = QuantumCircuit.from_qasm_str(re.sub(r"if\(mcms\[0\]", "if(mcms", text))
        return on_the_qubits(odds_of(circuit), width, case)
    except Exception:
        return None


def verdict(case):
    if "failure" in case:
        return "not exported", case["failure"]
    try:
        found = exact_odds(read_circuit(case["text"])[0].circuit)
    except BadInput as error:
        return "refused" if PLACED.match(str(error)) else "refused without name or place", str(error)
    ours = on_the_qubits(found.possible(), found.width, case)
    within = case.get("within", 1e-6)
    gap = abs(ours - case["odds"]).max()
    if gap < within:
        return "right", ""
    second = second_reading(case, found.width)
    if second is not None and abs(ours - second).max() < within:
        return "exported wrongly", f"off by {gap:.2g}"
    return "misread", f"off by {gap:.2g}"


def run(circuits="200", source=""):
    if not (python := os.environ.get("OTHER_TOOLS_PYTHON")):
        sys.exit("Set OTHER_TOOLS_PYTHON to a Python with cirq-core, pennylane, amazon-braket-sdk and pytket.")
    command = [python, "-I", str(Path(__file__).with_name("exporters.py")), circuits, source]
    verdicts = defaultdict(Counter)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as exporter:
        for case in map(json.loads, exporter.stdout):
            kind, detail = verdict(case)
            verdicts[case["source"]][kind] += 1
            if kind != "right" and verdicts[case["source"]][kind] <= 3:
                print(f"  {case['source']}, seed {case['seed']}: {kind}: {detail[:150]}", flush=True)
    for name, counts in verdicts.items():
        shares = (f"{kind} {count} ({count / counts.total():.1%})" for kind, count in counts.most_common())
        print(f"{name}: {', '.join(shares)}")
    if exporter.returncode or any(counts["misread"] for counts in verdicts.values()):
        sys.exit(1)
