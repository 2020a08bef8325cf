"""Quantum Monopoly on screen."""
