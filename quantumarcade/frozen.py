"""What a packaged app must do before anything else."""

import ctypes
import io
import os
import sys

_PARENT_PROCESS = -1


def prepare() -> None:
    _find_streams()
    if len(sys.argv) > 1:  # the app starts its workers by running itself, with arguments
        import multiprocessing

        multiprocessing.freeze_support()


def _find_streams() -> None:
    """A Windows program without a console window has no streams unless they are redirected."""
    missing = [name for name in ("stdout", "stderr") if getattr(sys, name) is None]
    target = os.devnull
    if sys.platform == "win32" and missing and len(sys.argv) > 1:
        target = "CONOUT$" if ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS) else target
    for name in missing:
        setattr(sys, name, open(target, "w", buffering=1, encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected, Windows would write its legacy code page, which lacks kets and most alphabets.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
