from dataclasses import replace

import pytest

from quantumarcade.engine.session import Session
from quantumarcade.games.arena.skirmish.missions import MISSIONS
from quantumarcade.games.arena.view.view import View
from quantumarcade.widgets.table.game_view import Takeover
from tests.driving import scripted
from tests.games.arena.battles import on_field, pellets, skirmish


def begin(arcade, match, guided=False):
    arcade.services.player.history.set_guided(() if guided else ("arena",))
    arcade.start(match)
    arcade.settle()


def test_a_card_held_over_a_fighter_shows_its_combo_and_odds_and_then_really_fires(arcade):
    begin(arcade, skirmish(seats=("human", "human")))
    view = arcade.view
    assert [wire.name for wire in arcade.bench.draft.setup.wires] == ["Aim", "Player B", "My shield"]
    assert view.field.figures[1].arrow == pytest.approx((-1, 0, 0))
    arcade.hold(arcade.tile("h"), rival := on_field(arcade, "g4"))
    assert view.field.figures[1].arrow == pytest.approx((0, 0, -1))
    assert (view.ribbon.combo.cards, view.field.tags[1][0]) == (("h", "h"), "About 7 of 10 hit")
    likeliest = [
        max(range(11), key=lambda hits: getattr(arcade.chart.bars[hits], kind)) for kind in ("outline", "value")
    ]
    assert likeliest == [3, 7]
    arcade.release(rival)
    arcade.drag(arcade.tile("x"), on_field(arcade, "c4"))
    arcade.press("end")
    arcade.settle()
    move, result = arcade.match.log
    assert (move, len(result.draws)) == ("go c4 rifle g4 h:p1 shield x", 10)
    assert arcade.match.scores == (39, 40 - sum(result.draws))


def test_health_falls_pellet_by_pellet_and_nothing_else_tells_the_result_first(qtbot):
    session = Session(skirmish("go c4 rifle g4", pellets(1, 0, 0, 1, 0, 0, 0, 0, 0, 1)))
    view = View()
    qtbot.addWidget(view)
    view.show()
    view.present(session.scene_for(0, 1), Takeover())
    view.present(replace(session.scene_for(0), just_happened=True), Takeover())
    barrage = view.field.barrage
    assert [barrage.damage(1, at) for at in (0, *barrage.landings)] == [0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3]
    assert (view.field.figures[1].health, view.roster.speaker.remark.text[:6]) == (40, "I fire")
    assert "3" not in view.shown_note.text + "".join(view.history) + view.field.accessibleDescription()[-12:]
    view.reveal.skip()
    assert (view.field.figures[1].health, view.field.tags[1][0]) == (37, "−3")
    assert [index for index, bar in enumerate(view.shown_chart.bars) if bar.mark is not None] == [3]


def test_the_guide_points_at_the_h_and_then_at_the_button(arcade):
    begin(arcade, skirmish(), guided=True)
    assert "Drag your own H" in arcade.view.tour.pointing.text
    arcade.place("h", 1)
    assert "Fire!" in arcade.view.tour.pointing.text
    arcade.click_on(arcade.view.tour.skip)
    assert (arcade.view.tour.pointing, "arena" in arcade.services.player.history.now.guided) == (None, True)


def test_missions_open_from_the_field_lead_on_and_are_remembered(arcade):
    begin(arcade, skirmish())
    arcade.click_on(arcade.view.missions_button)
    assert arcade.view.caption.note.text == MISSIONS[0].brief
    arcade.click(on_field(arcade, "d4"))
    arcade.press("end")
    arcade.settle()
    assert (arcade.ending.find_button("next").label, arcade.ending.ladder.isHidden()) == ("Next: mission 2", True)
    assert not arcade.ending.find_button("stake3").isEnabled()
    arcade.press("next")
    arcade.press("end")
    arcade.settle()
    assert (arcade.ending.find_button("next"), arcade.ending.find_button("rematch").label) == (None, "Try again")
    arcade.press("board")
    arcade.click_on(arcade.view.missions_button)
    assert arcade.match.options["skirmish"]
    arcade.restart()
    arcade.click_on(arcade.view.missions_button)
    assert arcade.match.options["mission"] == 2


def test_a_dragged_cx_takes_the_other_fighter_as_its_control_and_never_the_aim(arcade):
    begin(arcade, scripted("arena", campaign=True, mission=10))
    arcade.place("cx", 0)
    assert "can't touch the aim" in arcade.note
    arcade.place("h", 1)
    arcade.place("cx", 2)
    assert (arcade.chart.title, arcade.view.ribbon.combo.name) == ("Chance to win 95%", "entangled")
    arcade.press("end")
    assert arcade.match.log[0] == "go c4 rifle e4 h:p1 cx:p1,p2"


def test_a_z_on_an_entangled_shield_is_said_to_keep_only_the_odds(arcade):
    begin(arcade, scripted("arena", campaign=True, mission=10))
    for card, wire in (("h", 1), ("cx", 2), ("z", 2)):
        arcade.place(card, wire)
    assert "Z leaves this wire's own odds at 50%." in arcade.note


def test_an_aimed_attack_opens_whole_in_the_lab(arcade):
    begin(arcade, skirmish())
    arcade.place("h", 1)
    setup, ops = arcade.view.circuit_for_lab()
    assert setup.ops_around(ops) == skirmish("go c4 rifle g4 h:p1").awaiting.circuit.ops
