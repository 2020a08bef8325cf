"""Takes a circuit through the Lab: runs it, writes it in each format, and reads back what can be read."""

from pathlib import Path

from PySide6.QtGui import QImage

from quantumarcade.cli.self_test.probe import Probe
from quantumarcade.learn.examples import examples
from quantumarcade.quantum.analysis import exact_odds
from quantumarcade.quantum.backends import AER, NOISY_AER
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.gates import NOISES
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.quantum.sweeps import Knob, Sweep
from quantumarcade.storage.lab_findings import Mode
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.lab.draft import BLANK
from quantumarcade.ui.lab.exports import EXPORTS, FINDINGS, REPORT
from quantumarcade.ui.lab.tab import LabTab

_READ_BACK = ("lab", "qasm2", "qasm3", "quirk")
# Each reads 11, by way of another part of the readers.
_OTHER_TOOLS = (
    'OPENQASM 2.0; include "hqslib1.inc"; qreg q[2]; U1q(pi, 0) q; ZZ q[0], q[1];',
    "OPENQASM 3; qubit[2] q; for int i in [0:1] { pow(0.5) @ x q[0]; } cnot q[0], q[1];",
    '{"cols": [["QFT2"], ["QFT†2"], ["inc2"], [{"matrix": "{{0,0,1,0},{0,0,0,1},{1,0,0,0},{0,1,0,0}}"}]]}',
)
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
        exports = [each for group in EXPORTS for each in group if each not in FINDINGS]
        paths = {each.name: window.services.folder.path / f"export-{each.name}" for each in exports}
        for each in exports:
            tab.exporting.write(each, path := paths[each.name])
            probe.wait_until(lambda: not tab.file_jobs)
            probe.expect(path.exists(), f"{each.name}: {page.panel.note.text.text()}")
            kind = each.name.rpartition(".")[2]
            data = path.read_bytes()
            is_sound = not QImage.fromData(data).isNull() if kind == "png" else _SIGNS.get(kind, b"") in data
            probe.expect(is_sound, f"{each.name} was written wrongly")
        _check_noise_tiles(probe, tab)
        for each in (REPORT, *FINDINGS):
            paths[each.name] = window.services.folder.path / f"export-{each.name}"
            tab.exporting.write(each, paths[each.name])
            probe.wait_until(lambda: not tab.file_jobs)
            probe.expect(paths[each.name].exists(), f"{each.name}: {page.panel.note.text.text()}")
        for name in _READ_BACK:
            tab.open(BLANK)
            window.open_file(paths[name])
            probe.wait_until(lambda: not tab.file_jobs)
            outcomes = exact_odds(page.sheet.circuit).possible().keys()
            probe.expect(outcomes == {0, 3}, f"{name}: {page.panel.note.text.text()}")
        for text in _OTHER_TOOLS:
            tab.open(BLANK)
            tab.import_text(text, text)
            probe.wait_until(lambda: not tab.file_jobs)
            probe.expect(exact_odds(page.sheet.circuit).possible().keys() == {3}, page.panel.note.text.text())
    return dict.fromkeys(paths, "ok")


def _check_noise_tiles(probe: Probe, tab: LabTab) -> None:
    """Aer builds each kind in its own way."""
    ops = (Op("x", 0), *(Op(kind, 0, error=0.1) for kind in NOISES))
    tab.open(Sheet(Circuit(1, ops), ("q",), sweep=Sweep(Knob("damp"), 0, 1, points=3)))
    tab.page.panel.buttons.press("compare")
    probe.wait_until(lambda: not tab.trials.is_busy)
    series = tab.results.work(tab.page.sheet).readings.get(Mode.SWEEP, {})
    is_whole = [len(readings) for readings in series.values()] == [3, 3]
    probe.expect(is_whole and series[AER][-1].estimate("Z").value == 1, tab.page.panel.note.text.text())
