"""Seeded random clicks, drags and keys, with real jobs and bots running. pytest-qt fails on any exception."""

import os

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from quantumarcade.core.dice import Dice
from quantumarcade.core.record import dump_match
from quantumarcade.games import GAMES
from tests.driving import LEFT, NO_KEYS, RIGHT, scripted

STEPS = int(os.environ.get("MONKEY_STEPS", 150))
Key, CONTROL, SHIFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
NAMED = (Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right, Key.Key_Delete, Key.Key_Escape, Key.Key_Return)
KEYS = [
    *((key, modifier) for key in (*NAMED, *"hxyzcob1234567") for modifier in (NO_KEYS, NO_KEYS, SHIFT)),
    *((key, CONTROL) for key in (Key.Key_Z, Key.Key_Y, Key.Key_R, *[Key.Key_Return] * 8)),
    (Key.Key_F1, NO_KEYS),
]


@pytest.mark.parametrize("seats", ["against a bot", "people only"])
@pytest.mark.parametrize("name", GAMES)
def test_random_input_raises_nothing_and_leaves_the_game_saved(arcade, name, seats):
    game, dice = GAMES[name], Dice(STEPS, name, seats)
    players = game.default_seats if seats == "against a bot" else ["human"] * game.seat_counts[-1]
    arcade.start(scripted(name, seats=players, **game.presets[-1].options))

    def anywhere():
        view = arcade.view
        part = dice.pick((view.stage_area, view.bench.gates, view.bench.editor, view.panel.buttons, view.histogram))
        return part.mapToGlobal(QPoint(dice.below(part.width()), dice.below(part.height())))

    for _ in range(STEPS):
        kind = dice.below(10)
        if arcade.view.isHidden():
            arcade.tab.workshop.page.closed.emit()
        elif kind < 3:
            arcade.key(*dice.pick(KEYS))
        elif kind < 6:
            arcade.click(anywhere(), RIGHT if kind == 3 and not arcade.tab.help.page else LEFT)
        else:
            tiles = len(arcade.bench.gates.tiles)
            start = arcade.bench.gates.tile_on_screen(dice.below(tiles)) if tiles and kind < 9 else anywhere()
            arcade.hold(start, end := anywhere())
            if kind == 6:
                arcade.key(*dice.pick(KEYS))
            arcade.release(end)
        if popup := QApplication.activePopupWidget():
            popup.close()
        if dice.below(4) == 0:
            arcade.settle()
    arcade.settle()
    assert dump_match(arcade.services.saves.load(game)) == dump_match(arcade.match)
