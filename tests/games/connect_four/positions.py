from hypothesis import strategies as st

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Turn
from quantumarcade.games.connect_four.bot import random_bot
from quantumarcade.games.connect_four.rules import RULES
from tests.driving import drawn, scripted

PEOPLE = ("human", "human")


@st.composite
def positions(draw):
    """Somewhere in a careless game with gates, before its first collapse."""
    position = RULES.start({"collapse": "full", "gates": True, "clock": 0}, 2, Dice(0), Dice(0))
    dice = Dice(draw(st.integers(0, 10**6)))
    for _ in range(draw(st.integers(0, 30))):
        after = RULES.play(position, random_bot(position, dice), dice).state
        if not isinstance(RULES.awaiting(after), Turn):
            break
        position = after
    return position


def crowded(pairs, seats=PEOPLE):
    """Nothing but halves, with both players' Ry and CX among them."""
    moves = [f"split {k % 7 + 1} {(k + 3) % 7 + 1}" for k in range(pairs)]
    for turn, gate in enumerate(("ry(pi/4):0", "ry(pi/4):3", "cx:1,0", "cx:0,3", "h:4"), start=6):
        moves[turn] = f"{gate} {moves[turn]}"
    return scripted("connect_four", *moves, seats=seats, gates=True)


# Three turns of the clock with no pair. Seat 0 has three on the diagonal from the foot of column 2, and seat 1 moves.
MIDDLE_GAME = tuple(f"drop {column}" for column in (2, 3, 4, 5, 1, 6, 3, 2, 5, 4, 6, 7, 4, 5, 3))


def on_the_clock(*log, clock=5):
    return scripted("connect_four", *log, seats=PEOPLE, clock=clock)


def careless_game(seed, clock=5):
    """Each position of a game on the clock with any moves and any outcomes, and what it awaits."""
    position = on_the_clock(clock=clock).state
    dice = Dice(seed)
    while not isinstance(awaiting := RULES.awaiting(position), Ending):
        yield position, awaiting
        if isinstance(awaiting, Turn):
            position = RULES.play(position, random_bot(position, dice), dice).state
        else:
            position = RULES.resolve(position, drawn(dice.below(1 << position.pairs)), dice).state


@st.composite
def clock_turns(draw, clocks=(3, 4, 5, 6, 7)):
    game = careless_game(draw(st.integers(0, 10**6)), draw(st.sampled_from(clocks)))
    return draw(st.sampled_from([position for position, awaiting in game if isinstance(awaiting, Turn)]))


# Each player has three in a column, a rival's half on them, and a piece on that, once seat 1 has dropped in column 2.
BEFORE_A_TIE = (*["drop 1", "drop 2"] * 2, "drop 1", "split 1 7", "drop 1", "drop 2", "split 2 6")

# Seat 1 has three in the second row, and a piece in column 4 would lift it to the fourth. Seat 0 moves.
BEFORE_A_STEP = tuple(f"drop {column}" for column in (1, 1, 2, 3, 6, 2, 6, 3))

# The next move brings the third measurement. Seat 0 makes it.
BEFORE_SPEEDING_UP = (
    *(f"drop {column}" for column in "1234"),
    "split 6 7",
    drawn(0),
    *(f"drop {column}" for column in "5671"),
    "split 6 7",
    drawn(0),
    *(f"drop {column}" for column in "234"),
    "split 6 7",
)
