"""What the parts of the self-test share: waiting on the window, and failing with a cause."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.jobs.worker import Call
from quantumarcade.ui.running.runner import Job, JobRunner

_PATIENCE_SECONDS = 120


class Probe:
    """Qt hands an exception in a slot or in painting to a hook, and carries on. Inside `with`, it is a failure."""

    def __init__(self, subject: str) -> None:
        self._subject = subject
        self._faults: list[str] = []
        self._picture: tuple[QPixmap, Path] | None = None

    def __enter__(self) -> Self:
        self._hook = sys.excepthook
        sys.excepthook = lambda kind, error, _: self._faults.append(f"{kind.__name__}: {error}")
        return self

    def __exit__(self, *_: object) -> None:
        sys.excepthook = self._hook
        if self._picture:
            self._save_picture(*self._picture)
        self.raise_faults()

    def failure(self, cause: str) -> JobFailed:
        return JobFailed(f"self-test: {self._subject}: {cause}")

    def expect(self, condition: object, otherwise: str) -> None:
        if not condition:
            raise self.failure(otherwise)

    def raise_faults(self) -> None:
        if self._faults:
            raise self.failure(self._faults[0])

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        loop = QEventLoop()
        ticker = QTimer(loop, interval=5)
        ticker.timeout.connect(loop.quit)
        ticker.start()
        while True:
            loop.exec()
            self.raise_faults()
            if condition():
                return
            self.expect(time.monotonic() < deadline, f"nothing happened for {_PATIENCE_SECONDS} seconds")

    def call(self, runner: JobRunner, function: Callable[..., Any], *arguments: Any) -> Any:
        """Runs a function in that runner's worker, and waits for its answer."""
        answers: list[Any] = []
        runner.submit(Job(Call(function, arguments), answers.append, self._faults.append))
        self.wait_until(lambda: answers)
        return answers[0]

    def take_picture(self, window: QWidget, folder: Path | None) -> None:
        """The last one taken is saved, at the end of `with`."""
        if folder:
            self.wait_until(lambda: True)  # lets the layout settle
            self._picture = (window.grab(), folder)

    def _save_picture(self, picture: QPixmap, folder: Path) -> None:
        if not picture.save(str(folder / f"{self._subject}.png")):
            raise BadInput(f"--screenshots: can't write to {folder}.")
