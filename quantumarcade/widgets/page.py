"""What the window asks of a tab."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from quantumarcade.quantum.backends import Backend

Commands = Mapping[str, Callable[[], object]]


class Page(QWidget):
    chooses_backend = False  # it measures on the backend in the top bar, and so has `send_next_to`

    def commands(self) -> Commands:
        """What it can do for the menus, by the names in menus.py."""
        return {}

    def take_focus(self) -> None:
        self.setFocus()

    def backend_changed(self) -> None:
        pass

    def send_next_to(self, backend: Backend) -> None:
        """Its next measurement goes there, and only that one."""

    def stop(self) -> None:
        """The window is closing, or another player is taking it over."""
