"""The app's job runners. Each has its own process, so that a bot or the network never holds up a measurement."""

from quantumarcade.jobs.worker import warm_up
from quantumarcade.ui.running.runner import JobRunner


class Workers:
    def __init__(self) -> None:
        self.simulator = JobRunner(warm_up)
        self.bots = JobRunner()
        self.ionq = JobRunner()

    def stop(self) -> None:
        self.simulator.stop()
        self.bots.stop()
        self.ionq.stop()
