"""The field: terrain, fighters, the storm, and the attack being aimed."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainterPath

from quantumarcade.engine.scene import Scene
from quantumarcade.games.arena.battle import HEALTH, Attack, Battle, in_storm
from quantumarcade.games.arena.cards import card_op
from quantumarcade.games.arena.events import Attacked, Moved, wounds_to
from quantumarcade.games.arena.maps import CELLS, HEIGHT, WIDTH, Cell, cell_name, is_inside
from quantumarcade.games.arena.view.words import loss
from quantumarcade.games.arena.weapons import GRENADE, RIFLE
from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.bench.tiles import draw_tile
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.paint import LEFT, RIGHT, Painter, grown, square, text_width
from quantumarcade.widgets.speech import announce
from quantumarcade.widgets.table.stage import Motion, Stage
from quantumarcade.widgets.theme import seat_colour

_PITCH = 50
_ORIGIN = QPointF(196, 9)
_ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def centre(cell: Cell) -> QPointF:
    return _ORIGIN + QPointF(cell[0] + 0.5, cell[1] + 0.5) * _PITCH


def _tile(cell: Cell) -> QRectF:
    return square(centre(cell), _PITCH - 2)


@dataclass(frozen=True)
class Plan:
    """The turn that the player is putting together, as the field shows it."""

    to: Cell | None = None
    choices: tuple[Cell, ...] = ()  # what a click may pick
    is_moving: bool = False
    attack: Attack | None = None


class Field(Stage):
    chosen = Signal(object)  # a Cell
    pointed = Signal()
    canvas = QSizeF(880, 368)

    def __init__(self) -> None:
        super().__init__(tr("Field"))
        self._scene: Scene[Battle] | None = None
        self._plan = Plan()
        self.cell: Cell | None = None  # under the pointer or the keyboard's cursor
        self._motion = Motion(self, self.redraw)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_scene(self, scene: Scene[Battle]) -> None:
        self._scene = scene
        self._plan = Plan()
        self._motion.play(550 if scene.follows_measurement else 800, wanted=scene.just_happened)
        moved = scene.event(Moved)
        self._motion.sound_at([0.4] if moved and scene.watched_a_move_by(moved.seat) else [])

    def describe(self) -> None:
        assert self._scene
        fighters = self._scene.seen.fighters
        sentences = (
            tr(
                "{name}: {cell}, health {health}.",
                name=self._scene.sides[seat].name,
                cell=cell_name(fighters[seat].cell),
                health=fighters[seat].health,
            )
            for seat in self._scene.seen.standing
        )
        self.setAccessibleDescription(" ".join(sentences))

    def show_plan(self, plan: Plan) -> None:
        if plan != self._plan:
            self._plan = plan
            self.update()

    def paint_still(self, painter: Painter) -> None:
        if self._scene is None:
            return
        battle = self._scene.seen
        for cell in CELLS:
            rect = _tile(cell)
            painter.box(rect, 5, "water" if battle.field.is_water(cell) else "grass")
            if battle.field.is_water(cell):
                wave = QPainterPath(centre(cell) - QPointF(13, 0))
                wave.cubicTo(
                    centre(cell) + QPointF(-3, -16), centre(cell) + QPointF(3, 16), centre(cell) + QPointF(13, 0)
                )
                painter.curve(wave, "phase/60", 1.5)
            elif battle.field.is_crate(cell):
                painter.box(grown(rect, -6), 5, "crate")
                painter.box(grown(rect, -6).adjusted(0, 0, 0, -26), 5, "text/30")
            if battle.field.is_open(cell) and battle.field.gives_cover(cell):
                painter.glyph(shape("shield"), square(rect.bottomRight() - QPointF(8, 9), 10), "text/35")
            if in_storm(cell, battle.round):
                painter.box(rect, 5, "storm/60")
                painter.glyph(shape("bolt"), square(rect.topLeft() + QPointF(9, 10), 13), "text/60")
            elif in_storm(cell, battle.round + 1):
                painter.box(grown(rect, -1), 5, "storm/15", "accent/70", 1.5, dashed=True)
            if cell[0] == 0 or cell[1] == HEIGHT - 1:  # the coach and the history name cells
                painter.text(
                    QRectF(rect.left() + 3, rect.bottom() - 15, 20, 14), cell_name(cell), 10, "text/70", align=LEFT
                )
        for seat in range(len(battle.fighters)):
            self._draw_roster(painter, seat)

    def _health(self, seat: int) -> float:
        assert self._scene
        now = self._scene.seen.fighters[seat].health
        wounds = wounds_to(seat, self._scene.events)
        earlier = wounds[0].health_before if wounds else now
        return earlier + (now - earlier) * self._motion.part()

    def _draw_roster(self, painter: Painter, seat: int) -> None:
        assert self._scene
        fighter = self._scene.seen.fighters[seat]
        count = len(self._scene.sides)
        height = min(74, 352 / count - 4)
        rect = QRectF(662, 186 - (height + 4) * (count / 2 - seat), 208, height)
        painter.setOpacity(1 if self._health(seat) > 0 else 0.45)
        is_counting = self._scene.follows_measurement and self._motion.progress < 1
        is_next = seat == self._scene.mover and not is_counting
        painter.box(rect, 10, "panel", seat_colour(seat) if is_next else "line", 1.5)
        top = rect.top() + (height - 48) / 2
        draw_face(painter, QPointF(rect.left() + 21, top + 10), 20, self._scene.sides[seat], seat)
        painter.badge(QPointF(rect.left() + 44, top + 10), 8, seat)
        painter.text(QRectF(rect.left() + 57, top, 110, 20), self._scene.sides[seat].name, 13, align=LEFT)
        painter.text(QRectF(rect.right() - 50, top, 40, 20), str(round(self._health(seat))), 15, bold=True, align=RIGHT)
        for place, card in enumerate(fighter.hand):
            draw_tile(painter, QRectF(rect.left() + 9 + 29 * place, top + 22, 26, 26), card_op(card, 0))
        grenades = tr_plural("{count} grenade", "{count} grenades", fighter.grenades)
        painter.text(QRectF(rect.right() - 104, top + 25, 94, 20), grenades, 12, "dim", align=RIGHT)
        painter.setOpacity(1)

    def paint_live(self, painter: Painter) -> None:
        if self._scene is None:
            return
        battle = self._scene.seen
        plan = self._plan
        fired = self._scene.event(Attacked)
        attack = fired.attack if fired else plan.attack
        area = attack.strike.area if attack else ()
        for cell in area:
            painter.box(_tile(cell), 5, "mark/30")
        for cell in plan.choices:
            if plan.is_moving:
                painter.box(grown(_tile(cell), -1), 5, f"{seat_colour(battle.mover)}/25", seat_colour(battle.mover))
            else:
                painter.disc(centre(cell), 22, None, "mark/80", 1.5, dashed=True)
        if self._scene.can_move and self.cell and (self.cell in plan.choices or self.hasFocus()):
            painter.box(grown(_tile(self.cell), -1), 5, None, "text", 2)
        if attack:
            self._draw_shot(painter, attack)
        for seat in range(len(battle.fighters)):
            self._draw_fighter(painter, seat)
        if plan.attack:
            for seat, amount in plan.attack.expected().items():
                self._draw_figure(painter, self._place(seat), loss(amount), "bad" if seat == battle.mover else "mark")
        else:
            self._draw_losses(painter)

    def _draw_losses(self, painter: Painter) -> None:
        assert self._scene
        for seat in range(len(self._scene.seen.fighters)):
            lost = sum(wound.health_before - wound.health_after for wound in wounds_to(seat, self._scene.events))
            if lost:
                self._draw_figure(painter, self._place(seat), loss(lost), "bad")

    def _place(self, seat: int) -> QPointF:
        assert self._scene
        battle = self._scene.seen
        if seat == battle.mover and self._plan.to:
            return centre(self._plan.to)
        moved = self._scene.event(Moved)
        if moved and moved.seat == seat and self._scene.watched_a_move_by(seat):
            start = centre(moved.origin)
            return start + (centre(moved.to) - start) * self._motion.part(0, 2)
        return centre(battle.fighters[seat].cell)

    def _draw_fighter(self, painter: Painter, seat: int) -> None:
        assert self._scene
        fighter = self._scene.seen.fighters[seat]
        at = self._place(seat)
        health = self._health(seat)
        if health <= 0:
            painter.glyph(shape("close"), square(at, 24), f"{seat_colour(seat)}/70")
            return
        if seat == self._scene.seen.mover and self._plan.to not in (None, fighter.cell):
            painter.line(centre(fighter.cell), at, seat_colour(seat), 2, dashed=True)
            painter.disc(centre(fighter.cell), 4, seat_colour(seat))
        painter.badge(at - QPointF(0, 3), 15, seat)
        bar = QRectF(at.x() - 18, at.y() + 16, 36, 5)
        painter.box(bar, 2.5, "ink")
        painter.box(
            QRectF(bar.topLeft(), QSizeF(max(3, 36 * health / HEALTH), 5)), 2.5, "good" if health > 30 else "bad"
        )
        if fighter.shield and seat != self._scene.mover:
            painter.disc(at - QPointF(0, 3), 20, None, "phase", 2)
            draw_tile(painter, square(at + QPointF(19, 4), 22), card_op(fighter.shield, 0))

    def _draw_shot(self, painter: Painter, attack: Attack) -> None:
        strike = attack.strike
        start = centre(strike.origin)
        end = centre(strike.area[-1] if strike.weapon == RIFLE else strike.target)
        path = QPainterPath(start)
        lift = 24 + math.dist(strike.origin, strike.target) * 16 if strike.weapon == GRENADE else 0
        path.quadTo((start + end) / 2 - QPointF(0, lift), end)
        painter.curve(path, "mark", 2, dashed=True)
        painter.disc(centre(strike.target), 21, None, "mark", 2.5)
        flown = self._motion.part(1, 2, QEasingCurve.Type.Linear)
        if not self._plan.attack and 0 < flown < 1:
            painter.disc(path.pointAtPercent(flown), 6, "mark")

    def _draw_figure(self, painter: Painter, at: QPointF, text: str, role: str) -> None:
        width = text_width(text, 13, True) + 10
        rect = QRectF(at.x() - width / 2, max(1, at.y() - 37), width, 18)
        painter.box(rect, 6, role)
        painter.text(rect, text, 13, "ink", bold=True)

    def _point_at(self, cell: Cell | None) -> None:
        if cell != self.cell:
            self.cell = cell
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if cell in self._plan.choices else Qt.CursorShape.ArrowCursor
            )
            self.pointed.emit()
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = (self.to_canvas(event.position()) - _ORIGIN) / _PITCH
        cell = (math.floor(point.x()), math.floor(point.y()))
        self._point_at(cell if is_inside(cell) else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self.cell and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(self.cell)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._scene and event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._point_at(self.cell or self._plan.to or self._scene.seen.fighters[self._scene.seen.mover].cell)

    def _cell_in_words(self, battle: Battle) -> str:
        assert self.cell and self._scene
        cell = self.cell
        field = battle.field
        facts = (
            (tr("water"), field.is_water(cell)),
            (tr("crate"), field.is_crate(cell)),
            (tr("cover"), field.is_open(cell) and field.gives_cover(cell)),
            (tr("storm"), in_storm(cell, battle.round)),
            (tr("in reach"), cell in self._plan.choices),
        )
        names = (self._scene.sides[seat].name for seat in battle.standing if battle.fighters[seat].cell == cell)
        return ", ".join([cell_name(cell), *names, *(fact for fact, holds in facts if holds)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._scene and event.key() in _ARROWS:
            battle = self._scene.seen
            x, y = self.cell or self._plan.to or battle.fighters[battle.mover].cell
            across, down = _ARROWS[event.key()]
            self._point_at((min(WIDTH - 1, max(0, x + across)), min(HEIGHT - 1, max(0, y + down))))
            announce(self, self._cell_in_words(battle))
        elif self.cell and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(self.cell)
        else:
            super().keyPressEvent(event)
