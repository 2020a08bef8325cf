"""The Lab's reading and writing, which a worker does."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from quantumarcade.jobs.worker import Call
from quantumarcade.ui.running.runner import Job
from quantumarcade.ui.running.workers import Workers

T = TypeVar("T")


class FileJobs:
    """True while some have yet to be answered."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._jobs: list[Job[Any]] = []

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def submit(self, call: Call[T], done: Callable[[T], None], failed: Callable[[str], None]) -> None:
        def answered(then: Callable[[Any], None], value: object) -> None:
            self._jobs.remove(job)
            then(value)

        job = Job(call, partial(answered, done), partial(answered, failed))
        self._jobs.append(job)
        self._workers.simulator.submit(job)

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancel()
