"""The Lab's example circuits, from resources/examples."""

from quantumarcade.assets import resource
from quantumarcade.quantum.sheet import Sheet, parse_sheet


def examples() -> list[Sheet]:
    """In English; whoever shows one translates it."""
    return [parse_sheet(path.read_text(encoding="utf-8")) for path in sorted(resource("examples").iterdir())]
