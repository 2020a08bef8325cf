"""The classic modes' four bots, and the choice between them and a run's."""

import math
from functools import partial

from quantumarcade.dice import Dice
from quantumarcade.games.blackjack.cards import QUBITS, total
from quantumarcade.games.blackjack.classic import Move, Table
from quantumarcade.games.blackjack.hand import TARGET, Hit, Stand
from quantumarcade.games.blackjack.run.bots import BOTS as RUN_BOTS
from quantumarcade.games.blackjack.run.moves import Move as RunMove
from quantumarcade.games.blackjack.run.state import Run
from quantumarcade.games.blackjack.strategy import Plan, plans, solve
from quantumarcade.quantum.circuit import Op
from quantumarcade.quantum.gates import GATES


def random_bot(table: Table, dice: Dice) -> Move:
    if dice.below(2):
        return Stand()
    names = [dice.pick(table.mode.palette) for _ in range(dice.below(table.gates_left + 1))]
    return Hit(tuple(_random_op(name, dice) for name in names))


def _random_op(name: str, dice: Dice) -> Op:
    if name == "cx":
        target, control = dice.shuffled(range(QUBITS))[:2]
        return Op("x", target, controls=(control,))
    qubit = dice.below(QUBITS)
    if not GATES[name].takes_angle:
        return Op(name, qubit)
    return Op(name, qubit, (dice.below(16) - 7) * math.pi / 8)


def easy_bot(table: Table, dice: Dice) -> Move:
    """Goes for the highest total after one card, and so strands itself on 14 or 15."""
    held = total(table.player)

    def expected_total(plan: Plan) -> float:
        return sum(held + card for card in plan.values if held + card <= TARGET) / len(plan.values)

    best = max(plans(table.mode, table.gates_left), key=expected_total)
    return Hit(best.ops) if expected_total(best) > held else Stand()


def medium_bot(table: Table, dice: Dice) -> Move:
    """Plans the whole hand, but never thinks of rigging only part of a card."""
    return solve(table.mode, total(table.player), total(table.dealer), table.gates_left, partial=False)[0]


def hard_bot(table: Table, dice: Dice) -> Move:
    return solve(table.mode, total(table.player), total(table.dealer), table.gates_left)[0]


_CLASSIC_BOTS = {"random": random_bot, "easy": easy_bot, "medium": medium_bot, "hard": hard_bot}


def _play(level: str, seen: Table | Run, dice: Dice) -> RunMove:
    if isinstance(seen, Run):
        return RUN_BOTS[level](seen, dice)
    return _CLASSIC_BOTS[level](seen, dice)


BOTS = {level: partial(_play, level) for level in RUN_BOTS}
