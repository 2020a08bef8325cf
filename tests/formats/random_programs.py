"""Seeded circuit files, each text beside the same circuit built in Qiskit from matrices, with no reader involved."""

import cmath
import json
import math
import random
from collections import Counter

import numpy as np
from qiskit import ClassicalRegister, QuantumCircuit, QuantumRegister
from qiskit.circuit import Clbit, IfElseOp
from qiskit.circuit.library import UnitaryGate, get_standard_gate_name_mapping
from qiskit.quantum_info import Operator, Statevector, random_unitary

LIBRARY = get_standard_gate_name_mapping()
QUBITS = 4
IN_BOTH = "h x y z s sdg t tdg sx p rx ry rz u1 u2 u3 cx cy cz ch cp crx cry crz cu swap ccx cswap id".split()  # noqa: SIM905
ONLY_IN_2 = ["sxdg", "cu1", "cu3", "csx", "rxx", "rzz", "rccx", "u"]
# Where the specification of OpenQASM 3 differs from Qiskit's matrices.
PHASES_IN_3 = {"U": lambda t, p, q: t / 2, "u3": lambda t, p, q: -(p + q) / 2, "u2": lambda p, q: -(p + q) / 2}


def odds_of(circuit):
    """Follows every branch of a Qiskit circuit."""
    odds = Counter()
    start = [(Statevector.from_int(0, 2**circuit.num_qubits), 0)]
    for state, bits in _followed(circuit, range(circuit.num_qubits), range(circuit.num_clbits), start):
        odds[bits] += float(np.vdot(state.data, state.data).real)
    return odds


def _followed(circuit, wires, places, branches):
    wire_of = dict(zip(circuit.qubits, wires, strict=True))
    place_of = dict(zip(circuit.clbits, places, strict=True))
    for step in circuit.data:
        on = [wire_of[qubit] for qubit in step.qubits]
        into = [place_of[bit] for bit in step.clbits]
        after = []
        if isinstance(step.operation, IfElseOp):
            holder, value = step.operation.condition
            tested = [place_of[bit] for bit in ([holder] if isinstance(holder, Clbit) else holder)]
            for branch in branches:
                fails = sum((branch[1] >> bit & 1) << n for n, bit in enumerate(tested)) != value
                blocks = step.operation.blocks[fails : fails + 1]
                after += _followed(blocks[0], on, into, [branch]) if blocks else [branch]
        elif step.name in ("measure", "reset"):
            for value in (0, 1):
                kept = np.zeros((2, 2))
                kept[value if into else 0, value] = 1
                for state, bits in branches:
                    if np.abs((part := state.evolve(Operator(kept), on)).data).max() > 1e-9:
                        after.append((part, bits & ~(1 << into[0]) | value << into[0] if into else bits))
        else:
            matrix = Operator(step.operation)
            after = [(state.evolve(matrix, on), bits) for state, bits in branches]
        branches = after
    return branches


class Program:
    def __init__(self, seed, version):
        self.dice = random.Random(seed)
        self.version = version
        self.gates = {name: self._standard(name) for name in IN_BOTH + (["U"] if version == 3 else ONLY_IN_2)}
        self.registers = [ClassicalRegister(2, "a"), ClassicalRegister(1, "b"), ClassicalRegister(2, "c")]
        self.circuit = QuantumCircuit(QuantumRegister(QUBITS, "q"), *self.registers)
        lines = [f"OPENQASM {version}.0;", 'include "stdgates.inc";' if version == 3 else 'include "qelib1.inc";']
        lines += [self._definition(f"own{number}") for number in range(self.dice.randint(0, 3))]
        lines += [f"qreg q[{QUBITS}];", *(f"creg {each.name}[{len(each)}];" for each in self.registers)]
        for wire in range(QUBITS):
            self.circuit.ry(0.7 + wire / 2, wire)
            lines.append(f"ry({0.7 + wire / 2}) q[{wire}];")
        lines += [self._statement(depth=0) for _ in range(self.dice.randint(2, 8))]
        for wire, bit in enumerate(self.dice.sample(range(QUBITS), 2)):
            self.circuit.h(bit)
            self.circuit.measure(bit, self.registers[2][wire])
            lines.append(f"h q[{bit}]; measure q[{bit}] -> c[{wire}];")
        self.text = "\n".join(lines)

    def _standard(self, name):
        """Its numbers of angles and of qubits, and its matrix."""
        gate = LIBRARY[name.lower()]
        phase = PHASES_IN_3.get(name) if self.version == 3 else None

        def matrix(*angles):
            return Operator(gate.base_class(*angles)).data * cmath.exp(1j * phase(*angles) if phase else 0)

        return len(gate.params), gate.num_qubits, matrix

    def _angle(self, names, depth=0):
        """A text that Python works out to the same number."""
        if depth == 2 or self.dice.random() < 0.4:
            return self.dice.choice([*names, *names, "pi", "1", "2", "3", "0.37", "-1.9"])
        sign = self.dice.choice("+-*/")
        right = self.dice.choice(["2", "3", "pi", "0.8"]) if sign == "/" else self._angle(names, depth + 1)
        return self.dice.choice(["{} {} {}", "({} {} {})"]).format(self._angle(names, depth + 1), sign, right)

    def _call(self, wires, names):
        """Its text, its wires, and its matrix for given parameters."""
        fitting = [name for name, (_, qubits, _) in self.gates.items() if qubits <= len(wires)]
        name = self.dice.choice(fitting + [name for name in fitting if name.startswith(("own", "U"))] * 7)
        count, qubits, plain = self.gates[name]
        if self.version == 3 and self.dice.random() < 0.1:
            name, count, qubits, plain = "gphase", 1, 0, lambda angle: np.array([[cmath.exp(1j * angle)]])
        modifiers = []
        while self.version == 3 and qubits < len(wires) and self.dice.random() < 0.5:
            modifiers.append(self.dice.choice(["ctrl", "negctrl", "inv"]))
            qubits += modifiers[-1] != "inv"
        angles = [self._angle(names) for _ in range(count)]
        on = self.dice.sample(range(len(wires)), qubits)

        def matrix(values):
            made = plain(*(eval(angle, {"pi": math.pi}, values) for angle in angles))
            for modifier in reversed(modifiers):
                made = made.conj().T if modifier == "inv" else _controlled(made, modifier == "ctrl")
            return made

        call = " @ ".join([*modifiers, name]) + f"({', '.join(angles)})" * bool(angles)
        return f"{call} {', '.join(wires[wire] for wire in on)};", on, matrix

    def _definition(self, name):
        names = self.dice.sample(["theta", "phi", "a", "q", "k10", "k2"], self.dice.randint(0, 3))
        wires = self.dice.sample(["w", "b", "c"], self.dice.randint(1, 3))
        calls = [self._call(wires, names) for _ in range(self.dice.randint(1, 3))]

        def matrix(*angles):
            whole = Operator(np.eye(2 ** len(wires)))
            for _, on, part in calls:
                made = part(dict(zip(names, angles, strict=True)))
                whole = whole.compose(Operator(made), on) if on else whole * made[0, 0]
            return whole.data

        self.gates[name] = (len(names), len(wires), matrix)
        parameters = f"({', '.join(names)})" * bool(names)
        return f"gate {name}{parameters} {', '.join(wires)} {{ {' '.join(text for text, _, _ in calls)} }}"

    def _statement(self, depth, writable=(0, 1)):
        kind = self.dice.choice(
            ["gate"] * 4 + ["measure", "measure", "reset"] + ["if"] * 3 * (depth < self.version - 1)
        )
        wire = self.dice.randrange(QUBITS)
        if kind == "if":
            return self._branch(depth, writable)
        if kind == "reset":
            self.circuit.reset(wire)
            return f"reset q[{wire}];"
        if kind == "measure" and writable:
            register = self.registers[self.dice.choice(writable)]
            place = self.dice.randrange(len(register))
            self.circuit.measure(wire, register[place])
            return f"measure q[{wire}] -> {register.name}[{place}];"
        text, on, matrix = self._call([f"q[{wire}]" for wire in range(QUBITS)], [])
        if on:
            self.circuit.append(UnitaryGate(matrix({})), on)
        return text

    def _branch(self, depth, writable):
        which = self.dice.randrange(2)
        register = self.registers[which]
        value = self.dice.randrange(2 ** len(register))
        if self.version == 2:
            with self.circuit.if_test((register, value)):
                return f"if({register.name}=={value}) {self._statement(depth + 1)}"
        writable = tuple(each for each in writable if each != which)
        test = f"{register.name} == {value}"
        condition = (register, value)
        if is_single := self.dice.random() < 0.6:
            place = self.dice.randrange(len(register))
            form, value = self.dice.choice(
                [("{}", 1), ("!{}", 0), ("{} == 1", 1), ("{} != 1", 0), ("{} == false", 0), ("true == {}", 1)]
            )
            test = form.format(f"{register.name}[{place}]")
            condition = (register[place], value)
        with self.circuit.if_test(condition) as otherwise:
            text = f"if ({test}) {{ {self._statement(depth + 1, writable)} {self._statement(depth + 1, writable)} }}"
        if is_single and self.dice.random() < 0.5:
            with otherwise:
                text += f" else {self._statement(depth + 1, writable)}"
        return text


def qiskit_circuit(seed):
    """Of Qiskit's own gates, nested, inverted and controlled, for Qiskit to write out."""
    dice = random.Random(seed)

    def gate(widest, depth):
        if depth < 2 and dice.random() < 0.35:
            inside = QuantumCircuit(dice.randint(1, min(2, widest)), name=f"own{dice.randrange(10**6)}")
            for _ in range(2):
                add(inside, depth + 1)
            made = inside.to_gate()
        else:
            kind = LIBRARY[dice.choice([name for name in IN_BOTH + ONLY_IN_2 if LIBRARY[name].num_qubits <= widest])]
            made = kind.base_class(*(dice.uniform(-4, 4) for _ in kind.params))
        if made.num_qubits < min(3, widest) and dice.random() < 0.3:
            made = made.control(1, ctrl_state=dice.randrange(2), annotated=False)
        return made.inverse() if dice.random() < 0.2 else made

    def add(circuit, depth):
        made = gate(circuit.num_qubits, depth)
        circuit.append(made, dice.sample(range(circuit.num_qubits), made.num_qubits))

    circuit = QuantumCircuit(3, 3)
    circuit.ry(1.1, range(3))
    for _ in range(4):
        add(circuit, 0)
    circuit.measure(0, 0)
    with circuit.if_test((circuit.cregs[0], 1)):
        add(circuit, 0)
    circuit.h(range(3))
    circuit.measure([1, 2], [2, 1])
    return circuit


def quirk_program(seed):
    """Quirk's JSON, with start states, controls and nested custom gates, and the same circuit in Qiskit."""
    dice = random.Random(seed)
    known = {"H": LIBRARY["h"], "X": LIBRARY["x"], "Y": LIBRARY["y"], "Z^¼": LIBRARY["t"], "X^-½": LIBRARY["sxdg"]}
    known["Y^⅓"] = LIBRARY["y"].power(1 / 3)
    known["~m"] = UnitaryGate(random_unitary(2, seed))
    rows = (",".join(f"{cell.real:.15f}{cell.imag:+.15f}i" for cell in row) for row in known["~m"].to_matrix())
    gates = [{"id": "~m", "matrix": "{{" + "},{".join(rows) + "}}"}]

    def column(circuit):
        name = dice.choice([name for name, gate in known.items() if gate.num_qubits <= circuit.num_qubits] + ["R"] * 2)
        cell = name
        gate = known.get(name)
        if name == "R":
            axis = dice.choice("xyz")
            angle = round(dice.uniform(-4, 4), 3)
            cell = {"id": f"R{axis}ft", "arg": str(angle)}
            gate = LIBRARY[f"r{axis}"].base_class(angle)
        top = dice.randint(0, circuit.num_qubits - gate.num_qubits)
        on = list(range(top, top + gate.num_qubits))
        cells = [1 if wire in on else dice.choice([1, 1, "•", "◦"]) for wire in range(circuit.num_qubits)]
        matrix = Operator(gate).data
        for wire, control in enumerate(cells):
            if control != 1:
                matrix = _controlled(matrix, control == "•")
                on.insert(0, wire)
        cells[top] = cell
        circuit.append(UnitaryGate(matrix), on)
        return cells

    for wires in (2, 3):
        inside = QuantumCircuit(wires)
        gates.append({"id": f"~{wires}", "circuit": {"cols": [column(inside), column(inside), ["…"] * wires]}})
        known[f"~{wires}"] = inside.to_gate()
    circuit = QuantumCircuit(QUBITS, QUBITS)
    starts = dice.choices(["0", "1", "+", "-", "r", "l"], k=QUBITS)
    for wire, start in enumerate(starts):
        circuit.prepare_state(Statevector.from_label(start), wire)
    columns = [*(column(circuit) for _ in range(8)), ["H"] * QUBITS]
    circuit.h(range(QUBITS))
    circuit.measure(range(QUBITS), range(QUBITS))
    init = [{"0": 0, "1": 1, "r": "i", "l": "-i"}.get(start, start) for start in starts]
    return json.dumps({"cols": columns, "gates": gates, "init": init}), circuit


def _controlled(matrix, on_one):
    """The control becomes its first qubit."""
    fires = np.diag([0, 1] if on_one else [1, 0])
    return np.kron(matrix, fires) + np.kron(np.eye(len(matrix)), np.eye(2) - fires)
