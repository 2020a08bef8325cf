"""Each game's autosave, and the games that a new one replaced."""

import re
from contextlib import suppress
from pathlib import Path

from quantumarcade.documents import Warn, unheard
from quantumarcade.engine.game import Game
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import SUFFIX, FindGame, dump_match, load_match
from quantumarcade.errors import BadInput
from quantumarcade.quantum.measurement import Result
from quantumarcade.storage.folder import EARLIER
from quantumarcade.storage.player_folder import Folder
from quantumarcade.text import quoted, tr
from quantumarcade.textfiles import read_own_text, read_text, require_readable, write_atomically

_EARLIER_KEPT = 20  # for each game
# A paid result, or the ticket of a job that IonQ may still have, in a saved game or the Lab's file.
_PRECIOUS = re.compile(r'"ionq:qpu\.|"ticket":\s*\{[^}]*"ionq:')


def read_match(path: Path, find_game: FindGame, warn: Warn = unheard) -> Match:
    try:
        return load_match(read_text(path), find_game, warn)
    except BadInput as error:
        raise type(error)(f"{path}: {error}") from None


def is_worth_keeping(match: Match) -> bool:
    """Before anybody has moved, the opening deal may already have been paid for."""
    has_paid_result = any(isinstance(entry, Result) and entry.backend.is_paid for entry in match.log)
    return match.has_moves or has_paid_result or bool(match.ticket and match.ticket.backend.is_remote)


def _autosave_of(game: Game) -> Path:
    return Path("saves", game.id + SUFFIX)


class Saves:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder

    @property
    def earlier(self) -> Path:
        return self.folder.path / EARLIER

    def load(self, game: Game) -> Match | None:
        def only_this_game(name: str) -> Game:
            if name != game.id:
                raise BadInput(tr("It holds another game, {name}.", name=quoted(name)))
            return game

        return self.folder.read(_autosave_of(game), lambda text: load_match(text, only_this_game))

    def store(self, match: Match) -> bool:
        return self.folder.write(_autosave_of(match.game), dump_match(match))

    def is_stored(self, game: Game) -> bool:
        return _autosave_of(game) not in self.folder.unsaved

    def keep_earlier(self, match: Match) -> None:
        """For a match that another is about to replace."""
        if is_worth_keeping(match) and not self.keep(match.game.id + SUFFIX, dump_match(match)):
            self.folder.notify(
                tr(
                    "The game that was here is not saved yet: {cause}. Saving is tried again until you quit.",
                    cause=self.folder.cause,
                )
            )

    def keep(self, like: str, text: str) -> bool:
        """Adds to the earlier work, under a name with the date in it."""
        name = self.folder.earlier_name(like)
        if not self.folder.write(name, text):
            return False
        with suppress(OSError, BadInput):
            self._prune(Path(like), name, text)
        return True

    def _prune(self, like: Path, newest: Path, text: str) -> None:
        """The newest is never a candidate, since a clock that was set back would make it look the oldest."""
        others = []
        for path in sorted(self.earlier.glob(f"{like.stem}-2*{like.suffix}")):
            if path.name == newest.name:
                continue
            if path.stat().st_size == len(text) and read_own_text(path) == text:
                self.folder.delete(EARLIER / path.name)  # or merely looking through earlier work would push some out
            else:
                others.append(path)
        for path in others[: 1 - _EARLIER_KEPT]:
            with suppress(BadInput):
                if not _PRECIOUS.search(read_own_text(path)):
                    self.folder.delete(EARLIER / path.name)

    def export(self, content: str | bytes, path: Path) -> None:
        """A text is for the app to open again, so it is held to the app's limit. Bytes are for other programs."""
        folder = path.resolve().parent
        if folder.name == "saves" and folder.is_relative_to(self.folder.home.resolve()):
            raise BadInput(tr("{folder} is for autosaves. Choose another folder.", folder=folder))
        try:
            if isinstance(content, str):
                require_readable(content)
            write_atomically(path, content)
        except OSError as error:
            raise BadInput(tr("{path} can't be written: {cause}.", path=path, cause=error.strerror)) from None
