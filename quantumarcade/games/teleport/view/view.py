"""Teleport Roulette in the shared layout."""

from collections.abc import Sequence

from PySide6.QtWidgets import QStackedWidget

from quantumarcade.engine.events import Forfeit
from quantumarcade.games.teleport.circuits import (
    HELPER,
    MOST_GATES,
    PALETTE,
    Noise,
    arrow_after,
    qubit_of,
    teleportation,
)
from quantumarcade.games.teleport.events import HIDDEN
from quantumarcade.games.teleport.narrator import NARRATOR
from quantumarcade.games.teleport.risk import arrival_chance, arrival_chance_of_a_one
from quantumarcade.games.teleport.rules import Duel, Hop, Move, Phase, Read, Send
from quantumarcade.games.teleport.view import charts, words
from quantumarcade.games.teleport.view.ending import StatePath, sentence
from quantumarcade.games.teleport.view.pads import Pads
from quantumarcade.quantum.circuit import Circuit, Op, Ops
from quantumarcade.quantum.gates import GATES, Vector
from quantumarcade.text import tr
from quantumarcade.widgets.bench.setup import Block, Fixed, Hidden, Section, Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.dashboard import Dashboard
from quantumarcade.widgets.table.note import Note


def _send_block(turn: int, planned: bool) -> Block:
    gates = zip(teleportation(turn % 2, Noise()), words.SEND_STEPS, strict=True)
    return Block(
        tr("send\n{number}", number=turn + 1),
        (0, HELPER, 2),
        tuple(Fixed(op, True, tr(step)) for op, step in gates),
        tr("A send is eight gates. Click the block to open or close it, and a gate to learn its part."),
        planned,
    )


def _played_gate(gate: str, wire: int, was_glimpsed: bool) -> Fixed | Hidden:
    if gate == HIDDEN:
        return Hidden((wire,), tr("A hidden gate: one of H, T, X, Y and Z."))
    if was_glimpsed:
        return Fixed(Op(gate, wire), True, tr("Ringed: both players have seen this gate."), ringed=True)
    return Fixed(Op(gate, wire), True, tr("Its owner's rival did not see this gate."))


def _turn_section(turn: int, hop: Hop) -> Section:
    wire = qubit_of(turn % 2)
    gates = (_played_gate(gate, wire, place == hop.glimpse) for place, gate in enumerate(hop.gates))
    return (*gates, _send_block(turn, planned=False))


class View(Dashboard[Duel]):
    labels_marks_on_top = True

    def __init__(self) -> None:
        self.pads = Pads()
        self.ending = StatePath()
        self._pages = QStackedWidget()
        self._pages.addWidget(self.pads)
        self._pages.addWidget(self.ending)
        super().__init__(self._pages, NARRATOR)
        self._fidelity_wanted = False
        self.ending.stepped.connect(lambda: self._show_fidelity(False))

    @property
    def _draft(self) -> str:
        return "".join(op.gate for op in self.bench.draft.shown)

    def _risk(self, added: int) -> tuple[float, float]:
        duel = self.scene.seen
        counts = duel.gate_counts + ((added,) if duel.phase is Phase.CHOOSING else ())
        return arrival_chance(duel.noise, counts), arrival_chance_of_a_one(duel.noise, counts)

    def draw_scene(self) -> None:
        self.pads.show_scene(self.scene)
        if self.pads.flight.is_playing or not self.scene.seen.is_over:
            self._pages.setCurrentWidget(self.pads)

    def draw_settled(self) -> None:
        scene = self.scene
        duel = scene.seen
        self._fidelity_wanted = False
        self.pads.describe()
        if duel.is_over:
            self.ending.show_duel(duel)
            self._pages.setCurrentWidget(self.ending)
        helper = Wire("q1", tr("helper"), tr("Entangled with the receiver in each send, to carry the state across."))
        self.bench.set_up(
            Setup(
                (Wire("q0", scene.sides[0].name), helper, Wire("q2", scene.sides[1].name)),
                (*(_turn_section(turn, hop) for turn, hop in enumerate(duel.hops)), ()),
                ((_send_block(len(duel.hops), planned=True),),) if self.shows_a_choice else (),
                tuple(map(Tile, PALETTE)),
                self.why_locked(),
                self._refusal,
                first_wire=qubit_of(duel.mover),
                dials_heading=tr("before you send") if scene.can_move else "",
            )
        )

    def _refusal(self, ops: Ops) -> str:
        wire = qubit_of(self.scene.seen.mover)
        if any(op.target != wire for op in ops):
            return tr("The state is on your own wire, q{wire}. Drop gates there.", wire=wire)
        return tr("Five gates is the most for one turn.") if len(ops) > MOST_GATES else ""

    def draw_draft(self) -> None:
        scene = self.scene
        duel = scene.seen
        arrow = None if HIDDEN in duel.gates else arrow_after(duel.gates + self._draft)
        self.pads.show_qubit(arrow, self._risk(len(self._draft)))
        # A planned send is left out: it would show a 0 on the wire of a player who is asked what the qubit is.
        dials: list[Vector | None] = [(0, 0, 1)] * 3
        dials[qubit_of(len(duel.hops) % 2)] = arrow
        self.bench.show_dials(dials)
        used = len(self.bench.draft.shown)
        self.bench.status.setText(tr("{used} of 5 gates this turn", used=used) if scene.can_move else "")
        self.show_status(*words.status(duel, scene.sides[duel.mover], scene.can_move))

    def note(self) -> Note:
        duel = self.scene.seen
        edit = self.bench.draft.edit
        if self.scene.event(Forfeit):
            return Note(tr("Cut short"), tr("The game was not played to its end, so hidden gates stay hidden."))
        if duel.is_over:
            return Note(tr("The state's path"), sentence(duel, self.ending.step))
        if edit:
            old, new = (f"{self._risk(len(ops))[0]:.1%}" for ops in (edit.baseline, edit.after))
            if edit.index is not None and HIDDEN in duel.gates:
                gate = GATES[edit.after[edit.index].gate]
                effect = f"{gate.label}: {tr(gate.meaning)}"
            else:
                known = tuple(Op(gate, qubit_of(duel.mover)) for gate in duel.gates.replace(HIDDEN, ""))
                effect = self.bench.explain(Circuit(3, known), lambda _: tr("the qubit"))
            points = duel.points(duel.mover) + len(edit.after)
            cost = tr("Points: {points}. Chance to arrive: {old} → {new}.", points=points, old=old, new=new)
            return Note(tr("What that does"), f"{effect} {cost}")
        if duel.phase is Phase.SENDING:
            text = tr(
                "The real shots would give hidden gates away, so the chart shows a twin with the same number of gates."
            )
            return Note(tr("Why a test run"), text)
        if duel.hops and HIDDEN in duel.hops[-1].gates:
            return Note(
                tr("Reading the gates"),
                tr("X and Y swap 0 and 1. Z and T leave them alone. H makes a toss-up. But what were the hidden ones?"),
            )
        text = tr("Each gate earns a point, but adds noise to every later send. Your rival sees one of your gates.")
        return Note(tr("The trade"), text)

    def chart(self) -> Chart:
        duel = self.scene.seen
        shots = self.shots
        if duel.is_over and not self._fidelity_wanted:
            turn = max(0, self.ending.step.turn)
            if turn < len(duel.hops):
                return charts.real_chart(duel, turn)
            shots = self.scene.shots
        if shots is None or self._fidelity_wanted:
            is_planning = duel.phase is Phase.CHOOSING and not self.scene.ending
            return charts.fidelity_chart(duel, len(self._draft) if is_planning else None)
        if duel.phase in (Phase.MEASURING, Phase.MEASURED):
            return charts.verdict_chart(shots, duel.mover, self.scene.sides)
        return charts.twin_chart(duel, shots)

    def chart_actions(self) -> Sequence[Action]:
        if not self.scene.seen.is_over:
            return self.chart_switch(tr("Fidelity"))
        text = tr("Real shots") if self._fidelity_wanted else tr("Fidelity")
        return (Action("fidelity", text, lambda: self._show_fidelity(not self._fidelity_wanted)),)

    def _show_fidelity(self, wanted: bool) -> None:
        self._fidelity_wanted = wanted
        self.refresh()

    def game_actions(self) -> Sequence[Action]:
        can_move = self.scene.can_move
        return (
            Action("send", tr("Send"), self._send, True, can_move, tr("Teleport the qubit to your rival.")),
            Action(
                "measure",
                tr("Measure"),
                self._measure,
                False,
                can_move,
                tr("End the game: you win if most shots read 1, and lose if most read 0."),
            ),
        )

    def _send(self) -> None:
        self.move_chosen.emit(str(Send("".join(op.gate for op in self.bench.finished_ops()))))

    def _measure(self) -> None:
        if self.bench.finished_ops() and self.scene.seen.hops:
            self.refuse(tr("You can't measure after adding gates, or X would always win. Take them off first."))
        else:
            self.move_chosen.emit(str(Read()))

    def gates_of(self, move: Move) -> Ops:
        if isinstance(move, Read):
            return ()
        wire = qubit_of(self.scene.seen.mover)
        return tuple(Op(gate, wire) for gate in move.gates)

    def perform(self, move: Move) -> None:
        self.place_gates(move)
        self.panel.buttons.press("send" if isinstance(move, Send) else "measure")
