"""The limits on what one job may cost.

Work is counted, never timed, so that a job gets the same verdict on every machine. A step is about a nanosecond
on the two cores of docs/performance.md; `bench limits:model` shows how well the counts fit.
"""

from quantumarcade.errors import BadInput
from quantumarcade.text import message

MOST_WORK = 35e9  # steps
MOST_RESULT_BYTES = 1_000_000_000
_BYTES_BESIDE_THE_BITS = 24  # of each outcome: its figure, quotes and commas


def most_outcomes(width: int) -> int:
    return MOST_RESULT_BYTES // (width + _BYTES_BESIDE_THE_BITS)


def require_listable(outcomes: float, width: int) -> None:
    if outcomes > most_outcomes(width):
        raise BadInput(
            message(
                "Its outcomes would fill more than the limit of 1 GB. "
                "Declare fewer classical bits, measure fewer qubits, or run it with fewer shots."
            )
        )
