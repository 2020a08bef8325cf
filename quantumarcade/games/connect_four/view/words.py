"""What the view says of pairs, gates and shaky lines."""

from enum import Enum, auto

from quantumarcade.games.connect_four.board import Cell, halves
from quantumarcade.games.connect_four.events import BoardCollapsed
from quantumarcade.games.connect_four.outlook import outlook
from quantumarcade.games.connect_four.rules import Position
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.exact import Exact
from quantumarcade.text import percent, phrase, tr, tr_plural

_TINY = 1e-9


class Half(Enum):
    """How a half is told from the other one of its pair."""

    LOWER = auto()
    UPPER = auto()
    BY_COLUMN = auto()


_SHARE = {
    Half.LOWER: phrase("q{pair} reads {bit}, and the lower half stays: {share}"),
    Half.UPPER: phrase("q{pair} reads {bit}, and the upper half stays: {share}"),
    Half.BY_COLUMN: phrase("q{pair} reads {bit}, and the half in column {column} stays: {share}"),
}
_BIAS = {
    Half.LOWER: phrase("So the lower half stays {chance} of the time."),
    Half.UPPER: phrase("So the upper half stays {chance} of the time."),
    Half.BY_COLUMN: phrase("So the half in column {column} stays {chance} of the time."),
}
# By the half that the control keeps when it reads 0, and the target's likelier half.
_LINK = {
    (Half.LOWER, Half.LOWER): phrase(
        "If q{control} keeps the lower half, then for q{target} the lower half stays {chance} of the time."
    ),
    (Half.LOWER, Half.UPPER): phrase(
        "If q{control} keeps the lower half, then for q{target} the upper half stays {chance} of the time."
    ),
    (Half.LOWER, Half.BY_COLUMN): phrase(
        "If q{control} keeps the lower half, then for q{target} the half in column {column} stays {chance} of the time."
    ),
    (Half.BY_COLUMN, Half.LOWER): phrase(
        "If q{control} keeps the half in column {kept}, then for q{target} the lower half stays {chance} of the time."
    ),
    (Half.BY_COLUMN, Half.UPPER): phrase(
        "If q{control} keeps the half in column {kept}, then for q{target} the upper half stays {chance} of the time."
    ),
    (Half.BY_COLUMN, Half.BY_COLUMN): phrase(
        "If q{control} keeps the half in column {kept}, "
        "then for q{target} the half in column {column} stays {chance} of the time."
    ),
}
_STAYED = {
    Half.LOWER: phrase("q0 read {bit}, so the lower half stayed."),
    Half.UPPER: phrase("q0 read {bit}, so the upper half stayed."),
    Half.BY_COLUMN: phrase("q0 read {bit}, so the half in column {column} stayed."),
}


def half_kept(cells: tuple[Cell, Cell], bit: int) -> Half:
    if cells[0][0] != cells[1][0]:
        return Half.BY_COLUMN
    return Half.UPPER if bit else Half.LOWER


def column_kept(cells: tuple[Cell, Cell], bit: int) -> int:
    """As players count columns, from 1."""
    column, _ = cells[bit]
    return column + 1


def pair_tip(pair: int, cells: tuple[Cell, Cell]) -> str:
    if half_kept(cells, 0) is Half.LOWER:
        return tr(
            "One piece in two cells. If q{pair} reads 0, the lower half stays; if it reads 1, the upper half.",
            pair=pair,
        )
    return tr(
        "One piece in two cells. If q{pair} reads 0, the half in column {zero} stays; "
        "if it reads 1, the half in column {one}.",
        pair=pair,
        zero=column_kept(cells, 0),
        one=column_kept(cells, 1),
    )


def bar_tip(pair: int, cells: tuple[Cell, Cell], bit: int, share: str) -> str:
    return tr(_SHARE[half_kept(cells, bit)], pair=pair, bit=bit, column=column_kept(cells, bit), share=share)


def blame(cells: set[Cell]) -> str:
    numbers = sorted({column + 1 for column, _ in cells})
    return tr_plural(
        "This line doesn't count yet: the ringed half in column {columns} might vanish.",
        "This line doesn't count yet: the ringed halves (column {columns}) might vanish.",
        len(cells),
        columns=", ".join(map(str, numbers)),
    )


def _likelier(chance_of_one: float) -> tuple[int, str]:
    """The likelier reading, and its chance."""
    return int(chance_of_one > 0.5), percent(max(chance_of_one, 1 - chance_of_one))


def _link(position: Position, circuit: Circuit, control: int, target: int) -> str:
    """How one pair's fate depends on another's, or nothing if it doesn't."""
    (both_zero, only_control), (only_target, both_one) = Exact(circuit).odds([control, target]).reshape(2, 2)
    if min(both_zero + only_target, only_control + both_one) < _TINY:
        return ""
    after_zero = only_target / (both_zero + only_target)
    after_one = both_one / (only_control + both_one)
    if abs(after_zero - after_one) < _TINY:
        return ""
    pairs = halves(position.board)
    bit, chance = _likelier(float(after_zero))
    return tr(
        _LINK[half_kept(pairs[control], 0), half_kept(pairs[target], bit)],
        control=control,
        kept=column_kept(pairs[control], 0),
        target=target,
        column=column_kept(pairs[target], bit),
        chance=chance,
    )


def _bias(position: Position, before: Circuit, after: Circuit, pair: int) -> str:
    """Which half is now favoured, or nothing if the odds are even or as they were."""
    old = Exact(before).chance_of_one(pair)
    new = Exact(after).chance_of_one(pair)
    if abs(old - new) <= _TINY or abs(new - 0.5) <= _TINY:
        return ""
    cells = halves(position.board)[pair]
    bit, chance = _likelier(new)
    return tr(_BIAS[half_kept(cells, bit)], column=column_kept(cells, bit), chance=chance)


def effect(position: Position, op: Op) -> str:
    """What a gate means for the board, or nothing."""
    before = position.circuit()
    after = position.circuit((op,))
    link = _link(position, after, op.controls[0], op.target) if op.controls else ""
    sentences = [link or _bias(position, before, after, op.target)]
    old = percent(outlook(position.board, before).wins[position.mover])
    new = percent(outlook(position.board, after).wins[position.mover])
    if old != new:
        sentences.append(tr("Your win on a collapse: {old} → {new}.", old=old, new=new))
    return " ".join(filter(None, sentences))


def collapse_story(collapse: BoardCollapsed) -> str:
    cells = halves(collapse.board)[0]
    bit = collapse.outcome & 1
    decided = tr("One run of the circuit, picked at random, decided.")
    stayed = tr(_STAYED[half_kept(cells, bit)], bit=bit, column=column_kept(cells, bit))
    return f"{decided} {stayed}"
