"""Every text that users read reaches the catalogue, and comes back out of it.

The walk through the window leaves out IonQ's prompts and the file dialogs.
"""

import json
import os
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

import texts
from quantumarcade.assets import resource
from quantumarcade.cli.match import play_out
from quantumarcade.dice import Dice
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import load_match
from quantumarcade.engine.rules import HUMAN
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import Session
from quantumarcade.formats.reading import read_circuit
from quantumarcade.games import GAMES, find_game
from quantumarcade.jobs.worker import Call
from quantumarcade.learn.course import chapters
from quantumarcade.learn.lesson_file import parse_lesson
from quantumarcade.learn.maker import material_of
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.sheet import Sheet
from quantumarcade.text import Language, plural_message, use_language
from quantumarcade.textfiles import read_text
from quantumarcade.ui.app.top_bar import ABOUT, CLASS, HOME, JOBS, KEYS, LEARN, SETTINGS
from quantumarcade.ui.running.runner import Job
from quantumarcade.widgets.controls import FitLabel, button, label
from quantumarcade.widgets.help_page import HelpPage
from tests.learn.lessons import Learner
from tests.pseudo_language import FORM_MARKS, Proofreader, compile_language, disguised
from tests.text_rules import literal_texts, offences

SOURCES = {path.relative_to(texts.ROOT).as_posix(): path.read_text(encoding="utf-8") for path in texts.source_files()}
FINISHED = {
    "arena": "arena-three-fighters",
    "blackjack": "blackjack-lost",
    "connect_four": "connect_four-collapse-win",
    "monopoly": "monopoly-last-standing",
    "teleport": "teleport-points",
}
NAMED_IN_WORDS = (Op("measure", 0, bit=0), Op("x", 1, when=((0, 1),)), Op("reset", 0), Op("swap", 0, partners=(1,)))


@pytest.fixture(scope="module")
def template():
    return texts.template()


@pytest.fixture(scope="module")
def compiled(template, tmp_path_factory):
    return compile_language(template, tmp_path_factory.mktemp("locale"))


@pytest.fixture
def language(compiled):
    use_language(compiled)
    yield compiled
    use_language(Language())


@pytest.fixture
def reader(language, template, monkeypatch):
    return Proofreader(template, monkeypatch)


@pytest.fixture
def arcade(reader, arcade):
    """The window is built once the language is set."""
    arcade.services.settings.change(reduce_motion=True)
    return arcade


def assert_none(faults):
    assert not faults, "\n".join(faults)


# The source


def test_the_source_keeps_the_rules_for_texts():
    assert_none([offence for file, source in SOURCES.items() for offence in offences(source, file)])


def test_the_template_has_just_the_texts_of_the_source_and_the_resources(template):
    written = {text for source in SOURCES.values() for text in literal_texts(source)}
    shipped = {text.wording for text in texts.texts_in_resources()}
    assert {entry.id for entry in template} - {""} == (written | shipped) - {""}


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('tr("Won" if won else "Lost")', "neither a literal"),
        ('tr(f"{name} wins")', "neither a literal"),
        ('message("Round " + number)', "neither a literal"),
        ('tr(("Lost", "Won")[won])', "neither a literal"),
        ("phrase(name)", "neither a literal"),
        ('tr(" with a gate")', "fragment"),
        ('tr("{name} wins", player=name)', "fields"),
        ('tr("{name} wins")', "fields"),
        ('tr_plural("One gate", "{gates} gates", gates)', "fields"),
        ("tr(text).format(name=name)", "afterwards"),
        ('raise BadInput("No such gate.")', "can't be translated"),
        ('raise JobFailed(f"IonQ said {reply}")', "can't be translated"),
        ('raise IllegalMove("Column " + column)', "can't be translated"),
    ],
)
def test_a_broken_rule_is_found(line, fault):
    [offence] = offences(f"def show():\n    {line}", "quantumarcade/ui/page.py")
    assert fault in offence


def test_a_text_worded_on_import_is_found():
    [offence] = offences('TITLE = tr("Lab")', "quantumarcade/ui/page.py")
    assert "on import" in offence


@pytest.mark.parametrize("file", ["engine/match.py", "games/toy/rules.py", "games/toy/coach.py"])
def test_a_text_worded_where_there_is_no_language_is_found(file):
    [offence] = offences('def why():\n    return tr("Full")', f"quantumarcade/{file}")
    assert "no language" in offence


# The window


def test_the_proofreader_finds_what_misses_the_catalogue(reader, qtbot):
    parent = label("Label")
    qtbot.addWidget(parent)
    button("", tip="Tip").setParent(parent)
    painted = FitLabel(12)
    painted.setText("Painted")
    painted.setAccessibleName("Spoken")
    painted.setParent(parent)
    str(plural_message("{count} ёж", "{count} ежи", 2))
    reader.look(parent)
    assert [fault.split("'")[1] for fault in reader.faults] == ["{count} ёж", "Tip", "Label", "Painted", "Spoken"]


def test_every_page_and_menu_is_translated(arcade, reader):
    window = arcade.window
    for name in (HOME, LEARN, SETTINGS, JOBS, KEYS, ABOUT, CLASS):
        window.show_tab(name)
        reader.look(window)
    for page in window.classroom().buttons:
        window.classroom().turn_to(page)
        reader.look(window)
    window.show_tab(HOME)
    window.home.code_box.code.setText("7")
    window.home.code_box.join.click()
    reader.look(window)
    reader.read.discard(os.environ["IONQ_API_URL"])  # an address, which Settings shows
    reader.read.discard(str(arcade.home / "lock.json"))
    assert disguised("About Quantum Arcade") in reader.read
    assert_none(reader.faults)


def finished_match(name):
    """Its first seat is a person's, and nobody has a name."""
    if name in FINISHED:  # these are short
        saved = load_match(read_text(Path(__file__).with_name("records") / f"{FINISHED[name]}.qarcade"), find_game)
    else:
        saved = Match(GAMES[name], {}, ["easy"] * len(GAMES[name].default_seats), Seeds(1))
        play_out(Session(saved), Dice(1))
    match = Match(saved.game, saved.options, [HUMAN] + ["easy"] * (len(saved.seats) - 1), saved.seeds)
    for entry in saved.log:
        match.take(entry)
    return match


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_translated_from_its_first_turn_to_its_review(arcade, reader, name):
    window = arcade.window
    finished = finished_match(name)
    first_turn = next(step for step in range(len(finished.log)) if finished.up_to(step).movers[:1] == (0,))
    arcade.start(finished.up_to(first_turn))
    reader.point_everywhere(window)
    for _ in ("idea", "place", "move"):
        window.commands()["hint"]()
        arcade.wait(lambda: not arcade.tab.hints.is_thinking)
        reader.look(window)
    assert disguised("Hint: the move").upper() in map(str.upper, reader.read)
    reader.point_everywhere(window)

    arcade.start(finished)
    assert arcade.ending
    reader.look(window)
    arcade.press("board")
    reader.point_everywhere(window)
    for step in range(0, len(finished.log), 1 + len(finished.log) // 10):
        arcade.tab.enter_replay(step)
        reader.look(window)
    arcade.tab.leave_replay()

    arcade.press("review")
    panel = arcade.tab.reviewer.panel
    arcade.wait(lambda: panel.review)
    reader.look(window)
    for moment in panel.review.moments:
        panel.choose(moment)
        reader.look(panel)
    assert_none(reader.faults)


@pytest.mark.parametrize("name", GAMES)
def test_each_preset_and_its_setup_panel_are_translated(arcade, reader, name):
    game = GAMES[name]
    for preset in game.presets:
        arcade.start(Match(game, preset.options, [HUMAN] * game.seat_counts[-1], Seeds(1)))
        arcade.settle()
        arcade.window.open_setup()
        panel = QApplication.activePopupWidget()
        reader.look(panel)
        panel.close()
        reader.look(arcade.window)
    if game.workshop:
        arcade.tab.open_workshop()
        reader.point_everywhere(arcade.window)
    assert_none(reader.faults)


def test_a_lesson_is_translated_and_its_answer_is_still_right(arcade, reader):
    learner = Learner(arcade)
    learner.tab.open("alice")
    reader.point_everywhere(arcade.window)
    learner.press(f"choice{learner.sitting.lesson.prediction.answer}")
    assert learner.desk.tutor.title == disguised("Right: No.")
    reader.look(arcade.window)
    learner.press("build")
    learner.ask_for_a_hint()
    reader.point_everywhere(arcade.window)
    learner.solve()
    reader.look(arcade.window)
    learner.open("silent-suspect")
    learner.build("box")
    learner.press("shoot")
    reader.look(arcade.window)
    assert_none(reader.faults)


def test_generated_puzzles_and_the_lesson_maker_are_translated(arcade, reader):
    learner = Learner(arcade)
    for chapter in chapters()[7:]:
        learner.await_a_puzzle(partial(learner.tab.endless.practise, chapter, 2))
        reader.look(arcade.window)
    learner.await_a_puzzle(learner.tab.endless.daily)
    learner.solve()
    reader.look(arcade.window)
    for show in (learner.tab.endless.rush, learner.tab.show_shelf):
        show()
        reader.look(arcade.window)
    learner.tab.make_lesson(material_of(Sheet(Circuit(1, (Op("h", 0),)), ("q0",))), "")
    reader.look(arcade.window)
    assert_none(reader.faults)


def test_the_lab_and_its_examples_are_translated(arcade, reader):
    lab = arcade.window.lab()
    reader.look(arcade.window)
    arcade.place("rx", 0)
    reader.look(arcade.window)
    for example in lab.page.header.examples.menu().actions():
        example.trigger()
        reader.look(arcade.window)
    lab.open(Sheet(Circuit(2, NAMED_IN_WORDS, bits=1), ("q0", "q1")))
    lab.page.panel.buttons.press("compare")
    arcade.wait(lambda: not lab.trials.is_busy)
    lab.page.footer.slider.setValue(1)
    reader.look(arcade.window)
    lab.page.footer.finish()
    reader.point_everywhere(arcade.window)
    assert_none(reader.faults)


# "Measure" is in the catalogue, and the other would break if it were taken for a template.
OWN_WORDS = ["Measure", "{count} of {0, 1} }{"]


@pytest.mark.parametrize("words", OWN_WORDS)
def test_a_teachers_lesson_stays_as_it_was_written(arcade, words):
    document = json.loads(read_text(resource("lessons/flip.qlesson")))
    document |= {"title": words, "text": words, "explanation": words, "wires": [words]}
    document["prediction"] = {"question": words, "choices": [words, "No"], "answer": words}
    learner = Learner(arcade)
    learner.tab.open_own(parse_lesson(json.dumps(document)), json.dumps(document), "own.qlesson")
    desk = learner.desk
    assert (desk.heading.title, desk.heading.text, desk.question.text) == (words, words, words)
    learner.press("choice0")
    assert desk.tutor.title == disguised("Right: ") + f"{words}."
    learner.press("build")
    learner.solve()
    assert desk.tutor.text == words


def test_a_users_circuit_stays_as_it_was_written(arcade):
    lab = arcade.window.lab()
    for words in OWN_WORDS:
        lab.open(Sheet(Circuit(1), (words,), words, words))
        arcade.place("h", 0)
        assert lab.page.header.title.text() == words
        assert lab.page.panel.notice.text() == words
        assert words in lab.page.panel.note.text.text()


@pytest.mark.parametrize(("files", "shown"), [(["help.md"], "help.md"), (["help.md", "help.pl.md"], "help.pl.md")])
def test_help_is_in_the_readers_language_if_there_is_a_file_for_it(language, qtbot, tmp_path, files, shown):
    for file in files:
        (tmp_path / file).write_text(file)
    page = HelpPage("", tmp_path / "help.md")
    qtbot.addWidget(page)
    assert page.text.toPlainText() == shown


# Workers and plurals


def failure_in(worker, call, qtbot):
    said = []
    worker.submit(Job(call, said.append, said.append))
    qtbot.waitUntil(lambda: bool(said), timeout=60_000)
    return said[0]


def test_a_workers_error_comes_back_in_the_callers_language(language, workers, qtbot):
    english = "There is no circuit: the text is empty."
    assert failure_in(workers.simulator, Call(read_circuit, ("",)), qtbot) == disguised(english)
    use_language(Language())
    assert failure_in(workers.simulator, Call(read_circuit, ("",)), qtbot) == english


@pytest.mark.parametrize(("count", "form"), [(1, 0), (2, 1), (5, 2), (12, 2), (22, 1)])
def test_a_worker_picks_among_three_plural_forms(language, workers, qtbot, count, form):
    said = failure_in(workers.simulator, Call(read_circuit, ("qreg q[99];", count)), qtbot)
    assert said.endswith(FORM_MARKS[form])


def test_the_window_picks_among_three_plural_forms(arcade):
    lab = arcade.window.lab()
    shown = []
    for wires in (1, 2, 5):
        lab.open(Sheet(Circuit(wires), ("q",) * wires))
        shown.append(lab.page.footer.findChild(FitLabel).text())
    assert shown == [disguised("1 wire①"), disguised("2 wires②"), disguised("5 wires③")]
