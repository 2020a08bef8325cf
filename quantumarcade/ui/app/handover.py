"""A file that is double-clicked while the app is open goes to that window, not to a second one."""

import ctypes
import hashlib
import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_SECONDS = 10  # the other copy may still be starting
_ANY_PROCESS = -1


def _address(home: Path) -> str:
    return "quantumarcade-" + hashlib.sha256(os.fsencode(home.resolve())).hexdigest()[:16]


def hand_over(home: Path, file: Path, patience: float = _PATIENCE_SECONDS) -> bool:
    """True once the copy that holds `home` has said that it has the file."""
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    socket = QLocalSocket()
    deadline = time.monotonic() + patience
    while True:
        socket.connectToServer(_address(home))
        if socket.waitForConnected(500):
            break
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    socket.write(os.fsencode(file.absolute()) + b"\0")
    return socket.waitForReadyRead(round(1000 * patience))


class FileReceiver(QObject):
    """Takes the files that later launches hand over.

    Only the holder of the folder's lock makes one, so an address that is taken was left by a crash.
    """

    received = Signal(object)  # a Path

    def __init__(self, home: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        QLocalServer.removeServer(_address(home))
        self._server.listen(_address(home))

    def close(self) -> None:
        self._server.close()

    def _answer(self) -> None:
        socket = self._server.nextPendingConnection()
        socket.disconnected.connect(socket.deleteLater)
        heard = bytearray()

        def listen() -> None:
            heard.extend(socket.readAll().data())
            if heard.endswith(b"\0"):
                name = os.fsdecode(bytes(heard[:-1]))
                heard.clear()
                socket.write(b"ok")
                socket.flush()
                self.received.emit(Path(name))

        socket.readyRead.connect(listen)
        listen()
