"""The requests that IonQ can be sent. The window may build them; only a worker, or a subcommand, may `ask`.

Each imports `api` only when it is sent, since that brings Qiskit.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from quantumarcade.jobs.ionq.account import Account
from quantumarcade.jobs.ionq.faults import fault_of
from quantumarcade.jobs.ionq.replies import Device, Fault, Price, Progress
from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.measurement import Measure

Answer = TypeVar("Answer")


class Request(ABC, Generic[Answer]):
    @abstractmethod
    def send(self, account: Account) -> Answer: ...


def ask(request: Request[Answer], account: Account) -> Answer | Fault:
    """Sends it once. Anything that goes wrong comes back as a Fault, without the key in it."""
    try:
        return request.send(account)
    except Exception as error:
        return fault_of(error, account.key)


@dataclass(frozen=True)
class WhoAmI(Request[str]):
    """Answered with the key's name."""

    def send(self, account: Account) -> str:
        from quantumarcade.jobs.ionq import api

        return api.whoami(account)


@dataclass(frozen=True)
class ListDevices(Request[list[Device]]):
    def send(self, account: Account) -> list[Device]:
        from quantumarcade.jobs.ionq import api

        return api.devices(account)


@dataclass(frozen=True)
class Estimate(Request[Price]):
    measure: Measure
    backend: Backend

    def send(self, account: Account) -> Price:
        from quantumarcade.jobs.ionq import api

        return api.estimate(account, self.measure, self.backend)


@dataclass(frozen=True)
class Submit(Request[str]):
    """The only request that can cost money. Answered with the job's id."""

    measure: Measure
    backend: Backend
    token: str

    def send(self, account: Account) -> str:
        from quantumarcade.jobs.ionq import api

        return api.submit(account, self.measure, self.backend, self.token)


@dataclass(frozen=True)
class Find(Request[str | None]):
    """Looks for a job by its ticket's token. Answered with its id."""

    token: str

    def send(self, account: Account) -> str | None:
        from quantumarcade.jobs.ionq import api

        return api.find(account, self.token)


@dataclass(frozen=True)
class Poll(Request[Progress]):
    job_id: str
    backend: Backend

    def send(self, account: Account) -> Progress:
        from quantumarcade.jobs.ionq import api

        return api.poll(account, self.job_id, self.backend)


@dataclass(frozen=True)
class Cancel(Request[None]):
    job_id: str

    def send(self, account: Account) -> None:
        from quantumarcade.jobs.ionq import api

        api.cancel(account, self.job_id)
