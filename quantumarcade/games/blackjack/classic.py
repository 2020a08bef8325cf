"""The rules of the classic modes. Only the scrambles to come are hidden."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending, Event
from quantumarcade.engine.rules import Awaiting, Options, Rules, Transition, Turn
from quantumarcade.errors import IllegalMove
from quantumarcade.games.blackjack.cards import DECK, QUBITS, total
from quantumarcade.games.blackjack.events import (
    AllHandsPlayed,
    CardDrawn,
    DealerDrew,
    HandDealt,
    HandEnded,
    Outcome,
    PlayerHit,
    PlayerStood,
)
from quantumarcade.games.blackjack.hand import (
    DEALER,
    DEALER_DRAWS,
    PLAYER,
    TARGET,
    Hit,
    Stand,
    dealers_cards,
    parse_hit_or_stand,
    showdown,
)
from quantumarcade.games.blackjack.modes import MODES, Mode
from quantumarcade.games.blackjack.scramble import scramble_for
from quantumarcade.quantum.circuit import Circuit, Ops
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.text import message


class Phase(Enum):
    """The player moves while CHOOSING. Each of the others waits for a measurement."""

    DEALING = auto()
    CHOOSING = auto()
    HITTING = auto()
    STANDING = auto()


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


class ClassicRules(Rules[Table, Table, Move]):
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> Table:
        mode = MODES[options["mode"]]
        return Table(mode, options["hands"], mode.budget, house_seed=setup.seed() if mode.scrambles else 0)

    def awaiting(self, state: Table) -> Awaiting:
        if len(state.outcomes) == state.hands:
            return self._ending(state)
        match state.phase:
            case Phase.DEALING:
                return Measure(DECK, draws=2)
            case Phase.CHOOSING:
                return Turn(PLAYER)
            case Phase.HITTING:
                return Measure(state.deck.then(state.rigging))
            case Phase.STANDING:
                return Measure(DECK, draws=DEALER_DRAWS)

    def _ending(self, state: Table) -> Ending:
        won, lost = self.scores(state)
        reason = AllHandsPlayed(won, lost, tied=state.hands - won - lost)
        if won == lost:
            return Ending.draw(reason)
        return Ending.win(PLAYER if won > lost else DEALER, reason)

    def observe(self, state: Table, seat: int | None) -> Table:
        return replace(state, house_seed=0) if state.house_seed else state

    def check(self, seen: Table, move: Move) -> None:
        if isinstance(move, Stand):
            return
        for op in move.ops:
            if op.name not in seen.mode.palette:
                raise IllegalMove(
                    message("{mode} mode has no {gate} gate.", mode=message(seen.mode.name), gate=op.label)
                )
            if max(op.qubits) >= QUBITS:
                raise IllegalMove(message("The deck has qubits 0 to 4, and no qubit {qubit}.", qubit=max(op.qubits)))
        if len(move.ops) > seen.gates_left:
            raise IllegalMove(
                message(
                    "That is over the budget of gates: it takes {used}, with {left} left for this hand.",
                    used=len(move.ops),
                    left=seen.gates_left,
                )
            )

    def play(self, state: Table, move: Move, dice: Dice) -> Transition[Table]:
        if isinstance(move, Stand):
            after = replace(state, phase=Phase.STANDING, rigging=())
            return Transition(after, (PlayerStood(total(state.player)),))
        after = replace(state, phase=Phase.HITTING, rigging=move.ops, gates_left=state.gates_left - len(move.ops))
        return Transition(after, (PlayerHit(move.ops, state.mode),))

    def resolve(self, state: Table, result: Result, dice: Dice) -> Transition[Table]:
        if state.phase is Phase.DEALING:
            return _deal(state, *result.draws)
        if state.phase is Phase.HITTING:
            return _take_card(state, result.draws[0])
        return _play_dealer(state, result.draws)

    def parse_move(self, text: str) -> Move:
        return parse_hit_or_stand(text)

    def scores(self, state: Table) -> tuple[int, ...]:
        return (state.outcomes.count(Outcome.WON), state.outcomes.count(Outcome.LOST))


def _deal(state: Table, player_card: int, dealer_card: int) -> Transition[Table]:
    number = len(state.outcomes) + 1
    mode = state.mode
    if mode.scrambles:
        mode = replace(mode, scramble=scramble_for(number, Dice(state.house_seed, number)))
    dealt = replace(
        state,
        mode=mode,
        gates_left=mode.budget,
        phase=Phase.CHOOSING,
        player=(player_card,),
        dealer=(dealer_card,),
        rigging=(),
    )
    return Transition(dealt, (HandDealt(number, player_card, dealer_card),))


def _take_card(state: Table, card: int) -> Transition[Table]:
    after = replace(state, phase=Phase.CHOOSING, player=(*state.player, card))
    drawn = CardDrawn(card, total(after.player))
    if drawn.held > TARGET:
        return _end_hand(after, Outcome.LOST, drawn)
    return Transition(after, (drawn,))


def _play_dealer(state: Table, draws: tuple[int, ...]) -> Transition[Table]:
    held = total(state.player)
    taken = dealers_cards(state.dealer, held, draws)
    after = replace(state, dealer=state.dealer + taken)
    return _end_hand(after, showdown(total(after.dealer), held), DealerDrew(taken))


def _end_hand(state: Table, outcome: Outcome, last_draw: Event) -> Transition[Table]:
    after = replace(state, phase=Phase.DEALING, outcomes=(*state.outcomes, outcome))
    return Transition(after, (last_draw, HandEnded(outcome, total(state.player), total(state.dealer))))
