"""Teleport Roulette on screen."""
