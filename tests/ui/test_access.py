"""Everything can be finished by keys alone and by clicks alone, and makes sense to a screen reader."""

from functools import partial

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtWidgets import QApplication

from quantumarcade.dice import Dice
from quantumarcade.games import GAMES
from quantumarcade.games.arena.maps import cell_name
from quantumarcade.games.arena.view.roster import Roster
from quantumarcade.games.blackjack.hand import Hit
from quantumarcade.games.blackjack.run.circuit import odds
from quantumarcade.games.blackjack.run.moves import Remove, Take
from quantumarcade.games.blackjack.view.header import DealerCorner
from quantumarcade.games.connect_four.view import layout
from quantumarcade.games.teleport.view.stands import Stand
from quantumarcade.quantum.circuit import Op
from quantumarcade.ui.app.top_bar import HOME, JOBS, KEYS, LAB, LEARN, SETTINGS
from quantumarcade.ui.learn.sittings.sitting import Step
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.widgets import speech, theme
from quantumarcade.widgets.kit.rival import RivalCorner
from tests.driving import bot_dice, drawn, scripted
from tests.games.arena.battles import on_field
from tests.runs import about_to_shop
from tests.ui import places

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
SHORT = {"blackjack": {"mode": "ultra", "hands": 2}, "monopoly": {"rounds": 2, "turns": 4}}


class Keyboard:
    def __init__(self, arcade):
        self.arcade = arcade

    def reach(self, widget):
        QApplication.processEvents()
        for _ in range(80):
            if widget.hasFocus():
                return
            self.arcade.key(Key.Key_Tab)
        pytest.fail(f"Tab never reaches {widget}")

    def press(self, button):
        self.reach(button)
        self.arcade.key(Key.Key_Space)

    def place(self, index, wire):
        arcade, palette = self.arcade, self.arcade.bench.gates
        self.reach(palette)
        while palette.focused != index:
            arcade.key(Key.Key_Right)
        arcade.key(Key.Key_Return)
        while (away := wire - arcade.bench.editor.cursor_slot.wire) != 0:
            arcade.key(Key.Key_Down if away > 0 else Key.Key_Up)
        for key in (*[Key.Key_Right] * 3, Key.Key_Return):
            arcade.key(key)

    def column(self, column):
        self.arcade.key(str(column + 1))

    def cell(self, cell):
        self.reach(stage := self.arcade.view.field)
        self.arcade.key(Key.Key_Up)
        while stage.cell != cell:
            across, down = cell[0] - stage.cell[0], cell[1] - stage.cell[1]
            self.arcade.key(
                (Key.Key_Left, Key.Key_Right)[across > 0] if across else (Key.Key_Up, Key.Key_Down)[down > 0]
            )
        self.arcade.key(Key.Key_Return)


class Clicks:
    def __init__(self, arcade):
        self.arcade, self.press = arcade, arcade.click_on

    def place(self, index, wire):
        QApplication.processEvents()
        self.arcade.click(self.arcade.bench.gates.tile_on_screen(index))
        self.arcade.click(self.arcade.slot(wire))

    def column(self, column):
        self.arcade.click(self.arcade.view.board.on_screen(layout.centre(column, 3)))

    def cell(self, cell):
        self.arcade.click(on_field(self.arcade, cell_name(cell)))


def place(hands, ops):
    for op in ops:
        hands.place([tile.makes(op) for tile in hands.arcade.bench.gates.tiles].index(True), op.target)


def shop(hands, move):
    cards = hands.arcade.view.shop
    for card in (cards.thin, cards.piles[move]) if isinstance(move, Remove) else (cards.offers[move],):
        cards.deaf.stop()  # as it does a moment after its cards are dealt
        hands.press(card)


def enact(hands, name, move):
    view = hands.arcade.view

    def press(button):
        hands.press(view.buttons.find_button(button))

    if name == "connect_four":
        if move.columns[1:]:
            press("split")
        for column in move.columns:
            hands.column(column)
    elif isinstance(move, Take | Remove):
        shop(hands, move)
    elif name == "arena":
        hands.press(view.tools["move"])
        hands.cell(move.to)
        if move.target:
            hands.press(view.tools[move.weapon])
            hands.cell(move.target)
            place(hands, view.turn.ops(move.cards))
        press("end")
    else:
        place(hands, view.gates_of(move))
        press("play" if name == "monopoly" else str(move).split()[0])


@pytest.fixture(params=[Keyboard, Clicks], ids=["keys", "clicks"])
def hands(request, arcade):
    arcade.services.settings.change(reduce_motion=True)
    return request.param(arcade)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_finished(arcade, hands, name):
    game = GAMES[name]
    arcade.start(scripted(name, seats=["human", "easy"][: len(game.default_seats)], **SHORT.get(name, {})))
    match = arcade.match
    while arcade.settle() or arcade.phase is not Phase.OVER:
        if arcade.phase is Phase.TURN:
            step, move = len(match.log), game.bots["easy"](match.observe(0), bot_dice(match))
            enact(hands, name, move)
            assert match.log[step] == str(move)
        else:
            hands.press(arcade.view.buttons.find_button("proceed"))
    hands.press(arcade.ending.find_button("rematch"))
    assert arcade.match is not match


@pytest.mark.parametrize("kind", [Take, Remove])
def test_a_run_is_played_through_a_shop(arcade, hands, kind):
    def play(move):
        step = len(match.log)
        enact(hands, "blackjack", move)
        assert match.log[step] == str(move)
        arcade.settle()

    arcade.start(match := about_to_shop())
    arcade.settle()
    hands.press(arcade.view.buttons.find_button("next_hand"))
    play(Take(match.state.offers[0]) if kind is Take else Remove(match.state.deck[0]))
    assert match.state.table == 1
    hits = (Hit((card.on(wire),)) for card in match.state.gates if card.width == 1 for wire in range(5))
    play(min(hits, key=lambda hit: odds(match.state, hit.ops).of_bust(match.state.held)))


def test_a_lesson_and_a_lab_circuit_are_finished(arcade, hands):
    hands.press(arcade.window.home.learn)
    learn = arcade.window.current_page
    desk = learn.page
    for name in ("flip", "flip-back"):
        if prediction := learn.sitting.lesson.prediction:
            hands.press(desk.question.answers.find_button(f"choice{prediction.answer}"))
            hands.press(desk.buttons.find_button("build"))
        place(hands, [Op("x", 0)])
        hands.press(desk.buttons.find_button("run"))
        arcade.wait(lambda: learn.sitting.step is Step.DONE)
        assert arcade.services.player.progress.stars[name] == 3
        hands.press(desk.buttons.find_button("next"))

    hands.press(arcade.window.top_bar.tabs[LAB])
    lab = arcade.window.current_page
    place(hands, [Op("h", 0), Op("x", 1, controls=(0,))])
    hands.press(lab.page.panel.buttons.find_button("run"))
    arcade.wait(lambda: not lab.trials.is_busy)
    assert lab.page.runs["aer"].counts.keys() == {0, 3}


WITHIN_TABS = {
    **{each.__name__: each for each in (places.pins, places.sweep, places.homework, places.results, places.maker)},
    **{name: partial(places.classroom, name) for name in ("setting", "room", "lock")},
}


@pytest.mark.parametrize("name", [HOME, LEARN, *GAMES, LAB, SETTINGS, JOBS, *WITHIN_TABS])
def test_every_stop_of_the_tab_key_shows_its_focus_and_has_a_name(arcade, name):
    arcade.services.settings.change(reduce_motion=True, guided=("blackjack",))
    WITHIN_TABS.get(name, partial(places.page, name))(arcade, Dice(0))
    if arcade.tab:
        arcade.settle()
    stops = []
    for _ in range(120):  # not just until one repeats, since a date has a stop for each of its parts
        arcade.key(Key.Key_Tab)
        stops.append(QApplication.focusWidget())
    stops = list(dict.fromkeys(stops))
    assert len(stops) > 11
    for stop in stops if name == HOME else [each for each in stops if not arcade.window.top_bar.isAncestorOf(each)]:
        stop.clearFocus()
        QApplication.sendEvent(stop, QEvent(QEvent.Type.Leave))
        plain = stop.grab().toImage()
        stop.setFocus(Qt.FocusReason.TabFocusReason)
        spoken = QAccessible.queryAccessibleInterface(stop).text(QAccessible.Text.Name)
        assert (bool(spoken), stop.grab().toImage() != plain) == (True, True), (stop, spoken)


@pytest.mark.parametrize("name", GAMES)
def test_what_is_painted_by_hand_is_described(arcade, name):
    arcade.window.show_tab(name)
    arcade.settle()
    view = arcade.view
    corners = (each for kind in (RivalCorner, DealerCorner, Roster, Stand) for each in view.findChildren(kind))
    parts = [view.stage, view.odds.plot, view.caption, *corners]
    for part in (*parts, view.bench.editor, view.bench.gates):
        assert part.accessibleName() and part.accessibleDescription(), part


def test_results_are_announced_and_charts_read_out(arcade, monkeypatch):
    said, real = [], speech.QtGui.QAccessibleAnnouncementEvent
    monkeypatch.setattr(
        speech.QtGui, "QAccessibleAnnouncementEvent", lambda to, text: said.append(text) or real(to, text)
    )
    arcade.start(scripted("blackjack", drawn(0, 1)))
    for wire in (2, 3, 4):
        arcade.place("h", wire)
    assert "q4 +4, which starts as |+⟩: H; reads 1 with chance 0%." in arcade.bench.editor.accessibleDescription()
    assert "3: 100%" in arcade.view.odds.plot.accessibleDescription()
    assert "The card will be worth 3." in said[-1]
    arcade.press("hit")
    arcade.settle()
    assert "which makes 6" in said[-1]


def test_the_theme_follows_the_system_until_one_is_chosen(arcade, monkeypatch):
    monkeypatch.setattr(theme, "system_theme", lambda: "light")  # the offscreen platform has no scheme to change
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    assert theme.theme_name() == "light"
    arcade.services.settings.change(theme="contrast")
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    assert theme.theme_name() == "contrast"


def test_shortcuts_are_distinct_and_reach_tabs_the_list_of_keys_and_full_screen(arcade):
    keys = [key.toString() for action in arcade.window.menus.items.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
    arcade.key(Key.Key_PageDown, CTRL)
    assert arcade.window.current_page is arcade.window.pages[LEARN]
    arcade.key(Key.Key_K, CTRL)
    assert arcade.window.current_page is arcade.window.pages[KEYS]
    arcade.key(Key.Key_F10)
    assert QApplication.activePopupWidget() is arcade.window.menus
    arcade.window.menus.close()
    arcade.window.activateWindow()
    arcade.wait(arcade.window.isActiveWindow)
    for is_full in (True, False):
        arcade.key(Key.Key_F11)
        assert arcade.window.isFullScreen() == is_full


def test_a_lesson_that_ends_behind_another_tab_leaves_the_keyboard_there(arcade):
    places.solved_lesson(arcade, Dice(0))
    sitting = arcade.window.learn().sitting
    running, lab = sitting.step, arcade.window.lab()
    arcade.wait(lambda: sitting.step is not running)
    assert lab.page.bench.editor.hasFocus()
