"""The Lab's tab: runs its circuit, saves it, and has the worker read and write its files."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QVBoxLayout

from quantumarcade.errors import BadInput
from quantumarcade.file_limit import MAX_FILE_BYTES
from quantumarcade.formats.qasm_out import to_qasm3
from quantumarcade.jobs.worker import Call
from quantumarcade.learn.examples import examples
from quantumarcade.quantum.analysis import Analysis, analyse
from quantumarcade.quantum.backends import LOCAL, Backend
from quantumarcade.quantum.circuit import Circuit
from quantumarcade.quantum.lowering import require_runnable
from quantumarcade.quantum.measurement import Result, Shots
from quantumarcade.quantum.sheet import SUFFIX, Sheet, dump_sheet, parse_sheet
from quantumarcade.storage.lab_work import FILE, Work, dump_work, job_of, parse_work, too_large
from quantumarcade.storage.runs import finished_run
from quantumarcade.storage.saves import Saves
from quantumarcade.text import one_line, tr, tr_plural
from quantumarcade.textfiles import decode
from quantumarcade.ui.lab.draft import BLANK
from quantumarcade.ui.lab.exports import OWN, Export
from quantumarcade.ui.lab.opening import read_for_the_lab
from quantumarcade.ui.lab.page import LabPage, Question
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.runner import Job
from quantumarcade.ui.running.trials import Trials
from quantumarcade.ui.running.workers import Workers
from quantumarcade.widgets.controls import PAGE_MARGINS, Action
from quantumarcade.widgets.file_dialogs import ask_to_save
from quantumarcade.widgets.help_page import HelpArea
from quantumarcade.widgets.page import Commands, Page
from quantumarcade.widgets.table.note import Note

_MIME = "application/x-quantumarcade-circuit"
_REMEMBERED = 30  # circuits whose results Undo brings back

T = TypeVar("T")


def _is_own_work(work: Work) -> bool:
    """Of an empty circuit or an example as it came, no copy needs keeping."""
    if work.runs:
        return True
    is_empty = not (work.sheet.circuit.ops or work.sheet.title)
    return not is_empty and all(work.sheet != example.reworded(tr) for example in examples())


def _too_large_to_save(backends: list[Backend]) -> str:
    return tr(
        "The counts from {backends} are too large to be saved with the circuit. To keep them, export Counts as CSV.",
        backends=", ".join(backend.name for backend in backends),
    )


class LabTab(Page):
    chooses_backend = True
    open_wanted = Signal()
    lesson_wanted = Signal(object, str)  # its Material and title

    def __init__(self, saves: Saves, dispatcher: Dispatcher, workers: Workers) -> None:
        super().__init__()
        self._saves = saves
        self._dispatcher = dispatcher
        self._workers = workers
        self.page = LabPage()
        self.help = HelpArea(self.page.bench_area, tr("The Lab"), Path(__file__).with_name("help.md"), self.take_focus)
        self.trials = Trials("lab", dispatcher, self, self._store)
        self.file_jobs = 0  # that the worker has yet to answer
        self._analysing: Job[Analysis] | None = None
        self._saving = QTimer(self, singleShot=True, interval=0)  # one write for all the steps of a quick turn
        column = QVBoxLayout(self)
        column.setContentsMargins(PAGE_MARGINS)
        column.addWidget(self.page)

        work = saves.folder.read(FILE, parse_work) or Work(BLANK)
        self._results: dict[Circuit, dict[Backend, Shots]] = {work.sheet.circuit: dict(work.runs)}
        self._sheet = work.sheet  # which `_runs` are of
        self._connect()
        self.page.draft.begin(work.sheet)
        self._show_runs()
        self._saving.stop()
        self._resume(work)

    def _connect(self) -> None:
        page = self.page
        panel = page.panel
        commands = self.commands()
        self._saving.timeout.connect(self._store)
        self._saves.folder.last_call.connect(self._finish_edits)
        panel.title.textEdited.connect(lambda: self._saving.start())
        page.name_box.retyped.connect(self._saving.start)
        page.edited.connect(self._edited)
        page.analysis_wanted.connect(self._analyse)
        panel.example_chosen.connect(self.open)
        panel.export_chosen.connect(self.export)
        panel.open.clicked.connect(self.open_wanted)
        panel.make_lesson.clicked.connect(self._make_lesson)
        footer = page.footer
        for each, name in ((panel.new, "new"), (footer.cut, "cut"), (footer.copy, "copy"), (footer.paste, "paste")):
            each.clicked.connect(lambda _=False, name=name: commands[name]())
        self.trials.changed.connect(self._show_runs)
        self.trials.showed.connect(self._show_runs)
        self.trials.stream.ended.connect(page.announce_outcomes)
        self.trials.measured.connect(self._measured)
        self.trials.told.connect(self._told)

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
            "play": self.page.panel.buttons.press_primary,
            "help": self.help.toggle,
        }

    def take_focus(self) -> None:
        self.page.bench.editor.setFocus()

    def stop(self) -> None:
        self.trials.stop()
        self._finish_edits()

    def _finish_edits(self) -> None:
        self.page.name_box.editingFinished.emit()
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
        runs = {**self._runs, **work.runs}
        is_replaced = old.sheet != work.sheet or any(runs[each].counts != old.runs[each].counts for each in old.runs)
        fate = self._keep(old) if is_replaced and _is_own_work(old) else None
        self._remember(runs)
        self._show_runs()
        self._saving.start()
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
        self._resume(work)

    def _keep(self, work: Work) -> Note:
        """Adds it to the earlier work, and says how that went."""
        if not self._saves.keep(f"lab{SUFFIX}", dump_work(work)):
            text = tr("The circuit that was here is only in this window. Undo brings it back.")
            return Note(tr("Not saved yet"), text, is_problem=True)
        if too_large(work):
            text = tr("The circuit that was here is in earlier work, but not all its results. Undo brings them back.")
            return Note(tr("Kept in part"), text, is_problem=True)
        return Note(tr("Nothing is lost"), tr("Undo brings back the circuit that was here, and so does earlier work."))

    def _resume(self, work: Work) -> None:
        if work.ticket:
            self.trials.resume([job_of(work.sheet, work.ticket.shots)], work.ticket)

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
        data.setText(to_qasm3(piece.circuit))
        QGuiApplication.clipboard().setMimeData(data)
        self.page.tell(Note(tr("Copied"), tr("Click a slot and paste. Other programs get it as OpenQASM 3.")))
        return True

    def export(self, kind: Export) -> None:
        if kind.file:
            pattern = f"{tr(kind.label)} (*{Path(kind.file).suffix})"
            ask_to_save(self, tr("Export"), pattern, partial(self.write, kind), kind.file)
        else:
            self.write(kind, None)

    def write(self, kind: Export, path: Path | None) -> None:
        from quantumarcade.formats.exports import export  # late: it brings every format, which is slow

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

        self.page.bench.finished_ops()
        self.page.footer.finish()
        if kind is OWN and path:
            save(dump_work(self._work), path, too_large(self._work))
            return
        self.page.tell(Note(tr("Writing…"), path.name if path else ""))
        self._in_worker(Call(export, (kind.name, self.page.sheet, self.page.tally())), done, failed)

    def _in_worker(self, call: Call[T], done: Callable[[T], None], failed: Callable[[str], None]) -> None:
        def answered(then: Callable[[Any], None], value: object) -> None:
            self.file_jobs -= 1
            then(value)

        self.file_jobs += 1
        self._workers.simulator.submit(Job(call, partial(answered, done), partial(answered, failed)))

    def _analyse(self, question: Question) -> None:
        if self._analysing:
            self._analysing.cancel()
        answer = partial(self.page.answer, question)
        self._analysing = self._workers.bots.submit(Job(Call(analyse, question), answer, answer))

    # Runs

    @property
    def _runs(self) -> dict[Backend, Shots]:
        return self._results.get(self._sheet.circuit, {})

    @property
    def _work(self) -> Work:
        """With the title and a wire's name as far as they have been typed."""
        sheet = replace(self.page.name_box.sheet_as_typed, title=one_line(self.page.panel.title.text(), 80))
        return Work(sheet, self._runs, self.trials.ticket)

    def _remember(self, runs: dict[Backend, Shots]) -> None:
        circuit = self._sheet.circuit
        self._results.pop(circuit, None)
        if runs:
            self._results = dict([*self._results.items()][-_REMEMBERED:]) | {circuit: runs}

    def _store(self) -> bool:
        self._saving.stop()
        return self._saves.folder.write(FILE, dump_work(self._work))

    def _edited(self) -> None:
        self._saving.start()
        old = Work(self._sheet, self._runs)
        self._sheet = self.page.sheet
        if self._sheet.circuit != old.sheet.circuit:
            if old.is_paid_for:  # Undo alone would last only until the window closes
                self._keep(old)
            self.trials.rest()

    def _run(self, *backends: Backend) -> None:
        self.page.bench.finished_ops()
        self.page.footer.finish()
        job = job_of(self.page.sheet, self._dispatcher.shots)
        try:
            require_runnable(job, backends[0])
        except BadInput as error:
            self.page.refuse(tr("{cause} Nothing was sent.", cause=error))
        else:
            self.trials.run([(job, backend) for backend in backends])

    def _measured(self, result: Result) -> None:
        job, backend = self.trials.job
        if backend.is_paid and backend in self._runs:
            self._keep(self._work)
        self._remember(self._runs | {backend: finished_run(job, result.counts, backend, self.trials.noise)})
        self._store()
        if left_out := too_large(self._work):
            self._saves.folder.notify(_too_large_to_save(left_out))

    def _show_runs(self) -> None:
        trials = self.trials
        page = self.page
        streaming = {trials.job[1]: shots} if (shots := trials.shots) else {}
        page.lock(tr("IonQ has this circuit. Wait for it, or cancel the job.") if trials.ticket else "")
        if not trials.actions:
            page.hold_note(None)
        page.show_runs(dict(sorted((self._runs | streaming).items())))
        page.panel.buttons.offer(trials.actions or self._local_actions())

    def _local_actions(self) -> list[Action]:
        if self.trials.is_busy:
            return [
                Action("cancel", tr("Cancel"), self.trials.rest),
                Action("skip", tr("Skip"), self.trials.stream.skip),
            ]
        return [
            Action(
                "run",
                tr("Run"),
                lambda: self._run(self._dispatcher.take_backend("lab")),
                primary=True,
                tip=tr("On the backend in the top bar."),
            ),
            Action("compare", tr("Compare"), lambda: self._run(*LOCAL), tip=tr("On Aer, with and without noise.")),
        ]

    def _told(self, message: str, needs_attention: bool) -> None:
        note = Note(tr("Run"), message, needs_attention)
        if self.trials.actions:
            self.page.hold_note(note)
        else:
            self.page.tell(note)
