"""Quantum Connect Four: a piece may lie in two cells at once, until the board collapses."""

from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.options import Choice, Flag
from quantumarcade.engine.rules import HUMAN, Options
from quantumarcade.text import phrase, tr


def _summarise(options: Options) -> str:
    if options["collapse"] == "full":
        collapse = tr("Split pieces collapse when the board is full.")
    else:
        collapse = tr("Either player may spend a turn to collapse the board.")
    gates = tr("Each player has six gates for the game, to bias or entangle the pairs.")
    return f"{collapse} {gates}" if options["gates"] else collapse


GAME = Game(
    package=__name__,
    place=4,
    title=phrase("Quantum Connect Four"),
    tab=phrase("Connect Four"),
    idea=phrase("Measurement and collapse"),
    pitch=phrase("Drop a piece in two places at once. When the board collapses, only one half stays."),
    length=phrase("2 players · 10 minutes"),
    seat_counts=range(2, 3),
    default_seats=(HUMAN, "easy"),
    options=(
        Choice(
            "collapse",
            phrase("Collapse"),
            "full",
            {"full": phrase("On a full board"), "on_demand": phrase("On demand")},
        ),
        Flag("gates", phrase("Gates"), False),
    ),
    presets=(
        Preset(phrase("Classic"), {}),
        Preset(phrase("Collapse on demand"), {"collapse": "on_demand"}),
        Preset(phrase("Gates"), {"gates": True}),
    ),
    keys=((phrase("1 to 7"), phrase("Choose a column")), ("B", phrase("Begin or cancel a superposition"))),
    summarise=_summarise,
)
