"""Classical chance that comes out the same on every Python and system."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Built on `Random.random()` alone, the one sequence that Python promises to keep."""

    def __init__(self, seed: int, *purpose: str | int) -> None:
        self._key = ":".join(map(str, (seed, *purpose)))
        self._random: Random | None = None

    @property
    def rolled(self) -> bool:
        return self._random is not None

    def afresh(self) -> "Dice":
        """The same dice, before any roll."""
        dice = Dice(0)
        dice._key = self._key
        return dice

    def random(self) -> float:
        if self._random is None:
            self._random = Random(self._key)
        return self._random.random()

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())

    def seed(self) -> int:
        return self.below(1 << 53)
