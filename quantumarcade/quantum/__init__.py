"""Gates, circuits, exact odds and noise. It needs numpy and nothing else."""
