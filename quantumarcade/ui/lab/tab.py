"""The Lab's tab: runs its circuit, saves it, and has the worker read and write its files."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QMimeData, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout

from quantumarcade.errors import BadInput
from quantumarcade.file_limit import MAX_FILE_BYTES
from quantumarcade.formats.qasm_out import to_qasm3
from quantumarcade.jobs.worker import Call
from quantumarcade.learn.examples import examples
from quantumarcade.quantum.analysis import Analysis, analyse
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.experiments import Curves, Experiment
from quantumarcade.quantum.sheet import SUFFIX, Sheet, dump_sheet, parse_sheet
from quantumarcade.storage.lab_work import FILE, Work, dump_work, parse_work, too_large
from quantumarcade.storage.saves import Saves
from quantumarcade.text import one_line, tr, tr_plural
from quantumarcade.textfiles import decode
from quantumarcade.ui.lab.draft import BLANK
from quantumarcade.ui.lab.exports import OWN, REPORT, Export
from quantumarcade.ui.lab.name_sheet import NameSheet
from quantumarcade.ui.lab.opening import read_for_the_lab
from quantumarcade.ui.lab.page import LabPage, Question
from quantumarcade.ui.lab.results import Results, experiments_of
from quantumarcade.ui.lab.running import Running
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.runner import Job
from quantumarcade.ui.running.workers import Workers
from quantumarcade.widgets.file_dialogs import ask_to_save
from quantumarcade.widgets.help_page import HelpArea
from quantumarcade.widgets.kit.art import draw_blueprint
from quantumarcade.widgets.kit.part import Layer
from quantumarcade.widgets.page import Commands, Page
from quantumarcade.widgets.paint import Painter
from quantumarcade.widgets.table.note import Note

_MIME = "application/x-quantumarcade-circuit"
_SAVING_DELAY = 500  # milliseconds, for the points of a sweep that cost nothing to measure again

T = TypeVar("T")


def _is_own_work(work: Work) -> bool:
    """Of an empty circuit or an example as it came, no copy needs keeping."""
    if work.backends:
        return True
    is_empty = not (work.sheet.circuit.ops or work.sheet.title)
    return not is_empty and all(work.sheet != example.reworded(tr) for example in examples())


def _loses(old: Work, new: Work, paid_only: bool = False) -> bool:
    """Whether some result of the one is missing from the other."""

    def results(work: Work) -> list[tuple[Backend, object]]:
        runs = [(backend, shots.counts) for backend, shots in work.runs.items()]
        return [*runs, *(each for series in work.readings.values() for each in series.items())]

    kept = results(new)
    return any(each not in kept for each in results(old) if each[0].is_paid or not paid_only)


def _too_large_to_save(backends: list[Backend]) -> str:
    return tr(
        "The counts from {backends} are too large to be saved with the circuit. To keep them, export Counts as CSV.",
        backends=", ".join(backend.name for backend in backends),
    )


class LabTab(Page):
    chooses_backend = True
    open_wanted = Signal()
    lesson_wanted = Signal(object, str)  # its Material and title

    def __init__(self, saves: Saves, dispatcher: Dispatcher, workers: Workers, player_name: Callable[[], str]) -> None:
        super().__init__()
        self._saves = saves
        self._dispatcher = dispatcher
        self._workers = workers
        self.page = LabPage()
        self.help = HelpArea(self.page.bench_area, tr("The Lab"), Path(__file__).with_name("help.md"), self.take_focus)
        self.results = Results()
        self._running = Running(self.page, self.results, dispatcher, self._store)
        self.trials = self._running.trials
        self._player_name = player_name
        self._author = ""  # of the last report
        self._backdrop = Layer(self, lambda painter: draw_blueprint(painter, QRectF(self.rect())), "stage")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.file_jobs: list[Job[Any]] = []  # that the worker has yet to answer
        self._analysing: Job[Analysis] | None = None
        self._drawing: Job[Curves] | None = None
        self._saving = QTimer(self, singleShot=True)  # one write for all the steps of a quick turn
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 8, 16, 12)
        column.addWidget(self.page)

        work = saves.folder.read(FILE, parse_work) or Work(BLANK)
        self.results.take(work)
        self._sheet = work.sheet  # as it was before the latest edit
        self._connect()
        self.page.draft.begin(work.sheet)
        self.page.show_purpose()
        self._running.show()
        self._saving.stop()
        self._running.resume(work)

    def _connect(self) -> None:
        page = self.page
        header = page.header
        commands = self.commands()
        self._saving.timeout.connect(self._store)
        self._saves.folder.last_call.connect(self._finish_edits)
        header.title.textEdited.connect(lambda: self._saving.start(0))
        page.name_box.retyped.connect(lambda: self._saving.start(0))
        page.edited.connect(self._edited)
        page.analysis_wanted.connect(self._analyse)
        header.example_chosen.connect(self.open)
        header.export_chosen.connect(self.export)
        header.open.clicked.connect(self.open_wanted)
        header.make_lesson.clicked.connect(self._make_lesson)
        footer = page.footer
        for each, name in ((header.new, "new"), (footer.cut, "cut"), (footer.copy, "copy"), (footer.paste, "paste")):
            each.clicked.connect(lambda _=False, name=name: commands[name]())
        for text, name in ((tr("Make a box…"), "make_box"), (tr("Open the box"), "open_box"), (tr("Invert"), "invert")):
            footer.boxes.menu().addAction(text, commands[name])
        header.report.clicked.connect(self._ask_for_author)
        instruments = page.instruments
        instruments.curves_wanted.connect(self._work_out_curves)
        instruments.pin_wanted.connect(self._pin)
        instruments.sign_turned.connect(self._turn_sign)
        instruments.rows_removed.connect(self._unpin)
        instruments.circuit_wanted.connect(self.open)
        self._running.replacing.connect(lambda: self._keep(self._work))
        self._running.filed.connect(self._filed)

    def commands(self) -> Commands:
        return {
            "new": lambda: self.open(BLANK),
            "save": lambda: self.export(OWN),
            "undo": self.page.bench.undo,
            "redo": self.page.bench.redo,
            "cut": self.cut,
            "copy": self.copy,
            "paste": self.paste,
            "select_all": self.page.selection.select_all,
            "make_box": self.page.boxing.make,
            "open_box": self.page.boxing.open,
            "invert": self.page.boxing.invert,
            "play": self.page.panel.buttons.press_primary,
            "help": self.help.toggle,
        }

    def take_focus(self) -> None:
        self.page.bench.editor.setFocus()

    def stop(self) -> None:
        self.trials.stop()
        for job in filter(None, (self._analysing, self._drawing, *self.file_jobs)):
            job.cancel()
        self._finish_edits()

    def _finish_edits(self) -> None:
        self.page.name_box.editingFinished.emit()
        self.page.tile_editor.finish()
        if self._saving.isActive():
            self._store()

    def send_next_to(self, backend: Backend) -> None:
        self._dispatcher.send_next_to("lab", backend)
        text = tr("The next Run goes there, and only that one. {about}", about=backend.description)
        self.page.tell(Note(backend.name, text))

    def backend_changed(self) -> None:
        backend = self._dispatcher.backend
        self.page.tell(Note(backend.name, backend.description))

    # Circuits coming in

    def open(self, sheet: Sheet) -> None:
        self._open_work(Work(sheet), [])

    def _open_work(self, work: Work, warnings: list[str]) -> None:
        old = self._work
        self.help.close()
        if not self.page.open(work.sheet):
            return
        self.results.take(work)
        is_replaced = old.sheet != work.sheet or _loses(old, self._work)
        loses_rows = bool({pin.key for pin in old.pins} - {pin.key for pin in self.results.pins})
        fate = self._keep(old) if loses_rows or (is_replaced and _is_own_work(old)) else None
        self._running.show()
        self._saving.start(0)
        self.take_focus()
        if warnings:
            more = (
                tr_plural("There is {count} more warning.", "There are {count} more warnings.", len(warnings) - 1)
                if warnings[1:]
                else ""
            )
            self.page.tell(Note(tr("Opened, with a warning"), f"{warnings[0]} {more}", is_problem=True))
        elif fate:
            self.page.tell(fate)
        self._running.resume(work)

    def _keep(self, work: Work) -> Note:
        """Adds it to the earlier work, and says how that went."""
        if not self._saves.keep(f"lab{SUFFIX}", dump_work(work)):
            text = tr("The circuit that was here is only in this window. Undo brings it back.")
            return Note(tr("Not saved yet"), text, is_problem=True)
        if too_large(work):
            text = tr("The circuit that was here is in earlier work, but not all its results. Undo brings them back.")
            return Note(tr("Kept in part"), text, is_problem=True)
        return Note(tr("Nothing is lost"), tr("Undo brings back the circuit that was here, and so does earlier work."))

    def import_text(self, text: str, source: str) -> None:
        def failed(cause: str) -> None:
            self.page.tell(Note(tr("That can't be opened"), f"{source}: {cause}", is_problem=True))

        if len(text) > MAX_FILE_BYTES:
            failed(tr("It is larger than the limit of 8 MB."))
            return
        self.page.tell(Note(tr("Reading…"), source))
        self._in_worker(Call(read_for_the_lab, (text,)), lambda read: self._open_work(*read), failed)

    def paste(self) -> None:
        """A piece that was copied here goes in at the cursor. Anybody else's text is a whole circuit."""
        data = QGuiApplication.clipboard().mimeData()
        if data is None or not data.hasFormat(_MIME):
            self.import_text(QGuiApplication.clipboard().text(), tr("The clipboard"))
            return
        try:
            self.page.paste(parse_sheet(decode(bytes(data.data(_MIME).data()))).circuit)
        except BadInput as error:
            self.page.refuse(str(error))

    # Circuits going out

    def _make_lesson(self) -> None:
        from quantumarcade.learn.maker import material_of  # late, so that the Lab opens without the solver

        self.page.bench.finished_ops()
        try:
            self.lesson_wanted.emit(material_of(self.page.sheet), self.page.sheet.title)
        except BadInput as error:
            self.page.refuse(str(error))

    def cut(self) -> None:
        if not self.page.selection.ops:
            self.page.refuse(tr("Select the gates first: drag over them, starting on an empty slot."))
        elif self.copy():
            self.page.selection.delete()

    def copy(self) -> bool:
        if (piece := self.page.copied()) is None:
            self.page.refuse(tr("There are no gates to copy."))
            return False
        data = QMimeData()
        data.setData(_MIME, dump_sheet(piece).encode())
        advice = tr("Click a slot and paste.")
        with suppress(BadInput):  # OpenQASM has no noise tiles
            data.setText(to_qasm3(piece.circuit))
            advice += " " + tr("Other programs get it as OpenQASM 3.")
        QGuiApplication.clipboard().setMimeData(data)
        self.page.tell(Note(tr("Copied"), advice))
        return True

    def _ask_for_author(self) -> None:
        name = self._author or self._player_name()
        sheet = NameSheet(tr("Whose report is it?"), name, 80, tr("Save the report…"), self.window())
        sheet.named.connect(self._report)
        sheet.ask()

    def _report(self, author: str) -> None:
        self._author = author
        self.export(REPORT)

    def export(self, kind: Export) -> None:
        if kind.file:
            pattern = f"{tr(kind.label)} (*{Path(kind.file).suffix})"
            ask_to_save(self, tr("Export"), pattern, partial(self.write, kind), kind.file)
        else:
            self.write(kind, None)

    def write(self, kind: Export, path: Path | None) -> None:
        from quantumarcade.formats.exports import export, export_report  # late: it brings every format, which is slow

        def failed(cause: str) -> None:
            self.page.tell(Note(tr("Not exported"), cause, is_problem=True))

        def save(content: str | bytes, path: Path, left_out: list[Backend]) -> None:
            try:
                self._saves.export(content, path)
            except BadInput as error:
                failed(str(error))
                return
            if left_out:
                self.page.tell(Note(tr("Saved, but not whole"), _too_large_to_save(left_out), is_problem=True))
            else:
                self.page.tell(Note(tr("Saved"), path.name))

        def done(data: bytes) -> None:
            if path is None:
                QGuiApplication.clipboard().setText(data.decode())
                self.page.tell(Note(tr("Copied"), tr("Paste the link into a browser.")))
            else:
                save(data.decode() if kind.opens_here else data, path, [])

        self.page.finish_edits()
        if kind is OWN and path:
            save(dump_work(self._work), path, too_large(self._work))
            return
        self.page.tell(Note(tr("Writing…"), path.name if path else ""))
        if kind is REPORT:
            self._in_worker(Call(export_report, (self._work, self._author, date.today())), done, failed)
        else:
            self._in_worker(Call(export, (kind.name, self.page.sheet, self.page.tally())), done, failed)

    def _in_worker(self, call: Call[T], done: Callable[[T], None], failed: Callable[[str], None]) -> None:
        def answered(then: Callable[[Any], None], value: object) -> None:
            self.file_jobs.remove(job)
            then(value)

        job = Job(call, partial(answered, done), partial(answered, failed))
        self.file_jobs.append(job)
        self._workers.simulator.submit(job)

    def _analyse(self, question: Question) -> None:
        if self._analysing:
            self._analysing.cancel()
        answer = partial(self.page.answer, question)
        self._analysing = self._workers.bots.submit(Job(Call(analyse, question), answer, answer))

    def _work_out_curves(self, experiment: Experiment) -> None:
        if self._drawing:
            self._drawing.cancel()
        answer = partial(self.page.instruments.answer, experiment)
        self._drawing = self._workers.bots.submit(Job(Call(Experiment.curves, (experiment,)), answer, answer))

    # Results

    @property
    def _work(self) -> Work:
        """With the title and a wire's name as far as they have been typed."""
        sheet = replace(self.page.name_box.sheet_as_typed, title=one_line(self.page.header.title.text(), 80))
        trials = self.trials
        return replace(
            self.results.work(sheet), ticket=trials.ticket, pending=self._running.mode, done=trials.progress[0]
        )

    def _store(self) -> bool:
        self._saving.stop()
        return self._saves.folder.write(FILE, dump_work(self._work))

    def _edited(self) -> None:
        self._saving.start(0)
        old = self.results.work(self._sheet)
        self._sheet = self.page.sheet
        if experiments_of(self._sheet) == experiments_of(old.sheet):
            self._running.show()
            return
        if _loses(old, self.results.work(self._sheet), paid_only=True):  # Undo lasts only until the window closes
            self._keep(old)
        self.trials.rest()

    def _filed(self, is_urgent: bool) -> None:
        if not is_urgent:
            self._saving.start(_SAVING_DELAY)
            return
        self._store()
        if left_out := too_large(self._work):
            self._saves.folder.notify(_too_large_to_save(left_out))

    def _pin(self) -> None:
        exact = self.page.instruments.exact
        try:
            self.results.pin(self._work.sheet, None if isinstance(exact, str) else exact)
        except BadInput as error:
            self.page.refuse(str(error))
        self._pins_changed()

    def _turn_sign(self, row: int) -> None:
        self.results.turn_sign(row)
        self._pins_changed()

    def _unpin(self, rows: Sequence[int]) -> None:
        """Undo does not reach the table, so what would be hard to get again is kept."""
        pins = self.results.pins
        if len(rows) > 1 or any(pins[row].reading.backend.is_paid for row in rows):
            is_kept = self._saves.keep(f"lab{SUFFIX}", dump_work(self._work))
            if not is_kept:
                self.page.refuse(tr("The rows stay, since no copy of them could be saved."))
                return
            self.page.tell(Note(tr("Nothing is lost"), tr("The table as it was is in earlier work.")))
        self.results.pins = tuple(pin for row, pin in enumerate(pins) if row not in rows)
        self._pins_changed()

    def _pins_changed(self) -> None:
        self._saving.start(0)
        self._running.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            self._backdrop.draw(painter)
