"""Linux's downloads: an archive that needs no administrator, and a .deb."""

import platform
import shutil
from pathlib import Path

from common import FOLDER, NAME, PACKAGING, SUMMARY, TITLE, VERSION, WORK, download, run
from icons import SVG

_FILES = PACKAGING / "linux"
_DEPENDS = (
    "libstdc++6, libgcc-s1, zlib1g, libgl1, libegl1, libx11-6, libx11-xcb1, libxcb1, libglib2.0-0, libdbus-1-3, "
    "libwayland-client0, libwayland-cursor0, libfontconfig1, libfreetype6, fonts-dejavu-core | fonts-noto-core"
)


def pack() -> list[Path]:
    return [_archive(), *([_deb()] if shutil.which("dpkg-deb") else [])]


def _staged(name: str, inside: str) -> Path:
    """A new folder, with the app in it at `inside`."""
    shutil.rmtree(stage := WORK / name, ignore_errors=True)
    shutil.copytree(FOLDER, stage / inside, symlinks=True)
    return stage


def _archive() -> Path:
    stage, target = _staged("archive", NAME), download("linux", ".tar.xz")
    shutil.copytree(_FILES, stage / NAME, dirs_exist_ok=True)
    shutil.copy(SVG, stage / NAME / f"{NAME}.svg")
    run("tar", "--owner=0", "--group=0", "--mode=a+rX,go-w", "-I", "xz -T0", "-cf", target, "-C", stage, NAME)
    return target


def _deb() -> Path:
    stage, target = _staged("deb", f"opt/{NAME}"), download("linux", ".deb")
    for source, place in (
        (_FILES / f"{NAME}.desktop", f"applications/{NAME}.desktop"),
        (_FILES / f"{NAME}.xml", f"mime/packages/{NAME}.xml"),
        (SVG, f"icons/hicolor/scalable/apps/{NAME}.svg"),
        (FOLDER / "NOTICES.txt", f"doc/{NAME}/copyright"),
    ):
        (path := stage / "usr/share" / place).parent.mkdir(parents=True)
        shutil.copy(source, path)
    (stage / "usr/bin").mkdir()
    (stage / "usr/bin" / NAME).symlink_to(f"/opt/{NAME}/{NAME}")
    glibc = platform.libc_ver()[1]
    control = {
        "Package": NAME,
        "Version": VERSION,
        "Architecture": run("dpkg", "--print-architecture").strip(),
        "Maintainer": f"The {TITLE} project",
        "Section": "education",
        "Priority": "optional",
        "Installed-Size": sum(path.lstat().st_size for path in stage.rglob("*")) // 1024,
        "Depends": f"libc6 (>= {glibc}), {_DEPENDS}",
        "Description": f"{SUMMARY}\n Games and puzzles in which every measurement runs on a quantum simulator.",
    }
    (stage / "DEBIAN").mkdir()
    (stage / "DEBIAN/control").write_text("".join(f"{key}: {value}\n" for key, value in control.items()))
    run("chmod", "-R", "a+rX,go-w", stage)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", stage, target)
    return target
