"""The charts of bluff. Until a rally ends, none depends on a card that the viewer has not seen."""

from quantumarcade.games.teleport.bluff.circuits import REPAIRS, chance_to_pass, passing_bit
from quantumarcade.games.teleport.bluff.rally import Outcome, Rally
from quantumarcade.games.teleport.bluff.square import ket, opposite, other_basis, sign
from quantumarcade.games.teleport.circuits import Noise
from quantumarcade.quantum.measurement import Shots
from quantumarcade.text import percent, phrase, tr, tr_plural
from quantumarcade.widgets.charts.chart import Bar, Chart, Group, shots_caption

_DAMAGE = {"": phrase("no repair"), "z": phrase("needs Z"), "x": phrase("needs X"), "xz": phrase("needs X, Z")}


def _test(name: str, passes: float, fails: float, before: float | None = None, starred: bool | None = None) -> Group:
    """`starred` is whether the deciding shot passed."""
    bars = []
    for is_pass, share in ((True, passes), (False, fails)):
        label = tr("passes") if is_pass else tr("fails")
        role = "good" if is_pass else "bad"
        text = percent(share / (passes + fails)) if share > 0.005 else ""
        outline = before if is_pass or before is None else 1 - before
        mark = "" if starred is is_pass else None
        tip = f"{name}, {label}: {text or percent(0)}"
        bars.append(Bar(share, f"bright_{role}", outline, f"{name}, {label}", text, mark, tip, lines=((label, role),)))
    return Group(tuple(bars), foot=name)


def claims_chart(rally: Rally, cards: str, noise: Noise) -> Chart:
    """For the sender."""
    groups = []
    for state, _ in rally.orders:
        passes = chance_to_pass(rally.start, cards, state, noise)
        groups.append(_test(tr("Claim {state}", state=ket(state)), passes, 1 - passes))
    return Chart(tr("If your rival tests"), tr("Exact odds, with noise."), tuple(groups), top=1)


def cases_chart(rally: Rally, noise: Noise, shots: Shots | None) -> Chart:
    """For those who can't know which case it is. During a test, the first case has the twin's real shots."""
    claim = rally.claimed
    first, second = other_basis(claim)
    cases = (
        (claim, tr("If it's true")),
        (first, tr("If it's {first} or {second}", first=sign(first), second=sign(second))),
        (opposite(claim), tr("If it's {state}", state=sign(opposite(claim)))),
    )
    chances = [chance_to_pass(state, "", claim, noise) for state, _ in cases]
    groups = [_test(name, passes, 1 - passes) for (_, name), passes in zip(cases, chances, strict=True)]
    caption = tr("Exact odds, with noise.")
    if shots and shots.taken:
        groups[0] = _test(cases[0][1], shots.share(passing_bit(claim)), shots.share(1 - passing_bit(claim)), chances[0])
        caption = tr("A true claim, rehearsed: {shots}", shots=shots_caption(shots))
    return Chart(tr("A test for {state}", state=ket(claim)), caption, tuple(groups), top=1)


def bits_chart(shots: Shots | None, repairs: str | None) -> Chart:
    groups = []
    for outcome, needed in enumerate(REPAIRS):
        share = shots.share(outcome) if shots and shots.taken else 1 / 4
        name = tr(_DAMAGE[needed])
        mark = "" if needed == repairs else None
        so_far = shots.counts.get(outcome, 0) / shots.taken if shots and shots.taken else share
        bar = Bar(share, "bright_phase", 1 / 4, name, percent(so_far), mark, name, lines=((name, "table_dim"),))
        groups.append(Group((bar,), foot=f"{outcome:02b}"))
    caption = (
        tr("Rehearsed without cards: {shots}", shots=shots_caption(shots))
        if shots and shots.taken
        else tr("Exact odds.")
    )
    return Chart(tr("The two bits are random"), caption, tuple(groups), top=0.32)


def verdict_chart(rally: Rally, noise: Noise, counts: tuple[int, ...]) -> Chart:
    """Once the cards are face up. A rally that was not tested has no counts."""
    expected = chance_to_pass(rally.start, rally.cards, rally.claimed, noise)
    name = tr("{real}, tested for {claim}", real=ket(rally.state or ""), claim=ket(rally.claimed))
    if not counts:
        return Chart(
            tr("Had it been tested"), tr("Exact odds, with noise."), (_test(name, expected, 1 - expected),), top=1
        )
    taken = sum(counts)
    group = _test(name, counts[0] / taken, counts[1] / taken, expected, rally.outcome is Outcome.PASSED)
    caption = tr_plural("{count:,} shot of this rally's circuit.", "{count:,} shots of this rally's circuit.", taken)
    return Chart(tr("One shot decided: ★"), caption, (group,), top=1)
