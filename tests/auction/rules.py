from dataclasses import dataclass, replace

from quantumarcade.engine.events import Ending, Event, Reason
from quantumarcade.engine.rules import Rules, SecretTurn, Transition
from quantumarcade.errors import IllegalMove, UnreadableMove
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.measurement import Measure

ROUNDS = 2


@dataclass(frozen=True)
class BidsShown(Event):
    bids: tuple


@dataclass(frozen=True)
class MostPoints(Reason):
    pass


@dataclass(frozen=True)
class Sale:
    bidders: tuple
    points: tuple
    bids: tuple = ()
    rounds: int = 0


class AuctionRules(Rules):
    def start(self, options, seats, setup, dice):
        return Sale(tuple(range(seats)), (0,) * seats)

    def awaiting(self, state):
        if state.rounds == ROUNDS:
            most = max(state.points[seat] for seat in state.bidders)
            return Ending(tuple(seat for seat in state.bidders if state.points[seat] == most), MostPoints())
        return Measure(Circuit(1, (Op("h", 0),))) if state.bids else SecretTurn(state.bidders)

    def observe(self, state, seat):
        return state

    def parse_move(self, text):
        if text not in list("0123456789"):
            raise UnreadableMove("A bid is one digit.")
        return int(text)

    def check(self, seen, move):
        if move == 9 and len(seen.bidders) < 3:
            raise IllegalMove("A 9 takes three bidders.")

    def reveal(self, state, moves, dice):
        bids = tuple(moves.items())
        return Transition(replace(state, bids=bids), (BidsShown(bids),))

    def resolve(self, state, result, dice):
        bids = dict(state.bids)
        points = tuple(each + result.draws[0] * bids.get(seat, 0) for seat, each in enumerate(state.points))
        return Transition(Sale(state.bidders, points, (), state.rounds + 1))

    def scores(self, state):
        return state.points

    def in_play(self, state):
        return state.bidders

    def withdraw(self, state, seat):
        return replace(state, bidders=tuple(each for each in state.bidders if each != seat))


RULES = AuctionRules()
