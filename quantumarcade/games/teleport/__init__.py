"""Teleport Roulette: two players teleport one qubit back and forth over imperfect gates."""

from quantumarcade.core.game import Game, Preset
from quantumarcade.core.options import Chance, Whole
from quantumarcade.core.rules import HUMAN, Options
from quantumarcade.core.text import percent, phrase, tr


def _summarise(options: Options) -> str:
    from quantumarcade.games.teleport.circuits import MOST_GATES, Noise
    from quantumarcade.games.teleport.risk import arrival_chance

    noise = Noise(options["error"], options["coherence"])
    last = 2 * -(-options["target"] // MOST_GATES) - 1
    own_sends = [arrival_chance(noise, (MOST_GATES,) * sends) for sends in range(1, last + 1, 2)]
    return tr(
        "With five gates a turn, the first send arrives {first} of the time. "
        "The earliest win on points is at send {number}, which arrives {last} of the time.",
        first=percent(own_sends[0]),
        number=last,
        last=percent(own_sends[-1]),
    )


GAME = Game(
    package=__name__,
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
        Preset(phrase("Classic"), {}),
        Preset(phrase("Quick"), {"target": 10}),
        Preset(phrase("Noisy"), {"error": 0.03, "coherence": 30}),
    ),
    summarise=_summarise,
    has_secrets=True,
)
