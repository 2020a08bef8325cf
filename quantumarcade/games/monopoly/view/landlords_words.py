"""What the table says of a plan that is being made."""

from collections.abc import Sequence

import numpy as np

from quantumarcade.engine.sides import Side
from quantumarcade.games.monopoly.landlords.blows import Stance, stance_of
from quantumarcade.games.monopoly.landlords.habits import gains
from quantumarcade.games.monopoly.landlords.plans import Plan, Sabotage
from quantumarcade.games.monopoly.landlords.routes import ATTACKS, landing_odds
from quantumarcade.games.monopoly.landlords.town import Deed, Town
from quantumarcade.games.monopoly.landlords.trips import Business, trip_to
from quantumarcade.games.monopoly.market import WIDTH
from quantumarcade.games.monopoly.money import gain, money
from quantumarcade.games.monopoly.squares import SQUARE_NAMES, WIRE_NAMES, address
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.text import phrase, tr, tr_plural
from quantumarcade.widgets.table.note import Note

CARD_MEANINGS = {
    "x": phrase(
        "X flips one digit of your address, which moves you. Thrown at a rival, it hits a wire with no shield."
    ),
    "h": phrase(
        "H splits you into two ghosts, and a second H merges them. One on each side of the column is a shield."
    ),
    "z": phrase("Z shows only between two H, where it flips the digit. Thrown at a rival, it breaks a shield."),
}
CARD_CAPTIONS = {"x": phrase("flip"), "h": phrase("split, merge"), "z": phrase("anti-shield")}
_BUSINESS = {
    Business.NONE: phrase("Staying here earns nothing."),
    Business.CLAIM: phrase("Land here alone to claim it. Rivals who come later pay you rent."),
    Business.BUILD: phrase("Land here to build a house, which raises the rent."),
    Business.RENT: phrase("Land here, and you pay its owner."),
}


def deed_line(deed: Deed, sides: Sequence[Side]) -> str:
    if deed.owner is None:
        return tr("Free land, {sum}", sum=money(deed.price))
    if sides[deed.owner].is_you:
        return tr("Your rent {sum}", sum=money(deed.rent))
    return tr("Rent {sum}", sum=money(deed.rent))


def destination(town: Town, seat: int, plan: Plan, attack: Op | None = None) -> str:
    """Such as "Flipton +$120"."""
    odds = landing_odds(plan, town.landlords[seat].square)[ATTACKS.index(attack)]
    squares = np.flatnonzero(odds)
    if len(squares) > 1:
        return tr_plural("{count} ghost", "{count} ghosts", len(squares))
    return f"{tr(SQUARE_NAMES[squares[0]])} {gain(gains(town, seat)[squares[0]])}"


def own_card(plan: Plan, earlier: Ops, op: Op) -> str:
    """What a card does on one's own gateway, after those that are ahead of it."""
    is_split = earlier.count(Op("h", op.target)) % 2 == 1
    stance = stance_of(plan, op.target)
    match op.name, is_split:
        case "x", False:
            return tr("X flips the digit on your {wire}.", wire=tr(WIRE_NAMES[op.target]))
        case "x", True:
            return tr("After an H, X only swaps your two ghosts. To move, put it outside the two H.")
        case "z", False:
            return tr("Z does nothing to a plain 0 or 1. Between two H, it flips the digit.")
        case "z", True:
            return tr("Z turns one ghost's arrow round, so a second H merges them on the other square.")
    if stance is Stance.SHIELDED:
        return tr("Shield up! You cross the column as two ghosts, and a rival's X would only swap them.")
    if stance is Stance.PLAIN:
        return tr("These two H undo each other on one side. A shield needs one on each side of the column.")
    return tr("H splits each ghost in two. An H across the column would merge them; else the odds are 50/50.")


def sabotage_note(town: Town, sabotage: Sabotage, victim: Side) -> Note:
    best = int(gains(town, sabotage.victim).argmax())
    fields = {
        "name": victim.name,
        "best": tr(SQUARE_NAMES[best]),
        "instead": tr(SQUARE_NAMES[best ^ 1 << sabotage.op.target]),
    }
    if sabotage.op.name == "x":
        text = tr("Unless {name} shields that wire, a trip to {best}, say, ends in {instead}.", **fields)
    else:
        text = tr("Only if {name} shields that wire, a trip to {best}, say, ends in {instead}.", **fields)
    return Note(tr("Sabotage"), text)


def danger_to(town: Town, plan: Plan, wire: int) -> tuple[Op, str]:
    """The card to fear on that wire, or else one that fails, and what it would do."""
    stance = stance_of(plan, wire)
    if stance is Stance.GAMBLE:
        return Op("x", wire), tr("This wire reads 50/50, whatever a rival throws at it.")
    if stance is Stance.PLAIN:
        return Op("x", wire), tr("A rival's X here would flip the digit. H on each side of the column stops that.")
    if "z" in town.hand:
        return Op("z", wire), tr("An X here would only swap your ghosts, but a rival's Z would flip the digit.")
    return Op("x", wire), tr("An X here would only swap your ghosts, and nobody has a Z this round.")


def stance_caption(town: Town, stance: Stance) -> str:
    if stance is Stance.GAMBLE:
        return tr("reads 50/50")
    if stance is Stance.PLAIN:
        return tr("X can hit")
    return tr("Z can hit") if "z" in town.hand else tr("safe")


def square_note(town: Town, seat: int, square: int) -> tuple[Note, tuple[int, ...]]:
    origin = town.landlords[seat].square
    wires = tuple(wire for wire in range(WIDTH) if (origin ^ square) >> wire & 1)
    business = tr(_BUSINESS[trip_to(town, seat, square).business])
    way = tr_plural(
        "From {origin}, flip the {count} lit wire.",
        "From {origin}, flip the {count} lit wires.",
        len(wires),
        origin=address(origin),
    )
    title = f"{tr(SQUARE_NAMES[square])} {address(square)}"
    return Note(title, f"{way} {business}" if wires else business), wires
