"""Searches the rest of a round with the cards that are on show, within a fixed number of nodes."""

import math
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import permutations

import numpy as np

from quantumarcade.games.monopoly.market import WIDTH, Market, Play, card_op
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.exact import Amplitudes, apply, statevector

Utility = Callable[[int], float]  # of a wallet
Gateways = tuple[int, ...]  # each trading merchant's state, by its number
Hands = tuple[tuple[int, ...], ...]  # how many of each kind of card
Choice = tuple[int, int, Op, int]  # kind of card, gateway, gate, and the state that it leaves


class _OutOfNodes(Exception):
    pass


@cache
def placings(card: str) -> tuple[Op, ...]:
    return tuple(card_op(card, *qubits) for qubits in permutations(range(WIDTH), 2 if card == "cx" else 1))


class Search:
    """Merchants are counted among those still trading. Values are from the mover's side."""

    def __init__(self, market: Market, utility: Utility, h_card: float, budget: int) -> None:
        self._market = market
        self._h_card = h_card
        self.nodes_left = budget
        self._cards_left = market.turns - len(market.played)
        trading = market.trading
        self._me = trading.index(market.mover)
        # The cheapest card to give up comes first, so that it wins a tie.
        self._kinds = sorted(
            {card for seat in trading for card in market.merchants[seat].hand}, key=lambda c: (c == "h", c)
        )
        self._payoffs = np.array(
            [[utility(market.merchants[s].wallet + gain) for gain in market.board] for s in trading]
        )
        self._numbers: dict[bytes, int] = {}
        self._states: list[Amplitudes] = []
        self._worths: list[list[float]] = []  # by state, then by the merchant whose gateway it is
        self._effects: dict[tuple[int, int], list[tuple[Op, int]]] = {}
        self._known: dict[tuple[Gateways, Hands, int], tuple[float, float]] = {}
        self._gateways = tuple(self._number(statevector(market.gateway(seat))) for seat in trading)
        self._hands = tuple(tuple(Counter(market.merchants[s].hand)[kind] for kind in self._kinds) for s in trading)

    def _number(self, state: Amplitudes) -> int:
        """States that differ only in global phase get one number."""
        first = state[np.argmax(np.abs(state) > 1e-6)]
        key = ((state * (abs(first) / first)).round(6) + 0).tobytes()
        if key not in self._numbers:
            self._numbers[key] = len(self._states)
            self._states.append(state)
            self._worths.append((self._payoffs @ np.abs(state) ** 2).round(6).tolist())
        return self._numbers[key]

    def _number_after(self, state: int, op: Op) -> int:
        after = self._states[state].copy()
        apply(after.reshape((2,) * WIDTH), op)
        return self._number(after)

    def _effects_of(self, state: int, kind: int) -> list[tuple[Op, int]]:
        if (state, kind) not in self._effects:
            found: dict[int, Op] = {}
            for op in placings(self._kinds[kind]):
                self.nodes_left -= 25  # about what working out a new state costs
                found.setdefault(self._number_after(state, op), op)
            self._effects[state, kind] = [(op, number) for number, op in found.items()]
        return self._effects[state, kind]

    def _weight(self, owner: int, judge: int) -> float:
        return 1 if owner == judge else -1 / (len(self._gateways) - 1)

    def _gain(self, gateways: Gateways, player: int, choice: Choice, judge: int) -> float:
        kind, owner, _, state = choice
        change = self._worths[state][owner] - self._worths[gateways[owner]][owner]
        spent = self._h_card if self._kinds[kind] == "h" else 0
        return change * self._weight(owner, judge) - spent * self._weight(player, judge)

    def _choices(self, gateways: Gateways, hands: Hands, player: int) -> list[Choice]:
        """Best first for the player. A card that changes nothing is listed once."""
        choices: dict[tuple[int, ...], Choice] = {}
        for kind, count in enumerate(hands[player]):
            for owner, state in enumerate(gateways) if count else ():
                for op, after in self._effects_of(state, kind):
                    choices.setdefault((kind, owner, after) if after != state else (kind,), (kind, owner, op, after))
        self.nodes_left -= len(choices)
        if self.nodes_left < 0:
            raise _OutOfNodes
        return sorted(choices.values(), key=lambda choice: -self._gain(gateways, player, choice, player))

    def _depths(self, deepest: int) -> list[int]:
        """One card, then whole turns of the table, as far as the round's end."""
        players = len(self._gateways)
        return sorted(
            {min(each, self._cards_left, deepest) for each in (1, *range(players, self._cards_left + players, players))}
        )

    def best(self, deepest: int) -> list[Play]:
        """The plays that are as good as any, at the deepest search that was finished."""
        choices = self._choices(self._gateways, self._hands, self._me)
        best = choices
        for depth in self._depths(deepest):
            values: dict[Choice, float] = {}
            try:
                for choice in choices:
                    floor = max(values.values(), default=-math.inf) - 1e-3
                    values[choice] = self._after(self._gateways, self._hands, self._me, choice, depth, floor, math.inf)
            except _OutOfNodes:
                break
            choices = sorted(choices, key=lambda choice: -values[choice])
            best = [choice for choice in choices if values[choice] > values[choices[0]] - 1e-4]
            self._known.clear()
        return [Play(self._market.trading[owner], op) for _, owner, op, _ in best]

    def gains(self, played: Play) -> tuple[dict[Play, float], bool]:
        """What this play and the best one add to the mover's lead, and whether the search saw the whole round."""
        owner = self._market.trading.index(played.gateway)
        kind = self._kinds.index(played.op.name)
        state = self._number_after(self._gateways[owner], played.op)
        choices = [(kind, owner, played.op, state), *self._choices(self._gateways, self._hands, self._me)]
        found: dict[Choice, float] = {}
        reached = 0
        for depth in self._depths(self._cards_left):
            values: dict[Choice, float] = {}
            try:
                for choice in dict.fromkeys(choices):
                    floor = max(values.values(), default=-math.inf)
                    value = self._after(self._gateways, self._hands, self._me, choice, depth, floor, math.inf)
                    if value > floor:
                        values[choice] = value
            except _OutOfNodes:
                break
            found = values
            reached = depth
            self._known.clear()
        gains = {Play(self._market.trading[owner], op): value for (_, owner, op, _), value in found.items()}
        return gains, reached == self._cards_left

    def _after(
        self, gateways: Gateways, hands: Hands, player: int, choice: Choice, depth: int, floor: float, ceiling: float
    ) -> float:
        gain = self._gain(gateways, player, choice, self._me)
        if depth == 1:
            return gain
        kind, owner, _, state = choice
        hand = (*hands[player][:kind], hands[player][kind] - 1, *hands[player][kind + 1 :])
        gateways = (*gateways[:owner], state, *gateways[owner + 1 :])
        hands = (*hands[:player], hand, *hands[player + 1 :])
        return gain + self._value(gateways, hands, (player + 1) % len(hands), depth - 1, floor - gain, ceiling - gain)

    def _value(self, gateways: Gateways, hands: Hands, player: int, depth: int, floor: float, ceiling: float) -> float:
        """What the next `depth` cards add."""
        key = (gateways, hands, depth)
        low, high = self._known.get(key, (-math.inf, math.inf))
        if low >= ceiling or low == high:
            return low
        if high <= floor:
            return high
        choices = self._choices(gateways, hands, player)
        mine = player == self._me
        # A lone rival is taken to answer best. Several would never all gang up, so each is taken to be greedy.
        if depth == 1 or (not mine and len(hands) > 2):
            choices = choices[:1]
        best = -math.inf if mine else math.inf
        alpha = floor
        beta = ceiling
        for choice in choices:
            value = self._after(gateways, hands, player, choice, depth, alpha, beta)
            if mine:
                best = max(best, value)
                alpha = max(alpha, best)
            else:
                best = min(best, value)
                beta = min(beta, best)
            if alpha >= beta:
                break
        self._known[key] = (best if best > floor else low, best if best < ceiling else high)
        return best
