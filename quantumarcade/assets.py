"""Finds the files under resources/."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def resource(name: str) -> Path:
    """A wheel holds resources/ inside the package; a checkout holds it beside the package."""
    packaged = _PACKAGE / "resources" / name
    return packaged if packaged.exists() else _PACKAGE.parent / "resources" / name
