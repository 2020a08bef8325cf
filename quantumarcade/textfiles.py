"""Reads text files, also after a Windows editor has saved them, and writes files whole or not at all."""

import codecs
import errno
import os
import stat
from contextlib import suppress
from pathlib import Path

from quantumarcade.errors import BadInput
from quantumarcade.text import tr

MAX_FILE_BYTES = 8_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadInput(tr("The file can't be read: {cause}.", cause=error.strerror)) from None
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(tr("The file is larger than the limit of 8 MB."))
    return decode(data)


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError:
        # Notepad's "ANSI". Only names can hold letters outside ASCII.
        return data.decode(encoding or "cp1252", errors="replace")


def write_atomically(path: Path, content: str | bytes) -> None:
    """The file holds either all of its old content or all of the new, whenever the power goes."""
    data = content.encode() if isinstance(content, str) else content
    target = Path(os.path.realpath(path))  # a link stays a link
    permissions = _permissions_to_keep(target)
    # Always the same name, so that the next write clears what a crash left.
    draft = target.parent / f".{target.name[:60]}.tmp"
    draft.unlink(missing_ok=True)
    try:
        with draft.open("xb") as file:
            if permissions is not None:
                with suppress(OSError):  # a USB stick may have none to set
                    draft.chmod(permissions)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def _permissions_to_keep(path: Path) -> int | None:
    """None for a new file. A read-only file is refused, though its folder would let it be replaced."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return None
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    return stat.S_IMODE(mode)
