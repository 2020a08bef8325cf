"""Ways to have the system itself refuse the writes to a data folder."""

import ctypes
import os
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

_CAPABILITIES_V3, _OVERRIDE_PERMISSIONS = 0x20080522, 1 << 1


@contextmanager
def no_file_may_grow(home):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def bind_root_by_permissions(bound):
    """Root gives up, on this thread, its right to ignore them."""
    if sys.platform == "linux" and os.geteuid() == 0:
        libc, header, sets = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(_CAPABILITIES_V3), (ctypes.c_uint32 * 6)()
        assert libc.capget(header, sets) == 0
        sets[0] = sets[1] & ~_OVERRIDE_PERMISSIONS if bound else sets[1]
        assert libc.capset(header, sets) == 0


@contextmanager
def no_permission(home):
    modes = {path: path.stat().st_mode for path in (home, *home.rglob("*"))}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    bind_root_by_permissions(True)
    try:
        yield
    finally:
        bind_root_by_permissions(False)
        for path, mode in modes.items():
            with suppress(FileNotFoundError):
                path.chmod(mode)


@contextmanager
def full_mount(home):
    with (filler := home.with_name("filler")).open("wb", buffering=0) as file, pytest.raises(OSError, match="space"):
        while True:
            file.write(bytes(4096))
    yield
    filler.unlink()


@contextmanager
def read_only_mount(home):
    subprocess.run(["mount", "--bind", "-o", "ro", home, home], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", home], check=True)
