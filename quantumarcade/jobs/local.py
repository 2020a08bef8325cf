"""A measurement from request to result. The window may import this; only a worker may call it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from quantumarcade.dice import Dice
from quantumarcade.errors import JobFailed
from quantumarcade.quantum.backends import AER, NOISY_AER, Backend
from quantumarcade.quantum.circuit import entangled_groups
from quantumarcade.quantum.measurement import AerNoise, Counts, Measure, Result, Ticket, draw_shots
from quantumarcade.text import quoted, tr

Report = Callable[[Counts], None]

_BATCHES = 20
# Each batch simulates the circuit again, which is slow for a heavy one.
_HEAVY_BATCHES = 4


def run_measurement(
    measure: Measure, backend: Backend, seed: int, report: Report | None = None, noise: AerNoise | None = None
) -> Result:
    """With `report`, the shots run in batches and it gets the running total after each.

    The batches depend on the measurement alone, never on timing, so a seed always gives one result.
    """
    if not backend.is_local:
        raise JobFailed(tr("This release has no backend named {name}.", name=quoted(backend)))
    if measure.twin and report:  # only the twin's shots may be watched
        return show_result(measure, run_measurement(measure, backend, seed, noise=noise), seed, report)
    from quantumarcade.quantum.aer_plan import plan_for
    from quantumarcade.quantum.lowering import with_flags

    own_bits = measure.program.bits
    measure = replace(measure, circuit=with_flags(measure.circuit))
    plan = plan_for(measure, (noise or AerNoise()) if backend == NOISY_AER else None)
    if measure.circuit.bits:  # a free circuit. A game's is small, and refusing it would end the game
        plan = plan.within_the_limit(measure.shots)
    from quantumarcade.jobs import aer, registers

    width = measure.circuit.bits
    registers.foresee_overflow(plan, measure.shots, width)
    is_heavy = max(map(len, entangled_groups(measure.circuit))) > 14
    count = 1 if report is None else _HEAVY_BATCHES if is_heavy else _BATCHES
    batches = [size for k in range(count) if (size := len(range(k, measure.shots, count)))]
    total: Counter[int] = Counter()
    for counts in aer.sample(plan, batches, Dice(seed, "batches")):
        read = registers.widened(counts, plan.places, width)
        total.update({outcome: times for outcome, times in read.items() if not outcome >> own_bits})
        if report:
            report(dict(total))
    if not total:
        raise JobFailed(tr("Post-selection threw every shot away."))
    return Result(dict(total), draw_shots(total, measure.draws, Dice(seed, "draws")), backend)


def run_ticket(measure: Measure, ticket: Ticket, report: Report) -> Result:
    return run_measurement(measure, ticket.backend, ticket.seed, report, ticket.noise)


def run_ticket_at_once(measure: Measure, ticket: Ticket, report: Report) -> Result:
    """For shots that nobody will watch arrive: every batch costs a run of its own."""
    result = run_measurement(measure, ticket.backend, ticket.seed, noise=ticket.noise)
    return show_result(measure, result, ticket.seed, report)


def show_result(measure: Measure, result: Result, seed: int, report: Report) -> Result:
    """Reports a finished job's shots or, if they are secret, those of its twin."""
    if measure.twin is None:
        report(result.counts)
        return result
    return replace(result, twin=run_measurement(measure.twin, AER, Dice(seed, "twin").seed(), report).counts)
