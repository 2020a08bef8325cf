"""A string of lessons that somebody else has chosen: an assignment's, or a booth's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from quantumarcade.learn.lesson import Lesson
from quantumarcade.widgets.controls import Action

_STOPS_ON_SHOW = 6


@dataclass(frozen=True)
class Route:
    kicker: str
    title: str
    keys: Sequence[str]
    lesson_of: Callable[[str], Lesson]
    finish: Action  # once no lesson is left
    back: Action

    def around(self, key: str) -> Sequence[str]:
        """As many as the road beside the desk has room for."""
        first = max(0, min(self.keys.index(key) - 2, len(self.keys) - _STOPS_ON_SHOW))
        return self.keys[first : first + _STOPS_ON_SHOW]

    def after(self, key: str, is_solved: Callable[[str], object]) -> str:
        """The next that is unsolved, going round; empty if there is none."""
        place = self.keys.index(key)
        return next((each for each in (*self.keys[place + 1 :], *self.keys[:place]) if not is_solved(each)), "")
