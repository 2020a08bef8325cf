"""Says what went wrong with a request, and whether IonQ may have acted on it."""

from traceback import walk_tb
from typing import TYPE_CHECKING

from quantumarcade.errors import BadInput, JobFailed
from quantumarcade.jobs.ionq.replies import Fault
from quantumarcade.text import tr

if TYPE_CHECKING:
    from requests import Response

_MAY_PASS = (408, 429)


def fault_of(error: Exception, key: str) -> Fault:
    from requests import exceptions

    if isinstance(error, BadInput | JobFailed):
        return Fault(str(error).replace(key, "…"), is_refusal=isinstance(error, BadInput))
    if isinstance(error, exceptions.HTTPError) and error.response is not None:
        return _http_fault(error.response.status_code, _said(error.response).replace(key, "…"))
    if isinstance(error, exceptions.InvalidURL | exceptions.InvalidSchema):
        return Fault(tr("The address of IonQ, or of this network's proxy, can't be used."), is_refusal=True)
    if _failed_to_connect(error):
        if isinstance(error, exceptions.SSLError):
            cause = tr("The connection to IonQ could not be secured. Is the network filtering it?")
        elif isinstance(error, exceptions.ProxyError):
            cause = tr("This network's proxy did not pass the connection on to IonQ.")
        else:
            cause = tr("IonQ can't be reached. Are you offline?")
        return Fault(cause, is_refusal=True)
    if isinstance(error, exceptions.Timeout):
        return Fault(tr("IonQ did not answer in time."))
    if isinstance(error, exceptions.ConnectionError):
        return Fault(tr("The connection to IonQ broke."))
    return Fault(tr("IonQ's reply could not be read ({kind}).", kind=type(error).__name__))


def _failed_to_connect(error: BaseException | None) -> bool:
    """Whether it arose in urllib3's `connect`, before a byte of the request was written.

    Its type can't tell: a connection that breaks after the request has gone may raise SSLError or ProxyError too.
    """
    while error:
        for frame, _ in walk_tb(error.__traceback__):
            if frame.f_code.co_name == "connect" and frame.f_globals.get("__name__") == "urllib3.connection":
                return True
        error = error.__cause__ or error.__context__
    return False


def _said(response: "Response") -> str:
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
