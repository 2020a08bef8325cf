"""IonQ. Only `api` imports qiskit-ionq; the window reaches it through `calls`, in a worker."""
