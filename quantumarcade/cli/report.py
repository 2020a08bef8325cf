"""`quantumarcade report`: marks hand-ins, and prints what each student has solved."""

import sys
from dataclasses import asdict
from pathlib import Path

from quantumarcade.classroom.report import Mark, Student, make_report
from quantumarcade.classroom.spreadsheet import as_csv
from quantumarcade.documents import JsonObject
from quantumarcade.errors import BadInput
from quantumarcade.text import tr
from quantumarcade.textfiles import write_atomically


def report_on(paths: list[Path], csv_file: Path | None) -> JsonObject:
    if csv_file and csv_file.suffix.lower() in (".qhandin", ".qassignment", ".json"):
        raise BadInput(tr("--csv takes the file to write, and {path} looks like one to read.", path=csv_file))
    report = make_report(paths)
    for each in report.skipped:
        print(f"quantumarcade: {each.file}: {each.cause}", file=sys.stderr)
    if csv_file:
        try:
            write_atomically(csv_file, as_csv(report))
        except OSError as error:
            raise BadInput(tr("{path} can't be written: {cause}.", path=csv_file, cause=error.strerror)) from None
    return {"players": list(map(_student, report.students)), "skipped": list(map(asdict, report.skipped))}


def _student(student: Student) -> JsonObject:
    printed: JsonObject = {"name": student.name, "lessons": {key: _mark(mark) for key, mark in student.marks.items()}}
    if student.games:
        printed["games"] = [
            {"game": goal.game, "preset": goal.preset, "bot": goal.bot, "won": is_won}
            for goal, is_won in student.games.items()
        ]
    return printed | ({"contests": student.contests} if student.contests else {})


def _mark(mark: Mark) -> JsonObject:
    effort = mark.effort
    printed: JsonObject = {"solved": mark.stars > 0, "stars": mark.stars, "hints": effort.hints}
    if not mark.is_judged:
        return printed | {"judged": False}
    printed |= {"attempts": effort.attempts, "seconds": round(effort.seconds)}
    if mark.predicted_right is not None:
        printed["predicted"] = mark.predicted_right
    return printed | ({"fault": mark.fault} if mark.fault else {})
