"""What the tab asks of a game's view, and what every view does alike. `Table` gives it its parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from quantumarcade.engine.events import Events
from quantumarcade.engine.narration import Narrator
from quantumarcade.engine.rules import SecretTurn, Seen
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.sides import Side
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import tr
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.editing import Editing
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action, ActionRow
from quantumarcade.widgets.speech import announce
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.reveal import Reveal
from quantumarcade.widgets.table.review_marks import Mark


@dataclass(frozen=True)
class Status:
    """Whose turn it is, or who has won, and what to do now."""

    headline: str = ""
    prompt: str = ""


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
    settled = Signal()  # the stage has shown the step, so its result may be told
    guide_finished = Signal()
    workshop_wanted = Signal()
    preset_wanted = Signal(str)  # a new game under the preset with that id
    setup_wanted = Signal(QPoint)  # the point of the screen above which the presets should open
    told = Signal()  # a passing note is on show

    scene: Scene[Seen]
    bench: Editing
    buttons: ActionRow  # the game's own actions, or a takeover's
    chart_buttons: ActionRow
    hint_button: ActionRow
    lab_button: QPushButton
    resign_button: QPushButton
    stage_area: QStackedWidget  # the help takes the stage's place in it

    def __init__(self, stage: QWidget, narrator: Narrator) -> None:
        super().__init__()
        self.stage = stage
        self.narrator = narrator
        self.reveal = Reveal(self, stage)
        self.shots: Shots | None = None
        self.noisy = False  # the chosen backend makes errors that exact odds leave out
        self.best_score: int | None = None  # before this game, under a preset that keeps its score
        self.is_hinting = False  # a hint has been asked for in this turn
        self.hinted: Any = None  # the move whose place is being pointed out
        self.has_ghost = False  # the move itself is on show
        self.mark: Mark | None = None  # a review's, for the move that was made from this scene
        self.status = Status()  # these four are what is on screen
        self.shown_note = Note()
        self.shown_chart = Chart()
        self.history: list[str] = []
        self.takeover = Takeover()
        self.passing_note: Note | None = None
        self._stories: list[str] = []
        self._narrated: Sequence[Events] = ()
        self.reveal.ended.connect(self._settle)

    def follow_bench(self) -> None:
        """Once the bench has been made."""
        self.bench.draft.changed.connect(self._draft_changed)
        self.bench.draft.refused.connect(self.refuse)
        self.bench.explained.connect(lambda text: self.tell(Note(tr("What that is"), text)))
        self.bench.editor.wires_pointed.connect(self.light_wires)

    # What `Table` provides

    def draw_note(self, note: Note) -> None:
        raise NotImplementedError

    def draw_chart(self, chart: Chart) -> None:
        raise NotImplementedError

    def draw_history(self) -> None:
        raise NotImplementedError

    def add_footer(self, widget: QWidget) -> None:
        """While it is shown, it has the place of `buttons`."""
        raise NotImplementedError

    def show_preset(self, name: str) -> None:
        raise NotImplementedError

    def faces(self) -> tuple[Side, ...]:
        """The sides as the table shows them, for an ending to show too."""
        return self.scene.sides

    def picture(self) -> QPixmap:
        """Of the stage as it stands, for an ending to show."""
        return self.stage.grab()

    def dock(self, panel: QWidget) -> None:
        """While it is shown, it covers the column at the right, and the stage stays in view."""
        raise NotImplementedError

    # What a game provides

    def draw_scene(self) -> None:
        """Once a step: the stage and the bench's set-up."""
        raise NotImplementedError

    def draw_settled(self) -> None:
        """Once a step, when the stage has shown its result: whatever would have given that away."""

    def draw_draft(self) -> None:
        """After every change of the draft, a drag included: the dials, the status, the stage's preview."""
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

    def circuit_for_lab(self) -> tuple[Setup, Ops]:
        """What is on the wires, and the draft among it. Raises BadInput if it can't be shown."""
        columns = self.bench.editor.settled
        return columns.setup, columns.ops

    def perform(self, move: Any) -> None:
        """Makes a move through the view's own controls, as a player would."""
        raise NotImplementedError

    # What the tab calls

    def present(self, scene: Scene[Seen], takeover: Takeover) -> None:
        self.scene = scene
        self.shots = scene.shots
        self.takeover = takeover
        self.passing_note = None
        self.is_hinting = False
        self.hinted = None
        self.has_ghost = False
        self.mark = None
        self.light_wires(())
        self.reveal.begin(scene)
        self.draw_scene()
        if self.buttons.isAncestorOf(self.window().focusWidget()):
            self.take_focus()  # the button may be about to be disabled
        if self.reveal.wait_for_stage():
            self.refresh()
        else:
            self._settle()

    def _settle(self) -> None:
        scene = self.scene
        self.draw_settled()
        self._narrate()
        self.refresh()
        latest = self._stories[-1] if scene.just_happened and self._stories else ""
        needs_a_person = scene.can_move or scene.ending is not None
        status = f"{self.status.headline}. {self.status.prompt}" if needs_a_person else ""
        announce(self, f"{latest} {status}".strip())
        self.settled.emit()

    def foreshadow(self, move: Any, as_ghost: bool) -> None:
        """For a hint: lights the move's place, or shows the whole of it as if it were about to be played."""
        ops = self.gates_of(move)
        if as_ghost:
            self.bench.show_ghost(ops)
        self.hinted = move
        self.has_ghost = as_ghost
        self.refresh()
        self.light_wires(() if as_ghost else tuple({wire for op in ops for wire in op.qubits}))

    def show_mark(self, mark: Mark | None) -> None:
        """For a review, after `present`: shows the better move, or else the one that was played."""
        self.mark = mark
        self.draw_scene()
        if mark is None:
            self.refresh()
        else:
            self.foreshadow(mark.played if mark.better is None else mark.better, as_ghost=True)

    @property
    def shows_a_choice(self) -> bool:
        """The viewer faces one, or a review shows one as they faced it."""
        return self.scene.can_move or self.mark is not None

    def keep_draft(self) -> Any:
        """The move being prepared, for `restore_draft` at the same step."""
        return self.bench.own_ops()

    def restore_draft(self, kept: Any) -> None:
        if kept:
            self.bench.draft.commit(Edit((), kept, len(kept) - 1))

    def take_focus(self) -> None:
        self.bench.editor.setFocus()

    def take_over(self, takeover: Takeover) -> None:
        self.takeover = takeover
        if takeover.note:
            self.passing_note = None
            if takeover.note.text != self.shown_note.text:
                announce(self, takeover.note.text)
        self.refresh()

    def show_shots(self, shots: Shots | None) -> None:
        self.shots = shots
        self.reveal.follow_shots(shots)
        self.refresh_chart()

    def refuse(self, reason: str) -> None:
        self.tell(Note(tr("Not possible"), reason, is_problem=True))

    def tell(self, note: Note) -> None:
        """Shows a note until the draft or the game moves on."""
        if self.takeover.note is None or self.scene.replaying:  # never hides a price or a failure
            self.passing_note = note
            self.told.emit()
            if note.text != self.shown_note.text:
                announce(self, note.text)
            self.refresh_note()

    # Shared behaviour

    def refresh(self) -> None:
        takeover = self.takeover
        self.draw_draft()
        if ending := self.scene.ending:
            sides = self.scene.sides
            self.show_status(self.narrator.verdict(ending, sides), self.narrator.why(ending, sides))
        elif self.scene.replaying:
            self.show_status(self.status.headline, tr("Step through the game, or press Done."))
        if takeover.headline:
            self.show_status(takeover.headline, tr("The game waits here until this step is done."))
        self.refresh_note()
        self.refresh_chart()
        if self.reveal.keeps_secret:  # Rematch would say that the game is over
            self.buttons.disable()
            self.chart_buttons.offer((Action("skip", tr("Skip"), self.reveal.skip, tip=tr("Show the result now.")),))
            return
        self.buttons.offer(self.game_actions() if takeover.actions is None else takeover.actions)
        self.chart_buttons.offer(self.chart_actions() if takeover.chart_actions is None else takeover.chart_actions)

    def show_status(self, headline: str, prompt: str) -> None:
        """From `draw_draft`."""
        if not self.reveal.keeps_secret:
            self.status = Status(headline, prompt)

    def refresh_chart(self) -> None:
        self.shown_chart = self.chart()
        self.draw_chart(self.shown_chart)

    def place_gates(self, move: Any) -> None:
        if ops := self.gates_of(move):
            self.bench.place(*ops)

    def refresh_note(self) -> None:
        note = self.passing_note or self.takeover.note
        if note or not self.reveal.keeps_secret:
            self.shown_note = note or self.note()
            self.draw_note(self.shown_note)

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
        self.passing_note = None
        self.switch_chart(None)
        if self.bench.draft.edit and not self.bench.draft.preview:
            announce(self, self.shown_note.text)

    def _narrate(self) -> None:
        history = self.scene.history
        kept = min(len(self._narrated), len(history))
        # After an undo, a new match or a change of viewer, the same places hold other events.
        if not kept or not history[kept - 1] or history[kept - 1] is not self._narrated[kept - 1]:
            kept = 0
        del self._stories[kept:]
        self._stories += [self.narrator.story(events, self.scene.sides) for events in history[kept:]]
        self._narrated = history
        self.history = [line for line in self._stories if line]
        self.draw_history()
