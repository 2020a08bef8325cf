import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from quantumarcade.engine.record import dump_match, dump_to_fit, load_match
from quantumarcade.errors import BadInput
from quantumarcade.file_limit import MAX_FILE_BYTES
from quantumarcade.games import find_game
from quantumarcade.quantum.backends import AER, IONQ_SIMULATOR, Backend
from quantumarcade.quantum.measurement import Result, Ticket
from quantumarcade.storage.folder import DataFolder
from quantumarcade.storage.saves import Saves
from quantumarcade.ui.app.folder_lock import FolderLock
from tests.driving import drawn, scripted

QPU = Backend("ionq:qpu.forte-1")
posix = pytest.mark.skipif(sys.platform == "win32", reason="there, a lock that is held can't be deleted")


def earlier(home):
    return sorted(path.read_text() for path in (home / "earlier").iterdir())


def test_a_retry_writes_only_the_newest_text(home):
    folder = DataFolder(home)
    home.write_text("a file in the folder's place")
    assert not folder.write("game", "with a ticket")
    assert not folder.write("game", "without")
    home.unlink()
    assert folder.write("other", "")
    assert (home / "game").read_text() == "without"


def test_a_write_that_worked_ends_the_wait_of_an_older_text(home):
    folder = DataFolder(home)
    home.write_text("a file in the folder's place")
    folder.write("game", "older")
    home.unlink()
    folder.write("game", "newer")
    folder.retry()
    assert (home / "game").read_text() == "newer"


def test_earlier_work_of_the_same_second_waits_under_two_names(home):
    saves = Saves(DataFolder(home))
    home.write_text("a file in the folder's place")
    saves.keep("lab.qcircuit", "first")
    saves.keep("lab.qcircuit", "second")
    home.unlink()
    assert saves.folder.save_all()
    assert earlier(home) == ["first", "second"]


def test_a_file_that_could_not_be_set_aside_is_moved_once_it_can_be(home):
    home.mkdir()
    (home / "set-aside").write_text("a file in the folder's place")
    (home / "game").write_text("damaged")
    folder = DataFolder(home)
    folder.read("game", json.loads)
    folder.write("game", "{}")
    (home / "set-aside").unlink()
    assert folder.save_all()
    assert [path.read_text() for path in (home / "set-aside").iterdir()] == ["damaged"]


def test_no_file_is_written_that_is_too_large_to_open(home, tmp_path):
    folder = DataFolder(home)
    folder.write("jobs.json", "old")
    assert not folder.write("jobs.json", "x" * (MAX_FILE_BYTES + 1))
    assert (home / "jobs.json").read_text() == "old"
    assert "jobs.json can't be saved: it would be larger than the limit of 8 MB" in folder.notices[0]
    with pytest.raises(BadInput, match="8 MB"):
        Saves(folder).export("x" * (MAX_FILE_BYTES + 1), tmp_path / "game.qarcade")


def test_pruning_spares_paid_results_pending_tickets_and_the_newest(home):
    paid = scripted("blackjack", Result({0: 1, 1: 1}, (0, 1), QPU))
    pending = scripted("blackjack")
    pending.ticket = Ticket("t", 1, IONQ_SIMULATOR)
    texts = [dump_match(paid), dump_match(pending), *(f"game {number:02}" for number in range(25))]
    (home / "earlier").mkdir(parents=True)
    for number, text in enumerate(texts):  # dated by a clock that was far ahead
        (home / "earlier" / f"blackjack-29990101-0000{number:02}.qarcade").write_text(text)
    Saves(DataFolder(home)).keep("blackjack.qarcade", "newest")
    assert earlier(home) == sorted([*texts[:2], *texts[-19:], "newest"])


def test_the_same_work_is_kept_once(home):
    saves = Saves(DataFolder(home))
    saves.keep("lab.qcircuit", "same")
    saves.keep("lab.qcircuit", "same")
    assert earlier(home) == ["same"]


@pytest.mark.parametrize(("backend", "is_kept"), [(QPU, True), (AER, False)])
def test_a_deal_that_was_paid_for_is_kept_before_any_move(home, backend, is_kept):
    Saves(DataFolder(home)).keep_earlier(scripted("blackjack", Result({0: 1, 1: 1}, (0, 1), backend)))
    assert (home / "earlier").exists() == is_kept


def test_earlier_work_that_is_deleted_by_hand_stays_deleted(home):
    saves = Saves(DataFolder(home))
    saves.store(scripted("blackjack", drawn(0, 1)))
    saves.keep("lab.qcircuit", "unwanted")
    shutil.rmtree(home / "earlier")
    saves.folder.retry()
    assert not (home / "earlier").exists()


def test_a_record_that_is_too_long_gives_up_its_oldest_free_counts_first():
    everything = dict.fromkeys(range(64), 16)
    match = scripted("monopoly", turns=2, deal="x", board=[1, -1, 0, 0, 0, 0, 0, 0])
    for backend in (QPU, AER, AER):
        for entry in ("x p0 q0", "x p0 q0", Result(everything, (1,), backend)):
            match.take(entry)
    limit = len(dump_match(match)) - 1
    text, thinned = dump_to_fit(match, limit)
    again = load_match(text, find_game)
    assert len(text) <= limit
    assert thinned == 1
    assert [entry.counts for entry in again.log[2::3]] == [everything, {1: 1}, everything]
    assert again.state == match.state


def test_a_lock_under_another_host_name_does_not_hide_the_saves(qapp, home):
    home.mkdir()
    (home / "lock").write_text(f"{os.getpid()}\npython\nold-laptop\n0123456789abcdef\n\n")
    lock = FolderLock(home)
    assert lock.folder.path == home
    assert "old-laptop" in lock.folder.notices[0]


@posix
def test_a_running_window_keeps_its_lock_under_any_host_name(qapp, home):
    first = FolderLock(home)
    (home / "lock").write_text("1\npython\nother-computer\n0123456789abcdef\n\n")
    assert FolderLock(home).folder.path == home / "copy-2"
    first.release()


@posix
def test_a_window_whose_folder_was_deleted_and_taken_moves_with_all_its_work(qapp, home):
    first = FolderLock(home)
    first.folder.write("stars", "first")
    shutil.rmtree(home)
    second = FolderLock(home)
    second.folder.write("game", "second")
    assert first.folder.write("game", "first")
    first.release()
    files = {str(path.relative_to(home)): path.read_text() for path in home.rglob("[gs]*")}
    assert files == {"game": "second", "copy-2/game": "first", "copy-2/stars": "first"}
    assert str(home / "copy-2") in first.folder.notices[-1]
    assert FolderLock(home).folder.path != home  # the second window's lock is still there


@posix
def test_a_window_whose_folder_was_deleted_locks_it_again(qapp, home):
    first = FolderLock(home)
    first.folder.write("stars", "first")
    shutil.rmtree(home)
    first.folder.retry()
    assert Path(home, "stars").read_text() == "first"
    assert FolderLock(home).folder.path == home / "copy-2"
