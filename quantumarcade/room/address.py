"""Where a room is, and the join code that says so in eight characters."""

import os
import re
import unicodedata
from dataclasses import dataclass
from ipaddress import AddressValueError, IPv4Address

from quantumarcade.errors import BadInput
from quantumarcade.text import quoted, tr

PORTS = range(47470, 47478)
LOOPBACK = "127.0.0.1"
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOKALIKES = str.maketrans("OIL", "011")


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        return f"http://{self}"

    @property
    def code(self) -> str:
        """A port that is not one of ours has to be spelt out."""
        if self.port not in PORTS:
            return str(self)
        place = int(IPv4Address(self.host)) << 3 | PORTS.index(self.port)
        letters = "".join(_LETTERS[place >> shift & 31] for shift in range(30, -5, -5))
        return f"{letters[:4]}-{letters[4:]}{_check(letters)}"


def _check(letters: str) -> str:
    """The weights are odd, so any one wrong letter changes the sum."""
    return _LETTERS[sum((2 * place + 3) * _LETTERS.index(each) for place, each in enumerate(letters)) % 32]


def _tidied(text: str) -> str:
    return re.sub(r"[\s\ufeff‐-―−-]", "", unicodedata.normalize("NFKC", text)).upper()


def is_for_a_room(text: str) -> bool:
    """Rather than a class code, which starts with a game's name and is longer."""
    return len(_tidied(text)) <= 10 or bool(re.search(r"\d\.\d+:\d", text))


def read_address(text: str) -> Address:
    """A join code, `ADDRESS:PORT`, or the browser's address."""
    tidy = _tidied(text)
    if found := re.fullmatch(r"(?:HTTP://)?(LOCALHOST|[0-9.]+):([0-9]{1,5})/?", tidy):
        if not 0 < int(found[2]) < 65536:
            raise BadInput(tr("A port is a number from 1 to 65535."))
        return Address(check_host(found[1].replace("LOCALHOST", LOOPBACK)), int(found[2]))
    letters = tidy.translate(_LOOKALIKES)
    if len(letters) != 8 or not set(letters) <= set(_LETTERS):
        raise BadInput(tr("A room's code has eight letters and digits. A class code looks like monopoly-quick-48213r."))
    if letters[7] != _check(letters[:7]):
        raise BadInput(tr("That code has a typing mistake. Compare it letter by letter."))
    place = sum(_LETTERS.index(each) << 5 * (6 - at) for at, each in enumerate(letters[:7]))
    return Address(str(IPv4Address(place >> 3)), PORTS[place & 7])


def check_host(text: str) -> str:
    try:
        return str(IPv4Address(text))
    except AddressValueError:
        raise BadInput(tr("{text} is no IPv4 address, such as 192.168.1.20.", text=quoted(text))) from None


def own_addresses() -> list[tuple[str, str]]:
    """Each with its adapter's name, the likeliest for a classroom first. It asks the system, and sends nothing."""
    if chosen := os.environ.get("QUANTUMARCADE_ROOM_ADDRESS"):
        return [(check_host(chosen), "")]
    import ifaddr  # late, since a seat needs none

    def unlikeliness(pair: tuple[str, str]) -> tuple[bool, ...]:
        address = IPv4Address(pair[0])
        is_virtual = bool(re.search(r"(?i)docker|virtual|vmware|vbox|veth|virbr|vpn|tun|tap|^br-", pair[1]))
        return address.is_loopback, address.is_link_local, is_virtual, not address.is_private

    found = [
        (str(each.ip), adapter.nice_name) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4
    ]
    return sorted(found, key=unlikeliness) or [(LOOPBACK, "")]
