"""The faces of people and bots. Each file in resources/faces has a group for the body, and one for each mood."""

from string import Template

from PySide6.QtCore import QByteArray, QPointF
from PySide6.QtSvg import QSvgRenderer

from quantumarcade.assets import resource
from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER, Character, Mood
from quantumarcade.engine.sides import Side
from quantumarcade.sound import Sound
from quantumarcade.widgets.kit.art import stamp
from quantumarcade.widgets.kit.portraits import draw_portrait
from quantumarcade.widgets.paint import Painter
from quantumarcade.widgets.theme import bright, colour, seat_colour, themed_cache

_HEAD = 84  # its width in the files, which are drawn about the origin
_SHEET = 140  # the side of a file's square
_VOICES = {PIP: Sound.PIP, BOLT: Sound.BOLT, DUCHESS: Sound.DUCHESS, WATCHER: Sound.WATCHER}
_COLOURS = {PIP: "bright_good", BOLT: "bright_seat1", DUCHESS: "bright_seat2", WATCHER: "bright_flip"}
_own_face = 0


def set_own_face(face: int) -> None:
    """The portrait that "You" wears. The first is the plain person's, which has moods and a seat's colour."""
    global _own_face
    _own_face = face


def voice_of(character: Character) -> Sound:
    return _VOICES[character]


def colour_of(character: Character) -> str:
    """The role that is nearest to its skin."""
    return _COLOURS[character]


def draw_face(painter: Painter, centre: QPointF, size: float, side: Side, seat: int, mood: Mood = Mood.CALM) -> None:
    """`size` is the head's width; a hat may stick out 30% above. Each size is kept, so don't animate it."""
    if side.character:
        draw_character(painter, centre, size, side.character, mood)
    elif side.is_bot or side.is_house:
        _stamp_face(painter, centre, size, "house", 0, mood)
    elif side.is_you and _own_face:
        draw_portrait(painter, centre, size, _own_face)
    else:
        _stamp_face(painter, centre, size, "person", seat, mood)


def draw_character(
    painter: Painter, centre: QPointF, size: float, character: Character, mood: Mood = Mood.CALM
) -> None:
    """For a bot that has no seat."""
    _stamp_face(painter, centre, size, character.id, 0, mood)


def draw_tutor(painter: Painter, centre: QPointF, size: float, mood: Mood) -> None:
    """She is never beaten."""
    _stamp_face(painter, centre, size, "miso", 0, mood)


def _stamp_face(painter: Painter, centre: QPointF, size: float, name: str, seat: int, mood: Mood) -> None:
    scale = round(size) / _HEAD
    stamp(painter, centre, _SHEET * scale, _draw, name, seat, mood, scale)


def _draw(painter: Painter, name: str, seat: int, mood: Mood, scale: float) -> None:
    art = _art(name, seat)
    painter.scale(scale, scale)
    for group in ("body", mood.value):
        art.render(painter, group, art.boundsOnElement(group))


@themed_cache
def _art(name: str, seat: int) -> QSvgRenderer:
    skin = bright(seat_colour(seat))
    roles = {"skin": skin, "light": f"{skin}+25", "edge": f"{skin}-62", "cap": f"{skin}-45" if seat else "paper_link"}
    drawing = Template(resource(f"faces/{name}.svg").read_text(encoding="utf-8"))
    tinted = drawing.substitute({part: colour(role).name() for part, role in roles.items()})
    return QSvgRenderer(QByteArray(tinted.encode()))
