from quantumarcade.cli.match import play_matches
from quantumarcade.engine.rules import BOT_LEVELS
from quantumarcade.games.blackjack.modes import MODES
from tests.games.blackjack.test_bot import exact_record

OWN_MOVES = (15, 60)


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
