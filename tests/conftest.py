"""The suite is bound by CPU time, mostly that of painting windows.

So wait with `Arcade.wait`, set `reduce_motion` in a long test that is not about motion, and build a Hypothesis
strategy outside the test that draws from it.
"""

import gc
import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# No test may reach the real service, or the developer's own key.
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
os.environ["IONQ_API_URL"] = "refused"
os.environ.pop("IONQ_API_KEY", None)
os.environ["QUANTUMARCADE_ROOM_ADDRESS"] = "127.0.0.1"
# As the program sets them. Threads that spin while they wait would double the cost of Aer.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ["LANGUAGE"] = "en"  # for the windows of the processes that tests start
os.environ["OMP_WAIT_POLICY"] = "passive"

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtCore import QEvent, QSizeF
from PySide6.QtWidgets import QApplication

from quantumarcade.sound import set_muted, set_output
from quantumarcade.ui.app.start import make_application
from quantumarcade.ui.running.workers import Workers
from quantumarcade.widgets.motion import set_reduced_motion
from quantumarcade.widgets.theme import apply_theme
from tests.driving import Arcade

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """As the app does: the garbage collector rests during the imports, and never walks through them later."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown():
    """pytest-qt's `deleteLater` waits for an event loop, so its widgets would pile up until a test ran one."""
    set_reduced_motion(False)
    if QApplication.instance():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(scope="session")
def qapp():
    app = make_application()
    apply_theme("dark")
    return app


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


class Heard(list):
    """Stands in for the speaker."""

    def play(self, sound):
        self.append(sound)

    def hush(self):
        pass


@pytest.fixture
def heard():
    """Each `Sound` and `GateSound` that is played, in order. Muted ones are not among them."""
    sounds = Heard()
    set_output(sounds)
    set_muted(False)
    yield sounds
    set_output(None)


@pytest.fixture
def arcade(qtbot, workers, home):
    """The real window, in a data folder of its own."""
    running = Arcade(qtbot, workers, home)
    yield running
    running.close()


@pytest.fixture
def cut(monkeypatch):
    """The painted texts that end in an ellipsis or leave their room, even at their smallest."""
    from quantumarcade.widgets import paint

    cut, fitted = [], paint._fitted

    def watched(text, width, height, size, bold, heavy, wrap):
        fit = fitted(text, width, height, size, bold, heavy, wrap)
        needed = paint.wrapped_size(text, width, fit.size, bold, heavy) if fit.wraps else QSizeF()
        if fit.text != text or needed.height() > height + 1 or needed.width() > width + 1:
            cut.append(text)
        return fit

    monkeypatch.setattr(paint, "_fitted", watched)
    return cut
