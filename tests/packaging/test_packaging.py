"""The build itself runs in .ci/run. These are its parts that the Linux build does not exercise."""

import io
import os
import plistlib
import shutil
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage, QImageReader

import icons
import pack_macos
from common import PACKAGING
from quantumarcade import frozen
from quantumarcade.errors import JobFailed
from quantumarcade.notices import write_notices
from quantumarcade.ui.app.system import require_libraries
from quantumarcade.ui.app.top_bar import ABOUT


@pytest.mark.parametrize(
    ("kind", "sides"), [("ico", [16, 24, 32, 48, 64, 256]), ("icns", [32, 64, 128, 256, 512, 1024])]
)
def test_another_reader_finds_every_size_in_the_icon(qapp, tmp_path, kind, sides):
    (path := tmp_path / f"app.{kind}").write_bytes(getattr(icons, kind)())
    reader = QImageReader(str(path))
    pictures = [reader.jumpToImage(index) and reader.read() for index in range(reader.imageCount())]
    assert [picture.width() for picture in pictures] == sides
    assert pictures[-1].convertToFormat(QImage.Format.Format_ARGB32).pixelColor(128, 128).alpha() == 255


def test_the_plist_opens_the_file_types_that_it_declares():
    info = plistlib.loads(plistlib.dumps(pack_macos.INFO))
    declared = info["UTExportedTypeDeclarations"]
    suffixes = [each["UTTypeTagSpecification"]["public.filename-extension"] for each in declared]
    assert suffixes == [["qarcade"], ["qassignment", "qhandin"]]
    opened = [each["LSItemContentTypes"] for each in info["CFBundleDocumentTypes"]]
    assert opened == [[each["UTTypeIdentifier"]] for each in declared]


@pytest.mark.skipif(sys.platform != "linux", reason="a desktop entry is Linux's")
def test_the_menu_script_escapes_its_folder_and_cleans_up(tmp_path):
    folder, data = tmp_path / "é 100% $x", tmp_path / "data"
    shutil.copytree(PACKAGING / "linux", folder)
    shutil.copy(icons.SVG, folder / "quantumarcade.svg")
    environment = os.environ | {"XDG_DATA_HOME": str(data)}
    subprocess.run([folder / "add-to-menu.sh"], env=environment, check=True)
    entry = (data / "applications/quantumarcade.desktop").read_text(encoding="utf-8")
    assert f'Exec="{tmp_path}/é 100%% \\\\$x/quantumarcade" %f\n' in entry
    subprocess.run([folder / "add-to-menu.sh", "--remove"], env=environment, check=True)
    assert not list(data.rglob("quantumarcade.*"))


def test_about_lists_the_libraries_in_use_with_their_licences(arcade):
    arcade.window.show_tab(ABOUT)
    text = arcade.window.pages[ABOUT].licences.toPlainText()
    listed = dict(line.split(" ", 1) for line in text.split("\n\n")[1].splitlines())
    assert "Apache" in listed["qiskit"]
    assert "LGPL" in listed["PySide6_Essentials"]
    assert "scipy" in listed  # only Qiskit asks for it
    assert "pytest" not in listed
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text


def test_the_notices_take_further_libraries_and_print_a_shared_licence_once():
    text = write_notices(["pytest"], {"liba": "Their terms.", "libb": "Their terms."})
    assert "\npytest " in text
    assert "== liba, libb ==" in text
    assert text.count("Their terms.") == 1


def test_redirected_output_is_utf_8_and_a_missing_stream_is_replaced(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["quantumarcade"])
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), "cp1252"))
    monkeypatch.setattr(sys, "stderr", None)
    frozen.prepare()
    print("|0⟩ é", end="", flush=True)
    with sys.stderr:
        print("|0⟩ é", file=sys.stderr)
    assert written.getvalue() == "|0⟩ é".encode()


def test_a_bundled_library_is_never_among_those_to_install(monkeypatch, tmp_path):
    (tmp_path / "libbundled.so.1").touch()
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    with pytest.raises(JobFailed, match="apt-get install absent9\n"):
        require_libraries({"libbundled.so.1": "bundled1", "libabsent.so.9": "absent9"})
