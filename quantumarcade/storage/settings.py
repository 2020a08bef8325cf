"""What the app remembers apart from the games. The API key is never among it."""

from pathlib import Path
from typing import TypedDict, Unpack

from msgspec import Struct, structs

from quantumarcade.documents import parse_document
from quantumarcade.engine.tickets import check_noise
from quantumarcade.errors import BadInput
from quantumarcade.listeners import Listeners
from quantumarcade.quantum.backends import AER, LOCAL, Backend
from quantumarcade.quantum.measurement import DEFAULT_SHOTS, AerNoise
from quantumarcade.schemas import convert, dump_document
from quantumarcade.storage.folder import DataFolder
from quantumarcade.text import phrase, quoted, tr
from quantumarcade.textfiles import read_text

FORMAT = 1
THEMES = {
    "system": phrase("Like the system"),
    "dark": phrase("Dark"),
    "light": phrase("Light, for projectors"),
    "contrast": phrase("High contrast"),
}
FILE = "settings.json"
FEWEST_SHOTS = 100
MOST_SHOTS = 10_000  # the most that IonQ's hardware takes
_TRIFLES = {"tab", "geometry", "ionq_backends"}  # which nobody chose


class Settings(Struct, frozen=True):
    backend: Backend = AER
    reduce_motion: bool = False
    tab: str = ""  # a game's id, Learn or the Lab; anything else is Home
    guided: tuple[str, ...] = ()  # from before there were players: the first player's history starts from it
    geometry: str = ""  # Qt's record of the window's place, in hexadecimal
    shots: int = DEFAULT_SHOTS
    noise: AerNoise = AerNoise()
    theme: str = "system"
    ionq_url: str = ""
    ionq_backends: tuple[Backend, ...] = ()  # as IonQ last listed them
    muted: bool = False

    @property
    def backends(self) -> list[Backend]:
        return list(dict.fromkeys((*LOCAL, *self.ionq_backends, self.backend)))


class _Changes(TypedDict, total=False):
    """The fields of `Settings`, as keywords."""

    backend: Backend
    reduce_motion: bool
    tab: str
    geometry: str
    shots: int
    noise: AerNoise
    theme: str
    ionq_url: str
    ionq_backends: tuple[Backend, ...]
    muted: bool


def parse_settings(text: str) -> Settings:
    document = parse_document(text, FORMAT)
    check_noise(document)
    settings = convert(document, Settings)
    for backend in settings.backends:
        if not backend.is_known:
            raise BadInput(tr("This release has no backend named {name}.", name=quoted(backend)))
    if settings.theme not in THEMES:
        raise BadInput(tr("This release has no theme named {name}.", name=quoted(settings.theme)))
    if not FEWEST_SHOTS <= settings.shots <= MOST_SHOTS:
        raise BadInput(tr("'shots' must be from 100 to 10,000."))
    return settings


def read_settings(home: Path) -> Settings:
    """For the command line, which never writes them or sets them aside: they are the window's."""
    path = home / FILE
    try:
        return parse_settings(read_text(path)) if path.exists() else Settings()
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


class SettingsStore:
    """The settings as they are now. Each change is written at once, unless a booth's visitor made it."""

    def __init__(self, folder: DataFolder) -> None:
        self.changed = Listeners()
        self._folder = folder
        self.now = folder.read(FILE, parse_settings) or Settings()
        self.is_lent = False  # to a visitor
        self._owners = self.now

    def take_back(self) -> None:
        """Drops what was changed while they were lent."""
        if self.now != self._owners:
            self.now = self._owners
            self.changed.emit()

    def change(self, **changes: Unpack[_Changes]) -> None:
        changed = structs.replace(self.now, **changes)
        if changed != self.now:
            self.now = changed
            if not self.is_lent:
                self._owners = changed
                self._folder.write(FILE, dump_document(FORMAT, changed, indent=1), bool(changes.keys() - _TRIFLES))
            self.changed.emit()
