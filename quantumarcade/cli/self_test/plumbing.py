"""Checks what breaks only in a packaged app: libraries find their plugins and data by name, at run time."""

import json
import os
import ssl
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from socketserver import TCPServer
from typing import Any

from PySide6.QtCore import QCoreApplication

from quantumarcade.cli.self_test.probe import Probe
from quantumarcade.cli.self_test.sound import check_sound
from quantumarcade.jobs.ionq.account import Account
from quantumarcade.jobs.ionq.calls import Poll, Submit, ask
from quantumarcade.jobs.ionq.replies import Fault, Progress
from quantumarcade.jobs.ionq.vault import try_keyring
from quantumarcade.jobs.local import run_measurement
from quantumarcade.quantum.backends import NOISY_AER, NOISY_IONQ_SIMULATOR
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.measurement import Measure
from quantumarcade.text import LANGUAGES, tr
from quantumarcade.ui.app.languages import speak
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.running.workers import Workers

# Its own noise makes IonQ's client transpile it to native gates.
_BELL = Measure(Circuit(2, (Op("h", 0), Op("x", 1, controls=(0,)))), own_noise=True)
_REPLIES = {
    "/v0.4/jobs": {"id": "job", "status": "submitted"},
    "/v0.4/jobs/job": {"id": "job", "status": "completed"},
    "/v0.4/jobs/job/results/probabilities": {"0": 0.5, "3": 0.5},
}


def check_plumbing(window: MainWindow) -> dict[str, str]:
    workers = window.services.workers
    with Probe("worker") as probe:
        probe.expect(probe.call(workers.simulator, os.getpid) != os.getpid(), "Aer runs in the window's process")
        counts = probe.call(workers.simulator, run_measurement, Measure(_BELL.circuit), NOISY_AER, 1).counts
        probe.expect(counts.keys() == {0, 1, 2, 3} and counts[0] > counts[1], f"a noisy Bell pair gave {counts}")
    _check_ionq(workers)
    with Probe("keyring") as probe:
        keyring = "ok" if probe.call(workers.ionq, try_keyring) else "none on this system"
    check_sound()
    _check_languages()
    return {"languages": "ok", "worker": "ok", "transpiling": "ok", "ionq": "ok", "keyring": keyring, "sound": "ok"}


def _qts_word() -> str:
    return QCoreApplication.translate("QFileDialog", "&Open")


def _check_languages() -> None:
    english = (tr("Your turn"), _qts_word())
    with Probe("languages") as probe:
        for code in LANGUAGES.keys() - {"en"}:
            speak(code)
            probe.expect(not {tr("Your turn"), _qts_word()}.intersection(english), f"{code} is missing")
        speak("en")


def _check_ionq(workers: Workers) -> None:
    with Probe("ionq") as probe, _canned_ionq() as (url, submitted):
        account = Account("self-test", url)
        job_id = probe.call(workers.ionq, ask, Submit(_BELL, NOISY_IONQ_SIMULATOR, "token"), account)
        probe.expect(not isinstance(job_id, Fault), str(job_id))
        gates = {gate["gate"] for body in submitted for gate in body["input"]["circuit"]}
        probe.expect(gates == {"gpi", "gpi2", "zz"}, f"transpiling gave the gates {sorted(gates)}")
        progress = probe.call(workers.ionq, ask, Poll(job_id, NOISY_IONQ_SIMULATOR), account)
        probe.expect(isinstance(progress, Progress) and progress.probabilities == {0: 0.5, 3: 0.5}, str(progress))
        probe.expect(probe.call(workers.ionq, count_trusted_certificates), "there are no certificates for HTTPS")


def count_trusted_certificates() -> int:
    """Those that come with the app. The system's own can't be counted, but its store must open."""
    from requests.utils import DEFAULT_CA_BUNDLE_PATH

    from quantumarcade.jobs.ionq.connection import system_trust

    system_trust().load_verify_locations(DEFAULT_CA_BUNDLE_PATH)
    return ssl.create_default_context(cafile=DEFAULT_CA_BUNDLE_PATH).cert_store_stats()["x509"]


@contextmanager
def _canned_ionq() -> Iterator[tuple[str, list[Any]]]:
    """Only the client is on trial, so this loopback server's answers are fixed."""
    submitted: list[Any] = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            reply = json.dumps(_REPLIES.get(self.path, {})).encode()
            self.send_response(200 if self.path in _REPLIES else 404)
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

        def do_POST(self) -> None:
            submitted.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.do_GET()

        def log_message(self, format: str, *args: object) -> None:
            pass

    with TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}/v0.4", submitted
        finally:
            server.shutdown()
