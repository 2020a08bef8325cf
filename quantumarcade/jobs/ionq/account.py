"""The API key and address, and the system's keyring."""

import ipaddress
import os
import sys
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.text import tr

DEFAULT_URL = "https://api.ionq.co/v0.4"
_ENTRY = ("Quantum Arcade", "ionq-api-key")
# By system: keyring's backend, and the module that it needs.
_VAULTS = {"win32": ("Windows", "win32ctypes.pywin32.win32cred"), "darwin": ("macOS", "keyring.backends.macOS.api")}


@dataclass(frozen=True)
class Account:
    key: str = field(repr=False)
    url: str


def make_account(key: str, url: str) -> Account:
    """From Settings' key and address, or the environment's where Settings has none."""
    key = checked_key(key or os.environ.get("IONQ_API_KEY", ""))
    if not key:
        raise BadInput(tr("There is no IonQ API key. Enter one in Settings."))
    return Account(key, checked_url(url or os.environ.get("IONQ_API_URL") or DEFAULT_URL))


def checked_key(key: str) -> str:
    key = key.strip()
    if not all("!" <= character <= "~" for character in key):
        raise BadInput(tr("The API key has a space, a line break or an invisible character in it. Copy it again."))
    return key


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def checked_url(url: str) -> str:
    url = url.strip().rstrip("/")
    try:
        parts = urlsplit(url)
        host = parts.hostname or ""
        _ = parts.port  # raises for one that is no number
    except ValueError:
        raise BadInput(tr("The API address is not a web address.")) from None
    # Parsers disagree about where the host is in an address with any of these.
    is_plain = url.isascii() and url.isprintable() and not set(url) & set("@\\?# ")
    if not (is_plain and host and (parts.scheme == "https" or (parts.scheme == "http" and is_loopback(host)))):
        raise BadInput(tr("The API address must be a plain https:// address, so that the key travels encrypted."))
    if not parts.path.endswith("/v0.4"):
        raise BadInput(tr("The API address must end in /v0.4."))
    return url


def _keyring() -> Any:
    import keyring

    vault = keyring.get_keyring()
    # Below 1 are the stand-ins that store nothing, or store it as plain text.
    if min(each.priority for each in getattr(vault, "backends", None) or [vault]) < 1:
        raise LookupError
    return vault


def load_key() -> str | None:
    """None if there is no usable keyring. Its backends raise all kinds of errors, and may block on a prompt."""
    try:
        return _keyring().get_password(*_ENTRY) or ""
    except Exception:
        return None


def store_key(key: str) -> bool:
    """An empty key removes the stored one. False if there is no usable keyring."""
    try:
        vault = _keyring()
        if key:
            vault.set_password(*_ENTRY, key)
        elif vault.get_password(*_ENTRY):
            vault.delete_password(*_ENTRY)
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
    entry = (_ENTRY[0], "self-test")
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
