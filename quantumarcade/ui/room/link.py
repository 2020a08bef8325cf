"""A line to a room's host, on a thread of its own. Its signals arrive on the window's."""

from PySide6.QtCore import QObject, QThread, Signal

from quantumarcade.errors import JobFailed
from quantumarcade.room.client import Client, Lost
from quantumarcade.room.wire import Tagged


class RoomLink(QThread):
    heard = Signal(object)
    lost = Signal()  # and it is trying again
    ended = Signal(str)

    def __init__(self, client: Client, parent: QObject) -> None:
        super().__init__(parent)
        self._client = client

    def send(self, message: Tagged) -> bool:
        return self._client.send(message)

    def stop(self) -> None:
        self.blockSignals(True)
        self._client.close()
        self.wait()

    def run(self) -> None:
        try:
            for message in self._client.messages():
                if isinstance(message, Lost):
                    self.lost.emit()
                else:
                    self.heard.emit(message)
        except JobFailed as error:
            self.ended.emit(str(error))
