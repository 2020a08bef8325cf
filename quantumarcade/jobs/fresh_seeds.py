"""Seeds that no save or class code foretells."""

from random import Random, SystemRandom

from quantumarcade.engine.seeds import SECRET_BITS, Seeds

_BITS = 53  # any JSON reader keeps a whole number of this size


class FreshSeeds:
    """From the system, unless a test brings a source that repeats."""

    def __init__(self, source: Random | None = None) -> None:
        self._source = source or SystemRandom()

    def seed(self) -> int:
        return self._source.getrandbits(_BITS)

    def for_a_match(self) -> Seeds:
        return Seeds(self.seed(), self._source.getrandbits(SECRET_BITS))
