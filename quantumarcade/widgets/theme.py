"""Colours by role, and fonts. A theme is a file in resources/themes."""

import json
import logging
import re
from collections.abc import Callable
from functools import cache, lru_cache
from string import Template
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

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
_FAMILY = "Inter"
_WEIGHTS = ("Regular", "SemiBold", "ExtraBold")

T = TypeVar("T")
_name = "dark"
_forgetters: list[Callable[[], None]] = []
_menders: list[Callable[[QWidget], None]] = []


def theme_name() -> str:
    """Whoever keeps a painted picture keeps this with it."""
    return _name


def themed_cache(function: Callable[..., T]) -> Callable[..., T]:
    """A cache that a change of theme or language empties."""
    cached = lru_cache(maxsize=512)(function)
    _forgetters.append(cached.cache_clear)
    return cached


def forget_pictures() -> None:
    for forget in _forgetters:
        forget()


def mends_widgets(function: Callable[[QWidget], None]) -> Callable[[QWidget], None]:
    """After a change of theme, the function is given every widget."""
    _menders.append(function)
    return function


@themed_cache
def colours() -> dict[str, str]:
    table: dict[str, str] = json.loads(resource(f"themes/{_name}.json").read_text(encoding="utf-8"))
    return table


@themed_cache
def colour(role: str) -> QColor:
    """A role such as `good`. `good+25` is a quarter lighter, `good-25` a quarter darker, and `good/40` 40% opaque."""
    shaded, _, opacity = role.partition("/")
    name, *steps = re.split(r"(?=[+-])", shaded)
    found = QColor(colours()[name])
    for step in map(int, steps):
        found = _blend(found, colour("shine" if step > 0 else "shade"), abs(step) / 100)
    if opacity:
        found.setAlphaF(int(opacity) / 100)
    return found


def _blend(one: QColor, other: QColor, share: float) -> QColor:
    return QColor.fromRgbF(
        one.redF() + (other.redF() - one.redF()) * share,
        one.greenF() + (other.greenF() - one.greenF()) * share,
        one.blueF() + (other.blueF() - one.blueF()) * share,
    )


def seat_colour(seat: int) -> str:
    return f"seat{seat}"


def bright(role: str) -> str:
    """For cards, pieces and faces, which stay bright on a light table too. `card_ink` can be read on it."""
    return f"bright_{role}"


def _app_font() -> QFont:
    """What Inter lacks, such as other scripts and the ket's bracket, comes from the system's fonts."""
    made = QFont(_FAMILY)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # hinted text is uneven when it is scaled
    made.setFeature(QFont.Tag("calt"), 0)  # it would show a typed -> as an arrow
    return made


def _load_font(app: QApplication) -> None:
    for weight in _WEIGHTS:
        file = resource(f"fonts/{_FAMILY}-{weight}.otf")
        if QFontDatabase.addApplicationFont(str(file)) < 0:
            logging.getLogger(__name__).warning("Could not load %s, so a font of the system stands in", file)
    app.setFont(_app_font())


@cache
def font(size: int, bold: bool = False, heavy: bool = False) -> QFont:
    """At a size in pixels."""
    sized = _app_font()
    sized.setPixelSize(max(1, size))
    sized.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    if heavy:
        sized.setWeight(QFont.Weight.ExtraBold)
    return sized


def system_theme() -> str:
    """Dark, where the system does not say."""
    hints = QApplication.styleHints()
    if hints.accessibility().contrastPreference() is Qt.ContrastPreference.HighContrast:
        return "contrast"
    return "light" if hints.colorScheme() is Qt.ColorScheme.Light else "dark"


def apply_theme(name: str) -> None:
    global _name
    name = system_theme() if name == "system" else name
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if name == _name and app.styleSheet():
        return
    if not app.styleSheet():
        _load_font(app)
    _name = name
    forget_pictures()
    palette = QPalette(colour("raised"), colour("background"))
    for qt_role, role in _PALETTE_ROLES.items():
        palette.setColor(qt_role, colour(role))
    app.setPalette(palette)
    sheet = Template(resource("themes/widgets.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(colours(), theme=name, icons=resource("icons").as_posix()))
    for widget in app.allWidgets():
        for mend in _menders:
            mend(widget)
        widget.update()
