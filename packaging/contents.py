"""What goes into the packaged app beyond what PyInstaller finds, and what is left out."""

import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from common import PACKAGING, ROOT, WORK
from quantumarcade.notices import FILE, write_notices

Entry = tuple[str, str, str]  # PyInstaller's: the place in the bundle, the source, and the kind

EXCLUDED_MODULES = [
    *("tkinter", "setuptools", "pkg_resources", "pytest", "hypothesis", "mypy", "rich", "pygments"),
    *("readline", "curses", "sqlite3", "PySide6.QtTest", "PySide6.QtDBus"),
]

# Qt's plugins for hardware, formats and toolkits that the app never uses. Each brings libraries of its own.
_UNUSED = re.compile(
    r"PySide6/(Qt/)?(translations/|plugins/("
    r"egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations|wayland-graphics-integration-client"
    r"|imageformats/(?!(lib)?qsvg)|platformthemes/libqgtk3|platforminputcontexts/(lib)?qtvirtualkeyboard"
    r"|platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|direct2d)))"
    r"|opengl32sw"
)
# Every Linux desktop has these, and its own drivers, fonts and settings need its own versions.
_FROM_THE_DESKTOP = re.compile(
    r"lib(stdc\+\+|gcc_s|z|fontconfig|freetype|glib-2\.0|gthread-2\.0|dbus-1|X11|X11-xcb|wayland-[a-z]+)\.so"
)


def hidden_modules() -> list[str]:
    """Games are imported by name, and so are Qiskit's transpiler stages."""
    stages = {entry.module for entry in metadata.distribution("qiskit").entry_points}
    return [*collect_submodules("quantumarcade"), *sorted(stages)]


def data_files() -> list[tuple[str, str]]:
    return [
        (str(ROOT / "resources"), "quantumarcade/resources"),
        *collect_data_files("quantumarcade"),
        *collect_data_files("qiskit", includes=["VERSION.txt", "qasm/libs/*"]),
        *collect_data_files("qiskit_aer", includes=["VERSION.txt"]),
        *(entry for name in ("qiskit", "qiskit-ionq") for entry in copy_metadata(name)),
    ]


def trimmed(entries: list[Entry]) -> list[Entry]:
    def is_wanted(place: str) -> bool:
        is_record = place.endswith((".dist-info/RECORD", "direct_url.json"))  # they name the build's own folders
        return not (is_record or _UNUSED.search(place) or _FROM_THE_DESKTOP.match(place))

    return [entry for entry in entries if is_wanted(Path(entry[0]).as_posix())]


def without_orphans(binaries: list[Entry], links: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """On Linux, drops the libraries that only trimmed ones needed, and the links to them."""
    if sys.platform != "linux":
        return binaries, links
    libraries = {Path(entry[0]).name: entry for entry in binaries if entry[2] == "BINARY"}
    needed = [entry for entry in binaries if entry[2] != "BINARY" or re.search("/plugins/|libpython", entry[0])]
    for entry in needed:
        headers = subprocess.run(["objdump", "-p", entry[1]], capture_output=True, text=True, check=False).stdout
        needed += [libraries.pop(name) for name in re.findall(r"NEEDED +(\S+)", headers) if name in libraries]
    kept = {entry[0] for entry in needed}
    return needed, [entry for entry in links if entry[2] != "SYMLINK" or entry[1] in kept]


def stripped(binaries: list[Entry]) -> list[Entry]:
    """Stripping corrupts libraries that a wheel's maker has patched, so only Python's own modules get it."""

    def copy(place: str, source: str, kind: str) -> Entry:
        if sys.platform != "linux" or re.search(r"\.libs/|PySide6|shiboken6", place):
            return place, source, kind
        target = WORK / "stripped" / place
        target.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["strip", "--strip-unneeded", "-o", target, source], check=True)
        return place, str(target), kind

    return [copy(*entry) for entry in binaries]


def notices_file(modules: list[Entry], binaries: list[Entry]) -> Entry:
    """An optional import brings in whatever is installed, so the bundle may hold more than the app asks for."""
    owners = metadata.packages_distributions()
    packages = {owner for name, _, _ in modules for owner in owners.get(name.partition(".")[0], ())}
    others = _system_licences(binaries)
    if any("libicu" in place for place, _, _ in binaries):  # Qt's wheel for Linux has it, without its licence
        others["ICU"] = (PACKAGING / "licences" / "ICU.txt").read_text(encoding="utf-8")
    (path := WORK / FILE).write_text(write_notices({*packages, "pyinstaller"}, others), encoding="utf-8")
    return f"quantumarcade/resources/{FILE}", str(path), "DATA"


def _system_licences(binaries: list[Entry]) -> dict[str, str]:
    """Of the libraries taken from a Debian or Ubuntu build machine."""
    names = [f"*/{Path(source).name}" for _, source, _ in binaries if source.startswith(("/lib", "/usr/lib"))]
    if not (names and shutil.which("dpkg")):
        return {}
    owners = subprocess.run(["dpkg", "-S", *names], capture_output=True, text=True, check=False).stdout
    files = {name: Path("/usr/share/doc", name, "copyright") for name in sorted(re.findall(r"(?m)^[^:]+", owners))}
    texts = {
        name: file.read_text("utf-8", "replace") if file.exists() else f"https://tracker.debian.org/pkg/{name}"
        for name, file in files.items()
    }
    # Debian's files only point to the well-known licences, in a folder that other systems lack.
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", "\n".join(texts.values()))
    return texts | {path: Path(path).read_text(encoding="utf-8") for path in sorted(cited) if Path(path).is_file()}
