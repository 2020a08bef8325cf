import pytest

from quantumarcade.cli.self_test.playthrough import Playthrough
from quantumarcade.errors import JobFailed
from quantumarcade.games import GAMES


def test_self_test_fails_when_a_control_is_broken(arcade):
    arcade.window.show_tab("blackjack")
    arcade.view.move_chosen.disconnect()
    with pytest.raises(JobFailed, match="blackjack: the controls did not play"):
        Playthrough(arcade.window, GAMES["blackjack"], None).run()
