"""Each fixed plan comes in several spellings, since the glimpsed gate differs between them."""

from quantumarcade.games.teleport.belief import rotation, spellings
from quantumarcade.games.teleport.classic import Read, Send
from tests.benchmarks.bots import bluff_plans
from tests.benchmarks.bots.duels import report


def _five(effect):
    return [gates for group in spellings(5) if abs(rotation(group[0])[2, 2] - effect) < 1e-6 for gates in group]


FLIPS, KEEPS = _five(-1), _five(1)


def measure_after_no_gates(duel, dice):
    return Read() if duel.hops else Send()


def measure_after_five_gates(duel, dice):
    return Read() if duel.hops else Send(dice.pick(FLIPS + KEEPS))


def flip_with_xxxxx(duel, dice):
    return Send("xxxxx")


def flip_with_any_five(duel, dice):
    return Send(dice.pick(FLIPS))


def keep_with_zzzzz(duel, dice):
    return Send("zzzzz")


def keep_with_xxxxz(duel, dice):
    return Send("xxxxz")


def keep_with_any_five(duel, dice):
    return Send(dice.pick(KEEPS))


LADDER_SCORE = 0.55
PLANS = (
    measure_after_no_gates,
    measure_after_five_gates,
    flip_with_xxxxx,
    flip_with_any_five,
    keep_with_zzzzz,
    keep_with_xxxxz,
    keep_with_any_five,
)


def plans_for(options):
    return bluff_plans.PLANS if options.get("bluff") else PLANS


def report_habits(turns, options):
    if options.get("bluff"):
        bluff_plans.report_habits(turns)


def run():
    for rival in ("random", "easy", "medium", *PLANS):
        report("teleport", "hard", rival, 1000)
    for pair in (("medium", "easy"), ("easy", "random")):
        report("teleport", *pair, 1000)
