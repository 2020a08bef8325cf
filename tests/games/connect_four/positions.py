from hypothesis import strategies as st

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import Turn
from quantumarcade.games.connect_four.bot import random_bot
from quantumarcade.games.connect_four.rules import RULES
from tests.driving import scripted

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
