"""The host's worker process, which runs Aer. Aer holds the GIL, and would stall every seat."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from quantumarcade.errors import JobFailed
from quantumarcade.jobs.worker import become_a_worker, warm_up
from quantumarcade.text import Language, current_language, tr, use_language

log = logging.getLogger(__name__)
T = TypeVar("T")
_TRIES = 3


def _prepare(language: Language) -> None:
    use_language(language)
    become_a_worker(warm_up)


class Helper:
    def __init__(self) -> None:
        self._pool = self._start()

    def _start(self) -> ProcessPoolExecutor:
        pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare, (current_language(),))
        pool.submit(int)  # so that it loads Qiskit while people are still joining
        return pool

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        """A worker that has died is replaced, and the call is made again."""
        for _ in range(_TRIES):
            pool = self._pool
            try:
                return await asyncio.wrap_future(pool.submit(function, *arguments))
            except BrokenProcessPool:
                log.error("The room's worker died during %s", function.__name__)
                if pool is self._pool:
                    self._pool = self._start()
        raise JobFailed(tr("The helper process stopped before it had finished."))

    def stop(self) -> None:
        self._pool.shutdown(cancel_futures=True)
