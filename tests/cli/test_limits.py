import json
import os
import subprocess
import sys

import pytest

from quantumarcade.cli import main
from quantumarcade.damage import measure_damage
from tests import large

NOISY = ("--backend", "aer:noisy")
MILLION = ("--shots", "1000000")


@pytest.fixture
def command(tmp_path, capsys):
    """Gives the result, or the words of a refusal."""

    def command(text, name, *flags):
        (path := tmp_path / "input").write_text(text)
        code = main([name, str(path), *map(str, flags)])
        out, err = capsys.readouterr()
        return {0: lambda: json.loads(out), 2: lambda: err}[code]()

    return command


REFUSED = {
    "wide outcomes, exact": (large.wide_register(16), ("run", "--exact"), "limit of 1 GB"),
    "wide outcomes, by shots": (large.wide_register(16), ("run", *MILLION), "limit of 1 GB"),
    "wide and deep, exact": (large.mixed(1000, 24), ("run", "--exact"), "limit on work"),
    "wide and deep": (large.mixed(2000, 24), ("run",), "even one shot"),
    "noisy": (large.mixed(100, 20), ("run", *NOISY), "Ask for 50 shots"),
    "measured in the middle": (large.mixed(100, 12, every=30), ("run", *MILLION), "Ask for 10,000 shots"),
    "branches": (large.tosses(40), ("run", "--exact"), "262,144"),
    "gates after the branches": (
        large.tosses(17, "h q[0]; measure q[0] -> c[16];" * 3000),
        ("run", "--exact"),
        "limit on work",
    ),
    "controls": (
        large.qasm("cu3(1, 2, 3) q[0], q[1];" * 2500 + "c3sqrtx q[0], q[1], q[2], q[3];" * 7500, 4),
        ("run", *NOISY),
        "150,000 with noise",
    ),
    "event": (large.event(1000, 1000), ("damage",), "limit on work"),
    "event by its shots": (large.event(1, 1000), ("damage", *MILLION), "limit on work"),
    "event at IonQ": (large.event(20, 1000), ("damage", "--backend", "ionq:simulator"), "limit of 1,000 circuits"),
    "duel": (large.teleport(3001), ("replay",), "limit of 6,000 entries"),
    "market": (large.monopoly(100_001), ("replay",), "limit of 300,000 entries"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_too_much_is_refused_by_the_limits_name(command, name):
    text, words, limit = REFUSED[name]
    assert limit in command(text, *words)


def test_unused_bits_cost_no_work(command):
    text = large.qasm("x q; measure q[0] -> c[19999]; measure q[1] -> c[70];", 2, 20_000)
    outcome = f"{1 << 19_999 | 1 << 70:b}"
    assert command(text, "run", "--shots", 250_000) == {"counts": {outcome: 250_000}}
    assert command(text, "run", "--exact") == {"probabilities": {outcome: 1}}


def test_unused_bits_change_no_count(command):
    def counts(bits):
        body = "h q; measure q[0] -> d[0]; if (d == 1) t q[1]; h q[1]; measure q[1] -> c[2];"
        printed = command(large.qasm(f"creg d[1]; {body}", 2, bits), "run", "--seed", 1, "--shots", 200, *NOISY)
        return {(outcome[0], outcome[-3]): count for outcome, count in printed["counts"].items()}

    assert counts(500) == counts(3)


def test_a_long_result_is_one_object_in_rising_order(command):
    odds = command(large.qasm("h q;", 16), "run", "--exact")["probabilities"]
    assert list(odds) == [f"{outcome:016b}" for outcome in range(1 << 16)]
    assert max(abs(chance - 2**-16) for chance in odds.values()) < 1e-15


def test_qubits_that_nothing_joins_are_worked_out_apart(command):
    pairs = "".join(f"h q[{k}]; cx q[{k}], q[{k + 12}]; cx q[{k}], q[{k + 12}]; h q[{k}];" for k in range(12))
    odds = command(large.qasm(pairs * 40 + "h q[3]; cx q[3], q[15];", 24), "run", "--exact")["probabilities"]
    assert odds == pytest.approx({"0" * 24: 0.5, f"{1 << 15 | 1 << 3:024b}": 0.5})


def test_a_job_that_aers_own_way_makes_too_long_gets_a_cheaper_one(command):
    text = large.qasm("reset q; t q[0]; x q[0];" + "".join(f"cx q[{k}], q[{k + 1}];" for k in range(15)), 16)
    assert command(text, "run", "--shots", 50_000) == {"counts": {"1" * 16: 50_000}}


def test_equal_sources_and_players_share_circuits_and_lose_no_shots():
    sources = [{"damage": 0.25, "constraints": [{"keeps": 50}, {"keeps": 80}]}] * 200 + [{"damage": 30}]
    players = [{"exposure": 100}, {"exposure": 50}, {"hit": False}, {"exposure": 0}] * 250
    result = measure_damage({"sources": sources, "players": players}, shots=500, seed=1)
    assert result["exact"][:4] == pytest.approx([50, 25, 0, 0])
    assert result["damage"] == pytest.approx(result["exact"], abs=8)


def test_twelve_constraints_give_the_figures_of_the_first_release():
    assert measure_damage(json.loads(large.event(1, 3, 12)), seed=1)["damage"] == [
        25.87890625,
        26.46484375,
        27.83203125,
    ]


def test_the_library_leaves_its_callers_environment_alone():
    script = (
        "import os; before = dict(os.environ); from quantumarcade.damage import measure_damage;"
        "measure_damage({'sources': [{'damage': 5}], 'players': [{}]});"
        "assert not [name for name in os.environ.keys() - before.keys() if not name.startswith('QISKIT')]"
    )
    plain = {name: value for name, value in os.environ.items() if not name.startswith(("OPENBLAS", "OMP", "MIMALLOC"))}
    subprocess.run([sys.executable, "-c", script], env=plain, check=True)
