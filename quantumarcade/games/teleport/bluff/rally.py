"""One rally, the match that it is part of, and the moves."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from quantumarcade.games.teleport.bluff.square import Truth, after, truth_of
from quantumarcade.games.teleport.circuits import Noise
from quantumarcade.games.teleport.events import HIDDEN

DECK = "hhxxzz"  # so few that the receiver's own cards are evidence; without that, a test is a blind guess
HAND = 2  # for each player. The rest of the deck stays face down
BONUS = 2  # for a claim that passes a test. If a test doubled the stake, good play would nearly always claim the top
# What the three orders are worth. Each player sends once at each of these stakes. They rise, so a loser can catch up.
STAKES = ((1, 2, 4), (1, 3, 5), (2, 3, 5), (2, 4, 6), (2, 4, 7), (3, 5, 8))
RALLIES = 2 * len(STAKES)


@dataclass(frozen=True)
class Claim:
    """The sender's move: these cards go face down, in this order, and the qubit is said to be in this state."""

    state: str
    cards: str

    def __str__(self) -> str:
        return f"claim {self.state} {self.cards}"


class Answer(Enum):
    """The receiver's move."""

    TRUST = "trust"
    TEST = "test"

    def __str__(self) -> str:
        return self.value


Move = Claim | Answer


class Outcome(Enum):
    TRUSTED = auto()
    PASSED = auto()
    CAUGHT = auto()
    LOST = auto()  # a true claim failed its test, which only noise can do


@dataclass(frozen=True)
class Rally:
    """Its fields fill in from the top as it is played. Seat 0 sends in the odd ones."""

    number: int
    start: str
    orders: tuple[tuple[str, int], ...]  # each of the other states, with its points
    hand: str = ""  # the sender's
    spare: str = ""  # the receiver's cards, which the sender can't have
    claim: Claim | None = None
    repairs: str | None = None  # the gates that the two bits call for
    answer: Answer | None = None
    outcome: Outcome | None = None

    @property
    def sender(self) -> int:
        return (self.number - 1) % 2

    @property
    def receiver(self) -> int:
        return self.number % 2

    @property
    def cards(self) -> str:
        return self.claim.cards if self.claim else ""

    @property
    def claimed(self) -> str:
        assert self.claim
        return self.claim.state

    @property
    def state(self) -> str | None:
        """None if the viewer can't know it."""
        return None if HIDDEN in self.cards else after(self.start, self.cards)

    @property
    def truth(self) -> Truth | None:
        return truth_of(self.claimed, self.state) if self.claim and self.state else None

    @property
    def top_order(self) -> str:
        return max(self.orders, key=lambda order: order[1])[0]

    def worth(self, state: str) -> int:
        return dict(self.orders)[state]

    @property
    def scorer(self) -> int | None:
        if self.outcome in (Outcome.TRUSTED, Outcome.PASSED):
            return self.sender
        return self.receiver if self.outcome is Outcome.CAUGHT else None

    @property
    def points(self) -> int:
        """For the scorer."""
        if self.scorer is None:
            return 0
        return self.worth(self.claimed) + BONUS * (self.outcome is Outcome.PASSED)

    def seen_by(self, seat: int | None) -> "Rally":
        """Every card is turned over when the rally ends."""
        if self.outcome:
            return self
        seen = self if seat == self.receiver else replace(self, spare=HIDDEN * HAND)
        if seat == self.sender:
            return seen
        return replace(seen, hand=HIDDEN * HAND, claim=self.claim and Claim(self.claimed, HIDDEN * len(self.cards)))


@dataclass(frozen=True)
class Contest:
    """The state, or what one seat knows of it."""

    noise: Noise
    rally: Rally  # once the match is over, its last
    past: tuple[Rally, ...] = ()
    to_come: tuple[Rally, ...] = ()  # not dealt yet

    @property
    def is_over(self) -> bool:
        """Played to its end. A forfeit leaves this false."""
        return self.rally.outcome is not None

    @property
    def mover(self) -> int:
        return self.rally.receiver if self.rally.claim else self.rally.sender

    def points(self, seat: int) -> int:
        return sum(rally.points for rally in self.past if rally.scorer == seat)

    def lead(self, seat: int) -> int:
        return self.points(seat) - self.points(1 - seat)


def top_stake(number: int) -> int:
    return max(STAKES[(number - 1) // 2])


def most_to_come(seat: int, played: int) -> int:
    """The most that a seat can score in the rallies after that many."""
    return sum(top_stake(number) + BONUS * (number % 2 != seat) for number in range(played + 1, RALLIES + 1))
