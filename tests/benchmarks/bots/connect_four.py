from quantumarcade.games import GAMES
from quantumarcade.games.connect_four.rules import Place
from quantumarcade.games.connect_four.search import drops
from quantumarcade.games.connect_four.worlds import Worlds
from tests.benchmarks.bots.duels import LADDER, report, report_thinking


def beginner(position, dice):
    """Knows ordinary Connect Four a little: wins or blocks if one drop does it, else leans to the middle."""
    node = Worlds(2, dice).root(position)
    urgent = node.winning_columns(node.my_firm) or node.winning_columns(node.their_firm)
    return Place((urgent[0],) if urgent else dice.pick(drops(node)[:4]))


def run():
    for pair in (("hard", "random"), ("hard", "easy"), *LADDER):
        report("connect_four", *pair, 100)
    report("connect_four", beginner, "easy", 100)
    report_thinking("connect_four", gates=True)
    for preset in GAMES["connect_four"].presets[1:]:
        report("connect_four", "hard", "easy", 30, **preset.options)
