import pytest

from quantumarcade.ui.app import logs
from quantumarcade.ui.app.top_bar import SETTINGS
from tests.ionq.online import texts_on_screen
from tests.ionq.stand_in import KEY, StandIn


@pytest.fixture
def ionq():
    server = StandIn()
    yield server
    server.close()


@pytest.fixture
def online(arcade, ionq):
    """With the key typed in. Afterwards every file and every text is searched for it."""
    handler = logs.open_log(arcade.home)
    arcade.click_on(arcade.window.top_bar.settings)
    panel = arcade.window.pages[SETTINGS].account
    arcade.wait(panel.keeping.text)  # it moves the controls below it
    arcade.click_on(panel.advanced)
    for box, text in ((panel.url, ionq.url), (panel.key, f"  {KEY} ")):
        arcade.click_on(box)
        arcade.type(text)
    arcade.click_on(panel.test)
    arcade.wait(panel.devices.topLevelItemCount)
    yield arcade
    logs.log.removeHandler(handler)
    handler.close()
    assert not any(KEY in text for text in texts_on_screen(arcade))
    assert not any(KEY.encode() in path.read_bytes() for path in arcade.home.rglob("*") if path.is_file())
