"""The bots and the coach of a game on the clock."""
