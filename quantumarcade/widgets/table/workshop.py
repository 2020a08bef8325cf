"""A game's second page, for trying things out. Its tab runs its circuits and stores its document."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.measurement import Measure, Shots
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.controls import Action


class WorkshopPage(QWidget):
    closed = Signal()
    edited = Signal()  # also drops a run in progress
    opened = Signal(Path)  # a file's document has replaced the one that was here
    save_wanted = Signal(Path)

    circuit: CircuitEditor

    def document(self) -> str:
        raise NotImplementedError

    def load(self, text: str) -> None:
        """Raises BadInput, and then changes nothing."""
        raise NotImplementedError

    def open_file(self, path: Path) -> None:
        """Tells of any trouble itself."""
        raise NotImplementedError

    def jobs(self, backend: Backend) -> Sequence[Measure]:
        """Begins a run. Its circuits run one after another. Raises BadInput if they are too much."""
        raise NotImplementedError

    def show_shots(self, job: int, shots: Shots) -> None:
        raise NotImplementedError

    def offer(self, actions: Sequence[Action]) -> None:
        raise NotImplementedError

    def lock(self, locked: bool) -> None:
        """While locked, the document can't be changed."""
        raise NotImplementedError

    def noise_changed(self) -> None:
        """Shots from the noisy backend no longer belong to the settings."""

    def undo(self) -> None:
        raise NotImplementedError

    def tell(self, message: str, is_problem: bool = False) -> None:
        raise NotImplementedError
