import pytest
from hypothesis import given

from quantumarcade.dice import Dice
from quantumarcade.games.connect_four.board import ROWS, Piece, dropped, winning_lines
from quantumarcade.games.connect_four.bot import BOTS
from quantumarcade.games.connect_four.outlook import outlook
from quantumarcade.games.connect_four.rules import RULES, Collapse, Place
from quantumarcade.games.connect_four.worlds import Worlds
from tests.driving import scripted
from tests.games.connect_four.positions import PEOPLE, positions


def answer(level, *log, **options):
    position = scripted("connect_four", *log, seats=PEOPLE, **options).state
    move = BOTS[level](position, Dice(1))
    return move, RULES.play(position, move, Dice(1)).state


def wins_at_once(board, seat):
    open_columns = [column for column in range(7) if len(board[column]) < ROWS]
    return [column for column in open_columns if winning_lines(dropped(board, column, Piece(seat)), seat)]


@given(positions())
def test_the_search_sees_the_same_wins_as_the_rules(position):
    node = Worlds(2, Dice(0)).root(position)
    assert node.winning_columns(node.my_firm) == wins_at_once(position.board, position.mover)
    assert node.winning_columns(node.their_firm) == wins_at_once(position.board, 1 - position.mover)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_takes_a_win(level):
    assert answer(level, *["drop 1", "drop 2"] * 3)[0] == Place((0,))


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_split_blocks_two_threats_at_once(level):
    move, after = answer(level, "drop 3", "drop 3", "drop 4", "drop 4", "drop 5")
    assert (sorted(move.columns), wins_at_once(after.board, 0)) == ([1, 5], [])


SHAKY_STACK = ["drop 7", "split 1 2", "drop 1", "drop 7", "drop 1", "drop 7", "drop 1", "drop 6", "drop 1", "drop 4"]


def test_hard_calls_a_collapse_that_wins():
    assert answer("hard", *SHAKY_STACK, collapse="on_demand")[0] == Collapse()


def test_hard_plays_a_gate_that_pays():
    log = ["split 1 7", "drop 5", "drop 2", "drop 5", "drop 3", "drop 2", "drop 4", "drop 3"]
    move, after = answer("hard", *log, gates=True, collapse="on_demand")
    assert str(move.gate) == "h:0"
    assert outlook(after.board, after.circuit()).wins[0] == pytest.approx(1)
