"""Says what went wrong with a request, and whether IonQ may have acted on it."""

from typing import Any

from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.jobs.ionq.replies import Fault
from quantumarcade.text import tr

_MAY_PASS = (408, 429)


def fault_of(error: Exception, key: str) -> Fault:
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
