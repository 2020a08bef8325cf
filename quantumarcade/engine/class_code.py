"""A short code for a game, its options and a seed, such as `monopoly-quick-48213r`. docs/classroom.md has more."""

import json
import re
import unicodedata
import zlib
from collections.abc import Callable

from quantumarcade.documents import JsonObject
from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import HUMAN
from quantumarcade.engine.seeds import Seeds
from quantumarcade.errors import BadInput
from quantumarcade.text import message, quoted

SEEDS = range(10_000, 100_000)
_CHECKS = "acdefghjkmnpqrtuvwxy"  # none that looks like a digit
_CODE = re.compile(r"([a-z_-]+)-([a-z0-9]+)-([0-9]{1,16})-?([a-z])((?:\+[a-z_]+=[^+]*)*)")


def _check(head: str, extras: str) -> str:
    return _CHECKS[zlib.crc32((head + extras).encode(errors="replace")) % len(_CHECKS)]


def _usual_seats(game: Game, preset: Preset, count: int) -> tuple[str, ...]:
    usual = game.opening_seats if preset.is_headline else game.default_seats
    return (*usual, *usual[-1:] * count)[:count]


def _seating(match: Match, preset: Preset) -> JsonObject:
    """As few words as will say who sits where."""
    seats = match.seats
    count: JsonObject = {} if len(seats) == len(match.game.default_seats) else {"seats": len(seats)}
    if seats == _usual_seats(match.game, preset, len(seats)):
        return count
    if match.people == (0,) and len(set(seats)) == 2:
        return count | {"bot": seats[1]}
    return {"seats": ",".join(seats)}


def _seats(game: Game, preset: Preset, seats: object, bot: object) -> tuple[str, ...]:
    if isinstance(seats, str) and not seats.isdecimal():
        kinds = tuple(seats.split(","))
    elif type(seats) is int and seats in game.seat_counts:
        kinds = _usual_seats(game, preset, seats)
    else:
        raise BadInput(message("{game} can't have that number of seats: {count}.", game=game.id, count=quoted(seats)))
    return tuple(kind if kind == HUMAN or bot is None else str(bot) for kind in kinds)


def write_code(match: Match) -> str:
    """Names the nearest preset, and spells out what differs from it."""
    game = match.game

    def differences(preset: Preset) -> JsonObject:
        usual = game.complete_options(preset.options)
        return {key: value for key, value in match.options.items() if value != usual[key]}

    preset = min(game.presets, key=lambda each: len(differences(each)))
    spelt_out = differences(preset) | _seating(match, preset) | ({} if match.allows_hints else {"hints": "off"})
    extras = "".join(
        f"+{key}={value if isinstance(value, str) else json.dumps(value, separators=(',', ':'))}"
        for key, value in spelt_out.items()
    )
    head = f"{game.id}-{preset.id}-{match.seeds.setup}"
    return head + _check(head, extras) + extras


def read_code(text: str, find_game: Callable[[str], Game], secret: int | None) -> Match:
    """Case doesn't matter, and a space does for a dash. Unless it says otherwise, the seats are the usual ones.

    A code holds only the setup's seed. Everybody who types it brings a `secret` of their own.
    """
    head, plus, tail = re.sub(r"[‐-―−]", "-", unicodedata.normalize("NFKC", text).lower()).partition("+")
    code = re.sub(r"[\s\ufeff-]+", "-", head).strip("-") + plus + re.sub(r"\s", "", tail)
    if not (found := _CODE.fullmatch(code)):
        raise BadInput(message("A class code looks like monopoly-quick-48213r."))
    name, word, seed, check, extras = found.groups()
    game = find_game(name := name.replace("-", "_"))
    preset = game.find_preset(word)
    if check != _check(f"{name}-{word}-{seed}", extras):
        raise BadInput(message("That code has a typing mistake. Compare it letter by letter."))
    options = {key: _value(value) for key, _, value in (extra.partition("=") for extra in extras.split("+")[1:])}
    seats = _seats(game, preset, options.pop("seats", len(game.default_seats)), options.pop("bot", None))
    hints = options.pop("hints", "on")
    if hints not in ("on", "off"):
        raise BadInput(message("A code's hints are on or off, not {value}.", value=quoted(hints)))
    match = Match(game, {**preset.options, **options}, seats, Seeds(int(seed), secret))
    match.code = f"{name}-{word}-{seed}{check}{extras}"
    match.allows_hints = hints == "on"
    return match


def _value(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
