"""Quantum Arcade. Only `quantumarcade.damage` is public; every other module is internal."""

__version__ = "0.1.0"
