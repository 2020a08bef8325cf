"""Quantum Connect Four's coach. Prospects run from 0, a sure loss, to 1, a sure win."""

import math

from quantumarcade.dice import Dice
from quantumarcade.engine.coaching import Advice, Appraisal, Luck, Scale
from quantumarcade.games.connect_four.board import winning_lines
from quantumarcade.games.connect_four.bot import hard_bot, timely_gate
from quantumarcade.games.connect_four.outlook import outlook
from quantumarcade.games.connect_four.rules import RULES, Collapse, Move, Place, Position
from quantumarcade.games.connect_four.search import Search, drops, splits
from quantumarcade.games.connect_four.worlds import Worlds
from quantumarcade.quantum.explain import gate_list
from quantumarcade.text import percent, phrase, tr

_WORLDS, _DEPTH, _FINALISTS = 64, 4, 4
_HOPE = 0.95  # only a forced line counts as certain


def _share(value: float) -> float:
    return float(value > 0) if abs(value) > 1 else (1 + _HOPE * value) / 2


class ConnectFourCoach:
    scale = Scale(
        phrase("Your prospects"),
        phrase(
            "Estimated by looking four moves ahead, over 64 sampled collapses. 50% is level, and a draw counts half."
        ),
        trifle=0.03,
        is_chance=True,
    )

    def choose(self, seen: Position, dice: Dice) -> Move:
        return hard_bot(seen, dice)

    def advise(self, seen: Position, move: Move) -> Advice:
        me, after, words = seen.mover, RULES.play(seen, move, Dice(0)).state, self.describe(seen, move)
        before, chances = (outlook(each.board, each.circuit()) for each in (seen, after))
        collapse = tr(
            "If it collapsed then, you would win {about}{mine} and lose {theirs}.",
            about="" if chances.is_exact else tr("about "),
            mine=percent(chances.wins[me]),
            theirs=percent(chances.wins[1 - me]),
        )
        if isinstance(move, Collapse):
            return Advice(
                tr("Waiting will not improve the pairs for you."),
                tr("Look at the odds beside the board."),
                f"{words}. {collapse}",
            )
        worlds = Worlds(2, Dice(0))
        now, later = worlds.root(seen), worlds.root(after)
        if winning_lines(after.board, me):
            idea, effect = tr("You can win at once."), tr("That is four solid pieces in a line.")
        elif now.winning_columns(now.their_firm) and not later.winning_columns(later.my_firm):
            idea = tr("Your rival threatens to win with the next piece.")
            effect = tr("That takes the cell which your rival needs.")
        elif len(threats := later.winning_columns(later.their_firm)) > len(now.winning_columns(now.my_firm)):
            idea = tr("You can make a threat that your rival must answer.")
            effect = tr(
                "You then threaten four in column {columns}.",
                columns=tr(" or ").join(str(each + 1) for each in threats),
            )
        elif chances.wins[me] - chances.wins[1 - me] > before.wins[me] - before.wins[1 - me] + 0.01:
            idea = tr("Play for the board that the collapse will leave.")
            old = tr(
                "Now it is {mine} and {theirs}.", mine=percent(before.wins[me]), theirs=percent(before.wins[1 - me])
            )
            effect = f"{collapse} {old}"
        elif len(move.columns) == 2:
            idea = tr("A half keeps every line above it from counting, and may still become your piece.")
            effect = tr("It claims two cells, and no line over them counts until the collapse.")
        else:
            idea = tr("Keep your own lines open, and spoil your rival's.")
            effect = tr("Looking several moves ahead, no other leaves you better off.")
        place = tr(
            "Look at column {columns}.", columns=tr(" and ").join(str(each + 1) for each in dict.fromkeys(move.columns))
        )
        if move.gate:
            place += " " + tr("A gate on q{qubit} pays, too.", qubit=move.gate.target)
        return Advice(idea, place, f"{words}. {effect}")

    def appraise(self, seen: Position, played: Move, dice: Dice) -> Appraisal:
        gate, worlds = timely_gate(seen, dice), Worlds(_WORLDS, dice)
        search, own_gate = Search(worlds, seen.on_demand, math.inf), played.gate if isinstance(played, Place) else None
        roots = {each: worlds.root(seen, (each,) if each else ()) for each in (None, gate, own_gate)}

        def value(move: Move, depth: int) -> float:
            if isinstance(move, Collapse):
                return search.value(roots[None], (), depth)
            return search.value(roots[move.gate], move.columns, depth)

        moves: list[Move] = [Place(columns, gate) for columns in drops(roots[None]) + splits(roots[None])]
        moves += [Collapse()] if seen.on_demand and seen.pairs else []
        finalists = sorted(moves, key=lambda move: -value(move, 2))[:_FINALISTS]
        return Appraisal({move: _share(value(move, _DEPTH)) for move in (*finalists, played)}, is_exact=False)

    def luck(self, before: Position, after: Position, seat: int, so_far: float) -> Luck:
        chances, worlds = outlook(before.board, before.circuit()), Worlds(_WORLDS, Dice(0))
        mine, theirs = (bool(winning_lines(after.board, each)) for each in (seat, 1 - seat))

        def worth(position: Position) -> float:
            value = worlds.worth(worlds.root(position), collapsing=True)
            return (1 + (value if position.mover == seat else -value)) / 2

        if mine == theirs:
            event, chance = (
                (tr("The collapse drew the game"), chances.both)
                if mine
                else (tr("The collapse made no line"), chances.neither)
            )
        else:
            event = tr("The collapse won you the game") if mine else tr("The collapse won your rival the game")
            chance = chances.wins[seat if mine else 1 - seat]
        return Luck(worth(before), worth(after), event, chance)

    def describe(self, seen: Position, move: Move) -> str:
        if isinstance(move, Collapse):
            return tr("Collapse")
        numbers = [column + 1 for column in move.columns]
        text = tr("Split over columns {} and {}" if numbers[1:] else "Drop in column {}").format(*numbers)
        return tr("{placing}, with {gate}", placing=text, gate=gate_list([move.gate])) if move.gate else text

    def amount(self, prospects: float) -> str:
        return percent(prospects)


COACH = ConnectFourCoach()
