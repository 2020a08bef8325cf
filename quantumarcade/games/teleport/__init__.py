"""Teleport Roulette: two players teleport one qubit back and forth over imperfect gates."""

import math

from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.options import Chance, Flag, Whole
from quantumarcade.engine.rules import HUMAN, Options
from quantumarcade.errors import BadInput
from quantumarcade.text import message, percent, phrase, tr

_TARGET = 20


def _is_bluff(options: Options) -> bool:
    return bool(options["bluff"])


def _is_classic(options: Options) -> bool:
    return not options["bluff"]


def _check_options(options: Options) -> None:
    if options["bluff"] and options["target"] != _TARGET:
        raise BadInput(message("The option {key} belongs to the classic rules, not to bluff.", key="target"))


def _summarise(options: Options) -> str:
    if options["bluff"]:
        return tr("Teleport a qubit, and say what it is, truly or not. Most points after twelve rallies wins.")
    from quantumarcade.games.teleport.circuits import MOST_GATES, Noise
    from quantumarcade.games.teleport.risk import arrival_chance, arrival_chance_of_a_one

    noise = Noise(options["error"], options["coherence"])
    turns_to_win = math.ceil(options["target"] / MOST_GATES)
    last = 2 * turns_to_win - 1

    def odds(sends: int) -> str:
        chances = (chance(noise, (MOST_GATES,) * sends) for chance in (arrival_chance_of_a_one, arrival_chance))
        return "–".join(dict.fromkeys(map(percent, chances)))

    return tr(
        "With five gates a turn, send 1 arrives {first} of the time, and send {number}, the first that can win "
        "on points, {last}. Coherence is how long a phase lasts. A 1 relaxes to 0 in that time too.",
        first=odds(1),
        number=last,
        last=odds(last),
    )


GAME = Game(
    package=__name__,
    place=3,
    title=phrase("Teleport Roulette"),
    tab=phrase("Teleport"),
    idea=phrase("Teleportation and noise"),
    pitch=phrase("Teleport a qubit and say what it is, truly or not. Your rival gets one shot to catch a lie."),
    length=phrase("2 players · 6 minutes"),
    seat_counts=range(2, 3),
    default_seats=(HUMAN, "medium"),
    options=(
        Chance("error", phrase("Gate error"), 0.01, 0.001, 0.1),
        Whole("coherence", phrase("Coherence, in sends"), 100, 10, 1000, zero=phrase("No decay")),
        Whole("target", phrase("Points to win"), _TARGET, 5, 50, applies=_is_classic),
        Flag("bluff", phrase("Bluff"), False, in_form=False, always_saved=False),
    ),
    presets=(
        Preset("classic", phrase("Classic"), {}),
        Preset("quick", phrase("Quick"), {"target": 10}),
        Preset("noisy", phrase("Noisy"), {"error": 0.03, "coherence": 30}),
        Preset(
            "bluff",
            phrase("Bluff"),
            {"bluff": True},
            is_headline=True,
            about=phrase("Claim a state, teleport it, and dare your rival to test it."),
        ),
    ),
    summarise=_summarise,
    check_options=_check_options,
    has_classical_bot=_is_bluff,
    keys=((phrase("1 to 3"), phrase("Claim an order")),),
    has_secrets=True,
    longest_log=6000,  # every send's circuit holds all the earlier ones
)
