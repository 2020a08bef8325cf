"""The libraries that the app is made of, with their licences, from the installed packages' own metadata."""

import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from quantumarcade import __version__
from quantumarcade.assets import resource

FILE = "NOTICES.txt"  # a packaged app has it among its resources
_FONT = "Inter, the typeface: OFL-1.1"
_QT = (
    "Qt and Qt for Python are used, unchanged, under the GNU LGPL version 3. They are separate library files in the "
    "app's folder, and you may replace them. Their source code, with the notices of the components inside Qt, is at "
    "https://code.qt.io."
)


def libraries(also: Iterable[str] = ()) -> list[metadata.Distribution]:
    """All that the app needs on this system, directly or not, and those named in `also`."""
    found = {"quantumarcade": metadata.distribution("quantumarcade")}
    waiting = list(found.values())
    for library in waiting:
        for need in map(Requirement, library.requires or ()):
            name = canonicalize_name(need.name)
            if name not in found and (need.marker is None or need.marker.evaluate({"extra": ""})):
                found[name] = metadata.distribution(name)
                waiting.append(found[name])
    found |= {canonicalize_name(name): metadata.distribution(name) for name in also}
    return [found[name] for name in sorted(found) if name != "quantumarcade"]


def _licence_name(library: metadata.Distribution) -> str:
    def values(key: str) -> list[str]:
        return library.metadata.get_all(key) or []

    if library.name == "pyinstaller":  # its metadata leaves out the exception that lets any app use its launcher
        return "GPL-2.0-or-later WITH Bootloader-exception"
    classified = [each.rpartition(" :: ")[2] for each in values("Classifier") if each.startswith("License ::")]
    stated = [each for each in values("License") if len(each) < 80]
    return " or ".join(values("License-Expression") or stated or classified) or "see below"


def _licence_texts(library: metadata.Distribution) -> list[str]:
    files = [
        Path(str(file.locate()))
        for file in library.files or ()
        if file.parts[0].endswith(".dist-info")
        and ("licenses" in file.parts or file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")))
    ]
    return [file.read_text(encoding="utf-8", errors="replace") for file in files if file.is_file()]


def _python_licence() -> str:
    places = (Path(sys.base_prefix), Path(metadata.__file__).parents[2])
    files = (file for place in places for file in sorted(place.glob("LICENSE*.txt")))
    return next((file.read_text(encoding="utf-8") for file in files), "https://docs.python.org/3/license.html")


def write_notices(also: Iterable[str] = (), more: dict[str, str] | None = None) -> str:
    """`also` names further Python packages. `more` holds the licences of other bundled libraries by name,
    and the texts that those cite by path."""
    packages = libraries(also)
    python = f"Python {sys.version.split()[0]}"
    lines = [f"{each.name} {each.version}: {_licence_name(each)}" for each in packages]
    texts = {
        python: _python_licence(),
        **{each.name: "\n\n".join(_licence_texts(each)) for each in packages},
        **(more or {}),
        **{file.stem: file.read_text(encoding="utf-8") for file in sorted(resource("licences").iterdir())},
    }
    sharers: dict[str, list[str]] = {}
    for name, text in texts.items():
        sharers.setdefault(text.strip(), []).append(name)
    parts = [
        f"Quantum Arcade {__version__} is free software under the Apache License 2.0. It is made with:",
        "\n".join(
            [f"{python}: PSF-2.0", *lines, _FONT, *(f"{name}: see below" for name in more or () if name[0] != "/")]
        ),
        _QT,
        *(f"======== {', '.join(names)} ========\n\n{text}" for text, names in sharers.items() if text),
    ]
    return "\n\n".join(parts) + "\n"


def notices() -> str:
    packaged = resource(FILE)
    return packaged.read_text(encoding="utf-8") if packaged.exists() else write_notices()
