"""Where all of a match's classical chance comes from."""

from dataclasses import dataclass, field

from quantumarcade.dice import Dice

SECRET_BITS = 128


@dataclass(frozen=True)
class Seeds:
    """A class code shares `setup`. Only the session and its saved game ever hold `secret`.

    Without a secret, `setup` drives everything. That is so for saved games of format 1, and for bot matches that
    one printed seed must repeat.
    """

    setup: int
    secret: int | None = field(default=None, repr=False)

    def setup_dice(self) -> Dice:
        return Dice(self.setup, "start")

    def secret_dice(self, *purpose: str | int) -> Dice:
        """Safe to hand out: they tell nothing of the secret, or of its dice for any other purpose."""
        if self.secret is None:
            return Dice(self.setup, *purpose)
        from hashlib import blake2b  # late, since it would slow Home's start

        key = self.secret.to_bytes(SECRET_BITS // 8, "big")
        label = ":".join(map(str, purpose)).encode()
        digest = blake2b(label, key=key, digest_size=16).digest()
        return Dice(int.from_bytes(digest, "big"))
