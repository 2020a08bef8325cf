"""Sends calls to IonQ's worker with the player's account. Keyrings can block, so they are used there too."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject

from quantumarcade.errors import BadInput
from quantumarcade.jobs.ionq.account import checked_key, load_key, make_account, store_key
from quantumarcade.jobs.ionq.calls import Answer, Request, ask
from quantumarcade.jobs.ionq.replies import Fault
from quantumarcade.jobs.worker import Call
from quantumarcade.storage.settings import SettingsStore
from quantumarcade.ui.running.runner import Job, JobRunner


class Link(QObject):
    def __init__(self, runner: JobRunner, settings: SettingsStore) -> None:
        super().__init__()
        self._runner = runner
        self._settings = settings
        self._key: str | None = None  # None until the keyring has been asked
        self.has_keyring = False
        self._is_closed = False

    @property
    def has_key(self) -> bool:
        return bool(self._key)

    def close(self) -> None:
        self._is_closed = True

    def _run(self, call: Call, on_done: Callable[[Any], None], if_it_dies: Callable[[str], Any]) -> None:
        def done(value: Any) -> None:
            if not self._is_closed:
                on_done(value)

        if not self._is_closed:
            self._runner.submit(Job(call, done, lambda message: done(if_it_dies(message))))

    def when_ready(self, then: Callable[[], None]) -> None:
        def loaded(key: str | None) -> None:
            if self._key is None:
                self._key = key or ""
                self.has_keyring = key is not None
            then()

        if self._key is None:
            self._run(Call(load_key), loaded, lambda _: None)
        else:
            then()

    def set_key(self, key: str, then: Callable[[], None]) -> None:
        """An empty key forgets the old one. Raises BadInput."""

        def stored(is_kept: bool) -> None:
            self.has_keyring = is_kept
            then()

        self._key = checked_key(key)
        self._run(Call(store_key, (self._key,)), stored, lambda _: False)

    def ask(self, request: Request[Answer], then: Callable[[Answer | Fault], None]) -> None:
        """It is never sent a second time."""

        def send() -> None:
            try:
                account = make_account(self._key or "", self._settings.now.ionq_url)
            except BadInput as error:
                then(Fault(str(error), is_refusal=True))
            else:
                self._run(Call(ask, (request, account)), then, Fault)

        self.when_ready(send)
