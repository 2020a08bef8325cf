"""The rules of bluff. A rally is a claim, a teleportation, and an answer."""

import re
from collections import Counter
from dataclasses import replace

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.rules import Awaiting, Options, Rules, Transition, Turn
from quantumarcade.errors import IllegalMove, UnreadableMove
from quantumarcade.games.teleport.bluff.circuits import REPAIRS, passing_bit, teleport_job, testing_job
from quantumarcade.games.teleport.bluff.events import Challenged, Claimed, MostPoints, RallyEnded, Teleported
from quantumarcade.games.teleport.bluff.rally import (
    DECK,
    HAND,
    RALLIES,
    STAKES,
    Answer,
    Claim,
    Contest,
    Move,
    Outcome,
    Rally,
    most_to_come,
)
from quantumarcade.games.teleport.bluff.square import STATES, Truth, ket
from quantumarcade.games.teleport.circuits import Noise
from quantumarcade.quantum.circuit import split_move
from quantumarcade.quantum.measurement import Result
from quantumarcade.text import message, quoted

WORDS = ("claim", "trust", "test")  # with which its moves begin
_CLAIM = re.compile(r"claim ([-+01]) ?([hxz ]*)")
_FIRST_START = "0"  # for each player, since a newcomer knows it best


class BluffRules(Rules[Contest, Contest, Move]):
    def start(self, options: Options, seats: int, setup: Dice, dice: Dice) -> Contest:
        first, *rest = (_laid_out(number, setup) for number in range(1, RALLIES + 1))
        return Contest(Noise(options["error"], options["coherence"]), _dealt(first, dice), to_come=tuple(rest))

    def awaiting(self, state: Contest) -> Awaiting:
        rally = state.rally
        if state.is_over:
            return _ending(state)
        if rally.claim and rally.repairs is None:
            return teleport_job(rally, state.noise)
        return testing_job(rally, state.noise) if rally.answer else Turn(state.mover)

    def observe(self, state: Contest, seat: int | None) -> Contest:
        return replace(state, rally=state.rally.seen_by(seat), to_come=())

    def parse_move(self, text: str) -> Move:
        plain = " ".join(split_move(text.replace("−", "-")))
        if plain in ("trust", "test"):
            return Answer(plain)
        if found := _CLAIM.fullmatch(plain):
            return Claim(found[1], found[2].replace(" ", ""))
        raise UnreadableMove(
            message("{text} is not a move. Try trust, test, or a state and cards, as in claim - xh.", text=quoted(text))
        )

    def check(self, seen: Contest, move: Move) -> None:
        rally = seen.rally
        if isinstance(move, Answer):
            if not rally.claim:
                raise IllegalMove(message("You are the sender: play cards and claim an order."))
            return
        if rally.claim:
            raise IllegalMove(message("You are the receiver: trust the claim or test it."))
        if not move.cards:
            raise IllegalMove(message("Play one or two cards first."))
        if Counter(move.cards) - Counter(rally.hand):
            raise IllegalMove(message("Your cards are {cards}.", cards=" ".join(rally.hand.upper())))
        if move.state == rally.start:
            raise IllegalMove(message("There is no order for {state}: the qubit began there.", state=ket(move.state)))

    def play(self, state: Contest, move: Move, dice: Dice) -> Transition[Contest]:
        if isinstance(move, Claim):
            rally = replace(state.rally, claim=move)
            return Transition(replace(state, rally=rally), (Claimed(rally),))
        rally = replace(state.rally, answer=move)
        if move is Answer.TEST:
            return Transition(replace(state, rally=rally), (Challenged(rally),))
        return _after_rally(state, RallyEnded(replace(rally, outcome=Outcome.TRUSTED)), dice)

    def resolve(self, state: Contest, result: Result, dice: Dice) -> Transition[Contest]:
        rally = state.rally
        (draw,) = result.draws
        if rally.repairs is None:
            rally = replace(rally, repairs=REPAIRS[draw])
            return Transition(replace(state, rally=rally), (Teleported(rally),))
        passing = passing_bit(rally.claimed)
        failure = Outcome.LOST if rally.truth is Truth.TRUE else Outcome.CAUGHT
        ended = replace(rally, outcome=Outcome.PASSED if draw == passing else failure)
        shots = (result.counts.get(passing, 0), result.counts.get(1 - passing, 0))
        return _after_rally(state, RallyEnded(ended, shots), dice)

    def scores(self, state: Contest) -> tuple[int, ...]:
        return (state.points(0), state.points(1))


def _laid_out(number: int, setup: Dice) -> Rally:
    start = _FIRST_START if number <= 2 else setup.pick(STATES)
    wanted = setup.shuffled(state for state in STATES if state != start)
    return Rally(number, start, tuple(zip(wanted, STAKES[(number - 1) // 2], strict=True)))


def _dealt(rally: Rally, dice: Dice) -> Rally:
    deck = dice.shuffled(DECK)
    hand, spare = ("".join(sorted(deck[first : first + HAND])) for first in (0, HAND))
    return replace(rally, hand=hand, spare=spare)


def _after_rally(state: Contest, ended: RallyEnded, dice: Dice) -> Transition[Contest]:
    after = replace(state, rally=ended.rally, past=(*state.past, ended.rally))
    dice.random()  # a roll makes the move final, as it must be once the cards are face up
    played = len(after.past)
    if played < RALLIES and all(after.lead(1 - seat) <= most_to_come(seat, played) for seat in (0, 1)):
        after = replace(after, rally=_dealt(state.to_come[0], dice), to_come=state.to_come[1:])
    return Transition(after, (ended,))


def _ending(contest: Contest) -> Ending:
    points = (contest.points(0), contest.points(1))
    reason = MostPoints(max(points), min(points), len(contest.past))
    return Ending.win(points.index(reason.most), reason) if contest.lead(0) else Ending.draw(reason)
