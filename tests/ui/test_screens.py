"""Every screen in German, the longest language, in the smallest window. `SCREENS=FOLDER` also saves the pictures."""

import os
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QLineEdit, QScrollArea, QWidget

from quantumarcade.dice import Dice
from quantumarcade.learn.course import lesson_names
from quantumarcade.room import wire
from quantumarcade.text import tr
from quantumarcade.ui.app.languages import speak
from quantumarcade.ui.app.top_bar import CLASS, ROOM
from quantumarcade.ui.learn.sittings.sitting import Step
from quantumarcade.widgets.controls import label
from tests.room.hosts import Seat
from tests.room.test_window import join, open_room, send_lesson
from tests.ui.places import TOURS, window_for

PICTURES = os.environ.get("SCREENS")
ROUNDS = int(os.environ.get("SCREEN_ROUNDS", 1))  # each with other presets, lessons and deals


@pytest.fixture
def arcade(qtbot, workers, home, tour):
    speak(os.environ.get("SCREEN_LANGUAGE", "de"))
    with window_for(tour, qtbot, workers, home) as running:
        running.services.settings.change(reduce_motion=True, theme=os.environ.get("SCREEN_THEME", "dark"))
        running.window.showNormal()
        running.window.resize(running.window.minimumSize())
        yield running
    speak("en")


def is_squeezed(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height()
    return widget.sizeHint().width() > widget.width()


def too_long(text, box, margins):
    return [text] if text and box.fontMetrics().horizontalAdvance(text) > box.width() - margins else []


def sticks_out(widget):
    parent = widget.parentWidget()
    return not (isinstance(parent.parentWidget(), QScrollArea) or parent.rect().contains(widget.geometry()))


def clipped(top):
    shown = [each for each in top.findChildren(QWidget) if each.isVisible()]
    worded = [each for each in shown if isinstance(each, QLabel | QAbstractButton) and each.text()[1:]]
    texts = [each.text() for each in worded if is_squeezed(each) or sticks_out(each)]
    for box in shown:
        if isinstance(box, QComboBox) and not box.toolTip():
            texts += too_long(box.currentText(), box, 40)
        elif isinstance(box, QLineEdit):
            texts += too_long(box.placeholderText(), box, 16)
    return texts


def nameless(top):
    stops = (each for each in top.findChildren(QWidget) if each.focusPolicy() & Qt.FocusPolicy.TabFocus)
    stops = [each for each in stops if each.isVisible() and not each.focusProxy()]
    return [repr(each) for each in stops if not QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name)]


def test_a_squeezed_text_and_a_nameless_control_are_found(qtbot):
    qtbot.addWidget(top := QWidget())
    for each, width in ((label("Far too long"), 20), (label("Fits"), 90), (QScrollArea(), 50)):
        each.setParent(top)
        each.setGeometry(QRect(0, 0, width, 30))
    top.show()
    assert (clipped(top), len(nameless(top))) == (["Far too long"], 1)


@pytest.fixture
def look(arcade, tour, cut):
    """Each call gives the faults of what is on top."""
    numbers = count()

    def look():
        for _ in range(3):  # each nested layout asks its parent in turn
            QApplication.processEvents()
        cut.clear()
        number, top = next(numbers), QApplication.activePopupWidget() or arcade.window
        picture = top.grab()
        if PICTURES:
            picture.save(str(Path(PICTURES, f"{tour}-{number}.png")))
        assert top.size().boundedTo(arcade.window.minimumSize()) == top.size(), number
        faults = dict.fromkeys([*cut, *clipped(top), *nameless(top)])
        while popup := QApplication.activePopupWidget():
            popup.close()
        return [f"{number}: {text}" for text in faults]

    return look


@pytest.mark.parametrize("tour", TOURS)
def test_nothing_is_clipped_and_every_control_has_a_name(arcade, tour, look):
    dice, faults = Dice(0, tour), []
    for place in TOURS[tour] * ROUNDS:
        place(arcade, dice)
        faults += look()
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("tour", ["room"])
def test_a_room_from_both_sides(arcade, look):
    def look_at_both():
        for name in (CLASS, ROOM):
            arcade.window.show_tab(name)
            faults.extend(look())
        arcade.window.show_tab(CLASS)

    lead, hosting = open_room(arcade)
    faults = look()
    seat, rival = join(arcade, hosting.address), Seat(hosting.address, "Ben")
    look_at_both()
    for form in ("lesson", "poll", "games"):
        assert lead.buttons.press(form)
        faults += look()
    send_lesson(arcade, lead, "lesson", "flip")
    arcade.wait(lambda: seat.lesson.sitting)
    look_at_both()
    send_lesson(arcade, lead, "poll", "uncoin")
    rival.send(wire.Vote(lead.console.task, 0))
    arcade.wait(lambda: lead.console.poll.voted and seat.view.poll)
    look_at_both()
    for button, shown in (("votes", lambda poll: poll.votes), ("measure", lambda poll: poll.counts)):
        arcade.wait(partial(lead.buttons.press, button))
        arcade.wait(lambda shown=shown: shown(lead.console.poll) and shown(seat.view.poll))
        look_at_both()
    assert lead.buttons.press("games")
    form = QApplication.activePopupWidget()
    form.game.setCurrentIndex(form.game.findData("connect_four"))
    form.confirm.click()
    arcade.wait(lambda: seat.table and lead.console.tables)
    look_at_both()
    rival.send(wire.Resign(1))
    arcade.wait(lambda: seat.table.has_ended and lead.console.standings.is_over)
    look_at_both()
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("tour", ["learn"])
def test_no_lesson_is_clipped(arcade, cut):
    learn = arcade.window.learn()
    for name in lesson_names():
        learn.open(name)
        QApplication.processEvents()
        learn.page.question.grab()
        learn.sitting.go_to(Step.BUILD)
        learn.page.grab()
        learn.sitting.celebrate(tr("Solved!"), learn.sitting._onward())
        learn.page.tutor.grab()
    assert not cut, "\n".join(dict.fromkeys(cut))
