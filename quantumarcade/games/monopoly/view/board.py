"""The ring of squares, with the merchants and their ghosts."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent

from quantumarcade.games.monopoly.boards import SQUARES
from quantumarcade.games.monopoly.squares import SQUARE_NAMES, address
from quantumarcade.games.monopoly.view import art
from quantumarcade.games.monopoly.view.art import Plot
from quantumarcade.games.monopoly.view.ghosts import Ghost, Journey
from quantumarcade.games.monopoly.view.ring import Ring
from quantumarcade.sound import Sound, play_gate
from quantumarcade.text import percent, tr
from quantumarcade.widgets.kit.art import draw_star, on_circle
from quantumarcade.widgets.kit.part import Layer, Part
from quantumarcade.widgets.motion import Motion, Tween
from quantumarcade.widgets.paint import Painter, grown

_SURE = 0.999
_LANDED = 0.25  # of a landing's time. The rest shows what it paid
_LANDING_MS = 1700


@dataclass(frozen=True)
class Landing:
    """Where the measurement put one merchant, and what that paid."""

    seat: int
    square: int
    text: str
    is_good: bool


@dataclass(frozen=True)
class Standing:
    """The board between two journeys."""

    plots: tuple[Plot, ...] = ()
    squares: Mapping[int, int] = field(default_factory=dict)  # by seat: where each merchant stands
    initials: tuple[str, ...] = ()  # by seat
    offers: tuple[tuple[str, int], ...] = ()  # by square: what the viewer would get there, and its sign

    def in_words(self) -> str:
        lines = []
        for square, plot in enumerate(self.plots):
            owner = "" if plot.owner is None else tr("owned by {initial}", initial=self.initials[plot.owner])
            chest = plot.chest and tr("chest {sum}", sum=plot.chest)
            here = [
                tr("{initial} is here", initial=self.initials[seat])
                for seat, at in self.squares.items()
                if at == square
            ]
            facts = (plot.detail, owner, chest, *here, self.offers[square][0] if self.offers else "")
            lines.append(f"{tr(SQUARE_NAMES[square])} {address(square)}: {', '.join(filter(None, facts))}.")
        return " ".join(lines)


class Board(Part):
    """A merchant who has a journey stands where it leads, and the others where the round found them."""

    pointed = Signal()
    pressed = Signal()
    stepped = Signal()  # another gate of the followed journey acts, or the last has

    def __init__(self) -> None:
        super().__init__(None, tr("Board"))
        self.middle_size = QSizeF(490, 340)
        self.standing = Standing()
        self.journeys: Mapping[int, Journey] = {}  # by seat
        self.square: int | None = None  # under the pointer
        self.acting: int | None = None  # the step of the followed journey
        self.followed: int | None = None  # the seat whose gates are heard
        self._marked: int | None = None
        self._after: Standing | None = None  # during a landing
        self._landings: Sequence[Landing] = ()
        self._scenery = Layer(self, self._paint_scenery)
        self._flight = Tween(self, self._follow_flight)
        self._landing = Motion(self, self._follow_landing)
        self._painted: list[QRectF] = []  # what moved in the last frame
        self.setMouseTracking(True)

    @property
    def ring(self) -> Ring:
        return Ring(self.area, self.middle_size)

    @property
    def is_flying(self) -> bool:
        return self._flight.progress < 1

    def set_middle(self, size: QSizeF) -> None:
        self.middle_size = size
        self._scenery.forget()
        self.redraw()

    def show_standing(self, standing: Standing) -> None:
        self._after = None
        self._landings = ()
        self._landing.play(0, wanted=False)
        self._stand(standing)

    def _stand(self, standing: Standing) -> None:
        if standing != self.standing:
            self.standing = standing
            self.setAccessibleDescription(standing.in_words())
            self.redraw()

    def show_journeys(
        self, journeys: Mapping[int, Journey], followed: int | None = None, milliseconds: int = 0
    ) -> None:
        """Without a time, they have ended. The followed seat's gates are heard."""
        self.journeys = journeys
        self.followed = followed
        self.acting = None
        self._flight.play(milliseconds, wanted=milliseconds > 0 and self.isVisible())

    def land(self, landings: Sequence[Landing], after: Standing) -> None:
        """The ghosts on show collapse, and then the board changes hands."""
        self._flight.finish()
        self._landings = landings
        self._after = after
        self._landing.play(_LANDING_MS)
        self._landing.sound_at([_LANDED], Sound.DROP)

    def finish_flight(self) -> None:
        self._flight.finish()

    def mark(self, square: int | None) -> None:
        if square != self._marked:
            for each in {square, self._marked} - {None}:
                self.update_area(grown(self.ring.tile(each or 0), 4))
            self._marked = square

    def _follow_flight(self) -> None:
        journey = self.journeys.get(self.followed) if self.followed is not None else None
        acting = journey.acting(self._flight.progress) if journey and self.is_flying else None
        self._update_figures()
        if acting != self.acting or (self._flight.is_playing and not self.is_flying):
            self.acting = acting
            if journey and acting is not None:
                play_gate(journey.steps[acting][0].gate)
            self.stepped.emit()

    def _follow_landing(self) -> None:
        if self._after and self._landing.progress >= _LANDED:
            self.journeys = {}
            self._stand(self._after)
        if self._landings:
            self.update()

    def _update_figures(self) -> None:
        """Only where ghosts were and are: a drag repaints little."""
        rooms = []
        ring = self.ring
        for seat, journey in self.journeys.items():
            start = self.standing.squares.get(seat, 0)
            for ghost in (Ghost(1, 0, start, start), *journey.ghosts(self._flight.progress)):
                rooms.append(QRectF(self._foot(ring, seat, ghost) - QPointF(74, 120), QSizeF(148, 150)))
        for room in (*self._painted, *rooms):
            self.update_area(room)
        self._painted = rooms

    # Painting

    def _paint_scenery(self, painter: Painter) -> None:
        ring = self.ring
        art.draw_board(painter, ring)
        for square in range(SQUARES):
            art.draw_scenery(painter, ring, square)

    def paint_still(self, painter: Painter) -> None:
        ring = self.ring
        self._scenery.draw(painter)
        for square, plot in enumerate(self.standing.plots):
            art.draw_plot(painter, ring, square, plot, self.standing.initials)
        for square, (text, sign) in enumerate(self.standing.offers):
            corner = ring.tile(square).topRight() + QPointF(-7 - art.pill_width(text, 16) / 2, 19)
            art.draw_pill(painter, corner, text, 16, ("paper", "bright_good", "bright_bad")[sign], "card_ink")

    def paint_live(self, painter: Painter) -> None:
        ring = self.ring
        if self._marked is not None:
            painter.box(grown(ring.tile(self._marked), -1), art.TILE_RADIUS, None, "card_ink", 7)
            painter.box(grown(ring.tile(self._marked), -1), art.TILE_RADIUS, None, "bright_mix", 4)
        for seat, square in self.standing.squares.items():
            if seat not in self.journeys:
                self._paint_ghost(painter, ring, seat, Ghost(1, 0, square, square))
            elif all(ghost.square != square for ghost in self.journeys[seat].ghosts(self._flight.progress)):
                self._paint_start(painter, ring, seat, square)
        for seat, journey in self.journeys.items():
            for ghost in journey.ghosts(self._flight.progress):
                self._paint_ghost(painter, ring, seat, self._collapsing(seat, ghost))
        if _LANDED <= self._landing.progress < 1:
            for landing in self._landings:
                self._paint_payment(painter, ring, landing)

    def _collapsing(self, seat: int, ghost: Ghost) -> Ghost:
        chosen = next((each.square for each in self._landings if each.seat == seat), None)
        if chosen is None:
            return ghost
        share = self._landing.progress / _LANDED
        size = ghost.size + ((ghost.square == chosen) - ghost.size) * share
        return Ghost(size, ghost.turn, ghost.square, ghost.square, vanishing=share * (ghost.square != chosen))

    def _foot(self, ring: Ring, seat: int, ghost: Ghost) -> QPointF:
        seats = len(self.standing.initials)
        start = ring.foothold(ghost.origin, seat, seats)
        end = ring.foothold(ghost.square, seat, seats)
        hop = 16 * math.sin(math.pi * ghost.travelled) * (ghost.origin != ghost.square)
        return start + (end - start) * ghost.travelled + QPointF(24 * ghost.aside, -hop)

    def _paint_ghost(self, painter: Painter, ring: Ring, seat: int, ghost: Ghost) -> None:
        foot = self._foot(ring, seat, ghost)
        tallest = (
            ring.pawn_height(ghost.origin) * (1 - ghost.travelled) + ring.pawn_height(ghost.square) * ghost.travelled
        )
        height = tallest * (0.36 + 0.64 * ghost.size)
        is_solid = ghost.chance > _SURE
        painter.setOpacity(1 - ghost.vanishing)
        art.draw_pawn(painter, foot, height, seat, self.standing.initials[seat], not is_solid)
        if not is_solid:
            art.draw_phase(painter, foot + QPointF(height * 0.26 + 11, -height * 0.74), ghost.turn)
        painter.setOpacity(1)
        if ghost.vanishing:
            for spark in range(8):
                centre = on_circle(foot - QPointF(0, 24), 8 + 26 * ghost.vanishing, 45 * spark)
                draw_star(painter, centre, 9 * math.sin(math.pi * ghost.vanishing), "shine", 4, 0.4)
        elif not (is_solid or self.is_flying or self._landings):
            art.draw_pill(painter, foot + QPointF(0, 2), percent(ghost.chance), 12, "card_ink", "paper")

    def _paint_start(self, painter: Painter, ring: Ring, seat: int, square: int) -> None:
        foot = ring.foothold(square, seat, len(self.standing.initials))
        painter.use("card_ink/45", "shine", 2, dashed=True)
        painter.drawEllipse(foot - QPointF(0, 4), 19, 6)
        if self.standing.offers:
            art.draw_pill(painter, foot - QPointF(0, 20), tr("From here"), 12, "card_ink", "paper")

    def _paint_payment(self, painter: Painter, ring: Ring, landing: Landing) -> None:
        """Merchants on one square have their amounts one above another."""
        share = (self._landing.progress - _LANDED) / (1 - _LANDED)
        rise = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(min(1, share * 4))
        row = [each for each in self._landings if each.square == landing.square].index(landing)
        plate = grown(ring.plate(landing.square), -1)
        banner = plate.translated(0, 8 - 8 * rise - plate.height() * row)
        painter.setOpacity(min(1, share * 8, (1 - share) * 8))
        painter.box(banner, 10, "bright_good" if landing.is_good else "bright_bad", "card_ink", 2)
        painter.text(grown(banner, -5), landing.text, 21, "card_ink", heavy=True)
        painter.setOpacity(1)

    # The pointer

    def _point_at(self, square: int | None) -> None:
        if square != self.square:
            self.square = square
            self.pointed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self.ring.square_at(self.to_units(event.position())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """For a touch screen too, which has no pointer to hover."""
        self.mouseMoveEvent(event)
        self.pressed.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()
