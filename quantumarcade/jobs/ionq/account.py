"""The API key, and the address that it is bound to."""

import ipaddress
import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from quantumarcade.errors import BadInput
from quantumarcade.text import tr

DEFAULT_URL = "https://api.ionq.co/v0.4"


@dataclass(frozen=True)
class Account:
    """A key, and the one address that it may be sent to."""

    key: str = field(repr=False)
    url: str


def address_in_force(url_in_settings: str) -> str:
    return checked_url(url_in_settings or _address_of_the_environment())


def choose_account(entered: Account | None, url_in_settings: str) -> Account:
    """The key that belongs to the address in force: the one entered in Settings, or else the environment's."""
    url = address_in_force(url_in_settings)
    key = os.environ.get("IONQ_API_KEY", "").strip()
    if entered and is_same_address(entered.url, url):
        return Account(checked_key(entered.key), url)
    if key and is_same_address(_address_of_the_environment(), url):
        return Account(checked_key(key), url)
    if entered:
        raise BadInput(
            tr(
                "The key was entered for {its}, so it is not sent to {url}. Enter that one's key in Settings.",
                its=entered.url,
                url=url,
            )
        )
    if key:
        raise BadInput(
            tr(
                "IONQ_API_KEY is for another address, so it is not sent to {url}. Enter that one's key in Settings.",
                url=url,
            )
        )
    raise BadInput(tr("There is no IonQ API key. Enter one in Settings."))


def is_same_address(one: str, other: str) -> bool:
    return one.strip().rstrip("/") == other.strip().rstrip("/")


def _address_of_the_environment() -> str:
    return os.environ.get("IONQ_API_URL") or DEFAULT_URL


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
