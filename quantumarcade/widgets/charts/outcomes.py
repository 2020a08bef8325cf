"""The chart of a free circuit: its bit strings, with exact odds or each backend's shots side by side."""

from collections.abc import Callable

from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.estimates import Estimate, share_of
from quantumarcade.quantum.measurement import Shots
from quantumarcade.quantum.tally import Tally
from quantumarcade.text import bit_string, number, percent, tr, tr_plural
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, measured_caption
from quantumarcade.widgets.paint import text_width

_RUN_COLOURS = ("seat0", "seat1", "seat2", "seat3")
_MOST_UPRIGHT_BITS = 8
_MOST_BITS = 32


def _most_outcomes(tally: Tally, room: int) -> int:
    if tally.width <= _MOST_UPRIGHT_BITS:
        return 32 if len(tally.runs) < 3 else 16
    return max(2, min(32, int((room - 40) // (text_width("0", 11) * min(_MOST_BITS, tally.width) + 16))))


def outcome_chart(
    tally: Tally, room: int, read: tuple[int, ...], outline: Callable[[int], float] | None = None
) -> Chart:
    """`room` is the chart's width, and `read` each bit's wire, if it has one.

    Exact bars get `outline`; measured ones the ideal odds.
    """
    outcomes = tally.outcomes(_most_outcomes(tally, room))
    runs = list(tally.runs.values())
    has_room = len(outcomes) * max(1, len(runs)) * 38 <= room
    wires = read[::-1] or (-1,)
    groups = []
    for outcome in outcomes:
        ideal = tally.ideal(outcome)
        bits = bit_string(outcome, tally.width)
        tip = tr("{bits}: exactly {chance:.2%}", bits=bits[-64:], chance=ideal) if tally.odds else bits[-64:]
        bars = [
            Bar(
                shots.share(outcome),
                _RUN_COLOURS[place % len(_RUN_COLOURS)],
                ideal,
                error=_share(shots, outcome).error if shots.taken == shots.wanted else 0,
                text=percent(shots.share(outcome)) if has_room and outcome in shots.counts else "",
                tip=f"{tip}\n{_run_tip(shots, outcome)}",
            )
            for place, shots in enumerate(runs)
        ]
        text = percent(ideal) if has_room and ideal > 1e-9 else ""
        exact = Bar(ideal, outline=outline(outcome) if outline else None, text=text, tip=tip)
        shown = bits if len(bits) <= _MOST_BITS else "…" + bits[1 - _MOST_BITS :]
        groups.append(Group(tuple(bars or [exact]), detail=shown, bit_wires=wires))
    caption = " ".join([_caption(runs), *(each.noise.caption(is_brief=True) for each in runs if each.noise)])
    if tally.left_out(outcomes):
        caption += " " + tr_plural(
            "Only the likeliest outcome fits.", "Only the {count} likeliest outcomes fit.", len(outcomes)
        )
    legend = tuple(
        (_RUN_COLOURS[place % len(_RUN_COLOURS)], _run_name(tally, backend)) for place, backend in enumerate(tally.runs)
    )
    return Chart(tr("Measured") if runs else tr("Outcomes"), caption, tuple(groups), legend=legend)


def _share(shots: Shots, outcome: int) -> Estimate:
    return share_of(shots.counts.get(outcome, 0), shots.wanted)


def _run_tip(shots: Shots, outcome: int) -> str:
    tip = f"{shots.backend.name}: {number(shots.counts.get(outcome, 0))} / {number(shots.taken)}"
    if shots.taken == shots.wanted:
        tip += f" = {_share(shots, outcome).in_percent()}"
    return f"{tip}\n{shots.noise.caption()}" if shots.noise else tip


def _caption(runs: list[Shots]) -> str:
    if not runs:
        return tr("Exact odds.")
    if len(runs) == 1:
        return measured_caption(runs[0])
    shots = " / ".join(dict.fromkeys(number(each.wanted) for each in runs))
    return tr_plural(
        "{shots} shot each. Dashed: ideal odds.",
        "{shots} shots each. Dashed: ideal odds.",
        runs[-1].wanted,
        shots=shots,
    )


def _run_name(tally: Tally, backend: Backend) -> str:
    shots = tally.runs[backend]
    if not tally.odds or shots.taken < shots.wanted:
        return shots.backend.name
    return tr(
        "{backend}: {fidelity} like the ideal",
        backend=shots.backend.name,
        fidelity=tally.fidelity(backend).in_percent(),
    )
