"""Writes the Lab's work to a file or the clipboard."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from quantumarcade.errors import BadInput
from quantumarcade.jobs.worker import Call
from quantumarcade.quantum.backends import Backend
from quantumarcade.storage.lab_work import Work, dump_work, too_large
from quantumarcade.storage.saves import Saves
from quantumarcade.text import tr
from quantumarcade.ui.lab.exports import FINDINGS, OWN, REPORT, Export
from quantumarcade.ui.lab.file_jobs import FileJobs
from quantumarcade.ui.lab.page import LabPage
from quantumarcade.ui.lab.report_sheet import ReportSheet
from quantumarcade.widgets.file_dialogs import ask_to_save, file_name
from quantumarcade.widgets.table.note import Note


def too_large_to_save(backends: list[Backend]) -> str:
    return tr(
        "The counts from {backends} are too large to be saved with the circuit. To keep them, export Counts as CSV.",
        backends=", ".join(backend.name for backend in backends),
    )


class Exporting:
    def __init__(
        self, page: LabPage, saves: Saves, jobs: FileJobs, work: Callable[[], Work], player_name: Callable[[], str]
    ) -> None:
        self._page = page
        self._saves = saves
        self._jobs = jobs
        self._work = work
        self._player_name = player_name
        self.author = ""  # of the last report, as the next two are
        self.conclusion = ""
        self._has_table = True
        page.header.export_chosen.connect(self.export)
        page.header.report.clicked.connect(self._ask_for_author)

    def _ask_for_author(self) -> None:
        work = self._work()
        is_about_them = any(pin.sheet is None or pin.sheet.circuit == work.sheet.circuit for pin in work.pins)
        author = self.author or self._player_name()
        sheet = ReportSheet(author, self.conclusion, is_about_them if work.pins else None, self._page.window())
        sheet.conclusion.textChanged.connect(lambda: setattr(self, "conclusion", sheet.conclusion.toPlainText()))
        sheet.named.connect(lambda name: self._report(name, sheet.table.isChecked()))
        sheet.ask()

    def _report(self, author: str, has_table: bool) -> None:
        self.author = author
        self._has_table = has_table
        self.export(REPORT)

    def export(self, kind: Export) -> None:
        if kind.file:
            pattern = f"{tr(kind.label)} (*{Path(kind.file).suffix})"
            title = self._work().sheet.title
            name = file_name(title, Path(kind.file).suffix) if title and kind in (OWN, REPORT) else kind.file
            ask_to_save(self._page, tr("Export"), pattern, partial(self.write, kind), name)
        else:
            self.write(kind, None)

    def write(self, kind: Export, path: Path | None) -> None:
        from quantumarcade.formats.exports import (
            export,
            export_findings,
            export_report,
        )  # late: it brings every format, which is slow

        def failed(cause: str) -> None:
            self._page.tell(Note(tr("Not exported"), cause, is_problem=True))

        def save(content: str | bytes, path: Path, left_out: list[Backend]) -> None:
            try:
                self._saves.export(content, path)
            except BadInput as error:
                failed(str(error))
                return
            if left_out:
                self._page.tell(Note(tr("Saved, but not whole"), too_large_to_save(left_out), is_problem=True))
            else:
                self._page.tell(Note(tr("Saved"), path.name))

        def done(data: bytes) -> None:
            if path is None:
                QGuiApplication.clipboard().setText(data.decode())
                self._page.tell(Note(tr("Copied"), tr("Paste the link into a browser.")))
            else:
                save(data.decode() if kind.opens_here else data, path, [])

        self._page.finish_edits()
        if kind is OWN and path:
            save(dump_work(self._work()), path, too_large(self._work()))
            return
        self._page.tell(Note(tr("Writing…"), path.name if path else ""))
        if kind is REPORT:
            work = self._work() if self._has_table else replace(self._work(), pins=())
            self._jobs.submit(Call(export_report, (work, self.author, date.today(), self.conclusion)), done, failed)
        elif kind in FINDINGS:
            self._jobs.submit(Call(export_findings, (kind.name, self._work())), done, failed)
        else:
            self._jobs.submit(Call(export, (kind.name, self._page.sheet, self._page.tally())), done, failed)
