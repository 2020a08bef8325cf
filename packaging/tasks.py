"""Sets up .venv when needed, then runs a task. Needs nothing but Python 3.11 or later.

python3 packaging/tasks.py run [ARGUMENTS]    open the window, or run a subcommand
python3 packaging/tasks.py test [ARGUMENTS]   run the tests; no screen is needed
python3 packaging/tasks.py check              ruff, mypy and the import contracts
python3 packaging/tasks.py bench [NAMES]      run the benchmarks
python3 packaging/tasks.py texts              bring the translations' .po files up to date, and compile them
python3 packaging/tasks.py film               record the README's animation, docs/images/play.gif
python3 packaging/tasks.py build [--folder]   make dist/quantumarcade/, test it, and pack this system's downloads
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"


def call(*command: object, cwd: Path | None = ROOT, advice: str = "") -> None:
    if code := subprocess.call([str(word) for word in command], cwd=cwd):
        sys.exit(advice or code)


def set_up(extras: str) -> None:
    """Installs again only when the dependencies, the checkout's place or the Python have changed."""
    inputs = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + os.fsencode(ROOT)
    fingerprint = hashlib.sha256(inputs + sys.version.encode()).hexdigest()
    stamp = VENV / "installed.txt"
    installed = stamp.read_text() if stamp.exists() and PYTHON.exists() else ""
    if installed in (fingerprint + extras, fingerprint + "[dev]"):
        return
    print(f"Setting up {VENV}. The first time, this takes a few minutes.", file=sys.stderr, flush=True)
    if Path(sys.prefix) != VENV:
        advice = "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv."
        call(sys.executable, "-m", "venv", VENV, advice=advice)
    # A relative path, because pip splits one with a space in it when it passes constraints on.
    pins = CONSTRAINTS.relative_to(ROOT)
    advice = "The installation failed; pip's message is above."
    call(PYTHON, "-m", "pip", "install", "--quiet", "-c", pins, "-e", f".{extras}", advice=advice)
    stamp.write_text(fingerprint + extras)


def main(task: str = "", *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit("Quantum Arcade needs Python 3.11 or later.")
    if task not in ("run", "test", "check", "bench", "texts", "film", "build"):
        sys.exit(__doc__)
    set_up("" if task == "run" else "[dev]")
    if task == "run":
        call(PYTHON, "-P", "-m", "quantumarcade", *arguments, cwd=None)
    elif task == "test":
        call(PYTHON, "-m", "quantumarcade.ui.app.system")
        # The tests start many processes. Under PYTHONDONTWRITEBYTECODE, each would compile the package again.
        call(PYTHON, "-m", "compileall", "-q", "quantumarcade")
        call(PYTHON, "-m", "pytest", *arguments or ("-n", "logical", "--maxprocesses", "4", "--dist", "loadfile"))
    elif task == "build":
        call(PYTHON, ROOT / "packaging" / "build.py", *arguments)
    elif task == "texts":
        call(PYTHON, ROOT / "packaging" / "texts.py")
    elif task == "film":
        call(PYTHON, "-m", "tests.film")
    elif task == "bench":
        call(PYTHON, "-m", "tests.benchmarks", *arguments)
    else:
        call(PYTHON, "-m", "ruff", "check", ".")
        call(PYTHON, "-m", "ruff", "format", "--check", ".")
        call(PYTHON, "-m", "mypy")
        call(PROGRAMS / "lint-imports")


if __name__ == "__main__":
    main(*sys.argv[1:])
