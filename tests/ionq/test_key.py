"""A key goes only to the address that it was entered for, wherever it came from."""

import json

import keyring
import pytest
from keyring.backend import KeyringBackend

from quantumarcade.cli import main
from quantumarcade.jobs.ionq.account import DEFAULT_URL, Account
from quantumarcade.jobs.ionq.calls import Submit, WhoAmI, ask
from quantumarcade.jobs.ionq.vault import load_account, store_account
from quantumarcade.ui.app.top_bar import SETTINGS
from tests.ionq.online import QPU
from tests.ionq.stand_in import KEY, StandIn
from tests.ionq.test_api import COIN


@pytest.fixture
def other():
    server = StandIn()
    yield server
    server.close()


@pytest.fixture
def vault():
    class InMemory(KeyringBackend):
        priority = 5

        def get_password(self, service, name):
            return entries.get(name)

        def set_password(self, service, name, password):
            entries[name] = password

        def delete_password(self, service, name):
            del entries[name]

    entries = {}
    before = keyring.get_keyring()
    keyring.set_keyring(InMemory())
    yield entries
    keyring.set_keyring(before)


@pytest.fixture
def run(tmp_path, home, capsys):
    def run_with(url_in_settings):
        home.mkdir(exist_ok=True)
        (home / "settings.json").write_text(json.dumps({"format": 1, "ionq_url": url_in_settings}))
        circuit = tmp_path / "one.qcircuit"
        circuit.write_text('{"format": 1, "wires": ["q"], "gates": ["x:0"]}')
        return main(["run", str(circuit), "--backend", "ionq:simulator"]), capsys.readouterr().err

    return run_with


def retype_the_address_and_test(arcade, url):
    arcade.window.show_tab(SETTINGS)
    panel = arcade.window.pages[SETTINGS].account
    panel.url.setText(url)
    panel.test.click()
    arcade.wait(lambda: "not sent" in panel.status.text())
    return panel


def test_the_environments_key_does_not_follow_an_address_typed_in_settings(arcade, ionq, other, monkeypatch):
    monkeypatch.setenv("IONQ_API_KEY", KEY)
    monkeypatch.setenv("IONQ_API_URL", ionq.url)
    panel = retype_the_address_and_test(arcade, other.url)
    assert "IONQ_API_KEY" in panel.status.text()
    assert not other.requests


def test_a_typed_key_does_not_follow_a_later_address_until_it_is_pasted_again(online, ionq, other):
    panel = retype_the_address_and_test(online, other.url)
    assert ionq.url in panel.keeping.text()
    assert not other.requests
    panel.key.setText(KEY)
    panel.test.click()
    online.wait(lambda: other.requests["backends"])


def test_the_command_line_keeps_the_environments_key_from_settings_address(run, ionq, other, monkeypatch):
    monkeypatch.setenv("IONQ_API_KEY", KEY)
    monkeypatch.setenv("IONQ_API_URL", ionq.url)
    code, said = run(other.url)
    assert code == 2
    assert "is not sent" in said
    assert not other.requests


def test_a_stored_key_does_not_follow_the_environments_address(run, vault, ionq, other, monkeypatch):
    store_account(Account(KEY, ionq.url))
    monkeypatch.setenv("IONQ_API_URL", other.url)
    assert run("")[0] == 2
    assert not other.requests
    assert run(ionq.url) == (0, "")


def test_the_released_bare_key_still_works_and_is_bound_from_then_on(run, vault, ionq, other):
    vault["ionq-api-key"] = KEY
    assert run(ionq.url) == (0, "")
    assert run(other.url)[0] == 2
    assert not other.requests


def test_without_an_address_in_settings_the_released_bare_key_is_ionqs(vault):
    vault["ionq-api-key"] = KEY
    assert load_account("").account == Account(KEY, DEFAULT_URL)


def test_forgetting_leaves_no_key_of_either_kind(vault):
    store_account(Account(KEY, DEFAULT_URL))
    vault["ionq-api-key"] = KEY
    assert store_account(None)
    assert not vault


@pytest.mark.parametrize(("route", "asked"), [("whoami", WhoAmI()), ("submit", Submit(COIN, QPU, "t"))])
def test_a_redirect_is_not_followed(ionq, other, route, asked):
    ionq.faults[route].append(f"{other.url}/jobs")
    assert ask(asked, Account(KEY, ionq.url)).status == 307
    assert not other.requests


def test_a_netrc_file_does_not_replace_the_key(ionq, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login somebody password something")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    assert ask(WhoAmI(), Account(KEY, ionq.url)) == "<b>Room 12</b>"
