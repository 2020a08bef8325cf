import pytest
from PySide6.QtCore import Qt

from quantumarcade.engine.events import Resigned
from quantumarcade.games.connect_four.view.layout import centre
from quantumarcade.ui.play.presenter import Phase
from tests.driving import drawn, scripted
from tests.games.connect_four.positions import PEOPLE, crowded


def begin(arcade, *log, seats=PEOPLE, **options):
    arcade.start(scripted("connect_four", *log, seats=seats, **options))


def cell(arcade, column, row=5):
    return arcade.view.board.on_screen(centre(column - 1, row))


def test_mouse_and_keys_drop_and_split(arcade):
    begin(arcade)
    arcade.click(cell(arcade, 4))
    arcade.type("7")
    arcade.press("split")
    arcade.click(cell(arcade, 2))
    arcade.click(cell(arcade, 2))
    arcade.type("b35")
    assert arcade.match.log == ["drop 4", "drop 7", "split 2 2", "split 3 5"]


@pytest.mark.parametrize("way", ["button", "escape", "undo"])
def test_a_superposition_can_be_cancelled_between_the_halves(arcade, way):
    begin(arcade)
    arcade.type("b3")
    assert arcade.view.status.headline == "Second half"
    {
        "button": lambda: arcade.press("split"),
        "escape": lambda: arcade.key(Qt.Key.Key_Escape),
        "undo": arcade.bench.undo,
    }[way]()
    arcade.type("5")
    assert arcade.match.log == ["drop 5"]


def test_the_classic_h_begins_a_pair_only_on_the_spare_wire(arcade):
    begin(arcade, "split 1 2")
    arcade.place("h", 0)
    assert "dashed wire" in arcade.note
    arcade.place("h", 1)
    arcade.type("67")
    assert arcade.match.log[-1] == "split 6 7"


def test_a_full_column_says_so_and_keeps_the_first_half(arcade):
    begin(arcade, *["drop 1"] * 5)
    arcade.type("b11")
    assert arcade.note == "Column 1 has room for only one half."
    arcade.type("2")
    assert arcade.match.log[-1] == "split 1 2"


def test_a_dragged_gate_decides_the_real_collapse(arcade):
    begin(
        arcade,
        "split 1 7",
        "drop 5",
        "drop 2",
        "drop 5",
        "drop 3",
        "drop 2",
        "drop 4",
        "drop 3",
        gates=True,
        collapse="on_demand",
    )
    arcade.place("z", 0)
    arcade.hold(arcade.tile("h"), slot := arcade.slot(0, 1))
    assert "Your chance of four goes from 50% to 100%." in arcade.note
    arcade.release(slot)
    arcade.type("6")
    arcade.press("collapse")
    arcade.settle()
    assert arcade.match.log[-3:-1] == ["h:0 drop 6", "collapse"]
    assert (arcade.match.log[-1].counts, arcade.match.awaiting.winners) == ({0: 1024}, (0,))
    assert [bar.mark is not None for bar in arcade.chart.bars] == [True]
    assert arcade.bench.editor.dials == [(0, 0, 1)]


def test_cx_is_dragged_between_pairs(arcade):
    begin(arcade, "split 1 2", "h:0 split 3 4", gates=True)
    arcade.place("cx", 0)
    assert arcade.note == "Now they are linked: if B stays in column 3, A stays in column 1 100% of the time."
    arcade.type("5")
    assert arcade.match.log[-1] == "cx:1,0 drop 5"


def test_pointing_at_a_shaky_line_blames_its_half_and_a_half_lights_its_wire(arcade):
    begin(arcade, "drop 7", "split 1 2", "drop 1", "drop 7", "drop 1", "drop 7", "drop 1", "drop 6", "drop 1")
    assert len(arcade.view.board.shaky) == 1
    arcade.move(cell(arcade, 1, 3))
    assert "the ringed half of A" in arcade.note
    arcade.move(cell(arcade, 2, 0))
    assert arcade.bench.editor.lit == (0,)
    arcade.move(arcade.slot(1))
    arcade.move(arcade.slot(0))
    assert arcade.view.board.lit == (0,)


def test_the_last_pair_fills_the_board_and_it_collapses(arcade):
    arcade.start(crowded(20))
    assert arcade.chart.caption == "estimate from 2,000 samples"
    arcade.place("h", 19)
    arcade.type("b73")
    arcade.settle()
    assert all(not outcome >> 19 & 1 for outcome in arcade.match.log[-1].counts)
    assert sum(bar.value for bar in arcade.chart.bars) == pytest.approx(1)
    assert sum(bar.mark is not None for bar in arcade.chart.bars) == 1


def test_undo_goes_back_over_the_bots_reply_which_its_seed_repeats(arcade):
    begin(arcade, seats=("human", "medium"))
    arcade.type("4")
    arcade.settle()
    played = list(arcade.match.log)
    arcade.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (len(played), arcade.match.log, arcade.phase) == (2, [], Phase.TURN)
    arcade.type("4")
    arcade.click_on(arcade.bench.undo_button)
    arcade.type("4")
    arcade.settle()
    assert arcade.match.log == played


def test_a_line_through_both_halves_of_one_pair_is_not_shaky(arcade):
    begin(arcade, "split 1 2", "drop 7", "drop 3", "drop 7", "drop 4")
    assert arcade.view.board.shaky == []


@pytest.mark.parametrize(
    "log",
    [[], ["split 1 2"], ["split 1 2", "collapse"], ["split 1 2", "collapse", drawn(0)]],
    ids=["at the start", "after a move", "before a measurement", "after a collapse"],
)
def test_a_resignation_ends_the_game_at_any_step(arcade, log):
    begin(arcade, *log, Resigned(0), collapse="on_demand")
    assert arcade.view.status.headline == "Player B wins"
    assert arcade.view.status.prompt == "Player A resigned."
    assert not arcade.view.grab().isNull()


def test_a_resignation_after_a_collapse_does_not_bring_its_circuit_back(arcade):
    begin(arcade, "split 1 2", "split 3 4", "collapse", drawn(0), Resigned(0), collapse="on_demand")
    assert arcade.chart.groups == ()


@pytest.mark.parametrize(
    ("split", "bit", "ending"),
    [("split 2 2", 0, "kept A in 2↓."), ("split 2 2", 1, "kept A in 2↑."), ("split 2 5", 1, "kept A in 5.")],
)
def test_the_note_says_which_half_a_collapse_kept(arcade, split, bit, ending):
    begin(arcade, split, "collapse", drawn(bit), collapse="on_demand")
    assert arcade.note.endswith(ending)
