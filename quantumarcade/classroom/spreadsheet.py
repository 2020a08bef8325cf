"""A report as CSV, with a row for each student."""

import csv
import io
import unicodedata

from quantumarcade.classroom.report import Mark, Report
from quantumarcade.text import tr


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


def as_csv(report: Report) -> bytes:
    """With the byte-order mark that Excel needs for accents."""
    headings = [tr("Name"), tr("Lessons solved"), tr("Stars"), *(goal.in_words for goal in report.goals)]
    headings += [heading for key in report.lessons for heading in _headings(report.title_of(key))]
    text = io.StringIO()
    # Quoted, since some spreadsheets would split a name at its semicolon, and run what follows.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_as_text, headings))
    for student in report.students:
        games = (int(student.games[goal]) if goal in student.games else None for goal in report.goals)
        marks = (cell for key in report.lessons for cell in _cells(student.marks.get(key)))
        writer.writerow([_as_text(student.name), student.solved, student.stars, *games, *marks])
    return text.getvalue().encode("utf-8-sig", errors="replace")
