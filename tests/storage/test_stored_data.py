import json
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QStandardPaths

from quantumarcade.engine.tickets import read_ticket
from quantumarcade.errors import BadInput
from quantumarcade.jobs.ionq.replies import Price
from quantumarcade.jobs.ledger import Ledger, State, parse_ledger
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.measurement import Ticket
from quantumarcade.storage.folder import DataFolder, default_home
from quantumarcade.storage.progress import parse_progress
from quantumarcade.storage.records import parse_records
from quantumarcade.storage.settings import Settings, SettingsStore, parse_settings

QPU = Backend("ionq:qpu.forte-1")
JOB = {"token": "t", "game": "lab", "backend": QPU, "when": "10:00"}


def document(content):
    return json.dumps({"format": 1} | content)


@pytest.mark.parametrize("xdg", [None, "", "relative", "/some/where/"])
def test_the_data_folder_is_where_qt_puts_it(monkeypatch, xdg):
    monkeypatch.delenv("QUANTUMARCADE_HOME")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    if xdg is not None:
        monkeypatch.setenv("XDG_DATA_HOME", xdg)
    of_qt = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    assert default_home() == Path(of_qt, "QuantumArcade")


def test_storage_and_the_ledger_load_no_qt():
    modules = "quantumarcade.jobs.ledger, quantumarcade.storage.saves, quantumarcade.storage.settings"
    subprocess.run([sys.executable, "-c", f"import sys, {modules}; sys.exit('PySide6' in sys.modules)"], check=True)


@pytest.mark.parametrize(
    ("parse", "content", "complaint"),
    [
        (parse_settings, {"shots": "many"}, "'shots' must be a whole number, not 'many'."),
        (parse_settings, {"reduce_motion": 1}, "'reduce_motion' must be true or false, not 1."),
        (parse_settings, {"tab": None}, "'tab' must be a text, not null."),
        (parse_settings, {"guided": {}}, "'guided' must be a list, not {}."),
        (parse_settings, {"guided": ["arena", 7]}, "'guided' must hold texts, not 7."),
        (parse_settings, {"noise": [0]}, "'noise' must be three numbers from 0 to 0.25."),
        (parse_settings, {"shots": "\ud800"}, "The text '\\ud800' stands where no text belongs."),
        (parse_progress, {}, "The key 'stars' is missing."),
        (parse_progress, {"stars": []}, "'stars' must be an object, not []."),
        (parse_progress, {"stars": {"flip": True}}, "Each value in 'stars' must be a whole number."),
        (parse_records, {}, "The key 'games' is missing."),
        (parse_ledger, {"jobs": [JOB | {"cost": "1"}]}, "'cost' must be a number, not '1'."),
        (parse_ledger, {"jobs": [JOB | {"counts": [1, -1]}]}, "'counts' holds a value that can't be used: -1."),
    ],
)
def test_a_refusal_is_a_whole_sentence(parse, content, complaint):
    with pytest.raises(BadInput) as caught:
        parse(document(content))
    assert str(caught.value) == complaint


def test_unknown_keys_are_ignored():
    assert parse_settings(document({"later": [[]], "\ud800": 1})) == Settings()


def test_any_text_survives_and_is_written_as_ascii(home):
    SettingsStore(DataFolder(home)).change(tab="Zoë \ud800")
    assert (home / "settings.json").read_bytes().isascii()
    assert SettingsStore(DataFolder(home)).now.tab == "Zoë \ud800"


def test_a_ticket_may_be_for_one_shot():
    ticket = {"token": "t", "seed": 1, "backend": QPU}
    assert read_ticket(ticket | {"shots": 1}).shots == 1
    with pytest.raises(BadInput, match="from 1 to"):
        read_ticket(ticket | {"shots": 0})


def test_a_job_without_a_cost_is_not_free():
    (entry,) = parse_ledger(document({"jobs": [JOB]}))
    assert entry.cost is None


def test_a_state_that_only_ionq_knows_is_kept_and_open(home):
    ledger = Ledger(DataFolder(home))
    ledger.open(Ticket("t", 1, QPU), "lab")
    ledger.update("t", "calibrating")
    (entry,) = Ledger(DataFolder(home)).entries
    assert entry.state == "calibrating"
    assert entry.is_open


def test_a_ledger_without_a_folder_adds_up_in_memory(home):
    ledger = Ledger()
    told = []
    ledger.changed.connect(lambda: told.append(ledger.spending()))
    ledger.open(Ticket("a", 1, QPU), "lab", Price(2.5))
    ledger.open(Ticket("b", 1, QPU), "lab")
    ledger.update("b", State.FAILED)
    ledger.update("a", State.COMPLETED)
    assert told == [
        "Spent so far: $2.50. That counts one job still open.",
        "Spent so far: $2.50, plus 1 at an unknown price. That counts 2 jobs still open.",
        "Spent so far: $2.50. That counts one job still open.",
        "Spent so far: $2.50.",
    ]
    assert not home.exists()
