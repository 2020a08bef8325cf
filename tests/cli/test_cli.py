import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PySide6.QtGui import QImage
from qiskit import qasm2

from quantumarcade.cli import main
from quantumarcade.engine.record import dump_match
from quantumarcade.games import GAMES
from tests.driving import drawn, scripted

ROOT = Path(__file__).parents[2]
RECORDS = ROOT / "tests" / "records"
EXPECTED = json.loads((RECORDS / "expected.json").read_text())


@pytest.fixture
def run(capsys):
    def run(*words):
        assert main([str(word) for word in words]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*.qarcade")), ids=lambda path: path.stem)
def test_replay_gives_each_records_expected_result(run, path):
    printed = run("replay", path)
    if printed["status"] == "measure":
        assert qasm2.loads(printed.pop("qasm")).num_clbits
    assert printed == EXPECTED[path.name]


def test_replay_prints_the_waiting_circuit(run, tmp_path):
    (path := tmp_path / "game").write_text(dump_match(scripted("blackjack", drawn(0, 1), "hit sx:1 ry(1e-9):4")))
    circuit = qasm2.loads(run("replay", path)["qasm"])
    assert dict(circuit.count_ops()) == {"h": 5, "sx": 1, "ry": 1, "measure": 5}


def test_match_is_repeatable_and_its_saved_games_replay_to_its_score(run, tmp_path):
    words = ("match", "blackjack", "--seats", "random", "--games", 6, "--seed", 4, "--set", "mode=ultra")
    printed = run(*words, "--set", "hands=2", "--save", tmp_path / "games")
    winners = [run("replay", path)["winners"] for path in (tmp_path / "games").iterdir()]
    assert printed["wins"] == [winners.count([0]), winners.count([1])]
    assert (printed["games"], printed["draws"]) == (6, winners.count([]))
    assert run(*words, "--set", "hands=2", "--save", tmp_path / "games") == printed
    assert len(list((tmp_path / "games").iterdir())) == 12


def test_match_starts_from_a_preset_which_set_overrides_and_a_classical_bots_game_replays(run, tmp_path):
    words = ("match", "connect_four", "--preset", "clock", "--seed", 1)
    printed = run(*words, "--seats", "classical,random", "--save", tmp_path)
    run(*words, "--seats", "easy,random", "--set", "clock=3", "--save", tmp_path)
    paths = sorted(tmp_path.glob("*.qarcade"))
    assert [json.loads(path.read_text())["options"]["clock"] for path in paths] == [5, 3]
    assert (printed["wins"], run("replay", paths[0])["winners"]) == ([1, 0], [0])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("replay missing.qarcade", "missing.qarcade: The file can't be read"),
        ("replay .", "can't be read"),
        ("replay", "FILE"),
        ("repaly x", "no such file, and not one of the commands"),
        ("--wrong", "unrecognized"),
        ("match chess --seats hard", "no game 'chess'"),
        ("match blackjack --seats human", "'human' is not a bot's level"),
        ("match blackjack --seats hard,hard", "seats: blackjack takes 1, not 2"),
        ("match blackjack --seats hard --games 0", "--games"),
        ("match blackjack --seats hard --set hands", "KEY=VALUE"),
        ("match blackjack --seats hard --set hands=many", "hands must be a whole number"),
        ("match connect_four --seats hard,hard --preset clocks", "presets are classic, collapseondemand, gates, clock"),
        ("match connect_four --seats hard,hard --preset clock --set gates=true", "can't have the stock of gates"),
        ("match connect_four --seats hard,classical", "no classical bot for these options"),
        ("match teleport --seats hard,classical", "teleport has no classical bot"),
    ],
)
def test_bad_input_exits_2_with_one_message(capsys, words, message):
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


def test_the_wheel_passes_its_self_test_outside_the_checkout(tmp_path, home):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    assert "quantumarcade.cli:main" in next(site.glob("*.dist-info/entry_points.txt")).read_text()
    script = (
        "import sys, quantumarcade.cli as cli; assert cli.__file__.startswith(sys.argv.pop(1));"
        "code = cli.main(); assert 'qiskit' not in sys.modules; sys.exit(code)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, site, "self-test", "--screenshots", "pictures"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["games"] == dict.fromkeys(GAMES, "ok")
    assert json.loads(done.stdout)["checks"]["transpiling"] == "ok"
    assert json.loads(done.stdout)["checks"]["sound"] == "ok"
    assert all(QImage(str(tmp_path / "pictures" / f"{game}.png")).width() == 1366 for game in GAMES)
    assert not home.exists()
