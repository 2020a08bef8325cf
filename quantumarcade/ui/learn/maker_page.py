"""The form that makes a lesson from the Lab's circuit."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from quantumarcade.learn.maker import Aim, Choices, Material, tiles_for
from quantumarcade.learn.notation import parse_tile
from quantumarcade.quantum.angles import show_angle
from quantumarcade.text import tr
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.bench.setup import Fixed, Setup, Wire
from quantumarcade.widgets.controls import PAGE_MARGINS, Action, ActionRow, FitLabel, Panel, label
from quantumarcade.widgets.paint import LEFT, WRAP
from quantumarcade.widgets.speech import announce

_USUAL_TILES = ("x", "h", "z", "s", "t", "ry", "cx", "cz", "swap", "measure")
_BOXES_A_ROW = 3
_ANSWERS = 4


def _line(name: str, longest: int, text: str = "") -> QLineEdit:
    made = QLineEdit(text[:longest], placeholderText=name, maxLength=longest)
    made.setAccessibleName(name)
    return made


def _paragraph(name: str) -> QPlainTextEdit:
    made = QPlainTextEdit(placeholderText=name, tabChangesFocus=True)
    made.setAccessibleName(name)
    made.setProperty("kind", "field")
    made.setMinimumHeight(48)
    return made


def _tile_name(entry: str) -> str:
    tile = parse_tile(entry)
    return tile.title if tile.angle is None else f"{tile.title} {show_angle(tile.angle)}"


def _panel(title: str) -> tuple[Panel, QVBoxLayout]:
    panel = Panel()
    column = QVBoxLayout(panel)
    column.setContentsMargins(14, 10, 14, 10)
    column.setSpacing(6)
    column.addWidget(label(title, "title"))
    return panel, column


class MakerPage(QWidget):
    try_wanted = Signal()
    save_wanted = Signal()
    closed = Signal()

    def __init__(self, material: Material, title: str) -> None:
        super().__init__()
        self.material = material
        self.status = FitLabel(15, align=LEFT | WRAP)
        self.buttons = ActionRow()
        self.buttons.offer(
            [
                Action("back", tr("Back to the Lab"), self.closed.emit),
                Action("save", tr("Save…"), self.save_wanted.emit),
                Action("try", tr("Try it"), self.try_wanted.emit, primary=True),
            ]
        )
        foot = QHBoxLayout()
        foot.addWidget(self.status, 1)
        foot.addWidget(self.buttons)
        halves = QHBoxLayout()
        halves.setSpacing(12)
        halves.addWidget(self._puzzle_panel(), 1)
        halves.addWidget(self._words_panel(title), 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(PAGE_MARGINS)
        column.addLayout(halves, 1)
        column.addLayout(foot)
        self.setFocusProxy(self.title)
        self._follow()
        self.say(tr("Your circuit is the solution. Choose what the player gets, and write the words."))

    def _puzzle_panel(self) -> Panel:
        material = self.material
        panel, column = _panel(tr("The puzzle"))
        self._draft = Draft(self)
        self._circuit = CircuitEditor(self._draft)
        self.aim = QComboBox()
        self.aim.setAccessibleName(tr("The goal"))
        self.aim.addItem(tr("Reach these odds"), Aim.ODDS)
        if not material.measures:
            self.aim.addItem(tr("Make this state, phases too"), Aim.STATE)
            self.aim.addItem(tr("Do what this does, to every input"), Aim.ACTS_LIKE)
        self.given = QSpinBox(maximum=len(material.gates) - 1)
        self.given.setAccessibleName(tr("First gates that stay in place"))
        self.open = [QCheckBox(name.replace("&", "&&")) for name in material.wires]
        self.read = [QCheckBox(name.replace("&", "&&")) for name in material.wires]
        entries = dict.fromkeys((*tiles_for(material.gates), *_USUAL_TILES))
        fitting = (entry for entry in entries if len(parse_tile(entry).qubits) <= len(material.wires))
        self.tiles = {entry: QCheckBox(_tile_name(entry)) for entry in fitting}
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        grid.addWidget(label(tr("The goal")), 0, 0)
        grid.addWidget(self.aim, 0, 1, 1, _BOXES_A_ROW)
        grid.addWidget(label(tr("First gates that stay in place"), wrap=True), 1, 0)
        grid.addWidget(self.given, 1, 1)
        rows = (
            (tr("Wires that take gates"), self.open),
            (tr("Wires that are read"), self.read),
            (tr("Cards"), [*self.tiles.values()]),
        )
        for name, boxes in rows:
            row = grid.rowCount()
            grid.addWidget(label(name, wrap=True), row, 0)
            for place, box in enumerate(boxes):
                box.setMinimumWidth(40)
                box.setAccessibleName(f"{name}: {box.text()}")
                grid.addWidget(box, row + place // _BOXES_A_ROW, 1 + place % _BOXES_A_ROW)
                grid.setColumnStretch(1 + place % _BOXES_A_ROW, 1)
        for wire in range(len(material.wires)):
            self.open[wire].setChecked(True)
            self.read[wire].setChecked(wire in material.read)
        column.addWidget(self._circuit, 1)
        column.addLayout(grid)
        self.aim.currentIndexChanged.connect(self._follow)
        self.given.valueChanged.connect(self._follow)
        return panel

    def _words_panel(self, title: str) -> Panel:
        panel, column = _panel(tr("The words"))
        self.title = _line(tr("Title"), 60, title)
        self.text = _paragraph(tr("What should the player do?"))
        self.explanation = _paragraph(tr("What should they read once it is solved?"))
        self.question = _line(tr("Question"), 200)
        self.right = QButtonGroup(self)
        self.answers = [
            (_line(tr("Answer {number}", number=number), 60), _line(tr("Reply to answer {number}", number=number), 300))
            for number in range(1, _ANSWERS + 1)
        ]
        about = tr(
            "A prediction is optional. It comes first, and runs just the gates that stay. Mark the right answer."
        )
        for each in (self.title, self.text, self.explanation):
            column.addWidget(each)
        column.addSpacing(14)
        column.addWidget(label(about, "dim", wrap=True))
        column.addWidget(self.question)
        for number, (answer, reply) in enumerate(self.answers):
            mark = QCheckBox()
            mark.setChecked(number == 0)
            mark.setAccessibleName(tr("Answer {number} is right", number=number + 1))
            self.right.addButton(mark, number)
            row = QHBoxLayout()
            row.addWidget(mark)
            row.addWidget(answer, 2)
            row.addWidget(reply, 3)
            column.addLayout(row)
        return panel

    def _follow(self) -> None:
        """What the solution needs can't be unticked."""
        aim = self.aim.currentData()
        if aim is Aim.ACTS_LIKE:
            self.given.setValue(0)
        self.given.setEnabled(aim is not Aim.ACTS_LIKE)
        given = self.material.gates[: self.given.value()]
        solution = self.material.gates[self.given.value() :]
        needed = [(box, entry in tiles_for(solution)) for entry, box in self.tiles.items()]
        needed += [(box, any(wire in op.qubits for op in solution)) for wire, box in enumerate(self.open)]
        needed += [(box, aim is not Aim.ODDS) for box in self.read]
        for box, is_needed in needed:
            box.setChecked(box.isChecked() or is_needed)
            box.setEnabled(not is_needed)
        sections = (tuple(map(Fixed, given)), tuple(Fixed(op, bright=True) for op in solution))
        self._draft.reset(Setup(tuple(map(Wire, self.material.wires)), sections, locked=tr("Change it in the Lab.")))
        self._circuit.lay_out()

    def choices(self) -> Choices:
        return Choices(
            title=self.title.text(),
            text=self.text.toPlainText(),
            explanation=self.explanation.toPlainText(),
            aim=self.aim.currentData(),
            given=self.given.value(),
            open=tuple(wire for wire, box in enumerate(self.open) if box.isChecked()),
            read=tuple(wire for wire, box in enumerate(self.read) if box.isChecked()),
            palette=tuple(entry for entry, box in self.tiles.items() if box.isChecked()),
            question=self.question.text(),
            answers=tuple((answer.text(), reply.text()) for answer, reply in self.answers),
            right=self.right.checkedId(),
        )

    def _lines(self) -> list[QLineEdit]:
        return [self.title, self.question, *(line for pair in self.answers for line in pair)]

    def take_words_of(self, other: "MakerPage") -> None:
        """So that mending the circuit in the Lab loses none of them."""
        self.text.setPlainText(other.text.toPlainText())
        self.explanation.setPlainText(other.explanation.toPlainText())
        for ours, theirs in zip(self._lines(), other._lines(), strict=True):
            ours.setText(theirs.text() or ours.text())
        self.right.button(other.right.checkedId()).setChecked(True)

    def say(self, text: str, is_problem: bool = False) -> None:
        self.status.set_role("bad" if is_problem else "text")
        self.status.setText(text)
        announce(self, text)
