"""One round between two merchants as a table of payoffs, and the mix of plans that can't be exploited."""

from functools import lru_cache

import numpy as np

from quantumarcade.games.monopoly.boards import SQUARES
from quantumarcade.games.monopoly.landlords.routes import Numbers, Repertoire, repertoire
from quantumarcade.games.monopoly.landlords.town import ROUNDS, Town
from quantumarcade.games.monopoly.landlords.trips import after_trips, trips_to

_RENTS_A_ROUND = 0.12  # how often one square's rent changes hands
_STEPS = 150


def prospects(town: Town, seat: int, rival: int) -> float:
    """The lead once this round is paid, with the rent that the deeds should still bring."""
    ours, theirs = (sum(deed.rent for deed in town.deeds if deed.owner == each) for each in (seat, rival))
    to_come = 2 * _RENTS_A_ROUND * (ROUNDS - town.round) * (ours - theirs)
    return town.fortune(seat) - town.fortune(rival) + to_come


@lru_cache(maxsize=64)
def prospects_by_squares(town: Town, seat: int, rival: int) -> Numbers:
    """By where the seat lands, and where the rival does. Other merchants are left out."""
    landings = ({seat: ours, rival: theirs} for ours in range(SQUARES) for theirs in range(SQUARES))
    worths = [prospects(after_trips(town, trips_to(town, squares)), seat, rival) for squares in landings]
    return np.reshape(worths, (SQUARES, SQUARES))


def repertoire_of(town: Town, seat: int, rival: int) -> Repertoire:
    return repertoire(town.hand, town.landlords[seat].square, rival)


def payoffs(ours: Repertoire, theirs: Repertoire, by_squares: Numbers) -> Numbers:
    """By our plan, and by theirs."""
    suffered = (ours.odds @ by_squares)[:, theirs.attacks]
    inflicted = theirs.odds[:, ours.attacks]
    table: Numbers = np.einsum("prs,rps->pr", suffered, inflicted)
    return table


def equilibrium(table: Numbers) -> tuple[Numbers, Numbers]:
    """The two sides' mixes, by regret matching: each plays more of what it wishes it had played."""
    rows, columns = table.shape
    ours, theirs = _Learner(rows), _Learner(columns)
    for step in range(1, _STEPS + 1):
        ours.learn(table @ theirs.mix, step)
        theirs.learn(-ours.mix @ table, step)
    return ours.average, theirs.average


class _Learner:
    def __init__(self, plans: int) -> None:
        self.mix = np.full(plans, 1 / plans)
        self._regrets = np.zeros(plans)
        self._sum = np.zeros(plans)

    def learn(self, worths: Numbers, step: int) -> None:
        self._regrets = np.maximum(self._regrets + (worths - self.mix @ worths), 0)
        if (total := self._regrets.sum()) > 0:
            self.mix = self._regrets / total
        self._sum += step**2 * self.mix  # later steps know better

    @property
    def average(self) -> Numbers:
        average: Numbers = self._sum / self._sum.sum()
        return average
