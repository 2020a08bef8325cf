"""Each kind of puzzle from its start to its stars: a lesson, a detective's case, and Rush."""
