"""The duel's charts. Until the game ends, they all show the public twin."""

from collections.abc import Sequence

from quantumarcade.engine.sides import Side
from quantumarcade.games.teleport.circuits import ARRIVED, checked_send
from quantumarcade.games.teleport.classic import Duel
from quantumarcade.games.teleport.risk import arrival_chance, twin_odds
from quantumarcade.quantum import density
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import bit_string, number, percent, tr, tr_plural
from quantumarcade.widgets.charts.chart import Bar, Chart, Curve, Group, measured_caption, shots_caption
from quantumarcade.widgets.theme import bright, seat_colour

_SENDS_SHOWN = 7
_MOST_SENDS_SHOWN = 10


def _outcome_groups(shares: Sequence[float], expected: Sequence[float], draw: int | None) -> tuple[Group, ...]:
    """While shots stream in, the bars grow, but their figures are shares of the shots so far.

    Before the first shot, they are the exact odds.
    """
    groups = []
    so_far = sum(shares)
    for outcome, share in enumerate(shares):
        arrived = outcome == ARRIVED
        tip = tr("All three qubits read 0: the state passes its test.") if arrived else tr("Noise changed a qubit.")
        mark = tr("the deciding shot") if outcome == draw else None
        text = percent(share / so_far if so_far else expected[outcome])
        fate, role = (tr("arrives"), "good") if arrived else (tr("lost"), "bad")
        bits = bit_string(outcome, 3)
        bar = Bar(share, bright(role), expected[outcome], f"{fate} {bits}", text, mark, tip, lines=((fate, role),))
        groups.append(Group((bar,), foot=bits))
    return tuple(groups)


def twin_chart(duel: Duel, shots: Shots) -> Chart:
    return Chart(
        tr("Test run of send {number}", number=len(duel.hops)),
        tr("{shots}. A public twin, with Z for every gate.", shots=shots_caption(shots)),
        _outcome_groups([shots.share(outcome) for outcome in range(8)], twin_odds(duel.noise, duel.gate_counts), None),
        top=1,
    )


def real_chart(duel: Duel, index: int) -> Chart:
    """Only a finished game's observation has these counts."""
    hop = duel.hops[index]
    turns = [each.gates for each in duel.hops[: index + 1]]
    expected = density.odds(density.evolved(density.ground_state(3), checked_send(turns, duel.noise).ops))
    taken = sum(hop.counts)
    return Chart(
        tr("Send {number}: the real shots", number=index + 1),
        tr_plural(
            "{count:,} shot, secret until now. Dashed: expected with this noise.",
            "{count:,} shots, secret until now. Dashed: expected with this noise.",
            taken,
        ),
        _outcome_groups([count / taken for count in hop.counts], expected.tolist(), hop.draw),
        top=1,
    )


def _winner_label(bit: int, winner: Side) -> str:
    if winner.is_you:
        return tr("{bit}: you win", bit=bit)
    return tr("{bit}: {name} wins", bit=bit, name=winner.name)


def verdict_chart(shots: Shots, measurer: int, sides: Sequence[Side]) -> Chart:
    ideal = Exact(shots.measure.circuit).odds(shots.measure.read)
    groups = []
    for bit, winner in enumerate((1 - measurer, measurer)):
        text = number(shots.counts.get(bit, 0)) if shots.taken else percent(ideal[bit])
        label = _winner_label(bit, sides[winner])
        bar = Bar(shots.share(bit), bright(seat_colour(winner)), float(ideal[bit]), label, text, tip=f"{label}, {text}")
        groups.append(Group((bar,), foot=label))
    return Chart(tr("The measurement: the majority decides"), measured_caption(shots), tuple(groups), top=1)


def fidelity_chart(duel: Duel, planned: int | None) -> Chart:
    """`planned` is the number of gates in the send being prepared. Later sends are taken to have none."""
    counts = duel.gate_counts + (() if planned is None else (planned,))
    counts += (0,) * (_SENDS_SHOWN - len(counts))
    first = max(0, len(counts) - _MOST_SENDS_SHOWN)
    expected = tuple(arrival_chance(duel.noise, counts[: index + 1]) for index in range(first, len(counts)))
    groups = []
    for index, chance in enumerate(expected, start=first):
        twin = duel.hops[index].twin_counts if index < len(duel.hops) else ()
        tip = tr("Send {number}: {chance} expected", number=index + 1, chance=percent(chance))
        is_next = planned is not None and index == len(duel.hops)
        if twin:
            share = twin[ARRIVED] / sum(twin)
            bar = Bar(share, "bright_rotation", label=str(index + 1), text=percent(share), tip=tip)
        elif is_next:
            bar = Bar(0, outline=chance, text=percent(chance), tip=tip)
        else:
            bar = Bar(0, tip=tip)
        groups.append(Group((bar,), foot=tr("next") if is_next else str(index + 1)))
    return Chart(
        tr("Fidelity: how often a send arrives"),
        tr("Line: expected. Bars: test runs of a twin with no secrets."),
        tuple(groups),
        top=1,
        curves=(Curve(expected, "mark"),),
    )
