from statistics import fmean

from quantumarcade.engine.rules import BOT_LEVELS
from quantumarcade.games import GAMES
from quantumarcade.games.connect_four.board import owner_of
from quantumarcade.games.connect_four.rules import Place
from quantumarcade.games.connect_four.search import drops
from quantumarcade.games.connect_four.worlds import Worlds
from tests.benchmarks.bots.clock_plans import PLANS
from tests.benchmarks.bots.duels import LADDER, report, report_thinking


def beginner(position, dice):
    """Knows ordinary Connect Four a little: wins or blocks if one drop does it, else leans to the middle."""
    node = Worlds(2, dice).root(position)
    urgent = node.winning_columns(node.my_firm) or node.winning_columns(node.their_firm)
    return Place((urgent[0],) if urgent else dice.pick(drops(node)[:4]))


def plans_for(options):
    return PLANS if options.get("clock") else ()


def _is_gate(turn, names, on_own_pair):
    gate = turn.move.gate
    if gate is None or gate.name not in names:
        return False
    return (owner_of(turn.seen.board, gate.target) == turn.seen.mover) == on_own_pair


def report_habits(turns, options):
    if not options.get("clock"):
        return
    print("\n| | Splits | In one column | Gates | H on its own pair | Z or X on the rival's | Gates on a last move |")
    print("|---|---|---|---|---|---|---|")
    for level in BOT_LEVELS:
        made = turns[level]
        shares = (
            [turn.move.is_split for turn in made],
            [len(set(turn.move.columns)) < len(turn.move.columns) for turn in made],
            [turn.move.gate is not None for turn in made],
            [_is_gate(turn, ("h",), on_own_pair=True) for turn in made],
            [_is_gate(turn, ("z", "x"), on_own_pair=False) for turn in made],
            [turn.move.gate is not None for turn in made if turn.seen.countdown == 1],
        )
        print(f"| `{level}` |", " | ".join(f"{fmean(each):.0%}" for each in shares), "|")


def run():
    game = GAMES["connect_four"]
    for pair in (("hard", "random"), ("hard", "easy"), *LADDER):
        report(game.id, *pair, 100)
    report(game.id, beginner, "easy", 100)
    report_thinking(game.id, gates=True)
    for preset in ("collapseondemand", "gates"):
        report(game.id, "hard", "easy", 30, **game.find_preset(preset).options)
    for level in BOT_LEVELS[:3]:
        report(game.id, beginner, level, 200, **game.headline.options)
