"""The packaged app's scipy is empty. Qiskit imports the name, but calls on nothing in it for our circuits."""
