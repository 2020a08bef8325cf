"""What each `Sound` is made of. The tunes keep to C major, so that they agree when they overlap."""

from collections.abc import Callable

import numpy as np

from quantumarcade.sound import Sound
from quantumarcade.sound.synth import (
    GLASS,
    PURE,
    REED,
    WOOD,
    Wave,
    air,
    at_level,
    contour,
    faded,
    puff,
    spaced,
    struck,
    sung,
    times,
    together,
)

_EE = (450, 2300)
_AH = (750, 1200)
_OH = (480, 850)
_OO = (330, 750)


def _drop() -> Wave:
    knock = together(struck(0.16, 2, -5, -7, timbre=WOOD, damping=5), 0.35 * puff(0.04, 1100))
    return spaced(0.11, knock, 0.25 * struck(0.08, 2, -3, timbre=WOOD))  # and a small bounce


def _breath() -> Wave:
    seconds = 0.9
    rising = together(*(struck(seconds, low, low + 3, low + 12, timbre=GLASS, damping=0) for low in (-5, 2)))
    return faded((0.3 * rising + air(seconds, 900)) * contour((0.1, 0.4, 1), seconds), 0.15, 0.12)


def _snap() -> Wave:
    return together(
        0.9 * puff(0.035, 2200), struck(0.1, 7, 0, timbre=WOOD), 0.7 * struck(0.38, 24), struck(0.3, 19) / 2
    )


def _win() -> Wave:
    chord = together(*(0.55 * struck(0.95, pitch) for pitch in (0, 12, 16, 19, 24)))
    return spaced(0.11, *(struck(0.3, pitch) for pitch in (7, 12, 16, 19)), chord)


def _lose() -> Wave:
    sigh = struck(0.7, 0, 0, -1, timbre=REED)
    return spaced(0.2, struck(0.35, 9, timbre=REED), struck(0.35, 5, timbre=REED), struck(0.35, 2, timbre=REED), sigh)


def _pip() -> Wave:
    return spaced(
        0.095, sung(0.08, 16, 23, vowel=_EE), sung(0.08, 19, 24, vowel=_EE), sung(0.15, 21, 19, 28, vowel=_EE)
    )


def _bolt() -> Wave:
    words = spaced(0.15, sung(0.12, -12, vowel=_OH), sung(0.12, -8, vowel=_AH), sung(0.22, -15, -15, -17, vowel=_OH))
    rattle = 0.65 + 0.35 * np.sin(2 * np.pi * 42 * times(1)[: len(words)])
    return np.asarray(words * rattle)


def _duchess() -> Wave:
    return spaced(0.2, sung(0.17, 7, 12, vowel=_OH), sung(0.42, 16, 14, 9, 4, vowel=_AH, vibrato=0.5))


def _watcher() -> Wave:
    # A tritone apart, and both sinking.
    low = sung(0.85, -13, -11, -15, vowel=_OO, vibrato=0.2)
    return spaced(0.08, low, 0.6 * sung(0.8, -7, -5, -9, vowel=_OO, vibrato=0.35), 0.2 * faded(air(0.7, 600), 0.3, 0.3))


# Each one's peak, out of 1, and its recipe. What is heard most often is the quietest.
_RECIPES: dict[Sound, tuple[float, Callable[[], Wave]]] = {
    Sound.LIFT: (0.1, lambda: together(struck(0.08, 12, 19, timbre=PURE, damping=2), 0.4 * puff(0.05, 2000))),
    Sound.REFUSED: (0.16, lambda: spaced(0.1, struck(0.1, 5, timbre=REED), struck(0.16, 1, 0, timbre=REED))),
    Sound.PRESS: (0.18, lambda: spaced(0.035, struck(0.06, 0, timbre=WOOD), struck(0.11, 7, timbre=WOOD))),
    Sound.DROP: (0.28, _drop),
    Sound.SPLIT: (0.18, lambda: spaced(0.06, *(struck(0.45, 19, end, end, end, timbre=GLASS) for end in (16, 24)))),
    Sound.TICK: (0.13, lambda: struck(0.05, 21, timbre=WOOD, damping=5)),
    Sound.ALARM: (0.17, lambda: spaced(0.1, *(struck(0.14, pitch, damping=2) for pitch in (21, 17, 21, 17)))),
    Sound.BREATH: (0.13, _breath),
    Sound.SNAP: (0.3, _snap),
    Sound.LINE: (0.2, lambda: spaced(0.07, *(struck(0.4, pitch, timbre=GLASS) for pitch in (16, 19, 21, 24)))),
    Sound.WIN: (0.3, _win),
    Sound.LOSE: (0.18, _lose),
    Sound.DRAW: (0.18, lambda: spaced(0.18, struck(0.3, 7), struck(0.3, 9), together(struck(0.6, 7), struck(0.6, 2)))),
    Sound.PIP: (0.1, _pip),
    Sound.BOLT: (0.2, _bolt),
    Sound.DUCHESS: (0.13, _duchess),
    Sound.WATCHER: (0.18, _watcher),
}


def effect(sound: Sound) -> Wave:
    peak, recipe = _RECIPES[sound]
    return at_level(peak, recipe())
