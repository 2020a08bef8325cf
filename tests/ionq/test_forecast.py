"""What a game says before it goes on on paid hardware, and Connect Four's clock away from ideal Aer."""

from dataclasses import replace

import pytest

from quantumarcade.cli.match import play_out
from quantumarcade.dice import Dice
from quantumarcade.engine.session import Session
from quantumarcade.jobs import forecast as rehearsing
from quantumarcade.jobs.forecast import Forecast, Outline, forecast_for
from quantumarcade.jobs.ionq.replies import Price
from quantumarcade.jobs.remote_run import Stage
from quantumarcade.quantum.backends import AER, IONQ_SIMULATOR, NOISY_AER, Backend
from quantumarcade.quantum.measurement import Result
from quantumarcade.ui.play.forecasting import word_cost, word_count
from quantumarcade.ui.play.presenter import Phase
from tests.driving import drawn, scripted
from tests.ionq.online import QPU, choose, forecast, go_on, pay, rest, stage

PEOPLE = ("human", "human")


def two_rounds(*log, seats=PEOPLE):
    """Nobody can win or go broke on this board, so there are two measurements."""
    return scripted("monopoly", *log, seats=seats, rounds=2, turns=2, board=[1, -1, 0, 0, 0, 0, 0, 0])


def results(match):
    return [entry for entry in match.log if isinstance(entry, Result)]


def test_a_new_game_says_what_it_will_cost_before_even_a_bot_moves(online, ionq):
    asked = []
    estimate = ionq.estimate
    ionq.estimate = lambda query: asked.append(query["shots"]) or estimate(query)
    online.services.settings.change(backend=QPU, shots=200)
    online.start(two_rounds(seats=("easy", "human")))
    assert forecast(online) == (
        "Expect about 2 measurements. IonQ prices a typical one at $25.79, so that is about $51.58. "
        "Nothing is paid now: each job asks you first."
    )
    assert (online.match.log, asked) == ([], [["200"]])
    go_on(online)
    rest(online)
    assert (online.phase, len(online.match.log), ionq.requests["submit"]) == (Phase.TURN, 1, 0)


def test_it_is_asked_once_for_each_match_and_device_and_never_on_a_free_backend(online, ionq):
    change = online.services.settings.change
    online.start(two_rounds())
    for backend in (NOISY_AER, IONQ_SIMULATOR):
        change(backend=backend)
        assert online.phase is Phase.TURN
    change(backend=QPU)
    go_on(online)
    for terms in ({"shots": 200}, {"backend": AER}, {"backend": QPU}):
        change(**terms)
        assert online.phase is Phase.TURN
    change(backend=Backend("ionq:qpu.tempo-1"))
    go_on(online)
    online.tab.rematch()
    forecast(online)
    online.press("switch_to_aer")
    assert (online.phase, online.services.settings.now.backend, ionq.jobs) == (Phase.TURN, AER, {})


def test_without_a_key_it_still_gives_the_count_and_comes_again_after_a_restart(online):
    online.services.settings.change(backend=QPU)
    online.start(two_rounds())
    go_on(online)
    online.restart()  # without a keyring, that forgets the key
    assert forecast(online).startswith(
        "Expect about 2 measurements. Each costs money, but no price can be had. There is no IonQ API key."
    )


def test_a_tab_is_priced_only_once_it_is_looked_at_and_says_so_if_offline(online, ionq):
    online.start(two_rounds())
    choose(online, QPU)
    ionq.close()
    assert not online.window.tabs["monopoly"].presenter.forecasting.text
    online.window.show_tab("monopoly")
    assert "Are you offline?" in forecast(online)


@pytest.mark.parametrize("backend", [NOISY_AER, IONQ_SIMULATOR, QPU])
def test_the_clock_measures_on_the_chosen_backend(online, ionq, backend):
    online.services.settings.change(backend=backend, reduce_motion=True)
    online.start(scripted("connect_four", seats=PEOPLE, clock=5))
    if backend.is_paid:
        go_on(online)
    for move in ("split 1 2", "split 3 4", "split 5 6", "drop 7", "drop 7") * 2:
        online.view.move_chosen.emit(move)
        rest(online)
        if stage(online) is Stage.ASKING:  # Go on agreed to nothing
            assert len(ionq.jobs) == len(results(online.match))
            pay(online)
            rest(online)
    assert [result.backend for result in results(online.match)] == [backend] * 2
    assert len(ionq.jobs) == 2 * backend.is_remote


def test_a_game_in_progress_counts_what_is_left():
    outline = Outline.of(two_rounds())
    left = [forecast_for(replace(outline, measured=measured), 100) for measured in range(3)]
    assert [(each.fewest, each.most, each.is_outlasted) for each in left] == [
        (2, 2, False),
        (1, 1, False),
        (2, 2, True),
    ]
    assert word_count(left[1], 1) == "Expect about 1 more measurement."
    assert word_count(left[2], 2) == "This game is running long. A whole one takes about 2 measurements."


def test_the_range_holds_for_better_bots():
    match = scripted("blackjack", seats=("hard",), hands=1)
    expected = forecast_for(Outline.of(match), 100)
    play_out(Session(match), Dice(1))
    assert expected.fewest <= len(results(match)) <= expected.most


def test_a_matchs_secrets_never_reach_the_forecast():
    sent = [scripted("teleport", move, drawn(0), seed=len(move)) for move in ("send x", "send hxyzt")]
    assert Outline.of(sent[0]) == Outline.of(sent[1])
    assert Outline.of(sent[0]).measured == 1


def test_a_game_too_long_to_play_out_gets_a_lower_bound(monkeypatch):
    monkeypatch.setattr(rehearsing, "_SECONDS_A_LEVEL", 0)
    monkeypatch.setattr(rehearsing, "_SECONDS_A_GAME", 0)
    endless = forecast_for(Outline.of(scripted("blackjack", hands=99)), 100)
    assert word_count(endless, 0) == "This game is too long to count: it may take over 1 measurement."
    assert word_cost(endless, Price(25)).endswith("so that is over $25.00.")


def test_games_that_vary_get_a_range_and_an_unknown_price_is_never_free():
    varied = Forecast(2, 7, None)
    assert word_count(varied, 0) == "Expect about 2 to 7 measurements."
    assert word_cost(varied, Price(25)).endswith("about $50.00 to $175.00.")
    assert word_cost(varied, Price()) == "Each costs money, but IonQ gave no price."
