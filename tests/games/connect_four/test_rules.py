from collections import Counter

import pytest
from hypothesis import given
from scipy.stats import chisquare

from quantumarcade.engine.rules import Turn
from quantumarcade.errors import BadInput
from quantumarcade.games.connect_four.board import LINES, can_come_true, collapsed, pieces, winning_lines
from quantumarcade.games.connect_four.outlook import outlook
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Measure
from tests.driving import drawn, scripted
from tests.games.connect_four.positions import PEOPLE, crowded, positions


def game(*log, **options):
    return scripted("connect_four", *log, seats=PEOPLE, **options)


def owners(match):
    return ["".join("AB"[piece.seat] for piece in stack) for stack in match.state.board]


def test_there_are_69_lines():
    assert len(set(LINES)) == 69


def test_a_half_anywhere_beneath_a_line_suspends_it_until_the_collapse():
    log = ["drop 7", "split 1 2", "drop 1", "drop 7", "drop 1", "drop 7", "drop 1", "drop 6", "drop 1"]
    assert game(*log).awaiting == Turn(1)
    for bit in (0, 1):
        assert game(*log, "collapse", drawn(bit), collapse="on_demand").awaiting.winners == (0,)


def test_a_half_above_a_line_does_not():
    log = ["drop 1", "split 1 7", "drop 2", "drop 7", "drop 3", "drop 7", "drop 4"]
    assert game(*log).awaiting.winners == (0,)


@pytest.mark.parametrize(
    ("outcome", "columns"), [(0b00, ["ABA", "", ""]), (0b01, ["BA", "A", ""]), (0b10, ["AA", "", "B"])]
)
def test_bit_0_keeps_the_first_half_everything_falls_and_play_goes_on(outcome, columns):
    match = game("split 1 2", "split 1 3", "drop 1", "collapse", drawn(outcome), collapse="on_demand")
    assert (owners(match)[:3], match.awaiting, match.state.pairs) == (columns, Turn(0), 0)
    match.play("split 5 5")
    assert match.state.circuit().qubits == 1


@pytest.mark.parametrize(
    ("log", "options", "message"),
    [
        (["drop 1"] * 7, {}, "Column 1 is full"),
        (["drop 1"] * 5 + ["split 1 1"], {}, "room for only one half"),
        (["drop 8"], {}, "columns 1 to 7"),
        (["split 1 2", "collapse"], {}, "only when it is full"),
        (["collapse"], {"collapse": "on_demand"}, "no pair"),
        (["split 1 2", "h:0 drop 1"], {}, "without gates"),
        (["h:0 split 1 2"], {"gates": True}, "no pair A"),
        (["split 1 2", "y:0 drop 1"], {"gates": True}, "no Y left"),
        (["split 1 2", "x:0 drop 1", "drop 2", "x:0 drop 3"], {"gates": True}, "no X left"),
        (["split 1 2", "ry(pi/2):0 drop 1"], {"gates": True}, "π/4"),
        (["split 1 2", "h:0 x:0 drop 1"], {"gates": True}, "not a move"),
        (["split 1 2", "h:0 collapse"], {"gates": True, "collapse": "on_demand"}, "together with a collapse"),
        ([], {"gates": 1}, "true or false"),
    ],
)
def test_refusals(log, options, message):
    with pytest.raises(BadInput, match=message):
        game(*log, **options)


def test_undo_takes_back_a_placing_but_not_a_collapse():
    match = game("split 1 2", "drop 3", collapse="on_demand")
    match.undo()
    match.play("collapse")
    assert (match.log, match.can_undo) == (["split 1 2", "collapse"], False)


def test_a_full_board_of_21_biased_and_entangled_pairs_collapses_by_its_odds():
    measure = crowded(21).awaiting
    assert (isinstance(measure, Measure), measure.circuit.qubits) == (True, 21)
    read, counts = [0, 1, 3, 20], Counter()
    for seed in range(4):
        for outcome, count in run_measurement(measure, AER, seed, lambda _: None).counts.items():
            assert not outcome >> 4 & 1
            counts[sum((outcome >> qubit & 1) << place for place, qubit in enumerate(read))] += count
    assert chisquare([counts[k] for k in range(16)], Exact(measure.circuit).odds(read) * 4096).pvalue > 0.001


@given(positions())
def test_the_outlook_agrees_with_collapsing_by_the_rules(position):
    shown, circuit = outlook(position.board, position.circuit()), position.circuit()
    assert shown.is_exact == (position.pairs <= 8)
    if position.pairs <= 9:
        endings = Counter()
        for outcome, chance in enumerate(Exact(circuit).odds()):
            board = collapsed(position.board, outcome)
            endings[tuple(seat for seat in (0, 1) if winning_lines(board, seat))] += chance
        expected = (endings[0,], endings[1,], endings[0, 1])
        assert (*shown.wins, shown.both) == pytest.approx(expected, abs=1e-9 if shown.is_exact else 0.04)


@given(positions())
def test_a_collapse_keeps_one_piece_for_every_turn(position):
    after = Counter(piece.seat for _, piece in pieces(collapsed(position.board, 0b1011001110001)))
    assert after[0] - after[1] == position.mover


@given(positions().filter(lambda position: position.pairs <= 6))
def test_a_line_can_come_true_if_some_collapse_leaves_its_pieces_in_a_row(position):
    board = position.board

    def landing(line, outcome):
        kept = [(column, row) for column, row in line if board[column][row].survives(outcome)]
        return tuple((column, sum(each.survives(outcome) for each in board[column][:row])) for column, row in kept)

    for line in (line for line in LINES if all(row < len(board[column]) for column, row in line)):
        landings = {landing(line, outcome) for outcome in range(1 << position.pairs)}
        assert can_come_true(board, line) == bool(landings & set(LINES))
