"""The rules of QuHackJack. Only the scrambles to come are hidden."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Awaiting, Options, Turn
from quantumarcade.errors import IllegalMove, UnreadableMove
from quantumarcade.games.blackjack.cards import DECK, QUBITS, total
from quantumarcade.games.blackjack.modes import MODES, Mode
from quantumarcade.games.blackjack.scramble import scramble_for
from quantumarcade.quantum.circuit import Circuit, Ops, parse_op, split_move
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.text import quoted, tr

TARGET = 16
DEALER_MINIMUM = 12
DEALER_DRAWS = 5  # enough to reach 16 from a 3 with nothing but 3s


class Phase(Enum):
    DEALING = auto()
    CHOOSING = auto()
    HITTING = auto()
    STANDING = auto()


class Outcome(Enum):
    WON = 1
    TIED = 0
    LOST = -1


@dataclass(frozen=True)
class Hit:
    ops: Ops = ()

    def __str__(self) -> str:
        return " ".join(["hit", *map(str, self.ops)])


@dataclass(frozen=True)
class Stand:
    def __str__(self) -> str:
        return "stand"


Move = Hit | Stand


@dataclass(frozen=True)
class Table:
    """A finished hand's cards stay on the table until the next deal."""

    mode: Mode
    hands: int
    gates_left: int
    phase: Phase = Phase.DEALING
    outcomes: tuple[Outcome, ...] = ()
    player: tuple[int, ...] = ()
    dealer: tuple[int, ...] = ()
    rigging: Ops = ()  # the gates of the latest hit
    house_seed: int = 0  # decides Pit boss's scrambles, whatever is played

    @property
    def deck(self) -> Circuit:
        """The one that the player hits from."""
        return DECK.then(self.mode.scramble)

    @property
    def hand_is_over(self) -> bool:
        return self.phase is Phase.DEALING and bool(self.outcomes)

    @property
    def hand_number(self) -> int:
        return len(self.outcomes) + (not self.hand_is_over)


def dealer_draws(dealer: int, player: int) -> bool:
    return dealer < DEALER_MINIMUM or dealer < player


def showdown(dealer: int, player: int) -> Outcome:
    if dealer > TARGET or player > dealer:
        return Outcome.WON
    return Outcome.TIED if player == dealer else Outcome.LOST


class BlackjackRules:
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> Table:
        mode = MODES[options["mode"]]
        return Table(mode, options["hands"], mode.budget, house_seed=setup.seed() if mode.scrambles else 0)

    def awaiting(self, state: Table) -> Awaiting:
        if len(state.outcomes) == state.hands:
            return self._over(state)
        match state.phase:
            case Phase.DEALING:
                return Measure(DECK, draws=2)
            case Phase.CHOOSING:
                return Turn(0)
            case Phase.HITTING:
                return Measure(state.deck.then(state.rigging))
            case Phase.STANDING:
                return Measure(DECK, draws=DEALER_DRAWS)

    def _over(self, state: Table) -> Ending:
        won, lost = self.scores(state)
        reason = tr("Hands: {won} won, {lost} lost, {tied} tied.", won=won, lost=lost, tied=state.hands - won - lost)
        return Ending(() if won == lost else (int(lost > won),), reason)

    def observe(self, state: Table, seat: int | None) -> Table:
        return replace(state, house_seed=0) if state.house_seed else state

    def check(self, seen: Table, move: Move) -> None:
        if isinstance(move, Stand):
            return
        for op in move.ops:
            if op.name not in seen.mode.palette:
                raise IllegalMove(tr("{mode} mode has no {gate} gate.", mode=tr(seen.mode.name), gate=op.label))
            if max(op.qubits) >= QUBITS:
                raise IllegalMove(tr("The deck has qubits 0 to 4, and no qubit {qubit}.", qubit=max(op.qubits)))
        if len(move.ops) > seen.gates_left:
            raise IllegalMove(
                tr(
                    "That is over the budget of gates: it takes {used}, with {left} left for this hand.",
                    used=len(move.ops),
                    left=seen.gates_left,
                )
            )

    def play(self, state: Table, move: Move, dice: Dice) -> Table:
        if isinstance(move, Stand):
            return replace(state, phase=Phase.STANDING, rigging=())
        left = state.gates_left - len(move.ops)
        return replace(state, phase=Phase.HITTING, rigging=move.ops, gates_left=left)

    def resolve(self, state: Table, result: Result, dice: Dice) -> Table:
        draws = result.draws
        if state.phase is Phase.DEALING:
            mode, hand = state.mode, len(state.outcomes) + 1
            if mode.scrambles:
                mode = replace(mode, scramble=scramble_for(hand, Dice(state.house_seed, hand)))
            dealt = Table(mode, state.hands, mode.budget, Phase.CHOOSING, state.outcomes, draws[:1], draws[1:])
            return replace(dealt, house_seed=state.house_seed)
        if state.phase is Phase.HITTING:
            state = replace(state, phase=Phase.CHOOSING, player=state.player + draws)
            return _end_hand(state, Outcome.LOST) if total(state.player) > TARGET else state
        dealer, player = state.dealer, total(state.player)
        for card in draws:
            if dealer_draws(total(dealer), player):
                dealer += (card,)
        return _end_hand(replace(state, dealer=dealer), showdown(total(dealer), player))

    def parse_move(self, text: str) -> Move:
        match split_move(text):
            case ["stand"]:
                return Stand()
            case ["hit", *words]:
                return Hit(tuple(map(parse_op, words)))
        raise UnreadableMove(tr("{text} is not a move. Try stand, hit, or hit h:2 x:2.", text=quoted(text)))

    def scores(self, state: Table) -> tuple[int, ...]:
        return (state.outcomes.count(Outcome.WON), state.outcomes.count(Outcome.LOST))


def _end_hand(state: Table, outcome: Outcome) -> Table:
    return replace(state, phase=Phase.DEALING, outcomes=(*state.outcomes, outcome))


RULES = BlackjackRules()
