"""The host's worker process, which runs Aer. Aer holds the GIL, and would stall every seat."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.jobs.worker import Call, Reply, start_worker, warm_up
from quantumarcade.text import tr

log = logging.getLogger(__name__)
T = TypeVar("T")
_TRIES = 3


class Helper:
    def __init__(self) -> None:
        self._process, self._pipe = start_worker(warm_up)  # it loads Qiskit while people are still joining
        self._queue = ThreadPoolExecutor(1)
        self._is_stopped = False

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Raises BadInput if the function fails."""
        reply = await asyncio.wrap_future(self._queue.submit(self._ask, Call(function, arguments)))
        if reply.trace:
            log.error("%s failed: %s", function.__name__, reply.trace)
        if reply.kind == "failed":
            raise BadInput(reply.value)
        value: T = reply.value
        return value

    def stop(self) -> None:
        self._is_stopped = True
        self._process.kill()
        self._queue.shutdown(cancel_futures=True)
        self._end_worker()

    def _ask(self, call: Call[Any]) -> Reply:
        """A worker that has died is replaced, and asked again."""
        for _ in range(_TRIES):
            try:
                self._pipe.send(call)
                reply: Reply = self._pipe.recv()
                return reply
            except (EOFError, OSError):
                if self._is_stopped:
                    break
                self._end_worker()
                self._process, self._pipe = start_worker(warm_up)
        raise JobFailed(tr("The helper process stopped before it had finished."))

    def _end_worker(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()
