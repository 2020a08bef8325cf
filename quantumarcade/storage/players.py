"""Who plays on this device, and whose turn at it it is.

The first player's files lie in the data folder itself, where releases without players put them. So such a folder needs
no moving, and no kill can catch it half moved. Every later player has a folder under `players`.
"""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from quantumarcade.documents import parse_document
from quantumarcade.errors import BadInput
from quantumarcade.listeners import Listeners
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.folder import DataFolder, unused_path
from quantumarcade.text import one_line, tr
from quantumarcade.textfiles import read_text

FORMAT = 1
FILE = "players.json"
FIRST = "first"
LONGEST_NAME = 40
_ID = f"{FIRST}|[0-9a-f]{{8}}"
# All that belongs to a player. The rest of a data folder is the device's.
_BELONGINGS = (
    *("saves", "earlier", "finished", "lessons"),
    *("progress.json", "puzzles.json", "records.json", "lessons.json", "history.json", "work.json", "homework.json"),
)

_Id = Annotated[str, Meta(pattern=rf"\A(?:{_ID})\Z")]


class Player(Struct, frozen=True):
    id: _Id
    name: str = ""  # a lone user is never asked for one
    face: Annotated[int, Meta(ge=0)] = 0
    language: str = ""  # none is the system's

    @property
    def shown_name(self) -> str:
        return one_line(self.name, LONGEST_NAME) or tr("Player 1")

    @property
    def part(self) -> Path:
        """Of the data folder."""
        return Path() if self.id == FIRST else Path("players", self.id)


class _Stored(Struct):
    players: Annotated[list[Player], Meta(min_length=1)]
    current: str = FIRST
    erasing: list[_Id] = []  # deleted players whose files may still be there


def parse_players(text: str) -> _Stored:
    return convert(parse_document(text, FORMAT), _Stored)


def players_in(home: Path) -> list[Player]:
    """Of a data folder of any release, which is only read."""
    return parse_players(read_text(home / FILE)).players if (home / FILE).exists() else _found_in(home)


def is_data_folder(path: Path) -> bool:
    return any((path / name).is_file() for name in (FILE, "progress.json", "settings.json", "work.json"))


def name_key(name: str) -> str:
    """The same for one name, however it was typed."""
    return unicodedata.normalize("NFKC", one_line(name, LONGEST_NAME)).casefold()


def _found_in(home: Path) -> list[Player]:
    """Without a list, which may have been damaged, the folders still say who there is."""
    ids = sorted(path.name for path in home.glob("players/*") if re.fullmatch(_ID, path.name))
    return [Player(FIRST), *(Player(each, tr("Player {number}", number=k)) for k, each in enumerate(ids, start=2))]


def _files_in(part: Path) -> Iterator[Path]:
    for name in _BELONGINGS:
        yield from (path for path in (part / name, *part.glob(f"{name}/*")) if path.is_file())


def _copy(source: Path, target: Path) -> None:
    from shutil import copyfile  # late, to keep it out of the start-up

    for path in _files_in(source):
        copy = target / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copyfile(path, copy)


class Players:
    def __init__(self, folder: DataFolder) -> None:
        self.changed = Listeners()
        self._folder = folder
        self._stored = folder.read(FILE, parse_players) or _Stored(_found_in(folder.path))
        self._erase()

    @property
    def all(self) -> list[Player]:
        return self._stored.players

    @property
    def current(self) -> Player:
        return next((each for each in self.all if each.id == self._stored.current), self.all[0])

    def choose(self, player: Player) -> None:
        self._stored.current = player.id
        self._store(is_work=False)

    def add(self, name: str, face: int) -> Player:
        player = Player(os.urandom(4).hex(), self._checked(name), face, self.current.language)
        self.all.append(player)
        self._store()
        return player

    def change(self, player: Player, name: str, face: int) -> Player:
        changed = replace(player, name=self._checked(name, player), face=face)
        return self._put(changed)

    def set_language(self, player: Player, language: str) -> None:
        self._put(replace(player, language=language))

    def _put(self, changed: Player) -> Player:
        self._stored.players = [changed if each.id == changed.id else each for each in self.all]
        self._store()
        return changed

    def delete(self, players: list[Player]) -> None:
        """The list says so before any file goes, and the next start finishes what a kill cut short."""
        ids = [each.id for each in players]
        self._stored.players = [each for each in self.all if each.id not in ids] or [Player(os.urandom(4).hex())]
        self._stored.erasing += ids
        self._store()  # which also has the window leave their files alone
        self._erase()

    def export(self, players: list[Player], parent: Path) -> Path:
        """Makes a data folder there that holds these players alone."""
        self._folder.save_all()
        word = re.sub(r"\W+", "-", players[0].shown_name).strip("-") if len(players) == 1 else "players"
        target = unused_path(parent, Path(f"QuantumArcade-{word}"))
        try:
            target.mkdir()
            for player in players:
                _copy(self._folder.path / player.part, target / player.part)
            (target / FILE).write_text(dump_document(FORMAT, _Stored(players, players[0].id), indent=1))
        except OSError as error:
            raise BadInput(tr("{path} can't be written: {cause}.", path=target, cause=error.strerror)) from None
        return target

    def bring_in(self, home: Path) -> list[Player]:
        """Copies every player of another data folder. One whose name is taken here gets a number."""
        if not is_data_folder(home):
            raise BadInput(tr("{folder} is neither an exported player nor a data folder.", folder=home))
        brought = []
        for theirs in players_in(home):
            ours = Player(os.urandom(4).hex(), self.unused_name(theirs.shown_name), theirs.face, theirs.language)
            try:
                _copy(home / theirs.part, self._folder.path / ours.part)
            except OSError as error:
                raise BadInput(tr("{path} can't be copied: {cause}.", path=home, cause=error.strerror)) from None
            self.all.append(ours)
            self._store()
            brought.append(ours)
        return brought

    def is_taken(self, name: str, but_for: Player | None = None) -> bool:
        return name_key(name) in {name_key(each.shown_name) for each in self.all if each != but_for}

    def unused_name(self, wish: str) -> str:
        numbered = (f"{wish[: LONGEST_NAME - 5]} {number}" for number in range(2, len(self.all) + 3))
        return next(name for name in numbered if not self.is_taken(name)) if self.is_taken(wish) else wish

    def _checked(self, typed: str, player: Player | None = None) -> str:
        name = one_line(typed, LONGEST_NAME)
        if not name:
            raise BadInput(tr("Type a name first."))
        if self.is_taken(name, player):
            raise BadInput(tr("Somebody here is called {name} already.", name=name))
        return name

    def _erase(self) -> None:
        if not self._stored.erasing:
            return
        try:
            for player in map(Player, self._stored.erasing):
                theirs = [Path(name) for name in _BELONGINGS] if player.id == FIRST else [player.part]
                self._folder.erase(theirs)
        except OSError as error:
            self._folder.notify(tr("A deleted player's files are still there: {cause}.", cause=error.strerror))
        else:
            self._stored.erasing = []
            self._store()

    def _store(self, is_work: bool = True) -> None:
        self._folder.write(FILE, dump_document(FORMAT, self._stored, indent=1), is_work)
        self.changed.emit()
