"""Skirmish: ten pellets decide an attack. Its missions are here too."""
