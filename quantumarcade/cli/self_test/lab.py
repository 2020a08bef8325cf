"""Takes a circuit through the Lab: runs it, writes it in each format, and reads back what can be read."""

from pathlib import Path

from PySide6.QtGui import QImage

from quantumarcade.cli.self_test.probe import Probe
from quantumarcade.learn.examples import examples
from quantumarcade.quantum.analysis import exact_odds
from quantumarcade.quantum.backends import AER, NOISY_AER
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.lab.draft import BLANK
from quantumarcade.ui.lab.exports import EXPORTS

_READ_BACK = ("lab", "qasm2", "qasm3", "quirk")
_SIGNS = {"svg": b"</svg>", "pdf": b"%PDF", "qiskit": b"circuit.cx(0, 1)", "counts": b"|11>,"}


def check_lab(window: MainWindow, screenshots: Path | None) -> dict[str, str]:
    with Probe("lab") as probe:
        tab = window.lab()
        page = tab.page
        bell = next(each for each in examples() if each.title == "Bell pair")
        tab.open(bell)
        page.panel.buttons.press("compare")
        probe.wait_until(lambda: not tab.trials.is_busy)
        probe.expect([*page.runs] == [AER, NOISY_AER], page.panel.note.text.text())
        probe.take_picture(window, screenshots)
        exports = [each for group in EXPORTS for each in group]
        paths = {each.name: window.services.folder.path / f"export-{each.name}" for each in exports}
        for each in exports:
            tab.write(each, path := paths[each.name])
            probe.wait_until(lambda: not tab.file_jobs)
            probe.expect(path.exists(), f"{each.name}: {page.panel.note.text.text()}")
            kind = each.name.rpartition(".")[2]
            data = path.read_bytes()
            is_sound = not QImage.fromData(data).isNull() if kind == "png" else _SIGNS.get(kind, b"") in data
            probe.expect(is_sound, f"{each.name} was written wrongly")
        for name in _READ_BACK:
            tab.open(BLANK)
            window.open_file(paths[name])
            probe.wait_until(lambda: not tab.file_jobs)
            outcomes = exact_odds(page.sheet.circuit).possible().keys()
            probe.expect(outcomes == {0, 3}, f"{name}: {page.panel.note.text.text()}")
    return dict.fromkeys(paths, "ok")
