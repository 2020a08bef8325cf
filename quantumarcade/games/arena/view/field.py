"""The field: the land, the fighters, the attack being aimed, and its pellets."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainterPath, QPolygonF, QResizeEvent

from quantumarcade.games.arena.battle import Battle, in_storm
from quantumarcade.games.arena.maps import HEIGHT, WIDTH, Cell, cell_name
from quantumarcade.games.arena.view import figures
from quantumarcade.games.arena.view.figures import Figure
from quantumarcade.games.arena.view.ground import Ground, draw_land, draw_storm
from quantumarcade.games.arena.view.pellets import Barrage
from quantumarcade.games.arena.weapons import GRENADE, Strike
from quantumarcade.sound import Sound
from quantumarcade.text import tr
from quantumarcade.widgets.kit.art import stamp
from quantumarcade.widgets.kit.part import Layer, Part
from quantumarcade.widgets.motion import Motion
from quantumarcade.widgets.paint import Painter, grown, text_width
from quantumarcade.widgets.speech import announce

_ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


@dataclass(frozen=True)
class Marks:
    """What is drawn on the ground for the turn in hand."""

    home: Cell | None = None  # where the mover began it
    steps: tuple[Cell, ...] = ()  # where a click moves to
    targets: tuple[Cell, ...] = ()  # where a click aims
    strike: Strike | None = None


class Field(Part):
    chosen = Signal(object)  # a Cell

    def __init__(self) -> None:
        super().__init__(None, tr("Field"))
        self.battle: Battle | None = None
        self.figures: tuple[Figure, ...] = ()
        self.marks = Marks()
        self.tags: dict[int, tuple[str, str]] = {}  # by seat: a few words under the fighter, and their colour
        self.barrage: Barrage | None = None
        self.cell: Cell | None = None  # under the pointer or the keyboard's cursor
        self.motion = Motion(self, self._update_moving)
        self._walk: tuple[int, Cell] | None = None  # who, and from where
        self._land = Layer(self, self._paint_land)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def ground(self) -> Ground:
        return Ground(self.area)

    def show_battle(self, battle: Battle) -> None:
        """For its land and its storm."""
        if self.battle is None or (battle.field, battle.round) != (self.battle.field, self.battle.round):
            self.redraw()
        self.battle = battle

    def show_turn(self, shown: tuple[Figure, ...], marks: Marks, tags: dict[int, tuple[str, str]]) -> None:
        if marks != self.marks or len(shown) != len(self.figures):
            self.redraw()
        for old, new in zip(self.figures, shown, strict=False):
            if (old, self.tags.get(old.seat)) != (new, tags.get(new.seat)):
                for cell in (old.cell, new.cell):
                    self.update_area(figures.room_round(self.ground.centre(cell)).adjusted(-20, 0, 20, 16))
        self.figures = shown
        self.marks = marks
        self.tags = tags

    def play(self, walk: tuple[int, Cell] | None = None, barrage: Barrage | None = None) -> None:
        self._walk = walk
        self.barrage = barrage
        self.motion.play(barrage.milliseconds if barrage else 350, wanted=bool(walk or barrage))
        if barrage:
            hits = (landing for landing, shot in zip(barrage.landings, barrage.shots, strict=True) if shot)
            self.motion.sound_at(hits, Sound.TICK)
        elif walk:
            self.motion.sound_at([0.9])
        self.update()

    def seat_at(self, at: QPoint) -> int | None:
        """Of a point of the screen."""
        cell = self.ground.cell_at(self.to_units(QPointF(self.mapFromGlobal(at)))) if self.isVisible() else None
        return next((each.seat for each in self.figures if each.cell == cell and each.health), None)

    def _update_moving(self) -> None:
        strike = self.barrage.landed.attack.strike if self.barrage else None
        cells = [self._walk[1], self.figures[self._walk[0]].cell] if self._walk and self.figures else []
        if strike:
            cells = [strike.origin, strike.target, *(self.figures[seat].cell for seat in strike.victims)]
        room = QRectF()
        for cell in cells:
            room = room.united(figures.room_round(self.ground.centre(cell)))
        reach = room.width() / 4
        self.update_area(room.adjusted(-reach, -reach - 20, reach, 60))

    # Painting

    def _paint_land(self, painter: Painter) -> None:
        assert self.battle
        draw_land(painter, self.ground, self.battle.field)
        draw_storm(painter, self.ground, self.battle.round)

    def paint_still(self, painter: Painter) -> None:
        if self.battle is None:
            return
        ground = self.ground
        marks = self.marks
        self._land.draw(painter, (self.battle.field, self.battle.round))
        for cell in marks.steps:
            painter.box(grown(ground.tile(cell), -4), 8, "shine/24", "shine/85", 2)
        for cell in marks.targets:
            painter.box(grown(ground.tile(cell), -9), 12, None, "bright_mix", 2, dashed=True)
        if marks.home:
            painter.use("card_ink/35", "shine", 2, dashed=True)
            painter.drawEllipse(ground.centre(marks.home) + QPointF(0, 20), 22, 7)
        if marks.strike:
            self._paint_aim(painter, marks.strike)

    def _paint_aim(self, painter: Painter, strike: Strike) -> None:
        ground = self.ground
        start = ground.centre(strike.origin)
        end = self._end_of(strike)
        line = QLineF(start, end)
        if strike.weapon == GRENADE:
            for cell in strike.area:
                painter.box(grown(ground.tile(cell), -2), 6, "bright_bad/38")
            arc = QPainterPath(start)
            arc.quadTo(line.center() - QPointF(0, 0.6 * line.length()), end)
            painter.curve(arc, "paper", 2.5, dashed=True)
            return
        aside = QPointF(line.dy(), -line.dx()) * (26 / line.length())
        painter.use("bright_mix/28", "paper/85", 1.5, dashed=True)
        painter.drawPolygon(QPolygonF([start, end + aside, end - aside]))

    def _end_of(self, strike: Strike) -> QPointF:
        """A rifle's pellets fly on to the last fighter in their line."""
        hit = [cell for cell in strike.area if any(self.figures[seat].cell == cell for seat in strike.victims)]
        return self.ground.centre(strike.target if strike.weapon == GRENADE or not hit else hit[-1])

    def _place(self, figure: Figure) -> QPointF:
        end = self.ground.centre(figure.cell)
        if self._walk and self._walk[0] == figure.seat:
            start = self.ground.centre(self._walk[1])
            return start + (end - start) * self.motion.part()
        return end

    def paint_live(self, painter: Painter) -> None:
        marks = self.marks
        progress = self.motion.progress
        barrage = self.barrage if progress < 1 else None
        if self.cell and (self.cell in (*marks.steps, *marks.targets) or (self.hasFocus() and marks.steps)):
            painter.box(grown(self.ground.tile(self.cell), -3), 8, "shine/22", "shine", 3.5)
        near = [each for each in self.figures if self.is_dirty(grown(figures.room_round(self._place(each)), 24))]
        healths = {each.seat: each.health - (barrage.damage(each.seat, progress) if barrage else 0) for each in near}
        for figure in sorted(near, key=lambda each: (each.health > 0, each.cell[1])):
            if marks.strike and figure.seat in marks.strike.victims:
                figures.draw_sights(painter, self._place(figure))
            figures.draw_fighter(painter, self._place(figure), figure, healths[figure.seat])
        for figure in near:
            at = self._place(figure)
            figures.draw_health(painter, at + QPointF(0, max(0, 60 - at.y())), figure, healths[figure.seat])
            below = QPointF(at.x(), min(at.y() + 44, self.area.bottom() - 13))
            if barrage and barrage.landed.pellets and figure.seat in barrage.landed.attack.strike.victims:
                bit = barrage.landed.attack.strike.victims.index(figure.seat)
                hits = tuple(bool(shot >> bit & 1) for shot in barrage.arrived(progress))
                stamp(painter, below, 176, _paint_tally, hits, len(barrage.shots))
            elif tag := self.tags.get(figure.seat):
                stamp(painter, below, text_width(tag[0], 15, heavy=True) + 30, _paint_tag, *tag)
        if barrage:
            strike = barrage.landed.attack.strike
            victims = [self._place(self.figures[seat]) for seat in strike.victims]
            barrage.draw(painter, progress, self.ground.centre(strike.origin), self._end_of(strike), victims)

    # The pointer and the keys

    def _point_at(self, cell: Cell | None) -> None:
        if cell == self.cell:
            return
        for each in filter(None, (cell, self.cell)):
            self.update_area(self.ground.tile(each))
        self.cell = cell
        is_open = cell in (*self.marks.steps, *self.marks.targets)
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_open else Qt.CursorShape.ArrowCursor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self.ground.cell_at(self.to_units(event.position())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self.cell and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(self.cell)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.battle and event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._point_at(self.cell or self.figures[self.battle.mover].cell)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()

    def _cell_in_words(self, battle: Battle, cell: Cell) -> str:
        field = battle.field
        facts = (
            (tr("water"), field.is_water(cell)),
            (tr("crate"), field.is_crate(cell)),
            (tr("cover"), field.is_open(cell) and field.gives_cover(cell)),
            (tr("storm"), in_storm(cell, battle.round)),
            (tr("in reach"), cell in (*self.marks.steps, *self.marks.targets)),
        )
        names = (each.side.name for each in self.figures if each.cell == cell and each.health)
        return ", ".join([cell_name(cell), *names, *(fact for fact, holds in facts if holds)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.battle and event.key() in _ARROWS:
            x, y = self.cell or self.figures[self.battle.mover].cell
            across, down = _ARROWS[event.key()]
            cell = (min(WIDTH - 1, max(0, x + across)), min(HEIGHT - 1, max(0, y + down)))
            self._point_at(cell)
            announce(self, self._cell_in_words(self.battle, cell))
        elif self.cell and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(self.cell)
        else:
            super().keyPressEvent(event)


def _paint_tag(painter: Painter, text: str, role: str) -> None:
    pill = QRectF(0, 0, text_width(text, 15, heavy=True) + 22, 24)
    pill.moveCenter(QPointF())
    painter.box(pill, 12, "card_ink/92", role, 1.6)
    painter.text(pill, text, 15, role, heavy=True)


def _paint_tally(painter: Painter, hits: tuple[bool, ...], count: int) -> None:
    painter.box(QRectF(-8 * count - 5, -12, 16 * count + 10, 24), 12, "card_ink/92", "bright_mix", 1.6)
    for place in range(count):
        centre = QPointF(16 * place - 8 * count + 8, 0)
        if place >= len(hits):
            painter.disc(centre, 2, "shine/45")
        elif hits[place]:
            painter.disc(centre, 6.5, "paper>bright_mix")
        else:
            painter.disc(centre, 5, None, "shine/80", 1.5)
