"""Each game's autosave, and the games that a new one replaced."""

from contextlib import suppress
from pathlib import Path

from quantumarcade.documents import Warn, unheard
from quantumarcade.engine.game import Game
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import SUFFIX, FindGame, dump_match, load_match
from quantumarcade.errors import BadInput
from quantumarcade.storage.folder import DataFolder, unused_path
from quantumarcade.text import quoted, tr
from quantumarcade.textfiles import read_text, write_atomically

_EARLIER_KEPT = 20  # for each game


def read_match(path: Path, find_game: FindGame, warn: Warn = unheard) -> Match:
    try:
        return load_match(read_text(path), find_game, warn)
    except BadInput as error:
        raise type(error)(f"{path}: {error}") from None


class Saves:
    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self.earlier = folder.path / "earlier"

    def load(self, game: Game) -> Match | None:
        def only_this_game(name: str) -> Game:
            if name != game.id:
                raise BadInput(tr("It holds another game, {name}.", name=quoted(name)))
            return game

        return self.folder.read(f"saves/{game.id}{SUFFIX}", lambda text: load_match(text, only_this_game))

    def store(self, match: Match) -> bool:
        return self.folder.write(f"saves/{match.game.id}{SUFFIX}", dump_match(match))

    def keep_earlier(self, match: Match) -> bool:
        return self.keep(match.game.id + SUFFIX, dump_match(match))

    def keep(self, name: str, text: str) -> bool:
        like = Path(name)
        if not self.folder.write(unused_path(self.earlier, like), text):
            return False
        with suppress(OSError):
            for old in sorted(self.earlier.glob(f"{like.stem}-2*{like.suffix}"))[:-_EARLIER_KEPT]:
                old.unlink()
        return True

    def export(self, text: str | bytes, path: Path) -> None:
        folder = path.resolve().parent
        if folder.name == "saves" and folder.is_relative_to(self.folder.home.resolve()):
            raise BadInput(tr("{folder} is for autosaves. Choose another folder.", folder=folder))
        try:
            write_atomically(path, text)
        except OSError as error:
            raise BadInput(tr("{path} can't be written: {cause}.", path=path, cause=error.strerror)) from None
