"""Quantum Arcade. The command line and the saved game are public; every module here is internal."""

__version__ = "0.1.0"
