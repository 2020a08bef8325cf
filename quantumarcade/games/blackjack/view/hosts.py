"""What the table shows of one scene. The classic modes and a run each have a host that works it out."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from quantumarcade.engine.cast import Mood, Remark
from quantumarcade.engine.sides import Side
from quantumarcade.games.blackjack.cards import VALUE_QUBITS, card_name, total
from quantumarcade.games.blackjack.events import Outcome
from quantumarcade.games.blackjack.odds import DeckOdds
from quantumarcade.games.blackjack.run.bosses import Boss
from quantumarcade.quantum.circuit import Ops
from quantumarcade.text import percent, tr
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.table.note import Note

PARTNERS = (1, 0, 3, 4, 3)  # a CX keeps to the suit or to the value, and finds the pair that a boss entangles


@dataclass(frozen=True)
class Spread:
    """The cards on the felt."""

    player: tuple[int, ...] = ()
    dealer: tuple[int, ...] = ()
    awaits_card: bool = False  # so a frame stands where it will land
    outcome: Outcome | None = None
    ribbon: str = ""  # across a finished hand
    is_jackpot: bool = False

    @property
    def held(self) -> int:
        return total(self.player)


@dataclass(frozen=True)
class Dealer:
    side: Side
    title: str  # under the name: the boss's trick, or the mode
    remark: Remark = Remark("", Mood.CALM)  # noqa: RUF009 - frozen
    boss: Boss | None = None


class Host(ABC):
    spread: Spread
    dealer: Dealer
    is_players_deck: bool  # the wires are those of a hit, and not of the deal or of the dealer's draw
    is_protected = False  # a bust would be thrown away
    flush_suit: int | None = None  # the suit's bits, while the next card could make or keep a flush

    @abstractmethod
    def setup(self, locked: str) -> Setup: ...

    @abstractmethod
    def odds(self, draft: Ops) -> DeckOdds:
        """Of the card that the wires would give with this draft."""

    def standing_terms(self) -> str:
        """What standing now would bring, in a few words."""
        return tr("wins {chance}", chance=percent(self.standing_chance()))

    @abstractmethod
    def standing_chance(self) -> float:
        """That standing now wins the hand."""

    def stand_ends_run(self) -> bool:
        """Even a win would pay too little."""
        return False

    def hit_ends_run(self, draft: Ops) -> bool:
        """Every card would bust, or end the last hand with too little pay."""
        return False

    @abstractmethod
    def prompt(self) -> Note:
        """Where the game stands, and what to do now."""


def worth_of(qubit: int) -> int:
    """What it adds to a card when it reads 1."""
    return 1 << VALUE_QUBITS.index(qubit) if qubit in VALUE_QUBITS else 0


def suit_sign(bits: int) -> str:
    return card_name(bits)[-1]


def wire_name(qubit: int) -> str:
    return f"+{worth_of(qubit)}" if worth_of(qubit) else tr("suit")


def wire_tip(qubit: int) -> str:
    if worth := worth_of(qubit):
        return tr("A card is worth 3, and {worth} more if this qubit reads 1.", worth=worth)
    return (
        tr("This qubit reads 0 for ♣ or ♠, and 1 for ♥ or ♦.")
        if qubit
        else tr("This qubit reads 0 for ♣ or ♥, and 1 for ♠ or ♦.")
    )
