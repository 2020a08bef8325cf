"""QuHackJack's run on Aer, with `hard` at the tables: stakes, builds and charms. `builds[:RUNS[:SEED]]`."""

from math import sqrt
from statistics import fmean, variance

from quantumarcade.games.blackjack.run.bots import best_buy, hard_bot
from quantumarcade.games.blackjack.run.charms import CHARMS, Charm
from quantumarcade.games.blackjack.run.moves import Take
from quantumarcade.games.blackjack.run.state import Phase
from tests.benchmarks.bots.duels import played

BUILDS = {
    "flush": ("cooling", "bell", "basis", "pump", "entanglement"),
    "thrift": ("virtual_z", "echo", "coherence", "interference", "correction"),
    "gamble": ("superposition", "postselection", "tilt", "glow"),
    "no charms": (),
}
DECK = "a change of deck"


def charm_of(move):
    return move.offer if isinstance(move, Take) and isinstance(move.offer, Charm) else None


def held_to(build):
    """It changes its deck when the shop has none of the build's charms."""

    def bot(run, dice):
        if run.phase is not Phase.SHOPPING:
            return hard_bot(run, dice)
        if any(str(offer) in build for offer in run.offers):
            return best_buy(run, lambda move: str(charm_of(move)) in build)
        return best_buy(run, lambda move: not charm_of(move))

    return bot


def shops_by_lot(run, dice):
    """Either charm, or the best change of deck. Since a lot decides, a difference in results is the charm's doing."""
    if run.phase is not Phase.SHOPPING:
        return hard_bot(run, dice)
    charms = [Take(offer) for offer in run.offers if isinstance(offer, Charm)]
    return dice.pick([*charms, best_buy(run, lambda move: not charm_of(move))])


def squared_error(wins):
    return variance(wins) / len(wins)


def report_rate(label, bot, runs, seed, stake=1):
    wins = [
        game.winners == (0,) for game in played("blackjack", {"run": True, "stake": stake}, [bot], range(runs), seed)
    ]
    print(f"{label}: clears {fmean(wins):.1%} ± {sqrt(squared_error(wins)):.1%}", flush=True)


def report_charms(runs, seed):
    """Of the shops that offered each, the runs cleared after taking it, less those cleared after anything else."""
    results = {}
    for game in played("blackjack", {"run": True}, [shops_by_lot], range(runs), seed):
        for turn in game.turns[0]:
            if turn.seen.phase is Phase.SHOPPING:
                for offer in (DECK, *(each for each in turn.seen.offers if isinstance(each, Charm))):
                    is_taken = offer == (charm_of(turn.move) or DECK)
                    results.setdefault((offer, is_taken), []).append(game.winners == (0,))
    for offer in (*CHARMS.values(), DECK):
        taken = results[offer, True]
        passed = results[offer, False]
        error = sqrt(squared_error(taken) + squared_error(passed))
        print(
            f"{offer}: {100 * (fmean(taken) - fmean(passed)):+.0f} ± {100 * error:.0f} points, taken {len(taken)} times"
        )


def run(runs="200", seed="2026"):
    """The charms get six times as many runs, since each is taken in few."""
    report_charms(6 * int(runs), int(seed))
    for name, build in BUILDS.items():
        report_rate(f"Held to {name}", held_to(build), int(runs), int(seed))
    for stake in (2, 3, 4):
        report_rate(f"hard at stake {stake}", "hard", int(runs), int(seed), stake)
