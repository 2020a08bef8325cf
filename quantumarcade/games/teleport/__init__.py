"""Teleport Roulette: two players teleport one qubit back and forth over imperfect gates."""

import math

from quantumarcade.engine.game import Game, Preset
from quantumarcade.engine.options import Chance, Whole
from quantumarcade.engine.rules import HUMAN, Options
from quantumarcade.text import percent, phrase, tr


def _summarise(options: Options) -> str:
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
        "on points, {last}. Coherence is how long a 1 lasts before it sinks to 0.",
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
    pitch=phrase("Add secret gates and teleport the qubit to your rival. Bluff well: every send may lose it."),
    length=phrase("2 players · 3 minutes"),
    seat_counts=range(2, 3),
    default_seats=(HUMAN, "medium"),
    options=(
        Chance("error", phrase("Gate error"), 0.01, 0.001, 0.1),
        Whole("coherence", phrase("Coherence, in sends"), 100, 10, 1000, zero=phrase("No decay")),
        Whole("target", phrase("Points to win"), 20, 5, 50),
    ),
    presets=(
        Preset("classic", phrase("Classic"), {}),
        Preset("quick", phrase("Quick"), {"target": 10}),
        Preset("noisy", phrase("Noisy"), {"error": 0.03, "coherence": 30}),
    ),
    summarise=_summarise,
    has_secrets=True,
    longest_log=6000,  # every send's circuit holds all the earlier ones
)
