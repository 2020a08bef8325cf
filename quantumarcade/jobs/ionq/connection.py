"""One HTTP request to IonQ, made once: no retry, no redirect, and the key to its own address alone."""

import ssl
from typing import Any
from urllib.parse import urlsplit

import requests
import truststore
from requests.adapters import HTTPAdapter

from quantumarcade.jobs.ionq.account import Account, is_loopback

_READING_SECONDS = 10
_WRITING_SECONDS = 30


class _SystemTrust(HTTPAdapter):
    """Trusts the system's certificates too, which is where a school's filter has its own.

    Injecting truststore into `ssl` would also change the programs that import `quantumarcade.damage`.
    """

    def build_connection_pool_key_attributes(self, request: Any, verify: Any, cert: Any = None) -> Any:
        host, pool = super().build_connection_pool_key_attributes(request, verify, cert)
        if host["scheme"] == "https":
            pool["ssl_context"] = system_trust()
        return host, pool


def system_trust() -> ssl.SSLContext:
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def request(account: Account, headers: dict[str, str], method: str, url: str, **more: Any) -> requests.Response:
    """Raises `requests.RequestException` for any reply but a success."""
    host = urlsplit(account.url).hostname or ""
    with requests.Session() as session:
        session.mount("https://", _SystemTrust())
        reply = session.request(
            method,
            url,
            headers=headers,
            auth=lambda prepared: prepared,  # or a .netrc file would put its own login in the key's place
            proxies={"no_proxy": host} if is_loopback(host) else {},  # a proxy could get the key unencrypted
            timeout=_READING_SECONDS if method == "GET" else _WRITING_SECONDS,
            allow_redirects=False,
            **more,
        )
    if reply.status_code >= 300:
        raise requests.HTTPError(response=reply)
    return reply
