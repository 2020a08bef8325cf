"""Opens a folder of hand-ins, in a worker, and shows the class's results."""

from pathlib import Path

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QHeaderView, QPlainTextEdit, QTableView, QVBoxLayout, QWidget

from quantumarcade.classroom.report import Report, make_report
from quantumarcade.classroom.spreadsheet import as_csv
from quantumarcade.errors import BadInput
from quantumarcade.jobs.worker import Call
from quantumarcade.storage.saves import Saves
from quantumarcade.text import tr, tr_plural
from quantumarcade.ui.classroom.grid import FIGURES, ResultsGrid
from quantumarcade.ui.classroom.lesson_detail import LessonDetail
from quantumarcade.ui.running.runner import Job, JobRunner
from quantumarcade.widgets.controls import Panel, button, label
from quantumarcade.widgets.file_dialogs import ask_for_folder, ask_to_save
from quantumarcade.widgets.paint import CENTRE, WRAP
from quantumarcade.widgets.speech import announce


class ResultsPage(QWidget):
    def __init__(self, saves: Saves, marker: JobRunner) -> None:
        super().__init__()
        self._saves = saves
        self._marker = marker
        self._job: Job[Report] | None = None
        self.grid = ResultsGrid()
        self.table = QTableView()
        self.table.setModel(self.grid)
        self.table.setAccessibleName(tr("Students by lessons"))
        self.open = button(tr("Open a folder of hand-ins…"), self._ask_for_folder, "invite")
        self.here = button(tr("This computer's players"), self._read_this_computer)
        self.export = button(tr("Export CSV…"), self._ask_to_export)
        self.export.setEnabled(False)
        self.figure = QComboBox()
        self.figure.setAccessibleName(tr("What the cells show"))
        for name in FIGURES:
            self.figure.addItem(tr(name), name)
        self.status = label(
            tr("Put the hand-ins in one folder, and open it. Folders inside it are read too."), wrap=True
        )
        self.skipped = QPlainTextEdit(readOnly=True)
        self.skipped.setAccessibleName(tr("Skipped files"))
        self.skipped.setFixedHeight(70)
        self.detail = LessonDetail()
        self._lay_out()
        self.skipped.hide()
        self.figure.currentIndexChanged.connect(lambda: self.grid.show_figure(self.figure.currentData()))
        self.table.selectionModel().currentChanged.connect(self._show_detail)
        self.setFocusProxy(self.table)

    @property
    def is_reading(self) -> bool:
        return self._job is not None

    def _lay_out(self) -> None:
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        columns = self.table.horizontalHeader()
        columns.setDefaultSectionSize(96)
        columns.setDefaultAlignment(Qt.AlignmentFlag(CENTRE | WRAP))
        columns.setFixedHeight(66)
        columns.setHighlightSections(False)
        rows = self.table.verticalHeader()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setDefaultSectionSize(32)
        rows.setFixedWidth(170)
        rows.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.status.setMinimumWidth(120)
        top = QHBoxLayout()
        top.addWidget(self.open)
        top.addWidget(self.here)
        top.addStretch(1)
        top.addWidget(self.figure)
        top.addWidget(self.export)
        sheet = Panel()
        column = QVBoxLayout(sheet)
        column.setContentsMargins(14, 12, 14, 12)
        column.addLayout(top)
        column.addWidget(self.status)
        column.addWidget(self.skipped)
        column.addWidget(self.table, 1)
        side = Panel()
        column = QVBoxLayout(side)
        column.setContentsMargins(16, 12, 10, 12)
        column.addWidget(self.detail)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        row.addWidget(sheet, 5)
        row.addWidget(side, 2)

    def read(self, path: Path) -> None:
        self.stop()
        self.status.setText(tr("Marking {path}…", path=path))
        self._job = self._marker.submit(Job(Call(make_report, ([path],)), self._show, self._failed))

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _ask_for_folder(self) -> None:
        ask_for_folder(self, tr("The folder of hand-ins"), self.read)

    def _read_this_computer(self) -> None:
        self.read(self._saves.folder.home)

    def _say(self, text: str) -> None:
        self.status.setText(text)
        announce(self, text)

    def _failed(self, cause: str) -> None:
        self._job = None
        self._say(cause)

    def _show(self, report: Report) -> None:
        self._job = None
        self.grid.show_report(report)
        self.detail.show_parts([])
        self.export.setEnabled(bool(report.students))
        self.skipped.setPlainText("\n".join(f"{each.file}: {each.cause}" for each in report.skipped))
        self.skipped.setVisible(bool(report.skipped))
        found = tr("There is no hand-in there. A hand-in's name ends in .qhandin.")
        if report.students:
            found = tr_plural("{count} student is marked.", "{count} students are marked.", len(report.students))
            self.table.setCurrentIndex(self.grid.index(0, 1))
        skipped = tr_plural(
            "{count} file was skipped. Ask for it again:",
            "{count} files were skipped. Ask for them again:",
            len(report.skipped),
        )
        self._say(f"{found} {skipped}" if report.skipped else found)

    def _show_detail(self, index: QModelIndex) -> None:
        report = self.grid.report
        if (key := self.grid.key_at(index.column())) is not None:
            self.detail.show_lesson(report, key, report.students[index.row()])
        else:
            self.detail.show_parts(
                [label(tr("Click a cell under a lesson to see how the class did on it."), "dim", True)]
            )

    def _ask_to_export(self) -> None:
        ask_to_save(self, tr("Export the results"), tr("Spreadsheets (*.csv)"), self.write_csv, "results.csv")

    def write_csv(self, path: Path) -> None:
        try:
            self._saves.export(as_csv(self.grid.report), path)
        except BadInput as error:
            self._say(str(error))
        else:
            self._say(tr("The results are saved as {path}", path=path))
