"""The four bots of the classic rules. They get one seat's observation, with `?` for each hidden gate."""

from functools import cache, partial

from quantumarcade.dice import Dice
from quantumarcade.engine.rules import Bot
from quantumarcade.games.teleport.belief import Belief, Style, spellings
from quantumarcade.games.teleport.bluff.bots import BOTS as BLUFF_BOTS
from quantumarcade.games.teleport.bluff.rally import Answer, Claim, Contest
from quantumarcade.games.teleport.circuits import MOST_GATES, PALETTE, arrow_after
from quantumarcade.games.teleport.classic import Duel, Move, Read, Send
from quantumarcade.games.teleport.events import HIDDEN
from quantumarcade.games.teleport.risk import arrival_chance

_ANY_NUMBER = (1 / 6,) * 6
_MOSTLY_FIVE = (0.02, 0.02, 0.02, 0.02, 0.02, 0.9)
_ENOUGH_TO_HIDE = (0.02, 0.02, 0.24, 0.24, 0.24, 0.24)
_CARELESS = Style(0.55, "any", _ANY_NUMBER, measures=1 / 7)
_STYLES = (
    _CARELESS,
    Style(0.17, "either", _ENOUGH_TO_HIDE, measures=0.7),  # a bluffer
    Style(0.08, "keep", _ENOUGH_TO_HIDE, measures=0.4),  # careful never to hand over a 1
    Style(0.1, "flip", _MOSTLY_FIVE, measures=0.1),  # these two race for points
    Style(0.1, "keep", _MOSTLY_FIVE, measures=0.1),
)
# Leaving a 1 loses to a rival who measures. But a bot that always left 0 could be read like a book.
_BLUFFS = 0.25
_CLOSE_CALL = 0.04  # between choices this near in value, hard tosses a weighted coin
_LATER_GUESS = 0.56  # a later measurement comes with one more glimpse
_HORIZON = 3  # own turns


def _any_gates(count: int, dice: Dice) -> str:
    return "".join(dice.pick(PALETTE) for _ in range(count))


def random_bot(duel: Duel, dice: Dice) -> Move:
    kind = dice.below(MOST_GATES + 1 + bool(duel.hops))
    return Read() if kind > MOST_GATES else Send(_any_gates(kind, dice))


def easy_bot(duel: Duel, dice: Dice) -> Move:
    """Believes its eyes: measures if the gates that it has seen give a 1, and otherwise grabs five points."""
    if duel.hops and arrow_after(duel.gates.replace(HIDDEN, ""))[2] < -1e-6:
        return Read()
    return Send(_any_gates(MOST_GATES, dice))


def medium_bot(duel: Duel, dice: Dice) -> Move:
    """Takes hidden gates to be random, weighs the risk of a send, and never bluffs."""
    belief = Belief(duel, [_CARELESS])
    to_win = duel.target - duel.points(duel.mover)
    count = to_win if to_win <= MOST_GATES else 2 + dice.below(2)
    arrives = arrival_chance(duel.noise, (*duel.gate_counts, count))
    if duel.hops and belief.chance_of_one() > arrives * (1 if count == to_win else 0.6):
        return Read()
    return Send(_gates_for(belief, count, leave_one=False, dice=dice))


def hard_bot(duel: Duel, dice: Dice, bluffs: float = _BLUFFS) -> Move:
    """Infers the rival's style and the hidden gates together, plans the race, and bluffs."""
    race = Race(duel)
    belief = race.belief
    worth = race.worth_by_count()
    count = max(worth, key=lambda each: round(worth[each], 9))
    edge = belief.chance_of_one() - worth[count]
    if duel.hops and dice.random() < 0.5 + edge / (2 * _CLOSE_CALL):
        return Read()
    # A lone gate is always seen, so hiding anything takes two.
    hiding = [each for each in worth if each >= 2 and worth[each] > worth[count] - _CLOSE_CALL / 2]
    if hiding:
        count = dice.pick(hiding)
    return Send(_gates_for(belief, count, leave_one=count >= 2 and dice.random() < bluffs, dice=dice))


def _gates_for(belief: Belief, count: int, leave_one: bool, dice: Dice) -> str:
    """Any spelling of the best effect, evenly, so that the glimpsed gate says little."""
    chances = {group: belief.chance_of_one(group[0]) for group in spellings(count)}
    best = max(chances.values()) if leave_one else min(chances.values())
    return dice.pick([gates for group, chance in chances.items() if abs(chance - best) < 0.02 for gates in group])


class Race:
    """The mover's chance to win after a send, over the rival's possible styles."""

    def __init__(self, duel: Duel) -> None:
        self._duel = duel
        self.belief = Belief(duel, _STYLES)
        self._on_move = cache(self._on_move_later)

    def worth(self, count: int, they_read_one: float) -> float:
        counts = (*self._duel.gate_counts, count)
        styles = self.belief.styles.items()
        return sum(weight * self._sending(counts, style, they_read_one, _HORIZON) for style, weight in styles)

    def worth_by_count(self) -> dict[int, float]:
        """With the gates that are safest against a measurement."""
        return {
            count: self.worth(count, min(self.belief.chance_of_one(group[0]) for group in spellings(min(count, 3))))
            for count in range(MOST_GATES + 1)
        }

    def _sending(self, counts: tuple[int, ...], style: Style, they_read_one: float, turns: int) -> float:
        duel = self._duel
        me = duel.mover
        arrives = arrival_chance(duel.noise, counts)
        if sum(counts[me::2]) >= duel.target:
            return arrives
        theirs = (*counts, round(sum(n * share for n, share in enumerate(style.counts))))
        mine = 0 if sum(theirs[1 - me :: 2]) >= duel.target else self._on_move(theirs, style, turns - 1)
        if_they_send = 1 - arrival_chance(duel.noise, theirs) * (1 - mine)
        return arrives * (style.measures * (1 - they_read_one) + (1 - style.measures) * if_they_send)

    def _on_move_later(self, counts: tuple[int, ...], style: Style, turns: int) -> float:
        choices = (0, MOST_GATES) if turns else ()
        return max([_LATER_GUESS, *(self._sending((*counts, count), style, 0.5, turns) for count in choices)])


_CLASSIC_BOTS: dict[str, Bot[Duel, Move]] = {
    "random": random_bot,
    "easy": easy_bot,
    "medium": medium_bot,
    "hard": hard_bot,
}


def _play(level: str, seen: Duel | Contest, dice: Dice) -> Move | Claim | Answer:
    if isinstance(seen, Contest):
        return BLUFF_BOTS[level](seen, dice)
    return _CLASSIC_BOTS[level](seen, dice)


BOTS = {level: partial(_play, level) for level in BLUFF_BOTS}
