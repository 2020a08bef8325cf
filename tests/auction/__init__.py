"""A game of secret turns, for testing the shared code: all bid at once, and a coin decides whether bids count."""

from quantumarcade.engine.game import Game, Preset

GAME = Game(
    __name__, "Auction", "Auction", "", "", "", range(2, 5), ("human", "easy"), (), (Preset("open", "Open", {}),), str
)
