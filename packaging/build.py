"""Freezes the app into dist/quantumarcade/, tests that program, and packs this system's downloads."""

import json
import os
import shutil
import sys
import tempfile

import pack_linux
import pack_macos
import pack_windows
from common import DIST, FOLDER, PACKAGING, PROGRAM, WORK, run
from icons import write_icons
from quantumarcade.games import GAMES
from quantumarcade.ui.app.system import require_libraries_to_bundle

_MOST_UNPACKED, _MOST_DOWNLOAD = 290 * 2**20, 130 * 10**6  # on Linux


def freeze() -> None:
    require_libraries_to_bundle()
    shutil.rmtree(DIST, ignore_errors=True)
    write_icons()
    options = ("--noconfirm", "--clean", "--log-level=WARN", "--distpath", DIST, "--workpath", WORK / "pyinstaller")
    run(sys.executable, "-m", "PyInstaller", *options, PACKAGING / "quantumarcade.spec")


def self_test() -> None:
    """Away from the checkout and from Python's variables, so that only what was bundled can be found."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    program = pack_macos.PROGRAM if sys.platform == "darwin" else PROGRAM
    with tempfile.TemporaryDirectory() as elsewhere:
        printed = run(program, "self-test", "--screenshots", WORK / "screenshots", cwd=elsewhere, env=environment)
    print(printed.strip())
    if json.loads(printed)["games"] != dict.fromkeys(GAMES, "ok"):
        sys.exit("The packaged program did not play every game.")


def main(*flags: str) -> None:
    if set(flags) - {"--folder"}:
        sys.exit("The only flag is --folder, which leaves out the downloads.")
    freeze()
    if sys.platform == "darwin":
        pack_macos.sign_app()  # first, since the hardened runtime can break it
    self_test()
    unpacked = sum(path.lstat().st_size for path in FOLDER.rglob("*"))
    print(f"{FOLDER.name}/: {unpacked / 2**20:.0f} MiB")
    packer = {"win32": pack_windows.pack, "darwin": pack_macos.pack}.get(sys.platform, pack_linux.pack)
    sizes = {path.name: path.stat().st_size for path in ([] if flags else packer())}
    for name, size in sizes.items():
        print(f"{name}: {size / 1e6:.0f} MB")
    if sys.platform == "linux" and (unpacked > _MOST_UNPACKED or max(sizes.values(), default=0) > _MOST_DOWNLOAD):
        sys.exit("That is over the limit of 290 MiB unpacked and 130 MB to download.")


if __name__ == "__main__":
    main(*sys.argv[1:])
