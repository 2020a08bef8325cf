"""The classic rules on the table. Only the send in hand is on the wire; the notepad has the earlier ones."""

from dataclasses import replace
from itertools import chain

from quantumarcade.engine.events import Forfeit
from quantumarcade.engine.scene import Scene
from quantumarcade.errors import BadInput
from quantumarcade.games.teleport.circuits import MOST_GATES, PALETTE, Noise, arrow_after, turn_ops
from quantumarcade.games.teleport.classic import Duel, Hop, Phase
from quantumarcade.games.teleport.events import HIDDEN, QubitMeasured, QubitSent, SendArrived, SendLost
from quantumarcade.games.teleport.risk import arrival_chance, arrival_chance_of_a_one
from quantumarcade.games.teleport.view import classic_charts as charts
from quantumarcade.games.teleport.view.chamber import Act, Pods, Stamp
from quantumarcade.games.teleport.view.host import Host, letters
from quantumarcade.games.teleport.view.line import Line
from quantumarcade.games.teleport.view.signs import Progress, Sign
from quantumarcade.games.teleport.view.stands import Player
from quantumarcade.quantum.circuit import Circuit, Op, Ops
from quantumarcade.quantum.explain import explain_gate, ket
from quantumarcade.quantum.gates import GATES, Vector
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import percent, tr, tr_plural
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.setup import Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.table.note import Note

_ACTS = {QubitSent: Act.PAIR, SendArrived: Act.HOP, SendLost: Act.BURST, QubitMeasured: Act.SNAP}


def _before_the_result(scene: Scene[Duel]) -> Duel:
    """A duel's end uncovers the hidden gates, so they are covered again."""
    duel = scene.seen
    hops = tuple(hop.blanked(own=turn % 2 == scene.viewer) for turn, hop in enumerate(duel.hops))
    return replace(duel, hops=hops, phase=Phase.MEASURING if duel.phase is Phase.MEASURED else Phase.SENDING)


class ClassicHost(Host):
    gates_inside = 8

    def __init__(self, scene: Scene[Duel], is_revealing: bool) -> None:
        super().__init__(scene, is_revealing)
        self.duel = _before_the_result(scene) if is_revealing else scene.seen

    @property
    def _is_choosing(self) -> bool:
        return self.duel.phase is Phase.CHOOSING and not self.scene.ending

    def act(self) -> Act | None:
        return next((act for kind, act in _ACTS.items() if self.scene.event(kind)), None)

    def progress(self) -> Progress:
        return Progress(tr("Send {number}", number=self.duel.send_number), tr("Whoever's send fails loses."))

    def player(self, seat: int) -> Player:
        is_due = seat == self.duel.mover and not self.is_over
        mood = self.remark(seat).mood
        return Player(self.scene.sides[seat], seat, self.duel.points(seat), 0, "", is_due, mood, self.habit(seat))

    def line(self) -> Line:
        duel = self.duel
        cards = "" if duel.phase in (Phase.CHOOSING, Phase.MEASURING, Phase.MEASURED) else duel.hops[-1].gates
        earlier = duel.gates[: len(duel.gates) - len(cards)]
        start = "?" if HIDDEN in earlier else ket(arrow_after(earlier))[1:-1] or "ψ"
        return Line(self.scene.sides, duel.mover, start, MOST_GATES, cards, has_repairs=False)

    def setup(self, locked: str) -> Setup:
        return Setup(
            (Wire("", full_name=tr("The qubit")),),
            palette=tuple(map(Tile, PALETTE)),
            locked=locked,
            refusal=lambda ops: tr("Five gates is the most for one turn.") if len(ops) > MOST_GATES else "",
            slots=MOST_GATES,
        )

    def whole_circuit(self) -> Ops:
        if HIDDEN in self.duel.gates:
            raise BadInput(tr("The game was not played to its end, so hidden gates stay hidden."))
        return tuple(chain(*(turn_ops(turn % 2, hop.gates, Noise()) for turn, hop in enumerate(self.duel.hops))))

    def pods(self, cards: str) -> Pods:
        duel = self.duel
        pods = Pods(self.left, duel.mover, duel.mover, self.dial(cards), has_bits=False)
        if measured := self.scene.event(QubitMeasured):
            bit = int(measured.ones > measured.zeros)
            text = tr("Tied") if measured.ones == measured.zeros else tr("Mostly {bit}", bit=bit)
            return replace(pods, verdict=Stamp(text, "bright_good" if bit else "bright_bad"))
        if self.is_revealing:
            return replace(pods, holder=None if self.scene.event(SendLost) else 1 - duel.mover)
        is_open = not self.scene.ending
        return replace(
            pods, has_pair=is_open and duel.phase is Phase.SENDING, is_scanned=is_open and duel.phase is Phase.MEASURING
        )

    def _risk(self, added: int) -> tuple[float, float]:
        """The chance that a 1 arrives, which can fade to 0, and that of the twin."""
        counts = self.duel.gate_counts + ((added,) if self.duel.phase is Phase.CHOOSING else ())
        return arrival_chance_of_a_one(self.duel.noise, counts), arrival_chance(self.duel.noise, counts)

    def signs(self, cards: str) -> list[Sign]:
        target = tr_plural("Send with {count} point", "Send with {count} points", self.duel.target)
        chances = "–".join(dict.fromkeys(map(percent, self._risk(len(cards)))))
        return [
            Sign(tr("To win"), text=tr("Measure it while it is 1")),
            Sign(tr("Or to win"), text=target),
            Sign(tr("This send arrives"), "bright_phase", text=chances),
        ]

    def page(self, cards: str) -> tuple[Hop, ...]:
        return self.duel.hops

    def dial(self, cards: str) -> Vector | None:
        return None if HIDDEN in self.duel.gates else arrow_after(self.duel.gates + cards)

    def status(self) -> tuple[str, str]:
        duel = self.duel
        mover = self.scene.sides[duel.mover]
        if duel.phase is Phase.SENDING:
            return tr("Sending"), tr("The whole game runs again, with noise. One secret shot decides…")
        if duel.phase is Phase.MEASURING:
            return tr("Measuring"), tr("{name} bet that most shots will read 1…", name=mover.name)
        headline = tr("Your turn") if mover.is_you else tr("{name} to play", name=mover.name)
        if not self.scene.can_move:
            return headline, tr("Choosing a move…") if mover.is_elsewhere else tr(
                "Pass the screen, then press Show my gates."
            )
        if not duel.hops:
            return headline, tr(
                "Add up to five secret gates, for a point each, and send. If your rival measures a 1, you lose."
            )
        return headline, tr(
            "Think that the qubit is now 1? Measure to win. If not, add gates for points and send it on."
        )

    def note(self, cards: str, edit: Edit | None) -> Note:
        duel = self.duel
        if self.scene.event(Forfeit):
            return Note(tr("Cut short"), tr("The game was not played to its end, so hidden gates stay hidden."))
        if edit is None or edit.index is None:
            return Note()
        op = edit.after[edit.index]
        points = duel.points(duel.mover) + len(cards)
        title = tr_plural("That makes {count} point", "That makes {count} points", points)
        if HIDDEN in duel.gates:
            return Note(title, f"{op.label}: {tr(GATES[op.gate].meaning)}")
        earlier = Circuit(1, tuple(Op(gate, 0) for gate in duel.gates + letters(edit.after[: edit.index])))
        return Note(title, explain_gate(earlier, op, PALETTE, lambda _: tr("the qubit")))

    def chart(self, cards: str, shots: Shots | None) -> Chart:
        duel = self.duel
        if shots is None:
            return charts.fidelity_chart(duel, len(cards) if self._is_choosing else None)
        if duel.phase in (Phase.MEASURING, Phase.MEASURED):
            return charts.verdict_chart(shots, duel.mover, self.scene.sides)
        return charts.twin_chart(duel, shots)
