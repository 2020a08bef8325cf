"""Quantum Arena on screen."""
