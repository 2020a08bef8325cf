"""Alpha-beta search within a fixed number of nodes, so that a seed always gives the same move."""

import math
from itertools import combinations_with_replacement

from quantumarcade.games.connect_four.worlds import Node, Worlds

Columns = tuple[int, ...]  # a placing; empty for a collapse

_FROM_THE_MIDDLE = (3, 2, 4, 1, 5, 0, 6)
_WIN = 1.5  # a line that counts now is better than any hope
_THREAT = 0.3
_BUILD_UP = 0.08
_BEAM = 10  # root moves that are searched deeper than two plies


class _OutOfNodes(Exception):
    pass


def drops(node: Node) -> list[Columns]:
    return [(column,) for column in _FROM_THE_MIDDLE if node.room(column)]


def splits(node: Node) -> list[Columns]:
    open_columns = [column for column in _FROM_THE_MIDDLE if node.room(column)]
    return [(a, b) for a, b in combinations_with_replacement(open_columns, 2) if a != b or node.room(a) > 1]


class Search:
    """It spends one of its `budget` of nodes on each move that it tries."""

    def __init__(self, worlds: Worlds, on_demand: bool, budget: float) -> None:
        self._worlds = worlds
        self._on_demand = on_demand
        self.nodes_left = budget
        self._refutations: dict[int, Columns] = {}  # by depth: what last cut a search short

    def best(self, root: Node, deepest: int) -> Columns:
        if wins := root.winning_columns(root.my_firm):
            return (wins[0],)
        moves = drops(root) + splits(root) + ([()] if self._on_demand and root.pairs else [])
        pressure = {move: self._pressure(root, move) for move in moves}
        # Depths go in twos: a search that ends on its own move is too hopeful.
        for depth in range(2, min(deepest, root.free + 1) + 1, 2):
            values: dict[Columns, float] = {}
            try:
                for move in moves:
                    floor = -math.inf if depth == 2 else max(values.values(), default=-math.inf)
                    values[move] = pressure[move] + self._after(root, move, depth, floor - pressure[move], math.inf)
            except _OutOfNodes:
                return max(values, key=values.__getitem__, default=moves[0])
            moves = sorted(moves, key=lambda move: -values[move])[:_BEAM]
        return moves[0]

    def value(self, root: Node, move: Columns, depth: int) -> float:
        """From −1 to 1, or beyond for a forced line. For a search with no limit on its nodes."""
        if len(move) == 1 and move[0] in root.winning_columns(root.my_firm):
            return 2 * _WIN
        return self._after(root, move, depth, -math.inf, math.inf)

    def _pressure(self, root: Node, move: Columns) -> float:
        """The search expects every threat to be parried. Rivals do miss some, and that win risks no collapse."""
        if not move:
            return 0
        after = self._worlds.after(root, move)
        threatens = bool(after.winning_columns(after.their_firm))
        return _THREAT * threatens + _BUILD_UP * min(3, after.open_twos(after.their_firm))

    def _after(self, node: Node, move: Columns, depth: int, floor: float, ceiling: float) -> float:
        self.nodes_left -= 1
        if self.nodes_left < 0:
            raise _OutOfNodes
        if not move:
            return round(self._worlds.worth(node, collapsing=True), 9)
        return -self._value(self._worlds.after(node, move), depth - 1, -ceiling, -floor)

    def _value(self, node: Node, depth: int, floor: float, ceiling: float) -> float:
        if node.winning_columns(node.my_firm):
            return _WIN + depth / 100
        if depth == 0 or not node.free:
            return round(self._worlds.worth(node, collapsing=not node.free), 9)
        moves = self._replies(node)
        refutation = self._refutations.get(depth)
        if refutation in moves:
            moves.sort(key=lambda move: move != refutation)
        best = -math.inf
        for move in moves:
            best = max(best, self._after(node, move, depth, max(floor, best), ceiling))
            if best >= ceiling:
                self._refutations[depth] = move
                break
        return best

    def _replies(self, node: Node) -> list[Columns]:
        """Below the root, splits are tried only where they tend to pay: against a threat, and at the very end."""
        collapse: list[Columns] = [()] if self._on_demand and node.pairs else []
        if threats := node.winning_columns(node.their_firm):
            return [(threats[0],), *(move for move in splits(node) if threats[0] in move), *collapse]
        return collapse + drops(node) + (splits(node) if node.free <= 5 else [])
