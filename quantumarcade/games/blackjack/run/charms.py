"""Charms: each is a physical rule that helps for the rest of a run."""

from dataclasses import dataclass

from quantumarcade.text import phrase

MOST_CHARMS = 4


@dataclass(frozen=True)
class Charm:
    """Its texts are phrases."""

    id: str  # in moves, so never changed
    name: str
    tagline: str
    sentence: str

    def __str__(self) -> str:
        return self.id


COOLING = Charm(
    "cooling",
    phrase("Deep Freeze"),
    phrase("Easier flushes"),
    phrase("Cooling starts one suit qubit at 0, even on your first card."),
)
PUMP = Charm(
    "pump", phrase("Laser Pump"), phrase("Start high"), phrase("A laser starts +4 at 1 for your first two cards.")
)
BELL = Charm(
    "bell",
    phrase("Bell Pair"),
    phrase("Suits are linked"),
    phrase("Entangled suit qubits match your suit half the time. Flushes pay triple."),
)
VIRTUAL_Z = Charm(
    "virtual_z",
    phrase("Virtual Z"),
    phrase("Z is free"),
    phrase("Z takes no time: get an extra one, and never spend any."),
)
ECHO = Charm(
    "echo", phrase("Spin Echo"), phrase("X comes back"), phrase("Always draw an X. Each X or Y played echoes back.")
)
COHERENCE = Charm(
    "coherence",
    phrase("Long Life"),
    phrase("One more gate"),
    phrase("Your qubits last longer, so you draw one more gate."),
)
POSTSELECTION = Charm(
    "postselection",
    phrase("Safety Net"),
    phrase("Undo one bust"),
    phrase("Once a hand, throw a bust away and prepare fresh qubits."),
)
CORRECTION = Charm(
    "correction",
    phrase("Error Shield"),
    phrase("Blocks the boss"),
    phrase("Error correction blocks the boss for each table's first two hands."),
)
BASIS = Charm(
    "basis",
    phrase("Side View"),
    phrase("Suits line up"),
    phrase("A change of basis turns + and − suit qubits to your suit."),
)
SUPERPOSITION = Charm(
    "superposition",
    phrase("Daredevil"),
    phrase("Superposition pays"),
    phrase("Turn a 0 or 1 into a superposition: +3 multiplier."),
)
INTERFERENCE = Charm(
    "interference",
    phrase("Wave Rider"),
    phrase("Interference pays"),
    phrase("Settle a + or − by interference: +3 base pay."),
)
ENTANGLEMENT = Charm(
    "entanglement",
    phrase("Spooky Link"),
    phrase("Entanglement pays"),
    phrase("Always draw a CX. Hit with entangled qubits: +3 multiplier."),
)
TILT = Charm(
    "tilt",
    phrase("Loaded Deck"),
    phrase("Dealer busts more"),
    phrase("A rotation tilts the dealer's draws towards 10s. Each: +1 base pay."),
)
GLOW = Charm(
    "glow", phrase("Ion Glow"), phrase("Every 1 pays"), phrase("Each qubit that you measure as 1 glows: +1 base pay.")
)
CHARMS = {
    charm.id: charm
    for charm in (
        COOLING,
        PUMP,
        BELL,
        VIRTUAL_Z,
        ECHO,
        COHERENCE,
        POSTSELECTION,
        CORRECTION,
        BASIS,
        SUPERPOSITION,
        INTERFERENCE,
        ENTANGLEMENT,
        TILT,
        GLOW,
    )
}
