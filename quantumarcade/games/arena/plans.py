"""The best use of a hand on an attack, for bots."""

from dataclasses import replace
from functools import lru_cache
from itertools import permutations, product

from quantumarcade.games.arena.battle import Attack
from quantumarcade.games.arena.cards import chance_after
from quantumarcade.games.arena.moves import Played

Wire = tuple[int, int, str, float]  # seat, exposure, shield, and what a point of damage to that seat is worth


@lru_cache(maxsize=50_000)
def _plans(keeps: float, wires: tuple[Wire, ...], hand: tuple[str, ...]) -> list[tuple[float, Played]]:
    best: dict[tuple[str, ...], tuple[float, Played]] = {}
    places = (None, *(seat for seat, *_ in wires))
    for count in range(len(hand) + 1):
        for cards in dict.fromkeys(permutations(hand, count)):
            for seats in product(places, repeat=count):
                played = tuple(zip(cards, seats, strict=True))
                worth = chance_after(keeps, _on(played, None)) * sum(
                    weight * chance_after(exposure, (shield,) * bool(shield) + _on(played, seat))
                    for seat, exposure, shield, weight in wires
                )
                used = tuple(sorted(cards))
                if used not in best or worth > best[used][0] + 1e-9:
                    best[used] = (worth, played)
    return list(best.values())


def _on(played: Played, wire: int | None) -> tuple[str, ...]:
    return tuple(card for card, seat in played if seat == wire)


def card_plans(attack: Attack, attacker: int, hand: tuple[str, ...]) -> list[Attack]:
    """For each set of cards that could be spent, the attack that makes the most of it."""
    strike = attack.strike
    wires = tuple(
        (seat, exposure, shield, -1.0 if seat == attacker else 1.0)
        for (seat, exposure), shield in zip(strike.exposures, attack.shields, strict=True)
    )
    return [replace(attack, cards=played) for _, played in _plans(strike.keeps, wires, tuple(sorted(hand)))]


def distinct(attacks: list[Attack]) -> list[Attack]:
    """One of each that would have the same circuit."""
    return list({(each.strike.weapon, each.strike.keeps, each.strike.exposures): each for each in attacks}.values())
