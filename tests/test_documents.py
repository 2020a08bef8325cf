"""Nothing in a JSON file is dropped silently."""

import json
import random
from pathlib import Path

import pytest

from quantumarcade.cli import main
from quantumarcade.damage import measure_damage
from quantumarcade.documents import worded
from quantumarcade.engine.record import load_match
from quantumarcade.errors import BadInput
from quantumarcade.formats.reading import read_circuit
from quantumarcade.games import find_game
from quantumarcade.games.arena.damage_event import parse_event
from quantumarcade.learn.lesson_file import parse_lesson
from quantumarcade.quantum import sheet as sheets
from quantumarcade.quantum.sheet import parse_sheet
from quantumarcade.quantum.size import operations
from quantumarcade.storage.lab_work import parse_work
from quantumarcade.textfiles import read_text
from quantumarcade.ui.lab.opening import read_for_the_lab
from quantumarcade.widgets.bench.sheets import with_piece

TESTS = Path(__file__).parent
RESOURCES = TESTS.parent / "resources"
READERS = {
    ".qcircuit": parse_sheet,
    ".qarcade": lambda text, warn: load_match(text, find_game, warn),
    ".qlesson": parse_lesson,
    ".json": parse_event,
}
DEAL = {"counts": {"01001": 3, "00110": 1}, "draws": ["01001", "00110"]}
TICKET = {"token": "t", "seed": 1, "backend": "aer"}
X = {"gate": "x", "on": [0]}
BOX = {"gate": "box", "on": [0], "name": "b", "gates": [X]}
GOOD = {
    ".qcircuit": {"format": 1, "wires": ["a", "b"], "gates": []},
    ".qarcade": {"format": 1, "game": "blackjack", "seats": ["human"], "seed": 1, "log": [DEAL]},
    ".qlesson": json.loads(read_text(RESOURCES / "lessons/bell.qlesson")),
    ".json": {"sources": [{"damage": 50}], "players": [{}]},
}
ASKED = GOOD[".qlesson"]["prediction"]


def warnings_of(suffix, text):
    heard = []
    READERS[suffix](text, heard.append)
    return worded(heard)


def changed(suffix, changes):
    return json.dumps(GOOD[suffix] | changes)


@pytest.mark.parametrize(
    ("suffix", "changes", "cause"),
    [
        (".qcircuit", {"bit": 2}, "'bit' is unknown. The nearest known key is 'bits'"),
        (".qcircuit", {"gates": [X | {"Controls ": [1]}]}, "Gate 1: .* The nearest known key is 'controls'"),
        (".qcircuit", {"gates": [X | {"inverse": True}]}, "'inverse' is unknown. The keys here are gate, on,"),
        (".qcircuit", {"gates": ["h:0", BOX | {"gates": [X | {"if": 1}]}]}, "Gate 2: Gate 1: The key 'if'"),
        (".qcircuit", {"gates": [X | {"gates": ["h:0"]}]}, "Only a box has 'gates'"),
        (".qcircuit", {"bits": 1, "gates": [X | {"when": [[0, 0], [0, 1]]}]}, "bit 0 to be both 0 and 1"),
        (".qlesson", {"atleast": True}, "The nearest known key is 'at_least'"),
        (".qlesson", {"prediction": {"anwser": "a"}}, "'prediction': .* The nearest known key is 'answer'"),
        (
            ".json",
            {"sources": [{"damage": 5, "constraint": []}]},
            r"sources\[0\]: .* The nearest known key is 'constraints'",
        ),
        (".json", {"armour": 5}, "'armour' is unknown"),
    ],
)
def test_what_could_change_the_meaning_is_refused(suffix, changes, cause):
    with pytest.raises(BadInput, match=cause):
        warnings_of(suffix, changed(suffix, changes))


@pytest.mark.parametrize(
    ("suffix", "changes", "warning"),
    [
        *((suffix, {"author": "Ada"}, "The key 'author' is unknown, and is ignored.") for suffix in GOOD),
        (".qcircuit", {"titel": "Bell"}, "The nearest known key is 'title'."),
        (".qcircuit", {"old_gates": []}, "'old_gates' is unknown, and is ignored."),
        (".qcircuit", {"gates": [X | {"comment": "flip"}]}, "Gate 1: The key 'comment'"),
        (".qcircuit", {"gates": [X | {"name": "flip"}]}, "Gate 1: Only a box has a 'name'"),
        (".qcircuit", {"gates": [BOX | {"name": "n" * 33}]}, "cut to 32 characters"),
        (".qcircuit", {"wires": ["n" * 33]}, "cut to 32 characters"),
        (".qcircuit", {"title": "n" * 81}, "cut to 80 characters"),
        (".qcircuit", {"notice": "n" * 401}, "cut to 400 characters"),
        (".qarcade", {"option": {"hands": 1}}, "The nearest known key is 'options'."),
        (".qarcade", {"secret": "0" * 32}, "'secret' needs format 2"),
        (".qarcade", {"names": ["n" * 41]}, "cut to 40 characters"),
        (".qarcade", {"log": [DEAL | {"jobid": "j"}]}, "Log entry 1: The key 'jobid'"),
        (".qarcade", {"log": [DEAL | {"twin": {"0": 1}}]}, "Log entry 1: This measurement is not secret"),
        (".qarcade", {"ticket": TICKET}, "No measurement is due"),
        (".qarcade", {"log": [], "ticket": TICKET | {"shot": 5}}, "The ticket: The key 'shot'"),
        (".qlesson", {"prediction": ASKED | {"hint": "Think."}}, "'prediction': The key 'hint'"),
        (".qlesson", {"wires": ["n" * 21, "b"]}, "cut to 20 characters"),
        (".qlesson", {"read": [1, 0]}, "The order of 'read' is ignored"),
        (".json", {"sources": [{"damage": 5, "constraints": [{"keeps": 5, "//": ""}]}]}, "[0]: constraints[0]: "),
    ],
)
def test_what_is_left_out_gets_one_warning(suffix, changes, warning):
    (heard,) = warnings_of(suffix, changed(suffix, changes))
    assert warning in heard


def test_a_flood_of_warnings_is_counted():
    heard = warnings_of(".qcircuit", changed(".qcircuit", {f"key{number}": 0 for number in range(500)}))
    assert heard[20:] == ["There are 480 more like it."]


def test_what_a_release_wrote_or_ships_gives_no_warning():
    paths = [path for folder in (TESTS / "released", RESOURCES) for path in folder.rglob("*.q*")]
    heard = {path: warnings_of(path.suffix, read_text(path)) for path in paths if path.suffix in READERS}
    assert len(heard) > 80
    assert {path: lines for path, lines in heard.items() if lines} == {}


def test_the_labs_ticket_is_a_known_key():
    assert warnings_of(".qcircuit", changed(".qcircuit", {"ticket": TICKET})) == []


def test_run_refuses_a_misspelt_control(capsys):
    assert main(["run", str(TESTS / "circuits/misspelt-key.qcircuit"), "--exact"]) == 2
    assert "Gate 1: The key 'control' is unknown. The nearest known key is 'controls'." in capsys.readouterr().err


@pytest.mark.parametrize(("command", "suffix"), [("run", ".qcircuit"), ("replay", ".qarcade"), ("damage", ".json")])
def test_a_subcommand_reports_warnings_only_if_there_are_any(tmp_path, capsys, command, suffix):
    path = tmp_path / f"file{suffix}"
    words = [command, str(path), *["--seed", "1"] * (command != "replay")]
    path.write_text(changed(suffix, {}))
    main(words)
    clean = json.loads(capsys.readouterr().out)
    assert "warnings" not in clean
    path.write_text(changed(suffix, {"comment": "mine"}))
    main(words)
    printed = capsys.readouterr()
    warning = "The key 'comment' is unknown, and is ignored."
    assert json.loads(printed.out) == clean | {"warnings": [warning]}
    assert printed.err == f"quantumarcade: {path}: {warning}\n"


def test_measure_damage_warns_as_python_does():
    with pytest.warns(UserWarning, match="'comment' is unknown"):
        result = measure_damage(GOOD[".json"] | {"comment": "mine"}, seed=1)
    assert result == measure_damage(GOOD[".json"], seed=1)


@pytest.mark.parametrize("suffix", [".qarcade", ".qlesson"])
def test_the_window_shows_a_warning_in_its_banner(arcade, tmp_path, suffix):
    (path := tmp_path / f"file{suffix}").write_text(changed(suffix, {"author": "Ada"}))
    arcade.window.open_file(path)
    assert arcade.window.banner.messages == [
        f"{path.name} is open, but not whole. The key 'author' is unknown, and is ignored."
    ]


def boxes(*sizes):
    return changed(".qcircuit", {"gates": [BOX | {"gates": ["h:0"] * size} for size in sizes]})


@pytest.mark.parametrize("sizes", [(590_000,), (20_001,), (10_000, 10_001), (3,) * 7000], ids=range(4))
def test_the_limit_counts_through_boxes_before_any_gate_is_read(monkeypatch, sizes):
    monkeypatch.delattr("quantumarcade.quantum.sheet_gates.parse_op")
    with pytest.raises(BadInput, match="limit of 20,000 operations"):
        read_circuit(boxes(*sizes))


def test_the_lab_opens_boxes_that_the_release_let_be_pasted_past_the_limit_but_no_single_box_past_it():
    work, _ = read_for_the_lab(boxes(10_000, 10_001))
    assert [len(op.box.body) for op in work.sheet.circuit.ops] == [10_000, 10_001]
    with pytest.raises(BadInput, match="limit of 20,000 operations"):
        read_for_the_lab(boxes(20_001))


def test_a_paste_is_held_to_the_same_limit():
    sheet = parse_sheet(boxes(10_001))
    with pytest.raises(BadInput, match="limit of 20,000 operations"):
        with_piece(sheet, sheet.circuit, 0, sheet.circuit.ops, ())


@pytest.mark.parametrize(
    ("wrapping", "cause", "read"),
    [
        ("// mine\n{}", "Line 1, .* no comments", read_circuit),
        ("\n# mine\n{}", "Line 2, .* no comments", read_circuit),
        ("```json\n{}\n```", "fence", parse_sheet),
    ],
)
def test_a_comment_or_a_code_fence_is_named(wrapping, cause, read):
    with pytest.raises(BadInput, match=cause):
        read(wrapping.format(changed(".qcircuit", {})))


def test_boxes_at_the_limit_open():
    assert operations(parse_sheet(boxes(10_000, 10_000)).circuit.ops) == 20_000


def test_an_autosave_with_boxes_pasted_past_the_limit_opens():
    assert operations(parse_work(boxes(10_000, 10_001)).sheet.circuit.ops) == 20_001


@pytest.mark.parametrize("seed", range(5))
def test_a_files_standard_gates_count_once_in_a_saved_box(monkeypatch, seed):
    gates = ["u3(1,2,3) a", "u(1,0,2) b", "u2(0,1) a", "cu(1,2,3,4) a,b", "cu3(1,2,3) a,b", "rxx(1) a,b", "rzz(1) c,d"]
    gates += ["rccx a,b,c", "rc3x a,b,c,d", "h a", "cx a,b", "rz(1) b", "t c", "swap a,b"]
    body = ";".join(random.Random(seed).choices(gates, k=200))
    text = f'OPENQASM 2.0; include "qelib1.inc"; qreg q[4]; gate g a,b,c,d {{{body};}} g q[0],q[1],q[2],q[3];'
    sheet, _ = read_circuit(text)
    monkeypatch.setattr(sheets, "MOST_OPS", 200)
    assert parse_sheet(sheets.dump_sheet(sheet)) == sheet
