"""Colours by role, and fonts. A theme is a file in resources/themes."""

import json
from functools import cache
from string import Template

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from quantumarcade.assets import resource

_PALETTE_ROLES = {
    QPalette.ColorRole.Window: "background",
    QPalette.ColorRole.Base: "panel",
    QPalette.ColorRole.AlternateBase: "raised",
    QPalette.ColorRole.Button: "raised",
    QPalette.ColorRole.WindowText: "text",
    QPalette.ColorRole.Text: "text",
    QPalette.ColorRole.ButtonText: "text",
    QPalette.ColorRole.PlaceholderText: "dim",
    QPalette.ColorRole.Highlight: "accent",
    QPalette.ColorRole.HighlightedText: "ink",
    QPalette.ColorRole.Link: "accent_text",
}


@cache
def colours() -> dict[str, str]:
    table: dict[str, str] = json.loads(resource("themes/dark.json").read_text(encoding="utf-8"))
    return table


@cache
def colour(role: str) -> QColor:
    """A role such as `good`, or `good/40` for that colour at 40% opacity."""
    name, _, opacity = role.partition("/")
    found = QColor(colours()[name])
    if opacity:
        found.setAlphaF(int(opacity) / 100)
    return found


def seat_colour(seat: int) -> str:
    return f"seat{seat}"


@cache
def font(size: int, bold: bool = False) -> QFont:
    """The system's font, at a size in pixels."""
    sized = QFont(QApplication.font().family())
    sized.setPixelSize(max(1, size))
    sized.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return sized


def apply_theme(app: QApplication) -> None:
    app.setStyle("Fusion")
    palette = QPalette(colour("raised"), colour("background"))
    for qt_role, role in _PALETTE_ROLES.items():
        palette.setColor(qt_role, colour(role))
    app.setPalette(palette)
    sheet = Template(resource("themes/widgets.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(colours(), icons=resource("icons").as_posix()))
