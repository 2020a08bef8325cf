"""Starts a room's host, keeps the teacher's line to it, and starts it again if it dies."""

import multiprocessing
import os
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from quantumarcade.jobs.worker import Pipe
from quantumarcade.room import wire
from quantumarcade.room.address import Address
from quantumarcade.room.process import CLOSE, RESULTS, host_for_a_window
from quantumarcade.text import current_language, tr

if TYPE_CHECKING:
    from quantumarcade.ui.room.link import RoomLink

_POLL_MILLISECONDS = 50
_MOST_RESTARTS = 5  # in a row, without the room coming up


class Hosting(QObject):
    opened = Signal()
    heard = Signal(object)
    results_written = Signal(object)  # their folder
    stopped = Signal(str)  # why, unless the teacher closed it

    def __init__(self, journal: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.journal = journal
        self.address: Address | None = None
        self.process: BaseProcess | None = None
        self._pipe: Pipe | None = None
        self._link: RoomLink | None = None
        self._token = os.urandom(16).hex()
        self._bind = ""
        self._restarts = 0
        self._is_closing = False
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self._listen)

    def open(self, bind: str) -> None:
        self._bind = bind
        self._restarts = 0
        self._is_closing = False
        self._start()

    def send(self, message: wire.FromTeacher) -> bool:
        return self._link is not None and self._link.send(message)

    def ask_for_results(self) -> None:
        self._ask(RESULTS)

    def close_room(self) -> None:
        self._is_closing = True
        self._ask(CLOSE)

    def stop(self) -> None:
        """The room can be resumed."""
        self._poll.stop()
        self.address = None
        if self._link:
            self._link.stop()
            self._link.deleteLater()
        self._link = None
        self._end_process()

    def _ask(self, request: str) -> None:
        if self._pipe and self.process and self.process.is_alive():
            self._pipe.send(request)

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        arguments = (theirs, self.journal, self._bind, self._token, current_language())
        self.process = context.Process(target=host_for_a_window, args=arguments)  # no daemon: it has a worker
        self.process.start()
        theirs.close()
        self._poll.start()

    def _end_process(self) -> None:
        if self.process and self._pipe:
            self.process.kill()
            self.process.join()
            self._pipe.close()
        self.process = None
        self._pipe = None

    def _listen(self) -> None:
        assert self._pipe
        try:
            news = self._pipe.recv() if self._pipe.poll() else None
        except (EOFError, OSError):
            self._restart()
            return
        if isinstance(news, Address):
            self._come_up(news)
        elif isinstance(news, str):
            self._give_up(news)
        elif isinstance(news, Path):
            if self._is_closing and not self.journal.exists():
                self._give_up("")
            self.results_written.emit(news)

    def _come_up(self, address: Address) -> None:
        # Late, since most visits to the Class tab open no room.
        from quantumarcade.room.client import Client
        from quantumarcade.ui.room.link import RoomLink

        self._restarts = 0
        self.address = address
        if self._link is None:
            self._link = RoomLink(Client(address, "", lambda _: self._token, "teacher"), self)
            self._link.heard.connect(self.heard)
            self._link.ended.connect(self._give_up)
            self._link.start()
        self.opened.emit()

    def _restart(self) -> None:
        self._end_process()
        self._restarts += 1
        if self._restarts > _MOST_RESTARTS or self._is_closing:
            self._give_up(tr("The room's host keeps stopping. The log in the data folder may say why."))
        else:
            self._start()

    def _give_up(self, cause: str) -> None:
        self.stop()
        self.stopped.emit(cause)
