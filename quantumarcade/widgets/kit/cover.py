"""A game's cover, in a frame with round corners."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QBrush, QTransform
from PySide6.QtSvg import QSvgRenderer

from quantumarcade.engine.game import Game
from quantumarcade.widgets.paint import Painter, blank_picture, pen


@cache
def _cover(game: Game) -> QSvgRenderer:
    return QSvgRenderer(str(game.file("cover.svg")))


def draw_cover(painter: Painter, frame: QRectF, game: Game, radius: float, edge: str | None, width: float = 1) -> None:
    """The middle 240 × 200 of a cover is its subject. It fills as a brush, since a clip would be jagged."""
    cover = _cover(game)
    pixels = (
        painter.device().devicePixelRatioF() * painter.worldTransform().map(QRectF(0, 0, 1, 1)).boundingRect().width()
    )
    picture = blank_picture(QSize(round(frame.width() * pixels), round(frame.height() * pixels)), 1)
    whole = cover.viewBoxF().size()
    showing = min(picture.width() / 240, picture.height() / 200)
    scale = max(showing, picture.width() / whole.width(), picture.height() / whole.height())
    filled = QRectF(QPointF(), whole * scale)
    filled.moveCenter(QRectF(picture.rect()).center())
    with Painter(picture) as inner:
        cover.render(inner, filled)
    texture = QBrush(picture)
    texture.setTransform(QTransform.fromTranslate(frame.left(), frame.top()).scale(1 / pixels, 1 / pixels))
    painter.setRenderHint(Painter.RenderHint.SmoothPixmapTransform)
    painter.setBrush(texture)
    painter.setPen(pen(edge, width))
    painter.drawRoundedRect(frame, radius, radius)
