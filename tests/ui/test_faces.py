"""The cast's names and faces."""

from PySide6.QtCore import QPointF, QSize

from quantumarcade.engine.cast import BOLT, CAST, WATCHER, Mood
from quantumarcade.engine.rules import BOT_LEVELS
from quantumarcade.engine.sides import Side, sides_of
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.paint import Painter, blank_picture
from tests.driving import scripted


def test_a_bot_has_a_letter_only_if_it_shares_its_name():
    match = scripted("arena", seats=["easy", "human", "easy", "hard", "hard"], names=["", "", "", "Eye", ""])
    sides = sides_of(match)
    assert [side.name for side in sides[:4]] == ["Bolt A", "You", "Bolt C", "Eye"]
    assert [side.character for side in sides[:4]] == [BOLT, None, BOLT, WATCHER]
    assert [(each.rung, each.level) for each in CAST] == list(enumerate(BOT_LEVELS, 1))


def test_no_two_faces_or_moods_look_alike(qapp):
    def pixels(side, seat, mood):
        picture = blank_picture(QSize(40, 40), 1)
        with Painter(picture) as painter:
            draw_face(painter, QPointF(20, 20), 24, side, seat, mood)
        image = picture.toImage()
        return bytes(image.constBits())

    cast = [(Side("", is_bot=True, character=each), 0) for each in CAST]
    faces = [*cast, (Side("", is_house=True), 0), *((Side(""), seat) for seat in range(6))]
    assert len({pixels(side, seat, mood) for side, seat in faces for mood in Mood}) == len(faces) * len(Mood)
