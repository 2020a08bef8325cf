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
from quantumarcade.text import LANGUAGES

Entry = tuple[str, str, str]  # PyInstaller's: the place in the bundle, the source, and the kind

EXCLUDED_MODULES = [
    *("tkinter", "setuptools", "pkg_resources", "pytest", "hypothesis", "mypy", "rich", "pygments"),
    *("readline", "curses", "sqlite3", "scipy", "PySide6.QtTest", "PySide6.QtDBus"),
    # Figures are only saved, as PNG, SVG or PDF.
    *("matplotlib.backends.backend_qtagg", "matplotlib.backends.qt_compat", "PIL.ImageQt", "PIL.ImageTk"),
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
]
HOOK_SETTINGS = {"matplotlib": {"backends": ["Agg", "SVG", "PDF"]}}
_ANTLR = "antlr4-python3-runtime"

# Qt's plugins for hardware, formats and toolkits that the app never uses. Each brings libraries of its own.
_UNUSED = re.compile(
    rf"PySide6/(Qt/)?(translations/(?!qtbase_({'|'.join(LANGUAGES)})\.qm)|plugins/("
    r"egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations|wayland-graphics-integration-client"
    r"|imageformats/(?!(lib)?qsvg)|platformthemes/libqgtk3|platforminputcontexts/(lib)?qtvirtualkeyboard"
    r"|platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|direct2d)))"
    r"|opengl32sw|mpl-data/(images/|sample_data/|fonts/(afm/|pdfcorefonts/|ttf/(cm|STIX|DejaVuSerif)))"
    r"|DejaVuSans(-BoldOblique|Mono-)|pyqtgraph/icons/peegee/"
    r"|resources/locale/.*\.(po|md)$"
)
# Every Linux desktop has these, and its own drivers, fonts and settings need its own versions.
_FROM_THE_DESKTOP = re.compile(
    r"lib(stdc\+\+|gcc_s|z|fontconfig|freetype|glib-2\.0|gthread-2\.0|dbus-1|X11|X11-xcb|wayland-[a-z]+)\.so"
)


def hidden_modules() -> list[str]:
    """Games are imported by name, and so are Qiskit's transpiler stages."""
    stages = {entry.module for entry in metadata.distribution("qiskit").entry_points}
    for_msgspec = ["msgspec._utils", "copy", "datetime", "decimal", "uuid"]  # its C extension imports these
    for_miniaudio = ["_cffi_backend"]  # likewise
    others = [*for_msgspec, *for_miniaudio, "antlr4", "matplotlib.figure"]
    return [*collect_submodules("quantumarcade"), *sorted(stages), *others]


def data_files() -> list[tuple[str, str]]:
    return [
        (str(ROOT / "resources"), "quantumarcade/resources"),
        (str(PACKAGING / "stand_ins" / "scipy" / "__init__.py"), "scipy"),
        *collect_data_files("quantumarcade"),
        *collect_data_files("qiskit", includes=["VERSION.txt", "qasm/libs/*"]),
        *collect_data_files("qiskit_aer", includes=["VERSION.txt"]),
        *_qasm_parser(),
        *(entry for name in ("qiskit", "qiskit-ionq", _ANTLR) for entry in copy_metadata(name)),
    ]


def _qasm_parser() -> list[tuple[str, str]]:
    """openqasm3 has a parser for each ANTLR release, and loads the installed release's from its source files."""
    major, minor, *_ = metadata.version(_ANTLR).split(".")
    sources = ["_antlr/__init__.py", f"_antlr/_{major}_{minor}/*.py"]
    return list(collect_data_files("openqasm3", include_py_files=True, includes=sources))


def start_up_scripts(scripts: list[Entry]) -> list[Entry]:
    """PyInstaller's hook gives matplotlib a new folder at each start, which only a one-file app needs. The fonts
    would be listed anew each time, and every killed worker would leave its folder behind."""
    return [entry for entry in scripts if entry[0] != "pyi_rth_mplconfig"]


def trimmed(entries: list[Entry]) -> list[Entry]:
    def is_wanted(place: str) -> bool:
        is_record = place.endswith((".dist-info/RECORD", "direct_url.json"))  # they name the build's own folders
        return not (is_record or _UNUSED.search(place) or _FROM_THE_DESKTOP.match(place))

    return [entry for entry in entries if is_wanted(Path(entry[0]).as_posix())]


def without_orphans(binaries: list[Entry], links: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """On Linux, drops the libraries that only trimmed ones needed, and the links to them."""
    if sys.platform != "linux":
        return binaries, links
    libraries: dict[str, list[Entry]] = {}  # numpy and Aer each have their own copy of some
    needed = []
    for entry in binaries:
        if entry[2] != "BINARY" or re.search("/plugins/|libpython", entry[0]):
            needed.append(entry)
        else:
            libraries.setdefault(Path(entry[0]).name, []).append(entry)
    for entry in needed:
        headers = subprocess.run(["objdump", "-p", entry[1]], capture_output=True, text=True, check=False).stdout
        needed += [copy for name in re.findall(r"NEEDED +(\S+)", headers) for copy in libraries.pop(name, ())]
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
