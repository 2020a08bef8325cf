"""Drives a `RemoteRun` to its end on this thread, for the subcommands and `quantumarcade.damage`."""

import os
import sys
import time
from collections.abc import Iterator, Sequence
from uuid import uuid4

from quantumarcade.dice import Dice
from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.jobs.budget import Budget, ledger_for_a_command
from quantumarcade.jobs.ionq.account import Account
from quantumarcade.jobs.ionq.calls import ask
from quantumarcade.jobs.ionq.replies import Fault, Price, total
from quantumarcade.jobs.ledger import Ledger
from quantumarcade.jobs.remote_run import Owner, RemoteRun, Stage
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.measurement import Measure, Result, Ticket
from quantumarcade.storage.folder import default_home
from quantumarcade.storage.lock import Lock
from quantumarcade.text import tr, tr_plural

_FIRST_WAIT = 0.25  # seconds


def run_remotely(
    measures: Sequence[Measure], backend: Backend, account: Account, pay: bool, seeds: Dice
) -> Iterator[Result]:
    lock = Lock(default_home())
    if backend.is_paid and pay and not lock.opens_to(os.environ.get("QUANTUMARCADE_PIN", "")):
        raise BadInput(tr("A PIN guards paid jobs. Put it in the variable QUANTUMARCADE_PIN."))
    ledger = ledger_for_a_command(lock.home) if backend.is_paid and lock.read().has_cap else Ledger()
    objection = Budget(lock, ledger).objection if pay else lambda _: None  # asking the price spends nothing
    owner = Owner("", lambda backend: Ticket(uuid4().hex, seeds.seed(), backend), objection=objection)
    run = RemoteRun(measures, backend, owner, ledger)
    run.start()
    try:
        _run_errands(run, account)
        if measures and backend.is_paid and not pay:
            raise _needs_yes(run)
        run.agree(run.offer, at_any_price=True)
        _run_errands(run, account)
        while run.stage is Stage.DELIVERED:
            yield run.result
            run.next_job()
            _run_errands(run, account)
    except KeyboardInterrupt:
        run.leave(cancel=True)
        _run_errands(run, account)
        raise
    if run.stage is not Stage.IDLE:
        raise JobFailed(f"{_failure(run)} {_already_paid(run)}".strip())


def _run_errands(run: RemoteRun, account: Account) -> None:
    while errand := run.take_errand():
        try:
            time.sleep(_FIRST_WAIT * errand.wait)
            run.answer(errand, ask(errand.request, account))
        except KeyboardInterrupt:
            run.answer(errand, Fault(tr("The request was interrupted.")))  # it may have arrived all the same
            raise
        if run.ticket and run.progress and sys.stderr and sys.stderr.isatty():
            print(tr("Job {id}: {status}", id=run.ticket.job_id, status=repr(run.progress.status)), file=sys.stderr)


def _needs_yes(run: RemoteRun) -> BadInput:
    price = total(consent.price for consent in run.offer) if run.offer else Price()
    return BadInput(
        tr_plural(
            "This takes {count} paid job on {backend}, for {price} in all. Add --yes to pay.",
            "This takes {count} paid jobs on {backend}, for {price} in all. Add --yes to pay.",
            len(run.measures),
            backend=run.backend,
            price=price,
        )
    )


def _already_paid(run: RemoteRun) -> str:
    if not (run.done and run.backend.is_paid):
        return ""
    return tr_plural("{count} paid job had already run.", "{count} paid jobs had already run.", run.done)


def _failure(run: RemoteRun) -> str:
    if run.stage is Stage.CANCELLED:
        return tr("The job was cancelled.")
    if run.ticket is None:
        return str(run.trouble)
    if run.ticket.job_id:
        return tr("{cause} Job {id} may still be running at IonQ.", cause=run.trouble, id=run.ticket.job_id)
    return tr(
        "{cause} The job may have arrived all the same: look at your jobs at IonQ before running this again.",
        cause=run.trouble,
    )
