"""Who plays, and what each is called."""

from dataclasses import dataclass

from quantumarcade.engine.cast import Character, character_of
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import HUMAN
from quantumarcade.text import Message, isolated, message, one_line

LONGEST_NAME = 40


@dataclass(frozen=True)
class Side:
    """A seat, or the house."""

    label: str | Message  # a name that somebody typed, or ours
    is_bot: bool = False
    is_you: bool = False  # the only person at the table, addressed as "You"
    is_house: bool = False
    character: Character | None = None
    is_remote: bool = False  # a person at another screen

    @property
    def is_elsewhere(self) -> bool:
        """Its moves are not made at this screen."""
        return self.is_bot or self.is_remote

    @property
    def name(self) -> str:
        """In the reader's language."""
        return str(self.label)


def seat_letter(seat: int) -> str:
    return chr(ord("A") + seat)


def sides_of(match: Match) -> tuple[Side, ...]:
    sides = [_side(match, seat) for seat in range(len(match.seats))]
    if match.game.house:
        sides.append(Side(message(match.game.house), is_house=True))
    return tuple(sides)


def _side(match: Match, seat: int) -> Side:
    kind = match.seats[seat]
    character = character_of(kind)
    is_the_only_one = match.seats.count(kind) == 1
    typed = isolated(one_line(match.names[seat], LONGEST_NAME))
    if typed:
        return Side(typed, is_bot=kind != HUMAN, character=character)
    if kind == HUMAN and is_the_only_one:
        return Side(message("You"), is_you=True)
    if kind == HUMAN:
        return Side(message("Player {letter}", letter=seat_letter(seat)))
    name = message(character.name) if character else message("Classical bot")
    if not is_the_only_one:
        name = message("{bot} {letter}", bot=name, letter=seat_letter(seat))
    return Side(name, is_bot=True, character=character)
