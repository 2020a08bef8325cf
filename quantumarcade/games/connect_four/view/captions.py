"""What the caption above the board says."""

from collections.abc import Sequence

from quantumarcade.engine.events import find_event
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.games.connect_four.board import Line, Piece, dropped, owner_of, pair_name
from quantumarcade.games.connect_four.coaching.fours import Four, open_columns
from quantumarcade.games.connect_four.events import BoardCollapsed, ClockPassed, Placed
from quantumarcade.games.connect_four.narrator import NARRATOR
from quantumarcade.games.connect_four.outlook import Outlook, Verdict, outlook, verdicts
from quantumarcade.games.connect_four.pair_words import gate_effect
from quantumarcade.games.connect_four.rules import Position
from quantumarcade.games.connect_four.view.words import shaky_note, verdict_headline
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.explain import certain_bit
from quantumarcade.text import percent, tr
from quantumarcade.widgets.charts.chart import Bar
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.review_marks import Mark, grade_name

_TINY = 1e-9


def outlook_with(position: Position, gates: Ops) -> Outlook:
    return outlook(position.board, position.circuit(gates), position.tie_winner)


def sure_verdict(ahead: Outlook) -> Verdict | None:
    """A win that every outcome gives."""
    sure = (each for each, chance in ahead.chances.items() if each.winner is not None and chance > 1 - _TINY)
    return next(sure, None) if ahead.is_exact else None


def prompt(position: Position, has_gate: bool) -> str:
    """For the mover, who has not begun a split."""
    cards = position.stocks[position.mover]
    if position.countdown == 1 and position.pairs and position.next_clock < position.clock:
        return tr("This is the last move before the measurement. Then the clock speeds up.")
    if position.countdown == 1 and position.pairs:
        return tr("This is the last move before the measurement.")
    if position.on_demand and position.pairs:
        return tr("Click a column, or spend this turn to measure.")
    if has_gate or not (position.pairs and cards):
        return tr("Click a column to drop a piece.")
    exact = Exact(position.circuit())
    for pair in range(position.pairs):
        is_rivals = owner_of(position.board, pair) != position.mover
        if is_rivals and "x" in cards and certain_bit(exact.bloch(pair)) is not None:
            return tr("{pair} is settled, but an X could swap it.", pair=pair_name(pair))
    return tr("Play a gate if you like, then click a column.")


def mark_note(mark: Mark, sides: Sequence[Side]) -> Note:
    if mark.sketch:
        return Note(grade_name(mark.grade), _word_sketch(mark.sketch[0], sides))
    text = tr("The green ring marks the best move.") if mark.better else tr("The ring marks the move that was played.")
    return Note(grade_name(mark.grade), text)


def _word_sketch(four: Four, sides: Sequence[Side]) -> str:
    side = sides[four.seat]
    if side.is_you and four.is_measured:
        return tr("Dashed: your four, once the pieces fall. Green: the best move.")
    if side.is_you:
        return tr("Dashed: your four. Green: the best move.")
    if four.is_measured:
        return tr("Dashed: {name}'s four, once the pieces fall. Green: the best move.", name=side.name)
    return tr("Dashed: {name}'s four. Green: the best move.", name=side.name)


def _word_tie(position: Position, sides: Sequence[Side]) -> str:
    """Who would win with four each, and why."""
    last = sides[position.last_mover]
    other = sides[1 - position.last_mover]
    if last.is_you:
        return tr("{name} wins a tie, because the last move before the measurement is yours.", name=other.name)
    if other.is_you:
        return tr("You win a tie, because {name} has the last move before the measurement.", name=last.name)
    return tr(
        "{name} wins a tie, because {last} has the last move before the measurement.", name=other.name, last=last.name
    )


def outcome_note(position: Position, sides: Sequence[Side], bar: Bar) -> Note:
    assert bar.outcome is not None
    if position.clock and verdicts(position.board, (bar.outcome,)) == [Verdict.BOTH]:
        return Note(tr("Both get four!"), _word_tie(position, sides))
    (verdict,) = verdicts(position.board, (bar.outcome,), position.tie_winner)
    headline = verdict_headline(verdict, sides)
    if bar.label:
        return Note(headline, tr("This is a board with {halves}.", halves=bar.label))
    return Note(headline, tr("This is one of the ways in which that can happen."))


def gate_note(position: Position, gate: Op, replaced: Op | None) -> Note:
    """`replaced` is another gate, which had to come off for this one."""
    title = tr("{gate} on {pair}", gate=gate.label, pair=pair_name(gate.target))
    effect = gate_effect(position.board, position.circuit(), gate)
    old = percent(outlook_with(position, ()).wins[position.mover])
    new = percent(outlook_with(position, (gate,)).wins[position.mover])
    if old != new:
        effect = tr("{effect} Your chance of four goes from {old} to {new}.", effect=effect, old=old, new=new)
    if replaced:
        title = tr("{gate}, not {old}", gate=gate.label, old=replaced.label)
        effect = tr("You get one gate a turn. {effect}", effect=effect)
    return Note(title, effect)


def board_note(scene: Scene[Position], gates: Ops, lines: Sequence[Line], whose_turn: str) -> Note:
    """What most needs saying of the position, if anything does. `lines` are fours that don't count."""
    position = scene.seen
    ahead = outlook_with(position, gates)
    if _has_just_sped_up(scene):
        return Note(tr("The clock speeds up!"), tr("Now it measures after every third move."))
    if _may_tie(position, gates):
        return Note(tr("Both could get four!"), _word_tie(position, scene.sides))
    if lines:
        column, row = lines[0][0]
        owner = position.board[column][row].seat
        return shaky_note(position.board, lines, ahead.wins[owner] + ahead.both > _TINY)
    if (sure := sure_verdict(ahead)) and position.pairs:
        return Note(whose_turn, _word_sure_win(position, scene.sides, sure.winner or 0))
    if event := scene.event(BoardCollapsed) or scene.event(ClockPassed):
        return Note(whose_turn, NARRATOR.word_event(event, scene.sides))
    return Note()


def _may_tie(position: Position, gates: Ops) -> bool:
    """The last mover is warned of a tie that their own piece would make, since no chance to mend it follows."""
    if not (position.clock and position.pairs):
        return False
    columns = open_columns(position.board) if position.countdown == 1 else []
    boards = [position.board, *(dropped(position.board, column, Piece(position.mover)) for column in columns)]
    return any(outlook(board, position.circuit(gates)).both > _TINY for board in boards)


def _has_just_sped_up(scene: Scene[Position]) -> bool:
    """That stays news through a bot's reply, which comes too soon for a slow reader."""
    placed = scene.event(Placed)
    is_reply = placed is not None and scene.sides[placed.seat].is_elsewhere and len(scene.history) > 1
    collapse = find_event(scene.history[-2], BoardCollapsed) if is_reply else scene.event(BoardCollapsed)
    return collapse is not None and collapse.speeds_up


def _word_sure_win(position: Position, sides: Sequence[Side], seat: int) -> str:
    side = sides[seat]
    rival = sides[1 - seat]
    is_last_move = position.countdown == 1 and position.mover == seat
    if position.stocks[1 - seat] and not is_last_move:
        if side.is_you:
            return tr("You would win a measurement now, but {name} can still play a gate.", name=rival.name)
        return tr("{name} would win a measurement now. A gate may change that.", name=side.name)
    if side.is_you:
        return tr("As things stand, you win when the board is measured!")
    return tr("As things stand, {name} wins when the board is measured!", name=side.name)
