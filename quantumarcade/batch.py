"""Runs circuits to their end on any backend, for the subcommands."""

import secrets
from collections.abc import Iterator, Sequence

from quantumarcade.dice import Dice
from quantumarcade.errors import BadInput
from quantumarcade.jobs.blocking import run_remotely
from quantumarcade.jobs.ionq.account import choose_account
from quantumarcade.jobs.ionq.vault import load_account
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import NOISY_AER, Backend
from quantumarcade.quantum.lowering import require_runnable
from quantumarcade.quantum.measurement import MAX_SHOTS, AerNoise, Measure, Result
from quantumarcade.storage.folder import default_home
from quantumarcade.storage.settings import read_settings
from quantumarcade.text import quoted, tr


def check_request(shots: int, backend: Backend) -> None:
    if type(shots) is not int or not 1 <= shots <= MAX_SHOTS:
        raise BadInput(
            tr("shots must be a whole number from 1 to the limit of 1,000,000, not {shots}.", shots=quoted(shots))
        )
    backend.require_known()


def noise_of(backend: Backend) -> AerNoise | None:
    return read_settings(default_home()).noise if backend == NOISY_AER else None


def run_batch(measures: Sequence[Measure], backend: Backend, seed: int | None, pay: bool) -> Iterator[Result]:
    seeds = Dice(secrets.randbits(53) if seed is None else seed, "batch")
    if not backend.is_remote:
        noise = noise_of(backend)
        return (run_measurement(measure, backend, seeds.seed(), noise=noise) for measure in measures)
    for measure in measures:
        require_runnable(measure, backend)
    address = read_settings(default_home()).ionq_url
    return run_remotely(measures, backend, choose_account(load_account(address).account, address), pay, seeds)
