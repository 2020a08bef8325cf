"""A first game's lessons, one idea a turn. They say how to play, and never where."""

from dataclasses import dataclass
from enum import Enum, auto

from quantumarcade.engine.scene import Scene
from quantumarcade.games.connect_four.board import ROWS, halves, owner_of, pair_name
from quantumarcade.games.connect_four.events import HalvesFell, Placed
from quantumarcade.games.connect_four.outlook import outlook
from quantumarcade.games.connect_four.pair_words import pick_of_h, place
from quantumarcade.games.connect_four.rules import CLOCK_GATES, SLOW_MEASUREMENTS, Position
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.explain import certain_bit
from quantumarcade.text import tr

_SURE = 0.999


class Target(Enum):
    NOTHING = auto()
    BOARD = auto()
    SPLIT_BUTTON = auto()
    WIRE = auto()  # from a card
    PAIR = auto()  # its tagged half
    CLOCK = auto()
    CHART = auto()


@dataclass(frozen=True)
class Lesson:
    text: str
    target: Target
    gate: Op | None = None


@dataclass(frozen=True)
class Turn:
    """The move that the player has prepared so far."""

    gate: Op | None = None
    splitting: bool = False
    has_first_half: bool = False


def _own_moves(scene: Scene[Position]) -> list[Placed]:
    return [each for each in scene.all_events(Placed) if each.seat == scene.viewer]


def _own_gates(scene: Scene[Position]) -> list[str]:
    return [each.gate.gate for each in _own_moves(scene) if each.gate]


def cards_so_far(scene: Scene[Position]) -> tuple[str, ...]:
    """H comes first, then Z, and X last."""
    gates = _own_gates(scene)
    if scene.seen.measurements >= 2 or "x" in gates:
        return CLOCK_GATES
    return ("h", "z") if gates or scene.seen.measurements else ("h",)


def has_learnt_all(scene: Scene[Position]) -> bool:
    """A game that ends before Z has been tried leaves the guide for the next one."""
    if scene.ending:
        return "z" in _own_gates(scene)
    return scene.seen.measurements >= SLOW_MEASUREMENTS


def lesson_for(scene: Scene[Position], turn: Turn) -> Lesson | None:
    if any(len(stack) == ROWS for stack in scene.seen.board):
        return None  # the sign would hide the top row
    moves = _own_moves(scene)
    has_split = any(isinstance(each, HalvesFell) for each in moves)
    if turn.splitting:
        return None if has_split else _on_halves(turn)
    if turn.gate:
        return _after_gate(scene, turn.gate)
    if not moves:
        return Lesson(tr("Get four in a row to win. Click any column to drop a piece."), Target.BOARD)
    if not has_split and len(moves) == 1:
        text = tr(
            "A split piece fills two cells, so it can block or attack twice. Only one half will stay. Press Split."
        )
        return Lesson(text, Target.SPLIT_BUTTON)
    return _on_gates(scene)


def _on_halves(turn: Turn) -> Lesson:
    if turn.has_first_half:
        return Lesson(tr("Now click another column, for the other half."), Target.NOTHING)
    return Lesson(tr("Click a column for the first half."), Target.NOTHING)


def _worth(position: Position, *gates: Op) -> tuple[float, bool]:
    """The mover's lead in a measurement now. Between equals, a pair of one's own is the better example."""
    wins = outlook(position.board, position.circuit(gates), position.tie_winner).wins
    is_own = any(owner_of(position.board, gate.target) == position.mover for gate in gates)
    return round(wins[position.mover] - wins[1 - position.mover], 6), is_own


def _on_gates(scene: Scene[Position]) -> Lesson | None:
    position = scene.seen
    gates = _own_gates(scene)
    exact = Exact(position.circuit())
    picks = {pair: pick_of_h(exact.bloch(pair)) for pair in range(position.pairs)}
    unsettled = [pair for pair, pick in picks.items() if pick is not None]
    cards = cards_so_far(scene)
    tries = [Op(card, pair) for card in cards for pair in range(position.pairs)]
    # A lesson must never lead away from a win.
    if _worth(position)[0] > _SURE:
        return None
    if any(_worth(position, gate)[0] > _SURE for gate in tries):
        return Lesson(
            tr("One gate could win you this game. Hold a card over each pair, and watch the board."), Target.NOTHING
        )
    if position.measurements >= SLOW_MEASUREMENTS:
        return None
    if position.countdown == 1 and _worth(position)[0] < -_SURE:
        text = tr("Your rival is about to win the measurement. Hold a card over each pair, and watch the odds.")
        return Lesson(text, Target.NOTHING)
    if position.measurements == 2:
        if position.countdown > position.clock - 2:
            text = tr("Your last card is X. It works on a settled pair, and swaps it to its other half.")
            return Lesson(text, Target.WIRE)
        if position.pairs and position.countdown > position.clock - 4:
            return Lesson(tr("Point at a bar to see that outcome on the board."), Target.CHART)
        return None
    if not unsettled:
        return None
    if not gates and not position.measurements:
        pair = max(unsettled, key=lambda each: _worth(position, Op("h", each)))
        text = tr("Gates steer a pair. Drag H onto wire {pair}, or onto one of its halves.", pair=pair_name(pair))
        return Lesson(text, Target.WIRE, Op("h", pair))
    if "z" not in gates:
        pair = max(unsettled, key=lambda each: _worth(position, Op("z", each), Op("h", each)))
        if _worth(position, Op("z", pair), Op("h", pair)) < _worth(position, Op("h", pair)):
            return None  # the tag is where the player needs it, so Z waits for a better turn
        text = tr(
            "H settles a pair in the half with the gold tag. Drag Z onto wire {pair}, and watch the tag.",
            pair=pair_name(pair),
        )
        return Lesson(text, Target.WIRE, Op("z", pair))
    turned = [pair for pair in unsettled if picks[pair] == 1]
    if turned and gates[-1] == "z" and _worth(position, Op("h", turned[0]))[0] >= _worth(position)[0]:
        text = tr(
            "Your Z moved the tag. Now drag H onto wire {pair}, and see which half it keeps.", pair=pair_name(turned[0])
        )
        return Lesson(text, Target.WIRE, Op("h", turned[0]))
    return None


def _after_gate(scene: Scene[Position], gate: Op) -> Lesson | None:
    position = scene.seen
    gates = _own_gates(scene)
    arrow = Exact(position.circuit((gate,))).bloch(gate.target)
    cells = halves(position.board)[gate.target]
    hurts = _worth(position, gate)[0] < _worth(position)[0]
    if gate.gate == "z" and "z" not in gates and pick_of_h(arrow) is not None:
        text = tr(
            "Z left the odds at 50/50, but moved the tag: it changes what H will do next turn. Now click a column."
        )
        return Lesson(text, Target.PAIR, gate)
    if gate.gate == "h" and gates[-1:] == ["z"] and gates.count("z") == 1 and certain_bit(arrow) == 1 and not hurts:
        text = tr(
            "Without your Z, H would have kept {other}. That is interference! Now click a column.",
            other=place(cells, 0),
        )
        return Lesson(text, Target.NOTHING)
    if gates or position.measurements:
        return None
    if position.countdown == 1:
        text = tr("Now click a column. Then every pair is measured: one half vanishes, and any piece above it falls.")
        return Lesson(text, Target.CLOCK)
    return Lesson(tr("A turn ends with a piece. Now click a column."), Target.NOTHING)
