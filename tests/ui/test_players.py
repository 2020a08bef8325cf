"""Several players at one window."""

import gc
import json
import shutil
import weakref
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QPointF, QSize
from PySide6.QtWidgets import QApplication

from quantumarcade.classroom.assignment import Assignment, dump_assignment
from quantumarcade.engine.sides import Side
from quantumarcade.errors import BadInput
from quantumarcade.games import GAMES
from quantumarcade.jobs.worker import Call
from quantumarcade.storage import folder as folder_module
from quantumarcade.storage.folder import DataFolder
from quantumarcade.storage.player_folder import PlayerFolder
from quantumarcade.storage.players import Players
from quantumarcade.storage.progress import Progress
from quantumarcade.ui.app.services import Services
from quantumarcade.ui.app.top_bar import CLASS, HOME, LAB, LEARN
from quantumarcade.ui.running.runner import Job
from quantumarcade.widgets.kit.faces import draw_face
from quantumarcade.widgets.paint import Painter, blank_picture
from tests.bad_disks import no_file_may_grow
from tests.driving import scripted, type_pin

RELEASED = Path(__file__).parents[1] / "released/0459bdd/data-folder"


def picker(arcade):
    arcade.click_on(arcade.window.top_bar.player)
    return QApplication.activePopupWidget()


def pick(sheet, name):
    (item,) = (sheet.list.item(row) for row in range(sheet.list.count()) if sheet.list.item(row).text() == name)
    sheet.list.setCurrentItem(item)
    sheet.list.itemClicked.emit(item)


def add(arcade):
    picker(arcade).buttons.press("add")
    QApplication.activePopupWidget().confirm.click()


def work_a_little(arcade, column):
    arcade.start(scripted("connect_four", f"drop {column}", "drop 7"))
    arcade.view.guide_finished.emit()
    arcade.services.player.progress.earn("flip", column)
    arcade.window.show_tab(LAB)
    arcade.place("h", column)


def what_is_there(arcade):
    player = arcade.services.player
    match = arcade.window.match_of(GAMES["connect_four"])
    gates = [str(op) for op in arcade.window.lab().page.draft.ops]
    return match and match.log[0], player.progress.stars, player.history.now.guided, gates


def test_each_player_has_their_own_things_and_the_settings_are_shared(arcade):
    work_a_little(arcade, 1)
    arcade.services.settings.change(shots=500)
    add(arcade)
    assert (arcade.services.who.name, arcade.window.current_name) == ("Otter", HOME)
    assert (what_is_there(arcade), arcade.services.settings.now.shots) == ((None, {}, [], []), 500)
    work_a_little(arcade, 2)
    pick(picker(arcade), "Player 1")
    assert what_is_there(arcade) == ("drop 1", {"flip": 1}, ["connect_four"], ["h:1"])
    arcade.restart()
    pick(QApplication.activePopupWidget(), "Otter")
    assert what_is_there(arcade) == ("drop 2", {"flip": 2}, ["connect_four"], ["h:2"])


def test_a_lone_user_is_never_asked(arcade):
    work_a_little(arcade, 1)
    arcade.restart()
    assert (QApplication.activePopupWidget(), arcade.window.current_name) == (None, LAB)


def test_a_double_clicked_file_waits_until_it_is_known_who_is_there(arcade, tmp_path):
    add(arcade)
    (path := tmp_path / "week.qassignment").write_text(dump_assignment(Assignment("Week 1", ("flip",))))
    arcade.close()
    arcade.launch(file=path)
    pick(QApplication.activePopupWidget(), "Player 1")
    assert arcade.window.current_name == CLASS
    assert [each.relative_to(arcade.home).as_posix() for each in arcade.home.rglob("homework.json")] == [
        "homework.json"
    ]


def test_a_full_disk_loses_nobodys_work_when_players_change(arcade):
    with no_file_may_grow(arcade.home):
        work_a_little(arcade, 1)
        add(arcade)
        pick(picker(arcade), "Player 1")
        assert what_is_there(arcade) == ("drop 1", {"flip": 1}, [], ["h:1"])
        pick(picker(arcade), "Otter")
    assert arcade.folder.save_all()
    assert json.loads((arcade.home / "progress.json").read_text())["stars"] == {"flip": 1}


def test_a_player_who_has_left_takes_their_pages_along(arcade):
    for name in (*GAMES, LEARN, LAB, CLASS):
        arcade.window.show_tab(name)
    pages = [weakref.ref(each) for each in (*arcade.window.tabs.values(), *arcade.window.pages.values())]
    add(arcade)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    done = []  # a runner holds its last job, and with it whoever asked
    for runner in (arcade.workers.bots, arcade.workers.simulator):
        runner.submit(Job(Call(int, ()), done.append, done.append))
    arcade.wait(lambda: len(done) == 2)
    gc.collect()
    assert [type(page()).__name__ for page in pages if page()] == []


@pytest.mark.parametrize("name", ["Player 1", "Otter"])
def test_deleting_needs_the_pin_and_takes_that_players_files_alone(arcade, name):
    work_a_little(arcade, 1)
    add(arcade)
    work_a_little(arcade, 2)
    pick(picker(arcade), name)
    arcade.window.show_tab(LAB)
    arcade.place("x", 0)
    arcade.services.gate.lock.set_pin("27182")
    sheet = picker(arcade)
    for step in ("manage", "delete", "confirm"):
        assert sheet.buttons.press(step)
    assert len(arcade.services.players.all) == 2
    type_pin("27182")
    sheet.close()
    arcade.folder.retry()
    arcade.restart()
    assert what_is_there(arcade)[0] == ("drop 2" if name == "Player 1" else "drop 1")
    assert [len(list(arcade.home.rglob(each))) for each in ("progress.json", "lab.qcircuit", "settings.json")] == [
        1,
        1,
        1,
    ]


def test_a_name_is_needed_once_only_and_can_be_changed(home):
    players = Players(DataFolder(home))
    zoe = players.add("  Zoë\n", 2)
    for typed, cause in ((" ", "Type a name"), ("ZOE\u0308", "already"), ("player 1", "already")):
        with pytest.raises(BadInput, match=cause):
            players.add(typed, 0)
    players.change(zoe, "ZOË", 3)
    assert [(each.shown_name, each.face) for each in Players(DataFolder(home)).all] == [("Player 1", 0), ("ZOË", 3)]


def test_an_exported_player_can_be_brought_in_elsewhere(home, tmp_path):
    folder = DataFolder(home)
    players = Players(folder)
    Progress(folder).earn("coin", 1)
    zoe = players.add("../Zoë", 2)
    Progress(PlayerFolder(folder, zoe.part)).earn("flip", 3)
    exported = players.export([zoe], tmp_path)
    assert (exported.parent, len(list(exported.rglob("progress.json")))) == (tmp_path, 1)
    (copy,) = players.bring_in(exported)
    assert (copy.name, Progress(PlayerFolder(folder, copy.part)).stars) == ("../Zoë 2", {"flip": 3})


def test_a_damaged_list_of_players_loses_none_of_them(home):
    folder = DataFolder(home)
    Progress(PlayerFolder(folder, Players(folder).add("Zoë", 2).part)).earn("flip", 3)
    (home / "players.json").write_text('{"format": 1, "players": [{"id": "../.."}]}')
    _, found = Players(folder := DataFolder(home)).all
    assert Progress(PlayerFolder(folder, found.part)).stars == {"flip": 3}


class Killed(BaseException):
    pass


def test_a_released_folder_is_the_first_player_whichever_write_a_kill_cuts_off(tmp_path, monkeypatch, workers):
    def first_sitting(home):
        services = Services(DataFolder(home), workers)
        services.player.history.follow("arena", scripted("connect_four", "drop 1"))
        services.players.change(services.who, "Ada", 1)
        services.players.choose(zoe := services.players.add("Zoë", 2))
        services.seat(zoe)
        services.player.progress.earn("coin", 1)
        services.settings.change(tab=LEARN)
        services.players.delete([zoe])

    def dying_write(path, text):
        writes.append(path)
        if len(writes) > survived:
            raise Killed
        write(path, text)

    write = folder_module.write_atomically
    for survived in range(9):
        home = shutil.copytree(RELEASED, tmp_path / str(survived))
        (home / "settings.json").write_text((RELEASED / "settings.json").read_text().replace("[]", '["arena"]', 1))
        writes = []
        with monkeypatch.context() as patch, pytest.raises(Killed):
            patch.setattr(folder_module, "write_atomically", dying_write)
            first_sitting(home)
            assert survived == len(writes) == 8
            raise Killed
        services = Services(DataFolder(home), workers)
        services.seat(services.players.all[0])
        assert (services.player.progress.stars, services.player.history.now.guided) == (
            {"flip": 3, "flip-back": 2},
            ["arena"],
        )
        assert all(path.read_bytes() == (home / "saves" / path.name).read_bytes() for path in RELEASED.glob("saves/*"))
        assert all(services.player.saves.load(game) for game in GAMES.values())
        assert len(list(home.glob("players/*"))) < len(services.players.all)
        assert services.folder.notices == []


def test_a_player_wears_their_face_at_the_table(arcade):
    def picture_of(side):
        picture = blank_picture(QSize(80, 80), 1)
        with Painter(picture) as painter:
            draw_face(painter, QPointF(40, 40), 50, side, 0)
        return picture.toImage()

    you, another = Side("You", is_you=True), Side("Ben")
    assert picture_of(you) == picture_of(another)
    arcade.services.players.choose(arcade.services.players.add("Jörg", 1))
    assert picture_of(you) != picture_of(another)
