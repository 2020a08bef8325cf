"""The app's job runners. Each has its own process, so that a bot or the network never holds up a measurement."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quantumarcade.ui.running.runner import JobRunner


class Workers:
    """Each runner is built on first use, to keep it out of the start-up."""

    def __init__(self) -> None:
        self._built: list[JobRunner] = []

    @cached_property
    def simulator(self) -> "JobRunner":
        from quantumarcade.jobs.worker import warm_up

        return self._build(warm_up)

    @cached_property
    def bots(self) -> "JobRunner":
        return self._build()

    @cached_property
    def ionq(self) -> "JobRunner":
        return self._build()

    def stop(self) -> None:
        for runner in self._built:
            runner.stop()

    def _build(self, prepare: Callable[[], None] | None = None) -> "JobRunner":
        from quantumarcade.ui.running.runner import JobRunner

        runner = JobRunner(prepare)
        self._built.append(runner)
        return runner
