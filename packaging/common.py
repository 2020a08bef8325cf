"""The names and places that every system's build shares."""

import platform
import subprocess
import sys
from pathlib import Path
from typing import Any

from quantumarcade import __version__

NAME, TITLE, VERSION = "quantumarcade", "Quantum Arcade", __version__
SUMMARY = "Learn quantum computing by playing"
PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
WORK, DIST = ROOT / "build", ROOT / "dist"
FOLDER = DIST / NAME
PROGRAM = FOLDER / (f"{NAME}.exe" if sys.platform == "win32" else NAME)


def download(system: str, ending: str) -> Path:
    processor = "arm64" if platform.machine().lower() in ("arm64", "aarch64") else "x64"
    return DIST / f"{NAME}-{VERSION}-{system}-{processor}{ending}"


def run(*command: object, **options: Any) -> str:
    """Gives what the command printed. A failure names the program alone, since arguments may hold passwords."""
    try:
        done = subprocess.run([str(word) for word in command], stdout=subprocess.PIPE, check=False, **options)
    except FileNotFoundError:
        sys.exit(f"The build needs the program {command[0]}: see docs/install.md.")
    printed: str = done.stdout.decode(errors="replace")
    if done.returncode:
        sys.exit(f"{printed}{Path(str(command[0])).name} failed with the exit code {done.returncode}.")
    return printed
