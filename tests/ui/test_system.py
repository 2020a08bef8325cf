import sys

import pytest

from quantumarcade.cli import main
from quantumarcade.errors import JobFailed
from quantumarcade.ui.app.system import require_libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")


def test_a_missing_library_is_named_with_its_package():
    with pytest.raises(JobFailed, match=r"libabsent\.so\.9.\n.*apt-get install absent9\n"):
        require_libraries({"libc.so.6": "libc6", "libabsent.so.9": "absent9"})


def test_without_a_screen_the_window_gives_a_message(monkeypatch, capsys):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert main([]) == 1
    assert "no screen" in capsys.readouterr().err
