"""Where measurements really run. Importing this package does not import Qiskit."""
