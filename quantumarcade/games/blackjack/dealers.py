"""Nobody plays against a bot here, so the cast deals: the harder the mode, the higher on the ladder."""

from dataclasses import replace

from quantumarcade.engine.cast import BOLT, DUCHESS, PIP, WATCHER
from quantumarcade.engine.scene import Scene
from quantumarcade.games.blackjack.classic import Table
from quantumarcade.games.blackjack.modes import MODES
from quantumarcade.text import message

_DEALERS = {
    MODES["easy"].name: PIP,
    MODES["medium"].name: BOLT,
    MODES["nogatenocry"].name: BOLT,
    MODES["hard"].name: DUCHESS,
    MODES["watergate"].name: DUCHESS,
    MODES["ultra"].name: WATCHER,
    MODES["pitboss"].name: WATCHER,
}


def with_dealer(scene: Scene[Table]) -> Scene[Table]:
    """A bot in the player's seat has the table to itself, and the house deals."""
    player, house = scene.sides
    if player.is_bot:
        return scene
    character = _DEALERS[scene.seen.mode.name]
    dealer = replace(house, label=message("{name}, the dealer", name=message(character.name)), character=character)
    return replace(scene, sides=(player, dealer))
