"""The screen that says who won, and the ladder of bots."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER
from quantumarcade.engine.events import Resigned
from quantumarcade.engine.seeds import Seeds
from quantumarcade.sound import Sound
from quantumarcade.ui.app.top_bar import HOME
from quantumarcade.ui.play.endings import Standing, match_against
from quantumarcade.ui.play.partings import AS_THE_HOUSE, AT_THE_TOP, PARTINGS
from quantumarcade.ui.play.presenter import Phase
from tests.driving import drawn, scripted

AN_HOUR = 3_600_000
FANFARES = {Sound.WIN, Sound.LOSE, Sound.DRAW}


def left_to(winner, *seats, names=()):
    """Everybody else has resigned."""
    others = (Resigned(seat) for seat in range(len(seats)) if seat != winner)
    return scripted("arena", *others, seats=seats, names=names)


def resign(arcade):
    arcade.start(scripted("teleport", seats=["human", "easy"]))
    arcade.tab.presenter.resign()
    arcade.view.reveal.skip()


@pytest.mark.parametrize(
    ("winner", "seats", "rival", "next_rival", "lines", "sound"),
    [
        (0, ("human", "random"), PIP, BOLT, PARTINGS[PIP].lost, Sound.WIN),
        (1, ("human", "easy"), BOLT, None, PARTINGS[BOLT].won, Sound.LOSE),
        (1, ("hard", "human"), WATCHER, None, AT_THE_TOP, Sound.WIN),
        (2, ("medium", "human", "human", "random"), DUCHESS, WATCHER, PARTINGS[DUCHESS].lost, Sound.WIN),
        (2, ("human", "hard", "random"), WATCHER, None, PARTINGS[PIP].won, Sound.LOSE),
        (1, ("human", "human"), None, None, [""], Sound.WIN),
        (0, ("easy", "hard"), None, None, PARTINGS[BOLT].won, Sound.WIN),
    ],
)
def test_where_an_ending_leaves_people_on_the_ladder(winner, seats, rival, next_rival, lines, sound):
    standing = Standing(left_to(winner, *seats))
    assert (standing.rival, standing.next_rival, standing.sound) == (rival, next_rival, sound)
    assert standing.parting in lines


@pytest.mark.parametrize(
    ("before", "seats", "names"),
    [
        (("easy", "human", "human"), ["medium", "human", "human"], ["", "Bo", "Cy"]),
        (("human", "human", "human"), ["human", "medium", "medium"], ["Ann", "", ""]),
        (("easy", "hard", "medium"), ["human", "medium", "medium"], ["", "", "Cy"]),
    ],
)
def test_a_challenge_keeps_a_person_and_hands_no_name_to_somebody_else(before, seats, names):
    match = match_against(DUCHESS, left_to(0, *before, names=("Ann", "Bo", "Cy")), Seeds(2))
    assert (list(match.seats), list(match.names)) == (seats, names)


def test_a_reopened_win_quietly_offers_the_next_bot_to_the_keyboard(arcade, heard):
    arcade.start(won := scripted("teleport", Resigned(1), seats=["human", "random"], target=7))
    screen = arcade.ending
    assert (screen.accessibleName(), screen.accessibleDescription()) == ("You win!", "Pip resigned.")
    assert not FANFARES & set(heard)
    assert not screen.confetti.flight.is_playing
    assert screen.podium.evidence.toImage().pixelColor(200, 100).alpha() == 255
    stops = []
    while (stop := QApplication.focusWidget()) not in stops:
        stops.append(stop)
        arcade.key(Qt.Key.Key_Tab)
    own = [each.objectName() for each in stops if not arcade.window.top_bar.isAncestorOf(each)]
    assert own == ["next", "rematch", "review", "board", "pip", "bolt", "duchess", "watcher"]
    assert stops[0].text() == "Next: Bolt"
    arcade.key(Qt.Key.Key_Return)
    assert (list(arcade.match.seats), arcade.match.options, arcade.ending) == (["human", "easy"], won.options, None)


def test_a_loss_is_heard_once_and_leaves_the_board_and_the_replay_free(arcade, heard):
    resign(arcade)
    assert arcade.ending.find_button("rematch").text() == "Play Bolt again"
    assert arcade.ending.confetti.flight.is_playing
    arcade.key(Qt.Key.Key_Escape)
    assert arcade.ending is None
    arcade.press("replay")
    assert arcade.ending is None
    arcade.tab.leave_replay()
    assert arcade.ending is None
    assert [each for each in heard if each in FANFARES] == [Sound.LOSE]
    arcade.press("rematch")
    assert (arcade.match.log, list(arcade.match.seats)) == ([], ["human", "easy"])


def test_a_click_that_was_meant_for_the_table_starts_nothing(arcade):
    arcade.pace.last_look = AN_HOUR
    arcade.pace.deaf = AN_HOUR
    resign(arcade)
    lost = arcade.match
    QApplication.processEvents()
    assert not arcade.tab.endings.is_up
    assert not arcade.view.buttons.press("rematch")
    arcade.tab.endings.pause.start(0)
    arcade.press("rematch")
    arcade.press("watcher")
    arcade.key(Qt.Key.Key_Space)
    assert arcade.match is lost
    arcade.ending.deaf.stop()
    arcade.press("watcher")
    assert list(arcade.match.seats) == ["human", "hard"]


def test_an_ending_waits_for_its_tab_and_makes_way_for_a_note(arcade, heard):
    resign(arcade)
    arcade.window.show_tab(HOME)
    QApplication.processEvents()
    assert Sound.LOSE not in heard
    arcade.window.show_tab("teleport")
    assert arcade.ending
    assert Sound.LOSE in heard
    arcade.tab.say_saved("lost.qarcade")
    assert arcade.ending is None


def test_an_undo_takes_an_ending_back_and_the_next_one_comes_too(arcade):
    arcade.services.settings.change(reduce_motion=True)
    arcade.start(scripted("connect_four", *(f"drop {column}" for column in "121212"), seats=["human", "human"]))
    for _ in range(2):
        arcade.view.move_chosen.emit("drop 1")
        arcade.settle()
        assert arcade.ending.accessibleName() == "Player A wins"
        assert not arcade.ending.confetti.flight.is_playing
        arcade.tab.undo()
        assert (arcade.phase, arcade.ending) == (Phase.TURN, None)


def test_the_house_has_no_ladder(arcade):
    arcade.start(scripted("blackjack", drawn(0, 1), Resigned(0)))
    assert arcade.ending.ladder.isHidden()
    assert arcade.ending.podium.outcome.sides[1].character == PIP  # who deals in this mode
    assert arcade.ending.podium.outcome.parting in AS_THE_HOUSE[PIP].won
    assert arcade.ending.find_button("rematch").text() == "Play again"


def test_a_draw_climbs_no_rung():
    drops = (f"drop {column}" for column in "544371246377733255361367224656545126114271")
    standing = Standing(scripted("connect_four", *drops, seats=["human", "medium"]))
    assert (standing.rival, standing.next_rival, standing.sound) == (DUCHESS, None, Sound.DRAW)
    assert standing.parting in PARTINGS[DUCHESS].drew
