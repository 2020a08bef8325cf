"""The gates that other tools use without defining them, each with the phase that its tool gives it."""

import re
from dataclasses import replace
from functools import lru_cache

from quantumarcade.documents import unheard
from quantumarcade.formats.qasm3.calls import Calls
from quantumarcade.formats.qasm3.faults import Place
from quantumarcade.formats.qasm3.gates import PLAIN, STANDARD, Gate
from quantumarcade.formats.qasm3.numbers import Numbers
from quantumarcade.formats.qasm3.syntax import statements

QISKIT = "Qiskit"
BRAKET = "Braket"
TKET = "tket"


def _controlled(name: str, controls: int) -> Gate:
    return replace(PLAIN[name], qubits=PLAIN[name].qubits + controls, controls=(1,) * controls)


# A text is the rest of a definition in OpenQASM 3, after the gate's name.
_GATES: dict[str, dict[str, Gate | str]] = {
    QISKIT: {
        **STANDARD,
        "u": "(t, f, l) a { p(l) a; ry(t) a; p(f) a; }",
        "u0": Gate("id", 1, 1),
        "iden": STANDARD["id"],
        "delay": Gate("id", 1, 1),
        "sxdg": PLAIN["sxdg"],
        "r": "(t, f) a { rz(-f) a; rx(t) a; rz(f) a; }",
        "cu1": STANDARD["cp"],
        "cu3": "(t, f, l) a, b { ctrl @ u(t, f, l) a, b; }",
        "cs": _controlled("s", 1),
        "csdg": _controlled("sdg", 1),
        "csx": _controlled("sx", 1),
        "ccz": _controlled("z", 2),
        "c3x": _controlled("x", 3),
        "c4x": _controlled("x", 4),
        "c3sx": _controlled("sx", 3),
        "c3sqrtx": _controlled("sx", 3),
        "rxx": "(t) a, b { h a; h b; rzz(t) a, b; h a; h b; }",
        "ryy": "(t) a, b { sx a; sx b; rzz(t) a, b; sxdg a; sxdg b; }",
        "rzz": "(t) a, b { cx a, b; rz(t) b; cx a, b; }",
        "rzx": "(t) a, b { h b; rzz(t) a, b; h b; }",
        "dcx": " a, b { cx a, b; cx b, a; }",
        "ecr": " a, b { rzx(pi / 2) a, b; x a; }",
        "iswap": " a, b { s a; s b; cz a, b; swap a, b; }",
        "xx_plus_yy": "(t, f) a, b { rz(f) a; xy(-t) a, b; rz(-f) a; }",
        "xx_minus_yy": "(t, f) a, b { rz(-f) b; rxx(t / 2) a, b; ryy(-t / 2) a, b; rz(f) b; }",
        "rccx": " a, b, c { cz a, c; ctrl(2) @ x a, b, c; cs a, b; }",
        "rc3x": " a, b, c, d { ctrl(2) @ rz(-pi) a, b, d; ctrl(3) @ rx(pi) a, b, c, d; ctrl(2) @ z a, b, c; }",
        "rcccx": " a, b, c, d { rc3x a, b, c, d; }",
    },
    BRAKET: {
        "i": STANDARD["id"],
        "si": PLAIN["sdg"],
        "ti": PLAIN["tdg"],
        "v": PLAIN["sx"],
        "vi": PLAIN["sxdg"],
        "phaseshift": PLAIN["p"],
        "cnot": STANDARD["cx"],
        "ccnot": STANDARD["ccx"],
        "cv": _controlled("sx", 1),
        "cphaseshift": STANDARD["cp"],
        "cphaseshift00": "(t) a, b { negctrl(2) @ gphase(t) a, b; }",
        "cphaseshift01": replace(STANDARD["cp"], controls=(0,)),
        "cphaseshift10": "(t) a, b { negctrl @ p(t) b, a; }",
        "pswap": "(t) a, b { cx a, b; p(t) b; cx a, b; swap a, b; }",
        "xx": "(t) a, b { rxx(t) a, b; }",
        "yy": "(t) a, b { ryy(t) a, b; }",
        "zz": "(t) a, b { rzz(t) a, b; }",
        "xy": "(t) a, b { cx a, b; crx(-t) b, a; cx a, b; }",
        "prx": "(t, f) a { r(t, f) a; }",
        "gpi": "(f) a { x a; rz(2 * f) a; }",
        "gpi2": "(f) a { r(pi / 2, f) a; }",
        "ms": "(f, g, t) a, b { rz(-f) a; rz(-g) b; rxx(t) a, b; rz(f) a; rz(g) b; }",
    },
    TKET: {
        "Rz": PLAIN["rz"],
        "sleep": Gate("id", 1, 1),
        "U1q": "(t, f) a { r(t, f) a; }",
        "ZZ": " a, b { rzz(pi / 2) a, b; }",
        "RZZ": "(t) a, b { rzz(t) a, b; }",
        "Rxxyyzz": "(t, u, v) a, b { rxx(t) a, b; ryy(u) a, b; rzz(v) a, b; }",
    },
}
_MANY_CONTROLS = {
    **dict.fromkeys(("mcx", "mcx_gray", "mcx_recursive", "mcx_vchain"), "x"),
    **dict.fromkeys(("mcphase", "mcp", "mcu1"), "p"),
    **{f"mc{name}": name for name in ("rx", "ry", "rz")},
}
_OPEN_CONTROLS = re.compile(r"(\w+)_o([0-9]{1,7})")

_QELIB = {*STANDARD, "u", "u0", "sxdg", "cu1", "cu3", "csx", "rxx", "rzz", "rccx", "rc3x", "c3x", "c3sqrtx", "c4x"}
# Its text for these three is not what tket means by them, so that reading them is a guess.
_HQSLIB = {*_QELIB, *_GATES[TKET], "cs", "csdg"} - {"cu3", "c3sqrtx", "c4x"}
INCLUDED = {"stdgates.inc": set(STANDARD), "qelib1.inc": _QELIB, "hqslib1.inc": _HQSLIB, "hqslib1_dev.inc": _HQSLIB}
BRAKETS_OWN = set(_GATES[BRAKET])
IN_BRAKET = {*BRAKETS_OWN, "h", "x", "y", "z", "s", "t", "rx", "ry", "rz", "cy", "cz", "swap", "cswap", "iswap", "ecr"}


@lru_cache(maxsize=512)
def known_gate(name: str, qubits: int) -> tuple[Gate, str] | None:
    """The gate, and the tool whose name it is."""
    if name == "id" and qubits > 1:  # as PennyLane writes it
        return Gate("id", 0, qubits), QISKIT
    for tool, gates in _GATES.items():
        if gate := gates.get(name):
            return (_defined(name + gate) if isinstance(gate, str) else gate), tool
    if name in _MANY_CONTROLS and qubits > 1:
        return _with_many_controls(name, qubits), QISKIT
    if (opened := _OPEN_CONTROLS.fullmatch(name)) and (found := known_gate(opened[1], qubits)):
        count = len(found[0].controls)
        state = int(opened[2])
        if count and not state >> count:
            return replace(found[0], controls=tuple(state >> place & 1 for place in range(count))), QISKIT
    return None


def _with_many_controls(name: str, qubits: int) -> Gate:
    """Two of them take spare qubits after the target, and leave those as they were."""
    spares = {"mcx_recursive": int(qubits > 6), "mcx_vchain": max(0, (qubits - 3) // 2)}.get(name, 0)
    controls = qubits - spares - 1
    if not spares:
        return _controlled(_MANY_CONTROLS[name], controls)
    wires = [f"a{place}" for place in range(qubits)]
    return _defined(f"{name} {', '.join(wires)} {{ ctrl({controls}) @ x {', '.join(wires[: controls + 1])}; }}")


def _defined(text: str) -> Gate:
    (node,) = statements(f"gate {text}")
    return Calls(Place(unheard), _part).definition(node, Numbers(unheard))


def _part(name: str, qubits: int) -> Gate:
    found = known_gate(name, qubits)
    assert found is not None
    return found[0]
