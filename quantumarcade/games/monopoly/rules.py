"""The rules of Quantum Monopoly. Hands are open; only the cards to come are hidden."""

import re
from dataclasses import dataclass, replace

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Awaiting, Options, Turn
from quantumarcade.errors import IllegalMove, UnreadableMove
from quantumarcade.games.monopoly.boards import random_board
from quantumarcade.quantum.circuit import Circuit, Op, Ops, split_move
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.text import quoted, tr

START, CITIZENSHIP = 500, 2500
HAND, WIDTH = 8, 3  # cards in a hand, and qubits in a gateway
CARDS = {"x": "x", "y": "y", "z": "z", "h": "h", "s": "s", "t": "t", "v": "sx", "c": "cx"}  # by letter in a deal
_DECKS = {"classic": "xyzh", "plus": "xyzhstvc"}
_MOVE = re.compile(r"([a-z]+) p([0-9])((?: q[0-9]){1,2})")


@dataclass(frozen=True)
class Play:
    gateway: int  # whose
    op: Op  # on that gateway's own qubits, 0 to 2

    def __str__(self) -> str:
        return " ".join([self.op.name, f"p{self.gateway}", *(f"q{qubit}" for qubit in self.op.qubits)])


@dataclass(frozen=True)
class Merchant:
    hand: tuple[str, ...]
    wallet: int = START
    square: int = 0


@dataclass(frozen=True)
class Market:
    board: tuple[int, ...]
    turns: int
    rounds: int  # 0 for no limit
    deck: str
    deal: str
    dealt: int = 0
    merchants: tuple[Merchant, ...] = ()
    round: int = 1
    opener: int = 0
    played: tuple[tuple[int, Play], ...] = ()  # this round's cards, each with the seat that played it
    ending: Ending | None = None

    @property
    def trading(self) -> list[int]:
        """The seats still in the game."""
        return [seat for seat, merchant in enumerate(self.merchants) if merchant.wallet > 0]

    def seat_on_turn(self, turn: int) -> int:
        trading = self.trading
        return trading[(trading.index(self.opener) + turn) % len(trading)]

    @property
    def mover(self) -> int:
        return self.seat_on_turn(len(self.played))

    def spelling(self, seat: int) -> Ops:
        """The X gates that spell a merchant's square."""
        return tuple(Op("x", qubit) for qubit in range(WIDTH) if self.merchants[seat].square >> qubit & 1)

    def gateway(self, seat: int) -> Circuit:
        cards = (play.op for _, play in self.played if play.gateway == seat)
        return Circuit(WIDTH, (*self.spelling(seat), *(Op("h", qubit) for qubit in range(WIDTH)), *cards))

    def on_all_wires(self, play: Play) -> Op:
        return shifted(play.op, WIDTH * self.trading.index(play.gateway))

    def circuit(self) -> Circuit:
        ops = (self.on_all_wires(Play(seat, op)) for seat in self.trading for op in self.gateway(seat).ops)
        return Circuit(WIDTH * len(self.trading), tuple(ops))


def shifted(op: Op, by: int) -> Op:
    return Op(op.gate, op.target + by, controls=tuple(control + by for control in op.controls))


def card_op(card: str, *qubits: int) -> Op:
    """For CX: the control, then the target."""
    return Op("x", qubits[1], controls=(qubits[0],)) if card == "cx" else Op(card, qubits[0])


class MonopolyRules:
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
            raise IllegalMove(tr("There is no {card} card in this hand.", card=move.op.label))
        if move.gateway not in seen.trading:
            raise IllegalMove(tr("Merchant p{seat} is not in the game.", seat=move.gateway))
        if max(move.op.qubits) >= WIDTH:
            raise IllegalMove(tr("A gateway has the qubits q0, q1 and q2."))

    def play(self, state: Market, move: Play, dice: Dice) -> Market:
        seat, merchants = state.mover, list(state.merchants)
        hand = list(merchants[seat].hand)
        hand[hand.index(move.op.name)] = _card(state, state.dealt, dice)
        merchants[seat] = replace(merchants[seat], hand=tuple(hand))
        return replace(state, merchants=tuple(merchants), dealt=state.dealt + 1, played=(*state.played, (seat, move)))

    def resolve(self, state: Market, result: Result, dice: Dice) -> Market:
        travellers, merchants = state.trading, list(state.merchants)
        for place, seat in enumerate(travellers):
            square = result.draws[0] >> WIDTH * place & 0b111
            merchants[seat] = Merchant(merchants[seat].hand, merchants[seat].wallet + state.board[square], square)
        state = replace(state, merchants=tuple(merchants), played=())
        if ending := _ending(state, travellers):
            return replace(state, ending=ending)
        opener = min(state.trading, key=lambda seat: (seat - state.opener - 1) % len(merchants))
        return replace(state, round=state.round + 1, opener=opener)

    def parse_move(self, text: str) -> Play:
        if found := _MOVE.fullmatch(" ".join(split_move(text))):
            card, qubits = CARDS.get(found[1], found[1]), [int(word[1]) for word in found[3].split()]
            if card in CARDS.values() and len(qubits) == len(set(qubits)) == (2 if card == "cx" else 1):
                return Play(int(found[2]), card_op(card, *qubits))
        raise UnreadableMove(tr("{text} is not a move. Try h p1 q2, or cx p0 q0 q1.", text=quoted(text)))

    def scores(self, state: Market) -> tuple[int, ...]:
        return tuple(merchant.wallet for merchant in state.merchants)


def _card(market: Market, number: int, dice: Dice) -> str:
    return CARDS[market.deal[number % len(market.deal)] if market.deal else dice.pick(market.deck)]


def _ending(market: Market, travellers: list[int]) -> Ending | None:
    most = max(market.merchants[seat].wallet for seat in travellers)
    winners = tuple(seat for seat in travellers if market.merchants[seat].wallet == most)
    if most >= CITIZENSHIP:
        return Ending(winners, tr("Citizenship! The richest wallet has reached $2,500."))
    if not market.trading:
        return Ending(winners, tr("Everyone went bankrupt at once, so the smallest debt wins."))
    if len(market.trading) == 1:
        return Ending(winners, tr("Every other merchant is bankrupt."))
    if market.round == market.rounds:
        return Ending(winners, tr("The richest after the last round."))
    return None


RULES = MonopolyRules()
