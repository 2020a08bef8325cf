"""PyInstaller's recipe. Run it through `tasks.py build`, which makes the icons first."""

import shutil
import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

sys.path.insert(0, SPECPATH)  # noqa: F821 - PyInstaller defines it

import contents
import pack_macos
import pack_windows
from common import FOLDER, NAME, ROOT
from icons import ICNS, ICO

found = Analysis(
    [str(ROOT / NAME / "__main__.py")],
    pathex=[str(ROOT)],
    datas=contents.data_files(),
    hiddenimports=contents.hidden_modules(),
    hooksconfig=contents.HOOK_SETTINGS,
    excludes=contents.EXCLUDED_MODULES,
)
binaries, data = contents.without_orphans(contents.trimmed(found.binaries), contents.trimmed(found.datas))
notices = contents.notices_file(found.pure, binaries)
windows = {"icon": str(ICO), "version": pack_windows.version_data()} if sys.platform == "win32" else {}
scripts = contents.start_up_scripts(found.scripts)
program = EXE(PYZ(found.pure), scripts, exclude_binaries=True, name=NAME, console=False, **windows)
folder = COLLECT(program, contents.stripped(binaries), data, [notices], name=NAME)
shutil.copy(notices[1], FOLDER)
shutil.copy(ROOT / "LICENSE", FOLDER / "LICENSE.txt")
if sys.platform == "darwin":
    BUNDLE(folder, name=pack_macos.APP.name, icon=str(ICNS), info_plist=pack_macos.INFO)
