"""The edge at which events and endings become sentences, in the language of whoever reads them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from quantumarcade.engine.cast import Character, Remark
from quantumarcade.engine.events import Ending, Event, Events, Forfeit, Reason, Resigned
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.text import tr


class Narrator(ABC):
    """A game words its own events and reasons. Forfeits and verdicts are worded here, for all."""

    @abstractmethod
    def word_event(self, event: Event, sides: Sequence[Side]) -> str:
        """One or more whole sentences, or nothing for an event that is only worth showing."""

    @abstractmethod
    def word_reason(self, reason: Reason, sides: Sequence[Side]) -> str: ...

    def habit(self, character: Character, seen: Any) -> str:
        """One short sentence on how the character plays this game, under the options that `seen` shows."""
        return ""

    def remark(self, scene: Scene[Any], seat: int) -> Remark | None:
        """What the bot in that seat says about the step that led to this scene."""
        return None

    def story(self, events: Events, sides: Sequence[Side]) -> str:
        """One step as an entry of the history, with a line for each event."""
        lines = (
            _word_forfeit(event, sides) if isinstance(event, Forfeit) else self.word_event(event, sides)
            for event in events
        )
        return "\n".join(filter(None, lines))

    def verdict(self, ending: Ending, sides: Sequence[Side]) -> str:
        winners = [sides[seat] for seat in ending.winners]
        if not winners:
            return tr("It's a draw")
        if len(winners) > 1:
            return tr("{names} share the win", names=", ".join(side.name for side in winners))
        if winners[0].is_you:
            return tr("You win!")
        return tr("{name} wins", name=winners[0].name)

    def why(self, ending: Ending, sides: Sequence[Side]) -> str:
        if isinstance(ending.reason, Forfeit):
            return _word_forfeit(ending.reason, sides)
        return self.word_reason(ending.reason, sides)


def _word_forfeit(forfeit: Forfeit, sides: Sequence[Side]) -> str:
    side = sides[forfeit.seat]
    if isinstance(forfeit, Resigned):
        return tr("You resigned.") if side.is_you else tr("{name} resigned.", name=side.name)
    return tr("You ran out of time.") if side.is_you else tr("{name} ran out of time.", name=side.name)
