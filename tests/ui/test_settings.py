import pytest
from PySide6.QtGui import QColor

from quantumarcade.errors import BadInput
from quantumarcade.jobs.ledger import parse_ledger
from quantumarcade.storage.settings import parse_settings
from quantumarcade.ui.app.top_bar import SETTINGS
from tests.driving import drawn, scripted


def settings_page(arcade):
    arcade.window.show_tab(SETTINGS)
    return arcade.window.pages[SETTINGS]


def pick(box, value):
    box.setCurrentIndex(box.findData(value))
    box.activated.emit(box.currentIndex())


def test_shots_and_noise_apply_at_once_persist_and_spare_a_job_that_has_begun(arcade):
    page = settings_page(arcade)
    pick(page.backend, "aer:noisy")
    page.shots.setValue(2000)
    for box, percent in zip(page.noise, (0, 0, 20), strict=True):
        box.setValue(percent)
    with arcade.frozen_worker():
        arcade.start(scripted("blackjack", drawn(0, 1), "hit h:0 h:1 h:2 h:3 h:4"))
        assert settings_page(arcade).shots.value() == 2000
        page.shots.setValue(100)
        page.noise[2].setValue(0)
        arcade.window.show_tab("blackjack")
        arcade.restart()
    arcade.settle()
    assert arcade.match.log[-1].counts[0] / 2000 == pytest.approx(0.8**5, abs=0.04)
    assert settings_page(arcade).shots.value() == 100


def test_a_rule_that_fixes_the_shots_wins(arcade):
    settings_page(arcade).shots.setValue(100)
    arcade.start(scripted("teleport", "send x", drawn(0), "measure"))
    arcade.settle()
    assert arcade.match.log[-1].counts == {1: 1023}


def test_the_theme_applies_at_once_to_what_is_already_painted(arcade):
    def lightness():
        arcade.window.show_tab("blackjack")
        parts = (arcade.view, arcade.bench.editor, arcade.view.odds.plot, arcade.view.odds)
        return [QColor(part.grab().toImage().pixel(part.width() // 3, 6)).lightness() for part in parts]

    arcade.start(scripted("blackjack", drawn(0, 1)))
    assert max(lightness()) < 100
    pick(settings_page(arcade).theme, "light")
    assert min(lightness()) > 150
    arcade.restart()
    assert min(lightness()) > 150


@pytest.mark.parametrize("part", ['"shots": 99', '"noise": [0, 0, 1]', '"theme": "pink"', '"ionq_backends": ["x"]'])
def test_bad_settings_are_refused(part):
    with pytest.raises(BadInput):
        parse_settings(f'{{"format": 1, {part}}}')


def test_a_job_list_of_format_1_opens_whole():
    (entry,) = parse_ledger(
        '{"format": 1, "jobs": [{"token": "t", "game": "arena", "backend": "ionq:qpu.forte-1", "when": "10:00",'
        ' "state": "completed", "job_id": "j", "cost": 25.79, "unit": "USD", "bits": 1, "counts": [1, 1],'
        ' "ideal": [1, 0], "secret_of": ""}]}'
    )
    assert (str(entry.price), entry.fidelity.value) == ("$25.79", pytest.approx(0.5))
