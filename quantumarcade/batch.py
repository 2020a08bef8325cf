"""Runs circuits to their end on any backend, for the subcommands."""

import secrets
from collections.abc import Iterator, Sequence

from quantumarcade.dice import Dice
from quantumarcade.errors import BadInput
from quantumarcade.jobs.blocking import run_remotely
from quantumarcade.jobs.ionq.account import choose_account
from quantumarcade.jobs.ionq.vault import load_account
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import AER, is_remote, require_known, require_runnable
from quantumarcade.quantum.measurement import MAX_SHOTS, Measure, Result
from quantumarcade.storage.folder import default_home
from quantumarcade.storage.settings import read_settings
from quantumarcade.text import quoted, tr


def check_request(shots: int, backend: str) -> None:
    if type(shots) is not int or not 1 <= shots <= MAX_SHOTS:
        raise BadInput(
            tr("shots must be a whole number from 1 to the limit of 1,000,000, not {shots}.", shots=quoted(shots))
        )
    require_known(backend)


def run_batch(measures: Sequence[Measure], backend: str, seed: int | None, pay: bool) -> Iterator[Result]:
    seeds = Dice(secrets.randbits(53) if seed is None else seed, "batch")
    if backend == AER:
        return (run_measurement(measure, backend, seeds.seed()) for measure in measures)
    for measure in measures:
        require_runnable(measure, backend)
    settings = read_settings(default_home())
    if is_remote(backend):
        account = choose_account(load_account(settings.ionq_url).account, settings.ionq_url)
        return run_remotely(measures, backend, account, pay, seeds)
    return (run_measurement(measure, backend, seeds.seed(), noise=settings.noise) for measure in measures)
