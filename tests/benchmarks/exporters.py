"""Prints random circuits as other tools export them, with each tool's own odds, as lines of JSON.

other_tools.py runs this in a Python that has those tools, so it imports nothing of the app's.
A gate is drawn again only if its tool can't export or simulate it.
"""

import json
import math
import random
import re
import sys
import warnings
from functools import partial
from urllib.parse import unquote

import numpy as np

QUBITS = 5
GATES = 8


def unitary(dice, qubits):
    size = 1 << qubits
    cells = [[complex(dice.gauss(0, 1), dice.gauss(0, 1)) for _ in range(size)] for _ in range(size)]
    return np.linalg.qr(cells)[0]


def angle(dice):
    """Exporters have special cases for round ones."""
    return dice.choice([dice.uniform(-7, 7), dice.uniform(-3, 3), math.pi * dice.randint(-4, 4) / 4])


def wires(dice, count):
    return dice.sample(range(QUBITS), count)


def low_bit_first(chances):
    """All four tools have qubit 0 as the high bit."""
    return np.real(chances).reshape((2,) * QUBITS).transpose().ravel().tolist()


def exportable(draw, export):
    while True:
        drawn = draw()
        try:
            export(drawn)
        except Exception:
            continue
        return drawn


def cirq_gate(cirq, dice):
    exponent = dice.choice([1, angle(dice) / math.pi])
    powers = "X Y Z H S T CZ CNOT SWAP ISWAP XX YY ZZ CCX CCZ"
    turns = (cirq.rx, cirq.ry, cirq.rz, cirq.ms, cirq.givens, cirq.cphase)
    width = dice.randint(1, 3)
    gate = dice.choice(
        [
            *(getattr(cirq, name) ** exponent for name in powers.split()),
            *(turn(angle(dice)) for turn in turns),
            cirq.I,
            cirq.CSWAP,
            cirq.PhasedXPowGate(phase_exponent=angle(dice), exponent=exponent),
            cirq.PhasedXZGate(x_exponent=exponent, z_exponent=angle(dice), axis_phase_exponent=angle(dice)),
            cirq.PhasedISwapPowGate(phase_exponent=angle(dice), exponent=exponent),
            cirq.FSimGate(angle(dice), angle(dice)),
            cirq.MatrixGate(unitary(dice, width)),
            cirq.DiagonalGate([angle(dice) for _ in range(1 << width)]),
            cirq.QuantumFourierTransformGate(width),
            cirq.PhaseGradientGate(num_qubits=width, exponent=exponent),
            cirq.QubitPermutationGate(dice.sample(range(3), 3)),
            cirq.ResetChannel(),
        ]
    )
    first, *others = (cirq.LineQubit(wire) for wire in wires(dice, cirq.num_qubits(gate) + 1))
    if cirq.has_unitary(gate) and dice.random() < 0.15:
        return gate(*others).controlled_by(first, control_values=[dice.randint(0, 1)])
    return gate(*others)


def from_cirq(version, dice):
    import cirq
    from cirq.contrib.quirk import circuit_to_quirk_url

    def odds(circuit):
        state = cirq.final_density_matrix(circuit, dtype=np.complex128, ignore_measurement_results=True)
        return low_bit_first(np.diag(state))

    qubits = cirq.LineQubit.range(QUBITS)
    export = circuit_to_quirk_url if version == "Quirk" else partial(cirq.Circuit.to_qasm, version=version)
    ops = [exportable(partial(cirq_gate, cirq, dice), lambda op: export(cirq.Circuit(op))) for _ in range(GATES)]
    if version != "Quirk" and dice.random() < 0.25:
        read = dice.sample(qubits, 1 if version == "2.0" else dice.randint(1, 2))
        meter = cirq.measure(*read, key="a")
        ops += exportable(
            lambda: [meter, cirq_gate(cirq, dice).with_classical_controls("a")],
            lambda two: (export(cirq.Circuit(two)), cirq.defer_measurements(cirq.Circuit(two))),
        )
    start, end = ([cirq.ry(dice.uniform(0, 3))(qubit) for qubit in qubits] for _ in range(2))
    circuit = cirq.Circuit(start, ops, end)
    if version == "Quirk":
        link = export(circuit)
        # Cirq writes four decimals of an angle there.
        return {"text": link, "odds": odds(circuit), "reread": odds(reread_link(cirq, link)), "within": 1e-3}
    text = export(circuit + cirq.Circuit(cirq.measure(*qubits, key="out")))
    return {"text": text, "odds": odds(circuit), "is_last": True}


def reread_link(cirq, link):
    """Cirq's importer takes a matrix only among the link's own gates, and only with more digits than it exports."""
    document = json.loads(unquote(link.partition("#circuit=")[2]))
    document["gates"] = []
    for column in document["cols"]:
        for wire, cell in enumerate(column):
            if isinstance(cell, dict) and "matrix" in cell:
                column[wire] = f"~{len(document['gates'])}"
                cells = re.sub("[{}]", "", cell["matrix"]).replace("i", "j").split(",")
                left, _, right = np.linalg.svd(np.reshape([*map(complex, cells)], (2, 2)))
                rows = (",".join(f"{z.real:.15f}{z.imag:+.15f}i" for z in row) for row in left @ right)
                document["gates"].append({"id": column[wire], "matrix": "{{" + "},{".join(rows) + "}}"})
    return cirq.quirk_json_to_circuit(document)


def pennylane_gate(qml, dice):
    names = sorted(qml.ops.qubit.__ops__ | {"CNOT", "CZ", "CY", "CH", "CSWAP", "CCZ", "Toffoli", "GlobalPhase"})
    controlled = ["CRX", "CRY", "CRZ", "CRot", "ControlledPhaseShift", "MultiControlledX", "QFT"]
    name = dice.choice([*names, *controlled])
    kind = getattr(qml, name)
    on = wires(dice, kind.num_wires if isinstance(kind.num_wires, int) else dice.randint(1, 3))
    special = {
        "QubitUnitary": lambda: kind(unitary(dice, len(on)), on),
        "DiagonalQubitUnitary": lambda: kind(np.exp([1j * angle(dice) for _ in range(1 << len(on))]), on),
        "PauliRot": lambda: kind(angle(dice), "".join(dice.choices("XYZ", k=len(on))), on),
        "PCPhase": lambda: kind(angle(dice), dice.randint(0, 1 << len(on)), on),
        "SpecialUnitary": lambda: kind(np.array([angle(dice) for _ in range(4 ** len(on) - 1)]), on),
        "IntegerComparator": lambda: kind(dice.randint(0, 4), wires=on),
        "BasisState": lambda: kind(np.array(dice.choices([0, 1], k=len(on))), on),
        "StatePrep": lambda: kind(unitary(dice, len(on))[0], on),
    }
    count = kind.num_params if isinstance(kind.num_params, int) else 0
    gate = special[name]() if name in special else kind(*(angle(dice) for _ in range(count)), wires=on)
    qml.matrix(gate)  # fails for what is no gate, or was given the wrong arguments
    spare = dice.choice([wire for wire in range(QUBITS) if wire not in on])
    return dice.choice([gate] * 6 + [qml.adjoint(gate), qml.ctrl(gate, spare)])


def from_pennylane(dice):
    import pennylane as qml

    def draw():
        try:
            return pennylane_gate(qml, dice)
        except Exception:
            return draw()

    gates = [exportable(draw, lambda op: qml.to_openqasm(qml.tape.QuantumScript([op]))) for _ in range(GATES)]
    start, end = ([qml.RY(dice.uniform(0, 3), wire) for wire in range(QUBITS)] for _ in range(2))
    feedback = wires(dice, 2) if dice.random() < 0.25 else None

    @qml.qnode(qml.device("default.qubit"), mcm_method="tree-traversal")
    def circuit():
        for gate in start + gates:
            qml.apply(gate)
        if feedback:
            qml.cond(qml.measure(feedback[0]), qml.RX)(1.1, feedback[1])
        for gate in end:
            qml.apply(gate)
        return qml.probs(range(QUBITS))

    return {"text": qml.to_openqasm(circuit)(), "odds": low_bit_first(circuit())}


def add_braket_gate(circuit, dice):
    from braket.circuits import Gate, Instruction, gates

    kinds = [each for each in vars(gates).values() if getattr(each, "__module__", "") == gates.__name__]
    kind = dice.choice([each for each in kinds if isinstance(each, type) and each is not Gate.PulseGate])
    bases = (gates.AngledGate, gates.DoubleAngledGate, gates.TripleAngledGate)
    count = sum(place + 1 for place, base in enumerate(bases) if issubclass(kind, base))
    if kind is Gate.Unitary:
        width = dice.randint(1, 3)
        circuit.unitary(wires(dice, width), unitary(dice, width))
        return
    gate = kind(*(angle(dice) for _ in range(count)))
    controls = dice.choice([0, 0, 0, 1, 2])
    on = wires(dice, controls + gate.qubit_count)
    state = dice.choices([0, 1], k=controls) or None
    power = dice.choice([1] * 6 + [2, -1, 0.5, dice.uniform(-2, 2)])
    circuit.add(Instruction(gate, on[controls:], control=on[:controls], control_state=state, power=power))


def add_braket_noise(circuit, dice):
    one, other = wires(dice, 2)
    chance = dice.uniform(0, 0.3)
    plain = ("bit_flip", "phase_flip", "depolarizing", "amplitude_damping", "phase_damping")
    name, *arguments = dice.choice(
        [
            *((name, one, chance) for name in plain),
            ("generalized_amplitude_damping", one, chance, 0.4),
            ("pauli_channel", one, chance, 0.1, 0.2),
            ("two_qubit_depolarizing", one, other, chance),
            ("two_qubit_dephasing", one, other, chance),
            ("kraus", [one], [unitary(dice, 1) * 0.6, unitary(dice, 1) * 0.8]),
        ]
    )
    getattr(circuit, name)(*arguments)


def from_braket(is_noisy, dice):
    """The odds come from the SDK's matrices. Its local simulator contradicts those on gates with controls."""
    from braket.circuits import Circuit
    from braket.circuits.serialization import IRType

    circuit = Circuit()
    noise = Circuit()
    end = Circuit()
    for wire in range(QUBITS):
        circuit.ry(wire, dice.uniform(0, 3))
        end.ry(wire, dice.uniform(0, 3))
    for _ in range(GATES):
        add_braket_gate(circuit, dice)
    states = [with_plain_controls(circuit).to_unitary()[:, 0]]
    if is_noisy:
        add_braket_noise(noise, dice)
        (channel,) = noise.instructions
        states = [applied(each, list(channel.target), states[0]) for each in channel.operator.to_matrix()]
    chances = sum(abs(end.to_unitary() @ state) ** 2 for state in states)
    circuit += noise + end
    if dice.random() < 0.5:
        circuit.probability()
    return {"text": circuit.to_ir(IRType.OPENQASM).source, "odds": low_bit_first(chances)}


def with_plain_controls(circuit):
    """`to_unitary` takes the states of mixed controls in reverse, against the SDK's documentation and its export."""
    plain = type(circuit)()
    for each in circuit.instructions:
        zeros = [wire for wire, state in zip(each.control, each.control_state, strict=True) if not state]
        plain.x(zeros)
        plain.add(type(each)(each.operator, each.target, control=each.control, power=each.power))
        plain.x(zeros)
    return plain


def applied(matrix, on, state):
    front = np.moveaxis(state.reshape((2,) * QUBITS), on, range(len(on)))
    turned = (matrix @ front.reshape(len(matrix), -1)).reshape(front.shape)
    return np.moveaxis(turned, range(len(on)), on).ravel()


def tket_gate(dice):
    """As a circuit. The numbers of angles and of qubits are guessed until tket takes them."""
    from pytket import Circuit, OpType
    from pytket.circuit import Op, Unitary1qBox

    kind = dice.choice([*OpType.__members__.values()])
    if kind == OpType.Unitary1qBox:
        return Circuit(QUBITS).add_unitary1qbox(Unitary1qBox(unitary(dice, 1)), *wires(dice, 1))
    for angles, qubits in dice.sample([(angles, qubits) for angles in range(4) for qubits in range(1, 5)], 16):
        try:
            turns = [angle(dice) / math.pi for _ in range(angles)]
            Op.create(kind, turns)
            circuit = Circuit(QUBITS).add_gate(kind, turns, wires(dice, qubits))
            circuit.get_unitary()
        except Exception:
            continue
        return circuit
    return tket_gate(dice)


def from_tket(header, dice):
    from pytket import Circuit
    from pytket.qasm import circuit_from_qasm_str, circuit_to_qasm_str

    def odds(circuit):
        return low_bit_first(abs(circuit.get_statevector()) ** 2)

    export = partial(circuit_to_qasm_str, header=header)
    circuit = Circuit(QUBITS)
    for wire in range(QUBITS):
        circuit.Ry(dice.random(), wire)
    for _ in range(GATES):
        circuit.append(exportable(partial(tket_gate, dice), export))
    for wire in range(QUBITS):
        circuit.Ry(dice.random(), wire)
    case = {"text": export(circuit.copy().measure_all()), "odds": odds(circuit)}
    try:
        return case | {"reread": odds(circuit_from_qasm_str(export(circuit)))}
    except Exception:
        return case


SOURCES = {
    "Cirq, OpenQASM 2": partial(from_cirq, "2.0"),
    "Cirq, OpenQASM 3": partial(from_cirq, "3.0"),
    "Cirq, Quirk link": partial(from_cirq, "Quirk"),
    "PennyLane": from_pennylane,
    "Braket": partial(from_braket, False),
    "Braket, with a noise channel": partial(from_braket, True),
    "pytket, qelib1": partial(from_tket, "qelib1"),
    "pytket, hqslib1": partial(from_tket, "hqslib1"),
}

if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for source, make in SOURCES.items():
        for seed in range(int(sys.argv[1]) if source.startswith(sys.argv[2]) else 0):
            try:
                case = make(random.Random(f"{source} {seed}"))
            except Exception as error:
                case = {"failure": repr(error)}
            print(json.dumps({"source": source, "seed": seed, **case}), flush=True)
