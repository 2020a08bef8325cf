"""Drives a `RemoteRun` in the window. Each errand is one short call, so a job that waits for hours holds up nothing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer

from quantumarcade.jobs.remote_run import Errand, RemoteRun, Stage
from quantumarcade.ui.running.gate import Gate
from quantumarcade.ui.running.link import Link
from quantumarcade.ui.running.pace import Pace


class RemoteDriver:
    """It lives for as long as its run has errands, even once its owner has left."""

    def __init__(self, run: RemoteRun, link: Link, gate: Gate, pace: Pace) -> None:
        self.run = run
        self.gate = gate
        self.on_change: Callable[[], None] = lambda: None
        self.on_delivery: Callable[[], None] = lambda: None
        self.on_offer_end: Callable[[], object] = lambda: None
        self._link = link
        self._pace = pace

    def do(self, step: Callable[[], None]) -> None:
        """Takes one of the run's steps, and sees to what follows from it."""
        run = self.run
        stage = run.stage
        offer = run.offer
        step()
        if run.offer != offer:
            self.on_offer_end()
            self.on_offer_end = lambda: None
        if run.stage is Stage.DELIVERED and stage is not Stage.DELIVERED:
            self.on_delivery()
            return
        errand = run.take_errand()
        self.on_change()
        if errand and errand.wait:
            QTimer.singleShot(round(self._pace.poll * errand.wait), self._link, partial(self._send, errand))
        elif errand:
            self._send(errand)

    def leave(self, cancel: bool) -> None:
        self.on_change = lambda: None
        self.do(partial(self.run.leave, cancel))

    def _send(self, errand: Errand[Any]) -> None:
        if self.run.wants(errand):
            self._link.ask(errand.request, lambda answer: self.do(partial(self.run.answer, errand, answer)))
