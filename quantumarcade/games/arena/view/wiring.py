"""An event's circuit on the bench, with every wire named."""

import math
from collections.abc import Sequence
from dataclasses import replace

from quantumarcade.engine.sides import seat_letter
from quantumarcade.games.arena.battle import Attack
from quantumarcade.games.arena.circuit import Layout, multiplication, preparation
from quantumarcade.games.arena.damage_event import Constraint, DamageEvent, Source
from quantumarcade.games.arena.weapons import WEAPONS
from quantumarcade.quantum.exact import Exact, chance_of_one
from quantumarcade.quantum.gates import Vector
from quantumarcade.text import isolated, tr
from quantumarcade.widgets.bench.setup import Fixed, Section, Setup, Wire


def wires_of(event: DamageEvent, names: Sequence[str], seats: Sequence[int | None]) -> tuple[Wire, ...]:
    """`names` are short: a seat's letter, or a player's name."""
    people = list(zip(names, seats, strict=True))
    hurt = tr("Starts as 1 if this player is hit. At the end, its share of 1s is their damage.")
    exposed = tr("How exposed this player is: the share of the damage that gets through.")
    return (
        *(Wire("", tr("damage to {name}", name=name), hurt, seat) for name, seat in people),
        *(Wire("", tr("{name} exposure", name=name), exposed, seat, tint="accent") for name, seat in people),
        *(
            Wire("", isolated(source.name), tr("The source of damage: its chance of 1 is its strength."))
            for source in event.sources
        ),
        *(
            Wire(
                "", isolated(constraint.name), tr("A constraint: the share of its source that is kept."), tint="accent"
            )
            for source in event.sources
            for constraint in source.constraints
        ),
        Wire("", tr("scratch"), tr("Borrowed for each player in turn, and handed back as 0.")),
        Wire(
            "",
            tr("base damage"),
            tr("1 only when the source and all its constraints are 1, so their chances multiply."),
        ),
    )


def _attack_wires(attack: Attack) -> tuple[Wire, ...]:
    victims = attack.strike.victims
    event = attack.strike.event()
    weapon = WEAPONS[attack.strike.weapon]
    constraint = Constraint(tr(attack.strike.constraint), attack.strike.keeps)
    source = Source(tr(weapon.name), attack.strike.strength, constraints=(constraint,))
    return wires_of(replace(event, sources=(source,)), [seat_letter(seat) for seat in victims], victims)


def _before_cards(attack: Attack, attacker: int) -> tuple[Section, ...]:
    """The preparation, the victims' shields, and any cards already played."""
    shields = (
        Fixed(op, True, tr("This player's shield."), seat)
        for op, (_, seat) in zip(attack.ops(attack.shielding), attack.shielding, strict=True)
    )
    cards = (Fixed(op, True, tr("The attacker's card."), attacker) for op in attack.ops(attack.cards))
    return preparing(attack.strike.event(), 0), (*shields, *cards)


def attack_setup(attack: Attack, attacker: int) -> Setup:
    """The whole circuit, to look at."""
    after = (multiplying(attack.strike.event()),)
    locked = tr("Cards go on the open wires below.")
    return Setup(
        _attack_wires(attack), _before_cards(attack, attacker), after, locked=locked, dials_heading=dials_heading()
    )


def preparing(event: DamageEvent, source: int | None) -> Section:
    tip = tr("X and a rotation set this wire's chance of reading 1.")
    return tuple(Fixed(op, tip=tip) for op in preparation(event, source))


def multiplying(event: DamageEvent) -> Section:
    tip = tr("A flip that needs a 1 on several wires multiplies their chances.")
    tidying = tr("This clears a qubit, so that it can be used again.")
    return tuple(
        Fixed(op, tip=tip if len(op.controls) > 1 or not k else tidying) for k, op in enumerate(multiplication(event))
    )


def dials(event: DamageEvent, exposures: Sequence[Vector], factors: Sequence[Vector]) -> list[Vector]:
    """Each wire's final arrow, from the input wires' own. A Workshop's circuit can be too wide to simulate."""
    chances = [chance_of_one(arrow) for arrow in factors]
    base = math.prod(chances)
    people = list(zip(event.players, exposures, strict=True))
    arrows = [
        *(_upright(base * chance_of_one(arrow) * player.hit) for player, arrow in people),
        *(_entangled(arrow, base * player.hit) for player, arrow in people),
        *(_entangled(arrow, math.prod(chances[:k] + chances[k + 1 :])) for k, arrow in enumerate(factors)),
        _upright(0),
        _upright(base),
    ]
    assert len(arrows) == Layout(event).qubits
    return arrows


def attack_dials(attack: Attack) -> list[Vector]:
    circuit = attack.job().circuit
    exact = Exact(circuit)
    return [exact.bloch(qubit) for qubit in range(circuit.qubits)]


def dials_heading() -> str:
    return tr("phase · chance of 1")


def _upright(chance: float) -> Vector:
    return 0, 0, 1 - 2 * chance


def _entangled(arrow: Vector, copied: float) -> Vector:
    """A control's arrow shrinks towards the axis by the chance that its bit is copied to another wire."""
    return arrow[0] * (1 - copied), arrow[1] * (1 - copied), arrow[2]
