"""A run's bots."""

from quantumarcade.dice import Dice
from quantumarcade.games.blackjack.cards import QUBITS
from quantumarcade.games.blackjack.hand import Hit, Stand
from quantumarcade.games.blackjack.run.moves import Move, Remove, Take
from quantumarcade.games.blackjack.run.state import Phase, Run


def random_bot(run: Run, dice: Dice) -> Move:
    if run.phase is Phase.SHOPPING:
        moves: list[Move] = [*map(Take, run.offers), Remove(dice.pick(run.deck))]
        return dice.pick(moves)
    if dice.below(2):
        return Stand()
    cards = dice.shuffled(run.gates)[: dice.below(len(run.gates) + 1)]
    return Hit(tuple(card.on(*dice.shuffled(range(QUBITS))[: card.width]) for card in cards))


BOTS = dict.fromkeys(("random", "easy", "medium", "hard", "classical"), random_bot)
