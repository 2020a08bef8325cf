"""Events and endings in words, for the history and for screen readers.

Each text is a whole sentence in a string literal, so that it can be extracted and translated.
"""

from collections.abc import Sequence

from quantumarcade.engine.events import Event, Reason
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.sides import Side
from quantumarcade.quantum.explain import gate_list
from quantumarcade.text import tr, tr_plural

from .events import CoinLanded, CoinTossed, TargetReached


class RaceNarrator(Narrator):
    def word_event(self, event: Event, sides: Sequence[Side]) -> str:
        match event:
            case CoinTossed(seat, ops) if ops:
                return tr("{name} tossed the coin with {gates}.", name=sides[seat].name, gates=gate_list(ops))
            case CoinTossed(seat):
                return tr("{name} tossed the coin as it was.", name=sides[seat].name)
            case CoinLanded(seat, bit=1):
                return tr("The coin read 1: {name} scored.", name=sides[seat].name)
            case CoinLanded():
                return tr("The coin read 0.")
        return ""

    def word_reason(self, reason: Reason, sides: Sequence[Side]) -> str:
        # The base class words resigning and timing out, so only this game's own reasons arrive here.
        assert isinstance(reason, TargetReached)
        return tr_plural(
            "The target of {count} point is reached.", "The target of {count} points is reached.", reason.target
        )


NARRATOR = RaceNarrator()
