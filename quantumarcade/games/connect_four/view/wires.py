"""A position as wires and cards. An H on the spare wire is a split in the making."""

from collections.abc import Sequence

from quantumarcade.engine.sides import Side
from quantumarcade.errors import IllegalMove
from quantumarcade.games.connect_four.board import halves, owner_of, pair_name
from quantumarcade.games.connect_four.pair_words import Pair, short_place
from quantumarcade.games.connect_four.rules import TILT, Position, check_gate
from quantumarcade.games.connect_four.view.words import pair_tip
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.quantum.explain import certain_bit
from quantumarcade.quantum.gates import Vector
from quantumarcade.text import tr
from quantumarcade.widgets.bench.setup import Fixed, Setup, Tile, Wire


def beginning(position: Position) -> Op:
    """The H that begins the next pair."""
    return Op("h", position.pairs)


def gates_among(position: Position, ops: Ops) -> Ops:
    return tuple(op for op in ops if op != beginning(position))


def state_caption(cells: Pair, arrow: Vector) -> str:
    if (bit := certain_bit(arrow)) is not None:
        return tr("in {column}", column=short_place(cells, bit))
    return "50/50" if abs(arrow[2]) < 1e-9 else ""


def _card(name: str, has_gates: bool) -> Tile:
    if not has_gates:
        return Tile("h", caption=tr("Split"), meaning=tr("H: on the dashed wire, it splits your next piece."))
    match name:
        case "h":
            meaning = tr("H: settles a 50/50 pair in the half with the gold tag. On a settled pair, it undoes that.")
            return Tile("h", caption=tr("Settle"), meaning=meaning)
        case "x":
            meaning = tr("X: swaps the odds of a pair's two halves, so a settled pair moves to its other half.")
            return Tile("x", caption=tr("Swap"), meaning=meaning)
        case "z":
            meaning = tr("Z: flips a pair's phase. The odds stay the same, but an H will settle it in the other half.")
            return Tile("z", caption=tr("Steer H"), meaning=meaning)
        case "ry":
            return Tile("ry", angle=TILT, caption=tr("Tilt"))
    return Tile("x", controlled=True, caption=tr("Link"))


def setup_for(position: Position, sides: Sequence[Side], cards: Sequence[str], can_split: bool, locked: str) -> Setup:
    wires = [
        Wire(pair_name(pair), tip=pair_tip(pair, cells), seat=owner_of(position.board, pair))
        for pair, cells in enumerate(halves(position.board))
    ]
    if can_split or not wires:
        tip = tr("The next pair's qubit. To split a piece is to put an H here.")
        wires.append(Wire(pair_name(position.pairs), tip=tip, spare=True))
    split = tr("This H split the piece: either half is equally likely to stay.")
    begun = [Fixed(Op("h", pair), tip=split) for pair in range(position.pairs)]
    played = [Fixed(op, True, tr("Played by {name}.", name=sides[seat].name), seat) for seat, op in position.gates]
    return Setup(
        tuple(wires),
        ((*begun, *played),),
        palette=tuple(_card(name, position.has_gates) for name in cards),
        locked=locked,
        refusal=lambda ops: _refusal(position, ops),
        first_wire=0 if position.has_gates else len(wires) - 1,
        displaces=lambda new, old: (new == beginning(position)) == (old == beginning(position)),
        hint="" if position.pairs else tr("Each split piece gets a qubit wire here."),
    )


def _refusal(position: Position, ops: Ops) -> str:
    gates = gates_among(position, ops)
    if len(gates) > 1 or len(ops) - len(gates) > 1:
        return tr("You may play one gate a turn.")
    for gate in gates:
        if not position.has_gates:
            return tr("That pair already has its H. Drop it on the dashed wire to split a new piece.")
        if gate.controls and position.pairs < 2:
            return tr("CX links two pairs, and the board has fewer than that.")
        if position.pairs in gate.qubits:
            return tr("The dashed wire takes only an H, which splits a piece. Other gates need a pair on the board.")
        try:
            check_gate(position, gate)
        except IllegalMove as error:
            return str(error)
    return ""
