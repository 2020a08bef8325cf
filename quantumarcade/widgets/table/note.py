"""What a view says in place of a dialog."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Note:
    """A short explanation or refusal, under a heading."""

    title: str = ""
    text: str = ""
    is_problem: bool = False
