"""What each chapter's practice is made of, grade by grade."""

from dataclasses import dataclass
from enum import Enum, auto

GRADES = 5


class Task(Enum):
    ODDS = auto()  # from a scrambled start
    STATE = auto()  # likewise
    SORT = auto()  # several inputs are scrambled alike, and each must read its own number
    RESCUE = auto()  # an unknown state is scrambled, and must reach the last wire
    SHORTEN = auto()  # a long circuit must be rebuilt in fewer gates
    BOX = auto()  # several boxes must be told apart
    MEND = auto()  # each of several flips must leave its own trace


@dataclass(frozen=True)
class Recipe:
    task: Task
    palette: str
    wires: tuple[int, ...]  # by grade
    pars: tuple[int, ...] = (1, 2, 3, 4, 5)
    needs: str = ""  # a gate that the solution should use, from the second grade on


RECIPES = {
    "bits": Recipe(Task.ODDS, "x", (2, 3, 4, 5, 5)),
    "coins": Recipe(Task.ODDS, "x h", (1, 2, 3, 4, 4), needs="h"),
    "phase": Recipe(Task.STATE, "h z s", (1, 1, 1, 2, 2)),
    "tilts": Recipe(Task.STATE, "x z ry(pi/3) ry(-pi/4)", (1, 1, 1, 2, 2)),
    "dice": Recipe(Task.ODDS, "x h swap", (3, 3, 4, 4, 4)),
    "links": Recipe(Task.STATE, "x h cx", (2, 2, 2, 3, 3), needs="cx"),
    "looking": Recipe(Task.ODDS, "x ry(pi/3) measure", (1, 1, 1, 1, 1), (1, 3, 4, 5, 6), needs="measure"),
    "noise": Recipe(Task.SHORTEN, "x z h cx", (1, 2, 2, 2, 2), needs="cx"),
    "states": Recipe(Task.SORT, "x h s", (1, 1, 1, 2, 2)),
    "boxes": Recipe(Task.BOX, "x h box", (1, 1, 2, 2, 2), (2, 3, 4, 5, 6)),
    "bell": Recipe(Task.STATE, "z h s cx", (2, 2, 2, 2, 2), needs="cx"),
    "dense": Recipe(Task.SORT, "x h cx cz", (2, 2, 2, 2, 2), needs="h"),
    "teleport": Recipe(Task.RESCUE, "h z cx", (2, 2, 2, 2, 3), needs="cx"),
    "kickback": Recipe(Task.BOX, "x h box", (2, 2, 2, 3, 3), (2, 3, 4, 5, 6)),
    "grover": Recipe(Task.STATE, "h z cz", (2, 2, 3, 3, 3), needs="cz"),
    "keys": Recipe(Task.SORT, "x h ch", (2, 2, 2, 2, 2), needs="ch"),
    "codes": Recipe(Task.MEND, "x cx ccx", (3, 3, 3, 3, 3), (1, 2, 3, 4, 5)),
}
