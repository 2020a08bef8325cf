"""What the market says."""

from collections.abc import Sequence

from quantumarcade.engine.sides import Side
from quantumarcade.games.monopoly.money import gain, money
from quantumarcade.games.monopoly.odds import expected_gain
from quantumarcade.games.monopoly.rules import Market, Play
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import phrase, tr

SQUARE_NAMES = (
    phrase("Groundshire"),
    phrase("Flipton"),
    phrase("Phaseport"),
    phrase("Twinbrook"),
    phrase("Driftwick"),
    phrase("Mirrorgate"),
    phrase("Spinhaven"),
    phrase("Allones"),
)


def whose_gain(owner: Side) -> str:
    return tr("Your expected gain") if owner.is_you else tr("Expected gain of {name}", name=owner.name)


def effect(market: Market, play: Play, owner: Side) -> str:
    """What a card does to the expected gain, or else what it sets up."""
    seat = play.gateway
    old, new = expected_gain(market, seat), expected_gain(market, seat, play)
    whose = whose_gain(owner)
    if old != new:
        return f"{whose}: {gain(old)} → {gain(new)}."
    if len(market.played) + 1 < market.turns:
        for follow_up in (Op(gate, qubit) for gate in ("h", "sx") for qubit in play.op.qubits):
            later = Play(seat, follow_up)
            plain, set_up = expected_gain(market, seat, later), expected_gain(market, seat, play, later)
            if plain != set_up and (follow_up.gate == "h" or "v" in market.deck):
                return tr(
                    "{whose} stays {now}; a later {gate} would make it {new}, not {old}.",
                    whose=whose,
                    now=gain(old),
                    gate=follow_up.label,
                    new=gain(set_up),
                    old=gain(plain),
                )
    return tr("{whose} stays {now}.", whose=whose, now=gain(old))


def card_played(seat: int, play: Play, sides: Sequence[Side]) -> str:
    owner = sides[play.gateway]
    if play.gateway == seat:
        gateway = tr("your own gateway") if owner.is_you else tr("their own gateway")
    else:
        gateway = tr("your gateway") if owner.is_you else tr("{name}'s gateway", name=owner.name)
    qubits = " → ".join(f"q{qubit}" for qubit in play.op.qubits)
    return tr(
        "{name} played {card} on {qubits} of {gateway}.",
        name=sides[seat].name,
        card=play.op.label,
        qubits=qubits,
        gateway=gateway,
    )


def narrate(before: Market, after: Market, sides: Sequence[Side]) -> str:
    if after.played:
        return card_played(*after.played[-1], sides)
    trips = []
    for seat in before.trading:
        merchant = after.merchants[seat]
        amount = after.board[merchant.square]
        wording = tr("{name} paid {sum} on {square:03b}") if amount < 0 else tr("{name} got {sum} on {square:03b}")
        trip = wording.format(name=sides[seat].name, sum=money(abs(amount)), square=merchant.square)
        trips.append(tr("{trip}, bankrupt.", trip=trip) if merchant.wallet <= 0 else f"{trip}.")
    return "\n".join(trips)
