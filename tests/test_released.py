"""Everything that a release wrote still opens, with the values that it gave then."""

import json
import shutil
from pathlib import Path

import pytest

from quantumarcade.cli import main
from quantumarcade.engine.class_code import read_code, write_code
from quantumarcade.engine.record import dump_match
from quantumarcade.games import find_game
from quantumarcade.learn.lesson_file import parse_lesson
from quantumarcade.schemas import to_document
from quantumarcade.storage.saves import read_match
from quantumarcade.textfiles import read_text
from quantumarcade.ui.app.top_bar import JOBS, LAB
from tests.driving import Arcade

RELEASE = Path(__file__).parent / "released" / "0459bdd"
FILES = RELEASE / "files"
DATA_FOLDER = RELEASE / "data-folder"


def stored(path):
    return json.loads(path.read_text(encoding="utf-8"))


def names(suffix):
    return sorted(path.name for path in FILES.glob(f"*{suffix}"))


EXPECTED = stored(RELEASE / "expected.json")
SAVED_GAMES = sorted(path.stem for path in DATA_FOLDER.glob("saves/*.qarcade"))
CLASS_CODES = stored(RELEASE / "class-codes.json")


@pytest.fixture
def run(capsys):
    def run(*words):
        assert main([str(word) for word in words]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def upgraded(qtbot, workers, home):
    """The real window, in a copy of the release's data folder."""
    shutil.copytree(DATA_FOLDER, home)
    arcade = Arcade(qtbot, workers, home)
    yield arcade
    arcade.close()


def test_no_file_is_left_out():
    assert sorted(path.name for path in FILES.iterdir()) == sorted([*EXPECTED, *names(".qlesson")])


@pytest.mark.parametrize("name", names(".qarcade"))
def test_a_saved_game_replays_to_the_same_result(run, name):
    assert run("replay", FILES / name) == EXPECTED[name]


@pytest.mark.parametrize("name", names(".qarcade"))
def test_a_saved_game_is_written_back_the_same(name):
    assert json.loads(dump_match(read_match(FILES / name, find_game))) == stored(FILES / name)


@pytest.mark.parametrize("game", SAVED_GAMES)
def test_an_autosave_is_written_back_letter_for_letter(game):
    path = DATA_FOLDER / "saves" / f"{game}.qarcade"
    assert dump_match(read_match(path, find_game)) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", names(".qcircuit"))
def test_a_circuit_has_the_same_odds(run, name):
    assert run("run", FILES / name, "--exact")["probabilities"] == pytest.approx(EXPECTED[name]["probabilities"])


@pytest.mark.parametrize("name", names(".qlesson"))
def test_a_lesson_parses(name):
    assert parse_lesson(read_text(FILES / name)).title == stored(FILES / name)["title"]


@pytest.mark.parametrize("code", CLASS_CODES)
def test_a_class_code_gives_the_same_game(code):
    match = read_code(code, find_game, None)
    options = match.game.saved_options(match.options)  # a later option is left out only while it is at its default
    setup = {"game": match.game.id, "options": options, "seats": list(match.seats), "seed": match.seeds.setup}
    assert setup == CLASS_CODES[code]


@pytest.mark.parametrize("code", CLASS_CODES)
def test_a_class_code_is_written_back_the_same(code):
    assert write_code(read_code(code, find_game, None)) == code


def test_the_data_folder_opens_whole(upgraded):
    window = upgraded.window
    services = upgraded.services

    settings = json.loads(json.dumps(to_document(services.settings.now)))
    assert {"format": 1} | settings == stored(DATA_FOLDER / "settings.json") | {"muted": False}
    assert services.player.progress.stars == {"flip": 3, "flip-back": 2}

    lab = window.pages[LAB]
    assert window.current_page is lab
    assert [(op.gate, op.qubits) for op in lab.page.sheet.circuit.ops] == [("h", (0,)), ("x", (1,))]
    assert {backend: shots.counts for backend, shots in lab.page.runs.items()} == {"aer": {2: 517, 3: 507}}

    window.show_tab(JOBS)
    jobs = json.loads(json.dumps([to_document(each) for each in services.dispatcher.ledger.entries[::-1]]))
    assert jobs == stored(DATA_FOLDER / "jobs.json")["jobs"]
    assert window.pages[JOBS].table.topLevelItemCount() == len(jobs)

    assert upgraded.banner == ""

    for name in SAVED_GAMES:
        window.show_tab(name)
        saved = stored(DATA_FOLDER / "saves" / f"{name}.qarcade")
        opened = json.loads(dump_match(upgraded.match))
        opened.pop("ticket", None)  # of a measurement that was due, and has just begun
        assert opened == saved
        assert upgraded.banner == ""
    assert not (upgraded.home / "set-aside").exists()
