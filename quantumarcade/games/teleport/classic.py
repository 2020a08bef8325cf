"""The classic rules of Teleport Roulette. An observation is the state with its secrets blanked out."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Awaiting, Options, Rules, Transition, Turn
from quantumarcade.errors import IllegalMove, UnreadableMove
from quantumarcade.games.teleport.circuits import ARRIVED, MOST_GATES, PALETTE, Noise, send_job, verdict_job
from quantumarcade.games.teleport.events import (
    BetPlaced,
    QubitMeasured,
    QubitSent,
    SendArrived,
    SendLost,
    TargetReached,
    as_glimpsed,
)
from quantumarcade.quantum.circuit import split_move
from quantumarcade.quantum.measurement import Counts, Result
from quantumarcade.text import message, quoted


class Phase(Enum):
    CHOOSING = auto()
    SENDING = auto()
    MEASURING = auto()
    LOST = auto()
    WON_ON_POINTS = auto()
    MEASURED = auto()


@dataclass(frozen=True)
class Send:
    """A move that adds these gates, then teleports the qubit."""

    gates: str = ""

    def __str__(self) -> str:
        return f"send {self.gates}".strip()


@dataclass(frozen=True)
class Read:
    """A move that measures the qubit, and so ends the duel."""

    def __str__(self) -> str:
        return "measure"


Move = Send | Read


@dataclass(frozen=True)
class Hop:
    """One turn's gates and send. Seat 0 makes the even ones, counting from 0."""

    gates: str
    glimpse: int | None  # which gate the opponent saw
    arrived: bool | None = None
    twin_counts: tuple[int, ...] = ()  # by outcome; empty if no twin was run
    counts: tuple[int, ...] = ()  # secret, like the draw
    draw: int | None = None

    def blanked(self, own: bool) -> "Hop":
        gates = self.gates if own else as_glimpsed(self.gates, self.glimpse)
        return Hop(gates, self.glimpse, self.arrived, self.twin_counts)


@dataclass(frozen=True)
class Duel:
    """The state, or what one seat knows of it."""

    noise: Noise
    target: int
    hops: tuple[Hop, ...] = ()
    phase: Phase = Phase.CHOOSING
    verdict: tuple[int, ...] = ()  # shots that read 0 and 1

    @property
    def is_over(self) -> bool:
        """Played to its end, which reveals every secret. A forfeit leaves this false."""
        return self.phase in (Phase.LOST, Phase.WON_ON_POINTS, Phase.MEASURED)

    @property
    def mover(self) -> int:
        """Whose turn it is, or was when the game ended."""
        sent = self.phase in (Phase.SENDING, Phase.LOST, Phase.WON_ON_POINTS)
        return (len(self.hops) - sent) % 2

    @property
    def gates(self) -> str:
        return "".join(hop.gates for hop in self.hops)

    @property
    def gate_counts(self) -> tuple[int, ...]:
        return tuple(len(hop.gates) for hop in self.hops)

    @property
    def send_number(self) -> int:
        """Of the send that is being prepared, or else of the latest. The first is 1."""
        return len(self.hops) + (self.phase is Phase.CHOOSING)

    def points(self, seat: int) -> int:
        return sum(self.gate_counts[seat::2])


class ClassicRules(Rules[Duel, Duel, Move]):
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> Duel:
        return Duel(Noise(options["error"], options["coherence"]), options["target"])

    def awaiting(self, state: Duel) -> Awaiting:
        mover = state.mover
        rival = 1 - mover
        turns = [hop.gates for hop in state.hops]
        match state.phase:
            case Phase.CHOOSING:
                return Turn(mover)
            case Phase.SENDING:
                return send_job(turns, state.noise)
            case Phase.MEASURING:
                return verdict_job(turns)
            case Phase.LOST:
                return Ending.win(rival, SendLost(mover, state.send_number))
            case Phase.WON_ON_POINTS:
                return Ending.win(mover, TargetReached(state.points(mover)))
        measured = QubitMeasured(mover, *state.verdict)
        if measured.ones == measured.zeros:
            return Ending.draw(measured)
        winner = mover if measured.ones > measured.zeros else rival
        return Ending.win(winner, measured)

    def observe(self, state: Duel, seat: int | None) -> Duel:
        if state.is_over:
            return state
        hops = tuple(hop.blanked(own=turn % 2 == seat) for turn, hop in enumerate(state.hops))
        return replace(state, hops=hops)

    def check(self, seen: Duel, move: Move) -> None:
        if isinstance(move, Read):
            if not seen.hops:
                raise IllegalMove(message("Nobody may measure on the first turn: the qubit must be sent once."))
        elif len(move.gates) > MOST_GATES:
            raise IllegalMove(message("Five gates is the most for one turn."))

    def play(self, state: Duel, move: Move, dice: Dice) -> Transition[Duel]:
        if isinstance(move, Read):
            return Transition(replace(state, phase=Phase.MEASURING), (BetPlaced(state.mover),))
        glimpse = dice.below(len(move.gates)) if move.gates else None
        after = replace(state, phase=Phase.SENDING, hops=(*state.hops, Hop(move.gates, glimpse)))
        return Transition(after, (QubitSent(state.mover, move.gates, glimpse),))

    def resolve(self, state: Duel, result: Result, dice: Dice) -> Transition[Duel]:
        if state.phase is Phase.MEASURING:
            return _after_measurement(state, result)
        return _after_send(state, result)

    def parse_move(self, text: str) -> Move:
        match split_move(text):
            case ["measure"]:
                return Read()
            case ["send", *words] if set("".join(words)) <= set(PALETTE):
                return Send("".join(words))
        raise UnreadableMove(
            message(
                "{text} is not a move. Try measure, send, or send with gates from h, t, x, y, z.", text=quoted(text)
            )
        )

    def scores(self, state: Duel) -> tuple[int, ...]:
        return (state.points(0), state.points(1))


def _after_measurement(state: Duel, result: Result) -> Transition[Duel]:
    zeros, ones = _listed(result.counts, 2)
    after = replace(state, phase=Phase.MEASURED, verdict=(zeros, ones))
    return Transition(after, (QubitMeasured(state.mover, zeros, ones),))


def _after_send(state: Duel, result: Result) -> Transition[Duel]:
    sender = state.mover
    (draw,) = result.draws
    hop = replace(
        state.hops[-1],
        arrived=draw == ARRIVED,
        twin_counts=_listed(result.twin, 8) if result.twin else (),
        counts=_listed(result.counts, 8),
        draw=draw,
    )
    hops = (*state.hops[:-1], hop)
    if not hop.arrived:
        return Transition(replace(state, phase=Phase.LOST, hops=hops), (SendLost(sender, state.send_number),))
    phase = Phase.WON_ON_POINTS if state.points(sender) >= state.target else Phase.CHOOSING
    return Transition(replace(state, phase=phase, hops=hops), (SendArrived(sender, state.send_number),))


def _listed(counts: Counts, outcomes: int) -> tuple[int, ...]:
    return tuple(counts.get(outcome, 0) for outcome in range(outcomes))
