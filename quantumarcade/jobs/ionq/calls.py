"""The one way into `api`. The window may import this; only a worker, or a subcommand, may call `ask`."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from quantumarcade.dice import Dice
from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.jobs.ionq.account import Account
from quantumarcade.jobs.ionq.replies import Fault
from quantumarcade.quantum.backends import IONQ_SIMULATOR
from quantumarcade.quantum.lowering import split_readout
from quantumarcade.quantum.measurement import Measure, Result, draw_shots
from quantumarcade.text import tr

_MAY_PASS = (408, 429)


def ask(name: str, account: Account, *arguments: Any) -> Any:
    """Calls a function of `api`. Anything that goes wrong comes back as a Fault, without the key in it."""
    from quantumarcade.jobs.ionq import api

    try:
        answer = getattr(api, name)(account, *arguments)
    except Exception as error:
        return _fault(error, account.key)
    return answer.replace(account.key, "…") if isinstance(answer, str) else answer


def _fault(error: Exception, key: str) -> Fault:
    import requests
    from urllib3.exceptions import NewConnectionError

    cause: Any = getattr(error, "_cause", error)  # inside the client's "retriable" wrapper
    if isinstance(cause, BadInput | JobFailed):
        return Fault(str(cause), is_refusal=isinstance(cause, BadInput))
    if isinstance(cause, requests.HTTPError) and cause.response is not None:
        return _http_fault(cause.response.status_code, _said(cause.response).replace(key, "…"))
    if status := getattr(cause, "status_code", None):
        return _http_fault(status, str(cause.message).replace(key, "…"))
    if isinstance(cause, requests.exceptions.SSLError):
        return Fault(tr("The connection to IonQ could not be secured. Is the network filtering it?"))
    never_connected = isinstance(getattr(next(iter(cause.args), None), "reason", None), NewConnectionError)
    if never_connected or isinstance(cause, requests.ConnectTimeout):
        return Fault(tr("IonQ can't be reached. Are you offline?"), is_refusal=True)
    if isinstance(cause, requests.Timeout):
        return Fault(tr("IonQ did not answer in time."))
    if isinstance(cause, requests.ConnectionError):
        return Fault(tr("The connection to IonQ broke."))
    return Fault(tr("IonQ's reply could not be read ({kind}).", kind=type(cause).__name__))


def _said(response: Any) -> str:
    try:
        body = response.json()
        return str(body.get("message") or body["error"]["message"])
    except (ValueError, KeyError, TypeError, AttributeError):
        return ""


def _http_fault(status: int, said: str) -> Fault:
    reasons = {
        401: tr("IonQ does not accept this API key."),
        402: tr("The IonQ account has no credit left."),
        403: tr("This API key is not allowed to do that."),
        404: tr("IonQ does not know that job or address."),
        429: tr("IonQ is too busy just now."),
    }
    reason = reasons.get(status, tr("IonQ answered with error {status}.", status=status))
    message = tr("{ours} IonQ says: {said}", ours=reason, said=said[:160]) if said and status != 401 else reason
    return Fault(message, is_refusal=400 <= status < 500 and status not in _MAY_PASS, status=status)


def result_of(measure: Measure, probabilities: Mapping[int, float], backend: str, seed: int, job_id: str) -> Result:
    """The same seed gives the same result, so fetching a job twice is no re-roll.

    A device reports how often each outcome occurred. The ideal simulator reports exact odds and runs no shots,
    so they are drawn here, as qiskit-ionq would.
    """
    odds: dict[int, float] = {}
    readout = split_readout(measure.program.ops).readout
    for outcome, chance in sorted(probabilities.items()):
        read = sum((outcome >> qubit & 1) << bit for bit, qubit in readout.items())
        odds[read] = odds.get(read, 0) + chance
    counts = Counter({outcome: round(chance * measure.shots) for outcome, chance in odds.items()})
    are_frequencies = all(abs(chance * measure.shots - counts[outcome]) < 0.01 for outcome, chance in odds.items())
    if backend == IONQ_SIMULATOR or not are_frequencies:
        dice, outcomes, ends = Dice(seed, "shots"), list(odds), list(accumulate(odds.values()))
        counts = Counter(outcomes[bisect_right(ends, dice.random() * ends[-1])] for _ in range(measure.shots))
    return Result(dict(+counts), draw_shots(+counts, measure.draws, Dice(seed, "draws")), backend, job_id=job_id)
