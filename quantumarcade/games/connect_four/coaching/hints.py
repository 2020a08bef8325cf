"""What matters in a position, and what a move does about it. The board and the caption show the move itself."""

from dataclasses import replace
from typing import NamedTuple

from quantumarcade.engine.coaching import one_of, paragraph
from quantumarcade.games.connect_four.board import halves, landings, owner_of, winning_lines
from quantumarcade.games.connect_four.clock.pairs import choices, states_of
from quantumarcade.games.connect_four.coaching.fours import (
    after_move,
    forks,
    lead,
    measured_chance,
    open_lines,
    steps,
    threats,
    without_last_gate,
)
from quantumarcade.games.connect_four.rules import Place, Position
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.explain import certain_bit
from quantumarcade.text import Message, message, percent

_NOTICEABLE = 0.01  # in the chance of four
_MIDDLE = 3  # the column


class Point(NamedTuple):
    """Something to notice, and what the move does about it. Each is one sentence."""

    idea: Message
    reason: Message


def _numbers(columns: list[int]) -> int | Message:
    return one_of([column + 1 for column in columns])


def _block(seen: Position, after: Position) -> Point | None:
    rival = after.mover
    blocked = [column for column in threats(seen.board, rival) if len(after.board[column]) > len(seen.board[column])]
    if not blocked:
        return None
    idea = message("Your rival threatens to win with the next piece.")
    if len(blocked) > 1:
        return Point(idea, message("Only a split blocks both of your rival's fours."))
    return Point(idea, message("It blocks your rival's four in column {column}.", column=blocked[0] + 1))


def _threat(seen: Position, after: Position) -> Point | None:
    columns = list(threats(after.board, seen.mover))
    if after.collapsing or not columns:
        return None
    if len(columns) > 1:
        reason = message("You then have two threats, and can win in column {columns}.", columns=_numbers(columns))
        return Point(message("You can make two threats at once."), reason)
    reason = message("You then threaten four in column {columns}.", columns=_numbers(columns))
    return Point(message("You can make a threat that your rival must answer."), reason)


def _worst_lead(position: Position, seat: int) -> float:
    """After the rival's best gate, on the clock."""
    gates = (gate for gate in choices(states_of(position)) if gate)
    replies = (replace(position, gates=(*position.gates, (1 - seat, gate))) for gate in gates)
    return min(lead(each, seat) for each in (position, *replies))


def _gate(seen: Position, move: Place, after: Position) -> Point | None:
    if move.gate is None:
        return None
    me = seen.mover
    bare = without_last_gate(after)
    if lead(after, me) > lead(bare, me) + _NOTICEABLE:
        mine = measured_chance(after, me)
        if mine.four is None or mine.share <= measured_chance(bare, me).share + _NOTICEABLE:
            idea = message("The measurement could give your rival four.")
            return Point(idea, message("The gate turns the pair against your rival's four."))
        idea = message("The measurement could give you four, if the right half stays.")
        pair = move.gate.target
        kept = certain_bit(Exact(after.circuit()).bloch(pair))
        if (
            kept is not None
            and owner_of(seen.board, pair) != me
            and halves(seen.board)[pair][1 - kept] in mine.four.line
        ):
            return Point(idea, message("The gate takes away the half that blocks your four."))
        return Point(idea, message("The gate favours the half that your four needs."))
    if seen.clock and not after.collapsing and _worst_lead(after, me) > _worst_lead(bare, me) + _NOTICEABLE:
        idea = message("Your rival's next gate could swing the measurement.")
        return Point(idea, _blunting(bare, move.gate))
    return None


def _blunting(bare: Position, gate: Op) -> Message:
    """How a gate blunts the rival's next one. `bare` is the position without it."""
    was_settled = certain_bit(Exact(bare.circuit()).bloch(gate.target)) is not None
    if gate.gate == "h" and was_settled:
        return message("Left settled, that pair could be swapped by your rival's X. At 50/50, an X can't touch it.")
    if gate.gate == "z" and not was_settled:
        return message("Z moves the tag, so your rival's H would settle that pair in the other half.")
    return message("After your gate, your rival's next one does less harm.")


def _odds(seen: Position, move: Place, after: Position) -> Point | None:
    """What the piece does for the measurement, apart from the gate."""
    me = seen.mover
    gated = replace(seen, gates=after.gates)
    if lead(after, me) <= lead(gated, me) + _NOTICEABLE:
        return None
    mine = measured_chance(after, me).share
    if mine > measured_chance(gated, me).share + _NOTICEABLE:
        reason = message(
            "Your piece lines up a four that a measurement would give {chance} of the time.", chance=percent(mine)
        )
        return Point(message("You can line up a four for the measurement."), reason)
    idea = message("The measurement could give your rival four.")
    return Point(idea, message("Your piece makes your rival's four less likely."))


def _guard(seen: Position, after: Position) -> Point | None:
    rival = after.mover
    if threats(seen.board, rival) or threats(after.board, rival):
        return None
    if not forks(seen.board, rival) or forks(after.board, rival):
        return None
    idea = message("Your rival is one piece away from two threats at once.")
    return Point(idea, message("Your piece stops your rival from making two threats at once."))


def _shape(seen: Position, move: Place) -> Point:
    """For a quiet move: the fullest line that it builds or spoils."""
    cells = set(landings(seen.board, move.columns))

    def touches(seat: int, held: int) -> bool:
        return any(cells.intersection(gaps) for gaps in open_lines(seen.board, seat, held).values())

    if touches(1 - seen.mover, 3):
        return Point(
            message("Your rival has three in a line."), message("It takes the cell that the line still needs.")
        )
    if touches(seen.mover, 3):
        return Point(
            message("You have three in a line."), message("It fills that line, though halves may yet shift it.")
        )
    if touches(seen.mover, 2):
        return Point(message("One of your lines has room to grow."), message("It gives you three in an open line."))
    if touches(1 - seen.mover, 2):
        idea = message("One of your rival's lines has room to grow.")
        return Point(idea, message("It spoils one of your rival's lines."))
    idea = message("Nothing is urgent, so take a cell that many lines run through.")
    if _MIDDLE in move.columns:
        return Point(idea, message("More lines run through the middle column than through any other."))
    return Point(
        message("Nothing is urgent, so make room for later lines."),
        message("It is a quiet move: the coach looked ahead, and found none better."),
    )


def _trap(seen: Position, after: Position) -> Point | None:
    traps = steps(seen.board, after.mover)
    if not traps or after.collapsing or threats(after.board, after.mover):
        return None
    reason = message("Keep out of column {columns}, or your rival wins on top of you.", columns=_numbers(traps))
    return Point(message("Careful: a piece in the wrong column lifts your rival to four."), reason)


def explain_placing(seen: Position, move: Place) -> Point:
    """Its reason has two sentences at most."""
    after = after_move(seen, move)
    if winning_lines(after.board, seen.mover):
        return Point(message("You can win at once."), message("It makes four, and wins."))
    found = (
        _block(seen, after),
        _gate(seen, move, after),
        _threat(seen, after),
        _odds(seen, move, after),
        _guard(seen, after),
    )
    points = [each for each in found if each]
    if points:
        return Point(points[0].idea, paragraph(*(each.reason for each in points[:2])))
    shape = _shape(seen, move)
    if trap := _trap(seen, after):
        return Point(trap.idea, paragraph(shape.reason, trap.reason))
    return shape
