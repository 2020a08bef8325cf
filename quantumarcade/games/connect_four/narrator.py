"""Quantum Connect Four's events and endings in words, and what its bots say."""

from collections.abc import Sequence
from dataclasses import replace

from quantumarcade.engine.banter import banter, last_mood, quip
from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER, Character, Mood, Remark
from quantumarcade.engine.events import Event, Reason, find_event
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.games.connect_four.board import halves, owner_of, pair_name
from quantumarcade.games.connect_four.events import (
    BoardCollapsed,
    BoardFilled,
    ClockPassed,
    CollapseCalled,
    CollapseLeftBothLines,
    CollapseLeftLine,
    HalvesFell,
    LastMoverLostTie,
    LineMade,
    PieceFell,
    Placed,
)
from quantumarcade.games.connect_four.outlook import outlook
from quantumarcade.games.connect_four.pair_words import gate_effect, pair_in_place
from quantumarcade.games.connect_four.rules import Position
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import phrase, tr

_BIG_SWING = 0.24  # of a bot's lead, at which it gloats over its gate or regrets it
_MOST_LISTED = 5  # pairs, in the story of a measurement
_CLOCK_HABITS = {
    PIP: phrase("Splits every piece, even to block."),
    BOLT: phrase("Attacks, and settles its own pairs with H."),
    DUCHESS: phrase("Plans for your reply, and may meddle if you split."),
    WATCHER: phrase("Looks far ahead, and plays for the last gate."),
}
_CLASSIC_HABITS = {
    PIP: phrase("Drops and splits anywhere at all."),
    BOLT: phrase("Grabs a four and blocks yours, but sees no further."),
    DUCHESS: phrase("Weighs how the board might fall."),
    WATCHER: phrase("Looks ahead through many ways that the board might fall."),
}


class ConnectFourNarrator(Narrator):
    def word_event(self, event: Event, sides: Sequence[Side]) -> str:
        match event:
            case PieceFell():
                return _word_piece(event, sides[event.seat].name)
            case HalvesFell():
                return _word_halves(event, sides[event.seat].name)
            case CollapseCalled():
                return tr("{name}: called the measurement.", name=sides[event.seat].name)
            case BoardCollapsed():
                return word_collapse(event)
            case ClockPassed():
                return tr("There was no pair to measure, so the clock starts again.")
        raise TypeError(event)

    def word_reason(self, reason: Reason, sides: Sequence[Side]) -> str:
        match reason:
            case LineMade():
                return tr("That piece made four in a row.")
            case CollapseLeftLine():
                return tr("The measurement left four in a row.")
            case CollapseLeftBothLines():
                return tr("The measurement gave both players four in a row.")
            case LastMoverLostTie():
                return tr("The measurement gave both players four. A tie goes against whoever moved last.")
            case BoardFilled():
                return tr("The board is full of solid pieces, with no line.")
        raise TypeError(reason)

    def habit(self, character: Character, seen: Position) -> str:
        habits = _CLOCK_HABITS if seen.clock else _CLASSIC_HABITS
        return tr(habits[character])

    def remark(self, scene: Scene[Position], seat: int) -> Remark | None:
        """A person's seat has remarks too, but no quips."""
        character = scene.sides[seat].character
        turn = sum(each.seat == seat for each in scene.all_events(Placed))
        if scene.ending:
            mood = last_mood(scene.ending, seat)
            return Remark(quip(character, mood, turn) if character else tr("Good game!"), mood)
        placed = scene.event(Placed)
        if scene.event(BoardCollapsed) and (last := find_event(scene.history[-2], Placed)) and last.seat == seat:
            return Remark(_recall(last), Mood.CALM)  # the measurement came too soon after it for a slow reader
        if placed and placed.seat == seat and placed.gate:
            deed = _own_gate(scene.seen, placed.gate)
            gain = _lead(scene.seen, seat) - _lead(replace(scene.seen, gates=scene.seen.gates[:-1]), seat)
            if abs(gain) < _BIG_SWING or character is None:
                return Remark(deed, Mood.CALM)
            return banter(character, deed, Mood.HAPPY if gain > 0 else Mood.WORRIED, turn)
        deed, mood = _deed(scene, seat)
        if not deed:
            return None
        return banter(character, deed, mood, turn) if character else Remark(deed, mood)


def word_collapse(collapse: BoardCollapsed) -> str:
    kept = _word_kept(collapse)
    if collapse.speeds_up:
        return tr("{kept} The clock speeds up: now every third move!", kept=kept)
    return kept


def _word_kept(collapse: BoardCollapsed) -> str:
    pairs = halves(collapse.board)
    if len(pairs) > _MOST_LISTED:
        return tr("The board was measured, and each pair kept one half.")
    kept = (pair_in_place(pair, cells, collapse.outcome >> pair & 1) for pair, cells in enumerate(pairs))
    return tr("The measurement kept {halves}.", halves=", ".join(kept))


def _lead(position: Position, seat: int) -> float:
    """In a measurement now."""
    wins = outlook(position.board, position.circuit(), position.tie_winner).wins
    return wins[seat] - wins[1 - seat]


def _own_gate(position: Position, gate: Op) -> str:
    before = replace(position, gates=position.gates[:-1]).circuit()
    effect = gate_effect(position.board, before, gate)
    return tr("I played {gate} on {pair}. {effect}", gate=gate.label, pair=pair_name(gate.target), effect=effect)


def _recall(placed: Placed) -> str:
    piece = _own_piece(placed)
    if placed.gate is None:
        return piece
    gate = placed.gate
    return tr("I played {gate} on {pair}. {effect}", gate=gate.label, pair=pair_name(gate.target), effect=piece)


def _own_piece(placed: Placed) -> str:
    one, *others = (column + 1 for column, _ in placed.cells)
    if not others:
        return tr("I dropped one in column {number}.", number=one)
    if others == [one]:
        return tr("I split one in column {number}.", number=one)
    return tr("I split one over columns {one} and {other}.", one=one, other=others[0])


def _deed(scene: Scene[Position], seat: int) -> tuple[str, Mood]:
    match scene.events[0] if scene.events else None:
        case Placed(seat=mover) as placed if mover == seat:
            return _own_piece(placed), Mood.CALM
        case Placed(gate=Op(target=pair)) if owner_of(scene.seen.board, pair) == seat:
            return tr("Hey, {pair} is my pair!", pair=pair_name(pair)), Mood.WORRIED
        case CollapseCalled(seat=mover) if mover == seat:
            return tr("Measure the board now!"), Mood.THINKING
        case BoardCollapsed():
            return tr("Every piece is solid again, and nobody has four."), Mood.CALM
    return "", Mood.CALM


def _word_piece(fell: PieceFell, name: str) -> str:
    (number,) = (column + 1 for column, _ in fell.cells)
    if fell.gate is None:
        return tr("{name}: a solid piece in column {number}.", name=name, number=number)
    return tr(
        "{name}: {gate} on {pairs}, then a solid piece in column {number}.",
        name=name,
        gate=fell.gate.label,
        pairs=_pairs_of(fell.gate),
        number=number,
    )


def _word_halves(fell: HalvesFell, name: str) -> str:
    one, other = (column + 1 for column, _ in fell.cells)
    if fell.gate is None:
        return tr("{name}: halves in columns {one} and {other}.", name=name, one=one, other=other)
    return tr(
        "{name}: {gate} on {pairs}, then halves in columns {one} and {other}.",
        name=name,
        gate=fell.gate.label,
        pairs=_pairs_of(fell.gate),
        one=one,
        other=other,
    )


def _pairs_of(gate: Op) -> str:
    return " → ".join(map(pair_name, gate.qubits))


NARRATOR = ConnectFourNarrator()
