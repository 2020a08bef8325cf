"""The state of a game of Quantum Monopoly, and the circuit that it stands for."""

from dataclasses import dataclass

from quantumarcade.engine.events import Ending
from quantumarcade.quantum.circuit import Circuit, Op, Ops

START = 500
CITIZENSHIP = 2500
WIDTH = 3  # qubits in a gateway


@dataclass(frozen=True)
class Play:
    """A card on a gateway."""

    gateway: int  # whose
    op: Op  # on that gateway's own qubits, 0 to 2

    def __str__(self) -> str:
        return " ".join([self.op.name, f"p{self.gateway}", *(f"q{qubit}" for qubit in self.op.qubits)])


@dataclass(frozen=True)
class Merchant:
    hand: tuple[str, ...]
    wallet: int = START
    square: int = 0
    has_left: bool = False  # resigned or ran out of time, which empties the wallet


@dataclass(frozen=True)
class Market:
    """The whole state. Without its `deal`, it is what every seat sees."""

    board: tuple[int, ...]  # each square's gain or tax
    turns: int  # cards in a round
    rounds: int  # 0 for no limit
    deck: str  # the letters of the cards that may be drawn
    deal: str  # the letters of all the cards in order, if they are not left to chance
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

    def next_after(self, seat: int) -> int:
        """The next seat round the table that is still in the game. This one need not be."""
        trading = self.trading
        return next((later for later in trading if later > seat), trading[0])

    @property
    def mover(self) -> int:
        if not self.played:
            return self.opener
        last_player, _ = self.played[-1]
        return self.next_after(last_player)

    @property
    def order_of_play(self) -> list[int]:
        """Who has played, or is to play, each card of this round."""
        order = [seat for seat, _ in self.played] or [self.opener]
        while len(order) < self.turns:
            order.append(self.next_after(order[-1]))
        return order

    def gateway(self, seat: int) -> Circuit:
        cards = (play.op for _, play in self.played if play.gateway == seat)
        return Circuit(
            WIDTH, (*spelling(self.merchants[seat].square), *(Op("h", qubit) for qubit in range(WIDTH)), *cards)
        )

    def on_all_wires(self, play: Play) -> Op:
        """The card's gate in `circuit`, where only trading merchants have wires."""
        return shifted(play.op, WIDTH * self.trading.index(play.gateway))

    def circuit(self) -> Circuit:
        ops = (self.on_all_wires(Play(seat, op)) for seat in self.trading for op in self.gateway(seat).ops)
        return Circuit(WIDTH * len(self.trading), tuple(ops))


def spelling(square: int) -> Ops:
    """The X gates that spell a square."""
    return tuple(Op("x", qubit) for qubit in range(WIDTH) if square >> qubit & 1)


def shifted(op: Op, by: int) -> Op:
    return Op(op.gate, op.target + by, controls=tuple(control + by for control in op.controls))


def card_op(card: str, *qubits: int) -> Op:
    """For CX: the control, then the target."""
    return Op("x", qubits[1], controls=(qubits[0],)) if card == "cx" else Op(card, qubits[0])


def landing(outcome: int, place: int) -> int:
    """The square that a shot gives to the merchant at that place among those trading."""
    return outcome >> WIDTH * place & 0b111
