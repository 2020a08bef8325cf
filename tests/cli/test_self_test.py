import pytest

from quantumarcade.cli.self_test.playthrough import Playthrough
from quantumarcade.engine.events import Ending
from quantumarcade.errors import JobFailed
from quantumarcade.games import GAMES
from tests.runs import about_to_shop, lost_run


def test_self_test_plays_runs_until_one_has_been_through_a_shop(arcade):
    arcade.services.settings.change(reduce_motion=True)
    arcade.start(lost_run(0))
    Playthrough(arcade.window, GAMES["blackjack"], None).run()
    assert arcade.match.state.table > 0
    assert isinstance(arcade.match.awaiting, Ending)


@pytest.mark.parametrize("control", ["hit and stand", "shop"])
def test_self_test_fails_when_a_control_is_broken(arcade, control):
    if control == "shop":
        arcade.start(about_to_shop())
        arcade.view.shop.move_chosen.disconnect()
    else:
        arcade.window.show_tab("blackjack")
        arcade.view.move_chosen.disconnect()
    with pytest.raises(JobFailed, match="blackjack: the controls did not play"):
        Playthrough(arcade.window, GAMES["blackjack"], None).run()
