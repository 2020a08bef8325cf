"""What a measurement did for one seat."""

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Luck
from quantumarcade.games.connect_four.board import collapsed, halves, pair_name, winning_lines
from quantumarcade.games.connect_four.clock.pairs import odds, states_of
from quantumarcade.games.connect_four.clock.prospects import chances_by_outcome
from quantumarcade.games.connect_four.coaching.fours import outlook_of
from quantumarcade.games.connect_four.rules import Position
from quantumarcade.games.connect_four.worlds import Worlds
from quantumarcade.text import Message, message

WORLDS = 64  # sampled collapses
_COIN = 0.5


def _worth_measured(position: Position, seat: int) -> float:
    worlds = Worlds(WORLDS, Dice(0))
    value = worlds.worth(worlds.root(position), collapsing=True)
    return (1 + (value if position.mover == seat else -value)) / 2


def _four_that_came(before: Position, after: Position, seat: int) -> tuple[Message, float] | None:
    """The event, and its chance."""
    chances = outlook_of(before)
    lined = [each for each in (0, 1) if winning_lines(after.board, each)]
    if not lined:
        return None
    if len(lined) == 1:
        if lined == [seat]:
            return message("The measurement won you the game"), chances.wins[seat]
        return message("The measurement won your rival the game"), chances.wins[1 - seat]
    if before.tie_winner is None:
        return message("The measurement drew the game"), chances.both
    if before.tie_winner == seat:
        return message("You both got four, and you won because your rival moved last"), chances.wins[seat]
    return message("You both got four, and you lost because you moved last"), chances.wins[1 - seat]


def _how_halves_fell(change: float, unremarkable: float) -> Message:
    if abs(change) <= unremarkable:
        return message("No four came, and the way that the halves fell changed little")
    return message("The halves fell your way") if change > 0 else message("The halves fell against you")


def _on_the_clock(before: Position, after: Position, seat: int, unremarkable: float) -> Luck:
    """It names the coin flip that mattered most."""
    states = states_of(before)
    shares = odds(states)
    worths = chances_by_outcome(before, seat)
    alike = (each for each in range(len(worths)) if collapsed(before.board, each) == after.board)
    outcome = max(alike, key=lambda each: shares[each])
    old = float(shares @ worths)
    new = float(worths[outcome])
    if four := _four_that_came(before, after, seat):
        return Luck(old, new, *four)
    if shares[outcome] == 1:
        return Luck(old, new, message("Every pair was settled, so nothing was left to luck"))

    flips = [pair for pair, state in enumerate(states) if not state.is_settled]
    sways = {pair: (new - worths[outcome ^ 1 << pair]) * (new - old) for pair in flips}
    if abs(new - old) <= unremarkable or max(sways.values(), default=0) <= 0:
        return Luck(old, new, _how_halves_fell(new - old, unremarkable))
    pair = max(sways, key=sways.__getitem__)
    column, _ = halves(before.board)[pair][outcome >> pair & 1]
    fields = {"pair": pair_name(pair), "column": column + 1}
    if new > old:
        return Luck(old, new, message("Pair {pair} fell your way: it stayed in column {column}", **fields), _COIN)
    return Luck(old, new, message("Pair {pair} fell against you: it stayed in column {column}", **fields), _COIN)


def find_luck(before: Position, after: Position, seat: int, unremarkable: float) -> Luck:
    if before.clock:
        return _on_the_clock(before, after, seat, unremarkable)
    old = _worth_measured(before, seat)
    new = _worth_measured(after, seat)
    if four := _four_that_came(before, after, seat):
        return Luck(old, new, *four)
    return Luck(old, new, _how_halves_fell(new - old, unremarkable))
