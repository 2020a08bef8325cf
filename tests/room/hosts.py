"""A real host on loopback, in a thread, and seats that speak to it by hand."""

import asyncio
import json
import threading
from concurrent.futures import Future
from contextlib import ExitStack, closing
from random import Random

from websockets.sync.client import connect

from quantumarcade.classroom.assignment import Assignment
from quantumarcade.dice import Dice
from quantumarcade.games import GAMES
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.room import wire
from quantumarcade.room.client import Follower
from quantumarcade.room.server import open_room

TEACHER = "7" * 32
PATIENCE = 60


def token_of(name):
    return name.encode().hex().ljust(32, "0")[:64]


class Seat:
    def __init__(self, address, name, device="app", token=None, version=wire.VERSION):
        self.socket = connect(
            f"ws://{address}/seat", proxy=None, max_size=None, max_queue=None, close_timeout=0
        ).__enter__()
        self.heard = []  # every text, as it came
        self.follower = Follower()
        self.scene = None
        self.until(wire.Hello)
        self.send(wire.Join(version, name, token or token_of(name), device))

    def send(self, message):
        self.socket.send(wire.as_text(message) if isinstance(message, wire.Tagged) else message)

    def until(self, kind, condition=lambda message: True):
        while True:
            self.heard.append(self.socket.recv(PATIENCE))
            message = wire.from_host.decode(self.heard[-1])
            if isinstance(message, wire.Step):
                self.scene, self.game = self.follower.scene_of(message), GAMES[message.game]
            if isinstance(message, kind) and condition(message):
                return message

    def refusal(self, message):
        self.send(message)
        return self.until(wire.Refused).reason

    def move(self, text):
        self.send(wire.Move(self.follower.table, self.scene.step, text))
        return self.until(wire.Accepted | wire.Refused)

    def bots_move(self, level="easy"):
        return str(self.game.bots[level](self.scene.seen, Dice(self.scene.step)))

    @property
    def steps(self):
        return [text for text in self.heard if json.loads(text)["type"] == "step"]

    def close(self):
        self.socket.close()


class Hosted:
    def __init__(self, journal, helper, seeds=None):
        self.journal, self._helper, self._seeds = journal, helper, seeds or FreshSeeds(Random(1))
        self._seats = ExitStack()
        self.start()

    def start(self):
        async def run():
            async with open_room(self.journal, "127.0.0.1", self._port, TEACHER, self._seeds, self._helper) as (
                host,
                address,
            ):
                loop, ending = asyncio.get_running_loop(), asyncio.Event()
                opened.set_result((host, address, lambda: loop.call_soon_threadsafe(ending.set)))
                await ending.wait()

        opened, self._port = Future(), None if self.journal.exists() else 0
        self._thread = threading.Thread(target=asyncio.run, args=(run(),))
        self._thread.start()
        self.host, self.address, self._end = opened.result(PATIENCE)
        self.teacher = self.seat("", "teacher", TEACHER)

    def stop(self):
        self._seats.close()
        self._end()
        self._thread.join()

    def knock(self, *who, **more):
        return self._seats.enter_context(closing(Seat(self.address, *who, **more)))

    def seat(self, *who, **more):
        seat = self.knock(*who, **more)
        seat.view = seat.until(wire.View | wire.Console)
        return seat

    def send_lesson(self, key, is_poll=False):
        self.teacher.send(wire.SendLesson(Assignment(key, (key,)), is_poll))
        return self.teacher.until(
            wire.Console, lambda console: console.lesson and console.lesson.lessons == (key,)
        ).task

    def begin(self, game, preset, names=("Ada", "Ben"), kind="match", **more):
        """The seats, in the order of their table's."""
        seats = [self.seat(name) for name in names]
        self.teacher.send(wire.Begin(wire.Plan(kind, game, preset, **more)))
        for seat in seats:
            seat.until(wire.Step)
        return sorted(seats, key=lambda seat: seat.scene.viewer)
