"""What a headline preset must show, as docs/games.md lists it: `table:GAME:PRESET[:GAMES[:SEED]]`.

A game's file in bots/ may give its fixed plans through `plans_for(options)`, its own targets as OWN_MOVES and
LADDER_SCORE, and a `report_habits`. A game with no rival has a `report_runs`.
"""

from importlib import import_module
from math import sqrt
from statistics import fmean, stdev

from quantumarcade.engine.rules import CLASSICAL
from quantumarcade.errors import BadInput
from quantumarcade.games import GAMES, find_game
from tests.benchmarks.bots.duels import LADDER, both_ways, name_of, played, score

FEWEST_PLANS = 4
SELF_PLAY = 4  # times as many games of hard against itself: the first seat's target is too narrow to judge on fewer
# Of runs, in a game with no rival. `medium` must also fall between its neighbours.
CLEARED = {"hard": (0.45, 0.75), "medium": (0.05, 0.75), "easy": (0.05, 0.25), CLASSICAL: (0, 0.03)}


def row(label, samples, low, high, form=".1%"):
    mean = fmean(samples)
    error = stdev(samples) / sqrt(len(samples))
    target = f"{low:{form}} or more" if high is None else f"{low:{form}} to {high:{form}}"
    is_met = low <= mean and (high is None or mean <= high)
    print(f"| {label} | {mean:{form}} ± {error:{form}} | {target} | {'met' if is_met else 'MISSED'} |", flush=True)


def missing(label, cause):
    print(f"| {label} | {cause} | | MISSED |", flush=True)


class Table:
    """The rows for one preset."""

    def __init__(self, game, preset, games, seed):
        self.game = game
        self.options = dict(preset.options)
        self.games = games
        self.seed = seed
        self.own = import_module(f"tests.benchmarks.bots.{game.id}")
        self.turns = {}  # by player: every move that it made, with the time that it took

    def series(self, *players, times=1):
        """Each game with the seat of the first player."""
        if len(players) == 1:
            seatings = [played(self.game.id, self.options, players, range(times * self.games), self.seed)]
        else:
            seatings = both_ways(self.game.id, *players, times * self.games, self.seed, **self.options)
        for swaps, seating in enumerate(seatings):
            for game in seating:
                for index, player in enumerate(players):
                    self.turns.setdefault(name_of(player), []).extend(game.turns[index ^ swaps])
        return [(game, seat) for seat, seating in enumerate(seatings) for game in seating]

    def scores(self, label, players, low, high=None):
        try:
            self.game.check_seats([each if isinstance(each, str) else "random" for each in players], self.options)
        except BadInput as error:
            missing(label, error)
            return
        games = self.series(*players)
        if len(players) == 1:
            row(label, [game.winners == (0,) for game, _ in games], low, high)
        else:
            row(label, [score(game.winners, seat) for game, seat in games], low, high)

    def pace(self, games):
        own_moves = [fmean(map(len, game.turns)) for game in games]
        row("Own moves a game", own_moves, *getattr(self.own, "OWN_MOVES", (6, 20)), ".1f")
        row(
            "Games with a measurement in the first three own moves",
            [game.is_measured_early for game in games],
            0.95,
            None,
        )
        row("Measurements a game", [game.measurements for game in games], 4, None, ".2f")

    def alone(self):
        games = {level: [game for game, _ in self.series(level)] for level in CLEARED}
        self.pace(games["hard"])
        for level, (low, high) in CLEARED.items():
            row(f"Runs that `{level}` clears", [game.winners == (0,) for game in games[level]], low, high)
        self.fixed_plans("Runs cleared by the plan", ())
        self.own.report_runs(games)

    def fixed_plans(self, label, rivals):
        plans = self.own.plans_for(self.options) if hasattr(self.own, "plans_for") else ()
        for plan in plans:
            self.scores(f"{label}: {plan.__doc__ or plan.__name__}", (plan, *rivals), 0, 0.45)
        if len(plans) < FEWEST_PLANS:
            missing("Fixed plans", f"only {len(plans)} of {FEWEST_PLANS} were tried")

    def duels(self):
        games = [game for game, _ in self.series("hard", "hard", times=SELF_PLAY)]
        self.pace(games)
        row("Draws", [len(game.winners) != 1 for game in games], 0, 0.1)
        row("The first seat's score", [score(game.winners, 0) for game in games], 0.42, 0.58)
        for stronger, weaker in LADDER:
            self.scores(f"`{stronger}` against `{weaker}`", (stronger, weaker), getattr(self.own, "LADDER_SCORE", 0.6))
        self.scores(f"`hard` against `{CLASSICAL}`", ("hard", CLASSICAL), 0.7)
        self.fixed_plans("Against `hard`", ("hard",))

    def manners(self):
        seconds = [turn.seconds for turn in self.turns["hard"]]
        print(f"\nhard thinks for {fmean(seconds):.3f} s of CPU a move, and {max(seconds):.2f} s at most")
        if hasattr(self.own, "report_habits"):
            self.own.report_habits(self.turns, self.options)


def run(game_id=None, preset_id=None, games="200", seed="2027"):
    """Without a game, it takes each that has a headline preset."""
    chosen = [find_game(game_id)] if game_id else [game for game in GAMES.values() if game.headline.is_headline]
    for game in chosen:
        preset = game.find_preset(preset_id) if preset_id else game.headline
        print(f"{game.id}, {preset.id}: {games} games a figure from seed {seed}, ± one standard error\n")
        print("| Figure | Measured | Target | |\n|---|---|---|---|")
        table = Table(game, preset, int(games), int(seed))
        if game.seat_counts[-1] == 1:
            table.alone()
        else:
            table.duels()
        table.manners()
