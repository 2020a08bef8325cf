"""The one layout that every game fills: stage, side panel, bench and histogram."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from quantumarcade.engine.events import Events
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.rules import SecretTurn, Seen
from quantumarcade.engine.scene import Scene
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import tr
from quantumarcade.widgets.bench.bench import Bench
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.charts.histogram import Histogram
from quantumarcade.widgets.controls import Action, icon_button, splitter
from quantumarcade.widgets.speech import announce
from quantumarcade.widgets.table.side_panel import Note, SidePanel

_HEIGHT = 680  # of both rows, on a 1366 × 768 screen
_BENCH_HEIGHT = 312  # of the lower one


@dataclass(frozen=True)
class Takeover:
    """What the tab shows in place of the game's own controls: Retry, Rematch, Skip."""

    actions: Sequence[Action] | None = None
    chart_actions: Sequence[Action] | None = None
    note: Note | None = None
    headline: str = ""  # replaces the game's own, and its prompt


@dataclass(frozen=True)
class Cue:
    """A button that holds up a measurement or a bot's move, so that people can look at the table first."""

    label: str
    seats: tuple[int, ...]  # it shows only if a person has one of these


class GameView(QWidget, Generic[Seen]):
    """A subclass says what to show, from `scene` and the bench's draft alone."""

    move_chosen = Signal(str)
    trial_wanted = Signal(object)  # a Measure that decides nothing
    trial_dropped = Signal()
    guide_finished = Signal()
    workshop_wanted = Signal()

    scene: Scene[Seen]

    def __init__(self, stage: QWidget, narrator: Narrator) -> None:
        super().__init__()
        self.narrator = narrator
        self.shots: Shots | None = None
        self.noisy = False  # the chosen backend makes errors that exact odds leave out
        self.is_hinting = False  # a hint has been asked for in this turn
        self.hinted: Any = None  # the move whose place is being pointed out
        self.has_ghost = False  # the move itself is on show
        self._takeover = Takeover()
        self._passing_note: Note | None = None
        self._history: list[str] = []
        self._narrated: Sequence[Events] = ()
        self.stage_area = QStackedWidget()
        self.stage_area.addWidget(stage)
        self.panel = SidePanel()
        self.bench = Bench()
        self.lab_button = icon_button("flask", tr("Open in Lab"))
        self.bench.header.addWidget(self.lab_button)
        self.resign_button = icon_button("flag", tr("Resign"))
        self.panel.add_to_headline(self.resign_button)
        self.histogram = Histogram()

        upper = splitter(Qt.Orientation.Horizontal, (self.stage_area, self.panel), (1014, 308))
        lower = splitter(Qt.Orientation.Horizontal, (self.bench, self.histogram), (784, 538))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        self._bench_height = _BENCH_HEIGHT
        self._rows = splitter(Qt.Orientation.Vertical, (upper, lower), (_HEIGHT - _BENCH_HEIGHT, _BENCH_HEIGHT))
        column.addWidget(self._rows)

        self.bench.draft.changed.connect(self._draft_changed)
        self.bench.draft.refused.connect(self.refuse)
        self.bench.explained.connect(lambda text: self.tell(Note(tr("What that is"), text)))
        for source in (self.bench.editor, self.histogram.plot):
            source.wires_pointed.connect(self.light_wires)

    # What a game provides

    def draw_scene(self) -> None:
        """Once a step: the stage, the scores and the bench's set-up."""
        raise NotImplementedError

    def draw_draft(self) -> None:
        """After every change of the draft, a drag included: the dials, the prompt, the stage's preview."""
        raise NotImplementedError

    def chart(self) -> Chart:
        """Of `self.shots` if there are any, else of the draft's exact odds."""
        raise NotImplementedError

    def note(self) -> Note:
        raise NotImplementedError

    def game_actions(self) -> Sequence[Action]:
        raise NotImplementedError

    def chart_actions(self) -> Sequence[Action]:
        return ()

    def cue(self, scene: Scene[Seen]) -> Cue | None:
        """For a scene that awaits a measurement or a bot. It is asked before that scene is presented."""
        return None

    def gates_of(self, move: Any) -> Ops:
        """What the move would put on the bench."""
        return ()

    def perform(self, move: Any) -> None:
        """Makes a move through the view's own controls, as a player would."""
        raise NotImplementedError

    # What the tab calls

    def present(self, scene: Scene[Seen], takeover: Takeover) -> None:
        self.scene = scene
        self.shots = scene.shots
        self._takeover = takeover
        self._passing_note = None
        self.is_hinting = False
        self.hinted = None
        self.has_ghost = False
        self.light_wires(())
        self.draw_scene()
        self._draw_history()
        if self.panel.buttons.isAncestorOf(self.window().focusWidget()):
            self.take_focus()  # the button may be about to be disabled
        self.refresh()
        latest = self._history[-1] if scene.just_happened and self._history else ""
        needs_a_person = scene.can_move or scene.ending is not None
        status = f"{self.panel.headline.text()}. {self.panel.prompt.text()}" if needs_a_person else ""
        announce(self, f"{latest} {status}".strip())

    def foreshadow(self, move: Any, as_ghost: bool) -> None:
        """For a hint: lights the move's place, or shows the whole of it as if it were about to be played."""
        ops = self.gates_of(move)
        if as_ghost:
            self.bench.show_ghost(ops)
        self.hinted = move
        self.has_ghost = as_ghost
        self.refresh()
        self.light_wires(() if as_ghost else tuple({wire for op in ops for wire in op.qubits}))

    def keep_draft(self) -> Any:
        """The move being prepared, for `restore_draft` at the same step."""
        return self.bench.own_ops()

    def restore_draft(self, kept: Any) -> None:
        if kept:
            self.bench.draft.commit(Edit((), kept, len(kept) - 1))

    def take_focus(self) -> None:
        self.bench.editor.setFocus()

    def take_over(self, takeover: Takeover) -> None:
        self._takeover = takeover
        if takeover.note:
            self._passing_note = None
            if takeover.note.text != self.panel.note_text.text():
                announce(self, takeover.note.text)
        self.refresh()

    def show_shots(self, shots: Shots | None) -> None:
        self.shots = shots
        self.histogram.show_chart(self.chart())

    def refuse(self, reason: str) -> None:
        self.tell(Note(tr("Not possible"), reason, is_problem=True))

    def tell(self, note: Note) -> None:
        """Shows a note until the draft or the game moves on."""
        if self._takeover.note is None or self.scene.replaying:  # never hides a price or a failure
            self._passing_note = note
            self.panel.note.tell(note)

    # Shared behaviour

    def refresh(self) -> None:
        takeover = self._takeover
        self.draw_draft()
        if ending := self.scene.ending:
            sides = self.scene.sides
            self.panel.show_status(self.narrator.verdict(ending, sides), self.narrator.why(ending, sides))
        elif self.scene.replaying:
            self.panel.prompt.setText(tr("Move the slider to step through the game."))
        if takeover.headline:
            self.panel.show_status(takeover.headline, tr("The game waits here until this step is done."))
        self.refresh_note()
        self.panel.buttons.offer(self.game_actions() if takeover.actions is None else takeover.actions)
        self.histogram.buttons.offer(self.chart_actions() if takeover.chart_actions is None else takeover.chart_actions)
        self.histogram.show_chart(self.chart())

    def place_gates(self, move: Any) -> None:
        if ops := self.gates_of(move):
            self.bench.place(*ops)

    def make_room_for(self, wires: int) -> None:
        """Moves the splitter, but only when the need changes: the player may have set it."""
        height = max(_BENCH_HEIGHT, min(372, Bench.height_for(wires)))
        if height != self._bench_height:
            self._bench_height = height
            self._rows.setSizes([10 * (_HEIGHT - height), 10 * height])

    def refresh_note(self) -> None:
        self.panel.show_note(self._passing_note or self._takeover.note or self.note())

    def turn_headline(self) -> str:
        if self.scene.mover is None:
            return tr("Waiting for the others") if isinstance(self.scene.awaiting, SecretTurn) else tr("Measuring")
        side = self.scene.sides[self.scene.mover]
        return tr("Your turn") if side.is_you else tr("{name} to play", name=side.name)

    def odds_caption(self) -> str:
        if self.bench.draft.preview and self.noisy:
            return tr("Exact odds without noise with this change. Dashed: before.")
        if self.bench.draft.preview:
            return tr("Exact odds with this change. Dashed: before.")
        return tr("Exact odds without noise.") if self.noisy else tr("Exact odds.")

    def why_locked(self) -> str:
        """For the bench: nothing, if the viewer may move."""
        if self.scene.can_move:
            return ""
        if self.scene.replaying:
            return tr("This is a replay. Press Done to play on.")
        return tr("The game is over.") if self.scene.ending else tr("Wait for your turn.")

    def light_wires(self, wires: tuple[int, ...]) -> None:
        self.bench.editor.light(wires)
        self.histogram.plot.light(wires)

    def switch_chart(self, shots: Shots | None) -> None:
        """Between the last measurement's shots and the draft's exact odds."""
        self.shots = shots
        self.trial_dropped.emit()
        self.refresh()

    def chart_switch(self, to_odds: str) -> list[Action]:
        """A button for `switch_chart`, when there is something to switch to."""
        if self.shots and self.scene.can_move:
            return [Action("odds", to_odds, lambda: self.switch_chart(None))]
        if self.scene.shots and not self.shots and not self.bench.draft.edit:
            return [Action("last_shots", tr("Last shots"), lambda: self.switch_chart(self.scene.shots))]
        return []

    def _draft_changed(self) -> None:
        self.has_ghost = False
        self._passing_note = None
        self.switch_chart(None)
        if self.bench.draft.edit and not self.bench.draft.preview:
            announce(self, self.panel.note_text.text())

    def _draw_history(self) -> None:
        history = self.scene.history
        kept = min(len(self._narrated), len(history))
        # After an undo, a new match or a change of viewer, the same places hold other events.
        if not kept or not history[kept - 1] or history[kept - 1] is not self._narrated[kept - 1]:
            kept = 0
        del self._history[kept:]
        self._history += [self.narrator.story(events, self.scene.sides) for events in history[kept:]]
        self._narrated = history
        self.panel.show_history([line for line in self._history if line])
