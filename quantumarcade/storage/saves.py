"""Each game's autosave, and the games that a new one replaced."""

from contextlib import suppress
from pathlib import Path

from quantumarcade.engine.game import Game
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import SUFFIX, dump_match, load_match
from quantumarcade.errors import BadInput
from quantumarcade.storage.folder import Profile, unused_path, write_atomically
from quantumarcade.text import quoted, tr

_EARLIER_KEPT = 20  # for each game


class Saves:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.earlier = profile.folder / "earlier"

    def load(self, game: Game) -> Match | None:
        def only_this_game(name: str) -> Game:
            if name != game.id:
                raise BadInput(tr("It holds another game, {name}.", name=quoted(name)))
            return game

        return self._profile.read(f"saves/{game.id}{SUFFIX}", lambda text: load_match(text, only_this_game))

    def store(self, match: Match) -> bool:
        return self._profile.write(f"saves/{match.game.id}{SUFFIX}", dump_match(match))

    def keep_earlier(self, match: Match) -> bool:
        return self.keep(match.game.id + SUFFIX, dump_match(match))

    def keep(self, name: str, text: str) -> bool:
        like = Path(name)
        if not self._profile.write(unused_path(self.earlier, like), text):
            return False
        with suppress(OSError):
            for old in sorted(self.earlier.glob(f"{like.stem}-2*{like.suffix}"))[:-_EARLIER_KEPT]:
                old.unlink()
        return True

    def export(self, text: str | bytes, path: Path) -> None:
        folder = path.resolve().parent
        if folder.name == "saves" and folder.is_relative_to(self._profile.home.resolve()):
            raise BadInput(tr("{folder} is for autosaves. Choose another folder.", folder=folder))
        try:
            write_atomically(path, text)
        except OSError as error:
            raise BadInput(tr("{path} can't be written: {cause}.", path=path, cause=error.strerror)) from None
