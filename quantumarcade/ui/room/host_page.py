"""The Class tab's page for a room: opens or resumes one, and then holds the teacher's desk."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QStackedLayout, QVBoxLayout, QWidget

from quantumarcade.engine.cast import Mood
from quantumarcade.errors import BadInput
from quantumarcade.room.address import LOOPBACK, own_addresses
from quantumarcade.room.journal import read_head
from quantumarcade.storage.folder import DataFolder, unused_path
from quantumarcade.text import tr
from quantumarcade.ui.room.boards import WaitingBoard
from quantumarcade.ui.room.hosting import Hosting
from quantumarcade.ui.running.belongings import Belongings
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.widgets.controls import Action, ActionRow, label

if TYPE_CHECKING:
    from quantumarcade.ui.room.lead import Lead


class HostPage(QWidget):
    seat_wanted = Signal(object)  # the room's Address
    results_written = Signal(object)  # their folder
    changed = Signal()  # whether a room is open

    def __init__(self, folder: DataFolder, player: Belongings, dispatcher: Dispatcher) -> None:
        super().__init__()
        self.hosting = Hosting(folder.path / "rooms" / "open.jsonl", self)
        self._folder = folder
        self._player = player
        self._dispatcher = dispatcher
        self.board = WaitingBoard()
        self.network = QComboBox()
        self.network.setAccessibleName(tr("Network"))
        self.buttons = ActionRow()
        self._trouble = ""
        self._start = QWidget()
        foot = QHBoxLayout()
        foot.addStretch(1)
        for each in (label(tr("Network"), "option"), self.network, self.buttons):
            foot.addWidget(each)
        foot.addStretch(1)
        column = QVBoxLayout(self._start)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.board, 1)
        column.addLayout(foot)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._start)
        self.hosting.opened.connect(self._opened)
        self.hosting.stopped.connect(self._stopped)
        self.hosting.results_written.connect(self.results_written)

    @cached_property
    def lead(self) -> "Lead":
        """Built on first use, since most visits to the Class tab open no room."""
        from quantumarcade.ui.room.lead import Lead

        lead = Lead(self.hosting, self._folder, self._player, self._dispatcher)
        lead.seat_wanted.connect(self._take_a_seat)
        self._pages.addWidget(lead)
        return lead

    @property
    def is_open(self) -> bool:
        return self.hosting.address is not None

    def stop(self) -> None:
        if "lead" in vars(self):
            self.lead.measurement.trials.stop()
        self.hosting.stop()

    def showEvent(self, event: QShowEvent) -> None:
        if self.hosting.process is None:
            self._offer()

    def _offer(self) -> None:
        title = tr("Play as a class, or with a friend")
        text = tr(
            "Others on this network join with the app, a phone or a Chromebook. It needs no internet and no accounts."
        )
        actions = [Action("open", tr("Open a room"), self._open_anew, primary=True)]
        self.network.clear()
        try:
            for address, adapter in own_addresses():
                self.network.addItem(
                    tr("This computer only") if address == LOOPBACK else f"{address} ({adapter})", address
                )
            if head := read_head(self.hosting.journal):
                text = tr(
                    "The room of {time} was left open. Resume it, and everybody gets their seat back.", time=head.opened
                )
                actions = [
                    Action("open", tr("Open a new room"), self._open_anew),
                    Action("resume", tr("Resume it"), self._open, True),
                ]
                self.network.setCurrentIndex(max(0, self.network.findData(head.host)))
        except BadInput as error:
            self._trouble = str(error)
        self.board.say(title, self._trouble or text, Mood.WORRIED if self._trouble else Mood.HAPPY)
        self.buttons.offer(actions if self.network.count() else [])

    def _open_anew(self) -> None:
        journal = self.hosting.journal
        try:
            if journal.exists():
                journal.rename(unused_path(journal.parent, journal))
        except OSError as error:
            self._stopped(tr("{path} can't be written: {cause}.", path=journal, cause=error.strerror))
        else:
            self.lead.measurement.forget()
            self._open()

    def _open(self) -> None:
        self._trouble = ""
        _ = self.lead  # built now, so that it hears the room open
        self.buttons.disable()
        self.board.say(tr("Opening the room…"), tr("If the system asks about the network, allow it."), Mood.THINKING)
        self.hosting.open(self.network.currentData())

    def _opened(self) -> None:
        self._pages.setCurrentWidget(self.lead)
        self.changed.emit()

    def _stopped(self, cause: str) -> None:
        self._trouble = cause
        self._offer()
        self._pages.setCurrentWidget(self._start)
        self.changed.emit()

    def _take_a_seat(self) -> None:
        self.seat_wanted.emit(self.hosting.address)
