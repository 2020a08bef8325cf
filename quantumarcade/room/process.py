"""The host of a window's room. It has a process of its own, so that no number of seats can stall the window."""

import signal
from pathlib import Path

from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.jobs.worker import Pipe, die_with_parent
from quantumarcade.text import Language, message, use_language

RESULTS = "results"  # asks for them to be written, and answers with their folder
CLOSE = "close"  # likewise, and then the room is over for good
_POLL_SECONDS = 0.1


def host_for_a_window(pipe: Pipe, journal: Path, bind: str, teacher_token: str, language: Language) -> None:
    """It sends the room's `Address` first, a `Path` for each request, and a text if it can't go on."""
    import asyncio  # late, as below

    die_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window
    use_language(language)
    try:
        asyncio.run(_host(pipe, journal, bind, teacher_token))
    except (BadInput, JobFailed) as error:
        pipe.send(str(error))


async def _host(pipe: Pipe, journal: Path, bind: str, teacher_token: str) -> None:
    # Late, since the window imports this module for its names.
    import asyncio

    from quantumarcade.room import results
    from quantumarcade.room.contest import Contest
    from quantumarcade.room.server import open_room

    async with open_room(journal, bind, None, teacher_token) as (host, address):
        pipe.send(address)
        head = host.journal.head
        folder = results.folder_for(journal, head)
        while True:
            await asyncio.wait([host.failure], timeout=_POLL_SECONDS)
            if host.failure.done():
                host.failure.result()
            if not pipe.poll():
                continue
            request = pipe.recv()
            results.save_hand_ins(host.room, head.opened, folder)
            if request == CLOSE:
                break
            pipe.send(folder)
        results.save_games((each for each in host.room.activities if isinstance(each, Contest)), folder)
        for line in [each for each in host.lines if each.member]:
            host.part_with(line, message("The room has closed."))
    journal.unlink()
    pipe.send(folder)
