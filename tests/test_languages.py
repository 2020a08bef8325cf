"""The shipped translations are whole, and the window, files and rooms treat a language as they should."""

import gettext
import io
import math
import re
from string import Formatter

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import texts
from quantumarcade.classroom.report import make_report
from quantumarcade.classroom.spreadsheet import as_csv
from quantumarcade.engine.record import dump_match
from quantumarcade.formats.qasm_common import box_name
from quantumarcade.learn.course import course_lesson, lesson_names
from quantumarcade.quantum.angles import parse_angle, show_angle
from quantumarcade.quantum.estimates import Estimate
from quantumarcade.storage.folder import DataFolder
from quantumarcade.text import Language, best_language, percent, speaking, tr, tr_plural
from quantumarcade.ui.app.languages import speak
from quantumarcade.ui.app.opener import Opener
from quantumarcade.ui.app.top_bar import LEARN
from quantumarcade.widgets.decimal_box import DecimalBox

HELP_PAGES = sorted((texts.ROOT / "quantumarcade").rglob("help.md"))


def fields(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def faults_in(catalogue, template):
    for source in template:
        entry = catalogue.get(source.id[0] if source.pluralizable else source.id)
        forms = (entry.string if entry.pluralizable else [entry.string]) if entry else [""]
        if not source.id:
            continue
        if not all(forms) or entry.fuzzy:
            yield f"missing: {source.id}"
        elif source.pluralizable:
            one, several = map(fields, source.id)
            if fields(forms[0]) not in (one, several) or fields(forms[1]) != several:
                yield f"fields changed: {forms}"
        elif fields(forms[0]) != fields(source.id):
            yield f"fields changed: {forms}"


@pytest.fixture(scope="module")
def template():
    return texts.template()


@pytest.mark.parametrize("code", texts.TRANSLATED)
def test_every_text_is_translated_with_its_fields_and_compiled(template, code):
    catalogue = texts.translation(code)
    assert list(faults_in(catalogue, template)) == []
    with texts.po_file(code).with_suffix(".mo").open("rb") as file:
        shipped = gettext.GNUTranslations(file)._catalog
    assert shipped | {"": ""} == gettext.GNUTranslations(io.BytesIO(texts.compiled(catalogue)))._catalog | {"": ""}


def test_a_missing_text_and_a_changed_field_are_found(template):
    catalogue = texts.translation("de")
    catalogue["Your turn"].string = ""
    catalogue["Exactly {value}."].string = "Genau {wert}."
    catalogue["{count} wire"].string = ("{count} Draht", "Drähte")
    del catalogue["Hint"]
    assert (
        sorted(fault.split(":")[0] for fault in faults_in(catalogue, template))
        == ["fields changed"] * 2 + ["missing"] * 2
    )


@pytest.mark.parametrize("code", texts.TRANSLATED)
def test_every_help_page_has_all_its_headings_and_rows(code):
    def outline(path):
        return re.findall(r"(?m)^(?:#+|\|)", path.read_text(encoding="utf-8"))

    assert len(HELP_PAGES) >= 8
    for page in HELP_PAGES:
        assert outline(page.with_suffix(f".{code}.md")) == outline(page), page


@pytest.mark.parametrize("code", texts.TRANSLATED)
def test_a_lessons_answers_cases_and_wires_stay_apart(code):
    with speaking(Language(code)):
        for name in lesson_names():
            lesson = course_lesson(name).reworded(tr)
            choices = lesson.prediction.choices if lesson.prediction else ()
            for names in (choices, [case.name for case in lesson.cases], lesson.wires):
                assert len(set(names)) == len(names), name


@pytest.mark.parametrize(
    ("wishes", "code"),
    [(["de-AT", "en"], "de"), (["pt-PT"], "pt_BR"), (["", "ja", "FR_ca"], "fr"), (["est", "C"], "en"), ([], "en")],
)
def test_the_first_language_that_we_have_is_taken(wishes, code):
    assert best_language(wishes) == code


def test_numbers_and_plurals_are_the_languages_own():
    with speaking(Language("de")):
        assert (percent(0.375), str(Estimate(-0.5, 0.02))) == ("37,5%", "−0,500 ± 0,020")
        assert tr_plural("{count:,} shot", "{count:,} shots", 1024).startswith("1\xa0024 ")
    with speaking(Language("fr")):
        none, one = (tr_plural("{count} wire", "{count} wires", count)[1:] for count in (0, 1))
        assert none == one


@pytest.mark.parametrize("code", ["en", "de"])
@pytest.mark.parametrize("typed", ["2.5", "2,5"])
def test_a_number_is_typed_with_a_point_or_a_comma(qtbot, code, typed):
    box = DecimalBox(decimals=2, suffix="%")
    box.setLocale(QLocale(code))
    qtbot.addWidget(box)
    box.selectAll()
    QTest.keyClicks(box, typed)
    QTest.keyClick(box, Qt.Key.Key_Return)
    assert box.value() == 2.5


@pytest.fixture
def opening(qtbot, workers, tmp_path):
    openers = []

    def opening(is_booth=False):
        openers.append(opener := Opener(DataFolder(tmp_path), workers, is_booth))
        opener.open()
        qtbot.waitUntil(lambda: opener.window.has_started)
        return opener

    yield opening
    while popup := QApplication.activePopupWidget():
        popup.close()
    openers[-1].window.make_way()
    for opener in openers:
        opener.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    speak("en")


def after(qtbot, opener, change):
    old = opener.window
    change()
    qtbot.waitUntil(lambda: opener.window is not old and opener.window.has_started)
    return opener.window


def in_language(code, text):
    with speaking(Language(code)):
        return tr(text)


def test_each_player_has_a_language_and_keeps_their_game(qtbot, opening):
    opener = opening()
    window = opener.window
    window.show_tab("connect_four")
    window.current_tab.presenter.save()
    game = dump_match(window.current_tab.match)
    window.show_tab("")
    window.top_bar.language.click()
    german = next(each for each in QApplication.activePopupWidget().actions() if each.text() == "Deutsch")
    window = after(qtbot, opener, german.trigger)
    assert window.top_bar.tabs[LEARN].text() == in_language("de", "Learn") != "Learn"
    window.show_tab("connect_four")
    assert dump_match(window.current_tab.match) == game

    players = window.services.players
    players.choose(players.add("Zoé", 1))
    window = after(qtbot, opener, lambda: window.choose_language("fr"))
    assert (window.services.who.name, QApplication.activePopupWidget()) == ("Zoé", None)
    assert window.top_bar.tabs[LEARN].text() == in_language("fr", "Learn")
    window = after(qtbot, opener, lambda: window.services.players.choose(window.services.players.all[0]))
    assert window.top_bar.tabs[LEARN].text() == in_language("de", "Learn")
    window.close()
    speak("en")
    assert opening().window.top_bar.tabs[LEARN].text() == in_language("de", "Learn")


def test_a_visitor_changes_a_booths_language_without_the_pin_and_nothing_is_stored(qtbot, opening, tmp_path):
    opener = opening(is_booth=True)
    opener.window.services.gate.lock.set_pin("4711")
    window = after(qtbot, opener, lambda: opener.window.choose_language("es"))
    assert window.top_bar.next_visitor.text() == in_language("es", "Next visitor")
    assert (window.close(), (tmp_path / "players.json").exists()) == (False, False)


def test_a_report_is_the_same_csv_in_any_language(tmp_path):
    (tmp_path / "a.qhandin").write_text('{"format": 1, "name": "Zoé", "lessons": {"uncoin": {"answer": ["h:0"]}}}')
    english = as_csv(make_report([tmp_path]))
    with speaking(Language("fr")):
        assert as_csv(make_report([tmp_path])) == english


def test_an_angle_is_shown_and_typed_in_the_players_way_but_named_alike_in_files():
    with speaking(Language("fr")):
        assert (show_angle(-1.25), box_name("u", [0.3, 1.5])) == ("−1,25", "u(0.3, 1.5)")
    assert {parse_angle(f"22,5 {unit}") for unit in ("°", "degrés", "Grad", "grados", "graus")} == {math.pi / 8}
