"""A first game's lessons, one idea at a time. They show one gate at work, and never the way to 16."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from quantumarcade.engine.scene import Scene
from quantumarcade.games.blackjack import events as classic
from quantumarcade.games.blackjack.cards import VALUE_QUBITS, VALUES
from quantumarcade.games.blackjack.hand import DEALER_MINIMUM, TARGET
from quantumarcade.games.blackjack.odds import DeckOdds
from quantumarcade.games.blackjack.run import events as run
from quantumarcade.games.blackjack.run.pay import daring_of
from quantumarcade.games.blackjack.view.classic_host import ClassicHost
from quantumarcade.games.blackjack.view.hosts import Host, wire_name
from quantumarcade.games.blackjack.view.run_host import RunHost
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.text import tr
from quantumarcade.widgets.bench.setup import Tile


class Target(Enum):
    NOTHING = auto()
    WIRE = auto()  # from a card
    HIT = auto()
    CHIPS = auto()
    PAY = auto()


@dataclass(frozen=True)
class Lesson:
    text: str
    target: Target = Target.NOTHING
    gate: Op | None = None


def _hands_played(scene: Scene[Any]) -> int:
    return len(scene.all_events(run.HandEnded)) + len(scene.all_events(classic.HandEnded))


def has_learnt_all(scene: Scene[Any], host: Host) -> bool:
    """Only a run's guide counts, since the classic modes have no chips and no flush to teach."""
    return isinstance(host, RunHost) and (_hands_played(scene) >= 4 or host.run.table > 0)


def lesson_for(scene: Scene[Any], host: Host, cards: tuple[Tile, ...], draft: Ops) -> Lesson | None:
    if isinstance(host, ClassicHost) and host.table.mode.scrambles:
        return None  # the sign would hide what the caption says of the scramble and of par
    hands = _hands_played(scene)
    is_first_card = len(host.spread.player) == 1
    if hands == 0:
        return _first_hand(host, cards, draft, is_first_card)
    if not isinstance(host, RunHost) or host.run.table:
        return None
    if daring_of(host.run, draft):
        text = tr("Daring! When your gates aim at 16 but may bust, each 10% of that risk adds 1 to the multiplier.")
        return Lesson(text, Target.PAY)
    if draft or not is_first_card:
        return None
    if hands == 1:
        return Lesson(tr("Each gate that you don't use raises this hand's pay. Is a safer card worth one?"), Target.PAY)
    if hands == 2:
        return Lesson(
            tr("Cards all of one suit are a flush, and pay double. Each suit wire shows the reading it needs.")
        )
    return Lesson(tr("Reach the flag before the hands run out, or the run is over."), Target.CHIPS)


def _first_hand(host: Host, cards: tuple[Tile, ...], draft: Ops, is_first_card: bool) -> Lesson | None:
    if not is_first_card:
        if host.spread.held >= DEALER_MINIMUM:
            return Lesson(tr("Over 16 is a bust. Stand makes the dealer draw. Each button shows its odds."))
        return Lesson(
            tr("Each card has fresh wires. |0⟩ and |1⟩ are sure; |+⟩ and |−⟩ read 50/50 unless a gate turns them.")
        )
    if draft:
        return Lesson(
            tr("The chart shows what you may draw. Try other gates, and press Hit when you like it."), Target.HIT
        )
    gate = _example(host, cards)
    if gate is None:
        return Lesson(tr("Get close to 16. A card is worth 3, plus each wire that reads 1. Gates change the wires."))
    text = tr(
        "Get close to 16. A card is worth 3, plus each wire that reads 1. Try {gate} on the {wire} wire.",
        gate=gate.label,
        wire=wire_name(gate.target),
    )
    return Lesson(text, Target.WIRE, gate)


def _example(host: Host, cards: tuple[Tile, ...]) -> Op | None:
    """An H or an X that moves the odds, and does the least harm. In the classic modes, such an H is always on par."""
    plain = host.odds(())
    tries = [tile.op(qubit) for tile in cards for qubit in VALUE_QUBITS if tile.op().name in ("h", "x")]
    odds = {gate: host.odds((gate,)) for gate in tries}
    moving = [
        gate for gate in tries if any(abs(odds[gate].of_value(each) - plain.of_value(each)) > 1e-6 for each in VALUES)
    ]
    return max(moving, key=lambda gate: _promise(odds[gate], host.spread.held), default=None)


def _promise(odds: DeckOdds, held: int) -> float:
    """Totals count for more the nearer they are to 16, and a bust for nothing."""
    return round(sum(odds.of_value(each) * (held + each) ** 3 for each in VALUES if held + each <= TARGET), 3)
