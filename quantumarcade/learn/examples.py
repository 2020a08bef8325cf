"""The Lab's example circuits, from resources/examples."""

from quantumarcade.assets import resource
from quantumarcade.quantum.sheet import Sheet, parse_sheet
from quantumarcade.textfiles import read_text


def examples() -> list[Sheet]:
    """In English; whoever shows one translates it."""
    return [parse_sheet(read_text(path)) for path in sorted(resource("examples").iterdir())]
