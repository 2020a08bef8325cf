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
    phrase("Suits match more"),
    phrase("Cooling starts the upper suit wire as |0⟩, even for your first card."),
)
PUMP = Charm(
    "pump",
    phrase("Laser Pump"),
    phrase("Start high"),
    phrase("Your first card is 7 or more, and the +4 wire then starts as |1⟩."),
)
BELL = Charm(
    "bell",
    phrase("Bell Pair"),
    phrase("Suits are linked"),
    phrase("Entangled suit wires give your suit half the time. A one-suit hand pays triple."),
)
VIRTUAL_Z = Charm(
    "virtual_z",
    phrase("Virtual Z"),
    phrase("Z is free"),
    phrase("Draw an extra Z each hand. A Z that you play still counts as unused."),
)
ECHO = Charm(
    "echo",
    phrase("Spin Echo"),
    phrase("X comes back"),
    phrase("Every hand has an X. Each X or Y that you play comes back to you."),
)
COHERENCE = Charm(
    "coherence",
    phrase("Long Life"),
    phrase("One more gate"),
    phrase("Your qubits last longer, so every hand has one more gate."),
)
POSTSELECTION = Charm(
    "postselection",
    phrase("Safety Net"),
    phrase("Undo one bust"),
    phrase("Once a hand, a bust is thrown away and you get fresh wires."),
)
CORRECTION = Charm(
    "correction",
    phrase("Error Shield"),
    phrase("Blocks the boss"),
    phrase("Error correction blocks each boss's trick for the first two hands."),
)
BASIS = Charm(
    "basis",
    phrase("Side View"),
    phrase("Suits line up"),
    phrase("A suit wire that starts as |+⟩ or |−⟩ is turned to match your suit."),
)
SUPERPOSITION = Charm(
    "superposition",
    phrase("Coin Spinner"),
    phrase("Superposition pays"),
    phrase("Each |0⟩ or |1⟩ that you turn into |+⟩ or |−⟩ adds 4 to the multiplier."),
)
INTERFERENCE = Charm(
    "interference",
    phrase("Wave Rider"),
    phrase("Interference pays"),
    phrase("Each |+⟩ or |−⟩ that you turn into |0⟩ or |1⟩ adds 5 to the base."),
)
ENTANGLEMENT = Charm(
    "entanglement",
    phrase("Spooky Link"),
    phrase("Entanglement pays"),
    phrase("Every hand has a CX. A hit with entangled wires adds 4 to the multiplier."),
)
TILT = Charm(
    "tilt",
    phrase("Loaded Deck"),
    phrase("Long hands pay"),
    phrase("Each card that you draw tilts the dealer towards 10s and adds 2 to the base."),
)
GLOW = Charm(
    "glow",
    phrase("Ion Glow"),
    phrase("Every 1 pays"),
    phrase("When you hit, each wire that reads 1 glows and adds 1 to the base."),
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
