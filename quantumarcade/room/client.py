"""A seat's line to the host. It finds its way back after a drop, and its token gets it the same seat."""

import hashlib
import hmac
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from quantumarcade.engine.events import Events
from quantumarcade.engine.scene import Scene
from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.room import codec, wire
from quantumarcade.room.address import Address
from quantumarcade.storage.players import name_key
from quantumarcade.text import current_language, one_line, tr
from quantumarcade.textfiles import write_atomically

_FIRST_TRY_SECONDS = 3  # so that a failed join has said why within five
_RETRY_SECONDS = 0.4

Token = Callable[[str], str]  # for the room with that id


class Lost:
    """The line has dropped, and is being tried again."""


def stored_token(home: Path, name: str) -> Token:
    """Each name's secret has a file of its own, since many commands may join at once. Rooms share no token."""
    path = home / "rooms" / "seats" / hashlib.sha256(name_key(name).encode(errors="replace")).hexdigest()[:24]
    try:
        if not path.is_file():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, f'{{"format": 1, "secret": "{os.urandom(16).hex()}"}}\n')
        secret = path.read_bytes()
    except OSError as error:
        raise BadInput(tr("{path} can't be written: {cause}.", path=path, cause=error.strerror)) from None
    return lambda room: hmac.new(secret, room.encode(), "sha256").hexdigest()


class Client:
    def __init__(
        self,
        address: Address,
        name: str,
        token: Token,
        device: wire.Device = "app",
        patience: float = 0,
        face: int | None = None,
    ) -> None:
        """After a drop it tries for `patience` seconds or, with none, until it is closed."""
        self.address = address
        self._name = one_line(name, 200)
        self._token = token
        self._device = device
        self._patience = patience
        self._face = face
        self._room = ""
        self._connection: ClientConnection | None = None
        self._closing = threading.Event()

    def send(self, message: wire.Tagged) -> bool:
        """From any thread. False if the line is down; the host says again how things stand once it is back."""
        if connection := self._connection:
            with suppress(ConnectionClosed, OSError):
                connection.send(wire.as_text(message))
                return True
        return False

    def close(self) -> None:
        self._closing.set()
        if connection := self._connection:
            connection.close_socket()

    def messages(self) -> Iterator[wire.FromHost | Lost]:
        """Raises JobFailed once it is no use trying."""
        give_up_at = time.monotonic() + _FIRST_TRY_SECONDS
        while not self._closing.is_set():
            try:
                with self._connect(give_up_at - time.monotonic()) as connection:
                    yield from self._listen(connection)
            except (OSError, WebSocketException):
                pass
            except msgspec.DecodeError:
                raise JobFailed(tr("The host sent something that this release can't read.")) from None
            if self._connection and not self._closing.is_set():
                self._connection = None
                give_up_at = time.monotonic() + (self._patience or float("inf"))
                yield Lost()
            if time.monotonic() + _RETRY_SECONDS > give_up_at:
                raise JobFailed(self._advice())
            self._closing.wait(_RETRY_SECONDS)

    def _connect(self, seconds: float) -> ClientConnection:
        # Without `proxy=None`, a school's web proxy would be asked for an address on the same desk.
        return connect(
            f"ws://{self.address}/seat",
            proxy=None,
            compression=None,
            open_timeout=max(0.5, min(seconds, _FIRST_TRY_SECONDS)),
            close_timeout=0.5,
            ping_interval=5,
            ping_timeout=10,
            max_size=wire.LARGEST_FROM_THE_HOST,
        )

    def _listen(self, connection: ClientConnection) -> Iterator[wire.FromHost]:
        hello = msgspec.json.decode(connection.recv(1.5), type=wire.Hello)
        if self._room not in ("", hello.room):
            raise JobFailed(tr("That room has closed."))
        self._room = hello.room
        token = self._token(hello.room)
        join = wire.Join(wire.VERSION, self._name, token, self._device, current_language().code, self._face)
        connection.send(wire.as_text(join))
        self._connection = connection
        if self._closing.is_set():
            return
        for data in connection:
            message = wire.from_host.decode(data)
            if isinstance(message, wire.Refused) and message.is_final:
                raise JobFailed(one_line(message.reason, 400))
            yield message

    def _advice(self) -> str:
        return tr(
            "No room answers at {address}. Check the code, that the room is open, and that you are on its network. "
            "Some school networks keep computers apart: try a phone's hotspot, or play with a class code.",
            address=str(self.address),
        )


@dataclass
class Follower:
    """Puts a table's steps together into scenes."""

    table: int = 0
    history: tuple[Events, ...] = ()

    def scene_of(self, step: wire.Step) -> Scene[Any]:
        scene = codec.decode(step.scene)
        events = codec.decode(step.events)
        if not isinstance(scene, Scene) or not isinstance(events, tuple):
            raise BadInput(tr("The host sent something that this release can't read."))
        self.table = step.table
        self.history = self.history[: step.first] + events
        return replace(scene, history=self.history)
