"""Reads text files, also after a Windows editor has saved them, and writes files whole or not at all."""

import errno
import json
import os
import stat
from contextlib import suppress
from pathlib import Path

from quantumarcade.errors import BadInput
from quantumarcade.file_limit import MAX_FILE_BYTES
from quantumarcade.text import tr


def read_text(path: Path) -> str:
    return decode(_read_bytes(path))


def read_own_text(path: Path) -> str:
    """The app writes plain ASCII, which needs no decoder loaded. An editor may have saved it otherwise since."""
    data = _read_bytes(path)
    return data.decode() if data.isascii() and b"\0" not in data else decode(data)


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadInput(tr("The file can't be read: {cause}.", cause=error.strerror)) from None
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(tr("The file is larger than the limit of 8 MB."))
    return data


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, or else Notepad's "ANSI"."""
    from charset_normalizer import from_bytes  # late, to keep it out of the start-up

    # With a sample of one byte, an encoding wins by being valid, not by looking likely.
    unicode = json.detect_encoding(data).removesuffix("-sig")
    found = from_bytes(
        data, steps=1, chunk_size=1, threshold=1e9, cp_isolation=[unicode, "cp1252"], preemptive_behaviour=False
    ).best()
    if found is None:
        raise BadInput(tr("The file holds no text."))
    return str(found)


class TooLarge(OSError):
    """To a file's writer, the app's own limit is one more way for the write to fail."""


def require_readable(text: str) -> None:
    """For a file that the app may be asked to open again."""
    if len(text.encode()) > MAX_FILE_BYTES:
        raise TooLarge(errno.EFBIG, tr("it would be larger than the limit of 8 MB, and could not be opened again"))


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
