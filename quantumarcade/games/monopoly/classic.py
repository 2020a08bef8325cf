"""The classic rules of Quantum Monopoly. Hands are open; only the cards to come are hidden."""

import re
from dataclasses import replace

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Awaiting, Options, Rules, Transition, Turn
from quantumarcade.errors import IllegalMove, UnreadableMove
from quantumarcade.games.monopoly.boards import random_board
from quantumarcade.games.monopoly.events import (
    CardDrawn,
    CardPlayed,
    CitizenshipReached,
    EveryoneBankrupt,
    GatewaysOpened,
    LastMerchantTrading,
    LastRoundPlayed,
    MerchantTravelled,
)
from quantumarcade.games.monopoly.market import CITIZENSHIP, WIDTH, Market, Merchant, Play, card_op, landing
from quantumarcade.games.monopoly.pace import is_stalled
from quantumarcade.quantum.circuit import split_move
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.text import Message, message, quoted

HAND = 8  # cards
CARDS = {"x": "x", "y": "y", "z": "z", "h": "h", "s": "s", "t": "t", "v": "sx", "c": "cx"}  # by letter in a deal
_DECKS = {"classic": "xyzh", "plus": "xyzhstvc"}
_MOVE = re.compile(r"([a-z]+) p([0-9])((?: q[0-9]){1,2})")


class ClassicRules(Rules[Market, Market, Play]):
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> Market:
        board = tuple(options["board"] or random_board(options["economy"] == "harsh", setup))
        market = Market(board, options["turns"], options["rounds"], _DECKS[options["cards"]], options["deal"])
        hands = [tuple(_card(market, seat * HAND + place, setup) for place in range(HAND)) for seat in range(seats)]
        return replace(market, merchants=tuple(map(Merchant, hands)), dealt=seats * HAND)

    def awaiting(self, state: Market) -> Awaiting:
        if state.ending:
            return state.ending
        if len(state.played) == state.turns:
            return Measure(state.circuit())
        return Turn(state.mover)

    def observe(self, state: Market, seat: int | None) -> Market:
        return replace(state, deal="")

    def check(self, seen: Market, move: Play) -> None:
        if move.op.name not in seen.merchants[seen.mover].hand:
            raise IllegalMove(message("There is no {card} card in this hand.", card=move.op.label))
        if move.gateway not in seen.trading:
            raise IllegalMove(message("Merchant p{seat} is not in the game.", seat=move.gateway))
        if max(move.op.qubits) >= WIDTH:
            raise IllegalMove(message("A gateway has the qubits q0, q1 and q2."))

    def play(self, state: Market, move: Play, dice: Dice) -> Transition[Market]:
        seat = state.mover
        drawn = _card(state, state.dealt, dice)
        hand = list(state.merchants[seat].hand)
        hand[hand.index(move.op.name)] = drawn
        merchants = list(state.merchants)
        merchants[seat] = replace(merchants[seat], hand=tuple(hand))
        after = replace(state, merchants=tuple(merchants), dealt=state.dealt + 1, played=(*state.played, (seat, move)))
        return Transition(after, (CardPlayed(seat, move, state.gateway(move.gateway)), CardDrawn(seat, drawn)))

    def resolve(self, state: Market, result: Result, dice: Dice) -> Transition[Market]:
        merchants = list(state.merchants)
        trips = []
        for place, seat in enumerate(state.trading):
            merchant = merchants[seat]
            square = landing(result.draws[0], place)
            wallet = merchant.wallet + state.board[square]
            merchants[seat] = Merchant(merchant.hand, wallet, square)
            trips.append(MerchantTravelled(seat, merchant.square, square, merchant.wallet, wallet))
        after = replace(state, merchants=tuple(merchants), played=())
        events = (GatewaysOpened(self.observe(state, None), self.scores(after)), *trips)
        if ending := _ending(after, state.trading):
            return Transition(replace(after, ending=ending), events)
        return Transition(replace(after, round=state.round + 1, opener=after.next_after(state.opener)), events)

    def stalemate(self, state: Market) -> Message | None:
        if state.rounds or not is_stalled(state):
            return None
        return message(
            "After round {round:,}, no end is in sight within the limit of 10,000 rounds. "
            "Set the option rounds, or use a board with larger gains and taxes.",
            round=state.round - 1,
        )

    def in_play(self, state: Market) -> tuple[int, ...]:
        return tuple(state.trading)

    def withdraw(self, state: Market, seat: int) -> Market:
        """The round keeps its length. Cards that the seat has played stay, and those on its gateway are spent."""
        merchants = list(state.merchants)
        merchants[seat] = replace(merchants[seat], wallet=0, has_left=True)
        after = replace(state, merchants=tuple(merchants))
        if seat == state.opener and not state.played:
            return replace(after, opener=after.next_after(seat))
        return after

    def parse_move(self, text: str) -> Play:
        if found := _MOVE.fullmatch(" ".join(split_move(text))):
            card = CARDS.get(found[1], found[1])
            qubits = [int(word[1]) for word in found[3].split()]
            if card in CARDS.values() and len(qubits) == len(set(qubits)) == (2 if card == "cx" else 1):
                return Play(int(found[2]), card_op(card, *qubits))
        raise UnreadableMove(message("{text} is not a move. Try h p1 q2, or cx p0 q0 q1.", text=quoted(text)))

    def scores(self, state: Market) -> tuple[int, ...]:
        return tuple(merchant.wallet for merchant in state.merchants)


def _card(market: Market, number: int, dice: Dice) -> str:
    return CARDS[market.deal[number % len(market.deal)] if market.deal else dice.pick(market.deck)]


def _ending(market: Market, travellers: list[int]) -> Ending | None:
    most = max(market.merchants[seat].wallet for seat in travellers)
    winners = tuple(seat for seat in travellers if market.merchants[seat].wallet == most)
    if most >= CITIZENSHIP:
        return Ending(winners, CitizenshipReached())
    if not market.trading:
        return Ending(winners, EveryoneBankrupt())
    if len(market.trading) == 1:
        return Ending(winners, LastMerchantTrading(some_left=any(each.has_left for each in market.merchants)))
    if market.round == market.rounds:
        return Ending(winners, LastRoundPlayed())
    return None
