"""An attack in flight. A pellet is one of the job's deciding shots. A classic attack has one missile."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF

from quantumarcade.games.arena.events import AttackLanded
from quantumarcade.games.arena.weapons import GRENADE
from quantumarcade.widgets.kit.art import draw_glow, draw_star, stamp
from quantumarcade.widgets.paint import Painter

# Shares of the whole time.
_FLIGHT = 0.2
_LAST_LANDS = 0.86
_BURST = 0.1
_WIDE = 46  # how far a miss passes by


@dataclass(frozen=True)
class Barrage:
    landed: AttackLanded

    @property
    def milliseconds(self) -> int:
        return 2000 if self.landed.pellets else 900

    @property
    def shots(self) -> tuple[int, ...]:
        return self.landed.pellets or (sum(1 << bit for bit, wound in enumerate(self.landed.wounds) if wound.damage),)

    @property
    def landings(self) -> list[float]:
        count = len(self.shots)
        return [
            _LAST_LANDS - (_LAST_LANDS - _FLIGHT) * (count - 1 - index) / max(1, count - 1) for index in range(count)
        ]

    def arrived(self, progress: float) -> tuple[int, ...]:
        return self.shots[: sum(each <= progress for each in self.landings)]

    def damage(self, seat: int, progress: float) -> int:
        """So far."""
        for bit, wound in enumerate(self.landed.wounds):
            if wound.seat == seat:
                hits = sum(shot >> bit & 1 for shot in self.arrived(progress))
                return hits if self.landed.pellets else hits * wound.damage
        return 0

    def draw(self, painter: Painter, progress: float, start: QPointF, end: QPointF, victims: list[QPointF]) -> None:
        """Every pellet looks the same until it is most of the way there."""
        line = QLineF(start, end)
        aside = QPointF(line.dy(), -line.dx()) / max(1, line.length())
        lift = 0.3 * line.length() if self.landed.attack.strike.weapon == GRENADE else 0
        flight = _FLIGHT if self.landed.pellets else _LAST_LANDS
        for index, (shot, landing) in enumerate(zip(self.shots, self.landings, strict=True)):
            flown = 1 + (progress - landing) / flight
            scatter = (-1) ** index * (4 + index % 3 * 4)
            if 0 < flown < (1 if shot else 1.25):
                swerve = 0 if shot else math.copysign(_WIDE, scatter) * max(0, (flown - 0.5) / 0.5) ** 2
                height = QPointF(0, lift * math.sin(math.pi * min(1, flown)))
                at = start + (end - start) * flown + aside * (scatter * flown + swerve) - height
                stamp(painter, at, 44, _paint_pellet, bool(shot) or flown < 0.75)
            if 0 < flown < 0.3:
                stamp(painter, start + (end - start) * (48 / max(48, line.length())), 50, _paint_spark, 16)
            if 0 <= (age := (progress - landing) / _BURST) < 1:
                for bit, victim in enumerate(victims):
                    if shot >> bit & 1:
                        stamp(
                            painter,
                            victim + aside * scatter,
                            70,
                            _paint_spark,
                            4 * round(4 + 3 * math.sin(math.pi * age)),
                        )


def _paint_pellet(painter: Painter, is_live: bool) -> None:
    if is_live:
        draw_glow(painter, QPointF(), 21, "bright_mix", 85)
    painter.disc(QPointF(), 7.5, "paper>bright_mix" if is_live else "card_ink", "gold-30" if is_live else "shine", 1.8)


def _paint_spark(painter: Painter, radius: float) -> None:
    draw_star(painter, QPointF(), radius, "bright_mix", 8, 0.45)
    draw_star(painter, QPointF(), radius * 0.6, "shine", 8, 0.5)
