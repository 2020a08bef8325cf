"""Every subcommand but self-test, in a process that can't import PySide6."""

import json
import os
import subprocess
import sys
from pathlib import Path

from tests.ionq.stand_in import KEY, StandIn

TESTS = Path(__file__).parents[1]
SCRIPT = """
import json, sys
sys.modules["PySide6"] = sys.modules["shiboken6"] = None
from quantumarcade.cli import main
for words in json.loads(sys.argv[1]):
    assert main(words) == 0, words
"""


def test_the_subcommands_need_no_qt_on_any_backend(tmp_path, home):
    ionq = StandIn()
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "ionq_url": ionq.url, "noise": [0, 0, 0.25]}))
    circuit = tmp_path / "one.qcircuit"
    circuit.write_text('{"format": 1, "wires": ["q"], "gates": ["x:0"]}')
    event = tmp_path / "event.json"
    event.write_text('{"sources": [{"damage": 100}], "players": [{}]}')
    commands = [
        ["replay", str(TESTS / "records" / "blackjack-won.qarcade")],
        ["match", "teleport", "--seats", "easy,easy", "--seed", "1"],
        ["run", str(circuit), "--exact"],
        ["run", str(circuit), "--backend", "aer:noisy", "--seed", "1"],
        ["run", str(circuit), "--backend", "ionq:simulator"],
        ["damage", str(event), "--backend", "ionq:qpu.forte-1", "--yes"],
    ]
    environment = os.environ | {"IONQ_API_KEY": KEY, "IONQ_API_URL": ionq.url}
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, json.dumps(commands)], capture_output=True, text=True, env=environment
    )
    ionq.close()
    assert done.stderr == ""
    replay, match, exact, noisy, simulated, damage = map(json.loads, done.stdout.splitlines())
    assert replay["winners"] == [0]
    assert match["games"] == 1
    assert exact == {"probabilities": {"1": 1.0}}
    assert 200 < noisy["counts"]["0"] < 312
    assert simulated == {"counts": {"1": 1024}}
    assert damage["exact"] == [100]
    assert len(ionq.jobs) == 2
