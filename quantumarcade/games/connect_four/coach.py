"""Quantum Connect Four's coach. Prospects run from 0, a sure loss, to 1, a sure win."""

import math

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Luck, Scale, as_sentence, one_of, paragraph
from quantumarcade.games.connect_four.bits import Surface
from quantumarcade.games.connect_four.board import pair_name, winning_lines
from quantumarcade.games.connect_four.bot import hard_bot, timely_gate
from quantumarcade.games.connect_four.clock.advice import gate_idea, split_advice, with_gate_and_clock
from quantumarcade.games.connect_four.clock.prospects import best_move, chances_after, chances_around
from quantumarcade.games.connect_four.outlook import Outlook, outlook
from quantumarcade.games.connect_four.rules import RULES, Collapse, Move, Place, Position
from quantumarcade.games.connect_four.search import Search, drops, splits
from quantumarcade.games.connect_four.worlds import Worlds
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import Message, message, percent

_WORLDS = 64  # sampled collapses
_DEPTH = 4
_FINALISTS = 4  # the moves that are searched to that depth
_HOPE = 0.95  # only a forced line counts as certain


def _share(value: float) -> float:
    if abs(value) > 1:
        return float(value > 0)
    return (1 + _HOPE * value) / 2


def _outlook_of(position: Position) -> Outlook:
    return outlook(position.board, position.circuit(), position.tie_winner)


def _worth_measured(position: Position, seat: int) -> float:
    worlds = Worlds(_WORLDS, Dice(0))
    value = worlds.worth(worlds.root(position), collapsing=True)
    return (1 + (value if position.mover == seat else -value)) / 2


def _if_measured(chances: Outlook, seat: int) -> Message:
    odds = {"mine": percent(chances.wins[seat]), "theirs": percent(chances.wins[1 - seat])}
    if chances.is_exact:
        return message("Measured then, you would win {mine} and lose {theirs}.", **odds)
    return message("Measured then, you would win about {mine} and lose {theirs}.", **odds)


def _advise_placing(seen: Position, move: Place, after: Position) -> tuple[Message, Message]:
    """The idea, and the effect."""
    me = seen.mover
    rival = 1 - me
    if winning_lines(after.board, me):
        return message("You can win at once."), message("That is four solid pieces in a line.")

    # A surface's "my" and "their" are its own mover's, so they change places after the move.
    now = Surface.of(seen)
    later = Surface.of(after)
    if now.winning_columns(now.their_firm) and not later.winning_columns(later.my_firm):
        idea = message("Your rival threatens to win with the next piece.")
        if move.is_split:
            return idea, message("A half takes the cell which your rival needs, at least until the measurement.")
        return idea, message("That takes the cell which your rival needs.")

    threats = [column + 1 for column in later.winning_columns(later.their_firm)]
    if len(threats) > len(now.winning_columns(now.my_firm)) and not after.collapsing:
        idea = message("You can make a threat that your rival must answer.")
        return idea, message("You then threaten four in column {columns}.", columns=one_of(threats))

    old = _outlook_of(seen)
    new = _outlook_of(after)
    if new.wins[me] - new.wins[rival] > old.wins[me] - old.wins[rival] + 0.01:
        idea = message("Play for the board that the measurement will leave.")
        if seen.clock and move.gate:
            idea = gate_idea(seen, move.gate)
        at_present = message(
            "Now it is {mine} and {theirs}.", mine=percent(old.wins[me]), theirs=percent(old.wins[rival])
        )
        return idea, paragraph(_if_measured(new, me), at_present)

    if seen.clock and move.is_split:
        idea, effect = split_advice(seen)
    elif move.is_split:
        idea = message("A half keeps every line above it from counting, and may still become your piece.")
        effect = message("It claims two cells, and no line over them counts until the measurement.")
    else:
        idea = message("Keep your own lines open, and spoil your rival's.")
        effect = message("Looking several moves ahead, no other leaves you better off.")
    if seen.clock and move.gate:
        idea = gate_idea(seen, move.gate)
    return idea, effect


def _gate_on_pairs(gate: Op) -> Message:
    target = pair_name(gate.target)
    if gate.controls:
        control = pair_name(gate.controls[0])
        return message("{gate} from pair {control} to pair {target}", gate=gate.label, control=control, target=target)
    return message("{gate} on pair {pair}", gate=gate.label, pair=target)


def _place_of(move: Place) -> Message:
    first = move.columns[0] + 1
    second = move.columns[-1] + 1
    if first == second:
        where = message("Look at column {column}.", column=first)
    else:
        where = message("Look at columns {first} and {second}.", first=first, second=second)
    if move.gate:
        return paragraph(where, message("A gate on pair {pair} pays, too.", pair=pair_name(move.gate.target)))
    return where


class ConnectFourCoach(Coach[Position, Move]):
    scale = Scale(
        message("Your prospects"),
        message(
            "Estimated by looking about four moves ahead, over the ways that the pairs could be measured. "
            "50% is level, and a draw counts half."
        ),
        negligible=0.03,
        is_chance=True,
    )

    def choose(self, seen: Position, dice: Dice) -> Move:
        return best_move(seen) if seen.clock else hard_bot(seen, dice)

    def advise(self, seen: Position, move: Move) -> Advice:
        after = RULES.play(seen, move, Dice(0)).state
        if isinstance(move, Collapse):
            idea = message("Waiting will not improve the pairs for you.")
            place = message("Look at the odds beside the board.")
            effect = _if_measured(_outlook_of(after), seen.mover)
        else:
            idea, effect = _advise_placing(seen, move, after)
            place = _place_of(move)
            if seen.clock and not winning_lines(after.board, seen.mover):
                effect = with_gate_and_clock(seen, move, effect)
        return Advice(idea, place, paragraph(as_sentence(self.describe(seen, move)), effect))

    def appraise(self, seen: Position, played: Move, dice: Dice) -> Appraisal[Move]:
        if seen.clock and isinstance(played, Place):
            return Appraisal(chances_after(seen, played), is_exact=False)
        gate = timely_gate(seen, dice)
        worlds = Worlds(_WORLDS, dice)
        search = Search(worlds, seen.on_demand, math.inf)
        own_gate = played.gate if isinstance(played, Place) else None
        roots = {each: worlds.root(seen, (each,) if each else ()) for each in (None, gate, own_gate)}

        def value(move: Move, depth: int) -> float:
            if isinstance(move, Collapse):
                return search.value(roots[None], (), depth)
            return search.value(roots[move.gate], move.columns, depth)

        moves: list[Move] = [Place(columns, gate) for columns in drops(roots[None]) + splits(roots[None])]
        if seen.on_demand and seen.pairs:
            moves.append(Collapse())
        finalists = sorted(moves, key=lambda move: -value(move, 2))[:_FINALISTS]
        return Appraisal({move: _share(value(move, _DEPTH)) for move in (*finalists, played)}, is_exact=False)

    def luck(self, before: Position, after: Position, seat: int, so_far: float) -> Luck:
        chances = _outlook_of(before)
        rival = 1 - seat
        lined = [each for each in (0, 1) if winning_lines(after.board, each)]
        if len(lined) == 2 and before.tie_winner is not None:
            lined = [before.tie_winner]
        if len(lined) == 2:
            event = message("The measurement drew the game")
            chance = chances.both
        elif seat in lined:
            event = message("The measurement won you the game")
            chance = chances.wins[seat]
        elif rival in lined:
            event = message("The measurement won your rival the game")
            chance = chances.wins[rival]
        else:
            event = message("The measurement made no line")
            chance = chances.neither
        if before.clock:
            return Luck(*chances_around(before, after, seat), event, chance)
        return Luck(_worth_measured(before, seat), _worth_measured(after, seat), event, chance)

    def describe(self, seen: Position, move: Move) -> Message:
        if isinstance(move, Collapse):
            return message("Collapse")
        first = move.columns[0] + 1
        second = move.columns[-1] + 1
        is_split = len(move.columns) == 2
        if move.gate is None:
            if is_split:
                return message("Split over columns {first} and {second}", first=first, second=second)
            return message("Drop in column {column}", column=first)
        gate = _gate_on_pairs(move.gate)
        if is_split:
            return message(
                "Split over columns {first} and {second}, with {gate}", first=first, second=second, gate=gate
            )
        return message("Drop in column {column}, with {gate}", column=first, gate=gate)

    def amount(self, prospects: float) -> str:
        return percent(prospects)


COACH = ConnectFourCoach()
