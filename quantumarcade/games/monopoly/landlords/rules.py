"""The rules of landlords. Only the plans and the deals to come are hidden.

A gateway starts as 0s and 1s, so X alone moves a merchant, and a newcomer can build an H shield and see it work.
X flips only a bare wire and Z only a shielded one, so no plan is safe. Equal hands keep the deal from deciding.
Staying earns nothing and the chest moves, so the best square keeps changing.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Awaiting, Options, Rules, SecretTurn, Transition
from quantumarcade.errors import IllegalMove
from quantumarcade.games.monopoly.boards import SQUARES
from quantumarcade.games.monopoly.landlords.events import PlansRevealed, RichestLandlord, RoundMeasured
from quantumarcade.games.monopoly.landlords.plans import CARDS, SABOTAGE_CARDS, SLOTS, Plan, parse_plan
from quantumarcade.games.monopoly.landlords.town import CHEST, ROUNDS, Deal, Deed, Landlord, Town
from quantumarcade.games.monopoly.landlords.trips import after_trips, trips_to
from quantumarcade.games.monopoly.market import WIDTH, landing
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.text import message, plural_message

PRICES = (60, 80, 100, 120, 140, 160, 180, 200)
HOMES = (0b000, 0b011, 0b101, 0b110)  # any two are two flips apart, so no seat starts better than another
OPENING_HANDS = ("xx", "xxhh", "xxhhhh")  # one new idea at a time: X, then H, and Z from the fourth round
HANDS = ("xxzhhhh", "xzhhhh", "xxzhh", "xxxzhhhh", "xzzhhhh")


class LandlordsRules(Rules[Town, Town, Plan]):
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> Town:
        deeds = tuple(map(Deed, setup.shuffled(PRICES)))
        hands = (*OPENING_HANDS, *setup.shuffled(HANDS))
        deals = tuple(Deal(hand, tuple(setup.shuffled(range(SQUARES)))) for hand in hands)
        return Town(deeds, tuple(map(Landlord, HOMES[:seats])), deals)

    def awaiting(self, state: Town) -> Awaiting:
        if state.ending:
            return state.ending
        return Measure(state.circuit()) if state.plans else SecretTurn(tuple(state.trading))

    def observe(self, state: Town, seat: int | None) -> Town:
        return replace(state, deals=state.deals[: state.round], viewer=seat)

    def parse_move(self, text: str) -> Plan:
        return parse_plan(text)

    def check(self, seen: Town, move: Plan) -> None:
        sabotage = move.sabotage
        for op in (*move.before, *move.after, *([sabotage.op] if sabotage else [])):
            if op.name not in CARDS or op.name not in seen.hand:
                raise IllegalMove(message("There is no {card} card in this round's hand.", card=op.label))
            if op.target >= WIDTH:
                raise IllegalMove(message("A gateway has the qubits q0, q1 and q2."))
        if sabotage and sabotage.op.name not in SABOTAGE_CARDS:
            raise IllegalMove(message("Only an X or a Z can sabotage."))
        if sabotage and (sabotage.victim == seen.viewer or sabotage.victim not in seen.trading):
            raise IllegalMove(message("Merchant p{seat} is not a rival in this game.", seat=sabotage.victim))
        for card in move.cards - Counter(seen.hand):
            raise IllegalMove(
                plural_message(
                    "This round's hand has only {count} {card} card.",
                    "This round's hand has only {count} {card} cards.",
                    seen.hand.count(card),
                    card=card.upper(),
                )
            )
        for side in (move.before, move.after):
            if max(Counter(op.target for op in side).values(), default=0) > SLOTS:
                raise IllegalMove(message("A wire takes two cards on each side of the sabotage column."))

    def reveal(self, state: Town, moves: Mapping[int, Plan], dice: Dice) -> Transition[Town]:
        revealed = replace(state, plans=tuple(sorted(moves.items())))
        return Transition(revealed, (PlansRevealed(revealed.this_round),))

    def resolve(self, state: Town, result: Result, dice: Dice) -> Transition[Town]:
        trips = trips_to(state, {seat: landing(result.draws[0], place) for place, seat in enumerate(state.trading)})
        after = replace(after_trips(state, trips), plans=(), past=(*state.past, state.this_round))
        events = (RoundMeasured(state.this_round, tuple(trips), self.scores(after)),)
        if state.round == ROUNDS:
            return Transition(replace(after, ending=_ending(after)), events)
        left_over = 0 if any(trip.treasure for trip in trips) else state.treasure
        return Transition(replace(after, round=state.round + 1, treasure=left_over + CHEST), events)

    def scores(self, state: Town) -> tuple[int, ...]:
        return tuple(map(state.fortune, range(len(state.landlords))))

    def in_play(self, state: Town) -> tuple[int, ...]:
        return tuple(state.trading)

    def withdraw(self, state: Town, seat: int) -> Town:
        """The seat's land is free again."""
        landlords = list(state.landlords)
        landlords[seat] = replace(landlords[seat], cash=0, has_left=True)
        deeds = tuple(Deed(deed.price) if deed.owner == seat else deed for deed in state.deeds)
        return replace(state, landlords=tuple(landlords), deeds=deeds)


def _ending(town: Town) -> Ending:
    most, next_most, *_ = sorted(map(town.fortune, town.trading), reverse=True)
    winners = tuple(seat for seat in town.trading if town.fortune(seat) == most)
    reason = RichestLandlord(most, most - next_most)
    return Ending.draw(reason) if len(winners) == len(town.trading) else Ending(winners, reason)
