"""Who plays, and what each is called."""

from dataclasses import dataclass

from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import HUMAN
from quantumarcade.text import Message, isolated, message, one_line, phrase

LEVEL_NAMES = {
    "random": phrase("Bot · random"),
    "easy": phrase("Bot · easy"),
    "medium": phrase("Bot · medium"),
    "hard": phrase("Bot · hard"),
}
LONGEST_NAME = 40


@dataclass(frozen=True)
class Side:
    """A seat, or the house."""

    label: str | Message  # a name that somebody typed, or ours
    is_bot: bool = False
    is_you: bool = False  # the only person at the table, addressed as "You"

    @property
    def name(self) -> str:
        """In the reader's language."""
        return str(self.label)


def seat_letter(seat: int) -> str:
    return chr(ord("A") + seat)


def sides_of(match: Match) -> tuple[Side, ...]:
    sides = [_side(match, seat) for seat in range(len(match.seats))]
    if match.game.house:
        sides.append(Side(message(match.game.house)))
    return tuple(sides)


def _side(match: Match, seat: int) -> Side:
    kind = match.seats[seat]
    is_the_only_one = match.seats.count(kind) == 1
    typed = isolated(one_line(match.names[seat], LONGEST_NAME))
    if typed:
        return Side(typed, is_bot=kind != HUMAN)
    if kind == HUMAN and is_the_only_one:
        return Side(message("You"), is_you=True)
    if kind == HUMAN:
        return Side(message("Player {letter}", letter=seat_letter(seat)))
    level = message(LEVEL_NAMES[kind])
    if is_the_only_one:
        return Side(level, is_bot=True)
    return Side(message("{bot} {letter}", bot=level, letter=seat_letter(seat)), is_bot=True)
