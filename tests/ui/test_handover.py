import subprocess
import sys

from PySide6.QtGui import QFileOpenEvent

from quantumarcade.engine.record import dump_match
from quantumarcade.ui.app.handover import FileReceiver, hand_over
from tests.driving import scripted


def test_a_second_launch_hands_its_file_to_the_open_window_and_ends(arcade, tmp_path, capfd):
    (tmp_path / "ma partie é.qarcade").write_text(dump_match(scripted("connect_four", "drop 4", seats=["human"] * 2)))
    receiver = FileReceiver(arcade.home, arcade.window)
    receiver.received.connect(arcade.window.receive_file)
    second = subprocess.Popen([sys.executable, "-m", "quantumarcade", "ma partie é.qarcade"], cwd=tmp_path)
    try:
        arcade.wait(lambda: second.poll() is not None)
    finally:
        second.kill()
    assert second.returncode == 0
    assert arcade.match.log == ["drop 4"]
    assert not (arcade.home / "copy-2").exists()
    assert "already open" not in capfd.readouterr().err


def test_without_an_answer_the_file_is_not_given_up(qapp, home):
    assert not hand_over(home, home / "game.qarcade", patience=0)


def test_the_open_event_of_macos_names_its_file(qapp, qtbot, tmp_path):
    with qtbot.waitSignal(qapp.file_opened) as heard:
        qapp.sendEvent(qapp, QFileOpenEvent(str(tmp_path / "game.qarcade")))
    assert heard.args == [tmp_path / "game.qarcade"]
