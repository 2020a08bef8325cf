"""QuHackJack's four bots."""

import math

from quantumarcade.dice import Dice
from quantumarcade.games.blackjack.cards import QUBITS, total
from quantumarcade.games.blackjack.rules import TARGET, Hit, Move, Stand, Table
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


BOTS = {"random": random_bot, "easy": easy_bot, "medium": medium_bot, "hard": hard_bot}
