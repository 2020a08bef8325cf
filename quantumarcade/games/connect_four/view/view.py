"""Quantum Connect Four on its table: what each part shows, and how a move is made."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent

from quantumarcade.engine.cast import Mood, Remark
from quantumarcade.engine.scene import Scene
from quantumarcade.errors import IllegalMove
from quantumarcade.games.connect_four.board import COLUMNS, free_cells, halves
from quantumarcade.games.connect_four.events import BoardCollapsed, Placed
from quantumarcade.games.connect_four.narrator import NARRATOR
from quantumarcade.games.connect_four.pair_words import pick_of_h
from quantumarcade.games.connect_four.rules import Collapse, Move, Place, Position, check_columns
from quantumarcade.games.connect_four.view import captions, charts, guide, wires
from quantumarcade.games.connect_four.view.board import Preview
from quantumarcade.games.connect_four.view.layout import centre
from quantumarcade.games.connect_four.view.pieces import draw_split_token, draw_token
from quantumarcade.games.connect_four.view.table import ConnectFourTable
from quantumarcade.quantum.circuit import Ops, entangled_groups
from quantumarcade.quantum.exact import Exact, chance_of_one
from quantumarcade.quantum.gates import Vector
from quantumarcade.quantum.measurement import Measure
from quantumarcade.sound import Sound, play
from quantumarcade.text import tr
from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.draft import Edit, removal
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action, Emblem
from quantumarcade.widgets.table.game_view import Cue
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.reveal import Beat
from quantumarcade.widgets.table.review_marks import Mark


@cache
def _emblems(seat: int) -> tuple[Emblem, Emblem]:
    return partial(draw_token, seat=seat), partial(draw_split_token, seat=seat)


class View(ConnectFourTable):
    def __init__(self) -> None:
        super().__init__()
        self._first_half: int | None = None
        self.board.column_chosen.connect(self._clicked_board)
        self.bench.editor.wire_elsewhere = self.board.pair_at
        self.board.pointed.connect(self._pointed_at_board)
        self.odds.plot.bar_pointed.connect(self.refresh)
        self.reveal.changed.connect(lambda: self.board.waver(self.reveal.beat is Beat.BREATH))

    @property
    def _splitting(self) -> bool:
        return wires.beginning(self.scene.seen) in self.bench.draft.ops

    @property
    def _is_guided(self) -> bool:
        scene = self.scene
        is_alone = scene.viewer is not None and scene.sides[1 - scene.viewer].is_elsewhere
        return scene.guided and is_alone and scene.seen.clock > 0 and not self.has_left_guide

    @property
    def _measured(self) -> Position | None:
        """The position as it was measured, if that has just happened."""
        collapse = self.scene.event(BoardCollapsed)
        if collapse is None:
            return None
        pairs = len(halves(collapse.board))
        return replace(self.scene.seen, board=collapse.board, pairs=pairs, gates=collapse.gates, countdown=0)

    @property
    def _wired(self) -> Position:
        """The wires keep a measured circuit while the board shows its result, and for good if that ended the game."""
        keeps_circuit = self.reveal.keeps_secret or self.scene.ending is not None
        return (self._measured if keeps_circuit else None) or self.scene.seen

    def _gates(self, ops: Ops) -> Ops:
        return wires.gates_among(self.scene.seen, ops)

    # Once a step

    def draw_scene(self) -> None:
        self._first_half = None
        self.odds.plot.forget_pointer()
        self.board.show_scene(self.scene)
        if self.reveal.keeps_secret:
            self._set_up_bench()

    def draw_settled(self) -> None:
        scene = self.scene
        self.board.describe()
        self.stopwatch.show_scene(scene)
        self._set_up_bench()
        self._show_rival()
        if self._is_guided and guide.has_learnt_all(scene):
            self.guide_finished.emit()

    def cue(self, scene: Scene[Position]) -> Cue | None:
        """A bot's last move, and its gate, need a moment to sink in before they are measured."""
        placed = scene.event(Placed)
        is_by_bot = placed is not None and scene.sides[placed.seat].is_elsewhere
        return Cue("", ()) if is_by_bot and isinstance(scene.awaiting, Measure) else None

    def _set_up_bench(self) -> None:
        scene = self.scene
        position = self._wired
        cards = (
            position.stocks[position.mover if scene.viewer is None else scene.viewer] if position.has_gates else ("h",)
        )
        if self._is_guided:
            cards = guide.cards_so_far(scene)
        locked = tr("Wait for the pieces to land.") if self.reveal.keeps_secret else self.why_locked()
        is_open = position is scene.seen and not (scene.ending or isinstance(scene.awaiting, Measure))
        setup = wires.setup_for(position, scene.sides, cards, is_open and free_cells(position.board) > 1, locked)
        self.bench.set_up(setup)
        self.bench.editor.reveal(Slot(len(setup.wires) - 1, 0))

    def _show_rival(self) -> None:
        scene = self.scene
        bots = [seat for seat, side in enumerate(scene.sides) if side.is_bot]
        seat = bots[0] if len(bots) == 1 else 1 - scene.seen.mover
        side = scene.sides[seat]
        habit = NARRATOR.habit(side.character, scene.seen) if side.character else ""
        remark = NARRATOR.remark(scene, seat)
        if remark is None and not scene.history:
            remark = Remark(habit or tr("Good luck!"), Mood.CALM)
        self.rival.show_rival(side, seat, remark or Remark("", Mood.THINKING), habit, scene.just_happened)

    # After every change of the draft

    def draw_draft(self) -> None:
        position = self._wired
        shown = self.bench.draft.shown
        if not self._splitting:
            self._first_half = None
        exact = Exact(position.circuit(self._gates(shown)))
        arrows = [exact.bloch(pair) for pair in range(position.pairs)]
        self._show_on_board(arrows)
        if self.scene.ending and not self.reveal.keeps_secret and (collapse := self.scene.event(BoardCollapsed)):
            arrows = [(0, 0, 1 - 2 * (collapse.outcome >> pair & 1)) for pair in range(position.pairs)]
        states = [wires.state_caption(*each) for each in zip(halves(position.board), arrows, strict=True)]
        if self.bench.draft.setup.wires[-1].spare:
            arrows.append((1, 0, 0) if wires.beginning(position) in shown else (0, 0, 1))
        self.bench.show_states(arrows, states)
        self.show_status(*self._status())
        if not self.reveal.keeps_secret:
            self._show_steps()
        self._show_guide()

    def _show_on_board(self, arrows: Sequence[Vector]) -> None:
        pointed = self._outcome_to_show()
        has_h = any("h" in stock for stock in self.scene.seen.stocks)
        preview = Preview(
            ones=tuple(map(chance_of_one, arrows)),
            picks=tuple(map(pick_of_h, arrows)) if has_h and not (self.scene.ending or self.mark) else (),
            splitting=self._splitting,
            first_half=self._first_half,
            hinted=self.hinted if isinstance(self.hinted, Place) else None,
            has_ghosts=self.has_ghost,
            mark=self.mark,
            holds_gate=self.bench.is_held,
            what_if=None if pointed is None else (self._charted.board, pointed),
        )
        self.board.show_preview(preview)

    def _outcome_to_show(self) -> int | None:
        """The one under the pointer, or the four that a held gate would make certain."""
        if self.reveal.beat is not Beat.REST:
            return None
        if bar := self.odds.plot.pointed:
            return bar.outcome
        if not (self.bench.is_held and self.bench.draft.preview):
            return None
        ahead = captions.outlook_with(self.scene.seen, self._gates(self.bench.draft.shown))
        sure = captions.sure_verdict(ahead)
        return None if sure is None else ahead.examples[sure]

    def _show_steps(self) -> None:
        scene = self.scene
        has_gates = scene.seen.has_gates
        may_gate = scene.can_move and has_gates and scene.seen.pairs > 0 and not self._gates(self.bench.draft.ops)
        if has_gates:
            self.gate_step.show_step(1, tr("Play one gate"), tr("or none"), may_gate)
        else:
            self.gate_step.show_step(0, tr("A qubit for each pair"))
        self.piece_step.show_step(2 * has_gates, tr("Place a piece"), is_due=scene.can_move and not may_gate)
        is_taken_over = self.takeover.actions is not None or self.takeover.chart_actions is not None
        self.piece_step.setVisible(not is_taken_over)

    def _show_guide(self) -> None:
        lesson = None
        is_playing = self._is_guided and not self.scene.ending
        if (
            is_playing
            and self.scene.can_move
            and not (self.reveal.keeps_secret or self.takeover.note or self.is_hinting)
        ):
            gate = next(iter(self._gates(self.bench.draft.ops)), None)
            lesson = guide.lesson_for(self.scene, guide.Turn(gate, self._splitting, self._first_half is not None))
        self.tour.point(self.pointing_for(lesson) if lesson and self.stage.isVisibleTo(self) else None)
        self.tour.skip.setVisible(lesson is not None)

    def leave_guide(self) -> None:
        """Hands over the cards that the guide had kept back."""
        self.has_left_guide = True
        kept = self.keep_draft()
        self._set_up_bench()
        self.restore_draft(kept)
        self.refresh()

    def _status(self) -> tuple[str, str]:
        scene = self.scene
        if isinstance(scene.awaiting, Measure):
            return tr("Measuring"), tr("One run of the circuit, picked at random, decides.")
        if not scene.can_move:
            return self.turn_headline(), ""
        if self._first_half is not None:
            return tr("Second half"), tr("Now click a column for the other half.")
        if self._splitting:
            return tr("First half"), tr("Click a column for the first half.")
        return self.turn_headline(), captions.prompt(scene.seen, has_gate=bool(self.bench.draft.ops))

    def note(self) -> Note:
        """Nothing, while the status says enough."""
        scene = self.scene
        position = scene.seen
        edit = self.bench.draft.edit
        gate = edit.after[edit.index] if edit and edit.index is not None else None
        if self.mark:
            return captions.mark_note(self.mark, scene.sides)
        if (bar := self.odds.plot.pointed) and bar.outcome is not None:
            return captions.outcome_note(self._charted, scene.sides, bar)
        if gate and gate != wires.beginning(position):
            replaced = next((op for op in self._gates(edit.before if edit else ()) if op.gate != gate.gate), None)
            return captions.gate_note(position, gate, replaced)
        if gate and not self._splitting:
            return Note("", tr("H on a new wire splits your next piece into two halves."))
        if self._splitting or scene.ending or isinstance(scene.awaiting, Measure):
            return Note()
        gates = self._gates(self.bench.draft.shown)
        return captions.board_note(scene, gates, self.board.lines_to_explain(), self.turn_headline())

    @property
    def _charted(self) -> Position:
        return (self._measured if self.shots else None) or self._wired

    def chart(self) -> Chart:
        position = self._charted
        sides = self.scene.sides
        if self.shots and self.shots.taken:
            shots = replace(self.shots, draws=()) if self.reveal.keeps_secret else self.shots
            return charts.shots_chart(position, sides, shots)
        preview = self.bench.draft.preview
        before = position.circuit(self._gates(preview.before)) if preview else None
        circuit = position.circuit(self._gates(self.bench.draft.shown))
        return charts.odds_chart(position, sides, circuit, None if before == circuit else before, self.noisy)

    # Making a move

    def game_actions(self) -> Sequence[Action]:
        scene = self.scene
        position = scene.seen
        can_split = scene.can_move and free_cells(position.board) > 1
        seat = position.mover if scene.viewer is None else scene.viewer
        solid, halved = (None, None) if position.on_demand else _emblems(seat)  # three buttons leave no room
        drop_tip = tr("A solid piece. Click a column, or press 1 to 7.")
        split_tip = tr("Two halves, of which one will stay. Key: B")
        actions = [
            Action("drop", tr("Drop"), self._choose_drop, not self._splitting, scene.can_move, drop_tip, solid),
            Action("split", tr("Split"), self.toggle_split, self._splitting, can_split, split_tip, halved),
        ]
        if position.on_demand:
            tip = tr("Spend your turn to measure every pair now.")
            can_measure = scene.can_move and position.pairs > 0
            actions.append(Action("collapse", tr("Measure"), self._collapse, False, can_measure, tip))
        return actions

    def _choose_drop(self) -> None:
        if self._splitting:
            self.toggle_split()
        else:
            play(Sound.PRESS)
            self.board.beckon()

    def toggle_split(self) -> None:
        ops = self.bench.finished_ops()
        beginning = wires.beginning(self.scene.seen)
        if self._splitting:
            self.bench.draft.commit(removal(ops, ops.index(beginning)))
        else:
            self.bench.draft.commit(Edit(ops, (*ops, beginning), len(ops)))
        self.board.beckon()

    def _clicked_board(self, column: int) -> None:
        cell = self.board.cell
        if self.bench.is_held and cell:
            self.bench.aim_held(self.board.on_screen(centre(*cell)), places=True)
        else:
            self.choose_column(column)

    def choose_column(self, column: int) -> None:
        self.reveal.skip()
        if not self.scene.can_move:
            return
        gates = self._gates(self.bench.finished_ops())
        columns = (column,) if self._first_half is None else (self._first_half, column)
        try:
            check_columns(self.scene.seen.board, columns)
        except IllegalMove as error:
            play(Sound.REFUSED)
            self.refuse(str(error))
            return
        if self._splitting and self._first_half is None:
            self._first_half = column
            self.passing_note = None
            self.refresh()
        else:
            self.move_chosen.emit(str(Place(columns, next(iter(gates), None))))

    def _collapse(self) -> None:
        if self.bench.finished_ops():
            self.refuse(tr("A gate can't be played together with a measurement. Take it off, or place a piece."))
        else:
            self.move_chosen.emit(str(Collapse()))

    def _pointed_at_board(self) -> None:
        at = self.board.on_screen(centre(*self.board.cell)) if self.board.cell else QPoint(-1, -1)
        pair = self.board.pair_at(at)
        self.bench.aim_held(at, places=False)
        groups = entangled_groups(self.scene.seen.circuit())
        self.light_wires(next((group for group in groups if pair in group), ()))
        if pair is not None:
            self.bench.editor.reveal(Slot(pair, 0))
        self.refresh_note()

    def light_wires(self, wires: tuple[int, ...]) -> None:
        super().light_wires(wires)
        self.board.light(wires)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that the wires and the buttons leave alone come here."""
        column = event.key() - Qt.Key.Key_1
        if 0 <= column < COLUMNS:
            if not event.isAutoRepeat():
                self.choose_column(column)
        elif event.key() == Qt.Key.Key_B or (event.key() == Qt.Key.Key_Escape and self._splitting):
            self.reveal.skip()
            self.buttons.press("split")
        else:
            super().keyPressEvent(event)

    def show_mark(self, mark: Mark | None) -> None:
        """The board marks both moves on its own cells."""
        self.mark = mark
        self.refresh()

    def gates_of(self, move: Move) -> Ops:
        return (move.gate,) if isinstance(move, Place) and move.gate else ()

    def perform(self, move: Move) -> None:
        self.reveal.skip()
        if isinstance(move, Collapse):
            self.buttons.press("collapse")
            return
        if move.gate and not any(tile.makes(move.gate) for tile in self.bench.gates.tiles):
            self.leave_guide()
        self.place_gates(move)
        if move.is_split:
            self.buttons.press("split")
        for column in move.columns:
            self.choose_column(column)
