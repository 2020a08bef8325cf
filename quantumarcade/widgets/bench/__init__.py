"""The palette and the circuit editor."""
