"""Certificates, proxies, and what IonQ's backends and results look like."""

import socket
import ssl
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
import trustme

from quantumarcade.cli import main
from quantumarcade.games.teleport.circuits import Noise, send_job
from quantumarcade.jobs import blocking
from quantumarcade.jobs.ionq.account import Account
from quantumarcade.jobs.ionq.calls import Poll, Submit, ask
from quantumarcade.quantum.backends import IONQ_SIMULATOR, Backend
from quantumarcade.quantum.circuit import Circuit, parse_op
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Measure
from tests.ionq.online import QPU
from tests.ionq.stand_in import KEY, StandIn, simulate
from tests.ionq.test_api import COIN, sent


@pytest.fixture
def filtered(monkeypatch):
    """IonQ as it looks from behind a school's filter, whose authority signs for it."""
    authority = trustme.CA()
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    server = StandIn(tls)
    server.authority = authority
    for name in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.delenv(name, raising=False)
    yield server
    server.close()


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run_at(url, backend=QPU):
        monkeypatch.setenv("IONQ_API_KEY", KEY)
        monkeypatch.setenv("IONQ_API_URL", url)
        monkeypatch.setattr(blocking, "_FIRST_WAIT", 0)
        circuit = tmp_path / "one.qcircuit"
        circuit.write_text('{"format": 1, "wires": ["q"], "gates": ["x:0"]}')
        return main(["run", str(circuit), "--backend", backend, "--yes"]), capsys.readouterr().err

    return run_at


def test_an_untrusted_certificate_means_that_nothing_was_sent(filtered, run):
    code, said = run(filtered.url, "ionq:simulator")
    assert code == 1
    assert said.endswith("Is the network filtering it? Nothing was sent.\n")
    assert not filtered.requests


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system's store is no file")
def test_an_authority_in_the_systems_store_is_trusted(filtered, run, tmp_path, monkeypatch):
    filtered.authority.cert_pem.write_to_path(tmp_path / "system.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))
    assert run(filtered.url) == (0, "")
    assert ssl.SSLContext.__module__ == "ssl"


def test_a_secure_connection_that_breaks_after_the_job_has_gone_is_no_refusal(filtered, tmp_path, monkeypatch):
    filtered.authority.cert_pem.write_to_path(tmp_path / "own.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "own.pem"))
    filtered.faults["submit"].append(("accept", "drop"))
    assert not ask(Submit(COIN, QPU, "t"), Account(KEY, filtered.url)).is_refusal
    assert len(filtered.jobs) == 1


@pytest.fixture
def use_proxy(monkeypatch):
    def use(url):
        for name in ("no_proxy", "NO_PROXY", "all_proxy", "ALL_PROXY", "HTTPS_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("https_proxy", url)

    return use


def test_a_proxy_that_refuses_means_that_nothing_was_sent_and_never_sees_the_key(run, use_proxy):
    heard = []

    class Refusing(BaseHTTPRequestHandler):
        def do_CONNECT(self):
            heard.append(f"{self.requestline} {self.headers}")
            self.send_error(407)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Refusing) as proxy:
        threading.Thread(target=proxy.handle_request, daemon=True).start()
        use_proxy(f"http://127.0.0.1:{proxy.server_port}")
        _, said = run("https://ionq.invalid/v0.4", "ionq:simulator")
    assert said.endswith("proxy did not pass the connection on to IonQ. Nothing was sent.\n")
    assert heard[0].startswith("CONNECT ionq.invalid:443")
    assert KEY not in heard[0]


def test_a_proxy_that_is_not_there_means_that_nothing_was_sent(run, use_proxy):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        use_proxy(f"http://127.0.0.1:{unheard.getsockname()[1]}")
        assert run("https://ionq.invalid/v0.4", "ionq:simulator")[1].endswith("Nothing was sent.\n")


def test_a_key_that_is_revoked_while_polling_gets_one_message_and_no_retry(ionq, run):
    ionq.faults["poll"].extend([401] * 6)
    code, said = run(ionq.url)
    assert code == 1
    assert said.count("does not accept this API key") == 1
    assert next(iter(ionq.jobs)) in said
    assert ionq.requests["poll"] == 1


@pytest.mark.parametrize("old_shapes", [False, True])
def test_both_kinds_of_result_have_qubit_0_as_the_lowest_bit(ionq, old_shapes):
    ionq.old_shapes = old_shapes
    account = Account(KEY, ionq.url)
    lopsided = Measure(Circuit(3, (parse_op("x:0"), parse_op("h:2"))))
    job_id = ask(Submit(lopsided, IONQ_SIMULATOR, "t"), account)
    assert ask(Poll(job_id, IONQ_SIMULATOR), account).probabilities == pytest.approx({0b001: 0.5, 0b101: 0.5})
    assert ionq.requests["artifact"] == (not old_shapes)


def test_a_completed_job_whose_result_is_late_is_not_taken_for_lost(ionq, run):
    ionq.faults["artifact"].extend([404, 404])
    assert run(ionq.url) == (0, "")
    assert len(ionq.jobs) == 1


@pytest.mark.parametrize(("device", "gate"), [("qpu.tempo-1", "zz"), ("qpu.aria-1", "ms"), ("qpu.forte-1", "zz")])
def test_native_gates_are_those_that_ionq_lists(ionq, device, gate):
    job = send_job(["ht"], Noise(0.01))
    tilted = Measure(job.circuit.then((parse_op("ry(0.7):0"), parse_op("cx:0,2"))), own_noise=True)
    program = sent(ionq, tilted, Backend(f"ionq:{device}"))["input"]
    assert {each["gate"] for each in program["circuit"]} == {"gpi", "gpi2", gate}
    np.testing.assert_allclose(simulate(program), Exact(tilted.circuit).odds(), atol=1e-9)


def test_an_unfamiliar_device_whose_gates_are_not_listed_is_sent_nothing(ionq):
    ionq.faults["backends"].append(503)
    fault = ask(Submit(send_job(["h"], Noise(0.01)), Backend("ionq:qpu.tempo-1"), "t"), Account(KEY, ionq.url))
    assert fault.is_refusal
    assert "native gates" in fault.message
    assert not ionq.jobs
