"""Home: the way into the course, a class code and each game."""
