"""Angles as people type them, as people read them, and as files store them."""

import math
import re

from quantumarcade.errors import BadInput
from quantumarcade.text import message, number, quoted

_NUMBER = r"(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[+-]?[0-9]+)?"
_ANGLE = re.compile(
    rf"(?P<sign>[+-])? ?"
    rf"(?:(?P<plain>{_NUMBER})|(?:(?P<times>{_NUMBER}) ?\*? ?)?pi(?: ?\* ?(?P<after>{_NUMBER}))?)"
    rf"(?: ?/ ?(?P<over>{_NUMBER}))?"
    r" ?(?:(?P<degrees>°|deg|degrees?|degrés?|grad(?:os?)?|graus?)|rad|radians?)?"
)
_LOOKALIKES = str.maketrans({"π": "pi", "−": "-", "–": "-", "º": "°", "˚": "°", "×": "*", "·": "*"})
_DENOMINATORS = (1, 2, 3, 4, 6, 8, 12, 16)


def parse_angle(text: str) -> float:
    """Reads `pi/2`, `-3π/4`, `0.5 pi`, `90°`, `90 deg`, `1.57` or `1,57` into radians."""
    found = _ANGLE.fullmatch(" ".join(text.lower().translate(_LOOKALIKES).split()))
    if not found or (found["degrees"] and not found["plain"]):
        raise BadInput(message("{text} is not an angle. Try pi/2, 90° or 1.57.", text=quoted(text)))

    def part(group: str) -> float:
        return float((found[group] or "1").replace(",", "."))

    if part("over") == 0:
        raise BadInput(message("The angle {text} divides by zero.", text=quoted(text)))
    angle = part("plain") if found["plain"] else part("times") * part("after") * math.pi
    angle /= part("over")
    if not math.isfinite(angle):
        raise BadInput(message("The angle {text} is too large.", text=quoted(text)))
    if found["degrees"]:
        angle = math.radians(angle)
    return -angle if found["sign"] == "-" else angle


def write_angle(angle: float) -> str:
    """ASCII that `parse_angle` reads back to exactly the same number."""
    return _as_fraction(angle, "pi", tolerance=0) or repr(angle)


def show_angle(angle: float) -> str:
    """Short enough for a gate's tile: `π/2`, or `0.3`."""
    return (_as_fraction(angle, "π", tolerance=1e-9) or number(angle, ".3g")).replace("-", "−")


def show_degrees(angle: float) -> str:
    return number(math.degrees(angle), ".4g").replace("-", "−") + "°"


def _as_fraction(angle: float, pi: str, tolerance: float) -> str | None:
    if angle == 0:
        return "0"
    if abs(angle) > 100:
        return None
    for over in _DENOMINATORS:
        times = round(abs(angle) * over / math.pi)
        if times and abs(times * math.pi / over - abs(angle)) <= tolerance:
            sign = "-" if angle < 0 else ""
            return f"{sign}{times if times > 1 else ''}{pi}{f'/{over}' if over > 1 else ''}"
    return None
