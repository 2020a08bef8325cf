"""The one port of a room: it gives out the browser's page, and takes the seats' websockets."""

import asyncio
import errno
import logging
import os
import socket
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from pathlib import Path

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from quantumarcade.errors import BadInput
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.room import wire
from quantumarcade.room.address import PORTS, Address
from quantumarcade.room.helper import Helper
from quantumarcade.room.host import Host
from quantumarcade.room.journal import FORMAT, Head, Journal, read_head
from quantumarcade.room.line import Line
from quantumarcade.room.page import page_files
from quantumarcade.text import tr

SEAT_PATH = "/seat"
_JOINING_SECONDS = 10
_MOST_CONNECTIONS = 900
_MOST_UNREAD = 4_000_000  # bytes, for a seat that has stopped reading; it can come back
_POLICY = (
    "default-src 'self'; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_quiet = logging.Logger(__name__, logging.CRITICAL)  # or every port scan and dropped phone would leave a traceback


def _listen(host: str, ports: Sequence[int]) -> socket.socket:
    for port in ports:
        listener = socket.socket()
        try:
            # Both let a restarted host have its port back at once, and no second one share it.
            if sys.platform == "win32":
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
            else:
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind((host, port))
            listener.listen(512)
            return listener
        except OSError as error:
            listener.close()
            if error.errno != errno.EADDRINUSE or port == ports[-1]:
                raise BadInput(
                    tr("A room can't be opened at {address}: {cause}.", address=f"{host}:{port}", cause=error.strerror)
                ) from None
    raise AssertionError


class _Door:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._files = page_files()
        self._connections = 0

    def answer_request(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a websocket in. A name for this address is not accepted, since any site could point one here."""
        own, port = connection.local_address
        names = [f"{own}:{port}", f"localhost:{port}"]
        asked_for = request.headers.get_all("Host")
        if len(asked_for) != 1 or asked_for[0] not in names:
            return connection.respond(HTTPStatus.FORBIDDEN, tr("Use the address on the teacher's screen."))
        if request.headers.get_all("Origin") not in ([], [f"http://{asked_for[0]}"]):
            return connection.respond(HTTPStatus.FORBIDDEN, tr("Only the room's own page may join it."))
        path = request.path.partition("?")[0]
        if path == SEAT_PATH:
            is_full = self._connections >= _MOST_CONNECTIONS
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, tr("The room is full.")) if is_full else None
        if path not in self._files:
            return connection.respond(HTTPStatus.NOT_FOUND, tr("There is no such page."))
        kind, body = self._files[path]
        headers = {
            "Content-Type": kind,
            "Content-Length": str(len(body)),
            "Content-Security-Policy": _POLICY.format(host=asked_for[0]),
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-cache",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), body)

    async def serve_seat(self, connection: ServerConnection) -> None:
        def send(text: str) -> None:
            if connection.transport.get_write_buffer_size() > _MOST_UNREAD:
                connection.transport.abort()
            else:
                broadcast([connection], text)  # unlike `send`, it never waits

        line = Line(send, lambda: self._host.spawn(connection.close()))
        self._connections += 1
        self._host.greet(line)
        try:
            with suppress(ConnectionClosed, TimeoutError):
                self._host.hear(line, await asyncio.wait_for(connection.recv(), _JOINING_SECONDS))
                async for data in connection:
                    self._host.hear(line, data)
                    await asyncio.sleep(0)  # a seat's backlog takes turns with the others
        finally:
            self._connections -= 1
            self._host.part_with(line)


@asynccontextmanager
async def open_room(
    path: Path,
    bind: str,
    port: int | None,
    teacher_token: str = "",
    seeds: FreshSeeds | None = None,
    helper: Helper | None = None,
) -> AsyncIterator[tuple[Host, Address]]:
    """Resumes the room of the journal at `path`, on its old port, if there is one. A `helper` is only borrowed."""
    old = read_head(path)
    ports: Sequence[int] = [port] if port else [old.port] if old else PORTS if port is None else [0]
    with _listen(bind, ports) as listener:
        address = Address(*listener.getsockname())
        head = old or Head(FORMAT, os.urandom(8).hex(), address.host, address.port, time.strftime("%Y-%m-%d %H.%M.%S"))
        journal = Journal(path, head)
        own_helper = helper or Helper()
        host = Host(journal, own_helper, teacher_token, seeds)
        door = _Door(host)
        try:
            async with serve(
                door.serve_seat,
                sock=listener,
                process_request=door.answer_request,
                compression=None,
                server_header=None,
                max_size=wire.LARGEST_FROM_THE_TEACHER,
                max_queue=4,
                close_timeout=1,
                backlog=512,
                logger=_quiet,
            ):
                yield host, address
        finally:
            host.stop()
            if helper is None:
                own_helper.stop()
            journal.close()
