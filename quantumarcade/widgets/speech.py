"""Has a screen reader say something that happened away from the keyboard's focus."""

from PySide6 import QtGui  # not its classes: building their enums would delay Home
from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, text: str) -> None:
    """Only for what is on screen: a game in another tab plays on in silence."""
    if text and widget.isVisible():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))
