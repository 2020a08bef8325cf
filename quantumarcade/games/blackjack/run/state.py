"""A run's state, which is also its observation once the seed and the pile's order are taken out."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from quantumarcade.games.blackjack.cards import suit, total
from quantumarcade.games.blackjack.run.bosses import BOSSES, TIERS, Boss
from quantumarcade.games.blackjack.run.charms import CORRECTION, POSTSELECTION, Charm
from quantumarcade.games.blackjack.run.gate_cards import GateCard
from quantumarcade.quantum.circuit import Ops

TABLES = len(TIERS)
HANDS = 4
FIRST_BASE = 10
DECK_RAISE = 1  # to the base pay, for taking or removing a gate instead of taking a charm
SHIELDED_HANDS = 2
STARTS = ("0", "1", "+", "−")
_TARGETS = (130, 280, 380, 450, 520)
_STAKES = (1, 1.05, 1.1, 1.15)
# The stake from which each of the STAKE_RULES holds.
NOISY_STAKE = 2
CLUTTERED_STAKE = 3
FADING_STAKE = 4
_STAKES_ERROR = 0.1

Offer = Charm | GateCard


class Phase(Enum):
    """The player moves while CHOOSING or SHOPPING. HITTING and STANDING wait for a measurement."""

    CHOOSING = auto()
    HITTING = auto()
    STANDING = auto()
    SHOPPING = auto()
    OVER = auto()


@dataclass(frozen=True)
class Run:
    """In the shop and at the end, the table's figures and cards are still those of the last hand."""

    stake: int
    deck: tuple[GateCard, ...]  # all of the player's gate cards
    phase: Phase = Phase.CHOOSING
    table: int = 0
    bosses: tuple[Boss, ...] = ()  # of the tables so far, and in the shop the next one too
    chips: int = 0  # won at this table
    score: int = 0
    base: int = FIRST_BASE  # of a win's pay, before charms
    hand_number: int = 0  # at this table, from 1
    hands: int = HANDS
    charms: tuple[Charm, ...] = ()
    pile: int = 0  # how many gate cards are left to draw
    gates: tuple[GateCard, ...] = ()  # this hand's unused cards. A hit spends its gates when its card comes
    starts: tuple[str, ...] = ()  # by qubit
    player: tuple[int, ...] = ()
    dealer: tuple[int, ...] = ()
    rigging: Ops = ()  # the gates of the latest hit
    hits: int = 0  # in this hand, with one that the Safety Net threw away
    earned: tuple[Charm, ...] = ()  # a charm for each time that it has paid in this hand
    daring: int = 0  # what the risks survived in this hand add to the multiplier
    offers: tuple[Offer, ...] = ()
    seed: int = 0  # secret: decides deals, starts, bosses and offers, whatever is played
    order: tuple[GateCard, ...] = ()  # secret: the pile, from the top

    @property
    def seen(self) -> "Run":
        return replace(self, seed=0, order=())

    @property
    def boss(self) -> Boss:
        """Of this table."""
        return self.bosses[self.table]

    @property
    def is_shielded(self) -> bool:
        """Whether error correction blocks the boss in this hand."""
        return CORRECTION in self.charms and self.hand_number <= SHIELDED_HANDS

    @property
    def rule(self) -> Boss:
        """The boss whose rule reaches the qubits: none, behind error correction."""
        return BOSSES["welcome"] if self.is_shielded else self.boss

    @property
    def error(self) -> float:
        """The chance that the boss or the stake scrambles one of the player's gates."""
        if self.stake < NOISY_STAKE:
            return self.rule.error
        return self.rule.error + (1 - self.rule.error) * _STAKES_ERROR

    @property
    def target(self) -> int:
        return target_of(self.table, self.stake)

    @property
    def need(self) -> int:
        """The chips that this table still asks for."""
        return self.target - self.chips

    @property
    def is_last_hand(self) -> bool:
        return self.hand_number == self.hands

    @property
    def held(self) -> int:
        return total(self.player)

    @property
    def is_one_suit(self) -> bool:
        return len(set(map(suit, self.player))) == 1

    @property
    def is_protected(self) -> bool:
        """Whether the Safety Net would throw a bust away."""
        return POSTSELECTION in self.charms and self.hits < len(self.player)

    @property
    def is_cleared(self) -> bool:
        return self.table == TABLES - 1 and self.chips >= self.target


def target_of(table: int, stake: int) -> int:
    """The chips that clear a table."""
    return 5 * round(_TARGETS[table] * _STAKES[stake - 1] / 5)
