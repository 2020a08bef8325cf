"""The worker process: runs the calls that it is sent, one at a time, on its main thread."""

import ctypes
import gc
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Literal, Protocol, TypeVar

from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.quantum.backends import AER
from quantumarcade.text import Language, current_language, use_language

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

_PR_SET_PDEATHSIG = 1
_KILL_ON_JOB_CLOSE = 0x2000
_EXTENDED_LIMITS = 9
_SAME_ACCESS = 2

T_co = TypeVar("T_co", covariant=True)


class Pipe(Protocol):
    def send(self, obj: object) -> None: ...
    def recv(self) -> Any: ...
    def poll(self, timeout: float | None = ...) -> bool: ...
    def close(self) -> None: ...


@dataclass(frozen=True)
class Call(Generic[T_co]):
    """A function for a worker to run. Its result must pickle."""

    function: Callable[..., T_co]
    arguments: tuple[object, ...] = ()
    streams: bool = False  # the function takes `report`, for partial results
    language: Language = field(default_factory=current_language)  # the caller's


@dataclass(frozen=True)
class Reply:
    kind: Literal["partial", "done", "failed"]
    value: Any
    trace: str = ""


def start_worker(prepare: Callable[[], None] | None) -> tuple["BaseProcess", Pipe]:
    import multiprocessing  # late, to keep it out of the start-up

    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=serve, args=(theirs, prepare), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def serve(pipe: Pipe, prepare: Callable[[], None] | None) -> None:
    die_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window
    if sys.platform != "win32":
        os.nice(5)  # Aer takes every core, and the window must still get its turn
    if prepare:
        gc.disable()  # importing makes little garbage, and no later collection need walk through it
        with suppress(Exception):  # the first call meets the same fault, and reports it
            prepare()
        gc.freeze()
        gc.enable()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_answer(pipe.recv(), pipe))


def warm_up() -> None:
    """Pays for Qiskit's import before a player is waiting for it."""
    from quantumarcade.jobs.local import run_measurement
    from quantumarcade.quantum.circuit import Circuit
    from quantumarcade.quantum.measurement import Measure

    run_measurement(Measure(Circuit(1), shots=1), AER, seed=0)


def _answer(call: Call[object], pipe: Pipe) -> Reply:
    use_language(call.language)
    extra = {"report": lambda value: pipe.send(Reply("partial", value))} if call.streams else {}
    try:
        return Reply("done", call.function(*call.arguments, **extra))
    except (BadInput, JobFailed) as error:
        return Reply("failed", str(error))
    except Exception as error:
        return Reply("failed", f"{type(error).__name__}: {error}", traceback.format_exc())


def die_with_parent() -> None:
    import multiprocessing  # late, since the window imports this module at its start

    if sys.platform == "linux":
        # Works even while Aer holds the GIL, which keeps the thread below from running.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    _join_parents_job()

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _join_parents_job() -> None:
    """Windows' way to the same end: it kills a job's processes when the job's last handle, the parent's, closes."""
    import multiprocessing

    if sys.platform == "win32" and (parent := multiprocessing.parent_process()):
        kernel = ctypes.WinDLL("kernel32")
        handle = ctypes.c_void_p
        kernel.CreateJobObjectW.restype = handle
        job = handle(kernel.CreateJobObjectW(None, None))
        this_process = handle(-1)
        limits = (ctypes.c_uint32 * 36)()  # a 64-bit JOBOBJECT_EXTENDED_LIMIT_INFORMATION
        limits[4] = _KILL_ON_JOB_CLOSE
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, this_process)
        theirs = ctypes.byref(handle())
        if kernel.DuplicateHandle(this_process, job, handle(parent.sentinel), theirs, 0, False, _SAME_ACCESS):
            kernel.CloseHandle(job)
