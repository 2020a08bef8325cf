import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import pytest
from hypothesis import HealthCheck, settings

from quantumarcade.shell.app import make_application
from quantumarcade.shell.workers import Workers
from tests.driving import Arcade

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp():
    return make_application()


@pytest.fixture(scope="session")
def workers(qapp):
    """Shared, because a worker takes a second to import Qiskit."""
    shared = Workers()
    yield shared
    shared.stop()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("QUANTUMARCADE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def arcade(qtbot, workers, home):
    """The real window, in a profile of its own."""
    running = Arcade(qtbot, workers, home)
    yield running
    running.close()
