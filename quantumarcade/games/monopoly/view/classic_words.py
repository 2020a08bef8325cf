"""What the table says under the classic rules."""

from quantumarcade.engine.sides import Side
from quantumarcade.games.monopoly.market import Market, Play
from quantumarcade.games.monopoly.money import gain
from quantumarcade.games.monopoly.odds import expected_gain
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import tr


def change_of_gain(owner: Side, old: int, new: int) -> str:
    if owner.is_you:
        return tr("Your expected gain: {old} → {new}.", old=gain(old), new=gain(new))
    return tr("Expected gain of {name}: {old} → {new}.", name=owner.name, old=gain(old), new=gain(new))


def effect(market: Market, play: Play, owner: Side) -> str:
    """What a card does to the expected gain, or else what it sets up."""
    seat = play.gateway
    old = expected_gain(market, seat)
    new = expected_gain(market, seat, play)
    if old != new:
        return change_of_gain(owner, old, new)
    for follow_up in (Op(gate, qubit) for gate in follow_ups(market) for qubit in play.op.qubits):
        later = Play(seat, follow_up)
        plain = expected_gain(market, seat, later)
        set_up = expected_gain(market, seat, play, later)
        if plain == set_up:
            continue
        fields = {"now": gain(old), "gate": follow_up.label, "new": gain(set_up), "old": gain(plain)}
        if owner.is_you:
            return tr("Your expected gain stays {now}; a later {gate} would make it {new}, not {old}.", **fields)
        return tr(
            "Expected gain of {name} stays {now}; a later {gate} would make it {new}, not {old}.",
            name=owner.name,
            **fields,
        )
    if owner.is_you:
        return tr("Your expected gain stays {now}.", now=gain(old))
    return tr("Expected gain of {name} stays {now}.", name=owner.name, now=gain(old))


def follow_ups(market: Market) -> tuple[str, ...]:
    """The cards that could turn this turn's change of phase into odds. Nothing follows a round's last card."""
    if len(market.played) + 1 >= market.turns:
        return ()
    return ("h", "sx") if "v" in market.deck else ("h",)
