"""The eight squares' gains and taxes."""

import re

from quantumarcade.dice import Dice

SQUARES = 8
_CLASSIC = (-400, -300, -100, 0, 100, 300, 400, 600)
_HARSH = range(-300, 201, 100)
_LARGEST = 100_000
_THOUSANDS = re.compile(r"[+-]?[0-9]{1,3},[0-9]{3}")


def is_board(value: object) -> bool:
    """Without both a gain and a tax, a game could only drift one way."""
    if not isinstance(value, list | tuple) or len(value) != SQUARES:
        return False
    return all(type(each) is int and abs(each) <= _LARGEST for each in value) and min(value) < 0 < max(value)


def random_board(harsh: bool, dice: Dice) -> tuple[int, ...]:
    if not harsh:
        return tuple(dice.shuffled(_CLASSIC))
    while True:
        board = tuple(dice.pick(_HARSH) for _ in range(SQUARES))
        if is_board(board):
            return board


def read_board(text: str) -> list[int] | str | None:
    """Numbers with spaces, commas or semicolons between them, as typed or pasted from a spreadsheet."""
    runs = [run.strip(",") for run in re.findall(r"[^\s;\[\]]+", re.sub("[$\u2060]", "", text).replace("−", "-"))]
    grouped = {bool(_THOUSANDS.fullmatch(run)) for run in runs if "," in run}
    words = [word for run in runs for word in run.replace(",", "" if True in grouped else " ").split()]
    # A comma either groups thousands or parts numbers. Used both ways, as in 1,000,-200, it can't be trusted.
    if len(grouped) > 1 or any(re.fullmatch("0[0-9]{2}", word) for word in words):
        return text
    try:
        return [int(word) for word in words] or None
    except ValueError:
        return text


def write_board(board: list[int] | None) -> str:
    return " ".join(map(str, board or ()))
