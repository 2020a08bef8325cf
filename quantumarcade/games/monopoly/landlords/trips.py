"""What landing on a square does."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from quantumarcade.games.monopoly.landlords.town import HOUSE, Town


class Business(Enum):
    NONE = auto()  # the merchant did not move, and owes nothing
    CLAIM = auto()
    SHARE = auto()  # several came to one free square. They share its price, and it stays free
    BUILD = auto()
    RENT = auto()


@dataclass(frozen=True)
class Trip:
    seat: int
    origin: int
    square: int
    business: Business
    amount: int  # what the business did to the merchant's fortune
    treasure: int  # from the chest, besides
    owner: int | None  # of the square, on arrival

    @property
    def gain(self) -> int:
        return self.amount + self.treasure


def trip_to(town: Town, seat: int, square: int, arrivals: int = 1) -> Trip:
    """`arrivals` is how many merchants move to that square."""
    deed = town.deeds[square]
    origin = town.landlords[seat].square
    if deed.owner not in (None, seat):
        business, amount = Business.RENT, -deed.rent
    elif square == origin:
        business, amount = Business.NONE, 0
    elif deed.owner == seat:
        business, amount = Business.BUILD, HOUSE
    else:
        business, amount = Business.CLAIM if arrivals == 1 else Business.SHARE, deed.price // arrivals
    treasure = town.treasure // arrivals if square == town.chest else 0
    return Trip(seat, origin, square, business, amount, treasure, deed.owner)


def trips_to(town: Town, squares: Mapping[int, int]) -> list[Trip]:
    """`squares` is by seat."""
    arrivals = [square for seat, square in squares.items() if square != town.landlords[seat].square]
    return [trip_to(town, seat, square, max(1, arrivals.count(square))) for seat, square in squares.items()]


def after_trips(town: Town, trips: list[Trip]) -> Town:
    """The deeds, the cash and where the merchants stand. The round and the chest are left as they were."""
    deeds = list(town.deeds)
    landlords = list(town.landlords)
    for trip in trips:
        deed = deeds[trip.square]
        cash = landlords[trip.seat].cash + trip.treasure
        if trip.business is Business.CLAIM:
            deeds[trip.square] = replace(deed, owner=trip.seat)
        elif trip.business is Business.BUILD:
            deeds[trip.square] = replace(deed, houses=deed.houses + 1)
        else:
            cash += trip.amount
        landlords[trip.seat] = replace(landlords[trip.seat], square=trip.square, cash=cash)
        if trip.business is Business.RENT and trip.owner is not None:
            landlords[trip.owner] = replace(landlords[trip.owner], cash=landlords[trip.owner].cash - trip.amount)
    return replace(town, deeds=tuple(deeds), landlords=tuple(landlords))
