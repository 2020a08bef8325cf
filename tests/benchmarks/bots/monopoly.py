from statistics import fmean

from quantumarcade.engine.rules import BOT_LEVELS
from quantumarcade.games.monopoly.landlords.blows import Stance, stance_of
from quantumarcade.games.monopoly.market import WIDTH
from tests.benchmarks.bots.duels import LADDER, report, report_thinking
from tests.benchmarks.bots.landlords_plans import PLANS


def plans_for(options):
    return PLANS if options.get("landlords") else ()


def report_habits(turns, options):
    print("\n| | Shields | Leaves a coin toss | Throws X | Throws Z |\n|---|---|---|---|---|")
    for level in BOT_LEVELS:
        plans = [turn.move for turn in turns[level]]
        stances = [{stance_of(plan, wire) for wire in range(WIDTH)} for plan in plans]
        thrown = [plan.sabotage and plan.sabotage.op.name for plan in plans]
        shares = (
            *([stance in each for each in stances] for stance in (Stance.SHIELDED, Stance.GAMBLE)),
            *([each == card for each in thrown] for card in "xz"),
        )
        print(f"| `{level}` | {' | '.join(f'{fmean(share):.0%}' for share in shares)} |")


def run():
    for pair in (
        ("hard", "random"),
        ("hard", "easy"),
        *LADDER,
        ("easy", "easy"),
        ("medium", "medium"),
        ("hard", "hard"),
    ):
        report("monopoly", *pair, 200)
    report_thinking("monopoly")
    report_thinking("monopoly", seats=4, cards="plus", turns=16, rounds=2)
