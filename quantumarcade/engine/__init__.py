"""Rules, matches and the session that runs one. It has no Qt, Qiskit, clock, disk or threads."""
