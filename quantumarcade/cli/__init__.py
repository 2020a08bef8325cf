"""The entry point, and its exit codes. It imports as little as it can, so that the window opens fast."""

import gc
import os
import sys
from collections.abc import Sequence

from quantumarcade import frozen
from quantumarcade.cli.names import SUBCOMMANDS
from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.text import tr

_LIBRARY_SETTINGS = {
    "OPENBLAS_NUM_THREADS": "1",  # our matrices are small, and on a busy machine its threads wait for each other
    "OMP_WAIT_POLICY": "passive",  # as do Aer's, if they spin
    "MIMALLOC_ARENA_RESERVE": "65536",  # in KiB; Qiskit's allocator would reserve 1 GB, half of a 2 GB `ulimit -v`
}


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        frozen.prepare()
    words = list(sys.argv[1:] if arguments is None else arguments)
    tune_libraries()
    try:
        if not words or words[0] not in (*SUBCOMMANDS, "-h", "--help"):
            return _open_window(words)
        from quantumarcade.cli.arguments import run_subcommand
        from quantumarcade.cli.printing import print_result

        print_result(run_subcommand(words))
    except BadInput as error:
        return _fail(str(error), 2)
    except JobFailed as error:
        return _fail(str(error), 1)
    except KeyboardInterrupt:
        return _fail(tr("interrupted"), 130)
    except MemoryError:
        return _fail(tr("there is not enough memory for this. Try fewer qubits, or shots in place of --exact."), 1)
    except Exception as error:
        return _fail(tr("unexpected {kind}: {cause}", kind=type(error).__name__, cause=error), 1)
    return 0


def tune_libraries() -> None:
    """For this program and its workers, before they load. `quantumarcade.damage` leaves its caller's alone."""
    for name, value in _LIBRARY_SETTINGS.items():
        os.environ.setdefault(name, value)


def _fail(message: str, code: int) -> int:
    print(f"quantumarcade: {message}", file=sys.stderr)
    return code


def _open_window(words: list[str]) -> int:
    file = None
    is_booth = False
    if words:
        from quantumarcade.cli.arguments import window_wanted

        file, is_booth = window_wanted(words)

    from quantumarcade.ui.app.system import require_qt

    require_qt()
    gc.disable()  # starting makes no garbage; `run_window` turns it on again
    from quantumarcade.ui.app.start import run_window

    return run_window(file, is_booth)
