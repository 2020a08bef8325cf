"""How the class did on one lesson: its first predictions, and its commonest wrong circuits."""

from contextlib import suppress
from statistics import median

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from quantumarcade.classroom.marking import circuit_of
from quantumarcade.classroom.report import Report, Student
from quantumarcade.errors import BadInput
from quantumarcade.learn.lesson import Lesson
from quantumarcade.learn.notation import write_gates
from quantumarcade.quantum.circuit import Ops
from quantumarcade.room.drawing import circuit_picture
from quantumarcade.text import tr, tr_plural
from quantumarcade.ui.classroom.grid import in_words
from quantumarcade.widgets.controls import label
from quantumarcade.widgets.paint import LEFT, RIGHT, Painter, grown
from quantumarcade.widgets.sketch import draw_sketch
from quantumarcade.widgets.wording import minutes_and_seconds

_ROW = 40


class CircuitPicture(QWidget):
    """The student's gates, among those that the lesson's first case gives."""

    def __init__(self, lesson: Lesson, ops: Ops) -> None:
        super().__init__()
        self._picture = circuit_picture(lesson, lesson.cases[0], ops)
        self.setFixedHeight(_ROW * len(lesson.wires) + 8)
        self.setAccessibleName(" ".join(write_gates(ops)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            draw_sketch(painter, grown(QRectF(self.rect()), -1), self._picture)


class ChoiceBar(QWidget):
    def __init__(self, choice: str, count: int, total: int, is_right: bool) -> None:
        super().__init__()
        self._choice = f"✓ {choice}" if is_right else choice
        self._count = count
        self._share = count / total
        self._role = "bright_good/45" if is_right else "bright_bad/40"
        self.setFixedHeight(26)
        self.setAccessibleName(f"{self._choice}: {count}")

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with Painter(self) as painter:
            painter.box(area, 6, "background")
            painter.box(QRectF(0, 0, area.width() * self._share, area.height()), 6, self._role)
            painter.text(area.adjusted(8, 0, -38, 0), self._choice, 14, align=LEFT)
            painter.text(area.adjusted(0, 0, -8, 0), str(self._count), 14, bold=True, align=RIGHT)


class LessonDetail(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(tr("The lesson in detail"))
        self.setProperty("kind", "page")
        self.show_parts([])

    def show_parts(self, parts: list[QWidget]) -> None:
        sheet = QWidget()
        column = QVBoxLayout(sheet)
        column.setContentsMargins(0, 0, 6, 0)
        for each in parts:
            column.addWidget(each)
        column.addStretch(1)
        self.setWidget(sheet)
        sheet.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def show_lesson(self, report: Report, key: str, student: Student) -> None:
        marks = report.marks_of(key)
        solved = [each for each in marks if each.stars]
        summary = tr("{solved} of {students} solved it.", solved=len(solved), students=len(report.students))
        if times := [each.effort.seconds for each in solved if each.is_judged]:
            summary += " " + tr("The median time is {time}.", time=minutes_and_seconds(median(times)))
        parts: list[QWidget] = [label(report.title_of(key), "title", True), label(summary, wrap=True)]
        lesson = report.lessons[key]
        if lesson:
            parts += _predictions(report, key, lesson) + _mistakes(report, key, lesson)
        mark = student.marks.get(key)
        parts += [label(student.name, "section", True), label(in_words(mark), "dim", True)]
        if lesson and mark and mark.effort.answer:
            with suppress(BadInput):  # the mark says why; a detective's answer is several circuits
                parts.append(CircuitPicture(lesson, circuit_of(lesson, mark.effort.answer)))
        self.show_parts(parts)


def _predictions(report: Report, key: str, lesson: Lesson) -> list[QWidget]:
    counts = report.predictions(key)
    asked = lesson.prediction
    if not (asked and counts):
        return []
    bars = [ChoiceBar(text, counts[k], counts.total(), k == asked.answer) for k, text in enumerate(asked.choices)]
    return [label(tr("First predictions"), "section"), label(asked.question, "dim", True), *bars]


def _mistakes(report: Report, key: str, lesson: Lesson) -> list[QWidget]:
    parts: list[QWidget] = []
    for ops, count in report.mistakes(key):
        built = tr_plural("{count} student built this.", "{count} students built this.", count)
        parts += [label(built, "dim"), CircuitPicture(lesson, ops)]
    given = label(tr("Dark gates are the lesson's own."), "dim")
    return [label(tr("Commonest wrong circuits"), "section"), given, *parts] if parts else []
