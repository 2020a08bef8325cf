"""A table in real play: how long each frame takes to paint, the longest stall, and the cost of standing idle.

`frames:GAME[:SEATS]` plays another game's headline preset.
"""

import gc
import time
from collections import defaultdict
from itertools import pairwise
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QObject, Qt, QTimer

from quantumarcade.engine.match import Match
from quantumarcade.engine.seeds import Seeds
from quantumarcade.games import GAMES
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.widgets.table.reveal import Beat
from tests.benchmarks.sitting import idle, idle_percent
from tests.benchmarks.window import running_arcade
from tests.driving import bot_dice

GAMES_PLAYED = 3


class FrameClock(QObject):
    """Times each repaint of the window, by what was going on."""

    def __init__(self, arcade):
        super().__init__()
        self.arcade, self.times = arcade, defaultdict(list)
        arcade.window.installEventFilter(self)

    def eventFilter(self, window, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        started = time.perf_counter()
        window.event(event)
        self.times[self.occasion()].append((time.perf_counter() - started) * 1000)
        return True

    def occasion(self):
        if self.arcade.view.reveal.beat is not Beat.REST:
            return "reveals"
        return "endings" if self.arcade.phase is Phase.OVER else "moves"


def turns_of(game, seats, seed, arcade):
    """Plays at a person's pace, and stops whenever one is needed."""
    arcade.start(match := Match(game, game.headline.options, ["human", *["hard"] * (seats - 1)], Seeds(seed)))

    def needs_a_person():
        return arcade.phase in (Phase.TURN, Phase.CUED, Phase.OVER) and arcade.view.reveal.beat is Beat.REST

    while True:
        while not needs_a_person():  # step by step, since five bots take long
            step = len(match.log)
            arcade.wait(lambda step=step: needs_a_person() or len(match.log) > step)
        idle(2.5 if arcade.phase is Phase.OVER else 1.1)
        if arcade.phase is Phase.OVER:
            return
        if arcade.view.buttons.press("next_hand") or arcade.view.buttons.press("next"):
            idle(1.1)
        yield match


def run(name="connect_four", seats=None):
    game = GAMES[name]
    with running_arcade() as arcade:
        arcade.window.show_tab(name)
        assert game.bots  # the window itself never loads them
        idle(3)
        gc.freeze()
        clock, ticks, gaps = FrameClock(arcade), [], []
        timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
        timer.start()
        for seed in range(GAMES_PLAYED):
            for match in turns_of(game, int(seats or len(game.default_seats)), seed, arcade):
                if arcade.phase is Phase.CUED:
                    arcade.press("proceed")
                    continue
                gaps += [later - earlier for earlier, later in pairwise(ticks)]
                # Choosing is the stand-in player's cost, so the stall clock stops for it.
                move = game.bots["medium"](match.observe(0), bot_dice(match))
                ticks[:] = [time.perf_counter()]
                arcade.view.perform(move)
        timer.stop()
        gaps += [later - earlier for earlier, later in pairwise(ticks)]
        arcade.window.removeEventFilter(clock)
        for occasion, times in clock.times.items():
            tail = quantiles(times, n=20)[-1]
            print(f"{occasion}: {len(times)} frames, median {median(times):.1f} ms, 95th percentile {tail:.1f} ms")
        print(f"longest stall {max(gaps) * 1000:.0f} ms; {sum(gap > 0.05 for gap in gaps)} over 50 ms")

        arcade.services.player.history.set_guided(())
        arcade.start(Match(game, game.headline.options, game.opening_seats, Seeds(1)))
        idle(6)
        print(f"idle, with the guide up: {idle_percent():.2f}% of a core")
