"""Lessons, detectives and their hints, in the real window."""

import json
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from quantumarcade.learn.course import course_lesson, lesson_names
from quantumarcade.learn.notation import write_gates
from quantumarcade.learn.readings import Verdict, reading_of
from quantumarcade.ui.learn.sittings.sitting import Step
from tests.learn.lessons import WORDS, Learner, document_of

RELEASED = Path(__file__).parents[1] / "released/0459bdd"


def draft(learner):
    return " ".join(write_gates(learner.desk.bench.draft.ops))


def test_home_leads_through_the_first_chapter_into_a_guided_game(arcade, learner):
    arcade.window.show_tab("")
    arcade.click_on(arcade.window.home.learn)
    assert learner.desk.tour.pointing.text == "Drag the card onto the line."
    arcade.place("x", 0)
    learner.press("run")
    assert learner.stars == [True] * 3
    assert learner.desk.cases.caption == "1,024 shots · Aer simulator"
    learner.press("next")
    assert learner.tab.name == "flip-back"
    for name in lesson_names()[1:4]:
        arcade.services.player.progress.earn(name, 1)
    learner.open("who-flipped")
    learner.build("x:0 box")
    learner.press("shoot")
    arcade.click_on(learner.desk.cases.cards[learner.sitting.suspects[0]])
    learner.press("accuse")
    assert learner.desk.tutor.title == "Chapter complete!"
    learner.press("game")
    arcade.settle()
    assert (arcade.match.game.id, arcade.view.tour.isVisible()) == ("blackjack", True)


def test_a_chapters_last_puzzle_alone_does_not_complete_it(learner):
    learner.open("alarm")
    learner.solve()
    assert learner.desk.tutor.title == "Solved!"
    learner.press("next")
    assert learner.tab.name == "noisy-flip"


def test_nothing_tells_the_answer_until_the_player_has_given_one(learner):
    learner.tab.open("peek")
    desk = learner.desk
    QApplication.processEvents()
    shown = (each for each in desk.findChildren(QWidget) if each.isVisible())
    assert not [each for each in shown if "%" in each.accessibleDescription() + each.toolTip()]
    assert (desk.cases.isVisible(), list(desk.editor.dials), desk.editor._steps) == (False, [None], [])
    assert not desk.bench.place(*learner.sitting.lesson.solution)
    prediction = learner.sitting.lesson.prediction
    wrong = (prediction.answer + 1) % len(prediction.choices)
    learner.press(f"choice{wrong}")
    assert desk.tutor.text == prediction.replies[wrong]
    assert desk.tutor.title.startswith("Not quite.")
    learner.arcade.wait(lambda: desk.cases.caption.startswith("1,024 shots"))


@pytest.mark.parametrize(
    ("is_right", "takes_a_hint", "gates", "stars"),
    [
        (True, False, "h:0", [True, True, True]),
        (False, False, "h:0", [True, True, False]),
        (True, True, "h:0", [True, True, False]),
        (True, False, "x:0 h:0", [True, False, True]),
        (False, True, "x:0 h:0", [True, False, False]),
    ],
)
def test_one_star_each_for_solving_for_par_and_for_needing_no_help(learner, is_right, takes_a_hint, gates, stars):
    learner.open("uncoin", is_right)
    if takes_a_hint:
        learner.ask_for_a_hint()
    learner.solve(gates)
    assert learner.stars == stars
    assert learner.arcade.services.player.progress.stars == {"uncoin": sum(stars)}


def test_a_wrong_circuit_runs_and_earns_nothing_and_a_long_one_can_be_shortened(learner):
    learner.open("plus-or-minus")
    learner.solve("h:0")
    assert "“|+⟩”" in learner.desk.tutor.text
    assert learner.arcade.services.player.progress.stars == {}
    learner.solve("h:0 x:0 z:0")
    learner.press("again")
    assert draft(learner) == "h:0 x:0 z:0"
    learner.solve()
    assert learner.arcade.services.player.progress.stars == {"plus-or-minus": 3}


def test_stars_are_never_lowered_until_they_are_reset(arcade, learner):
    arcade.services.player.progress.earn("uncoin", 3)
    learner.open("uncoin", is_right=False)
    learner.solve("x:0 h:0")
    arcade.restart()
    course = arcade.window.learn().course
    for answer, stars in (("keep", 3), ("forget", 0)):
        assert course.own.buttons.press("reset") and course.own.buttons.press(answer)
        assert course.lessons["uncoin"].stop.stars == stars
    arcade.restart()
    assert arcade.services.player.progress.stars == {}


def test_every_case_has_its_verdict_and_the_picked_one_its_dials(arcade, learner):
    learner.open("deutsch")
    for gate, wire in (("x", 1), ("h", 1), ("h", 0), ("box", 1)):
        arcade.place(gate, wire)
    assert [each.verdict for each in learner.desk.cases.readings] == [Verdict.FAIL] * 4
    assert learner.desk.editor.dials[0] == pytest.approx((1, 0, 0))
    arcade.click_on(learner.desk.cases.cards[2])
    assert learner.desk.editor.dials[0] == pytest.approx((-1, 0, 0))
    arcade.place("box", 0)
    assert learner.desk.tutor.text == "The box can be used 1 time."
    arcade.place("h", 0)
    assert draft(learner) == "x:1 h:1 h:0 box h:0"
    assert [each.verdict for each in learner.desk.cases.readings] == [Verdict.PASS] * 4


def test_the_box_keeps_its_wires_when_it_is_dragged(arcade, learner):
    learner.open("jozsa")
    learner.build("h:0 box")
    column = learner.desk.editor.columns.draft[1]
    arcade.drag(arcade.slot(2, column), arcade.slot(0, 0))
    assert learner.desk.bench.draft.ops[0] == learner.sitting.lesson.box


def test_ccx_swap_and_measure_are_placed_by_dragging(arcade, learner):
    for name, gate, wire, word in (
        ("vote", "ccx", 0, "ccx:1,2,0"),
        ("shuffle", "swap", 0, "swap:1,0"),
        ("peek", "measure", 0, "measure:0"),
    ):
        learner.open(name)
        arcade.place(gate, wire)
        assert draft(learner) == word
    learner.press("run")
    assert learner.sitting.step is Step.DONE


def test_a_hint_starts_from_the_players_gates_and_shows_where_its_gate_lands(learner):
    learner.open("three")
    learner.build("h:2 cx:2,1")
    learner.ask_for_a_hint()
    assert learner.desk.tutor.text == "1 gate is missing, on q0."
    learner.press("next_rung")
    marked = learner.desk.editor.columns.slot_of(learner.desk.bench.draft.preview.index)
    learner.press("next_rung")
    assert learner.desk.editor.columns.slot_of(2) == marked
    assert learner.desk.cases.readings[0].verdict is Verdict.PASS
    learner.build("h:2 cx:2,1 cx:1,0 h:1")
    learner.ask_for_a_hint()
    learner.press("next_rung")
    assert learner.desk.editor.stray == 3
    learner.press("next_rung")
    assert draft(learner) == "h:2 cx:2,1 cx:1,0"


def test_shares_of_a_chart_add_up(learner):
    learner.open("odd")
    learner.build("h:0 h:1 h:2")
    assert {each.text for each in learner.desk.cases.readings[0].columns} == {"12.5%"}


def test_a_detectives_evidence_is_a_shot_through_the_secret_box(learner):
    culprits = set()
    learner.open("silent-suspect")
    for _ in range(8):
        for experiment in ("box", "h:0 box h:0"):
            learner.build(experiment)
            learner.press("shoot")
        flips, turns = map(int, learner.sitting.evidence)
        assert learner.sitting.suspects == (flips + 2 * turns,)
        culprits.add(flips + 2 * turns)
        learner.arcade.click_on(learner.desk.cases.cards[flips + 2 * turns])
        learner.press("accuse")
        assert learner.stars == [True] * 3
        learner.press("again")
    assert len(culprits) > 2


def test_a_guess_without_proof_is_wrong_or_earns_less(learner):
    results = set()
    learner.open("silent-suspect")
    for _ in range(8):
        learner.build("box")
        learner.press("shoot")
        learner.arcade.click_on(learner.desk.cases.cards[learner.sitting.suspects[0]])
        learner.press("accuse")
        results.add(learner.sitting.stars)
        learner.press("again")
    assert results == {0, 2}


def test_a_lesson_of_format_1_asks_after_it_is_built_with_the_chart_hidden(arcade, learner):
    arcade.window.open_file(RELEASED / "files/both-on.qlesson")
    learner.solve()
    assert (learner.desk.question.text, learner.desk.cases.isVisible()) == (
        "Did your gate change the other qubit?",
        False,
    )
    learner.press("choice1")
    assert learner.stars == [True] * 3


def test_an_opened_lesson_stays_listed_with_its_stars_without_its_file(arcade, learner, tmp_path):
    document = WORDS | {"wires": ["é"], "palette": ["x"], "state": ["x:0"], "solution": ["x:0"] * 3}
    (path := tmp_path / "mine.txt").write_bytes(json.dumps(document, ensure_ascii=False).encode("utf-16"))
    arcade.window.open_file(path)
    assert learner.desk.badges.badges[1].label == "Best known: 3"
    learner.solve("x:0")
    path.write_text(json.dumps(document | {"text": "Mended."}))
    arcade.window.open_file(path)
    path.unlink()
    arcade.restart()
    learner = Learner(arcade)
    assert learner.tab.course.own.buttons.press("shelf")
    shelf = learner.tab.shelf
    assert [shelf.list.item(row).text()[:13] for row in range(shelf.list.count())] == ["★★★   A title"]
    shelf.buttons.press("play")
    assert (learner.desk.heading.text, learner.sitting.lesson.wires) == ("Mended.", ("é",))
    arcade.key(Qt.Key.Key_Escape)
    assert shelf.buttons.press("remove") and shelf.buttons.press("confirm")
    assert (shelf.list.count(), list((arcade.home / "lessons").iterdir())) == (0, [])


def test_a_files_par_is_proved_in_the_background_and_a_faulty_file_is_named(arcade, learner, tmp_path):
    (path := tmp_path / "mine.qlesson").write_text(json.dumps(document_of("deutsch")))
    arcade.window.open_file(path)
    arcade.wait(lambda: learner.desk.badges.badges[1].label == "Par: 5 gates")
    path.write_text(json.dumps(document_of("deutsch") | {"solution": ["box"]}))
    arcade.window.open_file(path)
    assert "mine.qlesson can't be opened. 'cases', 'Flips on 1': 'solution' does not meet" in arcade.banner


def test_no_text_of_the_course_is_cut_off_in_the_smallest_window(arcade, learner, cut):
    arcade.window.resize(arcade.window.minimumSize())
    QApplication.processEvents()
    learner.tab.course.grab()
    for name in lesson_names():
        learner.tab.open(name)
        sitting = learner.sitting
        learner.desk.question.grab()
        sitting.go_to(Step.BUILD)
        learner.desk.grab()
        sitting.celebrate("Solved!", sitting._onward())
        learner.desk.tutor.grab()
    assert cut == []


def test_the_longest_texts_that_a_file_may_hold_are_shown_whole(arcade, learner, cut):
    arcade.window.resize(arcade.window.minimumSize())
    arcade.window.open_file(Path(__file__).with_name("long-text.qlesson"))
    lesson = learner.sitting.lesson
    for act in (learner.build, lambda: learner.press("run"), lambda: learner.press("choice0")):
        act()
        learner.desk.grab()
    assert learner.sitting.step is Step.DONE
    assert not {
        lesson.title,
        lesson.text,
        lesson.explanation,
        lesson.prediction.question,
        *lesson.prediction.choices,
    } & {*cut}


def test_stars_that_could_not_be_saved_are_saved_at_the_end(arcade):
    (obstacle := arcade.home / "progress.json").mkdir()
    arcade.services.player.progress.earn("flip", 3)
    assert "Nothing can be saved" in arcade.banner
    obstacle.rmdir()
    arcade.restart()
    assert arcade.services.player.progress.stars == {"flip": 3}


def test_help_covers_a_lesson_and_gives_it_back_as_it_was(arcade, learner):
    learner.open("flip")
    arcade.place("x", 0)
    arcade.click_on(arcade.window.top_bar.help)
    assert "Predict" in learner.tab.help.page.text.toPlainText()
    arcade.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert learner.tab.help.page.isVisible()
    arcade.key(Qt.Key.Key_Escape)
    assert (learner.desk.isVisible(), arcade.draft) == (True, "x:0")


def test_grovers_mark_shows_as_the_one_minus_sign():
    lesson = course_lesson("amplify")
    for case in lesson.cases:
        assert [each.bits for each in reading_of(lesson, case, ()).columns if each.is_minus] == [case.name[:2]]
