import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from qiskit.quantum_info import Statevector

from quantumarcade.cli import main
from quantumarcade.damage import BadInput, measure_damage
from quantumarcade.games.arena.circuit import damage_job, exact_damage
from quantumarcade.games.arena.damage_event import Constraint, DamageEvent, Player, Source, dump_event, parse_event
from quantumarcade.games.arena.parts import parts_of
from quantumarcade.jobs.convert import to_qiskit
from tests.strategies import json_values

EXAMPLE = {
    "sources": [{"name": "grenade", "damage": 75, "constraints": [{"name": "water", "keeps": 50}]}],
    "players": [{"name": "A"}, {"name": "B", "exposure": 50}, {"name": "C", "hit": False}],
}
percents, names = st.floats(0, 100) | st.integers(0, 100), st.text(max_size=4)
constraints = st.builds(Constraint, names, percents, st.booleans())
sources = st.builds(Source, names, percents, st.booleans(), st.lists(constraints, max_size=2).map(tuple))
players = st.builds(Player, names, st.booleans(), percents)
events = st.builds(
    DamageEvent,
    st.lists(sources, min_size=1, max_size=2).map(tuple),
    st.lists(players, min_size=1, max_size=3).map(tuple),
)


@settings(max_examples=60)
@given(events)
def test_the_circuits_marginals_are_the_closed_form_and_the_scratch_ends_clean(event):
    n, m, links = len(event.players), len(event.sources), sum(len(each.constraints) for each in event.sources)
    total = [0] * n
    for index, source in enumerate(event.sources):
        circuit = damage_job(event, index).circuit
        assert circuit.qubits == 2 * n + m + links + 2
        state = Statevector(to_qiskit(circuit))
        ones = [100 * state.probabilities([qubit])[1] for qubit in range(circuit.qubits)]
        base = source.damage
        for constraint in source.constraints:
            base *= constraint.keeps / 100 if constraint.active else 1
        assert ones[:n] == pytest.approx([base * each.hit * each.exposure / 100 for each in event.players], abs=1e-6)
        assert ones[n : 2 * n] == pytest.approx([each.exposure for each in event.players], abs=1e-6)
        assert ones[2 * n : 2 * n + m] == pytest.approx(
            [source.damage if k == index else 100 for k in range(m)], abs=1e-6
        )
        assert ones[-2:] == pytest.approx([0, base], abs=1e-6)
        total = [sum_ + one * source.active for sum_, one in zip(total, ones, strict=False)]
    assert exact_damage(event) == pytest.approx([min(100, each) for each in total], abs=1e-6)


def test_the_published_example_on_aer():
    result = measure_damage(EXAMPLE, shots=40_000, seed=1)
    assert result["exact"] == [37.5, 18.75, 0]
    assert result["damage"] == pytest.approx(result["exact"], abs=0.8)
    assert result["damage"] != result["exact"]
    assert result == measure_damage(EXAMPLE, shots=40_000, seed=1)


@pytest.mark.parametrize(
    ("sources", "expected"),
    [
        ([], 0),
        ([{"damage": 50, "active": False}], 0),
        ([{"damage": 30}, {"damage": 40}], 70),
        ([{"damage": 80}] * 2, 100),
    ],
)
def test_sources_add_up_to_100_and_none_means_no_damage(sources, expected):
    result = measure_damage({"sources": sources, "players": [{}]}, shots=10_000, seed=2)
    assert result == {"exact": [expected], "damage": [pytest.approx(expected, abs=2.5 * bool(expected))]}


@pytest.mark.parametrize("widest", [4, 14])
def test_a_large_event_runs_as_narrow_circuits_in_number_linear_in_the_players_hit(widest):
    def parts(hit):
        source = Source("", 90, True, (Constraint("", 97),) * 40)
        crowd = (Player("", True),) * hit + (Player("", False),) * 500
        return list(parts_of(DamageEvent((source, Source("", 5, False)), crowd), 1024, widest, 8))

    assert len(parts(400)) == 4 * len(parts(100))
    for part in parts(10):
        assert part.measure.circuit.qubits <= 17
        assert max(len(op.qubits) for op in part.measure.circuit.ops) <= widest


def test_each_of_many_players_gets_their_own_damage():
    event = {
        "sources": [{"damage": 90, "constraints": [{"keeps": 98}] * 15}],
        "players": [{"exposure": 37 * k % 101, "hit": k % 3 > 0} for k in range(20)],
    }
    result = measure_damage(event, shots=4096, seed=3)
    assert result["exact"][1] == pytest.approx(90 * 0.98**15 * 0.37)
    assert result["damage"] == pytest.approx(result["exact"], abs=3)


def test_the_subcommand(tmp_path, capsys):
    (path := tmp_path / "event.json").write_text(json.dumps(EXAMPLE), encoding="utf-16")
    assert main(["damage", str(path), "--seed", "1", "--backend", "aer:noisy", "--yes"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["exact"] == [37.5, 18.75, 0]
    assert 0 < printed["damage"][2] < 6
    for flags, message in ((["--shots", "1000001"], "1,000,000"), (["--backend", "elsewhere"], "no backend")):
        assert main(["damage", str(path), *flags]) == 2
        assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"sources": [{}]}, r"sources\[0\]: The key 'damage' is missing"),
        (
            {"sources": [{"damage": 5, "constraints": [{"keeps": 101}]}]},
            r"sources\[0\]: constraints\[0\]: 'keeps' must be",
        ),
        ({"players": [{}, {"exposure": "50%"}]}, r"players\[1\]: 'exposure' must be a number from 0 to 100"),
        ({"players": [{"exposure": float("nan")}]}, "'exposure'"),
        ({"players": [{"exposure": True}]}, "'exposure'"),
        ({"players": [{"hit": 1}]}, "'hit' must be true or false"),
        ({"players": [{"exposre": 5}]}, "'exposre' is unknown"),
        ({"players": ["A"]}, "must be an object"),
        ({"players": [{}] * 1001}, "limit of 1,000 players"),
        ({"format": 2}, "newer"),
        ({"players": {1, 2}}, "only JSON values"),
    ],
)
def test_a_bad_event_names_the_field(changes, message):
    with pytest.raises(BadInput, match=message):
        measure_damage(EXAMPLE | changes)


@given(events)
def test_a_saved_event_opens_whole(event):
    assert parse_event(dump_event(event)) == event


@given(st.sampled_from(["sources", "players"]), st.sampled_from(["damage", "constraints", "hit", "name"]), json_values)
def test_a_mangled_event_gives_a_value_or_a_message(group, key, junk):
    with suppress(BadInput):
        event = parse_event(json.dumps(EXAMPLE | {group: [EXAMPLE[group][0] | {key: junk}]}))
        assert all(0 <= amount <= 100 for amount in exact_damage(event))
