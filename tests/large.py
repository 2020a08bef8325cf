"""Inputs of any size, for the tests and the benchmark of the limits."""

import json
from random import Random


def qasm(body, qubits, bits=0):
    register = f"creg c[{bits}];\n" if bits else ""
    return f'OPENQASM 2.0;\ninclude "qelib1.inc";\nqreg q[{qubits}];\n{register}{body}\n'


def random_gates(count, qubits):
    """A turn on one qubit or a CX on two, by turns."""
    dice = Random(count)
    return [dice.sample(range(qubits), 1 + index % 2) for index in range(count)]


def mixed(gates, qubits=5, turn="ry(0.7)", every=0, prefix="", bits=0):
    """All its qubits are entangled. With `every`, it measures after that many gates, and at the end."""
    bits = bits or qubits * bool(every)
    lines = ["h q;", *(f"cx q[{k}], q[{k + 1}];" for k in range(qubits - 1))]
    for index, on in enumerate(random_gates(gates, qubits), start=1):
        lines.append(f"{prefix}{'cx' if on[1:] else turn} {', '.join(f'q[{each}]' for each in on)};")
        if every and index % every == 0:
            lines.append(f"measure q[{on[0]}] -> c[{index // every % bits}]; h q[{on[0]}];")
    lines += [f"measure q[{k}] -> c[{k}];" for k in range(bits) if bits > 1]
    return qasm("\n".join(lines), qubits, bits)


def tosses(count, then=""):
    return qasm("".join(f"h q[0]; measure q[0] -> c[{k}];\n" for k in range(count)) + then, 1, count)


def wide_register(qubits):
    return qasm("h q;" + "".join(f"measure q[{k}] -> c[{19_999 - k}];" for k in range(qubits)), qubits, 20_000)


def version_3(gates):
    return mixed(gates).replace("2.0", "3.0").replace("qelib1", "stdgates").replace("qreg q[5]", "qubit[5] q")


def quirk(gates):
    columns = [[dict(zip(on, "X•", strict=False)).get(wire, 1) for wire in range(5)] for on in random_gates(gates, 5)]
    return json.dumps({"cols": columns})


def qcircuit(gates):
    words = [f"cx:{on[0]},{on[1]}" if on[1:] else f"ry(0.7):{on[0]}" for on in random_gates(gates, 5)]
    return json.dumps({"format": 1, "wires": list("abcde"), "gates": words})


def lesson(gates):
    idle = [f"z:{k % 5}" for k in range(gates // 2)]
    words = {"format": 1, "title": "Flip", "text": "Flip it.", "explanation": "X flips.", "wires": list("abcde")}
    puzzle = {"before": idle, "after": idle, "palette": ["x"], "goal": {"00001": 1}, "solution": ["x:0"]}
    return json.dumps(words | puzzle | {"prediction": {"question": "Which?", "choices": ["0", "1"], "answer": "1"}})


def event(sources, players, constraints=0, kinds=1000):
    """Its sources take `kinds` different strengths, and its players as many exposures."""
    weakened = [{"keeps": 95}] * constraints
    return json.dumps(
        {
            "sources": [{"damage": (50 + k % kinds / 20) / sources, "constraints": weakened} for k in range(sources)],
            "players": [{"exposure": 100 - k % kinds / 10} for k in range(players)],
        }
    )


def _saved(game, options, log):
    head = {"format": 1, "game": game, "options": options, "seats": ["human", "human"], "seed": 1}
    return json.dumps(head | {"log": log}, separators=(",", ":"))


def monopoly(rounds):
    """Nobody ever leaves the square that is worth nothing."""
    one_round = ["x p0 q0", "x p0 q0", {"counts": {"000000": 1}, "draws": ["000000"]}]
    return _saved("monopoly", {"turns": 2, "board": [0, 1, -1, 0, 0, 0, 0, 0], "deal": "x"}, one_round * rounds)


def teleport(sends):
    return _saved("teleport", {}, ["send", {"counts": {"000": 1}, "draws": ["000"]}] * sends)
