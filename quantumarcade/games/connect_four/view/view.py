"""Quantum Connect Four in the shared layout. An H on the spare wire is a superposition in the making."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from quantumarcade.errors import IllegalMove
from quantumarcade.games.connect_four.board import COLUMNS, free_cells, halves, to_blame
from quantumarcade.games.connect_four.events import BoardCollapsed, Placed
from quantumarcade.games.connect_four.narrator import NARRATOR
from quantumarcade.games.connect_four.outlook import outlook
from quantumarcade.games.connect_four.rules import TILT, Collapse, Move, Place, Position, check_columns, check_gate
from quantumarcade.games.connect_four.view import charts, words
from quantumarcade.games.connect_four.view.stage import BoardStage, Preview
from quantumarcade.quantum.circuit import Op, Ops, entangled_groups
from quantumarcade.quantum.exact import Exact, chance_of_one
from quantumarcade.quantum.measurement import Measure
from quantumarcade.text import tr
from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.draft import Edit, removal
from quantumarcade.widgets.bench.setup import Fixed, Setup, Tile, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.dashboard import Dashboard
from quantumarcade.widgets.table.note import Note
from quantumarcade.widgets.table.side_panel import Score

_TILES = {
    "h": Tile("h"),
    "x": Tile("x"),
    "z": Tile("z"),
    "ry": Tile("ry", angle=TILT),
    "cx": Tile("x", controlled=True),
}


class View(Dashboard[Position]):
    def __init__(self) -> None:
        self.board = BoardStage()
        super().__init__(self.board, NARRATOR)
        self._first_half: int | None = None
        self._ones: list[float] = []
        self.board.column_chosen.connect(self.choose_column)
        self.board.pointed.connect(self._pointed)

    @property
    def _beginning(self) -> Op:
        """The H that begins the next pair."""
        return Op("h", self.scene.seen.pairs)

    @property
    def _splitting(self) -> bool:
        return self._beginning in self.bench.draft.ops

    @property
    def _final_collapse(self) -> BoardCollapsed | None:
        """The collapse that ended the game, if one did."""
        return self.scene.event(BoardCollapsed) if self.scene.ending else None

    @property
    def _charted(self) -> Position:
        """A game that ends in a collapse keeps that collapse's circuit on the bench."""
        collapse = self._final_collapse
        if collapse is None:
            return self.scene.seen
        return replace(self.scene.seen, board=collapse.board, pairs=len(halves(collapse.board)), gates=collapse.gates)

    def _gates(self, ops: Ops) -> Ops:
        return tuple(op for op in ops if op != self._beginning)

    def draw_scene(self) -> None:
        scene = self.scene
        self._first_half = None
        self.board.show_scene(scene)
        self.panel.show_scores(
            [Score(side.name, self._holdings(seat), seat == scene.mover) for seat, side in enumerate(scene.sides)]
        )
        self._set_up_bench()
        placed = scene.event(Placed)
        if placed and placed.gate and scene.watched_a_move_by(placed.seat):
            self.bench.land_last_gate()

    def _wires(self, position: Position) -> list[Wire]:
        wires = []
        for pair, cells in enumerate(halves(position.board)):
            column, row = cells[0]
            label = tr("col {one} | {other}", one=words.column_kept(cells, 0), other=words.column_kept(cells, 1))
            wires.append(Wire(f"q{pair}", label, words.pair_tip(pair, cells), position.board[column][row].seat))
        can_split = free_cells(position.board) > 1 and not self.scene.ending
        if can_split or not wires:
            wires.append(Wire("", tr("next pair"), tr("Drop an H here to begin a superposition."), spare=True))
        return wires

    def _set_up_bench(self) -> None:
        scene = self.scene
        position = self._charted
        wires = self._wires(position)
        begun = tr("This H made the pair: either half is equally likely to stay.")
        stock = position.stocks[position.mover if scene.viewer is None else scene.viewer]
        self.bench.set_up(
            Setup(
                tuple(wires),
                (
                    tuple(Fixed(Op("h", pair), tip=begun) for pair in range(position.pairs)),
                    tuple(
                        Fixed(op, True, tr("Played by {name}.", name=scene.sides[seat].name), seat)
                        for seat, op in position.gates
                    ),
                ),
                palette=tuple(_TILES[name] for name in (stock if position.has_gates else ("h",))),
                locked=self.why_locked(),
                refusal=self._refusal,
                dials_heading=tr("as measured") if self._final_collapse else "",
                first_wire=0 if position.has_gates else len(wires) - 1,
                displaces=lambda new, old: (new == self._beginning) == (old == self._beginning),
            )
        )
        self.bench.status.setText(tr("Stock: one gate a turn") if position.has_gates else tr("H begins a pair"))
        self.bench.editor.reveal(Slot(len(wires) - 1, 1))

    def _holdings(self, seat: int) -> str:
        position = self.scene.seen
        if position.has_gates:
            return tr("gates: {count}", count=len(position.stocks[seat]))
        owners = [position.board[column][row].seat for (column, row), _ in halves(position.board)]
        return tr("pairs: {count}", count=owners.count(seat))

    def _refusal(self, ops: Ops) -> str:
        position = self.scene.seen
        gates = self._gates(ops)
        if len(gates) > 1 or len(ops) - len(gates) > 1:
            return tr("One gate a turn.")
        for gate in gates:
            if not position.has_gates:
                return tr("That pair already has its H. Drop it on the dashed wire to begin a new one.")
            if gate.controls and position.pairs < 2:
                return tr("CX links two pairs, and the board has fewer than that.")
            if position.pairs in gate.qubits:
                return tr("The dashed wire takes only the H that begins a pair. Other gates need a pair on the board.")
            try:
                check_gate(position, gate)
            except IllegalMove as error:
                return str(error)
        return ""

    def draw_draft(self) -> None:
        position = self._charted
        shown = self.bench.draft.shown
        if not self._splitting:
            self._first_half = None
        circuit = position.circuit(self._gates(shown))
        arrows = list(map(Exact(circuit).bloch, range(position.pairs)))
        self._ones = [chance_of_one(arrow) for arrow in arrows]
        if collapse := self._final_collapse:  # measured, so each is now what it read
            arrows = [(0, 0, 1 - 2 * (collapse.outcome >> pair & 1)) for pair in range(position.pairs)]
        if self._beginning in shown:
            arrows.append((1, 0, 0))
        self.bench.show_dials(arrows)
        prospects = outlook(position.board, circuit) if position.pairs and not self.scene.ending else None
        hinted = self.hinted.columns if isinstance(self.hinted, Place) else ()
        self.board.show_preview(
            Preview(self._ones, prospects, self._splitting, self._first_half, hinted, self.has_ghost)
        )
        self.show_status(*self._status())

    def _status(self) -> tuple[str, str]:
        scene = self.scene
        if isinstance(scene.awaiting, Measure):
            return tr("The board collapses"), tr("Every pair is being measured. One shot decides which halves stay…")
        if not scene.can_move:
            return self.turn_headline(), tr("Thinking…")
        if self._first_half is not None:
            return tr("Second half"), tr("Now choose a column for the other half. It may be the same one.")
        if self._splitting:
            return tr("First half"), tr("Choose a column for the first half.")
        if self.bench.draft.ops:
            return self.turn_headline(), tr("Now place a piece: the gate is played with it.")
        if scene.seen.pairs and scene.seen.stocks[scene.seen.mover]:
            return self.turn_headline(), tr("Play a gate on a pair if you like. Then drop a solid piece, or split one.")
        return self.turn_headline(), tr(
            "Click a column, or press 1 to 7, to drop a solid piece. Or split one over two cells."
        )

    def note(self) -> Note:
        scene = self.scene
        position = scene.seen
        edit = self.bench.draft.edit
        if lines := self.board.pointed_lines():
            blamed = {cell for line in lines for cell in to_blame(position.board, line)}
            return Note(tr("A shaky line"), words.blame(blamed))
        if edit and edit.index is not None and edit.after[edit.index] != self._beginning:
            op = edit.after[edit.index]
            effect = words.effect(position, op)
            return Note(tr("What that does"), f"{self.bench.explain_op(position.circuit(), op)} {effect}".strip())
        if self._beginning in self.bench.draft.shown:
            text = tr("Your piece splits into two halves, and only one will stay. The pair is a qubit in a 50/50 mix.")
            return Note(tr("What that does"), text)
        if collapse := scene.event(BoardCollapsed):
            return Note(tr("The collapse"), words.collapse_story(collapse))
        if scene.events:
            return Note(tr("Last move"), NARRATOR.story(scene.events, scene.sides))
        return Note(
            tr("The twist"),
            tr("A superposition splits your piece into two halves. No line above a half counts until the collapse."),
        )

    def chart(self) -> Chart:
        position = self.scene.seen
        if self.shots:
            collapse = self.scene.event(BoardCollapsed)
            return charts.shots_chart(collapse.board if collapse else position.board, self.shots)
        preview = self.bench.draft.preview
        before = None
        if preview:
            exact = Exact(position.circuit(self._gates(preview.before)))
            before = [exact.chance_of_one(pair) for pair in range(position.pairs)]
        return charts.odds_chart(self._charted.board, self._ones, before, self.odds_caption())

    def game_actions(self) -> Sequence[Action]:
        position = self.scene.seen
        can_move = self.scene.can_move
        if self._splitting:
            return (Action("split", tr("Cancel superposition"), self.toggle_split, tip=tr("Key: Esc")),)
        text = tr("Superposition") if position.on_demand else tr("Begin superposition")
        room = free_cells(position.board) > 1
        actions = [
            Action("split", text, self.toggle_split, True, can_move and room, tr("One piece in two cells. Key: B"))
        ]
        if position.on_demand:
            tip = tr("Spend your turn to measure every pair now.")
            actions.append(
                Action("collapse", tr("Collapse"), self._collapse, False, can_move and position.pairs > 0, tip)
            )
        return actions

    def toggle_split(self) -> None:
        ops = self.bench.finished_ops()
        if self._splitting:
            self.bench.draft.commit(removal(ops, ops.index(self._beginning)))
        else:
            self.bench.draft.commit(Edit(ops, (*ops, self._beginning), len(ops)))

    def choose_column(self, column: int) -> None:
        if not self.scene.can_move:
            return
        gates = self._gates(self.bench.finished_ops())
        columns = (column,) if self._first_half is None else (self._first_half, column)
        try:
            check_columns(self.scene.seen.board, columns)
        except IllegalMove as error:
            self.refuse(str(error))
            return
        if self._splitting and self._first_half is None:
            self._first_half = column
            self.refresh()
        else:
            self.move_chosen.emit(str(Place(columns, next(iter(gates), None))))

    def _collapse(self) -> None:
        if self.bench.finished_ops():
            self.refuse(tr("A gate can't be played together with a collapse. Take it off, or place a piece."))
        else:
            self.move_chosen.emit(str(Collapse()))

    def _pointed(self) -> None:
        board = self.scene.seen.board
        cell = self.board.cell
        pair = board[cell[0]][cell[1]].pair if cell and cell[1] < len(board[cell[0]]) else None
        groups = entangled_groups(self.scene.seen.circuit())
        self.light_wires(next((group for group in groups if pair in group), ()))
        if pair is not None:
            self.bench.editor.reveal(Slot(pair, 0))
        self.refresh_note()

    def light_wires(self, wires: tuple[int, ...]) -> None:
        super().light_wires(wires)
        self.board.light(wires)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that the bench and the buttons leave alone come here."""
        column = event.key() - Qt.Key.Key_1
        if 0 <= column < COLUMNS:
            if not event.isAutoRepeat():
                self.choose_column(column)
        elif event.key() == Qt.Key.Key_B or (event.key() == Qt.Key.Key_Escape and self._splitting):
            self.panel.buttons.press("split")
        else:
            super().keyPressEvent(event)

    def gates_of(self, move: Move) -> Ops:
        return (move.gate,) if isinstance(move, Place) and move.gate else ()

    def perform(self, move: Move) -> None:
        if isinstance(move, Collapse):
            self.panel.buttons.press("collapse")
            return
        self.place_gates(move)
        if move.is_split:
            self.panel.buttons.press("split")
        for column in move.columns:
            self.board.column_chosen.emit(column)
