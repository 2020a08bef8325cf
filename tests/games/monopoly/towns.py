"""Positions and plans of landlords."""

from dataclasses import replace

from hypothesis import strategies as st

from quantumarcade.games.monopoly.landlords.plans import SLOTS, Plan, Sabotage
from quantumarcade.games.monopoly.landlords.town import Deal, Deed, Landlord, Town
from quantumarcade.quantum.circuit import Op
from tests.driving import drawn, scripted

PRICES = (60, 80, 100, 120, 140, 160, 180, 200)


def town(*squares, hand="xxzhhhh", chest=7, owners=None, **changes):
    deeds = tuple(Deed(price, (owners or {}).get(square)) for square, price in enumerate(PRICES))
    deals = (Deal(hand, (chest, *range(8))),) * 8
    return replace(Town(deeds, tuple(map(Landlord, squares)), deals), **changes)


def landed(*squares):
    return drawn(sum(square << 3 * place for place, square in enumerate(squares)))


def landlords(*log, seats=("human", "random"), **more):
    """In a secret turn, moves go to the seats in order."""
    return scripted("monopoly", *log, seats=seats, landlords=True, **more)


def idle_rounds(count, seats=2):
    """Everybody stays at home."""
    return [*["plan"] * seats, landed(*(0, 3, 5, 6)[:seats])] * count


_CARDS = st.lists(st.sampled_from("xhz"), max_size=SLOTS)
_SIDES = st.tuples(_CARDS, _CARDS, _CARDS).map(
    lambda wires: tuple(Op(card, wire) for wire, cards in enumerate(wires) for card in cards)
)
ATTACK = st.builds(Op, st.sampled_from("xz"), st.integers(0, 2))
PLAN = st.builds(Plan, _SIDES, _SIDES, st.none() | st.builds(Sabotage, st.just(1), ATTACK))
