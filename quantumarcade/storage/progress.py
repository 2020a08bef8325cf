"""The stars that each lesson has earned."""

from msgspec import Struct

from quantumarcade.documents import parse_document
from quantumarcade.errors import BadInput
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.player_folder import Folder
from quantumarcade.text import quoted, tr

FORMAT = 1
FILE = "progress.json"


class _StoredProgress(Struct):
    stars: dict[str, int]  # by lesson


def parse_progress(text: str) -> dict[str, int]:
    stars = convert(parse_document(text, FORMAT), _StoredProgress).stars
    for name, count in stars.items():
        if not 1 <= count <= 3:
            raise BadInput(tr("The lesson {name} must have 1, 2 or 3 stars.", name=quoted(name)))
    return stars


class Progress:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.stars = folder.read(FILE, parse_progress) or {}

    def earn(self, lesson: str, stars: int) -> None:
        if stars > self.stars.get(lesson, 0):
            self._store(self.stars | {lesson: stars})

    def reset(self) -> None:
        self._store({})

    def _store(self, stars: dict[str, int]) -> None:
        self.stars = stars
        self._folder.write(FILE, dump_document(FORMAT, _StoredProgress(stars), indent=1))
