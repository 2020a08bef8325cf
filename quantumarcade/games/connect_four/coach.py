"""Quantum Connect Four's coach. Prospects run from 0, a sure loss, to 1, a sure win."""

import math

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Coach, Fault, Luck, Scale, paragraph
from quantumarcade.games.connect_four.board import pair_name
from quantumarcade.games.connect_four.bot import hard_bot, timely_gate
from quantumarcade.games.connect_four.clock.prospects import best_move, chances_after
from quantumarcade.games.connect_four.coaching.faults import find_fault
from quantumarcade.games.connect_four.coaching.fours import outlook_of
from quantumarcade.games.connect_four.coaching.hints import explain_placing
from quantumarcade.games.connect_four.coaching.luck import WORLDS, find_luck
from quantumarcade.games.connect_four.outlook import Outlook
from quantumarcade.games.connect_four.rules import Collapse, Move, Place, Position
from quantumarcade.games.connect_four.search import Search, drops, splits
from quantumarcade.games.connect_four.worlds import Worlds
from quantumarcade.quantum.circuit import Op
from quantumarcade.text import Message, message, percent

_DEPTH = 4
_FINALISTS = 4  # the moves that are searched to that depth
_HOPE = 0.95  # only a forced line counts as certain


def _share(value: float) -> float:
    if abs(value) > 1:
        return float(value > 0)
    return (1 + _HOPE * value) / 2


def _if_measured(chances: Outlook, seat: int) -> Message:
    odds = {"mine": percent(chances.wins[seat]), "theirs": percent(chances.wins[1 - seat])}
    if chances.is_exact:
        return message("Measure now: you win {mine} and lose {theirs}.", **odds)
    return message("Measure now: you win about {mine} and lose {theirs}.", **odds)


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
        if isinstance(move, Collapse):
            idea = message("Waiting will not improve the pairs for you.")
            place = message("Look at the odds beside the board.")
            return Advice(idea, place, _if_measured(outlook_of(seen), seen.mover))
        idea, reason = explain_placing(seen, move)
        return Advice(idea, _place_of(move), reason)

    def fault(self, seen: Position, played: Move, best: Move) -> Fault:
        return find_fault(seen, played, best)

    def appraise(self, seen: Position, played: Move, dice: Dice) -> Appraisal[Move]:
        if seen.clock and isinstance(played, Place):
            return Appraisal(chances_after(seen, played), is_exact=False)
        gate = timely_gate(seen, dice)
        worlds = Worlds(WORLDS, dice)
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
        return find_luck(before, after, seat, self.scale.unremarkable)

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
