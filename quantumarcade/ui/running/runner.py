"""The job runner: a thread that feeds one worker process and passes its replies to the window."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from PySide6.QtCore import Qt, QThread, Signal

from quantumarcade.jobs.worker import Call, Pipe, Reply, start_worker
from quantumarcade.text import tr

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.02
# A new worker takes a second to start, so a cancelled job gets a moment to end by itself.
_GRACE_POLLS = 15

T = TypeVar("T")


@dataclass(eq=False)
class Job(Generic[T]):
    """A call for a worker, and who hears of its end."""

    call: Call[T]
    on_done: Callable[[T], None]
    on_failed: Callable[[str], None]
    on_partial: Callable[[Any], None] = lambda _: None
    cancelled: threading.Event = field(default_factory=threading.Event)

    def cancel(self) -> None:
        """None of its callbacks runs after this, even for a reply that is already on its way."""
        self.cancelled.set()


class JobRunner(QThread):
    """Runs jobs in order. The callbacks run on the window's thread."""

    _replied = Signal(object, object)

    def __init__(self, prepare: Callable[[], None] | None = None) -> None:
        super().__init__()
        self._prepare = prepare
        self._jobs: SimpleQueue[Job[Any] | Literal["rest"] | None] = SimpleQueue()
        self._stopping = threading.Event()
        self._worker: tuple[BaseProcess, Pipe] | None = None
        self._replied.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def worker_pid(self) -> int | None:
        worker = self._worker
        return worker[0].pid if worker else None

    def wake(self) -> None:
        """Starts the worker ahead of its first job."""
        if not self._stopping.is_set():
            self.start()

    def submit(self, job: Job[T]) -> Job[T]:
        self._jobs.put(job)
        self.wake()
        return job

    def rest(self) -> None:
        """Gives the worker's memory back after the jobs so far. A later job starts another worker."""
        self._jobs.put("rest")

    def stop(self) -> None:
        self._stopping.set()
        self._jobs.put(None)
        self.wait()

    def _deliver(self, job: Job[T], reply: Reply) -> None:
        if not job.cancelled.is_set() and not self._stopping.is_set():
            match reply.kind:
                case "partial":
                    job.on_partial(reply.value)
                case "done":
                    job.on_done(reply.value)
                case "failed":
                    job.on_failed(reply.value)

    # The rest runs on the runner's thread.

    def run(self) -> None:
        try:
            self._restart_early()
            while (job := self._jobs.get()) and not self._stopping.is_set():
                if job == "rest":
                    self._end_worker()
                elif not job.cancelled.is_set():
                    self._run_job(job)
        finally:
            self._end_worker()

    def _run_job(self, job: Job[T]) -> None:
        try:
            pipe = self._live_pipe()
            pipe.send(job.call)
            if self._relay(job, pipe):
                return
        except (EOFError, ConnectionError):
            log.error("The worker died during %s", job.call.function.__name__)
            self._replied.emit(job, Reply("failed", tr("The helper process stopped before it had finished.")))
        except Exception as error:
            log.exception("Could not run %s", job.call.function.__name__)
            self._replied.emit(job, Reply("failed", tr("The job could not start: {cause}", cause=error)))
        self._end_worker()
        self._restart_early()

    def _relay(self, job: Job[T], pipe: Pipe) -> bool:
        """False if the job was abandoned. Aer can't be interrupted, so its process then has to go."""
        grace = _GRACE_POLLS
        while grace and not self._stopping.is_set():
            if not pipe.poll(_POLL_SECONDS):
                grace -= job.cancelled.is_set()
                continue
            reply: Reply = pipe.recv()
            if reply.kind == "failed":
                log.error("%s failed: %s\n%s", job.call.function.__name__, reply.value, reply.trace)
            self._replied.emit(job, reply)
            if reply.kind != "partial":
                return True
        return False

    def _restart_early(self) -> None:
        if not self._stopping.is_set():
            with suppress(OSError):  # the next job tries again, and reports it
                self._live_pipe()

    def _live_pipe(self) -> Pipe:
        if self._worker and not self._worker[0].is_alive():
            self._end_worker()
        if self._worker is None:
            self._worker = start_worker(self._prepare)
        return self._worker[1]

    def _end_worker(self) -> None:
        if self._worker:
            process, pipe = self._worker
            self._worker = None
            process.kill()
            process.join()
            pipe.close()
