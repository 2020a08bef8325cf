"""Where measurements really run. It has no Qt, and importing it does not import Qiskit."""
