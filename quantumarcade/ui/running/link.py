"""Sends calls to IonQ's worker with the player's account. Keyrings can block, so they are used there too."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject

from quantumarcade.errors import BadInput
from quantumarcade.jobs.ionq.account import Account, address_in_force, checked_key, choose_account
from quantumarcade.jobs.ionq.calls import Answer, Request, ask
from quantumarcade.jobs.ionq.replies import Fault
from quantumarcade.jobs.ionq.vault import Stored, load_account, store_account
from quantumarcade.jobs.worker import Call
from quantumarcade.storage.settings import SettingsStore
from quantumarcade.ui.running.runner import Job, JobRunner

T = TypeVar("T")


class Link(QObject):
    def __init__(self, runner: JobRunner, settings: SettingsStore) -> None:
        super().__init__()
        self.entered: Account | None = None
        self.has_keyring = False
        self._runner = runner
        self._settings = settings
        self._first_url = settings.now.ionq_url  # an address that is typed later must not inherit a stored key
        self._has_asked_keyring = False
        self._is_closed = False

    def close(self) -> None:
        self._is_closed = True

    def run(self, call: Call[T], on_done: Callable[[T], None], if_it_dies: Callable[[str], T]) -> None:
        """In IonQ's worker, where it holds up no bot and nothing on Aer."""

        def done(value: T) -> None:
            if not self._is_closed:
                on_done(value)

        if not self._is_closed:
            self._runner.submit(Job(call, done, lambda message: done(if_it_dies(message))))

    def when_ready(self, then: Callable[[], None]) -> None:
        def loaded(stored: Stored) -> None:
            if not self._has_asked_keyring:
                self._has_asked_keyring = True
                self.entered = stored.account
                self.has_keyring = stored.has_keyring
            if stored.account is None:
                self._runner.rest()  # most players only pass through Settings, and never get a key
            then()

        if self._has_asked_keyring:
            then()
        else:
            self.run(Call(load_account, (self._first_url,)), loaded, lambda _: Stored(has_keyring=False))

    def set_key(self, key: str, then: Callable[[], None]) -> None:
        """Binds it to the address in force. An empty key forgets the old one. Raises BadInput."""

        def stored(is_kept: bool) -> None:
            self.has_keyring = is_kept
            then()

        key = checked_key(key)
        self.entered = Account(key, address_in_force(self._settings.now.ionq_url)) if key else None
        self._has_asked_keyring = True
        self.run(Call(store_account, (self.entered,)), stored, lambda _: False)

    def account(self) -> Account:
        """Once it is ready. Raises BadInput if no key belongs to the address in force."""
        return choose_account(self.entered, self._settings.now.ionq_url)

    def ask(self, request: Request[Answer], then: Callable[[Answer | Fault], None]) -> None:
        """It is never sent a second time."""

        def send() -> None:
            try:
                account = self.account()
            except BadInput as error:
                then(Fault(str(error), is_refusal=True))
            else:
                self.run(Call(ask, (request, account)), then, Fault)

        self.when_ready(send)
