import pytest

from quantumarcade.room.helper import Helper
from tests.room.hosts import Hosted


@pytest.fixture(scope="session")
def helper():
    """Shared, because it takes a second to import Qiskit."""
    shared = Helper()
    yield shared
    shared.stop()


@pytest.fixture
def room(tmp_path, helper, monkeypatch):
    monkeypatch.setattr("quantumarcade.room.host.TICK_SECONDS", 0.01)
    hosted = Hosted(tmp_path / "room.jsonl", helper)
    yield hosted
    hosted.stop()
    assert not hosted.host.failure.done()
