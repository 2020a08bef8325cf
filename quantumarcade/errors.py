"""Errors whose messages are written for the player. Each takes a text or a `Message`."""


class BadInput(Exception):
    """Something typed, passed or stored can't be used. The message names the cause."""


class UnreadableMove(BadInput):
    """The text is not a move in this game's notation."""


class IllegalMove(BadInput):
    """The rules don't allow this move now."""


class StaleStep(IllegalMove):
    """A move or a result was meant for another step of the match, or has been counted already."""


class NewerFormat(BadInput):
    """A later release wrote this file."""


class JobFailed(Exception):
    """A job gave no result."""
