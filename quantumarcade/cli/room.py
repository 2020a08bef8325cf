"""`quantumarcade room`: hosts a tournament without a window. Run again after a kill, it resumes."""

import asyncio
import sys
import time
from pathlib import Path

from quantumarcade.cli.standings import standings_as_printed
from quantumarcade.documents import JsonObject
from quantumarcade.errors import BadInput
from quantumarcade.games import find_game
from quantumarcade.room import results
from quantumarcade.room.address import Address, check_host, own_addresses
from quantumarcade.room.contest import Contest
from quantumarcade.room.host import TICK_SECONDS, Host
from quantumarcade.room.server import open_room
from quantumarcade.room.state import MOST_MEMBERS
from quantumarcade.room.wire import LONGEST_CLOCK, MOST_ROUNDS, Begin, Plan, SetLock
from quantumarcade.storage.folder import default_home
from quantumarcade.text import message, tr

_FAREWELL_SECONDS = 10  # for a seat that is away at the end to come back for the standings


def host_room(
    game: str, preset: str, players: int, rounds: int, clock: int, bind: str | None, port: int | None, save: Path | None
) -> JsonObject:
    if players > MOST_MEMBERS or rounds > MOST_ROUNDS or not 0 <= clock <= LONGEST_CLOCK:
        raise BadInput(tr("A room takes at most 400 players and 20 rounds, and a clock of 0 to 3,600 seconds."))
    if port is not None and not 0 <= port < 65536:
        raise BadInput(tr("A port is a number from 1 to 65535."))
    is_for_one = find_game(game).seat_counts[-1] == 1
    plan = Plan("race" if is_for_one else "swiss", game, preset, rounds, clock)
    Contest(plan).check_entrants(players)
    if save:
        try:
            save.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(tr("--save: can't write to {folder}: {cause}.", folder=save, cause=error.strerror)) from None
    journal = default_home() / "rooms" / f"{game}-{preset}-{players}-{rounds}-{port or 0}.jsonl"
    printed = asyncio.run(
        _host(plan, players, journal, check_host(bind) if bind else own_addresses()[0][0], port, save)
    )
    journal.unlink(missing_ok=True)
    return printed


async def _host(plan: Plan, players: int, journal: Path, bind: str, port: int | None, save: Path | None) -> JsonObject:
    async with open_room(journal, bind, port) as (host, address):
        room = host.room
        host.most_apps = players
        if address.host == "0.0.0.0":
            address = Address(own_addresses()[0][0], address.port)
        print(tr("Join code: {code} ({address})", code=address.code, address=str(address)), file=sys.stderr, flush=True)
        while room.contest is None and len(room.entrants) < players:
            await _a_moment(host)
        if room.contest is None:
            host.record(SetLock(True))
            host.record(Begin(plan))
        contest = room.contest
        assert contest
        while not contest.is_over:
            await _a_moment(host)
        head = host.journal.head
        if save:
            results.save_games([contest], save)
        results.save_hand_ins(room, head.opened, results.folder_for(journal, head))
        await _say_farewell(host)
        return standings_as_printed(contest.standings(list(contest.rows(room.name_of).values())))


async def _a_moment(host: Host) -> None:
    await asyncio.wait([host.failure], timeout=TICK_SECONDS / 2)
    if host.failure.done():
        host.failure.result()


async def _say_farewell(host: Host) -> None:
    until = time.monotonic() + _FAREWELL_SECONDS
    while set(host.room.entrants) - host.told_of_the_end and time.monotonic() < until:
        await _a_moment(host)
    for line in list(host.lines):
        host.part_with(line, message("The room has closed."))
