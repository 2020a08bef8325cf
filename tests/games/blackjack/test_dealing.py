"""Who deals, how a card arrives, and that nothing on the table gives it away before it does."""

from dataclasses import replace

import pytest

from quantumarcade.engine.session import Session
from quantumarcade.games.blackjack.view.view import View
from quantumarcade.sound import Sound
from quantumarcade.widgets.motion import Tween
from quantumarcade.widgets.table.game_view import Takeover
from tests.driving import drawn, scripted
from tests.games.test_reveal import forks, snap


@pytest.fixture
def view(qtbot):
    made = View()
    qtbot.addWidget(made)
    made.show()
    return made


def show(view, match):
    view.present(replace(Session(match).scene_for(0), just_happened=True), Takeover())


@pytest.mark.parametrize("name", ["blackjack-easy", "blackjack-run"])
def test_the_table_looks_the_same_whichever_outcome_fell_until_its_cards_show_it(view, name):
    for fork in forks(name):
        pictures = []
        for match in fork:
            snap(view, match)
            (moving,) = (each for each in view.stage.findChildren(Tween) if each.is_playing)
            for other in set(view.findChildren(Tween)) - {moving}:
                other.finish()
            moving.setCurrentTime(20)
            pictures.append(view.grab().toImage())
            felt = view.stage.grab().toImage()
            view.reveal.skip()
            assert view.stage.grab().toImage() != felt
        assert pictures[0] == pictures[1]


def test_the_hint_waits_for_the_deal_and_a_click_skips(arcade):
    arcade.start(scripted("blackjack"))
    arcade.wait(lambda: arcade.view.reveal.keeps_secret)
    assert not arcade.view.hint_button.find_button("hint")
    arcade.click_on(arcade.view.stage)
    assert arcade.view.hint_button.find_button("hint")


def test_the_cast_deals_by_the_mode_and_each_card_is_heard_to_land(view, heard):
    show(view, scripted("blackjack", mode="ultra"))
    heard.clear()
    show(view, scripted("blackjack", drawn(0, 0), mode="ultra"))
    (dealing,) = view.stage.findChildren(Tween)
    for share in (0.2, 0.4, 0.5, 0.6, 0.9):
        dealing.setCurrentTime(round(share * dealing.duration()))
    assert heard == [Sound.SNAP, Sound.LIFT, Sound.DROP, Sound.DROP]
    view.reveal.skip()
    assert view.dealer.accessibleDescription().startswith("The Watcher, the dealer: I draw until")
    show(view, scripted("blackjack", drawn(0, 0), "stand", drawn(*[31] * 5)))
    view.reveal.skip()
    assert view.dealer.accessibleDescription().startswith("Pip, the dealer: This hand is mine.")
