"""Quantum Connect Four's bots for the classic rules. Those for a game on the clock are in clock/bots.py."""

from functools import partial
from itertools import permutations

from quantumarcade.dice import Dice
from quantumarcade.games.connect_four.board import COLUMNS, ROWS, free_cells
from quantumarcade.games.connect_four.clock.bots import BOTS as CLOCK_BOTS
from quantumarcade.games.connect_four.rules import Collapse, Move, Place, Position, stock_gate
from quantumarcade.games.connect_four.search import Search, drops, splits
from quantumarcade.games.connect_four.worlds import Worlds
from quantumarcade.quantum.circuit import Op, Ops

HARD_NODES = 14_000
_MEDIUM_NODES = 1_500
_EASY_SLOPPINESS = 0.16
_GATE_WORLDS = 96


def random_bot(position: Position, dice: Dice) -> Move:
    room = [ROWS - len(stack) for stack in position.board]
    cell_counts = [1]  # a solid piece takes one cell, a split two, and a collapse none
    if sum(room) > 1:
        cell_counts.append(2)
    if position.on_demand and position.pairs:
        cell_counts.append(0)
    columns = []
    for _ in range(dice.pick(cell_counts)):
        columns.append(dice.pick([column for column in range(COLUMNS) if room[column]]))
        room[columns[-1]] -= 1
    if not columns:
        return Collapse()
    names = [name for name in position.stocks[position.mover] if position.pairs >= (2 if name == "cx" else 1)]
    if names and dice.below(2):
        return Place(tuple(columns), stock_gate(dice.pick(names), *dice.shuffled(range(position.pairs))[:2]))
    return Place(tuple(columns))


def easy_bot(position: Position, dice: Dice) -> Move:
    """Takes a win, and otherwise a move that looks good. It never asks what the reply would be."""
    worlds = Worlds(4, dice)
    root = worlds.root(position)
    if wins := root.winning_columns(root.my_firm):
        return Place((wins[0],))
    if position.on_demand and position.pairs and worlds.worth(root, collapsing=True) > 0.7:
        return Collapse()
    choices = drops(root) + dice.shuffled(splits(root))[:3]
    columns = max(choices, key=lambda move: _EASY_SLOPPINESS * dice.random() - worlds.worth(worlds.after(root, move)))
    return Place(columns, _gate(position, dice, patience=0.05, plans_ahead=False))


def medium_bot(position: Position, dice: Dice) -> Move:
    return _searched(position, dice, world_count=6, budget=_MEDIUM_NODES, deepest=2)


def hard_bot(position: Position, dice: Dice) -> Move:
    return _searched(position, dice, world_count=48, budget=HARD_NODES, deepest=12)


def _searched(position: Position, dice: Dice, world_count: int, budget: int, deepest: int) -> Move:
    gate = timely_gate(position, dice)
    worlds = Worlds(world_count, dice)
    root = worlds.root(position, (gate,) if gate else ())
    if columns := Search(worlds, position.on_demand and not gate, budget).best(root, deepest):
        return Place(columns, gate)
    return Collapse()


def timely_gate(position: Position, dice: Dice) -> Op | None:
    """A gate played early can be undone, so it must pay more, the further off the collapse is."""
    patience = 0.005 + 0.012 * max(0, free_cells(position.board) - 2 * len(position.stocks[position.mover]))
    return _gate(position, dice, min(patience, 0.15) if position.on_demand else patience, plans_ahead=True)


def _gate(position: Position, dice: Dice, patience: float, plans_ahead: bool) -> Op | None:
    """The gate that improves the board after the collapse most, if it gains more than `patience`."""
    stock = position.stocks[position.mover]
    qubits = range(position.pairs)
    if not stock or not position.pairs:
        return None
    worlds = Worlds(_GATE_WORLDS, dice)
    now = worlds.worth(worlds.root(position))

    def gain(gates: Ops) -> float:
        return round(worlds.worth(worlds.root(position, gates)) - now, 9)

    plans = [(stock_gate(name, qubit),) for name in dict.fromkeys(stock) if name not in ("z", "cx") for qubit in qubits]
    gains: dict[Ops, float] = {plan: gain(plan) for plan in plans}
    if plans_ahead and "z" in stock and "h" in stock and free_cells(position.board) > 3:
        # Z shows nothing, but next turn's H then keeps the second half.
        gains |= {(Op("z", qubit),): 0.7 * gain((Op("z", qubit), Op("h", qubit))) for qubit in qubits}
    if "cx" in stock:
        # CX does nothing to a plain 50/50 target, so only pairs that a gate has touched are tried.
        touched = list(dict.fromkeys(op.target for _, op in position.gates))[-4:]
        links = [(stock_gate("cx", *ends),) for ends in permutations(touched, 2)]
        gains |= {plan: gain(plan) for plan in links}
    best = max(gains, key=gains.__getitem__, default=None)
    return best[0] if best and gains[best] > patience else None


_CLASSIC_BOTS = {"random": random_bot, "easy": easy_bot, "medium": medium_bot, "hard": hard_bot}


def _move(level: str, position: Position, dice: Dice) -> Move:
    bots = CLOCK_BOTS if position.clock else _CLASSIC_BOTS
    return bots[level](position, dice)


BOTS = {level: partial(_move, level) for level in CLOCK_BOTS}
