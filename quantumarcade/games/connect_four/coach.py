"""Quantum Connect Four's coach. Prospects run from 0, a sure loss, to 1, a sure win."""

import math

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Luck, Scale, as_sentence, one_of, paragraph
from quantumarcade.games.connect_four.board import pair_name, winning_lines
from quantumarcade.games.connect_four.bot import hard_bot, timely_gate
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
    return outlook(position.board, position.circuit())


def _if_it_collapsed(chances: Outlook, seat: int) -> Message:
    odds = {"mine": percent(chances.wins[seat]), "theirs": percent(chances.wins[1 - seat])}
    if chances.is_exact:
        return message("If it collapsed then, you would win {mine} and lose {theirs}.", **odds)
    return message("If it collapsed then, you would win about {mine} and lose {theirs}.", **odds)


def _advise_placing(seen: Position, move: Place, after: Position) -> tuple[Message, Message]:
    """The idea, and the effect."""
    me = seen.mover
    rival = 1 - me
    if winning_lines(after.board, me):
        return message("You can win at once."), message("That is four solid pieces in a line.")

    # A node's "my" and "their" are its own mover's, so they change places after the move.
    worlds = Worlds(2, Dice(0))
    now = worlds.root(seen)
    later = worlds.root(after)
    if now.winning_columns(now.their_firm) and not later.winning_columns(later.my_firm):
        idea = message("Your rival threatens to win with the next piece.")
        return idea, message("That takes the cell which your rival needs.")

    threats = [column + 1 for column in later.winning_columns(later.their_firm)]
    if len(threats) > len(now.winning_columns(now.my_firm)):
        idea = message("You can make a threat that your rival must answer.")
        return idea, message("You then threaten four in column {columns}.", columns=one_of(threats))

    old = _outlook_of(seen)
    new = _outlook_of(after)
    if new.wins[me] - new.wins[rival] > old.wins[me] - old.wins[rival] + 0.01:
        idea = message("Play for the board that the collapse will leave.")
        at_present = message(
            "Now it is {mine} and {theirs}.", mine=percent(old.wins[me]), theirs=percent(old.wins[rival])
        )
        return idea, paragraph(_if_it_collapsed(new, me), at_present)

    if len(move.columns) == 2:
        idea = message("A half keeps every line above it from counting, and may still become your piece.")
        return idea, message("It claims two cells, and no line over them counts until the collapse.")
    idea = message("Keep your own lines open, and spoil your rival's.")
    return idea, message("Looking several moves ahead, no other leaves you better off.")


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
            "Estimated by looking four moves ahead, over 64 sampled collapses. 50% is level, and a draw counts half."
        ),
        negligible=0.03,
        is_chance=True,
    )

    def choose(self, seen: Position, dice: Dice) -> Move:
        return hard_bot(seen, dice)

    def advise(self, seen: Position, move: Move) -> Advice:
        after = RULES.play(seen, move, Dice(0)).state
        if isinstance(move, Collapse):
            idea = message("Waiting will not improve the pairs for you.")
            place = message("Look at the odds beside the board.")
            effect = _if_it_collapsed(_outlook_of(after), seen.mover)
        else:
            idea, effect = _advise_placing(seen, move, after)
            place = _place_of(move)
        return Advice(idea, place, paragraph(as_sentence(self.describe(seen, move)), effect))

    def appraise(self, seen: Position, played: Move, dice: Dice) -> Appraisal[Move]:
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
        worlds = Worlds(_WORLDS, Dice(0))
        rival = 1 - seat
        has_line = bool(winning_lines(after.board, seat))
        rival_has_line = bool(winning_lines(after.board, rival))

        def worth(position: Position) -> float:
            value = worlds.worth(worlds.root(position), collapsing=True)
            return (1 + (value if position.mover == seat else -value)) / 2

        if has_line and rival_has_line:
            event = message("The collapse drew the game")
            chance = chances.both
        elif has_line:
            event = message("The collapse won you the game")
            chance = chances.wins[seat]
        elif rival_has_line:
            event = message("The collapse won your rival the game")
            chance = chances.wins[rival]
        else:
            event = message("The collapse made no line")
            chance = chances.neither
        return Luck(worth(before), worth(after), event, chance)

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
