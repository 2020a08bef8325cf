"""Positions of a run, and steps through them."""

from dataclasses import replace

from hypothesis import strategies as st

from quantumarcade.dice import Dice
from quantumarcade.games.blackjack.rules import RULES
from quantumarcade.games.blackjack.run.bosses import BOSSES
from quantumarcade.games.blackjack.run.charms import CHARMS, MOST_CHARMS
from quantumarcade.games.blackjack.run.deals import next_hand
from quantumarcade.games.blackjack.run.gate_cards import FIRST_DECK, GATE_CARDS
from quantumarcade.games.blackjack.run.state import Run
from tests.driving import drawn


def card(worth, suit="♣"):
    return (worth - 3) << 2 | "♣♠♥♦".index(suit)


TENS = drawn(*[card(10)] * 5)


def position(*charms, boss="welcome", seed=1, **changes):
    """A first hand, as dealt but for the changes. `starts` is a text, from qubit 0."""
    run = Run(1, FIRST_DECK, bosses=(BOSSES[boss],), charms=tuple(CHARMS[each] for each in charms), seed=seed)
    run = replace(next_hand(run), **changes)
    return replace(run, starts=tuple(run.starts))


def stepped(run, *steps):
    """The state after these moves and results, and the events of the last."""
    for step in steps:
        if isinstance(step, str):
            move = RULES.parse_move(step)
            RULES.check(run.seen, move)
            transition = RULES.play(run, move, Dice(0))
        else:
            transition = RULES.resolve(run, step, Dice(0))
        run = transition.state
    return run, transition.events


def ops(text):
    return RULES.parse_move(f"hit {text}").ops


@st.composite
def positions(draw):
    charms = draw(st.lists(st.sampled_from(list(CHARMS)), max_size=MOST_CHARMS, unique=True))
    gates = draw(st.lists(st.sampled_from(GATE_CARDS), max_size=4))
    return position(
        *charms, boss=draw(st.sampled_from(list(BOSSES))), seed=draw(st.integers(0, 999)), gates=tuple(gates)
    )


def any_hit(run, dice):
    return tuple(gate.on(*dice.shuffled(range(5))[: gate.width]) for gate in run.gates)
