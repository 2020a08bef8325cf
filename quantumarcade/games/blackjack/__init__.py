"""QuHackJack: blackjack to 16, with a deck that is a quantum circuit."""

from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.options import Choice, Whole
from quantumarcade.engine.rules import HUMAN, Options
from quantumarcade.games.blackjack.modes import MODES
from quantumarcade.text import phrase, tr, tr_plural


def _summarise(options: Options) -> str:
    mode = MODES[options["mode"]]
    budget = tr_plural("{count} gate a hand.", "{count} gates a hand.", mode.budget)
    return f"{budget} {tr(mode.tip)}"


GAME = Game(
    package=__name__,
    place=1,
    title=phrase("QuHackJack"),
    tab=phrase("QuHackJack"),
    idea=phrase("Superposition"),
    pitch=phrase("The deck is five qubits. Rig it with gates, draw the card you need, and beat the dealer."),
    length=phrase("1 player · 5 minutes"),
    seat_counts=range(1, 2),
    default_seats=(HUMAN,),
    options=(
        Choice("mode", phrase("Mode"), "easy", {key: mode.name for key, mode in MODES.items()}, in_form=False),
        Whole("hands", phrase("Hands"), 5, 1, 100),
    ),
    presets=tuple(Preset(key, mode.name, {"mode": key}) for key, mode in MODES.items()),
    summarise=_summarise,
    house=phrase("Dealer"),
)
