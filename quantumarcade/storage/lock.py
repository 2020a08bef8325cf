"""The teacher's lock: a PIN and the spending caps, in `lock.json`.

Every window and command reads it afresh from the first window's folder, so none can be out of date. A file that
can't be read keeps everything shut. Deleting it is the way out of a forgotten PIN.
"""

import os
import unicodedata
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, structs

from quantumarcade.documents import parse_document
from quantumarcade.errors import BadInput
from quantumarcade.schemas import convert, dump_document
from quantumarcade.text import tr
from quantumarcade.textfiles import read_own_text, write_atomically

FORMAT = 1
FILE = "lock.json"
SHORTEST_PIN = 4
HIGHEST_CAP = 1_000_000

_Hex = Annotated[str, Meta(pattern=r"\A(?:[0-9a-f]{2}){16,64}\Z")]
_Dollars = Annotated[float, Meta(ge=0, le=HIGHEST_CAP)]


class Pin(Struct, frozen=True):
    salt: _Hex
    scrypt: _Hex


class Terms(Struct, frozen=True):
    pin: Pin | None = None
    daily_cap: _Dollars | None = None
    total_cap: _Dollars | None = None

    @property
    def has_cap(self) -> bool:
        return self.daily_cap is not None or self.total_cap is not None


def parse_lock(text: str) -> Terms:
    return convert(parse_document(text, FORMAT), Terms)


def _hashed(pin: str, salt: str) -> str:
    from hashlib import scrypt  # late, to keep it out of the start-up

    typed = unicodedata.normalize("NFKC", pin.strip()).encode(errors="replace")
    return scrypt(typed, salt=bytes.fromhex(salt), n=2**15, r=8, p=1, maxmem=2**26, dklen=32).hex()


class Lock:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.path = home / FILE

    def read(self) -> Terms:
        try:
            return parse_lock(read_own_text(self.path)) if os.path.lexists(self.path) else Terms()
        except BadInput as error:
            raise BadInput(
                tr("The lock can't be read. {cause} Delete {path} to remove it.", cause=error, path=self.path)
            ) from None

    @property
    def is_shut(self) -> bool:
        try:
            return self.read().pin is not None
        except BadInput:
            return True

    def opens_to(self, typed: str) -> bool:
        from hmac import compare_digest

        pin = self.read().pin
        return pin is None or compare_digest(_hashed(typed, pin.salt), pin.scrypt)

    def set_pin(self, typed: str) -> None:
        if len(typed.strip()) < SHORTEST_PIN:
            raise BadInput(tr("A PIN needs at least four digits or letters."))
        salt = os.urandom(16).hex()
        self._write(structs.replace(self.read(), pin=Pin(salt, _hashed(typed, salt))))

    def remove_pin(self) -> None:
        self._write(structs.replace(self.read(), pin=None))

    def set_caps(self, daily: float | None, total: float | None) -> None:
        self._write(Terms(self.read().pin, daily, total))

    def _write(self, terms: Terms) -> None:
        try:
            self.home.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, dump_document(FORMAT, terms, indent=1))
        except OSError as error:
            raise BadInput(tr("{path} can't be written: {cause}.", path=self.path, cause=error.strerror)) from None
