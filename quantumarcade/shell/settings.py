"""What the app remembers apart from the games."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any

from quantumarcade.backends.catalog import AER, BACKENDS
from quantumarcade.core.documents import field, parse_document, texts
from quantumarcade.core.errors import BadInput
from quantumarcade.core.text import quoted, tr
from quantumarcade.shell.profile import Profile

FORMAT = 1
_FILE = "settings.json"


@dataclass(frozen=True)
class Settings:
    backend: str = AER
    reduce_motion: bool = False
    tab: str = ""  # a game's id; anything else is Home
    guided: tuple[str, ...] = ()  # the games whose guide has been seen
    geometry: str = ""  # Qt's record of the window's place, in hexadecimal


def parse_settings(text: str) -> Settings:
    document = parse_document(text, FORMAT)
    backend = field(document, "backend", str, AER)
    if backend not in BACKENDS:
        raise BadInput(tr("This release has no backend named {name}.", name=quoted(backend)))
    return Settings(
        backend,
        field(document, "reduce_motion", bool, False),
        field(document, "tab", str, ""),
        texts(document, "guided", []),
        field(document, "geometry", str, ""),
    )


class SettingsStore:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.now = profile.read(_FILE, parse_settings) or Settings()

    def change(self, **changes: Any) -> None:
        if (changed := replace(self.now, **changes)) != self.now:
            self.now = changed
            self._profile.write(_FILE, json.dumps({"format": FORMAT, **asdict(changed)}, indent=1) + "\n")
