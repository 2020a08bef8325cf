"""Bot matches on Aer. `strength:GAME` runs one game's."""

from importlib import import_module

from quantumarcade.games import GAMES


def run(*games):
    for game in games or GAMES:
        import_module(f"tests.benchmarks.bots.{game}").run()
