"""What the table says of the board, of outcomes and of lines that don't count."""

from collections.abc import Sequence

from quantumarcade.engine.sides import Side
from quantumarcade.games.connect_four.board import Board, Line, Piece, can_come_true, pair_name, to_blame
from quantumarcade.games.connect_four.outlook import Verdict
from quantumarcade.games.connect_four.pair_words import Pair, place
from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.table.note import Note


def describe_board(board: Board, sides: Sequence[Side]) -> str:
    """For a screen reader, each column from its foot."""
    stacks = (", ".join(_describe_piece(piece, sides) for piece in stack) or tr("empty") for stack in board)
    return " ".join(tr("Column {number}: {stack}.", number=n, stack=stack) for n, stack in enumerate(stacks, start=1))


def _describe_piece(piece: Piece, sides: Sequence[Side]) -> str:
    name = sides[piece.seat].name
    return name if piece.pair is None else tr("{name} (half of {pair})", name=name, pair=pair_name(piece.pair))


def pair_tip(pair: int, cells: Pair) -> str:
    return tr(
        "Pair {pair} is one qubit. If it reads 0, the half in {zero} stays; if it reads 1, the half in {one}.",
        pair=pair_name(pair),
        zero=place(cells, 0),
        one=place(cells, 1),
    )


def verdict_label(verdict: Verdict, sides: Sequence[Side]) -> str:
    if verdict.winner is not None:
        side = sides[verdict.winner]
        return tr("You win") if side.is_you else tr("{name} wins", name=side.name)
    return tr("A draw") if verdict is Verdict.BOTH else tr("No line")


def verdict_headline(verdict: Verdict, sides: Sequence[Side]) -> str:
    if verdict.winner is not None:
        side = sides[verdict.winner]
        return tr("You get four!") if side.is_you else tr("{name} gets four!", name=side.name)
    return tr("Both get four.") if verdict is Verdict.BOTH else tr("Nobody gets four.")


def shaky_note(board: Board, lines: Sequence[Line], may_hold: bool) -> Note:
    """`may_hold` is whether the line's owner has any chance of four in a measurement now."""
    blamed = sorted({board[column][row].pair or 0 for line in lines for column, row in to_blame(board, line)})
    pairs = ", ".join(map(pair_name, blamed))
    if may_hold and any(can_come_true(board, line) for line in lines):
        text = tr_plural(
            "That four counts only once it is measured: the ringed half of {pairs} might vanish.",
            "That four counts only once it is measured: the ringed halves of {pairs} might vanish.",
            len(blamed),
            pairs=pairs,
        )
    else:
        text = tr_plural(
            "A measurement now would break that four, because of the ringed half of {pairs}.",
            "A measurement now would break that four, because of the ringed halves of {pairs}.",
            len(blamed),
            pairs=pairs,
        )
    return Note(tr("Not yet!"), text)
