"""Words for people: translation, and the number formats that every game shares."""

import re
from collections.abc import Callable

_translate: Callable[[str], str] = str

# The characters that steer the direction of text, and those that are written from right to left.
_STEERING = "\u202a-\u202e\u2066-\u2069"
_BACKWARDS = "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"


def set_translator(translate: Callable[[str], str]) -> None:
    """The window plugs Qt's translation in here, so that code without Qt is translated too."""
    global _translate
    _translate = translate


def tr(text: str, /, **fields: object) -> str:
    """Translates a text, then fills in its {fields}."""
    translated = _translate(text)
    if not fields:
        return translated
    return translated.format(**{key: isolated(each) if isinstance(each, str) else each for key, each in fields.items()})


def isolated(text: str) -> str:
    """Fenced in if need be, so that a right-to-left name can't reorder the sentence round it."""
    if text.isascii() or not re.search(f"[{_STEERING}{_BACKWARDS}]", re.sub(f"\u2068[^{_STEERING}]*\u2069", "", text)):
        return text
    text = re.sub(f"[{_STEERING}]", "", text)
    return f"\u2068{text}\u2069" if re.search(f"[{_BACKWARDS}]", text) else text


def phrase(text: str) -> str:
    """Marks a text in a table for translation; whoever shows it calls `tr`."""
    return text


def bit_string(outcome: int, width: int) -> str:
    return format(outcome, f"0{width}b")


def percent(chance: float) -> str:
    """Whole percent, but never 0% for what can happen or 100% for what can fail."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-9:
        return ">99%"
    # The nudge makes 12.5% read the same whichever way floating-point error falls.
    return f"{int(chance * 100 + 0.5 + 1e-7)}%"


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
    text = re.sub(f"[{_STEERING}]", "", text.encode(errors="replace").decode())
    return re.sub(r"[\s\x00-\x1f\x7f]+", " ", text).strip()[:longest]
