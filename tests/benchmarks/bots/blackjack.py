from collections import Counter
from functools import wraps
from statistics import fmean

from quantumarcade.cli.match import play_matches
from quantumarcade.engine.rules import BOT_LEVELS
from quantumarcade.games.blackjack.cards import VALUE_QUBITS, value
from quantumarcade.games.blackjack.hand import TARGET, Hit, Stand
from quantumarcade.games.blackjack.modes import MODES
from quantumarcade.games.blackjack.run.bots import best_buy
from quantumarcade.games.blackjack.run.charms import CHARMS
from quantumarcade.games.blackjack.run.circuit import odds
from quantumarcade.games.blackjack.run.gate_cards import H
from quantumarcade.games.blackjack.run.plans import plans_for as hits_for
from quantumarcade.games.blackjack.run.state import TABLES, Phase
from tests.games.blackjack.test_bot import exact_record

OWN_MOVES = (15, 60)


def hoarder(run):
    """no gates, and hit below 11"""
    return Hit() if run.held < 11 else Stand()


def settler(run):
    """H on each + or − value wire, and hit below 12"""
    wires = [qubit for qubit in VALUE_QUBITS if run.starts[qubit] in "+−"]
    return Hit(tuple(map(H.on, wires[: run.gates.count(H)]))) if run.held < 12 else Stand()


def _likeliest(run, is_wanted):
    """The hit with the best chance of such a card, by the fewest gates."""
    plans = hits_for(run)
    chances = plans.odds[:, [card for card in range(32) if is_wanted(card)]].sum(axis=1).round(6)
    return Hit(plans.ops[(chances - 1e-7 * plans.cards.sum(axis=1)).argmax()])


def chaser(run):
    """spend every gate that makes 16 likelier, and hit below 14"""
    return _likeliest(run, lambda card: run.held + value(card) == TARGET) if run.held < 14 else Stand()


def flusher(run):
    """spend every gate that makes a safe card of one's own suit likelier, and hit below 12"""
    if run.held >= 12:
        return Stand()
    return _likeliest(run, lambda card: card & 3 == run.player[0] & 3 and run.held + value(card) <= TARGET)


def _with_best_buys(plan):
    @wraps(plan)
    def bot(run, dice):
        return best_buy(run) if run.phase is Phase.SHOPPING else plan(run)

    return bot


def plans_for(options):
    """Each shops as `hard` does."""
    return [_with_best_buys(plan) for plan in (hoarder, settler, chaser, flusher)]


def report_runs(games):
    print()
    for level, runs in games.items():
        falls = Counter(run.state.table for run in runs if not run.state.is_cleared)
        moves = [len(run.turns[0]) for run in runs]
        shares = ", ".join(f"{falls[table] / len(runs):.0%}" for table in range(TABLES))
        print(f"{level} falls at each table in {shares} of runs, after {min(moves)} to {max(moves)} moves")
    cleared = [run.state for run in games["hard"] if run.state.is_cleared]
    held = (f"{charm} {fmean(charm in run.charms for run in cleared):.0%}" for charm in CHARMS.values())
    print("hard's cleared runs that hold each charm:", ", ".join(held))


def _has_a_chosen_risk(turn):
    if isinstance(turn.move, Hit):
        return odds(turn.seen, turn.move.ops).of_bust(turn.seen.held) > 1e-6
    return turn.seen.held <= 13


def report_risks(level, turns):
    hands = [[]]
    for turn in turns:
        if turn.seen.phase is Phase.CHOOSING:
            hands += [[]] * (turn.seen.hits == 0)
            hands[-1].append(turn)
    risky = [[type(turn.move) for turn in hand if _has_a_chosen_risk(turn)] for hand in hands[1:]]
    print(
        f"Of {level}'s {len(risky)} hands, {fmean(map(bool, risky)):.0%} have a hit that could bust or a stand",
        f"on 13 or less, and {fmean(Hit in each for each in risky):.0%} have such a hit",
    )


def report_habits(turns, options):
    for level in ("hard", "medium"):
        report_risks(level, turns[level])
    hits = [(turn.seen, odds(turn.seen, turn.move.ops)) for turn in turns["hard"] if isinstance(turn.move, Hit)]
    uncertain = fmean(len(card.possible_values) > 1 for _, card in hits)
    risky = fmean(card.of_bust(run.held) > 1e-6 for run, card in hits)
    print(f"Of hard's {len(hits)} hits, {uncertain:.0%} leave the card's value uncertain, and {risky:.0%} risk a bust")


def run():
    for name, mode in MODES.items():
        records = (
            f"{level} {win:.1%} / {loss:.1%}" for level in BOT_LEVELS[1:] for win, loss in [exact_record(level, mode)]
        )
        print(f"blackjack {name}, exact wins / losses:", ", ".join(records))
    for level in ("random", "hard"):
        print(
            f"blackjack easy, {level}, single hands on Aer:",
            play_matches("blackjack", [level], 2000, 1, ["hands=1"], None),
        )
