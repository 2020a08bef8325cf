"""A game with every kind of step, for testing the shared code: count up, roll a die, or measure."""

from quantumarcade.engine.game import Game, Preset

GAME = Game(__name__, "Toy", "Toy", "", "", "", range(2, 3), ("human", "easy"), (), (Preset("toy", "Toy", {}),), str)
