"""The API key in the system's keyring. Its backends raise all kinds of errors, and may block on a prompt."""

import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import msgspec

from quantumarcade.errors import JobFailed
from quantumarcade.jobs.ionq.account import DEFAULT_URL, Account
from quantumarcade.text import tr

_SERVICE = "Quantum Arcade"
_ENTRY = "ionq-account"
_BARE_KEY = "ionq-api-key"  # the first release kept the key alone
# By system: keyring's backend, and the module that it needs.
_VAULTS = {"win32": ("Windows", "win32ctypes.pywin32.win32cred"), "darwin": ("macOS", "keyring.backends.macOS.api")}


class _Entry(msgspec.Struct):
    """The key and its address are one entry, so that no failure can pair a key with another's address."""

    format: int
    key: str
    url: str


class Stored(msgspec.Struct, frozen=True):
    """What the keyring holds."""

    account: Account | None = None
    has_keyring: bool = True


def _keyring() -> Any:
    import keyring

    vault = keyring.get_keyring()
    # Below 1 are the stand-ins that store nothing, or store it as plain text.
    if min(each.priority for each in getattr(vault, "backends", None) or [vault]) < 1:
        raise LookupError
    return vault


def load_account(url_in_settings: str) -> Stored:
    """A bare key was entered beside the address that Settings has, and is bound to that from now on."""
    try:
        vault = _keyring()
        if bare_key := vault.get_password(_SERVICE, _BARE_KEY):
            account = Account(bare_key, url_in_settings or DEFAULT_URL)
            store_account(account)
            return Stored(account)
        entry = vault.get_password(_SERVICE, _ENTRY)
    except Exception:
        return Stored(has_keyring=False)
    with suppress(msgspec.DecodeError):
        stored = msgspec.json.decode(entry or "", type=_Entry)
        return Stored(Account(stored.key, stored.url))
    return Stored()


def store_account(account: Account | None) -> bool:
    """None removes the stored one. False if there is no usable keyring."""
    try:
        vault = _keyring()
        if account:
            vault.set_password(_SERVICE, _ENTRY, msgspec.json.encode(_Entry(1, account.key, account.url)).decode())
        for name in (_BARE_KEY,) if account else (_BARE_KEY, _ENTRY):
            if vault.get_password(_SERVICE, name):
                vault.delete_password(_SERVICE, name)
    except Exception:
        return False
    return True


def try_keyring() -> bool:
    """For the self-test. False if this login has no keyring; raises if the app could not have used one."""
    from importlib.metadata import entry_points

    name, helper = _VAULTS.get(sys.platform, ("SecretService", "secretstorage"))
    import_module(helper)
    if not [entry.load() for entry in entry_points(group="keyring.backends", name=name)]:
        raise JobFailed(tr("The keyring backend {name} is missing.", name=name))
    entry = (_SERVICE, "self-test")
    secret = os.urandom(8).hex()
    try:
        vault = _keyring()
        vault.set_password(*entry, secret)
    except Exception:
        return False
    kept = vault.get_password(*entry)
    vault.delete_password(*entry)
    if kept != secret:
        raise JobFailed(tr("The keyring did not give back what was put in."))
    return True
