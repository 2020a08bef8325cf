"""A report as CSV, with a row for each student."""

import csv
import io
import unicodedata
from collections.abc import Iterable

from quantumarcade.classroom.report import Mark, Report
from quantumarcade.text import Language, speaking, tr

Cell = str | float | None


def _as_text(words: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return f"'{words}" if unicodedata.normalize("NFKC", words).lstrip().startswith(("=", "+", "-", "@")) else words


def _headings(title: str) -> list[str]:
    return [
        tr("{lesson}: stars", lesson=title),
        tr("{lesson}: attempts", lesson=title),
        tr("{lesson}: hints", lesson=title),
        tr("{lesson}: seconds", lesson=title),
        tr("{lesson}: first prediction right", lesson=title),
    ]


def _cells(mark: Mark | None) -> list[int | None]:
    if mark is None or not mark.is_judged:
        return [mark.stars if mark else None, None, None, None, None]
    effort = mark.effort
    right = None if mark.predicted_right is None else int(mark.predicted_right)
    return [mark.stars, effort.attempts, effort.hints, round(effort.seconds), right]


def as_spreadsheet(rows: Iterable[Iterable[Cell]]) -> bytes:
    """With the byte-order mark that Excel needs for accents."""
    text = io.StringIO()
    # Quoted, since some spreadsheets would split a name at its semicolon, and run what follows.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


@speaking(Language())
def as_csv(report: Report) -> bytes:
    """In English, so that a teacher's formulas work on every export."""
    headings: list[Cell] = [tr("Name"), tr("Lessons solved"), tr("Stars")]
    headings += [*(goal.in_words for goal in report.goals), *report.contests]
    headings += [heading for key in report.lessons for heading in _headings(report.title_of(key))]
    rows = [headings]
    for student in report.students:
        games = (int(student.games[goal]) if goal in student.games else None for goal in report.goals)
        marks = (cell for key in report.lessons for cell in _cells(student.marks.get(key)))
        rows.append(
            [student.name, student.solved, student.stars, *games, *map(student.contests.get, report.contests), *marks]
        )
    return as_spreadsheet(rows)
