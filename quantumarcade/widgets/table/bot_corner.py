"""The side panel's corner for the bots: the face of the last one to speak, and what it said."""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.cast import Mood, Remark
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.sound import play
from quantumarcade.widgets.controls import zoom
from quantumarcade.widgets.kit.faces import draw_face, voice_of
from quantumarcade.widgets.paint import LEFT, WRAP, Painter

_STEPS_REMEMBERED = 16


@dataclass(frozen=True)
class Speech:
    """A remark, and who made it."""

    side: Side
    seat: int
    remark: Remark
    is_new: bool = False  # it is about the step that has just been shown


def latest_speech(narrator: Narrator, scene: Scene[Any], habit: str = "") -> Speech | None:
    """The last remark that any bot made, or else the first bot's habit, for which `habit` may stand in."""
    cast = {seat: side.character for seat, side in enumerate(scene.sides) if side.character}
    if not cast:
        return None
    if speech := _speech_on(narrator, scene):
        return replace(speech, is_new=scene.just_happened)
    for step in reversed(range(len(scene.history))[-_STEPS_REMEMBERED:]):
        if not scene.ending and (speech := _speech_on(narrator, replace(scene, history=scene.history[:step]))):
            return speech
    seat = min(cast)
    habit = habit or narrator.habit(cast[seat], scene.seen)
    return Speech(scene.sides[seat], seat, Remark(habit, Mood.CALM)) if habit else None


def _speech_on(narrator: Narrator, scene: Scene[Any]) -> Speech | None:
    """Where one step moves several bots to speak, they take turns."""
    remarks = ((seat, narrator.remark(scene, seat)) for seat, side in enumerate(scene.sides) if side.character)
    speeches = [Speech(scene.sides[seat], seat, remark) for seat, remark in remarks if remark]
    return speeches[len(scene.history) % len(speeches)] if speeches else None


class BotCorner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.speech: Speech | None = None
        self._shows_seat = False
        self.setMinimumHeight(52)
        self.setMaximumHeight(76)
        self.hide()

    def show_speech(self, speech: Speech | None, shows_seat: bool) -> None:
        """With several bots at the table, two may have one face, so the seat's badge tells them apart."""
        self.speech = speech
        self._shows_seat = shows_seat
        self.setVisible(speech is not None)
        if speech:
            self.setAccessibleName(speech.side.name)
            self.setAccessibleDescription(speech.remark.text)
            if speech.is_new and speech.side.character and self.isVisible():
                play(voice_of(speech.side.character))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        speech = self.speech
        if speech is None:
            return
        size = min(0.64 * self.height(), 46)
        centre = QPointF(0.6 * size, 0.56 * self.height())
        bubble = QRectF(self.rect()).adjusted(1.2 * size + 9, 1, -1, -1)
        root = QPointF(bubble.left() + 1, centre.y())
        with Painter(self) as painter:
            draw_face(painter, centre, size, speech.side, speech.seat, speech.remark.mood)
            if self._shows_seat:
                painter.badge(centre + QPointF(0.42, 0.4) * size, 8, speech.seat)
            painter.box(bubble, 12, "paper", "card_ink/30")
            painter.use("paper")
            painter.drawPolygon(QPolygonF([root - QPointF(0, 7), root - QPointF(9, 0), root + QPointF(0, 6)]))
            room = bubble.adjusted(10, 2, -6, -2)
            painter.text(room, speech.remark.text, round(13 * zoom(self)), "card_ink", align=LEFT | WRAP)
