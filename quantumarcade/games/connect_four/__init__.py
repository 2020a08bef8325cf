"""Quantum Connect Four: a piece may be in a superposition of two cells, until the board is measured."""

from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.options import Choice, Flag, Whole
from quantumarcade.engine.rules import HUMAN, Options
from quantumarcade.errors import BadInput
from quantumarcade.text import message, phrase, tr, tr_plural


def _has_no_clock(options: Options) -> bool:
    return not options["clock"]


def _summarise(options: Options) -> str:
    if options["clock"]:
        return tr_plural(
            "A clock measures the board, at first after {count} move. Each turn, you may play H, X or Z on any pair.",
            "A clock measures the board, at first after {count} moves. Each turn, you may play H, X or Z on any pair.",
            options["clock"],
        )
    if options["collapse"] == "full":
        collapse = tr("Split pieces collapse when the board is full.")
    else:
        collapse = tr("Either player may spend a turn to collapse the board.")
    gates = tr("Each player has six gates for the game, to bias or entangle the pairs.")
    return f"{collapse} {gates}" if options["gates"] else collapse


def _check_options(options: Options) -> None:
    if options["clock"] and options["collapse"] == "on_demand":
        raise BadInput(message("The clock decides when the board is measured, so it can't collapse on demand too."))
    if options["clock"] and options["gates"]:
        raise BadInput(message("The clock brings its own gates, H, X and Z, so it can't have the stock of gates too."))


GAME = Game(
    package=__name__,
    place=4,
    title=phrase("Quantum Connect Four"),
    tab=phrase("Connect Four"),
    idea=phrase("Measurement and collapse"),
    pitch=phrase("Split a piece over two cells, and steer its odds with gates before the clock measures it."),
    length=phrase("2 players · 10 minutes"),
    seat_counts=range(2, 3),
    default_seats=(HUMAN, "easy"),
    options=(
        Choice(
            "collapse",
            phrase("Collapse"),
            "full",
            {"full": phrase("On a full board"), "on_demand": phrase("On demand")},
            applies=_has_no_clock,
        ),
        Flag("gates", phrase("Stock of gates"), False, applies=_has_no_clock),
        Whole("clock", phrase("Moves on the clock"), 0, 3, 7, zero=phrase("No clock"), always_saved=False),
    ),
    presets=(
        Preset(
            "classic", phrase("Classic"), {}, about=phrase("No gates, and one measurement, when the board is full.")
        ),
        Preset(
            "collapseondemand",
            phrase("Collapse on demand"),
            {"collapse": "on_demand"},
            about=phrase("Spend a turn to measure, whenever you like."),
        ),
        Preset(
            "gates", phrase("Gates"), {"gates": True}, about=phrase("Classic, with six gates each for the whole game.")
        ),
        Preset(
            "clock",
            phrase("Clock"),
            {"clock": 5},
            is_headline=True,
            about=phrase("A gate every turn, and a measurement every five moves."),
        ),
    ),
    keys=((phrase("1 to 7"), phrase("Choose a column")), ("B", phrase("Begin or cancel a superposition"))),
    summarise=_summarise,
    check_options=_check_options,
    has_classical_bot=lambda options: options["clock"] > 0,
)
