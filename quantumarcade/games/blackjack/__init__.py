"""QuHackJack: blackjack to 16, with a deck that is a quantum circuit."""

from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.options import Choice, Flag, Whole
from quantumarcade.engine.rules import HUMAN, Options
from quantumarcade.errors import BadInput
from quantumarcade.games.blackjack.modes import MODES, STAKE_RULES
from quantumarcade.text import message, phrase, tr, tr_plural


def _is_run(options: Options) -> bool:
    return bool(options["run"])


def _is_classic(options: Options) -> bool:
    return not options["run"]


def _summarise_run(stake: int) -> str:
    if stake not in STAKE_RULES:
        return tr("Clear five tables with your own deck of gates. Each has a boss, and a shop comes between. Stake 1.")
    return tr(
        "Stake {stake} asks for more chips, scores ×{stake}, and adds a rule to the stake below. {rule}",
        stake=stake,
        rule=tr(STAKE_RULES[stake]),
    )


def _summarise(options: Options) -> str:
    if options["run"]:
        return _summarise_run(options["stake"])
    mode = MODES[options["mode"]]
    budget = tr_plural("{count} gate a hand.", "{count} gates a hand.", mode.budget)
    return f"{budget} {tr(mode.tip)}"


def _check_options(options: Options) -> None:
    if options["run"] and options["mode"] != "easy":
        raise BadInput(message("A run brings its own deck of gates, so it can't have a mode too."))


GAME = Game(
    package=__name__,
    place=1,
    title=phrase("QuHackJack"),
    tab=phrase("QuHackJack"),
    idea=phrase("Superposition"),
    pitch=phrase("Rig the next card with your own deck of gates. Collect charms, and get past five bosses."),
    length=phrase("1 player · 10 minutes"),
    seat_counts=range(1, 2),
    default_seats=(HUMAN,),
    options=(
        Choice(
            "mode",
            phrase("Mode"),
            "easy",
            {key: mode.name for key, mode in MODES.items()},
            in_form=False,
            applies=_is_classic,
        ),
        Whole("hands", phrase("Hands"), 5, 1, 100, applies=_is_classic),
        Flag("run", phrase("The Run"), False, in_form=False, always_saved=False),
        Whole("stake", phrase("Stake"), 1, 1, 4, in_form=False, always_saved=False, applies=_is_run),
    ),
    presets=(
        *(Preset(key, mode.name, {"mode": key}, about=mode.tip) for key, mode in MODES.items()),
        Preset(
            "run",
            phrase("The Run"),
            {"run": True},
            is_headline=True,
            about=phrase("Five tables, five bosses, and a deck of gates that you build."),
            keeps_score=True,
            rising="stake",
            stake_rules=STAKE_RULES,
        ),
    ),
    summarise=_summarise,
    check_options=_check_options,
    has_classical_bot=_is_run,
    house=phrase("Dealer"),
)
