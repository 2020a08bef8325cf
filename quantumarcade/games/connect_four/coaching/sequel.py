"""How the coach expects a game to go on, as far as the next measurement."""

from dataclasses import dataclass, replace

from quantumarcade.engine.rules import Turn
from quantumarcade.games.connect_four.board import collapsed, winning_lines
from quantumarcade.games.connect_four.clock.pairs import odds, states_of
from quantumarcade.games.connect_four.clock.prospects import best_move
from quantumarcade.games.connect_four.coaching.fours import Chance, Four, after_move, threats
from quantumarcade.games.connect_four.rules import RULES, Place, Position

_LONGEST = 5  # moves


@dataclass(frozen=True)
class Sequel:
    """Both sides' best moves, and where they lead."""

    moves: tuple[Place, ...]
    end: Position

    def made_four(self, seat: int) -> Four | None:
        lines = winning_lines(self.end.board, seat)
        return Four(seat, lines[0]) if lines else None

    def chance_to_finish(self, seat: int) -> Chance:
        """That the measurement leaves no four, but this seat then makes one with the first piece."""
        end = self.end
        if not (end.clock and end.collapsing and end.mover == seat):
            return Chance()
        found = Chance()
        for outcome, share in enumerate(odds(states_of(end)).tolist()):
            board = collapsed(end.board, outcome)
            fours = list(threats(board, seat).values()) if share else []
            if fours and not (winning_lines(board, 0) or winning_lines(board, 1)):
                found = Chance(found.share + share, replace(fours[0], is_measured=True))
        return found


def sequel(position: Position) -> Sequel:
    """Without a clock it has no moves: the measurement is too far off, and that search too slow."""
    moves: list[Place] = []
    while position.clock and len(moves) < _LONGEST and isinstance(RULES.awaiting(position), Turn):
        moves.append(best_move(position))
        position = after_move(position, moves[-1])
    return Sequel(tuple(moves), position)
