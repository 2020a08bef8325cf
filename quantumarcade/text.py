"""Words for people: translation through gettext, and the number formats that every game shares."""

import gettext
import re
import string
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from quantumarcade.assets import resource

DOMAIN = "quantumarcade"
LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch", "pt_BR": "Português (Brasil)"}
# All the others write a decimal comma. A space between thousands can't be taken for one.
_CONTINENTAL = str.maketrans({".": ",", ",": "\N{NO-BREAK SPACE}"})
# The characters that steer the direction of text, and those that are written from right to left.
_STEERING = "\u202a-\u202e\u2066-\u2069"
_BACKWARDS = "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"


@dataclass(frozen=True)
class Language:
    """Its catalogue is FOLDER/CODE/LC_MESSAGES/quantumarcade.mo. English needs none."""

    code: str = "en"
    folder: Path | None = None  # None is resources/locale


_language = Language()
_listener: ContextVar[Language | None] = ContextVar("listener", default=None)


def use_language(language: Language) -> None:
    """For this whole process. A worker takes the window's language with each call."""
    global _language
    _language = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """For one reader among several, or for a file. An asyncio task that begins meanwhile keeps it."""
    token = _listener.set(language)
    try:
        yield
    finally:
        _listener.reset(token)


def current_language() -> Language:
    return _listener.get() or _language


def best_language(wishes: Iterable[str]) -> str:
    """The code of the first that we have, whatever its country: for "pt-PT" it is "pt_BR"."""
    codes = {code[:2]: code for code in LANGUAGES}
    stems = (re.split("[-_.]", wish.lower())[0] for wish in wishes)
    return next((codes[stem] for stem in stems if stem in codes), "en")


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    if language == Language():
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, language.folder or resource("locale"), [language.code], fallback=True)


def number(value: float, spec: str = ",") -> str:
    """With the reader's decimal sign. `spec` is `format`'s."""
    written = format(value, spec)
    return written if current_language().code == "en" else written.translate(_CONTINENTAL)


class _Filler(string.Formatter):
    def format_field(self, value: object, spec: str) -> str:
        return number(value, spec) if isinstance(value, int | float) else format(value, spec)


def tr(text: str, /, **fields: object) -> str:
    """Translates a whole sentence or label, then fills in its {fields}."""
    # To gettext, the empty text means the catalogue's own header.
    return _filled(_catalogue(current_language()).gettext(text), fields) if text else ""


def tr_plural(one: str, several: str, count: int, /, **fields: object) -> str:
    """In the form that the language has for `count`, which is also the field {count}."""
    return _filled(_catalogue(current_language()).ngettext(one, several, count), {"count": count, **fields})


def _filled(text: str, fields: Mapping[str, object]) -> str:
    if not fields:
        return text
    worded = {key: isolated(str(each)) if isinstance(each, str | Message) else each for key, each in fields.items()}
    return text.format(**worded) if current_language().code == "en" else _Filler().format(text, **worded)


@dataclass(frozen=True)
class Message:
    """A sentence that has no language yet. `str` words it, in the language of the process that shows it.

    Rules and coaches speak in these, since two people in one match may not share a language.
    """

    text: str
    fields: tuple[tuple[str, object], ...] = ()  # a field may be another message
    several: str = ""  # the plural of `text`, if it has one
    count: int = 0

    def __str__(self) -> str:
        if self.several:
            return tr_plural(self.text, self.several, self.count, **dict(self.fields))
        return tr(self.text, **dict(self.fields))


def message(text: str, /, **fields: object) -> Message:
    """Like `tr`, but worded later."""
    return Message(text, tuple(fields.items()))


def plural_message(one: str, several: str, count: int, /, **fields: object) -> Message:
    """Like `tr_plural`, but worded later."""
    return Message(one, tuple(fields.items()), several, count)


def isolated(text: str) -> str:
    """Fenced in if need be, so that a right-to-left name can't reorder the sentence round it."""
    if text.isascii() or not re.search(f"[{_STEERING}{_BACKWARDS}]", re.sub(f"\u2068[^{_STEERING}]*\u2069", "", text)):
        return text
    text = re.sub(f"[{_STEERING}]", "", text)
    return f"\u2068{text}\u2069" if re.search(f"[{_BACKWARDS}]", text) else text


def phrase(text: str) -> str:
    """Marks a text in a table for translation; whoever shows it calls `tr` or `message`."""
    return text


def bit_string(outcome: int, width: int) -> str:
    return format(outcome, f"0{width}b")


def percent(chance: float) -> str:
    """Whole percent or an exact half, but never 0% for what can happen or 100% for what can fail."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-9:
        return ">99%"
    if abs(chance * 100 % 1 - 0.5) < 1e-7:
        return number(chance, ".1%")  # 62.5 and 37.5 would round to 101 together
    return f"{round(chance * 100)}%"


def _in_json_words(shown: str) -> str:
    """People write null, not None. A quoted text is matched too, so that its words are left alone."""
    words = {"None": "null", "True": "true", "False": "false"}
    return re.sub(r"""(['"])(?:\\.|(?!\1).)*\1?|\w+""", lambda found: words.get(found[0], found[0]), shown)


def quoted(value: object) -> str:
    """Somebody's input, short and printable enough to stand in an error message."""
    shown = _in_json_words(repr(value)[:100])
    return shown if len(shown) <= 60 else shown[:57] + "..."


def one_line(text: str, longest: int) -> str:
    """Somebody's name for something, without what would break a label or a file."""
    text = re.sub(f"[{_STEERING}\ufffe\uffff]", "", text.encode(errors="replace").decode())
    return re.sub(r"[\s\x00-\x1f\x7f]+", " ", text).strip()[:longest]
