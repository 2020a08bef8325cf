"""Sends calls to IonQ's worker with the player's account. Keyrings can block, so they are used there too."""

from collections.abc import Callable
from typing import Any

from quantumarcade.errors import BadInput
from quantumarcade.jobs.ionq.account import checked_key, load_key, make_account, store_key
from quantumarcade.jobs.ionq.calls import ask
from quantumarcade.jobs.ionq.replies import Fault
from quantumarcade.jobs.worker import Call
from quantumarcade.storage.settings import SettingsStore
from quantumarcade.ui.running.runner import Job, JobRunner


class Link:
    def __init__(self, runner: JobRunner, settings: SettingsStore) -> None:
        self._runner, self._settings = runner, settings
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

        self._runner.submit(Job(call, done, lambda message: done(if_it_dies(message))))

    def when_ready(self, then: Callable[[], None]) -> None:
        def loaded(key: str | None) -> None:
            if self._key is None:
                self._key, self.has_keyring = key or "", key is not None
            then()

        then() if self._key is not None else self._run(Call(load_key), loaded, lambda _: None)

    def set_key(self, key: str, then: Callable[[], None]) -> None:
        """An empty key forgets the old one. Raises BadInput."""

        def stored(is_kept: bool) -> None:
            self.has_keyring = is_kept
            then()

        self._key = checked_key(key)
        self._run(Call(store_key, (self._key,)), stored, lambda _: False)

    def ask(self, name: str, *arguments: Any, then: Callable[[Any], None]) -> None:
        """`then` gets the answer of that function of the API, or a Fault. It is never sent a second time."""

        def send() -> None:
            try:
                account = make_account(self._key or "", self._settings.now.ionq_url)
            except BadInput as error:
                then(Fault(str(error), is_refusal=True))
            else:
                self._run(Call(ask, (name, account, *arguments)), then, Fault)

        self.when_ready(send)
