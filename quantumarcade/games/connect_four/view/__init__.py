"""Quantum Connect Four on screen."""
