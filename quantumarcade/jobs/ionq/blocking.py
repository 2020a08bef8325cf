"""Runs circuits on IonQ and waits for them, for the subcommands."""

import sys
import time
import uuid
from collections.abc import Iterator, Sequence
from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.jobs.ionq.account import Account
from quantumarcade.jobs.ionq.calls import ask, result_of
from quantumarcade.jobs.ionq.replies import Fault, Price, Progress, total
from quantumarcade.quantum.backends import is_paid
from quantumarcade.quantum.measurement import Measure, Result

_FIRST_WAIT, _LONGEST_WAIT = 0.25, 30.0
_MOST_FAULTS = 6


def run_remotely(
    measures: Sequence[Measure], backend: str, account: Account, pay: bool, seeds: Dice
) -> Iterator[Result]:
    if measures and is_paid(backend) and not pay:
        prices = (ask("estimate", account, measure, backend) for measure in measures)
        price = total(each if isinstance(each, Price) else Price() for each in prices)
        jobs = "1 paid job" if len(measures) == 1 else f"{len(measures)} paid jobs"
        raise BadInput(f"This takes {jobs} on {backend}, for {price} in all. Add --yes to pay.")
    for measure in measures:
        job_id = _submit(measure, backend, account)
        yield result_of(measure, _wait_for(job_id, backend, account), backend, seeds.seed(), job_id)


def _submit(measure: Measure, backend: str, account: Account) -> str:
    token = str(uuid.uuid4())
    reply = ask("submit", account, measure, backend, token)
    if isinstance(reply, str):
        return reply
    if reply.is_refusal:
        raise JobFailed(reply.message)
    if isinstance(found := ask("find", account, token), str):
        return found
    raise JobFailed(
        f"{reply.message} The job may have arrived all the same: look at your jobs at IonQ before running this again."
    )


def _wait_for(job_id: str, backend: str, account: Account) -> Any:
    wait, faults = _FIRST_WAIT, 0
    try:
        while True:
            reply: Progress | Fault = ask("poll", account, job_id, backend)
            if isinstance(reply, Fault):
                if (faults := faults + 1) == _MOST_FAULTS:
                    raise JobFailed(f"{reply.message} Job {job_id} may still be running at IonQ.")
            elif reply.probabilities:
                return reply.probabilities
            elif reply.status in ("failed", "canceled"):
                raise JobFailed(reply.failure or f"Job {job_id} was cancelled.")
            else:
                faults = 0
                if sys.stderr and sys.stderr.isatty():
                    print(f"Job {job_id}: {reply.status!r}", file=sys.stderr)
            time.sleep(wait)
            wait = min(_LONGEST_WAIT, wait * 1.6)
    except KeyboardInterrupt:
        ask("cancel", account, job_id)
        raise
