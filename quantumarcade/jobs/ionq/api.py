"""IonQ through qiskit-ionq, without its retries, its provider, its `.env` files or its results.

The stock client repeats a POST that may have been accepted, polls for ever and re-rolls counts. Each function
here makes its requests once. This leans on the client's internals, so its version is pinned.
"""

import math
import warnings
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any
from urllib.parse import quote

import requests
from qiskit import transpile
from qiskit_ionq import ErrorMitigation
from qiskit_ionq.helpers import native_2q_gate, qiskit_to_ionq
from qiskit_ionq.ionq_backend import IonQBackend
from qiskit_ionq.ionq_client import IonQClient

from quantumarcade.documents import JsonObject, is_number
from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.jobs.convert import to_qiskit
from quantumarcade.jobs.ionq.account import Account
from quantumarcade.jobs.ionq.connection import request
from quantumarcade.jobs.ionq.faults import fault_of
from quantumarcade.jobs.ionq.replies import Device, Price, Progress, failure_text
from quantumarcade.quantum.backends import IONQ_SIMULATOR, Backend
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.lowering import basic, split_readout
from quantumarcade.quantum.measurement import Measure, is_job_id
from quantumarcade.text import tr

_ODDS_V2 = "ionq.result.probabilities.json.v2"
# The client picks the two-qubit gate by a device's family, so a noise model of that family stands in for it.
_MODEL_WITH = {"zz": "forte-1", "ms": "aria-1"}
_TAG = "quantumarcade_token"
_PAGES_SEARCHED = 5
_NOISE_MODELS = ("forte-1", "forte-enterprise-1", "aria-1", "aria-2")


class _Client(IonQClient):  # type: ignore[misc]
    """The stock client builds the requests, and `connection` makes them."""

    def __init__(self, account: Account) -> None:
        super().__init__(account.key, account.url)
        self._account = account

    def get_with_retry(self, req_path: str, params: object = None, headers: object = None, timeout: float = 0) -> Any:
        return request(self._account, self.api_headers, "GET", req_path, params=params)

    def get(self, *parts: str, **params: Any) -> Any:
        return self.get_with_retry(self.make_path(*parts), params).json()

    def submit_job(self, job: Any) -> Any:
        body = qiskit_to_ionq(job.circuit, job.backend(), job._passed_args, job.extra_query_params, job.extra_metadata)
        return request(self._account, self.api_headers, "POST", self.make_path("jobs"), data=body).json()

    def cancel_job(self, job_id: str) -> None:
        request(self._account, self.api_headers, "PUT", self.make_path("jobs", job_id, "status", "cancel"))


@lru_cache(maxsize=1)
def _client(account: Account) -> _Client:
    """Remembered, since each new one reads the installed packages' versions from the disk."""
    return _Client(account)


class _Backend(IonQBackend):  # type: ignore[misc]
    client: Any = None


def _simulator_of(model: str) -> Backend:
    return Backend(f"{IONQ_SIMULATOR}:{model}")


def _wire_name(backend: Backend) -> str:
    return backend.split(":")[1]


@lru_cache
def _backend(backend: Backend, native: bool, qubits: int) -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # advice on transpile levels
        made = _Backend(
            provider=None,
            name=f"ionq_{_wire_name(backend)}",
            description="",
            gateset="native" if native else "qis",
            num_qubits=qubits,
            simulator=not backend.is_paid,
        )
    if model := backend.split(":")[2:]:
        made.set_options(noise_model=model[0])
    return made


@lru_cache(maxsize=8)
def _listed_gate(account: Account, name: str) -> str:
    """Raises if IonQ does not list it, so that only an answer is remembered."""
    client = _client(account)
    entry = {each["backend"]: each for each in client.get("backends")}[name]
    listed = entry.get("supported_native_gates") or client.get("backends", name)["supported_native_gates"]
    for gate in _MODEL_WITH:
        if gate in listed:
            return gate
    raise BadInput(tr("{device} has no two-qubit gate that this release knows.", device=name))


def _native_gate(account: Account, backend: Backend) -> str:
    """The two-qubit gate that IonQ lists for the device, or for the one whose noise is simulated."""
    name = _wire_name(backend) if backend.is_paid else "qpu." + backend.rpartition(":")[2]
    with suppress(requests.HTTPError, requests.JSONDecodeError, KeyError, TypeError):
        return _listed_gate(account, name)
    if gate := native_2q_gate(name):
        return str(gate)
    raise BadInput(tr("IonQ does not say which native gates {device} has.", device=name))


def _in_qiskit(body: Circuit) -> Any:
    # IonQ reports all qubits, and `result_of` picks the bits. The client still wants to see a measurement.
    return to_qiskit(Measure(body).program)


@lru_cache(maxsize=8)
def _in_native_gates(body: Circuit, two_qubit_gate: str) -> Any:
    """Remembered, since a paid job is priced twice before it is sent."""
    alike = _backend(_simulator_of(_MODEL_WITH[two_qubit_gate]), True, body.qubits)
    circuit = transpile(_in_qiskit(body), alike, optimization_level=0, initial_layout=list(range(body.qubits)))
    for index, step in enumerate(circuit.data):
        if step.name in ("gpi", "gpi2"):  # phases are in turns, and must lie within ±1
            circuit.data[index] = step.replace(operation=type(step.operation)(math.remainder(step.params[0], 1)))
    return circuit


def _prepared(account: Account, measure: Measure, backend: Backend) -> tuple[Any, Any]:
    """IonQ merges and cancels ordinary gates. Only native ones reach a device as they are."""
    native = measure.own_noise and backend != IONQ_SIMULATOR
    device = _backend(backend, native, measure.circuit.qubits)
    split = split_readout(measure.program.ops)
    ops = (
        op if op.angle is None else replace(op, angle=math.remainder(op.angle, 2 * math.tau))
        for op in basic(split.body)
    )
    body = Circuit(measure.circuit.qubits, tuple(ops) or (Op("rz", 0, 0),))
    if native:
        return device, _in_native_gates(body, _native_gate(account, backend)).copy()
    return device, _in_qiskit(body)


def _number(value: object) -> float | None:
    return float(value) if is_number(value) and math.isfinite(value) and value >= 0 else None


def _seconds(milliseconds: object) -> float | None:
    return None if (number := _number(milliseconds)) is None else number / 1000


def _price(amount: object, unit: object) -> Price:
    """Hardware is never free, so 0 is a price that IonQ doesn't know."""
    return Price(_number(amount) or None, str(unit or "USD")[:12])


def whoami(account: Account) -> str:
    reply = _client(account).get("whoami")
    return str(reply.get("key_name") or reply["key_id"]).replace(account.key, "…")[:60]


def devices(account: Account) -> list[Device]:
    simulators: list[Device] = []
    hardware: list[Device] = []
    for entry in _client(account).get("backends"):
        name = str(entry["backend"])
        qubits = _number(entry.get("qubits"))
        status = str(entry.get("status", ""))[:20]
        device = Device(
            Backend(f"ionq:{name}"), int(qubits) if qubits else None, status, _seconds(entry.get("average_queue_time"))
        )
        if device.backend.is_remote and status != "retired":
            (hardware if device.backend.is_paid else simulators).append(device)
    models = [(device.backend.removeprefix("ionq:qpu."), device.qubits) for device in hardware]
    noisy = [
        replace(ideal, backend=_simulator_of(model), qubits=min(qubits or 0, ideal.qubits or 0) or None)
        for ideal in simulators
        for model, qubits in models
        if model in _NOISE_MODELS
    ]
    return simulators + noisy + hardware


def estimate(account: Account, measure: Measure, backend: Backend) -> Price:
    client = _client(account)
    widths = [len(step.qubits) for step in _prepared(account, measure, backend)[1].data if step.name != "measure"]
    # IonQ takes a wider gate apart. A Toffoli needs six two-qubit gates, and this allows six for each further control.
    pairs = sum(1 if width == 2 else 6 * (width - 2) for width in widths if width > 1)
    reply = client.estimate_job(
        backend=_wire_name(backend),
        oneq_gates=widths.count(1),
        twoq_gates=pairs,
        qubits=measure.circuit.qubits,
        shots=int(measure.shots),
    ).to_dict()
    amount = reply.get("estimated_total_cost", reply.get("estimated_cost"))
    return _price(amount, reply.get("estimated_unit") or reply.get("cost_unit"))


def submit(account: Account, measure: Measure, backend: Backend, token: str) -> str:
    client = _client(account)
    try:
        device, circuit = _prepared(account, measure, backend)
    except requests.RequestException as error:  # the job itself has not gone
        raise BadInput(fault_of(error, account.key).message) from None
    except Exception as error:
        raise BadInput(tr("The circuit can't be prepared for IonQ: {cause}", cause=error)) from None
    circuit.name = "Quantum Arcade"
    device.client = client
    hardware = {"error_mitigation": ErrorMitigation.NO_DEBIASING} if backend.is_paid else {}
    job_id: str = device.run(circuit, shots=int(measure.shots), extra_metadata={_TAG: token}, **hardware).job_id()
    if not is_job_id(job_id) or account.key in job_id:
        raise JobFailed(tr("IonQ's reply has no usable job id."))
    return job_id


def find(account: Account, token: str) -> str | None:
    client = _client(account)
    cursor = None
    for _ in range(_PAGES_SEARCHED):
        page = client.get("jobs", limit=100, next=cursor)
        for job in page["jobs"]:
            if (job.get("metadata") or {}).get(_TAG) == token and is_job_id(job["id"]) and account.key not in job["id"]:
                return str(job["id"])
        if not (cursor := page.get("next")):
            break
    return None


def poll(account: Account, job_id: str, backend: Backend) -> Progress:
    client = _client(account)
    job = client.get("jobs", job_id)
    status = str(job["status"])[:20].replace("cancelled", "canceled")
    if status == "failed":
        return Progress(status, failure=failure_text(job.get("failure"), account.key))
    if status != "completed":
        return Progress(status.replace(account.key[:20], "…"), _seconds(job.get("predicted_wait_time_ms")))
    odds = _odds(client, job_id, job.get("results") or {})
    if not odds or min(odds) < 0 or min(odds.values()) < 0 or not 0.9 < sum(odds.values()) < 1.1:
        raise JobFailed(tr("IonQ's result is not a set of probabilities."))
    return Progress(status, probabilities=odds, cost=_cost(client, job_id) if backend.is_paid else None)


def _odds(client: _Client, job_id: str, results: JsonObject) -> dict[int, float]:
    """By outcome, with qubit 0 as the lowest bit. New jobs have only an artifact, and old ones only the fixed path."""
    try:
        if _ODDS_V2 in results:
            artifact = client.get("jobs", job_id, "artifacts", quote(results[_ODDS_V2]["id"], safe=""))
            by_bits = artifact["probabilities"]["registers"]["output_all"]
            return {int(bits[::-1], 2): float(chance) for bits, chance in by_bits.items()}  # qubit 0 is leftmost there
        by_number = client.get("jobs", job_id, "results", "probabilities")
        return {int(number): float(chance) for number, chance in by_number.items()}
    except requests.HTTPError as error:
        if error.response is None or error.response.status_code != 404:
            raise
        # The job exists and is paid for, so this must not read as a job that never arrived.
        raise JobFailed(tr("The job is complete, but IonQ has not given its result.")) from None


def _cost(client: _Client, job_id: str) -> Price | None:
    """Nothing if it can't be had: the estimate then stands, and the result is not held up."""
    try:
        cost = client.get("jobs", job_id, "cost")["cost"]
        price = _price(cost["value"], cost.get("unit"))
    except (requests.RequestException, KeyError, TypeError):
        return None
    return None if price.amount is None else price


def cancel(account: Account, job_id: str) -> None:
    _client(account).cancel_job(job_id)
