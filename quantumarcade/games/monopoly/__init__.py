"""Quantum Monopoly: merchants travel between eight states, through gateways that gate cards bias."""

from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.options import Choice, Flag, Typed, Whole
from quantumarcade.engine.rules import HUMAN, Options
from quantumarcade.errors import BadInput
from quantumarcade.games.monopoly.boards import is_board, read_board, write_board
from quantumarcade.text import message, phrase, tr, tr_plural


def _is_landlords(options: Options) -> bool:
    return bool(options["landlords"])


def _is_classic(options: Options) -> bool:
    return not options["landlords"]


def _check_options(options: Options) -> None:
    # A board and a deal are not among these, since they outlive a change of preset.
    for key, default in (("turns", 8), ("rounds", 0), ("economy", "classic"), ("cards", "classic")):
        if options["landlords"] and options[key] != default:
            raise BadInput(message("The option {key} belongs to the classic rules, not to landlords.", key=key))


def _summarise(options: Options) -> str:
    if options["landlords"]:
        return tr("Claim land, charge rent, and sabotage in secret. The richest after eight rounds wins.")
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
    pitch=phrase("Claim land, and trick your rivals into paying rent. Split into ghosts to dodge their sabotage."),
    length=phrase("2 to 4 players · 8 minutes"),
    seat_counts=range(2, 5),
    default_seats=(HUMAN, "easy"),
    options=(
        Whole("turns", phrase("Cards a round"), 8, 2, 16, applies=_is_classic),
        Whole("rounds", phrase("Rounds"), 0, 1, 10_000, zero=phrase("No limit"), applies=_is_classic),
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
            applies=_is_classic,
        ),
        Choice("economy", "", "classic", {"classic": "", "harsh": ""}, in_form=False, applies=_is_classic),
        Choice(
            "cards",
            phrase("Cards"),
            "classic",
            {"classic": phrase("X Y Z H"), "plus": phrase("Also S, T, √X and CX")},
            applies=_is_classic,
        ),
        Typed(
            "deal",
            "",
            "",
            lambda value: isinstance(value, str) and set(value) <= set("xyzhstvc"),
            phrase("The option {key} must be a text of the letters x, y, z, h, s, t, v and c, not {value}."),
            in_form=False,
            applies=_is_classic,
        ),
        Flag("landlords", phrase("Landlords"), False, in_form=False, always_saved=False),
    ),
    presets=(
        Preset("classic", phrase("Classic"), {}),
        Preset("quick", phrase("Quick"), {"rounds": 4}),
        Preset("demo", phrase("Demo"), {"turns": 2}),
        Preset("harsh", phrase("Harsh"), {"economy": "harsh"}),
        Preset("plus", phrase("Plus"), {"cards": "plus"}),
        Preset(
            "landlords",
            phrase("Landlords"),
            {"landlords": True},
            is_headline=True,
            about=phrase("Land to own, secret plans, and H as a shield against sabotage."),
        ),
    ),
    summarise=_summarise,
    check_options=_check_options,
    has_classical_bot=_is_landlords,
)
