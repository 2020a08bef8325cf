"""The names of the eight squares, and of the wires that spell them."""

from quantumarcade.text import phrase

SQUARE_NAMES = (
    phrase("Groundshire"),
    phrase("Flipton"),
    phrase("Phaseport"),
    phrase("Twinbrook"),
    phrase("Driftwick"),
    phrase("Mirrorgate"),
    phrase("Spinhaven"),
    phrase("Allones"),
)
WIRE_NAMES = (phrase("top wire"), phrase("middle wire"), phrase("bottom wire"))


def address(square: int) -> str:
    return f"{square:03b}"
