"""Settings for IonQ: the key, the address, and the devices that the account can use."""

import os

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QTreeWidgetItem, QVBoxLayout

from quantumarcade.errors import BadInput
from quantumarcade.jobs.ionq.account import DEFAULT_URL, checked_url
from quantumarcade.jobs.ionq.calls import ListDevices, WhoAmI
from quantumarcade.jobs.ionq.replies import Device, Fault, duration
from quantumarcade.jobs.ledger import Ledger
from quantumarcade.storage.settings import SettingsStore
from quantumarcade.text import tr
from quantumarcade.ui.running.link import Link
from quantumarcade.ui.settings.table import table
from quantumarcade.widgets.controls import FitLabel, Panel, button, label
from quantumarcade.widgets.icons import set_icon
from quantumarcade.widgets.paint import TOP_LEFT, WRAP


class AccountPanel(Panel):
    jobs_wanted = Signal()

    def __init__(self, settings: SettingsStore, link: Link, ledger: Ledger) -> None:
        super().__init__()
        self._settings = settings
        self._link = link
        self._ledger = ledger
        self.key = QLineEdit(echoMode=QLineEdit.EchoMode.Password, placeholderText=tr("Paste your API key"))
        self.key.setAccessibleName(tr("IonQ API key"))
        self.test = button(tr("Test connection"), self._test, "primary")
        self.forget = button(tr("Forget"), lambda: self._store_key(""))
        self.keeping = label(kind="dim", wrap=True)
        self.status = FitLabel(14, align=TOP_LEFT | WRAP)
        self.status.setFixedHeight(42)
        self._say(tr("Test the connection to list IonQ's backends here."), "dim")
        self.url = QLineEdit(settings.now.ionq_url, placeholderText=os.environ.get("IONQ_API_URL") or DEFAULT_URL)
        self.url.setAccessibleName(tr("API address"))
        self.advanced = button(tr("Advanced: API address"), lambda: self._show_address(self.url.isHidden()))
        self.devices = table(
            tr("IonQ's backends"),
            (tr("Backend"), tr("Qubits"), tr("Status"), tr("Queue"), tr("Cost")),
            tr("Not connected"),
        )
        self.spending = label()
        self._listed: list[Device] = []
        self._lay_out()
        self._show_address(bool(self.url.text()))
        self.key.editingFinished.connect(self._key_entered)
        self.key.returnPressed.connect(self._test)
        self.url.editingFinished.connect(self._url_entered)
        self.devices.itemClicked.connect(self._choose)
        self.devices.itemActivated.connect(self._choose)

    def _lay_out(self) -> None:
        keys = QHBoxLayout()
        address = QHBoxLayout()
        foot = QHBoxLayout()
        keys.addWidget(self.key, 1)
        keys.addWidget(self.test)
        keys.addWidget(self.forget)
        address.addWidget(self.advanced)
        address.addWidget(self.url, 100)
        address.addStretch(1)
        foot.addWidget(self.spending, 1)
        foot.addWidget(button(tr("Jobs"), self.jobs_wanted.emit))
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 14, 18, 14)
        column.setSpacing(8)
        column.addWidget(label(tr("IonQ"), "title"))
        about = tr("Optional: run measurements on IonQ's free simulators or, for a price, on a real quantum computer.")
        column.addWidget(label(about, "dim", wrap=True))
        column.addLayout(keys)
        column.addWidget(self.keeping)
        column.addLayout(address)
        column.addWidget(self.status)
        column.addWidget(self.devices, 1)
        column.addLayout(foot)

    def showEvent(self, event: QShowEvent) -> None:
        self.spending.setText(self._ledger.spending())
        self._link.when_ready(self._show_keeping)

    def _show_address(self, shown: bool) -> None:
        self.url.setVisible(shown)
        set_icon(self.advanced, "back" if shown else "forward")

    def _say(self, text: str, role: str = "text") -> None:
        self.status.set_role(role)
        self.status.setText(text)

    def _show_keeping(self) -> None:
        has_key = self._link.entered is not None
        self.keeping.setText(self._about_the_key())
        self.key.setPlaceholderText(
            tr("•••••••• (paste another to replace it)") if has_key else tr("Paste your API key")
        )
        self.forget.setEnabled(has_key)

    def _about_the_key(self) -> str:
        link = self._link
        if link.entered or os.environ.get("IONQ_API_KEY"):
            try:
                if link.account() != link.entered:
                    return tr("Without a key here for this address, the one in IONQ_API_KEY is used.")
            except BadInput as error:
                return str(error)
        if link.has_keyring:
            return (
                tr("The key is kept in this computer's keyring.")
                if link.entered
                else tr("A key will be kept in this computer's keyring.")
            )
        return tr("This computer has no keyring that can be used, so the key is kept only until you quit.")

    def _key_entered(self) -> bool:
        """The address comes first, since the key is bound to it."""
        if not self._url_entered():
            return False
        return self._store_key(self.key.text()) if self.key.text().strip() else True

    def _store_key(self, key: str) -> bool:
        link = self._link
        was_in_keyring = link.has_keyring and link.entered is not None

        def stored() -> None:
            self._show_keeping()
            if was_in_keyring and not link.has_keyring:
                self._say(tr("The keyring could not be changed, so the old key may still be in it."), "bad")

        try:
            link.set_key(key, stored)
        except BadInput as error:
            self._say(str(error), "bad")
            return False
        self.key.setText("")  # a widget is no place to keep it, and `clear` could be undone
        self._say(
            tr("Key entered. Test the connection to list IonQ's backends.") if key else tr("The key is forgotten.")
        )
        return True

    def _url_entered(self) -> bool:
        try:
            self._settings.change(ionq_url=checked_url(self.url.text()) if self.url.text().strip() else "")
        except BadInput as error:
            self._say(str(error), "bad")
            return False
        self._link.when_ready(self._show_keeping)
        return True

    def _test(self) -> None:
        if self._key_entered():
            self._say(tr("Asking IonQ…"))
            self._link.ask(WhoAmI(), self._identified)

    def _identified(self, reply: str | Fault) -> None:
        if isinstance(reply, Fault):
            self._say(str(reply.message), "bad")
        else:
            self._say(tr("Connected with the key “{name}”. Click a backend to use it.", name=reply), "good")
            self._link.ask(ListDevices(), self._list)

    def _list(self, reply: list[Device] | Fault) -> None:
        if isinstance(reply, Fault):
            self._say(tr("The key works, but the backends can't be listed. {cause}", cause=reply.message), "bad")
            return
        self._listed = reply
        self.devices.clear()
        for device in reply:
            queue = "?" if device.queue_seconds is None else duration(device.queue_seconds)
            cost = tr("paid") if device.backend.is_paid else tr("free")
            QTreeWidgetItem(self.devices, [device.backend.name, str(device.qubits or "?"), device.status, queue, cost])
        self._settings.change(ionq_backends=tuple(device.backend for device in reply))

    def _choose(self, item: QTreeWidgetItem) -> None:
        backend = self._listed[self.devices.indexOfTopLevelItem(item)].backend
        self._settings.change(backend=backend)
        self._say(tr("Measurements now run on: {backend}.", backend=backend.name), "good")
