"""The rules of Teleport Roulette. An observation is the state with its secrets blanked out."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Awaiting, Options, Turn
from quantumarcade.errors import IllegalMove, UnreadableMove
from quantumarcade.games.teleport.circuits import ARRIVED, MOST_GATES, PALETTE, Noise, send_job, verdict_job
from quantumarcade.quantum.circuit import split_move
from quantumarcade.quantum.measurement import Counts, Result
from quantumarcade.text import quoted, tr

HIDDEN = "?"


class Phase(Enum):
    CHOOSING = auto()
    SENDING = auto()
    MEASURING = auto()
    LOST = auto()
    WON_ON_POINTS = auto()
    MEASURED = auto()


@dataclass(frozen=True)
class Send:
    gates: str = ""

    def __str__(self) -> str:
        return f"send {self.gates}".strip()


@dataclass(frozen=True)
class Read:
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
        gates = "".join(gate if own or place == self.glimpse else HIDDEN for place, gate in enumerate(self.gates))
        return Hop(gates, self.glimpse, self.arrived, self.twin_counts)


@dataclass(frozen=True)
class Duel:
    noise: Noise
    target: int
    hops: tuple[Hop, ...] = ()
    phase: Phase = Phase.CHOOSING
    verdict: tuple[int, ...] = ()  # shots that read 0 and 1

    @property
    def is_over(self) -> bool:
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

    def points(self, seat: int) -> int:
        return sum(self.gate_counts[seat::2])


class TeleportRules:
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> Duel:
        return Duel(Noise(options["error"], options["coherence"]), options["target"])

    def awaiting(self, state: Duel) -> Awaiting:
        mover, turns = state.mover, [hop.gates for hop in state.hops]
        match state.phase:
            case Phase.CHOOSING:
                return Turn(mover)
            case Phase.SENDING:
                return send_job(turns, state.noise)
            case Phase.MEASURING:
                return verdict_job(turns)
            case Phase.LOST:
                return Ending(
                    (1 - mover,),
                    tr("Noise destroyed the state in send {number}, so its sender loses.", number=len(turns)),
                )
            case Phase.WON_ON_POINTS:
                return Ending((mover,), tr("The send arrived with {points} points.", points=state.points(mover)))
        zeros, ones = state.verdict
        reason = tr(
            "The measurer bet on 1. The qubit read 1 in {ones:,} of {all:,} shots.", ones=ones, all=zeros + ones
        )
        return Ending(() if ones == zeros else (mover if ones > zeros else 1 - mover,), reason)

    def observe(self, state: Duel, seat: int | None) -> Duel:
        if state.is_over:
            return state
        return replace(state, hops=tuple(hop.blanked(own=k % 2 == seat) for k, hop in enumerate(state.hops)))

    def check(self, seen: Duel, move: Move) -> None:
        if isinstance(move, Read):
            if not seen.hops:
                raise IllegalMove(tr("Nobody may measure on the first turn: the qubit must be sent once."))
        elif len(move.gates) > MOST_GATES:
            raise IllegalMove(tr("Five gates is the most for one turn."))

    def play(self, state: Duel, move: Move, dice: Dice) -> Duel:
        if isinstance(move, Read):
            return replace(state, phase=Phase.MEASURING)
        hop = Hop(move.gates, dice.below(len(move.gates)) if move.gates else None)
        return replace(state, phase=Phase.SENDING, hops=(*state.hops, hop))

    def resolve(self, state: Duel, result: Result, dice: Dice) -> Duel:
        if state.phase is Phase.MEASURING:
            return replace(state, phase=Phase.MEASURED, verdict=_listed(result.counts, 2))
        (draw,) = result.draws
        twin_counts = _listed(result.twin, 8) if result.twin else ()
        hop = replace(
            state.hops[-1],
            arrived=draw == ARRIVED,
            twin_counts=twin_counts,
            counts=_listed(result.counts, 8),
            draw=draw,
        )
        if not hop.arrived:
            phase = Phase.LOST
        else:
            phase = Phase.WON_ON_POINTS if state.points(state.mover) >= state.target else Phase.CHOOSING
        return replace(state, phase=phase, hops=(*state.hops[:-1], hop))

    def parse_move(self, text: str) -> Move:
        match split_move(text):
            case ["measure"]:
                return Read()
            case ["send", *words] if set("".join(words)) <= set(PALETTE):
                return Send("".join(words))
        raise UnreadableMove(
            tr("{text} is not a move. Try measure, send, or send with gates from h, t, x, y, z.", text=quoted(text))
        )

    def scores(self, state: Duel) -> tuple[int, ...]:
        return (state.points(0), state.points(1))


def _listed(counts: Counts, outcomes: int) -> tuple[int, ...]:
    return tuple(counts.get(outcome, 0) for outcome in range(outcomes))


RULES = TeleportRules()
