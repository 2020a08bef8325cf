"""The Lab's tab: joins its parts, takes circuits in, and saves its work."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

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
from quantumarcade.ui.lab.exporting import Exporting, too_large_to_save
from quantumarcade.ui.lab.exports import OWN
from quantumarcade.ui.lab.file_jobs import FileJobs
from quantumarcade.ui.lab.opening import read_for_the_lab
from quantumarcade.ui.lab.page import LabPage, Question
from quantumarcade.ui.lab.pinning import Pinning
from quantumarcade.ui.lab.results import Results, experiments_of
from quantumarcade.ui.lab.running import Running
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.runner import Job
from quantumarcade.ui.running.workers import Workers
from quantumarcade.widgets.help_page import HelpArea
from quantumarcade.widgets.kit.art import draw_blueprint
from quantumarcade.widgets.kit.part import Layer
from quantumarcade.widgets.page import Commands, Page
from quantumarcade.widgets.paint import Painter
from quantumarcade.widgets.table.note import Note

_MIME = "application/x-quantumarcade-circuit"
_SAVING_DELAY = 500  # milliseconds, for the points of a sweep that cost nothing to measure again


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
        self._backdrop = Layer(self, lambda painter: draw_blueprint(painter, QRectF(self.rect())), "stage")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.file_jobs = FileJobs(workers)
        self.exporting = Exporting(self.page, saves, self.file_jobs, lambda: self._work, player_name)
        self._pinning = Pinning(self.page, self.results, saves, lambda: self._work, self._pins_changed)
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
        self.page.show_purpose(work.readings)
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
        header.example_chosen.connect(self._open_example)
        header.save.clicked.connect(lambda: commands["save"]())
        header.open.clicked.connect(self.open_wanted)
        header.make_lesson.clicked.connect(self._make_lesson)
        footer = page.footer
        for each, name in ((header.new, "new"), (footer.cut, "cut"), (footer.copy, "copy"), (footer.paste, "paste")):
            each.clicked.connect(lambda _=False, name=name: commands[name]())
        for text, name in ((tr("Make a box…"), "make_box"), (tr("Open the box"), "open_box"), (tr("Invert"), "invert")):
            footer.boxes.menu().addAction(text, commands[name])
        instruments = page.instruments
        instruments.curves_wanted.connect(self._work_out_curves)
        instruments.circuit_wanted.connect(self.open)
        self._running.replacing.connect(lambda: self._keep(self._work))
        self._running.filed.connect(self._filed)

    def commands(self) -> Commands:
        return {
            "new": lambda: self.open(BLANK),
            "save": lambda: self.exporting.export(OWN),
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
        for job in (self._analysing, self._drawing):
            if job:
                job.cancel()
        self.file_jobs.cancel()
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

    def _open_example(self, sheet: Sheet) -> None:
        """It is another experiment, so the rows so far stay out of its sum."""
        if not self.trials.ticket:
            self.results.clear_signs()
        self.open(sheet)

    def _open_work(self, work: Work, warnings: list[str]) -> None:
        old = self._work
        self.help.close()
        if not self.page.open(work.sheet):
            return
        self.results.take(work)
        is_replaced = old.sheet != work.sheet or _loses(old, self._work)
        loses_rows = bool({pin.key for pin in old.pins} - {pin.key for pin in self.results.pins})
        fate = self._keep(old) if loses_rows or (is_replaced and _is_own_work(old)) else None
        self.page.show_purpose(work.readings)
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
        elif loses_rows and fate and not fate.is_problem:
            self.page.tell(Note(tr("Nothing is lost"), tr("The table as it was is in earlier work.")))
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
        self.file_jobs.submit(Call(read_for_the_lab, (text,)), lambda read: self._open_work(*read), failed)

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
            self._saves.folder.notify(too_large_to_save(left_out))

    def _pins_changed(self) -> None:
        self._saving.start(0)
        self._running.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            self._backdrop.draw(painter)
