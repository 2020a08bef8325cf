"""Gates, circuits, rules and saved games: no Qt, no Qiskit, no clock, no threads."""
