"""Records as games end in the real window, a run's ending, and a run across restarts and computers."""

import shutil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from quantumarcade.engine.cast import BOLT, PIP
from quantumarcade.engine.record import dump_match
from quantumarcade.games.blackjack.run.state import Phase as RunPhase
from quantumarcade.storage import folder
from quantumarcade.storage.records import Record
from quantumarcade.ui.app.top_bar import HOME
from quantumarcade.ui.play.partings import AS_THE_HOUSE
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.widgets.table.note import Note
from tests.driving import scripted
from tests.runs import about_to_clear, lost_run, lucky_run, play_luckily


def record_of(arcade, name="blackjack"):
    game = arcade.window.games[name]
    return arcade.services.player.records.of(game, game.preset_of(arcade.window.match_of(game).options))


def measure(arcade):
    """Until a person has to choose, or the game is over."""
    arcade.settle()
    while arcade.phase is Phase.CUED:
        arcade.tab.presenter.proceed()
        arcade.settle()


def test_a_cleared_run_is_a_record_and_leads_to_the_next_stake(arcade):
    arcade.start(run := about_to_clear())
    measure(arcade)
    screen = arcade.ending
    outcome = screen.podium.outcome
    assert record_of(arcade) == Record(run.scores[0], cleared=1)
    assert (outcome.verdict, outcome.is_triumph, arcade.view.best_score) == ("Run cleared!", True, None)
    assert screen.accessibleDescription().endswith(f"Score: {run.scores[0]}. New best! Stake 2 is unlocked!")
    assert outcome.parting in AS_THE_HOUSE[run.state.boss.character].lost
    chips = [(chip.is_cleared, chip.isEnabled()) for chip in screen.stakes.chips.values()]
    assert chips == [(True, True), (False, True), (False, False), (False, False)]
    assert QApplication.focusWidget().text() == "Next: stake 2"
    assert screen.habit.text == "New rule: At every table, noise scrambles one in ten of your gates."
    arcade.key(Qt.Key.Key_Return)
    assert (arcade.match.options["stake"], arcade.view.best_score) == (2, run.scores[0])

    arcade.start(lost_run(2, seed=99, stake=2))
    screen = arcade.ending
    assert (screen.accessibleName(), QApplication.focusWidget().text()) == ("Out at table 3", "New run")
    assert screen.podium.outcome.score.against_best == f"Your best score is {run.scores[0]}."
    arcade.press("stake1")
    assert (arcade.match.options["stake"], arcade.match.has_moves) == (1, False)


def test_a_finished_file_sets_no_record_and_nor_does_trying_it_again(arcade, tmp_path):
    (file := tmp_path / "friend.qarcade").write_text(dump_match(play_luckily(about_to_clear())))
    arcade.window.open_file(file)
    assert arcade.ending.podium.outcome.score.against_best == "Only your own first try sets a record."
    assert arcade.ending.find_button("next") is None
    assert not (arcade.home / "records.json").exists()
    arcade.tab.reviewer.retry_wanted.emit(about_to_clear(), Note())
    arcade.restart()
    measure(arcade)
    assert (arcade.ending.accessibleName(), record_of(arcade)) == ("Run cleared!", Record())


def test_a_run_that_ends_behind_home_as_the_app_is_killed_keeps_its_record(arcade, tmp_path, monkeypatch):
    write = folder.write_atomically

    def write_and_freeze(path, text):
        write(path, text)
        if path.name == "records.json":
            shutil.copytree(arcade.home, tmp_path / "killed", ignore=shutil.ignore_patterns("lock"))

    def put_back():
        shutil.rmtree(arcade.home)
        shutil.copytree(tmp_path / "killed", arcade.home)

    monkeypatch.setattr(folder, "write_atomically", write_and_freeze)
    arcade.start(run := about_to_clear())
    arcade.tab.presenter.proceed()
    arcade.window.show_tab(HOME)
    arcade.wait(lambda: record_of(arcade).cleared)
    arcade.restart(put_back)
    assert arcade.window.match_of(run.game).in_progress
    assert record_of(arcade) == Record(run.scores[0], cleared=1)
    arcade.window.show_tab("blackjack")
    measure(arcade)
    assert (arcade.match.scores, arcade.ending.find_button("next").text()) == (run.scores, "Next: stake 2")


def test_a_beaten_bot_keeps_its_tick(arcade):
    arcade.start(scripted("connect_four", *(f"drop {column}" for column in "121212"), seats=["human", "random"]))
    arcade.view.move_chosen.emit("drop 1")
    arcade.restart()
    arcade.press("next")
    arcade.tab.presenter.resign()
    arcade.view.reveal.skip()
    rungs = arcade.ending.ladder.rungs
    assert [bot for bot, rung in rungs.items() if rung.is_beaten] == [PIP]
    assert rungs[BOLT].is_present
    assert rungs[PIP].accessibleDescription().startswith("Beaten.")


def test_a_run_survives_quitting_in_the_shop_and_in_a_measurement(arcade):
    arcade.start(run := lucky_run(lambda run: run.phase is RunPhase.SHOPPING, secret=9, stake=3))
    in_the_shop = run.state
    arcade.restart()
    measure(arcade)
    assert (arcade.match is not run, arcade.view.scene.seen) == (True, in_the_shop.seen)
    arcade.view.move_chosen.emit(take := f"take {in_the_shop.offers[1]}")
    arcade.restart()
    measure(arcade)
    run.play(take)
    assert arcade.match.state == run.state
    with arcade.frozen_worker():
        arcade.view.move_chosen.emit("hit")
        assert arcade.match.ticket
        arcade.restart()
    measure(arcade)
    assert arcade.match.up_to(len(run.log)).state == run.state
    assert arcade.match.log[len(run.log)] == "hit"
    assert len(arcade.match.log) > len(run.log) + 1


def test_a_class_code_gives_everybody_the_same_deals_and_offers(arcade):
    def deals_and_offers(match):
        states = (match.observe(0, index) for index in range(len(play_luckily(match).log)))
        return [(run.bosses, run.player, run.dealer, run.gates, run.starts, run.offers) for run in states]

    arcade.window.show_tab("blackjack")
    arcade.window.open_setup()
    panel = QApplication.activePopupWidget()
    panel.make_code.click()
    code = panel.code.text()
    panel.start_button.click()
    teachers = arcade.match.up_to(0)
    arcade.window.show_tab(HOME)
    box = arcade.window.home.code_box
    box.code.setText(code)
    arcade.click_on(box.join)
    arcade.restart()
    pupils = arcade.match.up_to(0)
    assert pupils.seeds.secret != teachers.seeds.secret
    assert deals_and_offers(pupils) == deals_and_offers(teachers) != deals_and_offers(scripted("blackjack", run=True))
