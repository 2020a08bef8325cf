import codecs
import json
import stat
import sys

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from quantumarcade.file_limit import MAX_FILE_BYTES
from quantumarcade.textfiles import decode, write_atomically

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and permissions")

ENCODINGS = [
    (b"", "utf-8"),
    (b"", "utf-16-le"),
    (b"", "utf-16-be"),
    (b"", "cp1252"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
]
WORDS = ["Ann", "Zoë’s €", "ÉLÈVE", "São João", "½ × ¼", "🎲🎲🃏", "李雷", "さくら", "שלום", "مريم", "Привет", "|0⟩"]
titles = st.lists(st.sampled_from(WORDS), min_size=1, max_size=12).map(" ".join)
files = st.one_of(
    titles.map(lambda title: json.dumps({"format": 1, "title": title}, ensure_ascii=False)),
    titles.map(lambda title: f"// {title}\r\nqreg q[1];"),
    titles.map(lambda title: f'{{"cols":[["•","X"],["{title}"]]}}'),
)


@settings(max_examples=600)
@given(files, st.sampled_from(ENCODINGS))
@example("// 🎲🎲🃏\nqreg q[1];", (b"", "utf-8"))  # a detector that goes by likelihood takes these for UTF-16
@example('{"cols":[["•","X"],["ÀÉÎÕÜ مريم"]]}', (b"", "utf-8"))
def test_a_file_reads_the_same_in_every_encoding(text, encoding):
    mark, name = encoding
    assume(text.encode(name, errors="replace").decode(name) == text)
    assert decode(mark + text.encode(name)) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_valid_utf_8_is_never_misread(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
def test_one_accent_at_the_end_of_the_largest_file(encoding):
    line = "h q[0];\n"
    text = line * (MAX_FILE_BYTES // len(line.encode(encoding)) - 2) + "// Zoë"
    is_same = decode(text.encode(encoding)) == text  # or pytest would list the differences
    assert is_same


def test_a_write_leaves_only_its_file_even_after_a_crash(tmp_path):
    (tmp_path / ".game.tmp").write_text("half")
    write_atomically(tmp_path / "game", "Zoë\n")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"game": "Zoë\n".encode()}


def test_a_failed_write_leaves_nothing(tmp_path):
    (tmp_path / "game").mkdir()
    with pytest.raises(OSError):
        write_atomically(tmp_path / "game", "new")
    assert [path.name for path in tmp_path.iterdir()] == ["game"]


@posix_only
def test_a_write_keeps_the_permissions(tmp_path):
    path = tmp_path / "game"
    path.write_text("old")
    path.chmod(0o640)
    write_atomically(path, "new")
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


@posix_only
def test_a_write_follows_a_link(tmp_path):
    (tmp_path / "game").write_text("old")
    (tmp_path / "link").symlink_to("game")
    write_atomically(tmp_path / "link", "new")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "game").read_text() == "new"
