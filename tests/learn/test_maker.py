"""Making a lesson from the Lab's circuit."""

import pytest
from PySide6.QtWidgets import QFileDialog

from quantumarcade.errors import BadInput
from quantumarcade.learn.examples import examples
from quantumarcade.learn.lesson import State
from quantumarcade.learn.lesson_file import parse_lesson, read_lesson
from quantumarcade.learn.maker import Aim, Choices, lesson_document, material_of, tiles_for
from quantumarcade.learn.notation import parse_gate, write_gates
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.sheet import Sheet, numbered
from quantumarcade.textfiles import read_text
from quantumarcade.ui.app.top_bar import LAB


def sheet_of(*ops, wires=2):
    return Sheet(
        Circuit(wires, tuple(parse_gate(op) if isinstance(op, str) else op for op in ops), wires), numbered(wires)
    )


def choices_for(material, **changes):
    every = tuple(range(len(material.wires)))
    usual = {"title": "T", "text": "Do it.", "explanation": "Done.", "aim": Aim.ODDS, "given": 0, "open": every}
    return Choices(**usual | {"read": material.read, "palette": tuple(tiles_for(material.gates))} | changes)


def test_last_measurements_choose_the_wires_to_read_and_a_condition_becomes_a_dot():
    material = material_of(sheet_of("h:0", "measure:0", Op("x", 1, when=((0, 1),)), "measure:1"))
    assert (write_gates(material.gates), material.read) == (["h:0", "measure:0", "cx:0,1"], (1,))


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (sheet_of("h:0", wires=6), "five wires at most"),
        (sheet_of("measure:0"), "at least one gate"),
        (sheet_of(Op("reset", 0)), "can't hold Reset"),
        (sheet_of(Op("x", 0, anti=(1,))), "only on wires that are 1"),
        (sheet_of("measure:0", "h:0", Op("x", 1, when=((0, 1),))), "only on wires that are 1"),
        (sheet_of(*["h:0"] * 41), "40 gates"),
    ],
)
def test_a_circuit_that_no_lesson_can_hold_is_refused_with_the_cause(sheet, cause):
    with pytest.raises(BadInput, match=cause):
        material_of(sheet)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"title": " "}, "Give the lesson a title"),
        ({"text": "a" * 501}, "too long"),
        ({"read": ()}, "at least one wire to read"),
        ({"read": (1,)}, "met before any gate"),
        ({"question": "?", "answers": (("a", ""), ("a", ""))}, "no two may be the same"),
        ({"question": "?", "answers": (("a", ""), ("b", ""), ("", "")), "right": 2}, "marked as right is blank"),
    ],
)
def test_the_form_names_what_is_amiss_in_its_own_words(changes, cause):
    material = material_of(sheet_of("h:0"))
    with pytest.raises(BadInput, match=cause):
        lesson_document(material, choices_for(material, **changes))


@pytest.mark.parametrize("title", ["Teleportation", *(each.title for each in examples()[3:5])])
def test_an_example_becomes_a_lesson(title):
    material = material_of(next(each for each in examples() if each.title == title))
    assert read_lesson(lesson_document(material, choices_for(material))).solution == material.gates


def test_a_teacher_makes_tries_and_saves_a_lesson(arcade, learner, tmp_path):
    lab = arcade.window.lab()
    lab.open(sheet_of("x:0", "h:0", "x:1", "x:1", "cx:0,1"))
    arcade.click_on(lab.page.header.make_lesson)
    form = learner.tab.making.page
    form.buttons.press("try")
    assert form.status.text() == "Give the lesson a title."
    form.title.setText("Minus <b>pair</b>")
    form.text.setPlainText("Make the pair.\nMind the sign.")
    form.explanation.setPlainText("Well done.")
    form.buttons.press("back")
    assert arcade.window.current_page is arcade.window.pages[LAB]
    lab.open(sheet_of("x:0", "h:0", "x:1", "x:1", "cx:0,1", "z:0", "z:0"))
    arcade.click_on(lab.page.header.make_lesson)
    form = learner.tab.making.page
    form.aim.setCurrentIndex(1)
    form.given.setValue(1)
    form.tiles["s"].setChecked(True)
    form.question.setText("What will q0 read?")
    for (answer, reply), text in zip(form.answers, ("0", "1"), strict=False):
        answer.setText(text)
        reply.setText(f"You said {text}.")
    form.right.button(1).click()
    form.buttons.press("try")
    arcade.wait(learner.desk.isVisible)
    learner.press("choice1")
    assert learner.desk.tutor.text == "You said 1."
    learner.press("build")
    learner.solve("h:0 cx:0,1")
    assert learner.stars == [True] * 3
    learner.press("next")
    assert (form.isVisible(), form.status.text()) == (True, "Par is 2 gates, the fewest possible.")

    form.buttons.press("save")
    arcade.wait(lambda: form.findChild(QFileDialog))
    dialog = form.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "pair.qlesson"))
    dialog.reject()
    lesson = parse_lesson(read_text(tmp_path / "pair.qlesson"))
    assert (lesson.title, lesson.text, lesson.par) == ("Minus <b>pair</b>", "Make the pair. Mind the sign.", 2)
    assert isinstance(lesson.cases[0].goal, State)
    assert "s" in [op.name for op in lesson.palette]
    assert [each.source for each in learner.tab.own_lessons.listed] == ["pair.qlesson"]
