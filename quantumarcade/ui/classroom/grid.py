"""The results as a table: a row for each student, and a column for each lesson and game."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from quantumarcade.classroom.assignment import Goal
from quantumarcade.classroom.report import Mark, Report
from quantumarcade.text import isolated, number, phrase, tr
from quantumarcade.widgets.controls import plain_tip
from quantumarcade.widgets.theme import colour
from quantumarcade.widgets.wording import minutes_and_seconds

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_TOP = QModelIndex()
_SHADES = ("bright_bad/35", "bright_good/14", "bright_good/28", "bright_good/46")  # by stars


def _stars(mark: Mark) -> str:
    return "★" * mark.stars or "✗"


def _prediction(mark: Mark) -> str:
    if mark.predicted_right is None:
        return ""
    return tr("right") if mark.predicted_right else tr("wrong")


FIGURES: dict[str, Callable[[Mark], str]] = {
    phrase("Stars"): _stars,
    phrase("Attempts"): lambda mark: str(mark.effort.attempts) if mark.is_judged else "",
    phrase("Hints"): lambda mark: str(mark.effort.hints) if mark.is_judged else "",
    phrase("Time"): lambda mark: minutes_and_seconds(mark.effort.seconds) if mark.is_judged else "",
    phrase("First prediction"): _prediction,
}


def in_words(mark: Mark | None) -> str:
    if mark is None:
        return tr("Not begun.")
    if not mark.is_judged:
        return tr(
            "Stars: {stars}. They were stored without an answer, so they can't be judged again.", stars=mark.stars
        )
    effort = mark.effort
    figures = tr(
        "Stars: {stars} · Attempts: {attempts} · Hints: {hints} · Time: {time}",
        stars=mark.stars,
        attempts=effort.attempts,
        hints=effort.hints,
        time=minutes_and_seconds(effort.seconds),
    )
    return f"{figures}\n{mark.fault}".strip()


class ResultsGrid(QAbstractTableModel):
    """The first column is each student's total."""

    def __init__(self) -> None:
        super().__init__()
        self.report = Report([], {}, [], [])
        self._keys: list[str] = []
        self._others: list[Goal | str] = []  # games to win, and a room's contests
        self._figure: Callable[[Mark], str] = _stars

    def show_report(self, report: Report) -> None:
        self.beginResetModel()
        self.report = report
        self._keys = list(report.lessons)
        self._others = [*report.goals, *report.contests]
        self.endResetModel()

    def show_figure(self, name: str) -> None:
        self._figure = FIGURES[name]
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))

    def key_at(self, column: int) -> str | None:
        return self._keys[column - 1] if 0 < column <= len(self._keys) else None

    def rowCount(self, parent: _Index = _TOP) -> int:
        return len(self.report.students)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 1 + len(self._keys) + len(self._others) if self.report.students else 0

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        if orientation is Qt.Orientation.Vertical:
            words = isolated(self.report.students[section].name)
        elif (key := self.key_at(section)) is not None:
            words = self.report.title_of(key)
        elif section:
            other = self._others[section - 1 - len(self._keys)]
            words = other.in_words if isinstance(other, Goal) else other
        else:
            words = tr("Solved")
        return plain_tip(words) if role == _Role.ToolTipRole else words

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role not in (_Role.DisplayRole, _Role.BackgroundRole):
            return None
        text, stars = self._cell(index.row(), index.column())
        if role == _Role.DisplayRole:
            return text
        return None if stars is None else colour(_SHADES[stars])

    def _cell(self, row: int, column: int) -> tuple[str, int | None]:
        student = self.report.students[row]
        if not column:
            return f"{student.solved}/{len(self._keys)}", None
        if (key := self.key_at(column)) is not None:
            mark = student.marks.get(key)
            return (self._figure(mark), mark.stars) if mark else ("", None)
        other = self._others[column - 1 - len(self._keys)]
        if isinstance(other, Goal):
            return (tr("won"), 3) if student.games.get(other) else ("", None)
        return number(student.contests[other], "g") if other in student.contests else "", None
