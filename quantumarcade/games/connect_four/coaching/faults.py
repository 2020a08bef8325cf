"""Why a move was worse than the best one. A danger counts only if the best move would have avoided it."""

from functools import cached_property

from quantumarcade.engine.coaching import Fault
from quantumarcade.games.connect_four.board import landings, pair_name
from quantumarcade.games.connect_four.coaching.fours import (
    Chance,
    Four,
    after_move,
    forks,
    measured_chance,
    open_lines,
    threats,
    without_last_gate,
)
from quantumarcade.games.connect_four.coaching.sequel import Sequel, sequel
from quantumarcade.games.connect_four.rules import Move, Place, Position
from quantumarcade.text import Message, message, percent

_TELLING = 0.1  # a smaller difference in the chance of four explains nothing


def _fault(reason: Message, *fours: Four | None) -> Fault:
    return Fault(reason, tuple(each for each in fours if each))


def _exceeds(one: Chance, other: Chance) -> bool:
    return one.share > other.share + _TELLING


class _Comparison:
    """A move beside the best one. Each method looks for one kind of cause."""

    def __init__(self, seen: Position, played: Move, best: Move) -> None:
        self._seen = seen
        self._me = seen.mover
        self._rival = 1 - seen.mover
        self._played = played
        self._best = best
        self._after = after_move(seen, played)
        self._instead = after_move(seen, best)

    @cached_property
    def _sequel(self) -> Sequel:
        return sequel(self._after)

    @cached_property
    def _better_sequel(self) -> Sequel:
        return sequel(self._instead)

    def missed_win(self) -> Fault | None:
        for column, four in threats(self._seen.board, self._me).items():
            return _fault(message("You missed a win: a piece in column {column} made four.", column=column + 1), four)
        return None

    def allowed_win(self) -> Fault | None:
        fours = threats(self._after.board, self._rival)
        if self._after.collapsing or not fours:
            return None
        column = min(fours)
        if column in threats(self._seen.board, self._rival):
            reason = message("You left column {column} open, where your rival can finish four.", column=column + 1)
        else:
            reason = message(
                "Your rival can now finish four on top of your piece in column {column}.", column=column + 1
            )
        return _fault(reason, fours[column])

    def allowed_fork(self) -> Fault | None:
        if self._after.collapsing or forks(self._instead.board, self._rival):
            return None
        replies = self._sequel.moves
        for column, fours in forks(self._after.board, self._rival).items():
            if not replies or replies[0].columns == (column,):
                reason = message(
                    "You let your rival make two threats at once, from column {column}.", column=column + 1
                )
                return _fault(reason, *fours)
        return None

    def forced_four(self) -> Fault | None:
        theirs = self._sequel.made_four(self._rival)
        if theirs and not self._better_sequel.made_four(self._rival):
            column = self._sequel.moves[0].columns[0] + 1
            return _fault(message("You let your rival force four, starting in column {column}.", column=column), theirs)
        mine = self._better_sequel.made_four(self._me)
        if mine and not self._sequel.made_four(self._me):
            return _fault(message("You missed a way to force four."), mine)
        return None

    def rivals_measurement(self) -> Fault | None:
        end = self._sequel.end
        chance = measured_chance(end, self._rival)
        if not _exceeds(chance, measured_chance(self._better_sequel.end, self._rival)):
            return None
        share = percent(chance.share)
        has_replied = len(end.gates) > len(self._after.gates) and end.gates[-1][0] == self._rival
        if has_replied and _exceeds(chance, measured_chance(without_last_gate(end), self._rival)):
            _, gate = end.gates[-1]
            reason = message(
                "You left your rival {gate} on pair {pair}, which then wins the measurement {chance} of the time.",
                gate=gate.label,
                pair=pair_name(gate.target),
                chance=share,
            )
        elif self._sequel.moves:
            reason = message(
                "You let your rival set up a four that the measurement gives {chance} of the time.", chance=share
            )
        else:
            reason = message("After your move, a measurement gives your rival four {chance} of the time.", chance=share)
        return _fault(reason, chance.four)

    def rivals_finish(self) -> Fault | None:
        chance = self._sequel.chance_to_finish(self._rival)
        if not _exceeds(chance, self._better_sequel.chance_to_finish(self._rival)):
            return None
        reason = message(
            "You let your rival finish four straight after the measurement, {chance} of the time.",
            chance=percent(chance.share),
        )
        return _fault(reason, chance.four)

    def own_measurement(self) -> Fault | None:
        chance = measured_chance(self._better_sequel.end, self._me)
        left = measured_chance(self._sequel.end, self._me)
        if not _exceeds(chance, left):
            return None
        reason = message(
            "You gave up a four that the measurement would bring {chance} of the time, and kept only {left}.",
            chance=percent(chance.share),
            left=percent(left.share),
        )
        if not left.share:
            reason = message(
                "You gave up a four that the measurement would bring {chance} of the time.",
                chance=percent(chance.share),
            )
        return _fault(reason, chance.four)

    def own_finish(self) -> Fault | None:
        chance = self._better_sequel.chance_to_finish(self._me)
        if not _exceeds(chance, self._sequel.chance_to_finish(self._me)):
            return None
        return _fault(message("You gave up a chance to finish four straight after the measurement."), chance.four)

    def missed_fork(self) -> Fault | None:
        fours = threats(self._instead.board, self._me)
        if len(fours) < 2 or len(threats(self._after.board, self._me)) > 1:
            return None
        return _fault(message("You missed a move that makes two threats at once."), *fours.values())

    def wasted_three(self) -> Fault | None:
        kept = open_lines(self._better_sequel.end.board, self._me, 3)
        cells = landings(self._seen.board, self._played.columns) if isinstance(self._played, Place) else []
        for line, ((column, row),) in open_lines(self._seen.board, self._me, 3).items():
            if (column, row - 1) in cells and line in kept:
                reason = message(
                    "Your piece in column {column} lets your rival take the cell that your four needs.",
                    column=column + 1,
                )
                return _fault(reason, Four(self._me, line))
        return None

    def allowed_three(self) -> Fault | None:
        """It must outlast the sequel, since a three that is blocked at once costs nothing."""
        anyway = open_lines(self._better_sequel.end.board, self._rival, 3)
        for line, ((column, _),) in open_lines(self._sequel.end.board, self._rival, 3).items():
            if line not in anyway and line in open_lines(self._seen.board, self._rival, 2):
                reason = message(
                    "You let your rival build a three, with its gap in column {column}.", column=column + 1
                )
                return _fault(reason, Four(self._rival, line))
        return None

    def missed_three(self) -> Fault | None:
        anyway = open_lines(self._sequel.end.board, self._me, 3)
        for line, ((column, _),) in open_lines(self._better_sequel.end.board, self._me, 3).items():
            if line not in anyway and line in open_lines(self._instead.board, self._me, 3):
                reason = message("You gave up a three of your own, with its gap in column {column}.", column=column + 1)
                return _fault(reason, Four(self._me, line))
        return None

    def wrong_gate(self) -> Fault | None:
        if self._after.board != self._instead.board or self._after.gates == self._instead.gates:
            return None
        return Fault(message("Your piece was right, but your choice of gate left the pairs worse for you."))


def find_fault(seen: Position, played: Move, best: Move) -> Fault:
    """The plainest cause comes first."""
    moves = _Comparison(seen, played, best)
    return (
        moves.missed_win()
        or moves.allowed_win()
        or moves.allowed_fork()
        or moves.forced_four()
        or moves.rivals_measurement()
        or moves.rivals_finish()
        or moves.own_measurement()
        or moves.own_finish()
        or moves.missed_fork()
        or moves.wasted_three()
        or moves.allowed_three()
        or moves.missed_three()
        or moves.wrong_gate()
        or Fault(message("No single threat explains it: the coach sees more promise in the other move."))
    )
