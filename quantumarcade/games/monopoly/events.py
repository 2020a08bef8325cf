"""What happens in the market. Hands are open, so every seat sees all of it."""

from dataclasses import dataclass

from quantumarcade.engine.events import Event, Reason
from quantumarcade.games.monopoly.market import Market, Play
from quantumarcade.quantum.circuit import Circuit


@dataclass(frozen=True)
class CardPlayed(Event):
    seat: int
    play: Play
    gateway_before: Circuit


@dataclass(frozen=True)
class CardDrawn(Event):
    """In place of the one played."""

    seat: int
    card: str


@dataclass(frozen=True)
class GatewaysOpened(Event):
    """A round was measured."""

    before: Market  # as the seats saw it, with all of the round's cards
    wallets: tuple[int, ...]  # every seat's, afterwards


@dataclass(frozen=True)
class MerchantTravelled(Event):
    seat: int
    origin: int
    square: int
    wallet_before: int
    wallet: int

    @property
    def gain(self) -> int:
        """Negative for a tax."""
        return self.wallet - self.wallet_before

    @property
    def went_bankrupt(self) -> bool:
        return self.wallet <= 0


@dataclass(frozen=True)
class CitizenshipReached(Reason):
    pass


@dataclass(frozen=True)
class EveryoneBankrupt(Reason):
    pass


@dataclass(frozen=True)
class LastMerchantTrading(Reason):
    some_left: bool = False  # not all of the others went bankrupt


@dataclass(frozen=True)
class LastRoundPlayed(Reason):
    pass
