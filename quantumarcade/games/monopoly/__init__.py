"""Quantum Monopoly: merchants travel between eight states, through gateways that gate cards bias."""

from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.options import Choice, Typed, Whole
from quantumarcade.engine.rules import HUMAN, Options
from quantumarcade.games.monopoly.boards import is_board, read_board, write_board
from quantumarcade.text import phrase, tr, tr_plural


def _summarise(options: Options) -> str:
    parts = [tr_plural("{count} card a round.", "{count} cards a round.", options["turns"])]
    if options["rounds"]:
        parts.append(
            tr_plural(
                "The richest after {count} round wins.", "The richest after {count} rounds wins.", options["rounds"]
            )
        )
    else:
        parts.append(tr("Reach $2,500, or be the last merchant left."))
    if options["board"]:
        parts.append(tr("Your own board, for squares 000 to 111."))
    elif options["economy"] == "harsh":
        parts.append(tr("Squares pay from −\u2060$300 to $200, so most games end in bankruptcy."))
    if options["cards"] == "plus":
        parts.append(tr("With S, T, √X and CX cards."))
    return " ".join(parts)


GAME = Game(
    package=__name__,
    place=2,
    title=phrase("Quantum Monopoly"),
    tab=phrase("Monopoly"),
    idea=phrase("Phase and interference"),
    pitch=phrase("Steer your merchant to rich states, and your rivals into taxes, one gate card at a time."),
    length=phrase("2 to 4 players · 15 minutes"),
    seat_counts=range(2, 5),
    default_seats=(HUMAN, "easy"),
    options=(
        Whole("turns", phrase("Cards a round"), 8, 2, 16),
        Whole("rounds", phrase("Rounds"), 0, 1, 10_000, zero=phrase("No limit")),
        Typed(
            "board",
            phrase("Board"),
            None,
            lambda value: value is None or is_board(value),
            phrase(
                "The option {key} must be eight whole numbers with at least one gain and one tax (none above 100000),"
                " not {value}."
            ),
            read_board,
            write_board,
            phrase("Random, or type 8 numbers: 600 -100 0 …"),
        ),
        Choice("economy", "", "classic", {"classic": "", "harsh": ""}, in_form=False),
        Choice(
            "cards", phrase("Cards"), "classic", {"classic": phrase("X Y Z H"), "plus": phrase("Also S, T, √X and CX")}
        ),
        Typed(
            "deal",
            "",
            "",
            lambda value: isinstance(value, str) and set(value) <= set("xyzhstvc"),
            phrase("The option {key} must be a text of the letters x, y, z, h, s, t, v and c, not {value}."),
            in_form=False,
        ),
    ),
    presets=(
        Preset("classic", phrase("Classic"), {}),
        Preset("quick", phrase("Quick"), {"rounds": 4}),
        Preset("demo", phrase("Demo"), {"turns": 2}),
        Preset("harsh", phrase("Harsh"), {"economy": "harsh"}),
        Preset("plus", phrase("Plus"), {"cards": "plus"}),
    ),
    summarise=_summarise,
)
