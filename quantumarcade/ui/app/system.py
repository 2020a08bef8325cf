"""Checks that Linux has what Qt needs, before Qt can abort with a message that nobody can act on."""

import ctypes
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from quantumarcade.errors import JobFailed
from quantumarcade.text import tr

# Library: its package on Debian and Ubuntu.
_ALWAYS = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libX11.so.6": "libx11-6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",  # for QtNetwork, which hands files over
}
_FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
}


def require_qt(screen_optional: bool = False) -> None:
    if sys.platform == "linux":
        platform = os.environ.get("QT_QPA_PLATFORM") or _default_platform()
        if not platform and not screen_optional:
            raise JobFailed(tr("There is no screen to open the window on: DISPLAY and WAYLAND_DISPLAY are unset."))
        if not platform:
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        require_libraries(_ALWAYS | _FOR_X11 if platform == "xcb" else _ALWAYS)


def require_libraries_to_bundle() -> None:
    """A packaged app gets only the libraries that its build machine has."""
    if sys.platform == "linux":
        require_libraries(_ALWAYS | _FOR_X11)


def _default_platform() -> str:
    if os.environ.get("WAYLAND_DISPLAY"):
        return "wayland"
    return "xcb" if os.environ.get("DISPLAY") else ""


def require_libraries(packages: Mapping[str, str]) -> None:
    if missing := [library for library in packages if not (_is_bundled(library) or _loads(library))]:
        raise JobFailed(
            tr(
                "Qt needs system libraries that are missing: {missing}.\nOn Debian or Ubuntu: {apt}\nOn Fedora: {dnf}",
                missing=", ".join(missing),
                apt="sudo apt-get install " + " ".join(packages[name] for name in missing),
                dnf="sudo dnf install " + " ".join(repr(name + "()(64bit)") for name in missing),
            )
        )


def _is_bundled(library: str) -> bool:
    """Such a library may fail to load for want of another, but is not itself the one to install."""
    bundle = getattr(sys, "_MEIPASS", None)
    return bundle is not None and Path(bundle, library).exists()


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    try:
        require_qt()
    except JobFailed as error:
        sys.exit(str(error))
