"""The real qiskit-ionq client against the stand-in, in this process."""

import json
import os
from collections import Counter

import numpy as np
import pytest
import requests
from hypothesis import given, settings
from scipy.stats import chisquare

from quantumarcade.cli import main
from quantumarcade.errors import BadInput
from quantumarcade.games.blackjack.run import circuit as run_circuit
from quantumarcade.games.blackjack.run.gate_cards import H
from quantumarcade.games.teleport.circuits import Noise, send_job
from quantumarcade.jobs import blocking
from quantumarcade.jobs.ionq import api
from quantumarcade.jobs.ionq.account import Account, choose_account
from quantumarcade.jobs.ionq.calls import Cancel, Estimate, Find, Poll, Submit, ask
from quantumarcade.jobs.ionq.replies import Fault, Price, total
from quantumarcade.jobs.ionq.results import result_of
from quantumarcade.jobs.ionq.vault import Stored, load_account, store_account
from quantumarcade.quantum.backends import IONQ_SIMULATOR, NOISY_IONQ_SIMULATOR, Backend
from quantumarcade.quantum.circuit import Circuit, parse_op
from quantumarcade.quantum.exact import Exact
from quantumarcade.quantum.measurement import Measure
from tests.games.arena.test_damage import EXAMPLE
from tests.games.blackjack.runs import position, stepped
from tests.ionq.stand_in import KEY, PRICE, simulate
from tests.strategies import circuits

QPU = Backend("ionq:qpu.forte-1")
COIN = Measure(Circuit(2, (parse_op("h:0"),)))


def sent(ionq, measure, backend):
    return ionq.jobs[ask(Submit(measure, backend, "token"), Account(KEY, ionq.url))]["body"]


@settings(max_examples=30)
@given(circuit=circuits(widest=4))
def test_every_gate_reaches_ionq_with_its_meaning_and_bit_order(ionq, circuit):
    circuit = circuit.then((parse_op(f"ry(0.3):{circuit.qubits - 1}"),))
    program = sent(ionq, Measure(circuit), IONQ_SIMULATOR)["input"]
    np.testing.assert_allclose(simulate(program), Exact(circuit).odds(), atol=1e-9)


@pytest.mark.parametrize("backend", [QPU, NOISY_IONQ_SIMULATOR])
def test_teleports_gates_go_as_native_gates_and_none_is_optimised_away(ionq, backend):
    programs = [sent(ionq, send_job([gates, "hty"], Noise(0.01, 100)), backend)["input"] for gates in ("", "xxzz")]
    assert len(programs[1]["circuit"]) - len(programs[0]["circuit"]) >= 4 * 2
    for program in programs:
        assert (program["gateset"], program["qubits"]) == ("native", 3)
        assert sum(gate["gate"] == "zz" for gate in program["circuit"]) == 8
        assert all(abs(gate.get("phase", 0)) <= 1 for gate in program["circuit"])
        assert simulate(program)[0] == pytest.approx(1)


def test_a_native_job_that_is_priced_twice_and_sent_is_prepared_once(ionq):
    api._in_native_gates.cache_clear()
    job = send_job(["hx"], Noise(0.01, 100))
    for _ in range(2):
        assert ask(Estimate(job, QPU), Account(KEY, ionq.url)) == Price(PRICE)
    assert sent(ionq, job, QPU)["input"]["gateset"] == "native"
    assert (ionq.requests["backends"], api._in_native_gates.cache_info().misses) == (1, 1)


def test_hardware_jobs_have_debiasing_off_and_whole_shots(ionq):
    body = sent(ionq, Measure(COIN.circuit, shots=np.int64(600)), QPU)
    assert (body["backend"], body["shots"]) == ("qpu.forte-1", 600)
    assert body["settings"]["error_mitigation"]["debiasing"] is False
    assert sent(ionq, COIN, NOISY_IONQ_SIMULATOR)["noise"]["model"] == "forte-1"


@pytest.mark.parametrize(
    ("fault", "is_refusal"),
    [
        *((status, True) for status in (400, 401, 402, 403, 404, 409)),
        *((fault, False) for fault in (429, 500, 502, 503, 504, 520, 524, "drop", "<html>", "{}", '{"id": "../x"}')),
    ],
)
def test_a_failed_post_is_made_once_and_never_shows_the_key(ionq, fault, is_refusal):
    ionq.faults["submit"].append(fault)
    reply = ask(Submit(COIN, QPU, "token"), Account(KEY, ionq.url))
    assert (reply.is_refusal, ionq.requests["submit"], KEY in repr(reply)) == (is_refusal, 1, False)


@pytest.mark.parametrize("route", ["submit", "poll", "artifact", "estimate", "cancel"])
def test_a_request_that_is_never_answered_ends(ionq, monkeypatch, route):
    account = Account(KEY, ionq.url)
    job_id = ask(Submit(COIN, QPU, "token"), account)
    real_send = requests.Session.send

    def impatient(session, request, **options):
        assert 0 < options["timeout"] <= 30
        hangs = ionq.faults[route] and (route != "artifact" or "artifact" in request.url)
        return real_send(session, request, **options | {"timeout": 0.05 if hangs else options["timeout"]})

    monkeypatch.setattr(requests.Session, "send", impatient)
    ionq.faults[route].append("hang")
    calls = {"submit": Submit(COIN, QPU, "again"), "estimate": Estimate(COIN, QPU), "cancel": Cancel(job_id)}
    reply = ask(calls.get(route, Poll(job_id, QPU)), account)
    assert reply == Fault("IonQ did not answer in time.")


def test_offline_is_a_refusal(ionq):
    ionq.close()
    assert ask(Submit(COIN, QPU, "t"), Account(KEY, ionq.url)) == Fault("IonQ can't be reached. Are you offline?", True)


@pytest.mark.parametrize("old_shapes", [False, True])
def test_both_shapes_of_estimates_and_results(ionq, old_shapes):
    ionq.old_shapes, account = old_shapes, Account(KEY, ionq.url)
    assert str(ask(Estimate(COIN, QPU), account)) == "$25.79"
    assert ask(Poll(ask(Submit(COIN, QPU, "t"), account), QPU), account).cost == Price(PRICE + 1)


@pytest.mark.parametrize(
    "body", ["{}", '{"estimated_total_cost": 0}', '{"estimated_cost": "12"}', '{"estimated_cost": NaN}']
)
def test_an_unreadable_price_is_unknown_and_never_free(ionq, body):
    ionq.faults["estimate"].append(body)
    assert str(total([Price(3), ask(Estimate(COIN, QPU), Account(KEY, ionq.url))])) == "an unknown price"


def test_a_job_is_found_by_its_token_on_a_later_page(ionq):
    account = Account(KEY, ionq.url)
    first, *_ = (ask(Submit(COIN, QPU, token), account) for token in "abc")
    assert (ask(Find("a"), account), ask(Find("z"), account)) == (first, None)


def test_a_devices_frequencies_are_kept_and_exact_odds_are_sampled_once_for_each_seed():
    measure = Measure(Circuit(3), shots=100, readouts=(2, 0))
    assert result_of(measure, {0b100: 0.25, 0b001: 0.7, 0b011: 0.05}, QPU, 1, "j").counts == {0b01: 25, 0b10: 75}
    for backend, odds in ((IONQ_SIMULATOR, {0: 0.7, 1: 0.3}), (QPU, {0: 0.7001, 1: 0.2999})):
        results = [result_of(Measure(Circuit(1), shots=101), odds, backend, seed, "j") for seed in range(400)]
        assert results[7] == result_of(Measure(Circuit(1), shots=101), odds, backend, 7, "j")
        assert {sum(result.counts.values()) for result in results} == {101}
        draws = Counter(result.draws[0] for result in results)
        assert chisquare([draws[0], draws[1]], [280, 120]).pvalue > 0.001


@pytest.mark.parametrize(
    "url",
    [
        "http://example.invalid/v0.4",
        "http://127.0.0.1.example.invalid/v0.4",
        "http://example.invalid\\@127.0.0.1/v0.4",
        "ftp://localhost/v0.4",
        "https://example.invalid",
        "https://[/v0.4",
    ],
)
def test_the_key_goes_only_over_https_or_to_loopback(url):
    with pytest.raises(BadInput):
        choose_account(Account(KEY, url), url)


@pytest.mark.parametrize("key", ["", "  ", "two\nlines", "zero\u200bwidth", "two words"])
def test_a_malformed_key_is_refused_without_being_shown(key):
    with pytest.raises(BadInput) as refusal:
        choose_account(Account(key, "http://localhost:1/v0.4") if key.strip() else None, "http://localhost:1/v0.4")
    assert not key.strip() or key not in str(refusal.value)


def test_the_environment_serves_where_settings_has_nothing_and_no_env_file_or_proxy_does(ionq, tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("IONQ_API_KEY=stray\nIONQ_API_URL=stray", encoding="utf-16")
    monkeypatch.chdir(tmp_path)
    for name, value in (("IONQ_API_KEY", f" {KEY}\n"), ("IONQ_API_URL", ionq.url + "/"), ("no_proxy", "other")):
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("http_proxy", ionq.url.removesuffix("/v0.4"))
    monkeypatch.setattr(requests.adapters.HTTPAdapter, "proxy_manager_for", lambda *_: pytest.fail("a proxy was used"))
    account = choose_account(None, "")
    assert (account, KEY in repr(account)) == (Account(KEY, ionq.url), False)
    assert ask(Submit(COIN, QPU, "t"), account) in ionq.jobs
    assert os.environ["no_proxy"] == "other"
    assert choose_account(Account("typed", ionq.url), "").key == "typed"


def test_without_a_keyring_nothing_is_stored():
    assert (store_account(Account(KEY, "")), load_account("")) == (False, Stored(has_keyring=False))


@pytest.fixture
def damage(ionq, tmp_path, monkeypatch, capsys):
    (path := tmp_path / "event.json").write_text(
        json.dumps(EXAMPLE | {"sources": [*EXAMPLE["sources"], {"damage": 20}]})
    )
    monkeypatch.setenv("IONQ_API_KEY", KEY)
    monkeypatch.setenv("IONQ_API_URL", ionq.url)
    monkeypatch.setattr(blocking, "_FIRST_WAIT", 0)

    def run(*flags):
        code, (out, err) = main(["damage", str(path), "--seed", "1", *flags]), capsys.readouterr()
        assert KEY not in out + err
        return code, out or err

    return run


def test_damage_states_the_total_price_and_sends_nothing_without_yes(ionq, damage):
    code, message = damage("--backend", QPU)
    assert (code, "2 paid jobs" in message, "$51.58" in message, len(ionq.jobs)) == (2, True, True, 0)
    ionq.faults["submit"].append(("accept", 502))
    ionq.faults["poll"].extend([503, "drop"])
    code, printed = damage("--backend", QPU, "--yes")
    assert (code, len(ionq.jobs)) == (0, 2)
    assert json.loads(printed)["damage"] == pytest.approx([57.5, 28.75, 0], abs=6)


def test_damage_on_the_simulator_needs_no_yes_and_a_failed_job_exits_1(ionq, damage):
    assert damage("--backend", "ionq:simulator")[0] == 0
    ionq.failure = "QuotaExhaustedError"
    code, message = damage("--backend", "ionq:simulator")
    assert (code, "no credit left" in message) == (1, True)
    ionq.faults["submit"].append(504)
    code, message = damage("--backend", "ionq:simulator")
    assert (code, "may have arrived" in message, len(ionq.jobs)) == (1, True, 3)


@pytest.mark.skipif(not os.environ.get("QUANTUMARCADE_LIVE_IONQ_KEY"), reason="opt-in: it contacts the real IonQ")
def test_live_on_ionqs_free_simulator():
    from quantumarcade.dice import Dice
    from quantumarcade.jobs.ionq.account import DEFAULT_URL

    account = Account(os.environ["QUANTUMARCADE_LIVE_IONQ_KEY"], DEFAULT_URL)
    assert "ionq:simulator" in [device.backend for device in api.devices(account)]
    lopsided = Measure(Circuit(3, (parse_op("x:0"), parse_op("h:2"))))
    (result,) = blocking.run_remotely([lopsided], IONQ_SIMULATOR, account, False, Dice(1))
    assert set(result.counts) == {0b001, 0b101}
    (send,) = blocking.run_remotely([send_job(["ht"], Noise(0.01))], NOISY_IONQ_SIMULATOR, account, False, Dice(1))
    assert 700 < send.counts[0] <= 1024


@pytest.mark.parametrize("boss", ["stare", "drain"])
def test_a_runs_early_measurements_and_decays_reach_ionq_as_gates(ionq, boss):
    run, _ = stepped(position(boss=boss, starts="01+−1", gates=(H,)), "hit h:3")
    program = sent(ionq, run_circuit.hit_measure(run), IONQ_SIMULATOR)["input"]
    cards = np.reshape(simulate(program), (-1, 32)).sum(axis=0)
    np.testing.assert_allclose(cards, run_circuit.odds(run, run.rigging).cards, atol=1e-9)
