"""Circuits to and from other tools' formats. The window may import these modules; only a worker loads Qiskit."""
