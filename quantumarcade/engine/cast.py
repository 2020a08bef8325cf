"""The four bots that people meet in every game, from the weakest to the strongest."""

from dataclasses import dataclass
from enum import Enum

from quantumarcade.text import phrase


@dataclass(frozen=True)
class Character:
    """The face and the name of one level of bot."""

    id: str
    name: str  # a phrase
    level: str  # the seat's kind, as saved games and the command line spell it
    rung: int  # on the ladder, from 1


PIP = Character("pip", phrase("Pip"), "random", 1)
BOLT = Character("bolt", phrase("Bolt"), "easy", 2)
DUCHESS = Character("duchess", phrase("Duchess"), "medium", 3)
WATCHER = Character("watcher", phrase("The Watcher"), "hard", 4)
CAST = (PIP, BOLT, DUCHESS, WATCHER)


class Mood(Enum):
    CALM = "calm"
    THINKING = "thinking"
    HAPPY = "happy"
    WORRIED = "worried"
    BEATEN = "beaten"


@dataclass(frozen=True)
class Remark:
    """What a bot says, and the face that it makes."""

    text: str
    mood: Mood


def character_of(kind: str) -> Character | None:
    """Of a kind of seat. A person has none, and nor has a bot that is only a yardstick."""
    return next((each for each in CAST if each.level == kind), None)
