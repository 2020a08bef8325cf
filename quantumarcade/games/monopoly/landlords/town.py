"""The state of a game of landlords, and the circuit that it stands for."""

from dataclasses import dataclass, replace

from quantumarcade.engine.events import Ending
from quantumarcade.games.monopoly.landlords.plans import Plan
from quantumarcade.games.monopoly.market import START, WIDTH, shifted, spelling
from quantumarcade.quantum.circuit import Circuit, Op, Ops

ROUNDS = 8
HOUSE = 60  # what a house adds to a deed's worth, and so to its rent
CHEST = 100  # is added to the chest in each round


@dataclass(frozen=True)
class Deed:
    price: int
    owner: int | None = None
    houses: int = 0

    @property
    def worth(self) -> int:
        return self.price + HOUSE * self.houses

    @property
    def rent(self) -> int:
        return self.price // 2 + HOUSE * self.houses


@dataclass(frozen=True)
class Landlord:
    square: int
    cash: int = START  # may be a debt: nobody is knocked out
    has_left: bool = False


@dataclass(frozen=True)
class Deal:
    """What a round begins with. It is the same for everybody."""

    hand: str  # a letter for each card
    chest_order: tuple[int, ...]  # the chest goes to the first of these squares on which nobody stands


@dataclass(frozen=True)
class Town:
    """The whole state. Without the deals to come, it is what every seat sees."""

    deeds: tuple[Deed, ...]  # by square
    landlords: tuple[Landlord, ...]
    deals: tuple[Deal, ...]  # by round
    round: int = 1
    treasure: int = CHEST
    plans: tuple[tuple[int, Plan], ...] = ()  # this round's, by seat, once all are revealed
    past: tuple["Town", ...] = ()  # each round as it was measured, without its own past
    ending: Ending | None = None
    viewer: int | None = None  # in an observation

    @property
    def trading(self) -> list[int]:
        return [seat for seat, landlord in enumerate(self.landlords) if not landlord.has_left]

    @property
    def me(self) -> int:
        """Whose observation this is."""
        assert self.viewer is not None
        return self.viewer

    @property
    def this_round(self) -> "Town":
        """What is on the table, for anybody to see."""
        return replace(self, deals=self.deals[: self.round], past=(), viewer=None)

    def rivals_of(self, seat: int) -> list[int]:
        return [each for each in self.trading if each != seat]

    @property
    def hand(self) -> str:
        return self.deals[self.round - 1].hand

    @property
    def chest(self) -> int:
        taken = {self.landlords[seat].square for seat in self.trading}
        return next(square for square in self.deals[self.round - 1].chest_order if square not in taken)

    def land_of(self, seat: int) -> int:
        return sum(deed.worth for deed in self.deeds if deed.owner == seat)

    def fortune(self, seat: int) -> int:
        return self.landlords[seat].cash + self.land_of(seat)

    def plan_of(self, seat: int) -> Plan:
        return dict(self.plans).get(seat, Plan())

    def sabotage_of(self, victim: int) -> list[tuple[int, Op]]:
        """The revealed cards in that seat's column, each with the seat that threw it."""
        return [
            (seat, plan.sabotage.op) for seat, plan in self.plans if plan.sabotage and plan.sabotage.victim == victim
        ]

    def gateway(self, seat: int, plan: Plan, column: Ops = ()) -> Circuit:
        return Circuit(WIDTH, (*spelling(self.landlords[seat].square), *plan.before, *column, *plan.after))

    def revealed_gateway(self, seat: int) -> Circuit:
        return self.gateway(seat, self.plan_of(seat), tuple(op for _, op in self.sabotage_of(seat)))

    def circuit(self) -> Circuit:
        gateways = enumerate(map(self.revealed_gateway, self.trading))
        ops = (shifted(op, WIDTH * place) for place, gateway in gateways for op in gateway.ops)
        return Circuit(WIDTH * len(self.trading), tuple(ops))
