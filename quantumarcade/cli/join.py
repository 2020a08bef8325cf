"""`quantumarcade join`: takes a seat in a room, and plays it with a bot."""

import sys
import time

from quantumarcade.cli.standings import standings_as_printed
from quantumarcade.dice import Dice
from quantumarcade.documents import JsonObject
from quantumarcade.engine.decisions import Decision, bot_move
from quantumarcade.engine.rules import BOT_LEVELS
from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.games import find_game
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.room import wire
from quantumarcade.room.address import read_address
from quantumarcade.room.client import Client, Follower, Lost, stored_token
from quantumarcade.storage.folder import default_home
from quantumarcade.storage.players import name_key
from quantumarcade.text import one_line, quoted, tr

_PATIENCE_SECONDS = 120  # for a host that has gone to come back
_SHORTEST_TURN = 0.06  # seconds, which keeps it within the host's allowance of messages


def join_room(code: str, name: str, level: str) -> JsonObject:
    if level not in BOT_LEVELS:
        raise BadInput(tr("--bot: {level} is not one of {levels}.", level=quoted(level), levels=", ".join(BOT_LEVELS)))
    if not name_key(name):
        raise BadInput(tr("--name must not be empty."))
    client = Client(read_address(code), name, stored_token(default_home(), name), patience=_PATIENCE_SECONDS)
    follower = Follower()
    seeds = FreshSeeds()
    answered = None  # a table and its step, since a rival's sealed move sends the same step again
    moved_at = 0.0
    for message in client.messages():
        match message:
            case wire.Step():
                scene = follower.scene_of(message)
                if scene.can_move and answered != (message.table, scene.step):
                    answered = (message.table, scene.step)
                    move = bot_move(Decision(find_game(message.game), scene.seen, Dice(seeds.seed())), level)
                    time.sleep(max(0, moved_at + _SHORTEST_TURN - time.monotonic()))
                    moved_at = time.monotonic()
                    client.send(wire.Move(message.table, scene.step, move))
            case wire.View(standings=wire.Standings(is_over=True) as standings, own_row=wire.Row()):
                return standings_as_printed(standings)
            case wire.Refused():
                print(f"quantumarcade: {one_line(message.reason, 400)}", file=sys.stderr)
            case Lost():
                answered = None
    raise JobFailed(tr("The room has closed."))
