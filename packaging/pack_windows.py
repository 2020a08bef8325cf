"""Windows' downloads: a portable zip, and an installer that needs no administrator."""

import os
import shutil
from pathlib import Path
from typing import Any

from common import DIST, FOLDER, NAME, PACKAGING, PROGRAM, TITLE, VERSION, download, run
from icons import ICO


def version_data() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    fields = {
        "FileDescription": TITLE,
        "ProductName": TITLE,
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
        "OriginalFilename": PROGRAM.name,
        "LegalCopyright": "Apache License 2.0",
    }
    english = info.StringTable("040904B0", [info.StringStruct(*each) for each in fields.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([english]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])],
    )


def pack() -> list[Path]:
    portable = Path(shutil.make_archive(str(download("windows", "-portable")), "zip", DIST, NAME))
    installer = download("windows", "-setup.exe")
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    names = {"VERSION": VERSION, "FOLDER": FOLDER, "ICON": ICO, "TARGET": installer}
    run(
        shutil.which("makensis", path=usual_place) or "makensis",
        "-V2",
        *(f"-D{name}={value}" for name, value in names.items()),
        PACKAGING / "installer.nsi",
    )
    return [portable, installer]
