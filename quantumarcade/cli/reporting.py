"""How a subcommand reports what it left out of a file."""

import sys
from pathlib import Path


def report(path: Path, warnings: list[str]) -> dict[str, list[str]]:
    """Prints them on standard error, and gives the result's `warnings` key if there are any."""
    for warning in warnings:
        print(f"quantumarcade: {path}: {warning}", file=sys.stderr)
    return {"warnings": warnings} if warnings else {}
