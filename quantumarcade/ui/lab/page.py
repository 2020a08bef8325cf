"""The Lab: a free circuit, with its exact state shown live. Its tab runs it, and looks after its files."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from quantumarcade.errors import BadInput
from quantumarcade.quantum.analysis import LIVE_EFFORT, Analysis, analyse, effort
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.circuit import Circuit
from quantumarcade.quantum.lowering import outcome_width
from quantumarcade.quantum.measurement import Shots
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.quantum.tally import Tally
from quantumarcade.storage.lab_findings import Mode
from quantumarcade.text import one_line, percent, tr
from quantumarcade.ui.lab.boxing import Boxing
from quantumarcade.ui.lab.draft import SheetDraft
from quantumarcade.ui.lab.footer import Footer
from quantumarcade.ui.lab.header import LabHeader
from quantumarcade.ui.lab.instruments import Instruments
from quantumarcade.ui.lab.panel import LabPanel
from quantumarcade.ui.lab.selection import Selection
from quantumarcade.ui.lab.tile_editor import TileEditor
from quantumarcade.ui.lab.wire_names import NameBox
from quantumarcade.widgets.bench.bench import Bench
from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.sheets import piece_of, with_piece, with_wires
from quantumarcade.widgets.bench.tiles import gate_tip
from quantumarcade.widgets.charts.amplitudes import AmplitudeDiscs
from quantumarcade.widgets.charts.figure import Figure
from quantumarcade.widgets.charts.histogram import Histogram
from quantumarcade.widgets.charts.outcomes import outcome_chart
from quantumarcade.widgets.controls import Action, splitter
from quantumarcade.widgets.table.note import Note

_EXPLAINED_EFFORT = 500_000
_EXPLAINED_WIRES = 8
Question = tuple[Circuit, bool]  # the arguments of `analyse`

_analyse = lru_cache(maxsize=4)(analyse)


class LabPage(QWidget):
    edited = Signal()  # the sheet is another one
    analysis_wanted = Signal(object)  # a Question too heavy for the window

    def __init__(self) -> None:
        super().__init__()
        self.draft = SheetDraft()
        self.bench = Bench(self.draft)
        self.header = LabHeader()
        self.panel = LabPanel()
        self.histogram = Histogram()
        self.discs = AmplitudeDiscs()
        self.amplitudes = Figure(self.discs)
        self.instruments = Instruments(self.draft, self.amplitudes, self.histogram)
        self.footer = Footer(self.bench.editor)
        self.selection = Selection(self.bench)
        self.boxing = Boxing(self.bench, self.selection)
        self.tile_editor = TileEditor(self.bench)
        self.name_box = NameBox(self.bench, self.draft)
        self.runs: Mapping[Backend, Shots] = {}  # of the sheet's circuit, by backend
        self.analysis: Analysis | None = None
        self._settled: Analysis | None = None  # from before the drag
        self._question: Question | None = None
        self._answer: tuple[Question, Analysis | str] | None = None
        self._sheet: Sheet | None = None
        self._standing: Note | None = None
        self._lay_out()
        self._connect()
        self._draft_changed()

    def _lay_out(self) -> None:
        self.bench.column.addWidget(self.footer)
        self.bench_area = QStackedWidget()
        self.bench_area.addWidget(self.bench)
        upper = splitter(Qt.Orientation.Horizontal, (self.bench_area, self.panel), (1002, 320))
        self._rows = splitter(Qt.Orientation.Vertical, (upper, self.instruments), (380, 260))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        column.addWidget(self.header)
        column.addWidget(self._rows, 1)

    def _connect(self) -> None:
        self.draft.changed.connect(self._draft_changed)
        self.draft.refused.connect(self.refuse)
        self.footer.stepped.connect(self.refresh)
        self.footer.wires_wanted.connect(
            lambda more: self._try(lambda: with_wires(self.sheet, len(self.sheet.names) + more))
        )
        self.instruments.mode_changed.connect(self.refresh)
        self.instruments.mode_changed.connect(lambda: self.tell(self.tip()))
        self.bench_area.installEventFilter(self)
        self.header.title.editingFinished.connect(self._retitle)
        self.selection.changed.connect(self._selected)
        for source in (self.bench.editor, self.histogram.plot):
            source.wires_pointed.connect(self.bench.editor.light)
            source.wires_pointed.connect(self.histogram.plot.light)

    @property
    def sheet(self) -> Sheet:
        return self.draft.sheet

    def open(self, sheet: Sheet) -> bool:
        self.bench.finished_ops()
        if not self.draft.change(sheet):
            return False
        self.bench.editor.set_cursor(None)
        self.bench.editor.reveal(Slot(0, 0))
        return True

    def show_purpose(self, measured: Collection[Mode]) -> None:
        """A sheet that has an experiment or its results, or an example, opens on what it is about."""
        sheet = self.sheet
        if sheet.sweep or Mode.SWEEP in measured:
            self.instruments.set_mode(Mode.SWEEP)
        elif sheet.observables or Mode.OBSERVABLES in measured:
            self.instruments.set_mode(Mode.OBSERVABLES)
        elif sheet.notice:
            self.instruments.set_mode(Mode.OUTCOMES)

    def finish_edits(self) -> bool:
        """False if something is typed that can't be used."""
        self.bench.finished_ops()
        self.footer.finish()
        return self.instruments.finish_edits()

    def copied(self) -> Sheet | None:
        """The selection, or without one the whole circuit."""
        ops = self.bench.finished_ops() and self.selection.ops
        if ops:
            return piece_of(self.sheet, ops)
        return self.sheet if self.draft.ops else None

    def paste(self, piece: Circuit) -> None:
        """At the cursor, after the selection, or else at the end."""
        self.bench.finished_ops()
        columns = self.bench.editor.settled
        corners = self.selection.corners
        if corners:
            at = Slot(min(each.wire for each in corners), max(each.column for each in corners) + 1)
        else:
            at = self.bench.editor.cursor_slot or Slot(0, columns.count)
        self._try(
            lambda: with_piece(self.sheet, piece, at.wire, columns.ahead_of(at.column), columns.from_column(at.column))
        )

    def tell(self, note: Note) -> None:
        box = self.panel.note
        note = self._standing or note
        if self.draft.preview:
            box.show_note(note)
        else:
            box.tell(note)

    def refuse(self, reason: str) -> None:
        self.tell(Note(tr("Not possible"), reason, is_problem=True))

    def hold_note(self, note: Note | None) -> None:
        """Nothing replaces a held note, such as a price."""
        if note != self._standing:
            self._standing = note
            self.tell(self._note())

    def lock(self, reason: str) -> None:
        if reason != self.draft.setup.locked:
            self.draft.lock(reason)
            self.header.title.setReadOnly(bool(reason))
            self.draft.changed.emit()
            self.bench.gates.update()

    def show_runs(self, runs: Mapping[Backend, Shots]) -> None:
        self.runs = runs
        self._draw_chart()

    def answer(self, question: Question, analysis: Analysis | str) -> None:
        """A worker's analysis, or why there is none."""
        self._answer = (question, analysis)
        self.refresh()

    def tally(self) -> Tally:
        """Of what the chart shows."""
        odds = self.analysis.odds if self.analysis else None
        runs = {} if self.draft.preview or self.footer.step is not None else self.runs
        return Tally(odds.width if odds else outcome_width(self.sheet.circuit), odds, runs).of_bits(self._charted)

    @property
    def _charted(self) -> tuple[int, ...]:
        """The slider shows wires even of a circuit with classical bits."""
        every_wire = tuple(range(len(self.sheet.names)))
        return self.draft.shown_sheet.charted or (() if self.footer.step is None else every_wire)

    def _try(self, change: Callable[[], Sheet]) -> None:
        self.bench.finished_ops()
        try:
            self.draft.change(change())
        except BadInput as error:
            self.refuse(str(error))

    def _retitle(self) -> None:
        if (title := one_line(self.header.title.text(), 80)) != self.sheet.title:
            self._try(lambda: replace(self.sheet, title=title))

    def _selected(self) -> None:
        if self.selection.corners:
            count = len(self.selection.indices)
            self.tell(
                Note(
                    tr("Selected gates: {count}", count=count), tr("Copy, cut or delete them, or make them into a box.")
                )
            )

    def _draft_changed(self) -> None:
        sheet = self.sheet
        before = self._sheet
        if sheet is not before:
            self._sheet = sheet
            if before and before.circuit != sheet.circuit:
                self.runs = {}
            self.header.show_sheet(sheet)
            self.panel.show_sheet(sheet)
            self.bench.gates.fold()
            if before is None or len(before.names) != len(sheet.names):
                height = max(376, min(472, Bench.height_for(len(sheet.names)) + 42))
                self._rows.setSizes([10 * height, 10 * (644 - height)])
        if not self.draft.preview or self.footer.step is not None:
            self.footer.show_circuit(len(sheet.names), max(self.bench.editor.settled.next_free))
        self.refresh()
        self.tell(self._note())
        if sheet is not before:
            self.edited.emit()

    def refresh(self) -> None:
        step = self.footer.step
        circuit = self.sheet.circuit
        ops = self.draft.shown if step is None else self.bench.editor.settled.ahead_of(step)
        found = self._work_out((Circuit(circuit.qubits, ops, circuit.bits), step is not None))
        analysis = None if isinstance(found, str) else found
        self.analysis = analysis
        if not self.draft.preview:
            self._settled = analysis
        self.bench.show_dials(analysis.arrows if analysis else [None] * circuit.qubits)
        self.discs.show_state(analysis.amplitudes if analysis else np.zeros(0, dtype=np.complex128))
        caption = found if isinstance(found, str) else self._discs_caption(found)
        self.amplitudes.head(tr("Amplitudes"), caption, "" if self.draft.preview else self.discs.in_words())
        self._draw_chart()
        self.instruments.refresh()

    def _work_out(self, question: Question) -> Analysis | str:
        if self._answer and self._answer[0] == question:
            return self._answer[1]
        if effort(question[0]) <= LIVE_EFFORT:
            try:
                return _analyse(*question)
            except BadInput as error:
                return str(error)
        if self.draft.preview:
            return tr("This circuit is too large to follow a drag. Drop the gate to see.")
        if question != self._question:
            self._question = question
            self.analysis_wanted.emit(question)
        return tr("Working it out…")

    def _discs_caption(self, analysis: Analysis) -> str:
        caption = tr("Disc: size. Arrow: phase.")
        if analysis.branch_chance < 1 - 1e-9:
            caption += " " + tr(
                "The likeliest of several branches, with chance {chance}.", chance=percent(analysis.branch_chance)
            )
        elif analysis.is_measured:
            caption += " " + tr("Just before the measurement.")
        return caption if self.discs.shows_enough else caption + " " + tr("Only the largest.")

    def _draw_chart(self) -> None:
        if self.instruments.mode is not Mode.OUTCOMES:
            return
        tally = self.tally()
        wires = self._charted
        before = self._before(wires)
        chart = outcome_chart(tally, self.histogram.plot.width(), wires, before.ideal if before else None)
        if before:
            order = tr("With this change. Dashed: before.")
        elif 0 < len(wires) < len(self.sheet.names):
            order = tr("It reads {wires}.", wires=", ".join(self.sheet.names[wire] for wire in reversed(wires)))
        else:
            order = tr("The top wire is the right-hand bit.") if wires else tr("Classical bits; c0 is on the right.")
        self.histogram.show_chart(replace(chart, caption=f"{chart.caption} {order}" if chart.groups else ""))
        if not self.draft.preview:
            self._offer_wires()

    def _before(self, wires: tuple[int, ...]) -> Tally | None:
        """During a drag, the odds that it would change."""
        old = self._settled
        if self.draft.preview and old and self.analysis and old.odds.width == self.analysis.odds.width:
            return Tally(old.odds.width, old.odds, {}).of_bits(wires)
        return None

    def _offer_wires(self) -> None:
        sheet = self.sheet
        name = tr("Read only the meters") if sheet.reads_all else tr("Read all wires")
        switch = Action("reads", name, lambda: self._try(lambda: replace(self.sheet, reads_all=not sheet.reads_all)))
        self.histogram.buttons.offer([switch] * (0 < len(sheet.metered) < len(sheet.names) and not sheet.circuit.bits))

    def tip(self) -> Note:
        if self.instruments.mode is Mode.SWEEP:
            text = tr("A sweep runs the circuit again and again, turning one angle or chance a little each time.")
        elif self.instruments.mode is Mode.OBSERVABLES:
            text = tr("Each shot gives +1 or −1 on each wire. An observable is their product, and you see its average.")
        elif self.draft.ops:
            text = tr("Drag the slider under the circuit to watch it gate by gate. Run measures it, shot by shot.")
        else:
            text = tr(
                "H on the top wire, then CX on the next, entangles them. A dot above or below any gate controls it."
            )
        return Note(tr("Try this"), text)

    def _note(self) -> Note:
        edit = self.draft.edit
        names = self.sheet.names
        if edit is None or (edit.index is None and not edit.removed):
            return self.tip()
        title = tr("If you drop it here") if self.draft.preview else tr("What that did")
        if edit.index is not None:
            earlier = Circuit(len(names), edit.after[: edit.index])
            is_simple = (
                all(op.is_plain for op in edit.after[: edit.index + 1]) and len(edit.after[edit.index].qubits) < 3
            )
            if not (is_simple and len(names) <= _EXPLAINED_WIRES and effort(earlier) <= _EXPLAINED_EFFORT):
                return Note(tr("What it does"), gate_tip(edit.after[edit.index]))
        return Note(title, self.bench.explain(Circuit(len(names)), names.__getitem__))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            QTimer.singleShot(0, self, self.bench.gates.fold)
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self.refresh)  # how many outcomes fit depends on the room
