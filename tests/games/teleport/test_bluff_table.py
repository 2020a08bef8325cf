from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.decisions import hint_for
from quantumarcade.engine.events import Resigned
from quantumarcade.engine.session import Session
from quantumarcade.games.teleport.bluff.square import ARROWS
from quantumarcade.games.teleport.view.view import View
from quantumarcade.quantum.measurement import Result
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.widgets.table.game_view import Takeover
from tests.games.teleport.rallies import bits, bluff, shot

RECEIVING = ("easy", "human")


def begin(arcade, *log, guided=False, **more):
    arcade.services.player.history.set_guided(() if guided else ("teleport",))
    arcade.start(bluff(*log, **more))
    arcade.settle()


def headings(arcade):
    return {each.sign.state: each.sign.heading for each in arcade.view.signs}


def order(arcade, state):
    return next(each for each in arcade.view.signs if each.sign.state == state)


def test_dragged_cards_claim_what_they_make_and_really_teleport(arcade):
    begin(arcade)
    arcade.place("x", 0)
    arcade.hold(arcade.tile("h"), pod := arcade.view.chamber.on_screen(arcade.view.chamber.orb(0)))
    assert (headings(arcade)["-"], arcade.view.notepad.page.states) == ("True claim", ["0", "1", "-"])
    passes = {group.foot: round(group.bars[0].value, 1) for group in arcade.chart.groups}
    assert passes == {"Claim |1⟩": 0.5, "Claim |+⟩": 0, "Claim |−⟩": 1}
    arcade.release(pod)
    arcade.press("send")
    arcade.settle()
    claim, teleported, *_ = arcade.match.log
    assert claim == "claim - xh"
    assert all(200 < teleported.counts[outcome] < 312 for outcome in range(4))
    assert (arcade.phase, arcade.view.chamber.pods.truth.text) == (Phase.CUED, "True")


def test_a_clicked_or_typed_order_is_a_bluff(arcade):
    begin(arcade)
    arcade.press("send")
    assert "Drag a card" in arcade.note
    arcade.view.take_focus()
    arcade.type("x")
    arcade.click_on(order(arcade, "+"))
    assert (headings(arcade)["+"], "coin toss" in arcade.note) == ("Bluff", True)
    arcade.type(str(arcade.view.signs.index(order(arcade, "-")) + 1))
    arcade.tab.play_move()
    assert arcade.match.log[0] == "claim - x"


def test_cards_that_lead_nowhere_need_an_order_to_be_clicked(arcade):
    begin(arcade, hand="zz", spare="hx")
    arcade.place("z", 0)
    arcade.press("send")
    assert ("click an order" in arcade.note, arcade.match.log) == (True, [])


def test_in_a_first_game_the_receiver_drags_just_the_repairs_that_the_bits_call_for(arcade):
    begin(arcade, "claim + h", bits("z"), seats=RECEIVING, guided=True)
    assert (arcade.view.buttons.press("test"), arcade.view.chamber.pods.pending) == (False, "z")
    arcade.place("x", 0)
    arcade.place("z", 0)
    assert ("is 0" in arcade.note, arcade.view.chamber.pods.pending) == (True, "x")
    arcade.click(arcade.slot(0, 0), Qt.MouseButton.RightButton)
    arcade.wait(lambda: arcade.view.buttons.find_button("test").isEnabled())
    assert [tile.gate for tile in arcade.bench.gates.tiles] == ["x", "z"]
    assert arcade.bench.gates.tiles[0].caption != "repair"
    arcade.press("test")
    arcade.settle()
    assert (arcade.match.log[2], arcade.match.log[3].counts[0] > 950) == ("test", True)


def test_later_or_once_the_guide_is_skipped_repairs_are_automatic(arcade):
    begin(arcade, "claim + h", bits("xz"), seats=RECEIVING, guided=True)
    arcade.click_on(arcade.view.tour.skip)
    assert (arcade.view.chamber.pods.pending, "teleport" in arcade.services.player.history.now.guided) == ("", True)
    begin(arcade, "claim + h", bits("xz"), seats=RECEIVING)
    assert arcade.view.buttons.press("trust")


def test_the_sender_is_told_what_came_out_before_the_repair(arcade):
    begin(arcade, "claim 1 x", bits("x"), seats=("human", "human"))
    arcade.view.present(Session(arcade.match).scene_for(0), Takeover())
    assert "Your |1⟩ first came out as |0⟩" in arcade.note


def test_the_cards_stay_face_up_until_the_next_rally_is_asked_for(arcade):
    begin(arcade, "claim + x", bits(), seats=RECEIVING)
    assert arcade.view.chamber.pods.cards == "?"
    arcade.press("trust")
    assert (arcade.view.chamber.pods.cards, arcade.view.stands[1].player.cards) == ("x", "hx")
    assert arcade.note == "X made |1⟩, not |+⟩: it was a lie."
    arcade.press("next")
    assert (arcade.view.track.progress.title, arcade.bench.draft.setup.locked) == ("Rally 2 of 12", "")


def test_the_notepad_strikes_out_a_card_of_which_the_receiver_holds_both(arcade):
    begin(arcade, "claim + x", bits(), seats=RECEIVING, hand="xz", spare="hh")
    assert (arcade.view.notepad.page.ruled_out, arcade.view.notepad.page.cards) == ("h", "")


def all_that_is_shown(scene, progress=None):
    view = View()
    view.resize(1366, 720)
    view.show()
    view.present(scene, Takeover())
    if progress is not None:
        view.chamber.motion.setCurrentTime(round(progress * view.chamber.motion.duration()))
    texts = [
        (each.accessibleName(), each.accessibleDescription(), each.toolTip()) for each in view.findChildren(QWidget)
    ]
    shown = (view.grab().toImage(), texts, view.history, view.status, view.shown_note, view.shown_chart)
    view.deleteLater()
    return shown


def teleported(counts):
    return Result(counts, (2,), twin={0: 250, 1: 250, 2: 250, 3: 274})


@pytest.mark.parametrize("viewer", [1, None])
@pytest.mark.parametrize("steps", [1, 2, 3, 4], ids=["teleporting", "answering", "testing", "resigned"])
def test_a_true_claim_and_a_lie_look_the_same_until_the_rally_ends(qapp, viewer, steps):
    secrets = (("hz", "zh", {2: 900, 1: 124}), ("xz", "xz", {2: 24, 3: 1000}))
    sessions = [
        Session(
            bluff(*(f"claim + {cards}", teleported(counts), "test", Resigned(0))[:steps], hand=hand, seats=RECEIVING)
        )
        for hand, cards, counts in secrets
    ]
    one, other = (each.scene_for(viewer) for each in sessions)
    assert one == other
    assert all_that_is_shown(one) == all_that_is_shown(other)
    if (viewer, steps) == (1, 2):
        assert hint_for(sessions[0].decision_for(1)) == hint_for(sessions[1].decision_for(1))
        # And the comparison can fail: the sender does see a difference.
        assert all_that_is_shown(sessions[0].scene_for(0))[0] != all_that_is_shown(sessions[1].scene_for(0))[0]


def test_the_sender_does_not_see_the_receivers_cards():
    assert Session(bluff(spare="hz")).scene_for(0) == Session(bluff(spare="zz")).scene_for(0)


def test_only_the_pod_tells_a_verdict_and_the_cards_wait_for_it(qtbot):
    session = Session(bluff("claim + x", bits(), "test", shot("+", passes=False), seats=RECEIVING))
    view = View()
    qtbot.addWidget(view)
    view.show()
    view.present(session.scene_for(1, 3), Takeover())
    view.present(replace(session.scene_for(1), just_happened=True), Takeover())
    pods = view.chamber.pods
    assert (pods.verdict.text, pods.arrow, pods.cards, pods.truth) == ("Caught!", ARROWS["-"], "?", None)
    assert (view.stands[0].player.points, view.notepad.page.cards, view.track.progress.scorers) == (0, "", ())
    assert "made" not in view.shown_note.text + "".join(view.history)
    view.reveal.skip()
    assert (view.stands[0].player.points, view.chamber.pods.cards) == (session.match.scores[1], "x")
    assert [bar.mark for bar in view.shown_chart.bars] == [None, ""]


def test_two_people_get_a_curtain_whose_button_fits_the_wire(arcade):
    arcade.window.resize(1024, 640)
    begin(arcade, seats=("human", "human"))
    curtain = arcade.tab.curtain
    assert (arcade.bench.gates.tiles, {each.player.cards for each in arcade.view.stands}) == ((), {"??"})
    assert curtain.rect().contains(curtain.lift.geometry())
    arcade.key(Qt.Key.Key_Space)
    assert [each.player.cards for each in arcade.view.stands] == ["hx", "??"]
